"""Keeping the features that, one at a time, say most about the class."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import (
    as_labels,
    as_matrix,
    as_vector,
    check_choice,
    check_fitted,
    check_integer,
    check_same_length,
)
from mlnotes.features.dependence import chi_square, contingency_table, mutual_information

__all__ = ["SelectBest", "quantile_bins"]


def quantile_bins(x: ArrayLike, bins: int = 2) -> Ints:
    """Number, from 0, ranges of ``x`` that hold about equal shares. Equal values stay together.

    If there are no more distinct values than ``bins``, each gets a number of its own.
    """
    x = as_vector(x, "x")
    check_integer(bins, "bins", 2)
    values, places, counts = np.unique(x, return_inverse=True, return_counts=True)
    if len(values) <= bins:
        return places.astype(np.int64)
    counts = counts.astype(np.int64)
    twice_the_middle_rank = 2 * counts.cumsum() - counts
    return np.asarray(twice_the_middle_rank * bins // (2 * len(x)))[places]


class SelectBest:
    """Keeps the ``k`` features with the highest score, "chi2" or "information".

    Each feature is first cut into ``bins`` ranges. ``fit`` sets ``scores_`` and ``selected_``,
    the kept columns from best to worst.
    """

    def __init__(self, k: int, *, score: str = "chi2", bins: int = 2) -> None:
        self.k = k
        self.score = score
        self.bins = bins

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Score each column against ``y``. In a tie the earlier column wins."""
        X, y = as_matrix(X, "X"), as_labels(y, "y")
        check_same_length(X=X, y=y)
        check_integer(self.k, "k", 1, X.shape[1])
        check_choice(self.score, "score", ["chi2", "information"])
        tables = [contingency_table(quantile_bins(column, self.bins), y) for column in X.T]
        if self.score == "chi2":
            self.scores_ = np.array([chi_square(table).statistic for table in tables])
        else:
            self.scores_ = np.array([mutual_information(table) for table in tables])
        self.selected_ = np.argsort(-self.scores_.round(10), kind="stable")[: self.k]
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """The kept columns."""
        check_fitted(self, "selected_")
        return as_matrix(X, "X", columns=len(self.scores_))[:, self.selected_]

    def fit_transform(self, X: ArrayLike, y: ArrayLike) -> Floats:
        """Fit to ``X`` and keep its best columns."""
        return self.fit(X, y).transform(X)
