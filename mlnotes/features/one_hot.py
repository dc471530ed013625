"""Turning categories into columns of zeros and ones."""

from types import MappingProxyType
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import check_fitted
from mlnotes._models import Transformer
from mlnotes.features._cells import as_categories

__all__ = ["OneHot"]


class OneHot(Transformer):
    """Gives each category of each column a feature, which is 1 for its samples and 0 for the rest.

    A gap (None, nan or empty text) and a category that ``fit`` did not see both get all zeros.

    Attributes
    ----------
    categories_ : list of ndarray
        For each column, its different values in the training samples, sorted.

    Examples
    --------
    >>> from mlnotes import features
    >>> encoder = features.OneHot().fit([["red"], ["blue"], ["red"]])
    >>> encoder.categories_[0].tolist()
    ['blue', 'red']
    >>> encoder.transform([["red"], ["green"], [None]]).tolist()
    [[0.0, 1.0], [0.0, 0.0], [0.0, 0.0]]
    """

    _takes = MappingProxyType({"allow_nan": True, "categorical": True, "string": True})

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """List the categories that occur in each column.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            The training samples. Apart from gaps, each column is all text or all numbers.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : OneHot
            This object, fitted.
        """
        X = as_categories(X, "X")  # every gap becomes None
        self.categories_ = [np.array(sorted(set(column) - {None}), object) for column in X.T]
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Compare each cell with each of its column's categories.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            Samples with the same columns as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            Zeros and ones, with a feature for each entry of ``categories_``, in that order.
        """
        check_fitted(self, "categories_")
        X = as_categories(X, "X", columns=len(self.categories_))
        matches = [X[:, [j]] == known for j, known in enumerate(self.categories_)]
        return np.hstack(matches).astype(np.float64)
