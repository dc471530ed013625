"""Gradients measured by nudging, to check those worked out by calculus."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_floats, check_number

__all__ = ["numerical_gradient"]


def numerical_gradient(
    function: Callable[[Floats], float], point: ArrayLike, *, step: float = 1e-5
) -> Floats:
    """The slope of ``function`` along each coordinate of ``point``, in the shape of ``point``.

    Each is the central difference (f(θ + step) − f(θ − step)) / (2·step).
    """
    point = as_floats(point, "point")
    check_number(step, "step", 0, exclusive=True)
    gradient = np.zeros(point.shape)
    for index in np.ndindex(point.shape):
        above, below = point.copy(), point.copy()
        above[index] += step
        below[index] -= step
        run = above[index] - below[index]  # 2·step, as far as rounding allows
        if run == 0:
            raise ValueError(f"step is too small to move {point[index]}: {step}")
        gradient[index] = (_value(function, above) - _value(function, below)) / run
    return gradient


def _value(function: Callable[[Floats], float], point: Floats) -> float:
    value = as_floats(function(point), "the value of function")
    if value.size != 1:
        raise ValueError(f"function must return one number, not an array of shape {value.shape}")
    return float(value.item())
