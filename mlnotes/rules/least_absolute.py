"""The straight line with the least absolute error, which a few wrong labels hardly move."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import as_vector, check_same_length
from mlnotes._rounding import as_steady_floats
from mlnotes.i18n import _

__all__ = ["least_absolute_line"]

_MOST_SAMPLES = 3000


def least_absolute_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The line wx + b with the least mean absolute error.

    Some best line passes through two of the samples, so every pair is tried. The time grows as
    the cube of their number, which suits some hundreds. More than 3,000 are refused.

    Parameters
    ----------
    x : array-like of shape (n_samples,)
        The one feature, with at least two different values.
    y : array-like of shape (n_samples,)
        The labels.

    Returns
    -------
    w, b : float
        The slope, and the height at zero. If several lines are best, it is one of them.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.least_absolute_line([1, 2, 3, 4, 5], [3, 5, 70, 9, 11])
    (2.0, 1.0)
    """
    x, y = as_steady_floats(x, "x", ndim=1), as_vector(y, "y")
    check_same_length(x=x, y=y)
    if x.min() == x.max():
        raise ValueError(_("x must have at least two different values, or no slope can be found"))
    if len(x) > _MOST_SAMPLES:
        message = _("x has over {limit:,} samples, too many to try every pair")
        raise ValueError(message.format(limit=_MOST_SAMPLES))
    order = np.lexsort((y, x))  # so that the order of the rows settles no tie
    x, y, lines = x[order], y[order], []
    for pivot in np.flatnonzero(x < x.max()):
        across, up = x - x[pivot], y - y[pivot]
        slopes = up[across > 0] / across[across > 0]
        errors = np.abs(up - slopes[:, None] * across).sum(axis=1)
        w = slopes[errors.argmin()]
        lines.append((errors.min(), w, y[pivot] - w * x[pivot]))
    _error, w, b = min(lines)
    return float(w), float(b)
