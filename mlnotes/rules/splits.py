"""Choosing the question that best parts the classes."""

import numpy as np

from mlnotes._arrays import Array, Bools, Floats
from mlnotes._checks import check_choice

__all__ = ["best_split", "impurity", "split_gains"]

CRITERIA = ("entropy", "gini")
_COUNTS_AT_ONCE = 500_000


def impurity(counts: Array, criterion: str) -> Floats:
    """How mixed the classes are: the entropy −Σ p log₂ p, or the Gini impurity 1 − Σ p².

    Parameters
    ----------
    counts : ndarray of shape (..., n_classes)
        For each group, how many of its samples are in each class. No group may be empty.
    criterion : {"entropy", "gini"}
        The measure.

    Returns
    -------
    ndarray of shape (...)
        A value for each group, which is 0 if it holds a single class.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.splits import impurity
    >>> groups = np.array([[4, 4], [8, 0]])
    >>> impurity(groups, "entropy").tolist(), impurity(groups, "gini").tolist()
    ([1.0, 0.0], [0.5, 0.0])
    """
    check_choice(criterion, "criterion", CRITERIA)
    shares = counts / counts.sum(axis=-1, keepdims=True)
    if criterion == "entropy":  # a share of 0 adds nothing
        return np.asarray((shares * np.log2(1 / np.where(shares > 0, shares, 1))).sum(axis=-1))
    return np.asarray(1 - (shares**2).sum(axis=-1))


def split_gains(X: Floats, members: Bools, criterion: str) -> tuple[Floats, Floats]:
    """Sort each column, and find the gain of cutting it after each value but the last.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        Two or more samples.
    members : ndarray of bool of shape (n_samples, n_classes)
        The classes, one-hot.
    criterion : {"entropy", "gini"}
        The measure of impurity.

    Returns
    -------
    values : ndarray of shape (n_samples, n_features)
        ``X`` with each column sorted.
    gains : ndarray of shape (n_samples - 1, n_features)
        The fall in impurity from a cut between ``values[i, j]`` and ``values[i + 1, j]``, or
        ``-inf`` if the two are equal.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.splits import split_gains
    >>> X, members = np.array([[3.0], [1], [2], [3]]), np.eye(2, dtype=bool)[[1, 0, 0, 1]]
    >>> split_gains(X, members, "entropy")[1].round(2).tolist()
    [[0.31], [1.0], [-inf]]
    """
    order = X.argsort(axis=0)
    values, total = np.take_along_axis(X, order, axis=0), members.sum(axis=0)
    cuts = values[:-1] < values[1:]
    below = members[order].cumsum(axis=0)[:-1][cuts]  # the class counts below each cut
    share = below.sum(axis=-1) / len(X)
    after = share * impurity(below, criterion) + (1 - share) * impurity(total - below, criterion)
    gains = np.full(cuts.shape, -np.inf)
    gains[cuts] = impurity(total, criterion) - after
    return values, gains


def best_split(X: Floats, members: Bools, criterion: str) -> tuple[float, int, float]:
    """The question "is this feature at most this threshold?" that gains most.

    A tie goes to the first feature and then to the lowest threshold, whatever the order of the
    rows.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        Two or more samples.
    members : ndarray of bool of shape (n_samples, n_classes)
        The classes, one-hot.
    criterion : {"entropy", "gini"}
        The measure of impurity.

    Returns
    -------
    gain : float
        The fall in impurity, or ``-inf`` if the samples are all alike.
    feature : int
        The column to ask about.
    threshold : float
        Halfway between the values on either side of the cut.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.splits import best_split
    >>> X, members = np.array([[7.0, 1], [7, 2]]), np.eye(2, dtype=bool)
    >>> best_split(X, members, "entropy")
    (1.0, 1, 1.5)
    """
    members = members[:, members.any(axis=0)]
    width = max(1, _COUNTS_AT_ONCE // members.size)
    best = -np.inf, 0, 0.0
    for first in range(0, X.shape[1], width):
        values, gains = split_gains(X[:, first : first + width], members, criterion)
        gains = gains.round(12)  # so that rounding errors settle no tie
        column = int(gains.max(axis=0).argmax())
        cut = int(gains[:, column].argmax())
        if gains[cut, column] > best[0]:
            low, high = values[cut : cut + 2, column].tolist()
            middle = low / 2 + high / 2
            # Between neighbouring floats the middle may round up to the higher one.
            best = float(gains[cut, column]), first + column, middle if middle < high else low
    return best
