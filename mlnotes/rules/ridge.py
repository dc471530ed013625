"""Least squares with a penalty, which has one answer even for wide or collinear tables."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import (
    as_matrix,
    as_regression_set,
    check_fitted,
    check_number,
)
from mlnotes._models import Regressor

__all__ = ["Ridge"]


class Ridge(Regressor):
    """Minimises Σ (wᵀx + b − y)² + penalty·‖w‖².

    Parameters
    ----------
    penalty : float, default=1.0
        The price of large weights, above 0. It is scikit-learn's ``alpha``.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The weights w.
    intercept_ : float
        The constant b, which is not penalised.

    Examples
    --------
    Two copies of a column share its weight.

    >>> from mlnotes import rules
    >>> rules.Ridge().fit([[0, 0], [1, 1], [2, 2]], [0, 5, 10]).coef_.round(6).tolist()
    [2.0, 2.0]
    """

    def __init__(self, penalty: float = 1.0) -> None:
        self.penalty = penalty

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find ``coef_`` and ``intercept_``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples.
        y : array-like of shape (n_samples,)
            The number to predict for each.

        Returns
        -------
        self : Ridge
            The fitted model.
        """
        check_number(self.penalty, "penalty", 0, exclusive=True)
        X, y = as_regression_set(X, y)
        center = X.mean(axis=0)
        # Along a direction where X has spread s, the penalty turns 1/s into s/(s² + penalty).
        left, spreads, right = np.linalg.svd(X - center, full_matrices=False)
        self.coef_ = ((y - y.mean()) @ left * spreads / (spreads**2 + self.penalty)) @ right
        self.intercept_ = float(y.mean() - center @ self.coef_)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """wᵀx + b.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            New samples.

        Returns
        -------
        predicted : ndarray of shape (n_samples,)
            A number for each.
        """
        check_fitted(self, "coef_")
        return np.asarray(as_matrix(X, "X", columns=len(self.coef_)) @ self.coef_ + self.intercept_)
