"""Putting features on one scale."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, check_fitted

__all__ = ["Standardizer"]


class Standardizer:
    """Gives each feature mean 0 and standard deviation 1 on the data that it was fitted to."""

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Learn ``mean_`` and ``scale_``. A constant feature gets the scale 1."""
        X = as_matrix(X, "X")
        self.mean_ = X.mean(axis=0)
        self.scale_ = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1.0)
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """(x − mean) / scale."""
        check_fitted(self, "mean_")
        return np.asarray((as_matrix(X, "X", columns=len(self.mean_)) - self.mean_) / self.scale_)

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """Fit to ``X`` and transform it."""
        return self.fit(X).transform(X)
