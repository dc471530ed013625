"""Input checks shared by the algorithms. Each error names the argument and the cause."""

import math
import numbers
import sys
from collections.abc import Collection, Iterable, Sized
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes.i18n import _


def as_array(values: ArrayLike, name: str, ndim: int | None = None) -> Array:
    """A non-empty rectangular array, of ``ndim`` dimensions if that is given."""
    if hasattr(values, "_mask") and np.ma.is_masked(values):  # numpy.ma is slow to import
        raise ValueError(_("{name} has masked (missing) values").format(name=name))
    if hasattr(type(values), "toarray"):
        message = _("{name} is a sparse matrix, which is not supported: pass {name}.toarray()")
        raise ValueError(message.format(name=name))
    try:
        array = np.asarray(_without_categories(values))
    except ValueError:
        raise ValueError(_("{name} has rows of unequal length").format(name=name)) from None
    # Some of the wording is scikit-learn's, whose checks look for it.
    if array.ndim == 2 and array.shape[0] > array.shape[1] == 0:
        message = _(
            "{name} is empty: it has 0 feature(s) (shape={shape}) while a minimum of 1 is required."
        )
        raise ValueError(message.format(name=name, shape=array.shape))
    if array.dtype.kind == "c":
        message = _("{name} must hold real numbers. Complex data not supported")
        raise ValueError(message.format(name=name))
    if array.size == 0:
        raise ValueError(_("{name} is empty").format(name=name))
    if ndim is not None and array.ndim != ndim:
        if (name, ndim, array.ndim) == ("X", 2, 1):
            message = _(
                "X must be 2-dimensional, but has shape {shape}. Reshape your data to (-1, 1) if "
                "it is one feature, or to (1, -1) if it is one sample"
            )
            raise ValueError(message.format(shape=array.shape))
        message = _("{name} must be {ndim}-dimensional, but has shape {shape}")
        raise ValueError(message.format(name=name, ndim=ndim, shape=array.shape))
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
                if is_missing(value):
                    message = _(
                        "{name} must hold real numbers, but contains {value!r}, a missing value, "
                        "at index {place}"
                    )
                    raise ValueError(message.format(name=name, value=value, place=place))
                message = _("{name} must hold real numbers, but contains {value!r}")
                raise ValueError(message.format(name=name, value=value))
        array = array.astype(np.float64)
    if array.dtype.kind not in "biuf":
        message = _("{name} must hold real numbers, not {value!r}")
        raise ValueError(message.format(name=name, value=array.flat[0].item()))
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        place = np.argwhere(~np.isfinite(array))[0].tolist()
        if np.isnan(array[tuple(place)]):
            message = _("{name} contains NaN at index {place}")
            raise ValueError(message.format(name=name, place=place))
        message = _("{name} contains an infinite value at index {place}")
        raise ValueError(message.format(name=name, place=place))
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
    check_columns(matrix, name, columns)
    return matrix


def as_regression_set(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """A matrix of samples, and one number for each."""
    samples, values = as_matrix(X, "X"), as_vector(y, "y")
    check_same_length(X=samples, y=values)
    return samples, values


def as_labels(values: ArrayLike, name: str) -> Array:
    """A one-dimensional array of class labels: all numbers or all text, and none missing."""
    labels = as_array(values, name, ndim=1)
    # numpy would quietly turn a list such as ["a", nan] into text.
    if labels.dtype == object or (labels.dtype.kind == "U" and not isinstance(values, np.ndarray)):
        items = np.asarray(values, dtype=object).tolist()
        for index, item in enumerate(items):
            if not isinstance(item, str) and is_missing(item):
                message = _("{name} has a missing label (None, NaN or NA) at index {index}")
                raise ValueError(message.format(name=name, index=index))
        if len({isinstance(item, str) for item in items}) > 1:
            raise ValueError(_("{name} mixes text labels with other values").format(name=name))
        labels = as_array(items, name, ndim=1)
    return labels if labels.dtype.kind in "US" else as_numbers(labels, name)


def as_gray_image(image: ArrayLike, name: str = "image", smallest: int = 1) -> Array:
    """A grey picture in its own dtype, at least ``smallest`` pixels each way."""
    pixels = as_numbers(image, name)
    if pixels.ndim == 3:
        message = _(
            "{name} must be 2-dimensional, but has shape {shape}; convert a colour picture with "
            "features.to_gray"
        )
        raise ValueError(message.format(name=name, shape=pixels.shape))
    if pixels.ndim != 2:
        message = _("{name} must be 2-dimensional, but has shape {shape}")
        raise ValueError(message.format(name=name, shape=pixels.shape))
    if min(pixels.shape) < smallest:
        message = _("{name} must be at least {smallest}×{smallest}, but has shape {shape}")
        raise ValueError(message.format(name=name, smallest=smallest, shape=pixels.shape))
    return pixels


def as_picture(image: ArrayLike) -> Array:
    """A grey or RGB picture in its own dtype."""
    pixels = as_numbers(image, "image")
    if pixels.ndim < 2 or pixels.shape[2:] not in [(), (3,)]:
        message = _("image must be grey or RGB, but has shape {shape}")
        raise ValueError(message.format(shape=pixels.shape))
    return pixels


def check_columns(matrix: Array, name: str, columns: int | None) -> None:
    """Refuse a matrix of another width than ``columns``, if that is given."""
    if columns is not None and matrix.shape[1] != columns:
        message = _("{name} must have {columns} columns, but has {count}")
        raise ValueError(message.format(name=name, columns=columns, count=matrix.shape[1]))


def check_several_classes(classes: Sized) -> None:
    """Refuse labels that leave nothing to tell apart."""
    if len(classes) < 2:
        raise ValueError(_("y must have at least two classes"))


def check_same_length(**arrays: Sized) -> None:
    """Refuse arguments whose lengths differ."""
    if len({len(array) for array in arrays.values()}) > 1:
        each = _("{name} has {length}")
        counts = (each.format(name=name, length=len(array)) for name, array in arrays.items())
        names = joined(arrays, _("{first} and {second}"))
        lengths = joined(counts, _("{first}, {second}"))
        message = _("{names} must have the same length: {lengths}")
        raise ValueError(message.format(names=names, lengths=lengths))


def check_integer(value: object, name: str, low: int = 1, high: int | None = None) -> None:
    """Refuse anything but a whole number from ``low`` to ``high``."""
    whole = isinstance(value, int | np.integer) and not isinstance(value, bool)
    if not whole:
        message = _("{name} must be a whole number, not {value!r}")
        raise ValueError(message.format(name=name, value=value))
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
        message = _("{name} must be a finite number, not {value!r}")
        raise ValueError(message.format(name=name, value=value))
    number = value if isinstance(value, int) else float(value)  # an int may be too large to convert
    if exclusive and number <= low:
        message = _("{name} must be above {low}: {value}")
    elif number < low:
        message = _("{name} must be at least {low}: {value}")
    elif exclusive and number >= high:
        message = _("{name} must be below {high}: {value}")
    elif number > high:
        message = _("{name} must be at most {high}: {value}")
    else:
        return
    raise ValueError(message.format(name=name, low=low, high=high, value=value))


def check_choice(value: object, name: str, choices: Collection[object]) -> None:
    """Refuse a value that is not among ``choices``."""
    if (value is not None and is_missing(value)) or value not in list(choices):
        message = _("{name} must be one of {choices}, not {value!r}")
        raise ValueError(
            message.format(name=name, choices=", ".join(map(repr, choices)), value=value)
        )


def check_fitted(model: object, attribute: str) -> None:
    """Refuse to use a model before ``fit`` has set ``attribute``."""
    if not hasattr(model, attribute):
        # Whoever catches scikit-learn's own kind of ValueError has already imported it.
        error = getattr(sys.modules.get("sklearn.exceptions"), "NotFittedError", ValueError)
        message = _("this {model} is not fitted yet: call fit first")
        raise error(message.format(model=type(model).__name__))


def spelt_alike(first: object, second: object) -> bool:
    """Whether two labels read the same, but for capitals and the spaces round them."""
    return str(first).strip().casefold() == str(second).strip().casefold()


def joined(words: Iterable[str], pair: str) -> str:
    """The words in a row, by a translated pattern that joins ``{first}`` to ``{second}``."""
    return reduce(lambda first, second: pair.format(first=first, second=second), words)
