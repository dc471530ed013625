"""If-then rules whose conditions are joined by "and", and sets of such rules."""

import operator
import warnings
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Bools
from mlnotes._checks import as_labels, check_choice, check_same_length
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["Conjunction", "Examples", "Rule", "RuleSet", "SearchLimitError", "Trial"]

Row: TypeAlias = Mapping[str, Any]
Condition: TypeAlias = tuple[str, Any]
Conjunction: TypeAlias = tuple[Condition, ...]


class SearchLimitError(ValueError):
    """A search reached its stated bound before it found an answer.

    Examples
    --------
    >>> from mlnotes import rules
    >>> try:
    ...     rules.truth_table(lambda *values: all(values), [f"p{i}" for i in range(30)])
    ... except rules.SearchLimitError as error:
    ...     print(error)
    names has more than 20 variables
    """


@dataclass(frozen=True)
class Rule:
    """If every attribute of ``conditions`` has its value, then ``conclusion``.

    Parameters
    ----------
    conditions : mapping of str to object
        The value that each named attribute must have. With no conditions, every row is covered.
    conclusion : object
        The label that the rule gives to the rows that it covers.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rule = rules.Rule({"sky": "sun", "wind": "calm"}, "play")
    >>> print(rule)
    sky=sun ∧ wind=calm → play
    >>> rule.covers({"sky": "sun", "wind": "gale"})
    False
    """

    conditions: Mapping[str, Any]
    conclusion: Any

    def covers(self, row: Row) -> bool:
        """Whether the row meets every condition.

        Parameters
        ----------
        row : mapping of str to object
            A value for each attribute that ``conditions`` names. Other attributes are ignored.

        Returns
        -------
        bool
            True if all those values equal the rule's.
        """
        return all(row[name] == value for name, value in self.conditions.items())

    @property
    def antecedent(self) -> str:
        """The conditions as text, or ∅ if there are none."""
        return " ∧ ".join(f"{name}={value}" for name, value in self.conditions.items()) or "∅"

    def __str__(self) -> str:
        return f"{self.antecedent} → {self.conclusion}"


@dataclass(frozen=True)
class Trial:
    """A candidate, the rows still in play, those that it covers, and whether it was kept.

    Attributes
    ----------
    rule : Rule
        The candidate.
    remaining : tuple of int
        The rows, counted from 0, that no rule accepted earlier covers.
    covered : tuple of int
        Those of ``remaining`` that the candidate covers.
    accepted : bool
        Whether ``covered`` has at least one row, and only positive ones.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rows = [{"sky": "sun"}, {"sky": "rain"}]
    >>> found = rules.sequential_covering(rows, ["play", "stay"], positive="play", trace=True)
    >>> [(str(trial.rule), trial.covered, trial.accepted) for trial in found.trials]
    [('∅ → play', (0, 1), False), ('sky=sun → play', (0,), True)]
    """

    rule: Rule
    remaining: tuple[int, ...]
    covered: tuple[int, ...]
    accepted: bool


@dataclass(frozen=True)
class RuleSet(Result):
    """``rules`` to try in order, and the ``default`` for a row that none covers.

    ``tried`` counts the candidates examined. ``trials`` lists them, if the search was traced.

    Attributes
    ----------
    rules : tuple of Rule
        The rules, in the order in which ``predict`` tries them.
    default : object
        The label for a row that no rule covers. The learners choose the commonest label among the
        training rows that no rule covers, or if there is no such row, the commonest other than the
        positive one.
    tried : int
        How many candidate rules the search examined.
    trials : tuple of Trial
        The candidates in the order of the search, from ``sequential_covering`` with ``trace=True``.
        Otherwise it is empty.
    seen : frozenset of (str, object)
        Each attribute with each value that it had in training. If this is empty, as in a set
        written by hand, ``predict`` takes no value to be new.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rule_set = rules.RuleSet((rules.Rule({"sky": "sun"}, "play"),), default="stay")
    >>> rule_set.predict([{"sky": "sun"}, {"sky": "snow"}]).tolist()
    ['play', 'stay']
    """

    rules: tuple[Rule, ...]
    default: Any
    tried: int = 0
    trials: tuple[Trial, ...] = ()
    seen: frozenset[Condition] = field(default=frozenset(), repr=False, compare=False)

    def predict(self, rows: Iterable[Row]) -> Array:
        """For each row, the conclusion of the first rule that covers it.

        Warns if an attribute that some rule tests has a value that it never had in training. Such
        a value meets no condition, so a misspelling tends to get the default.

        Parameters
        ----------
        rows : iterable of mapping
            The samples, each with a value for every attribute that some rule tests.

        Returns
        -------
        ndarray of shape (n_rows,)
            A label for each row, which is ``default`` where no rule applies.
        """
        needed = {name for rule in self.rules for name in rule.conditions}
        rows = checked_rows(rows, needed)
        if self.seen:
            self._warn_of_new_values(rows, needed)
        answers = [
            next((rule.conclusion for rule in self.rules if rule.covers(row)), self.default)
            for row in rows
        ]
        return np.array(answers)

    def _warn_of_new_values(self, rows: Sequence[Row], needed: set[str]) -> None:
        for row in rows:
            for name, value in row.items():
                if name in needed and (name, value) not in self.seen:
                    message = _(
                        "No training row had {name}={value!r}, so it meets no condition. "
                        "A row that no rule covers gets the default, {default}."
                    ).format(name=name, value=value, default=self.default)
                    warnings.warn(message, stacklevel=3)
                    return

    def to_table(self) -> Table:
        """The rules in order, and the default last.

        Returns
        -------
        Table
            A row for each rule and one for the default, with the conditions and the conclusion.
        """
        return Table(
            {
                _("If"): [*(rule.antecedent for rule in self.rules), _("otherwise")],
                _("Then"): [*(str(rule.conclusion) for rule in self.rules), str(self.default)],
            }
        )


class Examples:
    """Labelled rows, with the rows that meet each condition worked out once.

    The conditions are listed by column, and within a column by first appearance.

    Parameters
    ----------
    rows : iterable of mapping
        The samples, each a mapping from attribute name to value. Every row needs a value for every
        attribute. Values are compared only for equality, and an attribute may have at most 1,000.
    labels : array-like of shape (n_rows,)
        The class of each row: all numbers or all text.
    positive : object
        The label that the rules conclude, which must occur in ``labels``. All others are negative.

    Attributes
    ----------
    rows : list of mapping
        The samples.
    labels : list
        The class of each row.
    label : object
        The positive label.
    positive : ndarray of bool of shape (n_rows,)
        Which rows have that label.
    default : object
        The commonest other label, or ``label`` if there is no other.
    meets : dict of tuple to ndarray
        For each condition ``(attribute, value)`` that occurs, a mask of the rows that meet it.

    Examples
    --------
    >>> from mlnotes.rules.conjunctions import Examples
    >>> examples = Examples([{"sky": "sun"}, {"sky": "rain"}], ["play", "stay"], "play")
    >>> list(examples.meets)
    [('sky', 'sun'), ('sky', 'rain')]
    >>> examples.covered((("sky", "rain"),), among=examples.everyone()).tolist()
    [False, True]
    """

    def __init__(self, rows: Iterable[Row], labels: ArrayLike, positive: object) -> None:
        self.rows, names = checked_rows(rows), as_labels(labels, "labels").tolist()
        check_same_length(rows=self.rows, labels=names)
        check_choice(positive, "positive", dict.fromkeys(names))
        self.labels, self.label = names, positive
        self.positive: Bools = np.array([name == positive for name in names])
        others = Counter(sorted(name for name in names if name != positive))  # sorted for a tie
        self.default = others.most_common(1)[0][0] if others else positive
        self.meets: dict[Condition, Bools] = {}
        for name in self.rows[0]:
            values = list(dict.fromkeys(row[name] for row in self.rows))
            if len(values) > 1000:
                message = _("rows has more than 1000 values of {name!r}: bin them first")
                raise ValueError(message.format(name=name))
            for value in values:
                self.meets[name, value] = np.array([row[name] == value for row in self.rows])

    def everyone(self) -> Bools:
        """A mask of all the rows.

        Returns
        -------
        ndarray of bool of shape (n_rows,)
            A new array that is True throughout.
        """
        return np.ones(len(self.rows), dtype=bool)

    def covered(self, conditions: Conjunction, among: Bools) -> Bools:
        """Which of the rows ``among`` meet all the conditions.

        Parameters
        ----------
        conditions : tuple of (str, object)
            Pairs of an attribute and its value, each a key of ``meets``.
        among : ndarray of bool of shape (n_rows,)
            The rows to consider. It is not changed.

        Returns
        -------
        ndarray of bool of shape (n_rows,)
            The rows that are covered. With no conditions, this is ``among`` itself.
        """
        for condition in conditions:
            among = among & self.meets[condition]
        return among

    def rule(self, conditions: Conjunction) -> Rule:
        """The rule that concludes the positive label from these conditions.

        Parameters
        ----------
        conditions : tuple of (str, object)
            Pairs of an attribute and its value, with no attribute twice.

        Returns
        -------
        Rule
            Those conditions, with ``label`` as the conclusion.
        """
        return Rule(dict(conditions), self.label)

    def refuse_contradictions(self) -> None:
        """Raise if a positive and a negative row are alike, since no rule can part them.

        Raises
        ------
        ValueError
            If there are two such rows. The message gives their numbers.
        """
        first_seen: dict[tuple[Any, ...], int] = {}
        for index, row in enumerate(self.rows):
            twin = first_seen.setdefault(tuple(row[name] for name in self.rows[0]), index)
            if self.positive[twin] != self.positive[index]:
                message = _(
                    "rows[{twin}] and rows[{index}] are alike but their labels differ, so no rule "
                    "fits both; cn2 tolerates such noise"
                )
                raise ValueError(message.format(twin=twin, index=index))


def checked_rows(rows: Iterable[Row], needed: Iterable[str] | None = None) -> Sequence[Row]:
    """Rows with a value for each needed attribute; by default, for any that some row has."""
    listed = list(rows) if isinstance(rows, Iterable) else [rows]
    if not listed:
        raise ValueError(_("rows is empty"))
    if not all(isinstance(row, Mapping) for row in listed):
        raise ValueError(_("rows must be a list of mappings from attribute to value"))
    names = {name for row in listed for name in row} if needed is None else set(needed)
    for index, row in enumerate(listed):
        for name in names:
            value = row.get(name)
            if isinstance(value, str):
                continue
            if not isinstance(value, Hashable):
                message = _("rows[{index}] must have a single value for {name!r}")
                raise ValueError(message.format(index=index, name=name))
            if _is_missing(value):
                message = _("rows[{index}] has no value (missing or NaN) for {name!r}")
                raise ValueError(message.format(index=index, name=name))
    return listed


def _is_missing(value: object) -> bool:
    """None, or a value such as NaN or NaT that does not equal itself and so meets no condition."""
    try:
        return value is None or not operator.eq(value, value)
    except TypeError:  # pandas' NA is neither true nor false
        return True
