"""What the resampling methods share: a split, a lazy list of splits, and their input checks."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Bools
from mlnotes._checks import as_labels, check_integer
from mlnotes.i18n import _

# Quoted, so that importing this module does not import numpy.random.
Seed: TypeAlias = "int | np.random.Generator | None"


class Split(NamedTuple):
    """The row numbers of a training set and of a test set, each in ascending order.

    Attributes
    ----------
    train : ndarray of int of shape (n_train,)
        The rows to train on, counted from 0. In a bootstrap split, a row can appear several times.
    test : ndarray of int of shape (n_test,)
        The rows to test on, none of which is in ``train``.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> train, test = evaluation.leave_one_out(["a", "b", "c"])[1]
    >>> train.tolist(), test.tolist()
    ([0, 2], [1])
    """

    train: Array
    test: Array


class Splits(Sequence[Split]):
    """A list of splits that makes each one when asked, and so holds only one at a time.

    ``make(i)`` must give the same split every time, for each i of ``numbers``.

    Parameters
    ----------
    make : callable
        Takes one of ``numbers`` and returns its ``Split``. It is called at every access.
    numbers : range
        The number of each split, in order.

    Examples
    --------
    It can be measured, indexed, sliced and looped over any number of times.

    >>> from mlnotes import evaluation
    >>> splits = evaluation.leave_one_out(["a", "b", "c", "d"])
    >>> len(splits), splits[-1].test.tolist(), splits[:2]
    (4, [3], <2 splits>)
    """

    def __init__(self, make: Callable[[int], Split], numbers: range) -> None:
        self._make, self._numbers = make, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Split]:
        return map(self._make, self._numbers)

    @overload
    def __getitem__(self, index: int) -> Split: ...
    @overload
    def __getitem__(self, index: slice) -> "Splits": ...
    def __getitem__(self, index: int | slice) -> "Split | Splits":
        if isinstance(index, slice):
            return Splits(self._make, self._numbers[index])
        return self._make(self._numbers[index])

    def __repr__(self) -> str:
        return f"<{len(self)} splits>"


def split_by(tested: Bools) -> Split:
    """The split that tests the marked rows and trains on the others."""
    return Split(np.flatnonzero(~tested), np.flatnonzero(tested))


def labels_to_split(y: ArrayLike) -> Array:
    """The labels, if there are enough of them to put one on each side."""
    labels = as_labels(y, "y")
    if len(labels) < 2:
        raise ValueError(_("y must have at least 2 samples, one to train on and one to test"))
    return labels


def strata_of(y: ArrayLike, stratified: bool) -> Array:
    """Each sample's class as a number from 0; without stratification, 0 for all."""
    labels = labels_to_split(y)
    if not stratified:
        return np.zeros(len(labels), dtype=np.uint8)
    if labels.dtype.kind == "f" and (labels % 1).any():
        raise ValueError(_("y holds fractions, which are not classes: pass stratified=False"))
    classes = np.unique(labels)
    # numpy sorts narrow integers in linear time.
    return np.searchsorted(classes, labels).astype(np.min_scalar_type(len(classes)))


def as_generator(random_state: Seed) -> "np.random.Generator":
    """A generator from a seed, the given generator, or an unseeded one for None."""
    if random_state is not None and not isinstance(random_state, np.random.Generator):
        check_integer(random_state, "random_state", 0)
    return np.random.default_rng(random_state)


def seeds_for(repeats: int, random_state: Seed) -> list[int]:
    """One seed for each repeat. Asking for more repeats leaves the earlier seeds as they were."""
    check_integer(repeats, "repeats")
    return [int(seed) for seed in as_generator(random_state).integers(2**62, size=repeats)]


def warn_of_small_class(strata: Array, parts: int) -> None:
    """Warn if a class has too few samples to appear in each of ``parts`` parts."""
    smallest = np.bincount(strata).min()
    if smallest < parts:
        message = _(
            "a class of y has only {smallest} of the {parts} samples needed to put one in each "
            "part; if y is not made of classes, pass stratified=False"
        )
        warnings.warn(message.format(smallest=smallest, parts=parts), stacklevel=3)
