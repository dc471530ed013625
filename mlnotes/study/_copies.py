"""Finding the rows that are copies of one another, and not merely equal by chance.

A table comes as codes: an integer for each cell, and -1 for a gap. A grouping is an integer for
each row, which rows of one group share.
"""

import numpy as np

from mlnotes._arrays import Bools, Floats, Ints
from mlnotes._distributions import binomial_cdf

_UNLIKELY = 0.001
_COMMON = 5  # a row is common if chance alone gives it so many equals


def equal_rows(codes: Ints) -> Ints:
    """A grouping of the rows that are equal, numbered in the order of their values."""
    order = np.lexsort(codes.T)
    changes = (codes[order[1:]] != codes[order[:-1]]).any(axis=1)
    groups = np.zeros(len(codes), dtype=np.int64)
    groups[order[1:]] = np.cumsum(changes)
    return groups


def sizes_of(groups: Ints) -> Ints:
    """For each row, the size of its group."""
    _groups, of_row, counts = np.unique(groups, return_inverse=True, return_counts=True)
    return counts[of_row].astype(np.int64)


def joined(*groupings: Ints) -> Ints:
    """The connected components, numbered from 0: rows that any grouping links are together."""
    first = np.arange(len(groupings[0]), dtype=np.int64)
    codes = [np.unique(each, return_inverse=True)[1] for each in groupings]
    while True:
        before = first
        for groups in codes:
            lowest = np.full(len(first), len(first), dtype=np.int64)
            np.minimum.at(lowest, groups, first)
            first = lowest[groups]
        first = first[first]
        if (first == before).all():
            return np.unique(first, return_inverse=True)[1].astype(np.int64)


def log_chances(codes: Ints, is_prose: Bools) -> Floats:
    """For each cell, the log of the chance that another row has the same value there."""
    others = np.column_stack([sizes_of(column) - 1 for column in codes.T])
    others = np.where(is_prose & (codes >= 0), 0, others)  # a sentence is not written twice
    return np.asarray(np.log(np.maximum(others, 0.5) / len(codes)))


def copies(codes: Ints, chances: Floats, y: Ints, given: Ints) -> Ints:
    """A grouping of the equal rows that chance does not explain.

    Chance fails in two ways. Rows that should be rare have over twice the equals that independent
    columns would give them; then they go together, whatever their labels. Or, where every row is
    common, the counts are multiples of one number; then they go in bundles of that size.
    """
    equal = equal_rows(codes)
    sizes, expected = sizes_of(equal), len(codes) * np.exp(chances.sum(axis=1))
    # What fills over a tenth of the table is a kind of row, however its columns hang together.
    rare = (expected < _COMMON) & (sizes <= max(len(codes) / 10, _COMMON))
    pairs, by_chance = (sizes[rare] - 1).sum() / 2, expected[rare].sum() / 2
    together = rare & (pairs > 2 * by_chance + 3 * np.sqrt(by_chance))
    alone = len(codes) + np.arange(len(codes))
    return joined(np.where(together, equal, alone), _bundles(np.column_stack([equal, y]), given))


def copies_with_gaps(codes: Ints, chances: Floats) -> Ints:
    """A grouping of rows with different gaps that agree elsewhere, too well for chance."""
    gaps, equal = codes < 0, equal_rows(codes)
    evidence, enough = np.where(gaps, 0, chances), np.log(_UNLIKELY / len(codes))
    groups = np.arange(len(codes), dtype=np.int64)
    columns = np.ascontiguousarray(codes.T)
    for row in np.flatnonzero(gaps.any(axis=1) & (evidence.sum(axis=1) < enough)):
        others = np.flatnonzero(equal != equal[row])
        for place in np.argsort(evidence[row], kind="stable"):
            if not len(others) or gaps[row, place]:
                break
            cells = columns[place][others]
            others = others[(cells == codes[row, place]) | (cells < 0)]
        others = others[np.where(gaps[others], 0, evidence[row]).sum(axis=1) < enough]
        if len(others):
            groups[np.isin(groups, groups[others])] = groups[row]
    return groups


def _bundles(codes: Ints, given: Ints) -> Ints:
    equal = equal_rows(codes)
    counts = np.bincount(equal.astype(np.intp))
    order = np.lexsort((given, equal))
    place = np.empty(len(equal), dtype=np.int64)
    place[order] = np.arange(len(equal)) - (np.cumsum(counts) - counts)[equal[order]]
    return equal_rows(np.column_stack([equal, place // _times_repeated(counts)]))


def _times_repeated(counts: Ints) -> int:
    """The number that divides the counts too often for chance, or 1."""
    if len(counts) < 6:  # a few round counts prove nothing
        return 1
    best, lowest = 1, _UNLIKELY
    for times in range(2, min(int(counts.sum()) // 20, int(np.median(counts)), 100) + 1):
        misses = int(np.count_nonzero(counts % times))
        if misses <= len(counts) / 4:
            chance = binomial_cdf(misses, len(counts), 1 - 1 / times)
            best, lowest = (times, chance) if chance <= lowest else (best, lowest)
    return best
