"""Deduction in propositional logic: truth tables and forward chaining."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mlnotes.display import Result, Table
from mlnotes.i18n import _
from mlnotes.rules.conjunctions import SearchLimitError

__all__ = ["Deduction", "Implication", "TruthTable", "forward_chain", "implies", "truth_table"]

_MOST_VARIABLES = 20


def implies(premise: bool, conclusion: bool) -> bool:
    """premise → conclusion, which is false only if a true premise has a false conclusion.

    Parameters
    ----------
    premise : bool
        The truth of the "if" part.
    conclusion : bool
        The truth of the "then" part.

    Returns
    -------
    bool
        The truth of the whole implication.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.implies(True, False), rules.implies(False, False)
    (False, True)
    """
    return not premise or conclusion


@dataclass(frozen=True)
class TruthTable(Result):
    """A formula's value for every way to make its variables false or true.

    Attributes
    ----------
    names : tuple of str
        The variables.
    values : dict of tuple to bool
        The formula's value for each tuple of truth values, which is in the order of ``names``. The
        rows count upwards in binary, from all false to all true.

    Examples
    --------
    >>> from mlnotes import rules
    >>> table = rules.truth_table(rules.implies, ["p", "q"])
    >>> table.values
    {(False, False): True, (False, True): True, (True, False): False, (True, True): True}
    >>> table.is_tautology
    False
    """

    names: tuple[str, ...]
    values: dict[tuple[bool, ...], bool]

    @property
    def is_tautology(self) -> bool:
        """Whether the formula is true in every row."""
        return all(self.values.values())

    def to_table(self) -> Table:
        """The rows, with 1 for true, and those where the formula fails stressed.

        Returns
        -------
        Table
            A column for each variable, and a last one for the formula.
        """
        rows = [[*map(int, world), int(value)] for world, value in self.values.items()]
        false = [place for place, row in enumerate(rows) if not row[-1]]
        return Table.from_rows([*self.names, _("Formula")], rows, highlight=false)


def truth_table(formula: Callable[..., object], names: Sequence[str]) -> TruthTable:
    """Call ``formula`` with every combination of truth values for up to 20 ``names``.

    Parameters
    ----------
    formula : callable
        Takes a bool for each name, by position. Its result is read as true or false.
    names : sequence of str
        What to call the variables, in the order of the formula's arguments.

    Returns
    -------
    TruthTable
        The 2ⁿ values of a formula in n variables.

    Raises
    ------
    SearchLimitError
        If there are more than 20 names.

    Examples
    --------
    From p and p → q, it always follows that q.

    >>> from mlnotes import rules
    >>> def modus_ponens(p, q):
    ...     return rules.implies(p and rules.implies(p, q), q)
    >>> rules.truth_table(modus_ponens, ["p", "q"]).is_tautology
    True
    """
    if len(names) > _MOST_VARIABLES:
        message = _("names has more than {limit} variables")
        raise SearchLimitError(message.format(limit=_MOST_VARIABLES))
    worlds = itertools.product([False, True], repeat=len(names))
    return TruthTable(tuple(names), {world: bool(formula(*world)) for world in worlds})


@dataclass(frozen=True)
class Implication:
    """If all the ``premises`` hold, so does the ``conclusion``.

    Parameters
    ----------
    premises : sequence of str
        The statements that must all be known, which are stored as a tuple. Even a single one goes
        in a list. With none, the conclusion always holds.
    conclusion : str
        The statement that follows.

    Examples
    --------
    >>> from mlnotes import rules
    >>> print(rules.Implication(["wet", "cold"], "ice"))
    wet ∧ cold → ice
    """

    premises: Sequence[str]
    conclusion: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "premises", _as_statements(self.premises, "premises"))

    def __str__(self) -> str:
        return f"{' ∧ '.join(self.premises)} → {self.conclusion}"


@dataclass(frozen=True)
class Deduction(Result):
    """All that is ``known`` at the end, the rules that ``fired``, and how many were ``checked``.

    Attributes
    ----------
    known : frozenset of str
        The starting facts and all that follows from them.
    fired : tuple of Implication
        The rules that added a statement, in the order in which they did so.
    checked : int
        How many times a rule was looked at: the number of rules times the number of passes,
        including the last pass, which adds nothing.

    Examples
    --------
    >>> from mlnotes import rules
    >>> deduction = rules.forward_chain(["rain"], [rules.Implication(["rain"], "wet")])
    >>> sorted(deduction.known), [str(rule) for rule in deduction.fired], deduction.checked
    (['rain', 'wet'], ['rain → wet'], 2)
    """

    known: frozenset[str]
    fired: tuple[Implication, ...]
    checked: int

    def to_table(self) -> Table:
        """The steps of the proof.

        Returns
        -------
        Table
            A row for each rule that fired, numbered from 1.
        """
        steps = range(1, len(self.fired) + 1)
        return Table({_("Step"): steps, _("Rule"): [str(rule) for rule in self.fired]})


def forward_chain(facts: Iterable[str], rules: Iterable[Implication]) -> Deduction:
    """Apply each rule whose premises are known, until a whole pass adds nothing.

    Parameters
    ----------
    facts : iterable of str
        The statements known at the start. Even a single one goes in a list.
    rules : iterable of Implication
        The rules, in the order in which each pass tries them. That order can change the proof, but
        not what is known at the end.

    Returns
    -------
    Deduction
        All that is known, and the rules that led to it.

    Examples
    --------
    >>> from mlnotes import rules
    >>> laws = [rules.Implication(["wet", "cold"], "ice"), rules.Implication(["rain"], "wet")]
    >>> sorted(rules.forward_chain(["rain", "cold"], laws).known)
    ['cold', 'ice', 'rain', 'wet']
    """
    known, rules = set(_as_statements(facts, "facts")), _as_implications(rules)
    fired, checked, before = [], 0, -1
    while len(known) > before:
        before = len(known)
        for rule in rules:
            checked += 1
            if rule.conclusion not in known and known.issuperset(rule.premises):
                known.add(rule.conclusion)
                fired.append(rule)
    return Deduction(frozenset(known), tuple(fired), checked)


def _as_statements(values: Iterable[str], name: str) -> tuple[str, ...]:
    if isinstance(values, str):
        raise ValueError(_("{name} must be a list of statements, not one string").format(name=name))
    return tuple(values)


def _as_implications(rules: Iterable[Implication]) -> list[Implication]:
    listed = list(rules)
    if not all(isinstance(rule, Implication) for rule in listed):
        raise ValueError(_("rules must be a list of Implication objects"))
    return listed
