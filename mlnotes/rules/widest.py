"""Covering by the best rule that there is, for a greedy search to be measured against."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools
from mlnotes._checks import check_integer
from mlnotes.i18n import _
from mlnotes.rules.conjunctions import Conjunction, Examples, Row, RuleSet, SearchLimitError
from mlnotes.rules.greedy import cover_with

__all__ = ["widest_covering"]


def widest_covering(
    rows: Iterable[Row], labels: ArrayLike, *, positive: object, max_candidates: int = 2_000_000
) -> RuleSet:
    """Each time, the rule that covers most of the remaining positive rows and no negative one.

    In a tie it takes the shortest. The search is exhaustive, but does not lengthen a rule that
    already covers too few positive rows to win.

    Parameters
    ----------
    rows : iterable of mapping
        The samples, each a mapping from attribute name to value.
    labels : array-like of shape (n_rows,)
        The class of each row: all numbers or all text.
    positive : object
        The label that the rules conclude, which must occur in ``labels``. All others are negative.
    max_candidates : int, default=2_000_000
        The most candidates to try for any one rule.

    Returns
    -------
    RuleSet
        The rules in the order in which they were found. Together they cover every positive row.

    Raises
    ------
    SearchLimitError
        If a rule needs more than ``max_candidates``.
    ValueError
        If a positive and a negative row have the same value for every attribute.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rows = [{"a": 0, "b": 0}, {"a": 1, "b": 0}, {"a": 1, "b": 1}]
    >>> [str(rule) for rule in rules.widest_covering(rows, [1, 1, 0], positive=1).rules]
    ['b=0 → 1']
    """
    check_integer(max_candidates, "max_candidates")
    examples = Examples(rows, labels, positive)
    examples.refuse_contradictions()
    return cover_with(examples, lambda remaining: _widest(examples, remaining, max_candidates))


def _as_bits(mask: Bools) -> int:
    """A set of rows as one integer, which is many times quicker to intersect than an array."""
    return int.from_bytes(np.packbits(mask).tobytes())


def _widest(examples: Examples, remaining: Bools, limit: int) -> tuple[Conjunction, int]:
    conditions, meets = list(examples.meets), [_as_bits(mask) for mask in examples.meets.values()]
    wanted, negative = _as_bits(remaining & examples.positive), _as_bits(~examples.positive)
    last_of = {name: place for place, (name, _value) in enumerate(conditions)}
    best: Conjunction = ()
    widest, tried = 0, 1
    # Each open rule, the positives and negatives that it covers, and its first free condition.
    level: list[tuple[Conjunction, int, int, int]] = [((), wanted, negative, 0)] if negative else []
    while level:
        longer = []
        for rule, hits, misses, first in level:
            if hits.bit_count() <= widest:
                continue
            tried += len(conditions) - first
            if tried > limit:
                message = _("no widest rule within max_candidates={limit}: use aq")
                raise SearchLimitError(message.format(limit=limit))
            for place in range(first, len(conditions)):
                kept = hits & meets[place]
                if kept.bit_count() > widest:
                    candidate, wrong = (*rule, conditions[place]), misses & meets[place]
                    if wrong:
                        longer.append((candidate, kept, wrong, last_of[conditions[place][0]] + 1))
                    else:
                        best, widest = candidate, kept.bit_count()
        level = longer
    return best, tried
