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
    """premise → conclusion, which is false only if a true premise has a false conclusion."""
    return not premise or conclusion


@dataclass(frozen=True)
class TruthTable(Result):
    """A formula's value for every way to make its variables false or true."""

    names: tuple[str, ...]
    values: dict[tuple[bool, ...], bool]

    @property
    def is_tautology(self) -> bool:
        """Whether the formula is true in every row."""
        return all(self.values.values())

    def to_table(self) -> Table:
        """The rows, with 1 for true, and those where the formula fails stressed."""
        rows = [[*map(int, world), int(value)] for world, value in self.values.items()]
        false = [place for place, row in enumerate(rows) if not row[-1]]
        return Table.from_rows([*self.names, _("Formula")], rows, highlight=false)


def truth_table(formula: Callable[..., object], names: Sequence[str]) -> TruthTable:
    """Call ``formula`` with every combination of truth values for up to 20 ``names``."""
    if len(names) > _MOST_VARIABLES:
        raise SearchLimitError(f"names has more than {_MOST_VARIABLES} variables")
    worlds = itertools.product([False, True], repeat=len(names))
    return TruthTable(tuple(names), {world: bool(formula(*world)) for world in worlds})


@dataclass(frozen=True)
class Implication:
    """If all the ``premises`` hold, so does the ``conclusion``."""

    premises: Sequence[str]
    conclusion: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "premises", _statements(self.premises, "premises"))

    def __str__(self) -> str:
        return f"{' ∧ '.join(self.premises)} → {self.conclusion}"


@dataclass(frozen=True)
class Deduction(Result):
    """All that is ``known`` at the end, the rules that ``fired``, and how many were ``checked``."""

    known: frozenset[str]
    fired: tuple[Implication, ...]
    checked: int

    def to_table(self) -> Table:
        """The steps of the proof."""
        steps = range(1, len(self.fired) + 1)
        return Table({_("Step"): steps, _("Rule"): [str(rule) for rule in self.fired]})


def forward_chain(facts: Iterable[str], rules: Iterable[Implication]) -> Deduction:
    """Apply each rule whose premises are known, until a whole pass adds nothing."""
    known, rules = set(_statements(facts, "facts")), list(rules)
    if not all(isinstance(rule, Implication) for rule in rules):
        raise ValueError("rules must be a list of Implication objects")
    fired, checked, before = [], 0, -1
    while len(known) > before:
        before = len(known)
        for rule in rules:
            checked += 1
            if rule.conclusion not in known and known.issuperset(rule.premises):
                known.add(rule.conclusion)
                fired.append(rule)
    return Deduction(frozenset(known), tuple(fired), checked)


def _statements(values: Iterable[str], name: str) -> tuple[str, ...]:
    if isinstance(values, str):
        raise ValueError(f"{name} must be a list of statements, not one string")
    return tuple(values)
