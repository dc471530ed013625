"""Searching the subsets of some features for the one that scores highest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeAlias

from mlnotes._checks import check_integer, check_number
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["SubsetSearch", "exhaustive_search", "forward_search"]

Subset: TypeAlias = tuple[Any, ...]
_MOST_FEATURES = 20


@dataclass(frozen=True)
class SubsetSearch(Result):
    """The score of every subset that was tried, in the order of trying.

    Attributes
    ----------
    scores : dict of tuple to float
        Each subset, as a tuple of names, and its score.

    Examples
    --------
    >>> from mlnotes import features
    >>> search = features.exhaustive_search([2, -1], score=sum)
    >>> search.scores, search.best
    ({(2,): 2.0, (-1,): -1.0, (2, -1): 1.0}, (2,))
    """

    scores: dict[Subset, float]

    @property
    def best(self) -> Subset:
        """The subset with the highest score; in a tie, the earliest, which is also smallest."""
        return max(self.scores, key=lambda subset: round(self.scores[subset], 12))

    def to_table(self) -> Table:
        """Each subset and its score, with the best stressed.

        Returns
        -------
        table : Table
            A row for each subset, in the order of trying.
        """
        best = list(self.scores).index(self.best)
        header = [_("Subset"), _("Score")]
        return Table.from_rows(header, self.scores.items(), digits=3, highlight=[best])


def exhaustive_search(names: Sequence[Any], score: Callable[[Subset], float]) -> SubsetSearch:
    """Score all 2ⁿ − 1 non-empty subsets of up to 20 ``names``.

    Parameters
    ----------
    names : sequence
        From 1 to 20 different features, as names, column numbers or anything else hashable.
    score : callable
        Takes a tuple of names and returns a finite number. Higher is better.

    Returns
    -------
    search : SubsetSearch
        Every subset's score, smaller subsets first. Each tuple keeps the order of ``names``.

    Examples
    --------
    >>> from mlnotes import features
    >>> worth = {"a": 3, "b": -1, "c": 2}
    >>> search = features.exhaustive_search(list(worth), lambda subset: sum(map(worth.get, subset)))
    >>> search.best, len(search.scores)
    (('a', 'c'), 7)
    """
    _check_names(names)
    if len(names) > _MOST_FEATURES:
        message = _("names has more than {limit} features: use forward_search")
        raise ValueError(message.format(limit=_MOST_FEATURES))
    sizes = range(1, len(names) + 1)
    subsets = (subset for size in sizes for subset in combinations(names, size))
    return SubsetSearch({subset: _checked(score(subset)) for subset in subsets})


def forward_search(
    names: Sequence[Any], score: Callable[[Subset], float], size: int
) -> SubsetSearch:
    """Starting from nothing, add whichever feature helps most, until there are ``size``.

    Parameters
    ----------
    names : sequence
        One or more different features, as names, column numbers or anything else hashable. In a tie
        the earlier one is added.
    score : callable
        Takes a tuple of names and returns a finite number. Higher is better.
    size : int
        How many features to reach, from 1 to ``len(names)``. The search goes on to this size even
        if the score falls.

    Returns
    -------
    search : SubsetSearch
        The score of every subset that was tried, each with its names in the order of adding. Its
        ``best`` may have fewer than ``size`` features.

    Examples
    --------
    >>> from mlnotes import features
    >>> worth = {"a": 2, "b": -1, "c": 3}
    >>> search = features.forward_search(list(worth), lambda subset: sum(map(worth.get, subset)), 2)
    >>> search.scores
    {('a',): 2.0, ('b',): -1.0, ('c',): 3.0, ('c', 'a'): 5.0, ('c', 'b'): 2.0}
    """
    _check_names(names)
    check_integer(size, "size", 1, len(names))
    chosen: Subset = ()
    scores: dict[Subset, float] = {}
    while len(chosen) < size:
        candidates = [(*chosen, name) for name in names if name not in chosen]
        step = {subset: _checked(score(subset)) for subset in candidates}
        chosen = SubsetSearch(step).best
        scores |= step
    return SubsetSearch(scores)


def _check_names(names: Sequence[Any]) -> None:
    if len(names) == 0 or len(set(names)) < len(names):
        raise ValueError(_("names must not be empty or repeat a name"))


def _checked(score: float) -> float:
    check_number(score, _("the result of score"))
    return float(score)
