"""Whether one column alone gives the label away."""

import math
from itertools import pairwise

import numpy as np

from mlnotes._arrays import Array, Floats, Ints

_NEARLY_ALL = 0.98
_UNLIKELY = 0.001


def gives_class_away(codes: Ints, y: Ints, ordered: bool, share: float, columns: int) -> bool:
    """Whether a simple rule on the codes finds nearly all of each class, beyond luck.

    The rules are a class for each value, a class for gaps and one for the rest, and a range for
    each class. Luck is judged for ``columns`` tries, on the ``share`` of rows that are independent.
    """
    y = y.astype(np.intp)
    counts = np.bincount(y)
    per_choice = math.log(len(counts))
    rules = [(_by_value(each, y), len(np.unique(each)) * per_choice) for each in (codes, codes < 0)]
    if ordered:
        rules.append((_by_range(codes, y), math.lgamma(len(counts) + 1) + per_choice))
    arrangements = math.lgamma(len(y) + 1) - sum(math.lgamma(count + 1) for count in counts)
    for answers, freedom in rules:
        right = np.bincount(y[answers == y], minlength=len(counts))
        evidence = share * (arrangements - (len(y) - right.sum()) * math.log(len(y))) - freedom
        if (right >= _NEARLY_ALL * counts).all() and evidence > math.log(columns / _UNLIKELY):
            return True
    return False


def gives_number_away(codes: Ints, y: Ints, ordered: bool) -> bool:
    """Whether the codes rise or fall with the label almost without exception, or rename it."""
    known = codes >= 0
    codes, y = codes[known], y[known]
    values, labels = len(np.unique(codes)), len(np.unique(y))
    if known.mean() < 0.5 or len(y) < 10 or min(values, labels) < 2:
        return False
    if not ordered:
        return len(y) >= 5 * values and len(set(zip(codes, y, strict=True))) == values
    return bool(abs(np.corrcoef(_ranks(codes), _ranks(y))[0, 1]) >= 0.999)


def _by_value(codes: Array, y: Array) -> Array:
    values, of_row = np.unique(codes, return_inverse=True)
    if len(values) > len(y) / 3:  # so many values would fit any labels
        return np.full(len(y), -1)
    votes = np.zeros((len(values), y.max() + 1), dtype=np.int64)
    np.add.at(votes, (of_row, y), 1)
    return np.asarray(votes.argmax(axis=1)[of_row])


def _by_range(codes: Ints, y: Array) -> Array:
    known = codes >= 0
    if not known.any():
        return np.full(len(y), -1)
    members = {each: np.sort(codes[known & (y == each)]) for each in np.unique(y[known])}
    order = sorted(members, key=lambda each: float(np.median(members[each])))
    cuts = [_best_cut(members[low], members[high]) for low, high in pairwise(order)]
    answers = np.array(order)[np.searchsorted(sorted(cuts), codes)]
    return np.where(known, answers, np.bincount(y[~known], minlength=1).argmax())


def _best_cut(low: Ints, high: Ints) -> int:
    below = [np.searchsorted(each, low, side="right") / len(each) for each in (low, high)]
    return int(low[np.argmax(below[0] - below[1])])


def _ranks(codes: Ints) -> Floats:
    _values, of_row, counts = np.unique(codes, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(counts) - counts / 2)[of_row])
