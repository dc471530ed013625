"""ROC and precision-recall curves: a ranking judged at every threshold at once.

A higher score must mean "more likely positive". Every class but ``positive`` is negative.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Bools, Floats, Ints
from mlnotes._checks import as_labels, as_numbers, check_same_length
from mlnotes._old_names import old_attributes
from mlnotes.display import Result, Table
from mlnotes.evaluation._class_labels import check_positive
from mlnotes.i18n import _

__all__ = [
    "PRCurve",
    "ROCCurve",
    "average_precision",
    "break_even_point",
    "pr_curve",
    "roc_auc",
    "roc_curve",
    "sweep",
]
__getattr__ = old_attributes(__name__)


@dataclass(frozen=True, eq=False)
class ROCCurve(Result):
    """The rates when ``scores >= thresholds[i]`` is predicted positive, from (0, 0) to (1, 1).

    Attributes
    ----------
    thresholds : ndarray of shape (n_points,)
        Infinity, and then each distinct score from the highest down.
    fpr : ndarray of shape (n_points,)
        The share of the negative samples that reach each threshold.
    tpr : ndarray of shape (n_points,)
        The share of the positive samples that reach it.

    Examples
    --------
    The highest threshold that finds every positive, and its cost in false alarms:

    >>> from mlnotes import evaluation
    >>> curve = evaluation.roc_curve([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    >>> first = curve.tpr.argmax()
    >>> float(curve.thresholds[first]), float(curve.fpr[first])
    (0.7, 0.5)
    """

    thresholds: Floats
    fpr: Floats
    tpr: Floats

    def to_table(self) -> Table:
        """The points of the curve.

        Returns
        -------
        Table
            A row for each threshold. Of more than 20, it shows 20 evenly spaced, with both ends.
        """
        return _points({_("Threshold"): self.thresholds, _("FPR"): self.fpr, _("TPR"): self.tpr})


@dataclass(frozen=True, eq=False)
class PRCurve(Result):
    """The ratios when ``scores >= thresholds[i]`` is predicted positive, by rising recall.

    Attributes
    ----------
    thresholds : ndarray of shape (n_points,)
        Each distinct score, from the highest down.
    recall : ndarray of shape (n_points,)
        The share of the positive samples that reach each threshold. It ends at 1.
    precision : ndarray of shape (n_points,)
        The share of the samples reaching it that are positive.

    Examples
    --------
    The thresholds that give a precision of 0.6 or more:

    >>> from mlnotes import evaluation
    >>> curve = evaluation.pr_curve([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    >>> curve.thresholds[curve.precision >= 0.6].tolist()
    [0.9, 0.7]
    """

    thresholds: Floats
    recall: Floats
    precision: Floats

    def to_table(self) -> Table:
        """The points of the curve.

        Returns
        -------
        Table
            A row for each threshold. Of more than 20, it shows 20 evenly spaced, with both ends.
        """
        names = _("Threshold"), _("Recall"), _("Precision")
        return _points(dict(zip(names, vars(self).values(), strict=True)))


def sweep(actual: Bools, scores: Array) -> tuple[Floats, Ints, Ints]:
    """Each distinct score, highest first, with TP and FP when it is the threshold.

    Parameters
    ----------
    actual : ndarray of bool of shape (n_samples,)
        Which samples are positive.
    scores : ndarray of shape (n_samples,)
        Their scores. Neither argument is checked.

    Returns
    -------
    thresholds : ndarray of shape (n_thresholds,)
        The distinct scores as floats, from the highest down.
    tp : ndarray of int of shape (n_thresholds,)
        How many positive samples score at least each threshold.
    fp : ndarray of int of shape (n_thresholds,)
        How many negative samples do.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.evaluation.curves import sweep
    >>> thresholds, tp, fp = sweep(np.array([True, True, False]), np.array([0.9, 0.5, 0.5]))
    >>> thresholds.tolist(), tp.tolist(), fp.tolist()
    ([0.9, 0.5], [1, 2], [0, 1])
    """
    ordered = np.sort(scores)
    # Tied samples cross the threshold together, so keep the first of each run.
    starts = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))
    thresholds = ordered[starts]
    flagged = len(scores) - starts.astype(np.int64)

    positives = np.sort(scores[actual])
    tp = len(positives) - np.searchsorted(positives, thresholds).astype(np.int64)
    return thresholds[::-1].astype(np.float64), tp[::-1], (flagged - tp)[::-1]


def roc_curve(y: ArrayLike, scores: ArrayLike, *, positive: object = 1) -> ROCCurve:
    """The false and true positive rates at every threshold, the first of them infinite.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    ROCCurve
        The point (0, 0), and then one for each distinct score.

    Raises
    ------
    ValueError
        If ``y`` has no positive sample, or no negative one.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> curve = evaluation.roc_curve([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    >>> curve.fpr.tolist(), curve.tpr.tolist()
    ([0.0, 0.0, 0.5, 0.5, 1.0], [0.0, 0.5, 0.5, 1.0, 1.0])
    """
    thresholds, tp, fp = sweep(*_checked_scores(y, scores, positive, _("the ROC curve")))
    return ROCCurve(
        thresholds=np.append(np.inf, thresholds),
        fpr=np.append(0.0, fp / fp[-1]),
        tpr=np.append(0.0, tp / tp[-1]),
    )


def roc_auc(y: ArrayLike, scores: ArrayLike, *, positive: object = 1) -> float:
    """The area under the ROC curve: P(s⁺ > s⁻) + ½ P(s⁺ = s⁻) over all mixed pairs.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    float
        From 0 to 1. A perfect ranking gets 1, and a random one 0.5 on average.

    Raises
    ------
    ValueError
        If ``y`` has no positive sample, or no negative one.

    Examples
    --------
    The positive sample scores higher in three of the four mixed pairs.

    >>> from mlnotes import evaluation
    >>> evaluation.roc_auc([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    0.75
    """
    actual, scores = _checked_scores(y, scores, positive, "AUC")
    positives, negatives = np.sort(scores[actual]), np.sort(scores[~actual])
    # For each positive, how many negatives score less, and how many score no more.
    below = np.searchsorted(negatives, positives, side="left").sum(dtype=np.int64)
    not_above = np.searchsorted(negatives, positives, side="right").sum(dtype=np.int64)
    return int(below + not_above) / (2 * len(positives) * len(negatives))


def pr_curve(y: ArrayLike, scores: ArrayLike, *, positive: object = 1) -> PRCurve:
    """Precision and recall at each distinct score. No point is invented for recall 0.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    PRCurve
        A point for each distinct score, from the highest down.

    Raises
    ------
    ValueError
        If ``y`` has no positive sample.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> curve = evaluation.pr_curve([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    >>> curve.recall.tolist(), curve.precision.round(2).tolist()
    ([0.5, 0.5, 1.0, 1.0], [1.0, 0.5, 0.67, 0.5])
    """
    actual, scores = _checked_scores(y, scores, positive, _("the PR curve"), negatives=False)
    thresholds, tp, fp = sweep(actual, scores)
    return PRCurve(thresholds, recall=tp / tp[-1], precision=tp / (tp + fp))


def average_precision(y: ArrayLike, scores: ArrayLike, *, positive: object = 1) -> float:
    """Σ (Rₖ − Rₖ₋₁) Pₖ: the area under the PR curve drawn as steps.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    float
        Above 0 and at most 1. If all the scores are equal, it is the share of positive samples.

    Raises
    ------
    ValueError
        If ``y`` has no positive sample.

    Examples
    --------
    The two positives are found at precisions of 1 and 2/3.

    >>> from mlnotes import evaluation
    >>> round(evaluation.average_precision([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1]), 3)
    0.833
    """
    curve = pr_curve(y, scores, positive=positive)
    return float(np.sum(np.diff(curve.recall, prepend=0) * curve.precision))


def break_even_point(y: ArrayLike, scores: ArrayLike, *, positive: object = 1) -> float:
    """Precision, and so also recall, when as many samples are flagged as are positive.

    If that cut falls among tied scores, TP is interpolated linearly in the number flagged,
    which gives its mean over all the ways to break the tie.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    scores : array-like of shape (n_samples,)
        Finite numbers on any scale, higher for a sample that is more likely positive.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    float
        From 0 to 1, which means that every positive sample scores above every negative one.

    Raises
    ------
    ValueError
        If ``y`` has no positive sample.

    Examples
    --------
    There are two positives, and one of them is among the two highest scores.

    >>> from mlnotes import evaluation
    >>> evaluation.break_even_point([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.1])
    0.5
    """
    actual, scores = _checked_scores(
        y, scores, positive, _("the break-even point"), negatives=False
    )
    _thresholds, tp, fp = sweep(actual, scores)
    found = np.interp(tp[-1], np.append(0, tp + fp), np.append(0, tp))
    return float(found / tp[-1])


def _checked_scores(
    y: ArrayLike, scores: ArrayLike, positive: object, what: str, negatives: bool = True
) -> tuple[Bools, Array]:
    """Which samples are positive, and the scores in their own dtype, so that none are merged."""
    y, scores = as_labels(y, "y"), as_numbers(scores, "scores")
    if scores.ndim == 2:
        message = _(
            "scores must be 1-dimensional, but has shape {shape}; take the positive class's column "
            "of predict_proba"
        )
        raise ValueError(message.format(shape=scores.shape))
    if scores.ndim != 1:
        message = _("scores must be 1-dimensional, but has shape {shape}")
        raise ValueError(message.format(shape=scores.shape))
    check_same_length(y=y, scores=scores)
    check_positive(positive, y)
    actual = y == positive
    if not actual.any():
        message = _(
            "{what} is undefined: y has only one class, and with no positive sample recall (TPR) "
            "is 0/0"
        )
        raise ValueError(message.format(what=what))
    if negatives and actual.all():
        message = _(
            "{what} is undefined: y has only one class, and with no negative sample FPR is 0/0"
        )
        raise ValueError(message.format(what=what))
    return actual, scores


def _points(columns: dict[str, Floats], most: int = 20) -> Table:
    total = len(next(iter(columns.values())))
    if total <= most:
        return Table(columns)
    rows = np.arange(most, dtype=np.int64) * (total - 1) // (most - 1)
    caption = _("{shown} of the curve's {total} points.").format(shown=most, total=total)
    return Table({name: column[rows] for name, column in columns.items()}, caption=caption)
