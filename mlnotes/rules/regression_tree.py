"""A tree whose leaves answer with a mean."""

from dataclasses import dataclass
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

__all__ = ["RegressionTree"]


@dataclass(frozen=True)
class _Question:
    feature: int
    threshold: float
    low: "_Question | float"
    high: "_Question | float"


class RegressionTree(Regressor):
    """Asks the questions that most lower the squared error, and answers with a leaf's mean.

    Parameters
    ----------
    max_depth : int, default=6
        The most questions that a sample is asked, from 1 to 100.
    min_samples_leaf : int, default=5
        The fewest training samples that a leaf may hold.

    Attributes
    ----------
    root_ : object
        The first question, with its ``feature``, its ``threshold`` and the branches ``low`` and
        ``high``. A leaf is a float.

    Examples
    --------
    >>> from mlnotes import rules
    >>> tree = rules.RegressionTree(min_samples_leaf=2).fit([[0], [1], [2], [3]], [1, 3, 10, 12])
    >>> tree.predict([[0], [3]]).tolist()
    [2.0, 11.0]
    """

    def __init__(self, max_depth: int = 6, min_samples_leaf: int = 5) -> None:
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples.
        y : array-like of shape (n_samples,)
            The number to predict for each.

        Returns
        -------
        self : RegressionTree
            The fitted model.
        """
        check_integer(self.max_depth, "max_depth", 1, 100)
        check_integer(self.min_samples_leaf, "min_samples_leaf")
        X, y = as_regression_set(X, y)
        self.n_features_in_ = X.shape[1]
        self.root_ = _grow(X, y, self.max_depth, self.min_samples_leaf)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        """The mean of the training labels in the leaf that a sample reaches.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            New samples.

        Returns
        -------
        predicted : ndarray of shape (n_samples,)
            A number for each.
        """
        check_fitted(self, "root_")
        X = as_matrix(X, "X", columns=self.n_features_in_)
        return np.array([_answer(self.root_, sample) for sample in X])


def _grow(X: Floats, y: Floats, depth: int, fewest: int) -> _Question | float:
    if depth == 0 or len(y) < 2 * fewest or np.ptp(y) == 0:
        return float(y.mean())
    order = X.argsort(axis=0)
    values = np.take_along_axis(X, order, axis=0)
    below = np.arange(1.0, len(y))[:, None]
    above = len(y) - below
    # With y centred, a cut lowers the squared error in proportion to (Σ y below)² / (below·above).
    gains = ((y - y.mean()) / np.ptp(y))[order].cumsum(axis=0)[:-1] ** 2 / (below * above)
    allowed = (values[:-1] < values[1:]) & (np.minimum(below, above) >= fewest)
    if not allowed.any():
        return float(y.mean())
    # Rounded, so that equal gains tie on every machine.
    cut, feature = divmod(int(np.where(allowed, gains.round(14), -1).argmax()), X.shape[1])
    last, following = values[cut : cut + 2, feature].tolist()
    middle = last / 2 + following / 2
    threshold = middle if middle < following else last
    low = X[:, feature] <= threshold
    branches = (_grow(X[side], y[side], depth - 1, fewest) for side in (low, ~low))
    return _Question(feature, threshold, *branches)


def _answer(node: _Question | float, sample: Floats) -> float:
    while isinstance(node, _Question):
        node = node.low if sample[node.feature] <= node.threshold else node.high
    return node
