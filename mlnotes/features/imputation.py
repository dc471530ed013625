"""Filling the gaps in columns of numbers."""

from types import MappingProxyType
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import check_choice, check_fitted
from mlnotes._models import Transformer
from mlnotes.features._cells import as_gappy_matrix

__all__ = ["Imputer"]


class Imputer(Transformer):
    """Fills each gap (nan, None or empty text) with its column's median in the training samples.

    Parameters
    ----------
    flag : bool, default=False
        Whether to add, for each column that had a gap in training, a feature that is 1 at its gaps.

    Attributes
    ----------
    fill_ : ndarray of shape (n_columns,)
        The median of each column's known values, or 0 if it had none.
    had_gaps_ : ndarray of bool, shape (n_columns,)
        Which columns had a gap in the training samples.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.Imputer(flag=True).fit_transform([[1], [2], [None], [90]]).tolist()
    [[1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [90.0, 0.0]]
    """

    _takes = MappingProxyType({"allow_nan": True})

    def __init__(self, *, flag: bool = False) -> None:
        self.flag = flag

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Find the median of the known values in each column.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            The training samples: finite numbers, and gaps.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : Imputer
            This object, fitted.
        """
        check_choice(self.flag, "flag", [False, True])
        X = as_gappy_matrix(X, "X")  # every gap becomes nan
        known = [column[~np.isnan(column)] for column in X.T]
        self.fill_ = np.array([np.median(values) if len(values) else 0.0 for values in known])
        self.had_gaps_ = np.isnan(X).any(axis=0)
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Fill the gaps, and add the flags if they are wanted.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            Samples with the same columns as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            The filled columns, and then any flags.
        """
        check_fitted(self, "fill_")
        X = as_gappy_matrix(X, "X", columns=len(self.fill_))
        gaps = np.isnan(X)
        filled = np.where(gaps, self.fill_, X)
        return np.hstack([filled, gaps[:, self.had_gaps_]]) if self.flag else filled
