"""Least-squares regression, linear or polynomial."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, as_vector, check_fitted, check_integer, check_same_length
from mlnotes._models import Regressor
from mlnotes._rounding import as_steady_floats, mean_and_scale
from mlnotes.rules._linear import as_linear_model

__all__ = ["LeastSquares", "squared_error_gradient"]


class LeastSquares(Regressor):
    """Minimises the squared error of a weighted sum of each feature's powers up to ``degree``.

    Degree 1 is linear regression, and degree 0 predicts the training mean.

    Parameters
    ----------
    degree : int, default=1
        The highest power, from 0. No term multiplies one feature by another.

    Attributes
    ----------
    mean_ : ndarray of shape (n_features,)
        Each feature's training mean, which is subtracted before the powers are taken.
    scale_ : ndarray of shape (n_features,)
        What each feature is then divided by: its standard deviation, or 1 if it is constant.
    weights_ : ndarray of shape (1 + degree * n_features,)
        The constant term, the weights of all the first powers, those of all the squares, and so on.
        Where several vectors fit equally well, it is the shortest.

    Examples
    --------
    Four points on y = x² give back the parabola.

    >>> from mlnotes import rules
    >>> model = rules.LeastSquares(degree=2).fit([[0], [1], [2], [3]], [0, 1, 4, 9])
    >>> model.predict([[4], [5]]).round(6).tolist()
    [16.0, 25.0]
    """

    def __init__(self, degree: int = 1) -> None:
        self.degree = degree

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find ``weights_``, which apply to the powers of the standardised features.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers.
        y : array-like of shape (n_samples,)
            The number to predict for each sample.

        Returns
        -------
        self : object
            This model, fitted.
        """
        check_integer(self.degree, "degree", 0)
        X, y = as_steady_floats(X, "X"), as_vector(y, "y")
        check_same_length(X=X, y=y)
        # Powers of raw features differ too much in size for the solver to stay accurate.
        self.mean_, self.scale_ = mean_and_scale(X)
        self.weights_ = np.linalg.lstsq(self._powers(X), y)[0]
        return self

    def _powers(self, X: Floats) -> Floats:
        standard = (X - self.mean_) / self.scale_
        return np.column_stack(
            [np.ones(len(X)), *(standard ** (p + 1) for p in range(self.degree))]
        )

    def predict(self, X: ArrayLike) -> Floats:
        """The fitted function at each sample.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            The predictions, in the units of ``y``.
        """
        check_fitted(self, "weights_")
        return np.asarray(self._powers(as_matrix(X, "X", columns=len(self.mean_))) @ self.weights_)


def squared_error_gradient(parameters: ArrayLike, X: ArrayLike, y: ArrayLike) -> Floats:
    """The slopes of the mean squared error of X @ w + b, along each weight and then b.

    Parameters
    ----------
    parameters : array-like of shape (n_features + 1,)
        The weights w, followed by the constant b.
    X : array-like of shape (n_samples, n_features)
        The training samples.
    y : array-like of shape (n_samples,)
        The number to predict for each sample.

    Returns
    -------
    ndarray of shape (n_features + 1,)
        The gradient, in the order of ``parameters``.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.squared_error_gradient([0, 0], [[1], [2], [3]], [3, 3, 6]).tolist()
    [-18.0, -8.0]
    """
    w, b, X, y = as_linear_model(parameters, X, y)
    misses = X @ w + b - y
    sums: Floats = np.append(misses @ X, misses.sum())
    return 2 * sums / len(y)
