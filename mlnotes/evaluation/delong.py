"""DeLong's confidence interval for the area under the ROC curve."""

import math
import warnings

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes.evaluation.curves import _checked_scores
from mlnotes.evaluation.intervals import Interval, normal_reach
from mlnotes.i18n import _

__all__ = ["auc_interval", "share_below"]


def share_below(scores: Array, others: Array) -> Floats:
    """For each score, the share of ``others`` that it beats. A tie counts half.

    Parameters
    ----------
    scores : ndarray of shape (n_scores,)
        The scores of one class.
    others : ndarray of shape (n_others,)
        Those of the other class. Neither argument is checked.

    Returns
    -------
    ndarray of shape (n_scores,)
        Shares from 0 to 1, in the order of ``scores``.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.evaluation.delong import share_below
    >>> share_below(np.array([9, 5]), np.array([5, 1])).tolist()
    [1.0, 0.75]
    """
    ordered = np.sort(others)
    below = np.searchsorted(ordered, scores, side="left")
    not_above = np.searchsorted(ordered, scores, side="right")
    return np.asarray((below + not_above) / (2 * len(others)))


def auc_interval(
    y: ArrayLike, scores: ArrayLike, *, positive: object = 1, level: float = 0.95
) -> Interval:
    """DeLong's interval: the AUC, give or take z standard errors, to which both classes add.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes of independent test samples, with at least 2 positive and 2 negative.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.
    level : float, default=0.95
        The confidence level, above 0 and below 1.

    Returns
    -------
    Interval
        The AUC and its interval, cut off at 0 and 1. It holds the truth less often than ``level``
        when a class is small, above all if the AUC is near 1. If the classes do not overlap, or
        all the scores are tied, it has no width, with a RuntimeWarning.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> f"{evaluation.auc_interval([1, 1, 0, 1, 0, 1, 0, 0], [9, 8, 7, 6, 5, 4, 3, 2]):.2f}"
    '0.81 (0.48 to 1.00)'
    """
    actual, scores = _checked_scores(y, scores, positive, "AUC")
    positives, negatives = scores[actual], scores[~actual]
    _check_two_of_each(positives, negatives)
    wins = share_below(positives, negatives)
    losses = 1 - share_below(negatives, positives)
    variance = wins.var() / (len(wins) - 1) + losses.var() / (len(losses) - 1)
    auc, reach = float(wins.mean()), normal_reach(level) * math.sqrt(variance)
    _check_width(variance)  # warns if there is none
    return Interval(auc, max(auc - reach, 0.0), min(auc + reach, 1.0), level)


def _check_two_of_each(positives: Array, negatives: Array) -> None:
    if min(len(positives), len(negatives)) < 2:
        raise ValueError(
            _("y must have at least 2 positive and 2 negative samples for an interval")
        )


def _check_width(variance: float) -> None:
    if variance == 0:
        message = _("DeLong's interval has no width: the classes do not overlap, or all scores tie")
        warnings.warn(message, RuntimeWarning, stacklevel=3)
