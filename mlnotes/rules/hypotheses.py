"""Listing every hypothesis that a few if-then rules can express."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Bools
from mlnotes._checks import as_labels, check_choice, check_integer, check_same_length, spelt_alike
from mlnotes.display import Result, Table
from mlnotes.i18n import _
from mlnotes.rules.conjunctions import Row, Rule, SearchLimitError, checked_rows
from mlnotes.rules.covering import shortest_first

__all__ = ["HypothesisSpace", "hypothesis_space"]

_MOST_INSTANCES, _MOST_CANDIDATES, _MOST_ANSWERS = 1024, 1_000_000, 20_000_000
_MOST_RULES = 50_000


@dataclass(frozen=True, eq=False)
class HypothesisSpace(Result):
    """Hypotheses, simplest first, each a few rules joined by "or".

    ``answers[h, i]`` says whether hypothesis h calls ``instances[i]`` positive.

    Attributes
    ----------
    instances : tuple of dict
        Every combination of the attributes' values. The last attribute changes fastest.
    hypotheses : tuple of tuple of Rule
        Each hypothesis as its rules, which all conclude True. Fewer rules come first, and then
        fewer conditions. The empty tuple calls nothing positive. ``len`` of the space counts them.
    answers : ndarray of bool of shape (n_hypotheses, n_instances)
        What each hypothesis says of each instance.

    Examples
    --------
    >>> from mlnotes import rules
    >>> space = rules.hypothesis_space({"sky": ["sun", "rain"]})
    >>> space.answers.tolist()
    [[False, False], [True, True], [True, False], [False, True]]
    >>> left = space.consistent([{"sky": "sun"}], ["play"], positive="play")
    >>> [[rule.antecedent for rule in hypothesis] for hypothesis in left.hypotheses]
    [['∅'], ['sky=sun']]
    """

    instances: tuple[dict[str, Any], ...]
    hypotheses: tuple[tuple[Rule, ...], ...]
    answers: Bools

    def __len__(self) -> int:
        return len(self.hypotheses)

    def consistent(
        self, rows: Iterable[Row], labels: ArrayLike, *, positive: object
    ) -> "HypothesisSpace":
        """The version space: the hypotheses that are right about every row.

        Parameters
        ----------
        rows : iterable of mapping
            Samples, each with a value for every attribute of the space. Others are ignored.
        labels : array-like of shape (n_rows,)
            The class of each row.
        positive : object
            The label that counts as positive. It may be absent only if all the labels are the same.

        Returns
        -------
        HypothesisSpace
            The hypotheses that remain, in the same order and over the same instances. There may be
            none.

        Raises
        ------
        ValueError
            If a row lacks an attribute, or has a value that the space does not list, or if
            ``labels`` has several classes and ``positive`` is none of them.
        """
        places, labels = self.places(rows), as_labels(labels, "labels")
        check_same_length(rows=places, labels=labels)
        _check_positive(positive, labels)
        right = (self.answers[:, places] == (labels == positive)).all(axis=1)
        kept = tuple(itertools.compress(self.hypotheses, right))
        return HypothesisSpace(self.instances, kept, self.answers[right])

    def places(self, rows: Iterable[Row]) -> list[int]:
        """The position of each row among ``instances``.

        Parameters
        ----------
        rows : iterable of mapping
            Samples, each with a value for every attribute of the space. Others are ignored.

        Returns
        -------
        list of int
            For each row, its index in ``instances``, which is also its column of ``answers``.

        Raises
        ------
        ValueError
            If a row lacks an attribute, or has a value that the space does not list.
        """
        names = self.instances[0]
        wanted = [{name: row[name] for name in names} for row in checked_rows(rows, names)]
        if unknown := [row for row in wanted if row not in self.instances]:
            message = _("rows has a value that the space does not know: {name}")
            raise ValueError(message.format(name=unknown[0]))
        return [self.instances.index(row) for row in wanted]

    def to_table(self) -> Table:
        """The simplest hypotheses, up to ten.

        Returns
        -------
        Table
            A row for each hypothesis shown, and the size of the whole space in the caption.
        """
        texts = [
            " ∨ ".join(f"({rule.antecedent})" for rule in rules) or _("never")
            for rules in self.hypotheses[:10]
        ]
        caption = _("Hypotheses: {count}").format(count=len(self))
        return Table({_("Positive if"): texts}, caption=caption)


def hypothesis_space(values: Mapping[str, Sequence[Any]], max_rules: int = 1) -> HypothesisSpace:
    """Every different answer sheet that up to ``max_rules`` rules can give.

    ``values`` lists the values of each attribute. They may combine in at most 1,024 ways.

    Parameters
    ----------
    values : mapping of str to sequence
        For each attribute, the values that it can take.
    max_rules : int, default=1
        The most rules that a hypothesis may join by "or". At least 1.

    Returns
    -------
    HypothesisSpace
        The simplest hypothesis for each answer sheet, including the one that never says positive.

    Raises
    ------
    SearchLimitError
        If allowing one more rule would mean examining over a million candidates, or if the number
        of single rules times the number of instances is over twenty million.

    Examples
    --------
    Two attributes of two values make four instances, which can be labelled in 16 ways. One rule
    cannot express them all, but two can.

    >>> from mlnotes import rules
    >>> values = {"sky": ["sun", "rain"], "wind": ["calm", "gale"]}
    >>> len(rules.hypothesis_space(values)), len(rules.hypothesis_space(values, max_rules=2))
    (10, 16)
    """
    check_integer(max_rules, "max_rules")
    if not 0 < math.prod(map(len, values.values())) <= _MOST_INSTANCES or not values:
        message = _("values must combine in 1 to {limit} ways")
        raise ValueError(message.format(limit=_MOST_INSTANCES))
    combinations = itertools.product(*values.values())
    instances = tuple(dict(zip(values, each, strict=True)) for each in combinations)
    count = math.prod(len(each) + 1 for each in values.values())
    if count > _MOST_RULES or count * len(instances) > _MOST_ANSWERS:
        raise SearchLimitError(_("values allows too many rules to list: use fewer attributes"))
    conditions = [(name, value) for name in values for value in values[name]]
    rules = [Rule(dict(each), True) for each in shortest_first(conditions)]
    # An answer sheet is a whole number, with one bit for each instance.
    sheets = [sum(rule.covers(row) << i for i, row in enumerate(instances)) for rule in rules]
    simplest: dict[int, tuple[Rule, ...]] = {0: ()}
    for _round in range(min(max_rules, len(instances))):
        if len(simplest) * len(rules) > _MOST_CANDIDATES:
            message = _("over {limit} candidates: lower max_rules")
            raise SearchLimitError(message.format(limit=_MOST_CANDIDATES))
        for (known, chosen), (sheet, rule) in itertools.product(
            list(simplest.items()), zip(sheets, rules, strict=True)
        ):
            longer = (*chosen, rule)
            simplest[known | sheet] = min(simplest.get(known | sheet, longer), longer, key=_size)
            if len(simplest) * len(instances) > _MOST_ANSWERS:
                raise SearchLimitError(_("too many hypotheses to list: lower max_rules"))
    order = sorted(simplest, key=lambda sheet: _size(simplest[sheet]))
    answers = np.array([[sheet >> i & 1 for i in range(len(instances))] for sheet in order], bool)
    return HypothesisSpace(instances, tuple(simplest[sheet] for sheet in order), answers)


def _check_positive(positive: object, labels: Array) -> None:
    classes = np.unique(labels).tolist()
    # With one class the positive may be absent, but not misspelt or of another kind.
    other_kind = isinstance(positive, str) != isinstance(classes[0], str)
    if len(classes) > 1 or other_kind or spelt_alike(positive, classes[0]):
        check_choice(positive, "positive", classes)


def _size(rules: tuple[Rule, ...]) -> tuple[int, int]:
    return len(rules), sum(len(rule.conditions) for rule in rules)
