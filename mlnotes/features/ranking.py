"""Keeping the features that, one at a time, say most about the class."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import (
    as_labels,
    as_matrix,
    check_choice,
    check_fitted,
    check_integer,
    check_same_length,
)
from mlnotes._models import Model
from mlnotes._rounding import as_steady_floats
from mlnotes.features.dependence import chi_square, contingency_table, mutual_information

__all__ = ["SelectBest", "quantile_bins"]


def quantile_bins(x: ArrayLike, bins: int = 2) -> Ints:
    """Number, from 0, ranges of ``x`` that hold about equal shares. Equal values stay together.

    If there are no more distinct values than ``bins``, each gets a number of its own.

    Parameters
    ----------
    x : array-like of shape (n_samples,)
        The values of one numeric feature.
    bins : int, default=2
        The number of ranges; at least 2.

    Returns
    -------
    numbers : ndarray of int, shape (n_samples,)
        The range of each value, from 0 to at most ``bins - 1``, rising with the value. Where many
        values are equal, some numbers may go unused.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.quantile_bins([5, 1, 900, 2, 7, 30], bins=3).tolist()
    [1, 0, 2, 0, 1, 2]
    """
    x = as_steady_floats(x, "x", ndim=1)
    check_integer(bins, "bins", 2)
    values, places, counts = np.unique(x, return_inverse=True, return_counts=True)
    if len(values) <= bins:
        return places.astype(np.int64)
    counts = counts.astype(np.int64)
    twice_the_middle_rank = 2 * counts.cumsum() - counts
    return np.asarray(twice_the_middle_rank * bins // (2 * len(x)))[places]


class SelectBest(Model):
    """Keeps the ``k`` features with the highest score, "chi2" or "information".

    Each feature is first cut into ``bins`` ranges.

    Parameters
    ----------
    k : int
        How many features to keep, from 1 to n_features.
    score : {"chi2", "information"}, default="chi2"
        How a feature's contingency table with the class is scored: by the χ² statistic, or by the
        mutual information in bits.
    bins : int, default=2
        The number of ranges for ``quantile_bins``; at least 2. They are used only for scoring.

    Attributes
    ----------
    scores_ : ndarray of shape (n_features,)
        The score of every feature, kept or not.
    selected_ : ndarray of int, shape (k,)
        The indices of the kept columns, from best to worst.

    Examples
    --------
    >>> from mlnotes import features
    >>> X, y = [[0, 10], [1, 20], [0, 30], [1, 40]], ["a", "a", "b", "b"]
    >>> best = features.SelectBest(1, score="information").fit(X, y)
    >>> best.scores_.round(3).tolist(), best.transform([[1, 25]]).tolist()
    ([0.0, 1.0], [[25.0]])
    """

    _needs_y = True

    def __init__(self, k: int, *, score: str = "chi2", bins: int = 2) -> None:
        self.k = k
        self.score = score
        self.bins = bins

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Score each column against ``y``. In a tie the earlier column wins.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : array-like of shape (n_samples,)
            The class of each sample, as numbers or as text.

        Returns
        -------
        self : SelectBest
            This object, fitted.
        """
        X, y = as_steady_floats(X, "X"), as_labels(y, "y")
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
        """The kept columns.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            Samples with the same features as those given to ``fit``.

        Returns
        -------
        kept : ndarray of shape (n_samples, k)
            The columns ``selected_`` of ``X``, from best to worst.
        """
        check_fitted(self, "selected_")
        return as_matrix(X, "X", columns=len(self.scores_))[:, self.selected_]

    def fit_transform(self, X: ArrayLike, y: ArrayLike) -> Floats:
        """Fit to ``X`` and keep its best columns.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : array-like of shape (n_samples,)
            The class of each sample, as numbers or as text.

        Returns
        -------
        kept : ndarray of shape (n_samples, k)
            The columns ``selected_`` of ``X``, from best to worst.
        """
        return self.fit(X, y).transform(X)
