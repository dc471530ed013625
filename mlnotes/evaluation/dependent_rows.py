"""Splits for rows that are not independent: those that come in groups, or in order of time."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import as_labels, check_integer
from mlnotes.evaluation._splits import Split, Splits, labels_to_split
from mlnotes.i18n import _

__all__ = ["group_k_fold", "time_splits"]


def group_k_fold(groups: ArrayLike, k: int = 5) -> Splits:
    """K folds that keep each group whole. The largest group left joins the smallest fold.

    Parameters
    ----------
    groups : array-like of shape (n_samples,)
        The group of each sample, such as its patient: all numbers or all text.
    k : int, default=5
        The number of folds, from 2 to the number of groups.

    Returns
    -------
    Splits
        k splits, which test every sample once. No group is on both sides of a split. Nothing is
        random, and the classes are not stratified.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> splits = evaluation.group_k_fold(["a", "b", "a", "c", "a", "b"], 2)
    >>> [test.tolist() for train, test in splits]
    [[0, 2, 4], [1, 3, 5]]
    """
    groups = as_labels(groups, "groups")
    _names, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    _check_enough_groups(k, len(sizes))
    fold_of_group, fold_sizes = np.zeros(len(sizes), dtype=int), np.zeros(k, dtype=int)
    for group in np.argsort(sizes, kind="stable")[::-1]:
        smallest = fold_sizes.argmin()
        fold_of_group[group] = smallest
        fold_sizes[smallest] += sizes[group]
    fold_of = fold_of_group[group_of]
    rows = np.arange(len(groups))
    return Splits(lambda fold: Split(rows[fold_of != fold], rows[fold_of == fold]), range(k))


def time_splits(y: ArrayLike, k: int = 5, *, gap: int = 0) -> Splits:
    """K splits of rows in order of time. Each tests one block, and trains on the rows before it.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The labels, earliest first. Only how many there are matters.
    k : int, default=5
        The number of splits, from 1 to ``n_samples - 1``.
    gap : int, default=0
        How many rows just before each test block to leave out of training.

    Returns
    -------
    Splits
        Splits that test the last k blocks of ``n_samples // (k + 1)`` rows, in order.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> [(train.tolist(), test.tolist()) for train, test in evaluation.time_splits(range(6), 2)]
    [([0, 1], [2, 3]), ([0, 1, 2, 3], [4, 5])]
    """
    n = len(labels_to_split(y))
    check_integer(k, "k", 1, n - 1)
    block = n // (k + 1)
    first = n - k * block
    check_integer(gap, "gap", 0, first - 1)
    return Splits(
        lambda start: Split(np.arange(start - gap), np.arange(start, start + block)),
        range(first, n, block),
    )


def _check_enough_groups(k: int, groups: int) -> None:
    check_integer(k, "k", 2)
    if k > groups:
        message = _("k must be at most the number of groups, which is {groups}: {k}")
        raise ValueError(message.format(groups=groups, k=k))
