"""Two regressors that answer with a mean: of all the training samples, or of the nearest."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import (
    as_matrix,
    as_regression_set,
    check_fitted,
    check_integer,
)
from mlnotes._models import Regressor

__all__ = ["MeanRegressor", "NeighborsRegressor"]


class MeanRegressor(Regressor):
    """Ignores the features and always answers with the training mean.

    Attributes
    ----------
    mean_ : float
        The mean of the training labels.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.MeanRegressor().fit([[0], [1]], [2, 4]).predict([[9]]).tolist()
    [3.0]
    """

    _baseline = True

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the mean.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples.
        y : array-like of shape (n_samples,)
            The number to predict for each.

        Returns
        -------
        self : MeanRegressor
            The fitted model.
        """
        X, y = as_regression_set(X, y)
        self.mean_, self.n_features_in_ = float(y.mean()), X.shape[1]
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The training mean, for every sample.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            New samples.

        Returns
        -------
        predicted : ndarray of shape (n_samples,)
            A number for each.
        """
        check_fitted(self, "mean_")
        return np.full(len(as_matrix(X, "X", columns=self.n_features_in_)), self.mean_)


class NeighborsRegressor(Regressor):
    """Answers with the mean label of the ``n_neighbors`` nearest training samples.

    Samples that tie for the last places share them, so the order of the rows does not matter.

    Parameters
    ----------
    n_neighbors : int, default=5
        How many samples to average, by Euclidean distance.

    Attributes
    ----------
    samples_ : ndarray of shape (n_samples, n_features)
        The training samples.
    labels_ : ndarray of shape (n_samples,)
        Their labels.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.NeighborsRegressor(2).fit([[0], [1], [9]], [2, 4, 90]).predict([[0]]).tolist()
    [3.0]
    """

    def __init__(self, n_neighbors: int = 5) -> None:
        self.n_neighbors = n_neighbors

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Remember the training set.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples.
        y : array-like of shape (n_samples,)
            The number to predict for each.

        Returns
        -------
        self : NeighborsRegressor
            The fitted model.
        """
        X, y = as_regression_set(X, y)
        check_integer(self.n_neighbors, "n_neighbors", 1, len(X))
        self.samples_, self.labels_ = X.copy(), y.copy()
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The mean label of each sample's neighbours.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            New samples.

        Returns
        -------
        predicted : ndarray of shape (n_samples,)
            A number for each.
        """
        check_fitted(self, "samples_")
        X = as_matrix(X, "X", columns=self.samples_.shape[1])
        return np.array([self._mean_near(sample) for sample in X])

    def _mean_near(self, sample: Floats) -> float:
        k, distances = self.n_neighbors, ((self.samples_ - sample) ** 2).sum(axis=1)
        last = np.partition(distances, k - 1)[k - 1]
        tied = np.abs(distances - last) <= 1e-12 * last
        nearer = (distances < last) & ~tied
        shared = (k - nearer.sum()) * self.labels_[tied].mean()
        return float((self.labels_[nearer].sum() + shared) / k)
