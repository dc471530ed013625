"""Whether a reader's value is the expected one."""

import numbers
from collections.abc import Mapping, Set
from typing import Any

import numpy as np


def agrees(given: Any, expected: Any, tolerance: float) -> bool:
    """Compare numbers to within ``tolerance``, and containers item by item, never broadcasting."""
    given, expected = (
        value.tolist() if isinstance(value, np.ndarray | np.generic) else value
        for value in (given, expected)
    )
    if isinstance(expected, Mapping):
        return (
            isinstance(given, Mapping)
            and given.keys() == expected.keys()
            and all(agrees(given[key], expected[key], tolerance) for key in expected)
        )
    if isinstance(expected, Set):
        return (
            isinstance(given, Set | list | tuple)
            and all(any(agrees(item, one, tolerance) for one in expected) for item in given)
            and all(any(agrees(item, one, tolerance) for item in given) for one in expected)
        )
    if isinstance(expected, list | tuple):
        return (
            isinstance(given, list | tuple)
            and len(given) == len(expected)
            and all(agrees(*pair, tolerance) for pair in zip(given, expected, strict=True))
        )
    if isinstance(expected, numbers.Real):
        return isinstance(given, numbers.Real) and bool(
            np.isclose(float(given), float(expected), rtol=1e-9, atol=tolerance, equal_nan=True)
        )
    return isinstance(given, type(expected)) and bool(given == expected)


def is_blank(answer: Any) -> bool:
    """Whether the answer still holds the placeholder ``...``, or is missing altogether."""
    if isinstance(answer, Mapping):
        answer = list(answer.values())
    if isinstance(answer, list | tuple | Set):
        return any(item is not None and is_blank(item) for item in answer)
    return answer is None or answer is Ellipsis
