"""A confidence interval for the mean over the folds of one cross-validation."""

import math

from numpy.typing import ArrayLike

from mlnotes._checks import as_vector, check_number
from mlnotes._distributions import t_sf
from mlnotes.evaluation.intervals import Interval
from mlnotes.i18n import _

__all__ = ["k_fold_interval"]


def k_fold_interval(values: ArrayLike, *, level: float = 0.95) -> Interval:
    """The true means that the corrected t test would not reject, given one value from each fold.

    Parameters
    ----------
    values : array-like of shape (k,)
        The difference between two learners' scores, or one learner's score, in each of the folds
        of one k-fold cross-validation. At least 2.
    level : float, default=0.95
        The confidence level, above 0 and below 1.

    Returns
    -------
    Interval
        The mean, give or take Student's t times s·√(1/k + 1/(k − 1)). Like Nadeau and Bengio's
        correction it is approximate. It is not cut off at the ends of a score's range, and it has
        no width if the values do not vary.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> f"{evaluation.k_fold_interval([0.02, 0.05, 0.03, 0.01, 0.04])}"
    '0.030 (0.001 to 0.059)'
    """
    values = as_vector(values, "values")
    check_number(level, "level", 0, 1, exclusive=True)
    k, mean = len(values), float(values.mean())
    if k < 2:
        raise ValueError(_("values must come from at least 2 folds"))
    reach = _t_reach(level, k - 1) * float(values.std(ddof=1)) * math.sqrt(1 / k + 1 / (k - 1))
    return Interval(mean, mean - reach, mean + reach, level)


def _t_reach(level: float, degrees: int) -> float:
    """The t within which the share ``level`` of Student's distribution lies."""
    low, high = 0.0, math.pi / 2  # halving an angle reaches a t of any size
    for _halving in range(52):
        middle = (low + high) / 2
        too_near = 2 * t_sf(math.tan(middle), degrees) > 1 - level
        low, high = (middle, high) if too_near else (low, middle)
    return math.tan(high)
