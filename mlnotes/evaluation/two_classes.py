"""The four outcomes of a yes-or-no decision, and the ratios made from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import check_integer, check_number
from mlnotes.display import Result, Table
from mlnotes.evaluation._class_labels import as_label_pair, check_positive
from mlnotes.evaluation.ratios import ratio_or_nan
from mlnotes.i18n import _

__all__ = ["Confusion", "confusion"]


@dataclass(frozen=True, kw_only=True)
class Confusion(Result):
    """Counts of true positives, false positives, false negatives and true negatives.

    A ratio whose denominator is zero is nan, with a RuntimeWarning.

    Attributes
    ----------
    tp : int
        How many positive samples were predicted positive.
    fp : int
        How many negative samples were predicted positive.
    fn : int
        How many positive samples were predicted negative.
    tn : int
        How many negative samples were predicted negative.

    Examples
    --------
    To make one from counts, give all four by name.

    >>> from mlnotes import evaluation
    >>> table = evaluation.Confusion(tp=3, fp=1, fn=3, tn=13)
    >>> table.accuracy, table.precision, table.recall, table.f1
    (0.8, 0.75, 0.5, 0.6)
    """

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for name, count in vars(self).items():
            check_integer(count, name, 0)
            # A narrow numpy integer would overflow in the sums below.
            object.__setattr__(self, name, int(count))

    @property
    def accuracy(self) -> float:
        """(TP + TN) / m, the share of all the answers that are right."""
        total = self.tp + self.fp + self.fn + self.tn
        why = "accuracy is undefined: there are no samples"
        return ratio_or_nan(self.tp + self.tn, total, why)

    @property
    def precision(self) -> float:
        """TP / (TP + FP), the share of the predicted positives that are positive."""
        why = "precision is undefined: no sample is predicted positive"
        return ratio_or_nan(self.tp, self.tp + self.fp, why)

    @property
    def recall(self) -> float:
        """TP / (TP + FN), the share of the positives that are found."""
        why = "recall (TPR) is undefined: no sample is positive"
        return ratio_or_nan(self.tp, self.tp + self.fn, why)

    @property
    def tpr(self) -> float:
        """The true positive rate, which is another name for recall."""
        return self.recall

    @property
    def fpr(self) -> float:
        """FP / (FP + TN), the share of the negatives that raise a false alarm."""
        why = "FPR is undefined: no sample is negative"
        return ratio_or_nan(self.fp, self.fp + self.tn, why)

    @property
    def f1(self) -> float:
        """2TP / (2TP + FP + FN), the harmonic mean of precision and recall."""
        return self.f_beta(1)

    def f_beta(self, beta: float) -> float:
        """(1 + β²)PR / (β²P + R), from the counts. A β above 1 favours recall.

        Parameters
        ----------
        beta : float
            How much more recall matters than precision. Above 0, and 1 gives F₁.

        Returns
        -------
        float
            From 0 to 1. It is nan, with a RuntimeWarning, if TP, FP and FN are all 0.
        """
        check_number(beta, "beta", 0, exclusive=True)
        weight = 1 / (1 + float(beta) * float(beta))
        hits = self.tp
        mistakes = weight * self.fp + (1 - weight) * self.fn
        why = "the F-score is undefined: no sample is positive or predicted positive"
        return ratio_or_nan(hits, hits + mistakes, why)

    def to_table(self) -> Table:
        """The counts, with the true classes in the rows.

        Returns
        -------
        Table
            TP and FN in the first row, and FP and TN in the second.
        """
        return Table(
            {
                _("Truth"): [_("positive"), _("negative")],
                _("Predicted positive"): [f"TP = {self.tp}", f"FP = {self.fp}"],
                _("Predicted negative"): [f"FN = {self.fn}", f"TN = {self.tn}"],
            }
        )


def confusion(y: ArrayLike, predicted: ArrayLike, positive: object = 1) -> Confusion:
    """Count the four outcomes. Every class but ``positive`` is negative.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    predicted : array-like of shape (n_samples,)
        The predicted classes, of the same kind as ``y``. These are labels, not scores.
    positive : object, default=1
        The label of the positive class.

    Returns
    -------
    Confusion
        The four counts, with precision, recall and the other ratios as properties.

    Raises
    ------
    ValueError
        If ``positive`` is in neither argument. It may be absent only when a single label of the
        same kind fills both, so that every sample is a true negative.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> y, predicted = ["ill", "ill", "well", "well"], ["ill", "well", "well", "well"]
    >>> evaluation.confusion(y, predicted, positive="ill")
    Confusion(tp=1, fp=0, fn=1, tn=2)
    """
    y, predicted = as_label_pair(y, predicted)
    check_positive(positive, y, predicted)
    actual, flagged = y == positive, predicted == positive
    return Confusion(
        tp=int(np.count_nonzero(actual & flagged)),
        fp=int(np.count_nonzero(~actual & flagged)),
        fn=int(np.count_nonzero(actual & ~flagged)),
        tn=int(np.count_nonzero(~actual & ~flagged)),
    )
