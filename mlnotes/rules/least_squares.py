"""Least-squares regression, linear or polynomial."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, as_vector, check_fitted, check_integer, check_same_length

__all__ = ["LeastSquares"]


class LeastSquares:
    """Minimises the squared error of a weighted sum of each feature's powers up to ``degree``.

    Degree 1 is linear regression, and degree 0 predicts the training mean.
    """

    def __init__(self, degree: int = 1) -> None:
        self.degree = degree

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find ``weights_``, which apply to the powers of the standardised features."""
        check_integer(self.degree, "degree", 0)
        X, y = as_matrix(X, "X"), as_vector(y, "y")
        check_same_length(X=X, y=y)
        # Powers of raw features differ too much in size for the solver to stay accurate.
        self.mean_, self.scale_ = X.mean(axis=0), np.where(np.ptp(X, axis=0), X.std(axis=0), 1)
        self.weights_ = np.linalg.lstsq(self._powers(X), y)[0]
        return self

    def _powers(self, X: Floats) -> Floats:
        standard = (X - self.mean_) / self.scale_
        return np.column_stack(
            [np.ones(len(X)), *(standard ** (p + 1) for p in range(self.degree))]
        )

    def predict(self, X: ArrayLike) -> Floats:
        """The fitted function at each sample."""
        check_fitted(self, "weights_")
        return np.asarray(self._powers(as_matrix(X, "X", columns=len(self.mean_))) @ self.weights_)
