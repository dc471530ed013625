"""The bootstrap: train on a sample drawn with replacement, and test on what it missed."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes.evaluation._splits import Seed, Split, Splits, labels_to_split, seeds_for
from mlnotes.i18n import _

__all__ = ["bootstrap"]

# A draw misses nothing with probability n!/nⁿ ≤ ½, so this many in a row never will in practice.
_MAX_DRAWS = 100


def bootstrap(y: ArrayLike, *, repeats: int = 100, random_state: Seed = 0) -> Splits:
    """A sequence of splits that train on n rows drawn with replacement and test on the rest.

    A draw misses each row with probability (1 − 1/n)ⁿ. One that misses none is made again.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The labels of at least 2 samples. Only how many there are matters.
    repeats : int, default=100
        The number of splits. At least 1.
    random_state : int, numpy.random.Generator or None, default=0
        A seed from 0, a generator to draw from, or None for a different draw at each call.

    Returns
    -------
    Splits
        Splits whose ``train`` lists each row as often as it was drawn, and whose ``test`` lists the
        rows never drawn. They are not stratified.

    Examples
    --------
    About 1/e of the rows, or 0.37, are left to test on.

    >>> from mlnotes import evaluation
    >>> train, test = evaluation.bootstrap(range(10_000))[0]
    >>> len(train), 0.35 < len(test) / 10_000 < 0.39
    (10000, True)
    """
    n = len(labels_to_split(y))
    seeds = seeds_for(repeats, random_state)

    def split(repeat: int) -> Split:
        generator = np.random.default_rng(seeds[repeat])
        for _draw in range(_MAX_DRAWS):
            bag = np.sort(generator.integers(n, size=n)).astype(np.intp)
            out_of_bag = np.flatnonzero(np.bincount(bag, minlength=n) == 0)
            if len(out_of_bag):
                return Split(bag, out_of_bag)
        message = _("{limit} draws in a row left no sample to test on")
        raise RuntimeError(message.format(limit=_MAX_DRAWS))

    return Splits(split, range(repeats))
