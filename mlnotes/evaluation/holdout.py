"""The hold-out method: set some samples aside to test on."""

import warnings

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array
from mlnotes._checks import check_number
from mlnotes.evaluation._splits import (
    Seed,
    Split,
    Splits,
    as_generator,
    seeds_for,
    split_by,
    strata_of,
    warn_of_small_class,
)
from mlnotes.evaluation.folds import shuffled_by_class
from mlnotes.i18n import _

__all__ = ["hold_out", "repeated_hold_out"]


def hold_out(
    y: ArrayLike, test_share: float = 0.25, *, stratified: bool = True, random_state: Seed = 0
) -> Split:
    """One random split, as the row numbers ``train, test``.

    The test set has ``test_share`` of the samples, to the nearest one, and neither set is empty.
    If ``stratified``, each class gives its own share, and appears on both sides or is warned of.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The labels of at least 2 samples. If ``stratified``, they must be classes.
    test_share : float, default=0.25
        The share of the samples to test on, above 0 and below 1.
    stratified : bool, default=True
        Whether to keep the classes in proportion. Pass False if ``y`` holds measurements.
    random_state : int, numpy.random.Generator or None, default=0
        A seed from 0, a generator to draw from, or None for a different draw at each call.

    Returns
    -------
    Split
        The rows to train on and the rows to test on. Every row is in exactly one of them.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> y = ["a"] * 8 + ["b"] * 4
    >>> train, test = evaluation.hold_out(y, test_share=0.25)
    >>> len(train), [y[row] for row in test]
    (9, ['a', 'a', 'b'])
    """
    strata = strata_of(y, stratified)
    size = _test_size(strata, test_share)
    warn_of_small_class(strata, parts=2)
    return _draw(strata, size, random_state)


def repeated_hold_out(
    y: ArrayLike,
    test_share: float = 0.25,
    *,
    repeats: int = 100,
    stratified: bool = True,
    random_state: Seed = 0,
) -> Splits:
    """A sequence of ``repeats`` hold-out splits, each drawn afresh.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The labels of at least 2 samples. If ``stratified``, they must be classes.
    test_share : float, default=0.25
        The share of the samples to test on, above 0 and below 1.
    repeats : int, default=100
        The number of splits, at least 1. With the same seed, more repeats keep the earlier ones.
    stratified : bool, default=True
        Whether to keep the classes in proportion. Pass False if ``y`` holds measurements.
    random_state : int, numpy.random.Generator or None, default=0
        A seed from 0, a generator to draw from, or None for a different draw at each call.

    Returns
    -------
    Splits
        Splits such as ``hold_out`` makes. Their test sets may overlap.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> splits = evaluation.repeated_hold_out(["a"] * 8 + ["b"] * 4, repeats=3)
    >>> [(len(train), len(test)) for train, test in splits]
    [(9, 3), (9, 3), (9, 3)]
    """
    strata = strata_of(y, stratified)
    size = _test_size(strata, test_share)
    warn_of_small_class(strata, parts=2)
    seeds = seeds_for(repeats, random_state)
    return Splits(lambda repeat: _draw(strata, size, seeds[repeat]), range(repeats))


def _test_size(strata: Array, test_share: float) -> int:
    check_number(test_share, "test_share", 0, 1, exclusive=True)
    n = len(strata)
    size = min(max(int(test_share * n + 0.5), 1), n - 1)
    classes = np.count_nonzero(np.bincount(strata) > 1)
    if min(size, n - size) < classes:
        message = _(
            "test_share={test_share} leaves room for {count} of the classes of y on one side, so "
            "some are missing from it"
        )
        warnings.warn(
            message.format(test_share=test_share, count=min(size, n - size)), stacklevel=3
        )
    return size


def _draw(strata: Array, size: int, random_state: Seed) -> Split:
    """Hand out ``size`` test places, each to the class that is furthest below its share."""
    n = len(strata)
    generator = as_generator(random_state)
    order = shuffled_by_class(strata, generator)
    counts = np.bincount(strata).astype(np.int64)
    starts = counts.cumsum() - counts
    ahead = np.arange(n) - np.repeat(starts, counts)  # classmates that are tested sooner
    # ahead − count·size/n, in whole numbers so that ties are exact.
    surplus = ahead * n - np.repeat(counts, counts) * size
    surplus[starts] = -n * n  # one of each class is first in the queue,
    surplus[starts + counts - 1] = n * n  # and one is last, to be trained on
    tested = np.zeros(n, dtype=bool)
    lots = np.repeat(generator.permutation(len(counts)), counts)  # so that no class wins every tie
    tested[order[np.lexsort((lots, surplus))[:size]]] = True
    return split_by(tested)
