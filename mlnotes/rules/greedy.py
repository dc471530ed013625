"""Covering with a beam search: the cores of CN2 and AQ, for one positive class."""

import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools
from mlnotes._checks import check_integer, check_number
from mlnotes.rules.conjunctions import Conjunction, Examples, Row, RuleSet

__all__ = [
    "aq",
    "aq_rule",
    "aq_stars",
    "beam_search",
    "cn2",
    "cn2_rule",
    "cover_with",
    "laplace",
    "specializations",
    "surprise",
]


def cn2(
    rows: Iterable[Row],
    labels: ArrayLike,
    *,
    positive: object,
    beam: int = 5,
    significance: float = 6.63,
) -> RuleSet:
    """Rules chosen by Laplace's estimate of their precision, which may make some mistakes.

    A rule's likelihood-ratio statistic must reach ``significance``: 6.63 is the 1% point of χ².
    Learning ends when no rule's does, or the best is right no more than half the time.
    Between equally good rules, the order in which values first appear in the rows decides.

    Parameters
    ----------
    rows : iterable of mapping
        The samples, each a mapping from attribute name to value. Every row needs a value for every
        attribute. Values are compared only for equality, and an attribute may have at most 1,000.
    labels : array-like of shape (n_rows,)
        The class of each row: all numbers or all text.
    positive : object
        The label that the rules conclude, which must occur in ``labels``. All others are negative.
    beam : int, default=5
        How many of the best candidates of each length are kept, to be made longer. At least 1.
    significance : float, default=6.63
        The least statistic that a candidate needs to become a rule, from 0. It needs none to stay
        in the beam. A lower one admits rules that rest on fewer rows.

    Returns
    -------
    RuleSet
        The rules in the order in which they were found. There may be none. The default is the
        commonest label among the rows that they leave, and so with no rules it is the majority.

    Examples
    --------
    One sunny day in ten goes against the rule, which is found all the same.

    >>> from mlnotes import rules
    >>> rows = [{"sky": "sun"}] * 10 + [{"sky": "rain"}] * 10
    >>> found = rules.cn2(rows, ["play"] * 9 + ["stay"] * 11, positive="play")
    >>> [str(rule) for rule in found.rules], found.default
    (['sky=sun → play'], 'stay')
    """
    check_integer(beam, "beam")
    check_number(significance, "significance", 0)
    examples = Examples(rows, labels, positive)
    return cover_with(examples, lambda remaining: cn2_rule(examples, remaining, beam, significance))


def aq(rows: Iterable[Row], labels: ArrayLike, *, positive: object, beam: int = 5) -> RuleSet:
    """Rules that are never wrong on the table, each grown around one positive row.

    That row is the first not yet covered, so another order of the rows may give other rules.

    Parameters
    ----------
    rows : iterable of mapping
        The samples, each a mapping from attribute name to value. Every row needs a value for every
        attribute. Values are compared only for equality, and an attribute may have at most 1,000.
    labels : array-like of shape (n_rows,)
        The class of each row: all numbers or all text.
    positive : object
        The label that the rules conclude, which must occur in ``labels``. All others are negative.
    beam : int, default=5
        How many candidates are kept after each negative row is shut out. At least 1.

    Returns
    -------
    RuleSet
        The rules in the order in which they were found. Together they cover every positive row.

    Raises
    ------
    ValueError
        If a positive and a negative row have the same value for every attribute.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rows = [{"sky": sky, "wind": wind} for sky in ("sun", "rain") for wind in ("calm", "gale")]
    >>> found = rules.aq(rows, ["play", "stay", "stay", "stay"], positive="play")
    >>> [str(rule) for rule in found.rules], found.default
    (['sky=sun ∧ wind=calm → play'], 'stay')
    """
    check_integer(beam, "beam")
    examples = Examples(rows, labels, positive)
    examples.refuse_contradictions()
    return cover_with(examples, lambda remaining: aq_rule(examples, remaining, beam))


def cn2_rule(
    examples: Examples, remaining: Bools, beam: int, significance: float
) -> tuple[Conjunction | None, int]:
    """The best significant rule that the beam meets, and how many it tried.

    Parameters
    ----------
    examples : Examples
        The labelled rows.
    remaining : ndarray of bool of shape (n_rows,)
        The rows on which candidates are judged.
    beam : int
        How many of the best candidates of each length are kept, to be made longer.
    significance : float
        The least likelihood-ratio statistic that a candidate needs. It compares the share of
        positives among the remaining rows that are covered with their share in the whole table.

    Returns
    -------
    conditions : tuple of (str, object) or None
        The candidate with the highest (positives covered + 1) / (rows covered + 2), or None if no
        significant one gets above ½.
    tried : int
        How many candidates were examined.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import cn2_rule
    >>> examples = Examples([{"sky": "sun"}, {"sky": "rain"}] * 5, ["play", "stay"] * 5, "play")
    >>> cn2_rule(examples, examples.everyone(), beam=5, significance=6.63)
    ((('sky', 'sun'),), 2)
    """
    best, best_score, tried = None, 0.5, 0
    base_rate = float(examples.positive.mean())
    for ranked in beam_search(examples, remaining, beam):
        tried += len(ranked)
        for rule, covered in ranked:
            if laplace(covered) > best_score and surprise(covered, base_rate) >= significance:
                best, best_score = rule, laplace(covered)
        # At the very best, a longer rule keeps all the positives and loses all the negatives.
        if all(laplace(covered[covered]) <= best_score for _rule, covered in ranked[:beam]):
            break
    return best, tried


def beam_search(
    examples: Examples, remaining: Bools, beam: int
) -> Iterator[list[tuple[Conjunction, Bools]]]:
    """The candidates of each length, best first. Only the first ``beam`` are made longer.

    Parameters
    ----------
    examples : Examples
        The labelled rows.
    remaining : ndarray of bool of shape (n_rows,)
        The rows on which candidates are judged.
    beam : int
        How many of the best candidates of each length are kept, to be made longer.

    Yields
    ------
    list of (tuple, ndarray)
        Each candidate, and for each row that it covers, whether that row is positive. They are
        ranked by ``laplace``, except that those which cover no positive row come last.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import beam_search
    >>> examples = Examples([{"a": 0, "b": 0}, {"a": 0, "b": 1}], ["no", "yes"], "yes")
    >>> for ranked in beam_search(examples, examples.everyone(), beam=1):
    ...     print([dict(rule) for rule, covered in ranked])
    [{'b': 1}, {'a': 0}, {'b': 0}]
    [{'a': 0, 'b': 1}]
    """

    def promise(covered: Bools) -> float:
        return laplace(covered) if np.count_nonzero(covered) else 0

    kept: list[Conjunction] = [()]
    while longer := specializations(examples, kept, examples.meets):
        found = [(rule, examples.positive[examples.covered(rule, remaining)]) for rule in longer]
        ranked = sorted(found, key=lambda pair: promise(pair[1]), reverse=True)
        yield ranked
        kept = [rule for rule, _covered in ranked[:beam]]


def laplace(covered: Bools) -> float:
    """(p + 1) / (n + 2), for a rule that covers n rows of which p are positive.

    Parameters
    ----------
    covered : ndarray of bool of shape (n_covered,)
        For each row that a rule covers, whether it is positive.

    Returns
    -------
    float
        An estimate of how often the rule is right, drawn towards ½ when the rows are few.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.greedy import laplace
    >>> laplace(np.array([True, True]))
    0.75
    """
    return (int(np.count_nonzero(covered)) + 1) / (len(covered) + 2)


def aq_rule(examples: Examples, remaining: Bools, beam: int) -> tuple[Conjunction, int]:
    """Shut out the negative rows one at a time, by conditions that a positive seed meets.

    Parameters
    ----------
    examples : Examples
        The labelled rows, which must pass ``refuse_contradictions``.
    remaining : ndarray of bool of shape (n_rows,)
        The rows not yet covered. At least one must be positive, and the first such is the seed.
    beam : int
        How many candidates are kept after each negative row: those that cover the most remaining
        positive rows, and in a tie the shortest.

    Returns
    -------
    conditions : tuple of (str, object)
        The best candidate at the end, which covers the seed and no negative row.
    tried : int
        How many candidates were made.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import aq_rule
    >>> rows = [{"sky": "sun", "wind": "calm"}, {"sky": "sun", "wind": "gale"}]
    >>> examples = Examples(rows, ["play", "stay"], "play")
    >>> aq_rule(examples, examples.everyone(), beam=5)
    ((('wind', 'calm'),), 1)
    """
    wanted = remaining & examples.positive
    steps = list(aq_stars(examples, examples.rows[int(wanted.argmax())], wanted, beam))
    return steps[-1][2][0] if steps else (), sum(len(made) for _row, made, _star in steps)


def aq_stars(
    examples: Examples, seed: Row, wanted: Bools, beam: int
) -> Iterator[tuple[int, list[Conjunction], list[Conjunction]]]:
    """Each negative row, the candidates made to shut it out, and the star that is left.

    Parameters
    ----------
    examples : Examples
        The labelled rows, which must pass ``refuse_contradictions``.
    seed : mapping
        A positive row, which every candidate covers.
    wanted : ndarray of bool of shape (n_rows,)
        The positive rows not yet covered. The more of them a candidate covers, the better it is.
    beam : int
        The most candidates that the star may hold.

    Yields
    ------
    row : int
        A negative row, counted from 0, that some candidate still covered.
    made : list of tuple of (str, object)
        Those candidates, each with one more condition that the seed meets and this row does not.
    star : list of tuple of (str, object)
        The candidates that are kept, the best first.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import aq_stars
    >>> examples = Examples([{"a": 0, "b": 0}, {"a": 1, "b": 1}], ["yes", "no"], "yes")
    >>> list(aq_stars(examples, examples.rows[0], examples.positive, beam=1))
    [(1, [(('a', 0),), (('b', 0),)], [(('a', 0),)])]
    """
    star: list[Conjunction] = [()]

    def merit(rule: Conjunction) -> tuple[int, int]:
        return int(np.count_nonzero(examples.covered(rule, wanted))), -len(rule)

    for row in np.flatnonzero(~examples.positive).tolist():
        wrong = [rule for rule in star if all(examples.meets[each][row] for each in rule)]
        if wrong:
            differences = [each for each in seed.items() if not examples.meets[each][row]]
            made = specializations(examples, wrong, differences)
            candidates = dict.fromkeys([rule for rule in star if rule not in wrong] + made)
            star = sorted(candidates, key=merit, reverse=True)[:beam]
            yield row, made, star


def cover_with(
    examples: Examples, find: Callable[[Bools], tuple[Conjunction | None, int]]
) -> RuleSet:
    """Sequential covering, with any way to find one rule.

    Parameters
    ----------
    examples : Examples
        The labelled rows.
    find : callable
        Takes a mask of the remaining rows. It returns conditions that cover at least one of them,
        or None to stop, and how many candidates it tried.

    Returns
    -------
    RuleSet
        The rules in the order found. The default is the commonest label among the rows that are
        left, and in a tie not the positive one.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import cover_with
    >>> examples = Examples([{"a": 0}] * 3, ["yes", "yes", "no"], "yes")
    >>> cover_with(examples, lambda remaining: (None, 0)).default
    'yes'
    """
    remaining, rules, total = examples.everyone(), [], 0
    while examples.positive[remaining].any():
        conditions, tried = find(remaining)
        total += tried
        if conditions is None:
            break
        rules.append(examples.rule(conditions))
        remaining = remaining & ~examples.covered(conditions, remaining)
    left = Counter(sorted(examples.labels[row] for row in np.flatnonzero(remaining)))
    default = max(
        left, key=lambda label: (left[label], label != examples.label), default=examples.default
    )
    return RuleSet(tuple(rules), default, total, seen=frozenset(examples.meets))


def specializations(
    examples: Examples, rules: list[Conjunction], conditions: Iterable[tuple[str, object]]
) -> list[Conjunction]:
    """Each rule with one more condition, without repeats.

    Parameters
    ----------
    examples : Examples
        The labelled rows, whose columns give the order of a rule's conditions.
    rules : list of tuple of (str, object)
        The rules to lengthen, each as pairs of an attribute and its value.
    conditions : iterable of (str, object)
        The conditions to add, which are read once for each rule. One is passed over if the rule
        already tests its attribute.

    Returns
    -------
    list of tuple of (str, object)
        The longer rules.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> from mlnotes.rules.greedy import specializations
    >>> examples = Examples([{"a": 0, "b": 0}, {"a": 1, "b": 1}], ["no", "yes"], "yes")
    >>> [dict(rule) for rule in specializations(examples, [(("b", 1),)], examples.meets)]
    [{'a': 0, 'b': 1}, {'a': 1, 'b': 1}]
    """
    column = {name: place for place, name in enumerate(examples.rows[0])}
    longer: dict[Conjunction, None] = {}
    for given in rules:
        rule = tuple(sorted(given, key=lambda each: column[each[0]]))
        tested = dict(rule)
        places = [column[name] for name in tested]
        for condition in conditions:
            if condition[0] not in tested:
                place = bisect.bisect(places, column[condition[0]])
                longer[(*rule[:place], condition, *rule[place:])] = None
    return list(longer)


def surprise(covered: Bools, base_rate: float) -> float:
    """2 Σ seen · ln(seen / expected), or −1 unless positives are commoner here than overall.

    Parameters
    ----------
    covered : ndarray of bool of shape (n_covered,)
        For each row that a rule covers, whether it is positive.
    base_rate : float
        The share of positive rows in the whole table.

    Returns
    -------
    float
        The likelihood-ratio statistic. The larger it is, the less the rule's record looks like
        luck.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.greedy import surprise
    >>> [round(surprise(np.ones(count, bool), base_rate=0.5), 2) for count in (1, 5)]
    [1.39, 6.93]
    """
    hits, count = int(covered.sum()), len(covered)
    if hits == 0 or hits < base_rate * count:
        return -1
    cells = [(hits, count * base_rate), (count - hits, count * (1 - base_rate))]
    return float(2 * sum(seen * np.log(seen / expected) for seen, expected in cells if seen))
