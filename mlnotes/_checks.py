"""Input checks shared by the algorithms. Each error names the argument and the cause."""

import math
import numbers
import sys
from collections.abc import Collection, Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats

_RESHAPE = ". Reshape your data to (-1, 1) if it is one feature, or to (1, -1) if it is one sample"


def as_array(values: ArrayLike, name: str, ndim: int | None = None) -> Array:
    """A non-empty rectangular array, of ``ndim`` dimensions if that is given."""
    if hasattr(values, "_mask") and np.ma.is_masked(values):  # numpy.ma is slow to import
        raise ValueError(f"{name} has masked (missing) values")
    if hasattr(type(values), "toarray"):
        raise ValueError(
            f"{name} is a sparse matrix, which is not supported: pass {name}.toarray()"
        )
    try:
        array = np.asarray(_without_categories(values))
    except ValueError:
        raise ValueError(f"{name} has rows of unequal length") from None
    # Some of the wording is scikit-learn's, whose checks look for it.
    if array.ndim == 2 and array.shape[0] > array.shape[1] == 0:
        raise ValueError(
            f"{name} is empty: it has 0 feature(s) (shape={array.shape}) while a minimum of 1 is "
            "required."
        )
    if array.dtype.kind == "c":
        raise ValueError(f"{name} must hold real numbers. Complex data not supported")
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if ndim is not None and array.ndim != ndim:
        advice = _RESHAPE if (name, ndim, array.ndim) == ("X", 2, 1) else ""
        raise ValueError(f"{name} must be {ndim}-dimensional, but has shape {array.shape}{advice}")
    if array.dtype.kind == "T":  # StringDType: ordinary text, or objects if it has gaps
        array = array.astype(object)
        return array if any(map(is_missing, array.flat)) else array.astype(str)
    return array


def _without_categories(values: Any) -> Any:
    # pandas would turn a gap in a frame of whole-number categories into a huge negative number.
    frame = hasattr(type(values), "iloc") and values.ndim == 2
    if frame and any(dtype.name == "category" for dtype in values.dtypes):
        return values.astype(object)
    return values


def is_missing(value: object) -> bool:
    """Whether this is None, NaN, or one of pandas' NA and NaT."""
    if isinstance(value, float | np.floating):
        return bool(value != value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def as_numbers(values: ArrayLike, name: str, ndim: int | None = None) -> Array:
    """Finite real numbers in their own dtype, for code that compares but does no arithmetic."""
    array = as_array(values, name, ndim)
    if array.dtype == object:
        for index, value in enumerate(array.flat):
            if not isinstance(value, numbers.Real | np.bool_):
                place = [int(each) for each in np.unravel_index(index, array.shape)]
                gap = f", a missing value, at index {place}" if is_missing(value) else ""
                raise ValueError(f"{name} must hold real numbers, but contains {value!r}{gap}")
        array = array.astype(np.float64)
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold real numbers, not {array.flat[0].item()!r}")
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        place = np.argwhere(~np.isfinite(array))[0].tolist()
        cause = "NaN" if np.isnan(array[tuple(place)]) else "an infinite value"
        raise ValueError(f"{name} contains {cause} at index {place}")
    return array


def as_floats(values: ArrayLike, name: str, ndim: int | None = None) -> Floats:
    """Finite float64 values, so that narrow integers cannot overflow. May share memory."""
    return as_numbers(values, name, ndim).astype(np.float64, copy=False)


def as_vector(values: ArrayLike, name: str) -> Floats:
    """A one-dimensional array of finite floats."""
    return as_floats(values, name, ndim=1)


def as_matrix(values: ArrayLike, name: str, columns: int | None = None) -> Floats:
    """A two-dimensional array of finite floats, with one row for each sample."""
    matrix = as_floats(values, name, ndim=2)
    if columns is not None and matrix.shape[1] != columns:
        raise ValueError(f"{name} must have {columns} columns, but has {matrix.shape[1]}")
    return matrix


def as_labels(values: ArrayLike, name: str) -> Array:
    """A one-dimensional array of class labels: all numbers or all text, and none missing."""
    labels = as_array(values, name, ndim=1)
    # numpy would quietly turn a list such as ["a", nan] into text.
    if labels.dtype == object or (labels.dtype.kind == "U" and not isinstance(values, np.ndarray)):
        items = np.asarray(values, dtype=object).tolist()
        for index, item in enumerate(items):
            if not isinstance(item, str) and is_missing(item):
                raise ValueError(f"{name} has a missing label (None, NaN or NA) at index {index}")
        if len({isinstance(item, str) for item in items}) > 1:
            raise ValueError(f"{name} mixes text labels with other values")
        labels = as_array(items, name, ndim=1)
    return labels if labels.dtype.kind in "US" else as_numbers(labels, name)


def as_gray_image(image: ArrayLike, name: str = "image", smallest: int = 1) -> Array:
    """A grey picture in its own dtype, at least ``smallest`` pixels each way."""
    pixels = as_numbers(image, name)
    if pixels.ndim != 2:
        advice = "; convert a colour picture with features.to_gray" if pixels.ndim == 3 else ""
        raise ValueError(f"{name} must be 2-dimensional, but has shape {pixels.shape}{advice}")
    if min(pixels.shape) < smallest:
        raise ValueError(
            f"{name} must be at least {smallest}×{smallest}, but has shape {pixels.shape}"
        )
    return pixels


def check_same_length(**arrays: Sized) -> None:
    """Refuse arguments whose lengths differ."""
    if len({len(array) for array in arrays.values()}) > 1:
        lengths = ", ".join(f"{name} has {len(array)}" for name, array in arrays.items())
        raise ValueError(f"{' and '.join(arrays)} must have the same length: {lengths}")


def check_integer(value: object, name: str, low: int = 1, high: int | None = None) -> None:
    """Refuse anything but a whole number from ``low`` to ``high``."""
    whole = isinstance(value, int | np.integer) and not isinstance(value, bool)
    if not whole:
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    check_number(value, name, low, math.inf if high is None else high)


def check_number(
    value: object,
    name: str,
    low: float = -math.inf,
    high: float = math.inf,
    *,
    exclusive: bool = False,
) -> None:
    """Refuse anything but a finite number from ``low`` to ``high``, or strictly between them."""
    if not isinstance(value, numbers.Real) or not (isinstance(value, int) or math.isfinite(value)):
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    number = value if isinstance(value, int) else float(value)  # an int may be too large to convert
    if number < low or (exclusive and number == low):
        raise ValueError(f"{name} must be {'above' if exclusive else 'at least'} {low}: {value}")
    if number > high or (exclusive and number == high):
        raise ValueError(f"{name} must be {'below' if exclusive else 'at most'} {high}: {value}")


def check_choice(value: object, name: str, choices: Collection[object]) -> None:
    """Refuse a value that is not among ``choices``."""
    if (value is not None and is_missing(value)) or value not in list(choices):
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def check_fitted(model: object, attribute: str) -> None:
    """Refuse to use a model before ``fit`` has set ``attribute``."""
    if not hasattr(model, attribute):
        # Whoever catches scikit-learn's own kind of ValueError has already imported it.
        error = getattr(sys.modules.get("sklearn.exceptions"), "NotFittedError", ValueError)
        raise error(f"this {type(model).__name__} is not fitted yet: call fit first")


def spelt_alike(first: object, second: object) -> bool:
    """Whether two labels read the same, but for capitals and the spaces round them."""
    return str(first).strip().casefold() == str(second).strip().casefold()
