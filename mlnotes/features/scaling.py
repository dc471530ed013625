"""Putting features on one scale."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, check_fitted
from mlnotes._models import Model
from mlnotes._rounding import as_steady_floats, mean_and_scale

__all__ = ["Standardizer"]


class Standardizer(Model):
    """Gives each feature mean 0 and standard deviation 1 on the data that it was fitted to.

    Attributes
    ----------
    mean_ : ndarray of shape (n_features,)
        The mean of each feature in the training samples.
    scale_ : ndarray of shape (n_features,)
        The standard deviation of each, with the divisor n_samples, or 1 if the feature is constant
        or varies only by rounding.

    Examples
    --------
    >>> from mlnotes import features
    >>> scaler = features.Standardizer().fit([[1, 100], [3, 300]])
    >>> scaler.transform([[1, 100], [3, 300], [2, 500]]).tolist()
    [[-1.0, -1.0], [1.0, 1.0], [0.0, 3.0]]
    """

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Learn ``mean_`` and ``scale_``. A constant feature gets the scale 1.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : Standardizer
            This object, fitted.
        """
        self.mean_, self.scale_ = mean_and_scale(as_steady_floats(X, "X"))
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """(x − mean) / scale.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            Samples with the same features as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            How many standard deviations each value lies above the training mean.
        """
        check_fitted(self, "mean_")
        return np.asarray((as_matrix(X, "X", columns=len(self.mean_)) - self.mean_) / self.scale_)

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """Fit to ``X`` and transform it.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            Columns with mean 0 and standard deviation 1. A constant one is only centred.
        """
        return self.fit(X).transform(X)
