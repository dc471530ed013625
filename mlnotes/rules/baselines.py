"""Three classifiers with almost nothing to train, for other methods to be measured against."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_matrix, check_fitted, check_integer
from mlnotes.rules._classifier import training_set

__all__ = ["MajorityClassifier", "NearestCentroid", "NearestNeighbors"]

_DISTANCES_AT_ONCE = 1_000_000


class MajorityClassifier:
    """Ignores the features and always answers with the commonest training class."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Count the classes."""
        _, self.classes_, positions = training_set(X, y)
        self.shares_ = np.bincount(positions) / len(positions)
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The training share of each class, the same for every sample."""
        check_fitted(self, "shares_")
        return np.tile(self.shares_, (len(as_matrix(X, "X")), 1))

    def predict(self, X: ArrayLike) -> Array:
        """The commonest class; in a tie, the first."""
        winners = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[winners])


class NearestCentroid:
    """Gives a sample the class whose mean is nearest."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the mean of each class."""
        X, self.classes_, positions = training_set(X, y)
        self.centroids_ = np.array([X[positions == k].mean(axis=0) for k in np.unique(positions)])
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The class of the nearest mean."""
        check_fitted(self, "centroids_")
        X = as_matrix(X, "X", columns=self.centroids_.shape[1])
        distances = [((X - centroid) ** 2).sum(axis=1) for centroid in self.centroids_]
        return np.asarray(self.classes_[np.argmin(distances, axis=0)])


class NearestNeighbors:
    """Lets the ``n_neighbors`` nearest training samples vote. In a tie the earlier one counts."""

    def __init__(self, n_neighbors: int = 5) -> None:
        self.n_neighbors = n_neighbors

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Remember the training set."""
        X, self.classes_, self.positions_ = training_set(X, y)
        check_integer(self.n_neighbors, "n_neighbors", 1, len(X))
        self.samples_ = X.copy()
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The share of the neighbours that belong to each class."""
        check_fitted(self, "samples_")
        X = as_matrix(X, "X", columns=self.samples_.shape[1])
        rows = max(1, _DISTANCES_AT_ONCE // len(self.samples_))
        return np.vstack([self._vote(X[start : start + rows]) for start in range(0, len(X), rows)])

    def _vote(self, X: Floats) -> Floats:
        # Summed feature by feature: a matrix product would break ties differently on each machine.
        distances = np.zeros((len(X), len(self.samples_)))
        for asked, known in zip(X.T, self.samples_.T, strict=True):
            distances += np.subtract.outer(asked, known) ** 2
        nearest = np.argsort(distances, axis=1, kind="stable")[:, : self.n_neighbors]
        votes = self.positions_[nearest][..., None] == np.arange(len(self.classes_))
        return np.asarray(votes.mean(axis=1))

    def predict(self, X: ArrayLike) -> Array:
        """The class with the most votes; in a tie, the first."""
        winners = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[winners])
