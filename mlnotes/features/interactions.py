"""Products of features, which let the effect of one depend on another."""

from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, check_fitted
from mlnotes._models import Transformer

__all__ = ["Interactions"]


class Interactions(Transformer):
    """Keeps the features, and adds the product of every pair of them.

    Attributes
    ----------
    n_features_in_ : int
        The number of columns in the training samples.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.Interactions().fit_transform([[2, 3, 5]]).tolist()
    [[2.0, 3.0, 5.0, 6.0, 10.0, 15.0]]
    """

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Count the columns. There is nothing else to learn.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            The training samples, as finite numbers.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : Interactions
            This object, fitted.
        """
        self.n_features_in_ = as_matrix(X, "X").shape[1]
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """The columns, followed by the product of each pair.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            Samples with the same columns as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            The n columns and their n(n − 1)/2 products, in the order (0, 1), (0, 2), …, (1, 2), …
        """
        check_fitted(self, "n_features_in_")
        X = as_matrix(X, "X", columns=self.n_features_in_)
        products = [first * second for first, second in combinations(X.T, 2)]
        return np.column_stack([X, *products])
