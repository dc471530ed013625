"""The bootstrap: train on a sample drawn with replacement, and test on what it missed."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes.evaluation._splits import Seed, Split, Splits, labels_to_split, seeds_for

__all__ = ["bootstrap"]

# A draw misses nothing with probability n!/nⁿ ≤ ½, so this many in a row never will in practice.
_MAX_DRAWS = 100


def bootstrap(y: ArrayLike, *, repeats: int = 100, random_state: Seed = 0) -> Splits:
    """A sequence of splits that train on n rows drawn with replacement and test on the rest.

    A draw misses each row with probability (1 − 1/n)ⁿ. One that misses none is made again.
    """
    n = len(labels_to_split(y))
    seeds = seeds_for(repeats, random_state)

    def split(repeat: int) -> Split:
        generator = np.random.default_rng(seeds[repeat])
        for _ in range(_MAX_DRAWS):
            bag = np.sort(generator.integers(n, size=n)).astype(np.intp)
            out_of_bag = np.flatnonzero(np.bincount(bag, minlength=n) == 0)
            if len(out_of_bag):
                return Split(bag, out_of_bag)
        raise RuntimeError(f"{_MAX_DRAWS} draws in a row left no sample to test on")

    return Splits(split, range(repeats))
