"""k-means clustering by Lloyd's algorithm, with k-means++ seeds."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import (
    as_matrix,
    as_numbers,
    check_choice,
    check_fitted,
    check_integer,
    check_same_length,
)
from mlnotes._models import Transformer
from mlnotes._rounding import check_means
from mlnotes.i18n import _

__all__ = [
    "KMeans",
    "Round",
    "lloyd",
    "means",
    "move_centers",
    "nearest",
    "plus_plus",
    "rounding_matters",
    "sum_of_squares",
]


@dataclass(frozen=True, eq=False)
class Round:
    """The cluster that each sample was assigned to, and the centres after the update.

    Attributes
    ----------
    labels : ndarray of int of shape (n_samples,)
        The number, from 0, of each sample's nearest centre at the start of the round.
    centers : ndarray of shape (n_clusters, n_features)
        The mean of each of those clusters, or a sample if the cluster was empty.

    Examples
    --------
    >>> from mlnotes import rules
    >>> first = rules.KMeans(2, init=[[0], [2]]).fit([[0], [2], [10], [12]]).rounds_[0]
    >>> first.labels.tolist(), first.centers.tolist()
    ([0, 1, 1, 1], [[0.0], [8.0]])
    """

    labels: Array
    centers: Floats


class KMeans(Transformer):
    """Seeks the ``n_clusters`` centres with the least sum of squared distances.

    ``init`` is a matrix of seeds, or "k-means++" or "random" for the best of ``n_init`` runs.

    Parameters
    ----------
    n_clusters : int
        The number of clusters, from 1 to the number of distinct samples.
    init : {"k-means++", "random"} or array-like, default="k-means++"
        Where the centres start. "k-means++" draws samples that tend to be far apart, and "random"
        draws them all with equal chances. A matrix has the shape (n_clusters, n_features).
    n_init : int, default=10
        The number of runs, each from new seeds. At least 1. A matrix of seeds is run only once.
    max_iter : int, default=300
        The most rounds in one run. At least 1.
    random_state : int, default=0
        The seed, from 0, of the random draws.

    Attributes
    ----------
    cluster_centers_ : ndarray of shape (n_clusters, n_features)
        The final centres of the best run.
    labels_ : ndarray of int of shape (n_samples,)
        The number, from 0, of each training sample's nearest centre.
    inertia_ : float
        The sum of the squared distances from the training samples to those centres.
    seeds_ : ndarray of shape (n_clusters, n_features)
        The centres from which the best run started.
    rounds_ : list of Round
        Every round of that run, each with its ``labels`` and its updated ``centers``.
    n_iter_ : int
        How many rounds that is.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.KMeans(2, init=[[0], [2]]).fit([[0], [2], [10], [12]])
    >>> model.cluster_centers_.tolist(), model.labels_.tolist(), model.inertia_
    ([[1.0], [11.0]], [0, 0, 1, 1], 4.0)
    >>> model.predict([[5], [7]]).tolist()
    [0, 1]
    """

    _estimator_type = "clusterer"

    def __init__(
        self,
        n_clusters: int,
        *,
        init: str | ArrayLike = "k-means++",
        n_init: int = 10,
        max_iter: int = 300,
        random_state: int = 0,
    ) -> None:
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Cluster the rows of ``X``. Warns if ``max_iter`` rounds pass before they settle.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, as numbers of size at most 1e140.
        y : array-like or None, default=None
            Ignored. It is there so that the model fits in a ``Pipeline``.

        Returns
        -------
        self : object
            This model, fitted.

        Raises
        ------
        ValueError
            If ``X`` has fewer than ``n_clusters`` distinct rows.
        """
        X = self._checked(X)
        best = np.inf
        for seeds in self._seeds(X):
            rounds = lloyd(X, seeds, self.max_iter)
            labels = nearest(X, rounds[-1].centers)
            inertia = _squared_lengths(rounds[-1].centers.take(labels, axis=0) - X).sum()
            # A later run must win by more than rounding, so that every machine keeps the same one.
            if inertia < best * (1 - 1e-12):
                best, self.seeds_, self.rounds_, self.labels_ = inertia, seeds, rounds, labels
        self.cluster_centers_, self.inertia_ = self.rounds_[-1].centers, float(best)
        self.n_iter_ = len(self.rounds_)
        if not np.array_equal(self.labels_, self.rounds_[-1].labels):
            message = _("k-means had not settled after max_iter={max_iter}")
            warnings.warn(message.format(max_iter=self.max_iter), stacklevel=3)
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The number of the nearest centre.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of int of shape (n_samples,)
            For each sample, a row number of ``cluster_centers_``.
        """
        check_fitted(self, "cluster_centers_")
        centers = self.cluster_centers_
        return nearest(as_matrix(X, "X", columns=centers.shape[1]), centers)

    def fit_predict(self, X: ArrayLike, y: ArrayLike | None = None) -> Array:
        """Cluster the rows of ``X``, and say where each went.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples.
        y : array-like or None, default=None
            Ignored.

        Returns
        -------
        ndarray of int of shape (n_samples,)
            ``labels_``.
        """
        return self.fit(X).labels_

    def transform(self, X: ArrayLike) -> Floats:
        """The distances to the centres, which can serve as features.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples, n_clusters)
            The Euclidean distance from each sample to each centre.
        """
        check_fitted(self, "cluster_centers_")
        X = as_matrix(X, "X", columns=self.cluster_centers_.shape[1])
        return np.column_stack([np.linalg.norm(X - c, axis=1) for c in self.cluster_centers_])

    def score(self, X: ArrayLike, y: ArrayLike | None = None) -> float:
        """Minus the sum of squared distances to the nearest centres, so that higher is better.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.
        y : array-like or None, default=None
            Ignored.

        Returns
        -------
        float
            At most 0. On the training samples it is minus ``inertia_``.
        """
        return -float((self.transform(X).min(axis=1) ** 2).sum())

    def _checked(self, X: ArrayLike) -> Floats:
        X = as_matrix(X, "X")
        for name in ("n_clusters", "n_init", "max_iter"):
            check_integer(getattr(self, name), name)
        check_integer(self.random_state, "random_state", 0)
        check_means(X)
        # The first rows nearly always settle it, and sorting all the rows is slow.
        for rows in (X[: 10 * self.n_clusters], X):
            distinct = len(np.unique(rows, axis=0))
            if distinct >= self.n_clusters:
                return X
        message = _("n_clusters={n_clusters}, but X has only {distinct} distinct points")
        raise ValueError(message.format(n_clusters=self.n_clusters, distinct=distinct))

    def _seeds(self, X: Floats) -> Iterator[Floats]:
        if not isinstance(self.init, str):
            seeds = as_matrix(self.init, "init", columns=X.shape[1])
            if len(seeds) != self.n_clusters:
                message = _("init must have {n_clusters} rows, but has {count}")
                raise ValueError(message.format(n_clusters=self.n_clusters, count=len(seeds)))
            yield seeds.copy()
            return
        check_choice(self.init, "init", ["k-means++", "random"])
        generator = np.random.default_rng(self.random_state)
        for _start in range(self.n_init):
            if self.init == "random":
                yield X[generator.permutation(len(X))[: self.n_clusters]]
            else:
                yield plus_plus(X, self.n_clusters, generator)


def lloyd(X: Floats, centers: Floats, max_rounds: int) -> list[Round]:
    """Assign and update, until a round leaves the centres where they were.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The samples, as floats. They are not checked.
    centers : ndarray of shape (n_clusters, n_features)
        The centres to start from. They are not changed.
    max_rounds : int
        The most rounds to make, whether or not the centres have settled.

    Returns
    -------
    list of Round
        Every round in order, including the one that moved nothing if it was reached.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import lloyd
    >>> X = np.array([[0.0], [2.0], [10.0], [12.0]])
    >>> [each.centers.ravel().tolist() for each in lloyd(X, X[:2], max_rounds=10)]
    [[0.0, 8.0], [1.0, 11.0], [1.0, 11.0]]
    """
    rounds = []
    for _round in range(max_rounds):
        labels = nearest(X, centers)
        moved = move_centers(X, labels, centers)  # to their means
        rounds.append(Round(labels, moved))
        if np.array_equal(moved, centers):
            break
        centers = moved
    return rounds


def nearest(X: Floats, centers: Floats) -> Array:
    """The number of each sample's nearest centre.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The samples, as floats. They are not checked.
    centers : ndarray of shape (n_clusters, n_features)
        The centres.

    Returns
    -------
    ndarray of int of shape (n_samples,)
        For each sample, the row of ``centers`` at the least Euclidean distance.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import nearest
    >>> nearest(np.array([[1.0], [4.0], [9.0]]), centers=np.array([[0.0], [10.0]])).tolist()
    [0, 0, 1]
    """
    if rounding_matters(centers):
        distances = np.column_stack([np.sum((X - c) ** 2, axis=1) for c in centers])
    else:
        # Quicker: ‖x − c‖² = ‖x‖² − 2x·c + ‖c‖², and ‖x‖² is the same for every centre.
        distances = X @ (-2 * centers.T)
        distances += np.sum(centers**2, axis=1)
    return np.asarray(distances.argmin(axis=1))


def means(X: Floats, labels: Array, old: Floats) -> Floats:
    """The mean of each cluster: a new row for each of the ``old`` centres. None is empty.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The samples, as floats. They are not checked.
    labels : ndarray of int of shape (n_samples,)
        Each sample's cluster, from 0 to n_clusters − 1. Every one of those must occur.
    old : ndarray of shape (n_clusters, n_features)
        The centres before the update. Only how many there are matters.

    Returns
    -------
    ndarray of shape (n_clusters, n_features)
        The new centres.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import means
    >>> X = np.array([[0.0], [2.0], [10.0]])
    >>> means(X, labels=np.array([0, 0, 1]), old=np.zeros((2, 1))).tolist()
    [[1.0], [10.0]]
    """
    members = labels == np.arange(len(old))[:, None]  # X[members[j]] is cluster j
    centers = members @ X / np.bincount(labels)[:, None]  # each cluster's sum, over its size
    return np.asarray(centers)


def move_centers(X: Floats, labels: Array, old: Floats) -> Floats:
    """Move the centres by ``means``. That of an empty cluster restarts at the worst-served sample.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The samples, as floats. They are not checked.
    labels : ndarray of int of shape (n_samples,)
        Each sample's cluster, from 0 to n_clusters − 1.
    old : ndarray of shape (n_clusters, n_features)
        The centres before the update. They are not changed.

    Returns
    -------
    ndarray of shape (n_clusters, n_features)
        The new centres. That of an empty cluster is the sample furthest from its nearest centre,
        among those placed so far.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import move_centers
    >>> X = np.array([[0.0], [2.0], [10.0]])
    >>> move_centers(X, labels=np.array([1, 1, 1]), old=np.zeros((2, 1))).tolist()
    [[10.0], [4.0]]
    """
    placed = np.bincount(labels, minlength=len(old)) > 0
    renumbered = labels if placed.all() else np.cumsum(placed)[labels] - 1
    centers = np.empty(old.shape)
    centers[placed] = means(X, renumbered, old[placed])
    for empty in np.flatnonzero(~placed):
        distances = [_squared_lengths(X - center) for center in centers[placed]]
        centers[empty], placed[empty] = X[np.min(distances, axis=0).argmax()], True
    return centers


def plus_plus(X: Floats, k: int, generator: np.random.Generator) -> Floats:
    """Draw each seed with a chance in proportion to its squared distance from those so far.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The samples, as floats. They are not checked.
    k : int
        The number of seeds. At least 1.
    generator : numpy.random.Generator
        The source of the draws. The first gives every sample the same chance.

    Returns
    -------
    ndarray of shape (k, n_features)
        Rows of ``X``, in the order drawn. One is repeated only if there are fewer than k distinct.

    Examples
    --------
    A sample that lies on a seed has no chance, so the two seeds here always differ.

    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import plus_plus
    >>> X = np.array([[0.0], [0.0], [0.0], [10.0]])
    >>> sorted(plus_plus(X, 2, np.random.default_rng(0)).tolist())
    [[0.0], [10.0]]
    """
    seeds = [X[generator.integers(len(X))]]
    distances = np.sum((X - seeds[0]) ** 2, axis=1)
    for _seed in range(k - 1):
        chances = distances / distances.sum() if distances.any() else None
        seeds.append(X[generator.choice(len(X), p=chances)])
        distances = np.minimum(distances, np.sum((X - seeds[-1]) ** 2, axis=1))
    return np.array(seeds)


def sum_of_squares(X: ArrayLike, labels: ArrayLike) -> float:
    """Σ ‖x − u‖², where u is the mean of the samples that share the label of x.

    Parameters
    ----------
    X : array-like of shape (n_samples, n_features)
        The samples, as finite numbers.
    labels : array-like of shape (n_samples,)
        Each sample's cluster. Any numbers will do, but not text.

    Returns
    -------
    float
        The sum over all the samples, in the squared units of ``X``. Lower means tighter clusters.

    Examples
    --------
    >>> from mlnotes import rules
    >>> X = [[0], [2], [10], [12]]
    >>> rules.sum_of_squares(X, [0, 0, 1, 1]), rules.sum_of_squares(X, [0, 1, 0, 1])
    (4.0, 100.0)
    """
    X, labels = as_matrix(X, "X"), as_numbers(labels, "labels", ndim=1)
    check_same_length(X=X, labels=labels)
    clusters = (X[labels == label] for label in np.unique(labels))
    return float(sum(_squared_lengths(rows - rows.mean(axis=0)).sum() for rows in clusters))


def rounding_matters(centers: Floats) -> bool:
    """Whether two centres are so close, for their size, that rounding ‖c‖² could blur the gap.

    Parameters
    ----------
    centers : ndarray of shape (n_clusters, n_features)
        The centres.

    Returns
    -------
    bool
        True if some centre is over 1,000 times as far from the origin as the closest two are from
        each other. ``nearest`` then subtracts before it squares.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.kmeans import rounding_matters
    >>> centers = np.array([[0.0], [10.0]])
    >>> rounding_matters(centers), rounding_matters(centers + 1e9)
    (False, True)
    """
    gaps = np.array([_squared_lengths(centers - center) for center in centers])
    np.fill_diagonal(gaps, np.inf)
    return bool(_squared_lengths(centers).max() > 1e6 * gaps.min())


def _squared_lengths(rows: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", rows, rows))
