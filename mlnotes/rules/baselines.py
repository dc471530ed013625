"""Three classifiers with almost nothing to train, for other methods to be measured against."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats, Ints
from mlnotes._checks import as_matrix, check_fitted, check_integer
from mlnotes._models import Classifier
from mlnotes._rounding import check_means, check_squares
from mlnotes.rules._classifier import training_set

__all__ = [
    "MajorityClassifier",
    "NearestCentroid",
    "NearestNeighbors",
    "share_votes",
    "squared_distances",
]

_DISTANCES_AT_ONCE = 50_000  # few enough to stay in the processor's cache


class MajorityClassifier(Classifier):
    """Ignores the features and always answers with the commonest training class.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    shares_ : ndarray of shape (n_classes,)
        The share of the training samples in each class.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.MajorityClassifier().fit([[1], [2], [3], [4]], ["no", "no", "no", "yes"])
    >>> model.predict([[4]]).tolist()
    ['no']
    >>> model.predict_proba([[4]]).tolist()
    [[0.75, 0.25]]
    """

    _baseline = True

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Count the classes.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples. They must be finite numbers, though their values are not used.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text.

        Returns
        -------
        self : object
            This model, fitted.
        """
        _, self.classes_, positions = training_set(X, y)
        self.shares_ = np.bincount(positions) / len(positions)
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The training share of each class, the same for every sample.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, as finite numbers. Only how many there are matters.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            A copy of ``shares_`` in every row.
        """
        check_fitted(self, "shares_")
        return np.tile(self.shares_, (len(as_matrix(X, "X")), 1))

    def predict(self, X: ArrayLike) -> Array:
        """The commonest class; in a tie, the first.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, as finite numbers. Only how many there are matters.

        Returns
        -------
        ndarray of shape (n_samples,)
            The same label from ``classes_`` for every sample.
        """
        winners = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[winners])


class NearestCentroid(Classifier):
    """Gives a sample the class whose mean is nearest.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    centroids_ : ndarray of shape (n_classes, n_features)
        The mean of each class's training samples. Distances to them are Euclidean.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.NearestCentroid().fit([[0], [2], [8], [10]], ["low", "low", "high", "high"])
    >>> model.classes_.tolist(), model.centroids_.tolist()
    (['high', 'low'], [[9.0], [1.0]])
    >>> model.predict([[4], [6]]).tolist()
    ['low', 'high']
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the mean of each class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text.

        Returns
        -------
        self : object
            This model, fitted.
        """
        X, self.classes_, positions = training_set(X, y)
        check_means(X)
        self.centroids_ = np.array([X[positions == k].mean(axis=0) for k in np.unique(positions)])
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The class of the nearest mean.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            A label from ``classes_`` for each sample; in a tie, the first.
        """
        votes = share_votes(self._squared_distances(X), 1)
        return np.asarray(self.classes_[votes.argmax(axis=1)])

    def decision_function(self, X: ArrayLike) -> Floats:
        """Scores that rise as a sample nears a class's mean.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,) or (n_samples, n_classes)
            Minus the squared distance to each mean. With two classes, the second such score less
            the first, which is positive on the side of ``classes_[1]``.
        """
        scores = -self._squared_distances(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def _squared_distances(self, X: ArrayLike) -> Floats:
        check_fitted(self, "centroids_")
        X = as_matrix(X, "X", columns=self.centroids_.shape[1])
        return squared_distances(X, self.centroids_)


class NearestNeighbors(Classifier):
    """Lets the ``n_neighbors`` nearest training samples vote.

    Samples that tie for the last place share the votes that are left, so the order of the training
    set does not matter.

    Parameters
    ----------
    n_neighbors : int, default=5
        How many samples vote, from 1 to the size of the training set. They are chosen by Euclidean
        distance, and their votes count equally.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    samples_ : ndarray of shape (n_samples, n_features)
        A copy of the training samples.
    positions_ : ndarray of shape (n_samples,)
        Each training sample's class, as an index into ``classes_``.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.NearestNeighbors(3).fit([[0], [1], [2], [9]], ["a", "a", "b", "b"])
    >>> model.predict([[2], [8]]).tolist()
    ['a', 'b']
    >>> model.predict_proba([[2]]).round(2).tolist()
    [[0.67, 0.33]]
    """

    def __init__(self, n_neighbors: int = 5) -> None:
        self.n_neighbors = n_neighbors

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Remember the training set.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers. There must be at least ``n_neighbors``.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text.

        Returns
        -------
        self : object
            This model, fitted.
        """
        X, self.classes_, self.positions_ = training_set(X, y)
        check_integer(self.n_neighbors, "n_neighbors", 1, len(X))
        check_squares(X)
        self.samples_ = X.copy(order="F")  # distances are added up a column at a time
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The share of the neighbours that belong to each class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            A column for each of ``classes_``. Each row adds up to 1.
        """
        check_fitted(self, "samples_")
        X = as_matrix(X, "X", columns=self.samples_.shape[1])
        rows = max(1, _DISTANCES_AT_ONCE // len(self.samples_))
        return np.vstack([self._vote(X[start : start + rows]) for start in range(0, len(X), rows)])

    def _vote(self, X: Floats) -> Floats:
        votes = share_votes(squared_distances(X, self.samples_), self.n_neighbors)
        totals = [votes[:, self.positions_ == k].sum(axis=1) for k in range(len(self.classes_))]
        # Rounded, or the order in which fractions are added could decide a tied vote.
        return np.asarray(np.round(np.column_stack(totals) / self.n_neighbors, 12))

    def nearest_rows(self, X: ArrayLike) -> Ints:
        """For each new sample, the rows of its neighbours in the training set, nearest first.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of int of shape (n_samples, n_neighbors)
            Row numbers of ``samples_``. Of two that are equally near, the earlier comes first.
            Others as near as the last are left out here, though they share in the vote.
        """
        check_fitted(self, "samples_")
        X = as_matrix(X, "X", columns=self.samples_.shape[1])
        nearest_first = np.argsort(squared_distances(X, self.samples_), axis=1, kind="stable")
        return nearest_first[:, : self.n_neighbors].astype(np.int64)

    def predict(self, X: ArrayLike) -> Array:
        """The class with the most votes; in a tie, the first.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            A label from ``classes_`` for each sample.
        """
        winners = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[winners])


def squared_distances(new: Floats, known: Floats) -> Floats:
    """A table with a row for each new sample, and a column for each training sample.

    Parameters
    ----------
    new : ndarray of shape (n_new, n_features)
        The samples to classify. They are not checked.
    known : ndarray of shape (n_known, n_features)
        The training samples.

    Returns
    -------
    ndarray of shape (n_new, n_known)
        The squared Euclidean distances.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.baselines import squared_distances
    >>> squared_distances(np.array([[0.0, 0.0]]), np.array([[3.0, 4.0], [1.0, 0.0]])).tolist()
    [[25.0, 1.0]]
    """
    distances = np.zeros((len(new), len(known)))
    for feature in range(new.shape[1]):
        distances += (new[:, [feature]] - known[:, feature]) ** 2
    return distances


def share_votes(distances: Floats, k: int) -> Floats:
    """One vote for each of the k nearest. Those tied for the last place share what is left.

    Parameters
    ----------
    distances : ndarray of shape (n_new, n_known)
        From each new sample to each training sample, squared or not.
    k : int
        How many votes there are, from 1 to ``n_known``. It is not checked.

    Returns
    -------
    ndarray of shape (n_new, n_known)
        Each training sample's vote, from 0 to 1. Each row adds up to ``k``.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.baselines import share_votes
    >>> share_votes(np.array([[1.0, 4.0, 4.0, 9.0]]), k=2).tolist()
    [[1.0, 0.5, 0.5, 0.0]]
    """
    last = np.sort(distances, axis=1)[:, [k - 1]]
    tied = np.isclose(distances, last, rtol=1e-12, atol=0)  # equal but for rounding
    nearer = (distances < last) & ~tied
    left = k - nearer.sum(axis=1, keepdims=True)
    votes: Floats = nearer + tied * left / tied.sum(axis=1, keepdims=True)
    return votes
