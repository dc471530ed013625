"""An order for the rows that owes nothing to the file's, and a sample that keeps rare classes."""

import numpy as np

from mlnotes._arrays import Array, Ints
from mlnotes.i18n import _


def canonical_order(codes: Ints, rng: np.random.Generator) -> Array:
    """Sorted by value, to forget the file's order, then shuffled, so that ties favour no class."""
    return np.asarray(np.lexsort(codes.T)[rng.permutation(len(codes))])


def sample(classes: Ints, groups: Ints, most: int) -> tuple[Array, list[str]]:
    """The places of at most so many of the shuffled rows, and notes. Groups are numbered from 0."""
    if len(classes) <= most:
        return np.arange(len(classes)), []
    classes, groups = classes.astype(np.intp), groups.astype(np.intp)
    counts = np.bincount(classes)
    quotas = _quotas(counts, most)
    if np.bincount(groups).max() > most / 10:  # too few would fit whole, so each is thinned
        groups = np.arange(len(classes))
    sizes = np.bincount(groups)
    taken = np.zeros(len(sizes), dtype=bool)
    for each in np.argsort(counts, kind="stable"):
        members = np.bincount(groups[classes == each], minlength=len(sizes))
        free = np.flatnonzero((members > 0) & ~taken)
        # Groups are numbered by their first row, which would favour the large ones.
        free = free[np.random.default_rng(len(free)).permutation(len(free))]
        wanted = np.cumsum(members[free]) - members[free] < quotas[each] - members[taken].sum()
        taken[free[wanted & (np.cumsum(sizes[free]) <= most - sizes[taken].sum())]] = True
    rows = np.flatnonzero(taken[groups])
    notes = [_("A random {used} of {all} rows were used.").format(used=len(rows), all=len(classes))]
    kept = np.bincount(classes[rows], minlength=len(counts))
    due = counts / len(classes) * len(rows)  # dividing first, lest 32 bits overflow
    if (kept > 1.1 * due + 1).any():
        note = _(
            "The sample keeps more of the rarer classes: the rarest is {after:.2%} of the sample "
            "but {before:.2%} of the table. Accuracy, precision and F1 refer to the sample."
        )
        rarest = counts.argmin()
        notes.append(
            note.format(after=kept[rarest] / len(rows), before=counts.min() / len(classes))
        )
    return rows, notes


def _quotas(counts: Array, most: int) -> Array:
    """Each class's share of the rows, but enough of a rare one to measure."""
    floor = max(most // (10 * len(counts)), min(50, most // (2 * len(counts))), 1)
    quotas = np.zeros(len(counts), dtype=np.int64)
    room, left = most, int(counts.sum())
    for each in np.argsort(counts, kind="stable"):
        count = int(counts[each])
        quotas[each] = min(count, room, max(floor, round(count * room / left)))
        room, left = room - int(quotas[each]), left - count
    return quotas
