"""Whether predicted probabilities can be taken at their word."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools, Floats, Ints
from mlnotes._checks import as_floats, as_labels, check_integer, check_same_length
from mlnotes.display import Result, Table
from mlnotes.evaluation._class_labels import check_positive
from mlnotes.i18n import _

__all__ = ["Reliability", "brier_score", "reliability"]


@dataclass(frozen=True, eq=False)
class Reliability(Result):
    """The points of a reliability diagram, one for each bin that holds a sample.

    Attributes
    ----------
    predicted : ndarray of shape (n_bins,)
        The mean predicted probability in each bin, in ascending order.
    observed : ndarray of shape (n_bins,)
        The share of the bin's samples that are positive.
    counts : ndarray of int of shape (n_bins,)
        The number of samples in the bin.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.reliability([0, 1, 1], [0.1, 0.9, 1.0]).counts.tolist()
    [1, 2]
    """

    predicted: Floats
    observed: Floats
    counts: Ints

    def to_table(self) -> Table:
        """The bins.

        Returns
        -------
        Table
            A row for each bin: its size, what was predicted and what was observed.
        """
        return Table(
            {
                _("Samples"): self.counts,
                _("Mean prediction"): self.predicted,
                _("Share positive"): self.observed,
            },
            digits=2,
        )


def reliability(
    y: ArrayLike, probabilities: ArrayLike, bins: int = 5, *, positive: object = 1
) -> Reliability:
    """Sort the samples into bins by probability, and compare each bin's promise with its labels.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    probabilities : array-like of shape (n_samples,)
        The predicted probability that each sample is positive, from 0 to 1.
    bins : int, default=5
        The number of equally wide bins, from 1 to a million. A probability on an edge goes to the
        lower bin.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    Reliability
        The mean prediction, the share of positives and the size of each bin that is not empty.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> points = evaluation.reliability([0, 0, 1, 0], [0.25, 0.25, 0.75, 0.75], bins=2)
    >>> points.predicted.tolist(), points.observed.tolist()
    ([0.25, 0.75], [0.0, 0.5])
    """
    actual, probabilities = _as_forecasts(y, probabilities, positive)
    check_integer(bins, "bins", 1, 1_000_000)
    inner_edges = np.arange(1, bins) / bins
    bin_of = np.searchsorted(inner_edges, probabilities)
    members = [bin_of == each for each in np.unique(bin_of)]
    return Reliability(
        predicted=np.array([probabilities[rows].mean() for rows in members]),
        observed=np.array([actual[rows].mean() for rows in members]),
        counts=np.array([rows.sum() for rows in members]),
    )


def brier_score(y: ArrayLike, probabilities: ArrayLike, *, positive: object = 1) -> float:
    """The mean squared error of the probabilities, with a positive as 1 and a negative as 0.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    probabilities : array-like of shape (n_samples,)
        The predicted probability that each sample is positive, from 0 to 1.
    positive : object, default=1
        The label of the positive class. Every other class is negative.

    Returns
    -------
    float
        From 0, the best, to 1. Always answering one half scores 0.25.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.brier_score([1, 0], [1.0, 0.5])
    0.125
    """
    actual, probabilities = _as_forecasts(y, probabilities, positive)
    return float(np.mean((probabilities - actual) ** 2))


def _as_forecasts(y: ArrayLike, probabilities: ArrayLike, positive: object) -> tuple[Bools, Floats]:
    labels, chances = as_labels(y, "y"), as_floats(probabilities, "probabilities")
    if chances.ndim != 1:
        message = _(
            "probabilities must be 1-dimensional, but has shape {shape}; take the positive class's "
            "column of predict_proba"
        )
        raise ValueError(message.format(shape=chances.shape))
    check_same_length(y=labels, probabilities=chances)
    if chances.min() < 0 or chances.max() > 1:
        message = _("probabilities must be from 0 to 1, but run from {low} to {high}")
        raise ValueError(message.format(low=chances.min(), high=chances.max()))
    check_positive(positive, labels)
    return labels == positive, chances
