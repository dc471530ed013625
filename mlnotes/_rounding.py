"""Telling real variation from rounding, and measuring it in any units."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_numbers
from mlnotes.i18n import _


def rounding_of(values: Array) -> Floats:
    """How far each number may have strayed in a few sums, given the type that holds it."""
    if values.dtype.kind != "f":
        return np.zeros(values.shape)
    eps, sizes = float(np.finfo(values.dtype).eps), np.abs(values, dtype=np.float64)
    counted = (values == np.floor(values)) & (sizes * eps < 2)  # such whole numbers are exact
    return np.where(counted, 0, max(4 * eps, 4e-15) * sizes)


def as_steady_floats(values: ArrayLike, name: str, ndim: int = 2) -> Floats:
    """Finite floats, in which a column that varies only by rounding is made constant."""
    given = as_numbers(values, name, ndim)
    ends = np.array([given.min(axis=0), given.max(axis=0)])
    low, high = ends.astype(np.float64)
    steady = high <= low + rounding_of(ends).max(axis=0)
    return np.where(steady, low, given.astype(np.float64, copy=False))


def mean_and_scale(X: Floats) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation, or its value and 1 if it is constant."""
    # Dividing by a power of two is exact, and keeps the squares from overflowing or vanishing.
    unit = np.ldexp(0.5, np.frexp(np.abs(X).max(axis=0))[1])
    varies, small = X.max(axis=0) > X.min(axis=0), X / unit
    mean = small.mean(axis=0)  # a second pass removes the rounding of a large offset
    mean, deviation = (mean + (small - mean).mean(axis=0)) * unit, (small - mean).std(axis=0) * unit
    return np.where(varies, mean, X[0]), np.where(varies, deviation, 1.0)


def check_squares(X: Floats, largest: float = 1e140) -> None:
    """Refuse samples whose squared distances would overflow, or all vanish."""
    if max(X.max(), -X.min()) > largest:
        raise ValueError(_("X has values too large to square: rescale it"))
    if 0 < np.ptp(X, axis=0).max() < 1e-140:
        raise ValueError(_("X has differences too small to square: rescale it"))


def check_means(X: Floats) -> None:
    """As ``check_squares``, and refuse a constant so large that its mean would seem to vary."""
    check_squares(X)
    ranges = np.ptp(X, axis=0)
    if 0 < ranges.max() < 1e-13 * np.abs(X[0, ranges == 0]).max(initial=0):
        raise ValueError(
            _("X has a constant column so large that its rounding hides the others: standardise X")
        )
