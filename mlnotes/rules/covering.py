"""Sequential covering: find a rule that is never wrong, set its rows aside, and repeat."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools
from mlnotes._checks import check_choice, check_integer
from mlnotes.i18n import _
from mlnotes.rules.conjunctions import (
    Condition,
    Conjunction,
    Examples,
    Row,
    RuleSet,
    SearchLimitError,
    Trial,
)

__all__ = ["cover", "sequential_covering", "shortest_first", "singles_then_depth_first"]


def sequential_covering(
    rows: Iterable[Row],
    labels: ArrayLike,
    *,
    positive: object,
    search: str = "shortest",
    max_candidates: int = 200_000,
    trace: bool = False,
) -> RuleSet:
    """Rules that cover every ``positive`` row and no other, the widest rule first.

    The "shortest" search tries all rules of one length before any longer one. The "textbook"
    search tries the single conditions and then goes depth first. Either raises
    ``SearchLimitError`` after ``max_candidates``. With ``trace``, the result lists every trial.

    Parameters
    ----------
    rows : iterable of mapping
        The samples, each a mapping from attribute name to value. Every row needs a value for every
        attribute. Values are compared only for equality, and an attribute may have at most 1,000.
    labels : array-like of shape (n_rows,)
        The class of each row: all numbers or all text.
    positive : object
        The label that the rules conclude, which must occur in ``labels``. All others are negative.
    search : {"shortest", "textbook"}, default="shortest"
        The order in which candidates are tried. It starts afresh after each rule that is accepted.
    max_candidates : int, default=200_000
        The most candidates to try, counted over all the rules. At least 1.
    trace : bool, default=False
        Whether to keep a ``Trial`` for every candidate.

    Returns
    -------
    RuleSet
        The rules, sorted by how many of all the rows each covers.

    Raises
    ------
    SearchLimitError
        If some positive row is still not covered after ``max_candidates`` candidates.
    ValueError
        If a positive and a negative row have the same value for every attribute.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rows = [{"sky": sky, "wind": wind} for sky in ("sun", "rain") for wind in ("calm", "gale")]
    >>> found = rules.sequential_covering(rows, ["play", "play", "play", "stay"], positive="play")
    >>> [str(rule) for rule in found.rules], found.default
    (['sky=sun → play', 'wind=calm → play'], 'stay')
    """
    check_choice(search, "search", ["shortest", "textbook"])
    check_integer(max_candidates, "max_candidates")
    examples = Examples(rows, labels, positive)
    examples.refuse_contradictions()
    found, trials, tried = [], [], 0
    for conditions, remaining, covered, accepted in cover(examples, search):
        tried += 1
        if tried > max_candidates:
            message = _(
                "no rule set within max_candidates={max_candidates}: use fewer attributes, or cn2"
            )
            raise SearchLimitError(message.format(max_candidates=max_candidates))
        if accepted:
            found.append(conditions)
        if trace:
            rule = examples.rule(conditions)
            trials.append(Trial(rule, _numbers(remaining), _numbers(covered), accepted))
    found.sort(key=lambda each: -int(examples.covered(each, examples.everyone()).sum()))
    rules = tuple(map(examples.rule, found))
    return RuleSet(rules, examples.default, tried, tuple(trials), frozenset(examples.meets))


def cover(examples: Examples, search: str) -> Iterator[tuple[Conjunction, Bools, Bools, bool]]:
    """Each candidate, the rows in play, those that it covers, and whether it is accepted.

    Parameters
    ----------
    examples : Examples
        The labelled rows. They must pass ``refuse_contradictions``, or the search never ends.
    search : {"shortest", "textbook"}
        The order of the candidates, as in ``sequential_covering``.

    Yields
    ------
    conditions : tuple of (str, object)
        The candidate, as pairs of an attribute and its value.
    remaining : ndarray of bool of shape (n_rows,)
        The rows that no candidate accepted earlier covers.
    covered : ndarray of bool of shape (n_rows,)
        Those of ``remaining`` that this candidate covers.
    accepted : bool
        Whether it covers at least one of them, and only positive ones.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.covering import cover
    >>> examples = Examples([{"sky": "rain"}, {"sky": "sun"}], ["stay", "play"], "play")
    >>> [(conditions, accepted) for conditions, _, _, accepted in cover(examples, "shortest")]
    [((), False), ((('sky', 'rain'),), False), ((('sky', 'sun'),), True)]
    """
    candidates = shortest_first if search == "shortest" else singles_then_depth_first
    remaining = examples.everyone()
    while examples.positive[remaining].any():
        for conditions in candidates(list(examples.meets)):
            covered = examples.covered(conditions, among=remaining)
            accepted = bool(covered.any() and examples.positive[covered].all())
            yield conditions, remaining, covered, accepted
            if accepted:
                remaining = remaining & ~covered
                break


def shortest_first(conditions: Sequence[Condition]) -> Iterator[Conjunction]:
    """Every conjunction, all those of one length before the next.

    Parameters
    ----------
    conditions : sequence of (str, object)
        Pairs of an attribute and a value. Those of one attribute must be next to each other.

    Yields
    ------
    tuple of (str, object)
        Conditions in their given order, at most one for each attribute. The empty tuple is first.

    Examples
    --------
    >>> from mlnotes.rules.covering import shortest_first
    >>> [dict(each) for each in shortest_first([("a", 0), ("a", 1), ("b", 0)])]
    [{}, {'a': 0}, {'a': 1}, {'b': 0}, {'a': 0, 'b': 0}, {'a': 1, 'b': 0}]
    """
    for length in range(len(dict(conditions)) + 1):
        yield from (each for each in _depth_first(conditions, length) if len(each) == length)


def singles_then_depth_first(conditions: Sequence[Condition]) -> Iterator[Conjunction]:
    """No condition, each single one, and then every longer conjunction depth first.

    Parameters
    ----------
    conditions : sequence of (str, object)
        Pairs of an attribute and a value. Those of one attribute must be next to each other.

    Yields
    ------
    tuple of (str, object)
        Conditions in their given order, at most one for each attribute.

    Examples
    --------
    >>> from mlnotes.rules.covering import singles_then_depth_first
    >>> order = singles_then_depth_first([("a", 0), ("b", 0), ("c", 0)])
    >>> ["".join(dict(each)) for each in order]
    ['', 'a', 'b', 'c', 'ab', 'abc', 'ac', 'bc']
    """
    yield ()
    yield from ((condition,) for condition in conditions)
    yield from (each for each in _depth_first(conditions, len(conditions)) if len(each) > 1)


def _depth_first(conditions: Sequence[Condition], longest: int) -> Iterator[Conjunction]:
    stack: list[tuple[Conjunction, int]] = [((), 0)]
    while stack:
        start, first_free = stack.pop()
        yield start
        if len(start) < longest:
            stack += [
                ((*start, conditions[place]), place + 1)
                for place in reversed(range(first_free, len(conditions)))
                if not start or conditions[place][0] != start[-1][0]
            ]


def _numbers(mask: Bools) -> tuple[int, ...]:
    return tuple(np.flatnonzero(mask).tolist())
