"""What each column of a table holds, and the part that it plays in a study."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mlnotes._arrays import Array
from mlnotes._checks import check_choice
from mlnotes.datasets.tables import gaps_in
from mlnotes.display import Result, Table
from mlnotes.i18n import _
from mlnotes.study import _identifiers as identifiers
from mlnotes.study._copies import equal_rows
from mlnotes.study._source import Source, as_amount, codes_of, is_text, source_of
from mlnotes.study._words import is_prose

__all__ = ["Column", "Columns", "describe_columns"]

ROLES = ("number", "category", "text", "group", "ignore")
FEATURE_ROLES = ROLES[:3]
_FEWEST_GROUPS = 10


@dataclass(frozen=True)
class Column:
    """One column of a table, as a study sees it.

    Attributes
    ----------
    name : str
        The column's name. Those of a matrix are x0, x1 and so on.
    kind : {"number", "text", "date", "empty"}
        What its cells hold.
    gaps : int
        How many cells are missing.
    distinct : int
        How many different values the other cells have.
    role : {"number", "category", "text", "group", "ignore", "label"}
        How it is used. Text goes through a bag of words, and a group's rows stay in one fold.
    reason : str
        Why it has that role, as a sentence for the reader.

    Examples
    --------
    >>> from mlnotes import study
    >>> column = study.describe_columns({"mass": [2.5, None, 4.0]})["mass"]
    >>> column.kind, column.gaps, column.distinct, column.role
    ('number', 1, 2, 'number')
    """

    name: str
    kind: str
    gaps: int
    distinct: int
    role: str
    reason: str


@dataclass(frozen=True)
class Columns(Result):
    """A sequence of ``Column`` that shows as a table. Index it by place or by name.

    Attributes
    ----------
    columns : tuple of Column
        The columns, in the table's order.

    Examples
    --------
    >>> from mlnotes import study
    >>> columns = study.describe_columns({"id": [7, 8, 9], "pet": ["cat", "hen", "cat"]})
    >>> len(columns), columns[0].role, columns["pet"].role
    (2, 'ignore', 'category')
    """

    columns: tuple[Column, ...]

    def __len__(self) -> int:
        return len(self.columns)

    def __iter__(self) -> Iterator[Column]:
        return iter(self.columns)

    def __getitem__(self, key: int | str) -> Column:
        if not isinstance(key, str):
            return self.columns[key]
        by_name = {column.name: column for column in self}
        check_choice(key, "column", by_name)
        return by_name[key]

    def to_table(self) -> Table:
        """A row for each column.

        Returns
        -------
        table : Table
            Each column's name, kind, gaps, different values, role and reason.
        """
        words = {
            "number": _("number"),
            "text": _("text"),
            "date": _("date"),
            "empty": _("empty"),
            "category": _("category"),
            "group": _("group"),
            "ignore": _("left out"),
            "label": _("label"),
        }
        return Table(
            {
                _("Column"): [column.name for column in self],
                _("Holds"): [words[column.kind] for column in self],
                _("Gaps"): [column.gaps for column in self],
                _("Different values"): [column.distinct for column in self],
                _("Role"): [words[column.role] for column in self],
                _("Reason"): [column.reason for column in self],
            }
        )


def describe_columns(
    data: Any,
    label: Any = None,
    *,
    ignore: Collection[str] = (),
    groups: Any = None,
    roles: Mapping[str, str] | None = None,
) -> Columns:
    """Say what each column holds, whether a study would use it, and why.

    A column is judged by its name and its set of values: never by their order, or by the labels.

    Parameters
    ----------
    data : DataTable, DataFrame, mapping of str to array-like, or array-like
        A table from ``read_table``, a pandas DataFrame, a dict of columns, or a matrix with nan
        for its gaps. The columns of a matrix are used as numbers, except a row number.
    label : str or array-like of shape (n_rows,), default=None
        The name of the column to be predicted, or its values.
    ignore : collection of str, default=()
        The names of columns to leave out.
    groups : str or array-like of shape (n_rows,), default=None
        The name of a column, or its values. Rows that share a value stay in one fold. By default
        an identifier that repeats, such as a patient's number, is taken.
    roles : mapping of str to {"number", "category", "text", "group", "ignore"}, default=None
        The roles of some columns, in place of those that would be worked out.

    Returns
    -------
    columns : Columns
        Each column's kind, gaps, number of different values and role, with the reason.

    Examples
    --------
    >>> from mlnotes import study
    >>> table = {"PetID": [3, 8, 9], "acid": [0.2, 0.5, 0.1], "pet": ["cat", "hen", "cat"]}
    >>> [column.role for column in study.describe_columns(table, "pet")]
    ['ignore', 'number', 'label']
    """
    return columns_of(source_of(data, label, groups), ignore, roles)


def columns_of(source: Source, ignore: Collection[str], roles: Mapping[str, str] | None) -> Columns:
    """The description of a table that has been taken in."""
    chosen = _chosen_roles(source, ignore, roles)
    codes = np.column_stack([codes_of(column) for column in source.columns.values()])
    originals = int(equal_rows(codes).max()) + 1
    columns = [_described(source, name, chosen.get(name), originals) for name in source.columns]
    # Two identifiers that cross, such as customer and product, would join all rows in one group.
    found = [each for each in columns if each.role == "group" and each.name not in chosen]
    found.sort(key=lambda each: (not identifiers.names_a_person(each.name), -each.distinct))
    spare = found if "group" in chosen.values() else found[1:]
    reason = _("It looks like an identifier, and another column gives the groups.")
    return Columns(
        tuple(replace(c, role="ignore", reason=reason) if c in spare else c for c in columns)
    )


def _chosen_roles(
    source: Source, ignore: Collection[str], roles: Mapping[str, str] | None
) -> dict[str, str]:
    if not isinstance(roles, Mapping | None):
        raise ValueError(_("roles must map the names of columns to their roles"))
    chosen = {}
    for name, role in (roles or {}).items():
        check_choice(role, f"roles[{name!r}]", ROLES + ("label",) * (str(name) == source.label))
        chosen[source.find(name, _("a column in roles"))] = role
    for name in [ignore] if isinstance(ignore, str | int) else ignore:
        chosen[source.find(name, "ignore")] = "ignore"
    if source.group is not None:
        chosen[source.group] = "group"
    if source.label is not None:
        if chosen.get(source.label) == "group":
            message = _("Column {column} cannot be both the label and the groups.")
            raise ValueError(message.format(column=source.label))
        chosen[source.label] = "label"
    return chosen


def _described(source: Source, name: str, role: str | None, originals: int) -> Column:
    column = source.columns[name]
    known = column[~gaps_in(column)]
    values, gaps = np.unique(known), len(column) - len(known)
    if not len(values):
        kind = "empty"
    elif not source.is_matrix and identifiers.is_date(name, values):
        kind = "date"
    else:
        kind = "text" if is_text(column) else "number"
    if role is not None:
        reason = _("It is what is to be predicted.") if role == "label" else _("You chose this.")
    elif name in source.ignore:
        role, reason = "ignore", _("The file marks it as not to be learnt from.")
    elif source.is_matrix:
        alone = len(source.columns) <= 2
        counts = not alone and identifiers.is_row_number(values, len(known))
        role, reason = _identifier() if counts else _number()
    elif len(values) + bool(gaps) < 2:
        role, reason = "ignore", _("It never varies.")
    elif kind == "date":
        role, reason = "ignore", _("It holds dates, which may only tell when a row was recorded.")
    elif len(values) == 1:
        role, reason = "category", _("It has one value, which is either there or missing.")
    elif kind == "text" and not source.is_file and _mostly_numbers(name, values):
        role, reason = "number", _("Most of its cells are numbers.")
    else:
        role, reason = _role(name, values, len(known), name in source.categorical)
        # Rows that were copied whole took their numbers with them.
        copied = 30 <= len(values) == originals and len(source.columns) > 3
        if role == "number" and copied and identifiers.is_numbering(name, values, originals):
            role, reason = _group()
    return Column(name, kind, gaps, len(values), role, reason)


def _role(name: str, values: Array, cells: int, categorical: bool) -> tuple[str, str]:
    distinct, text = len(values), is_text(values)
    prose = text and is_prose(values) and not identifiers.names_a_name(name)
    if prose and (distinct > 20 or distinct > cells / 2):
        return "text", _("It is free text, so its words are counted.")
    if identifiers.is_label_like(name, values):
        if distinct >= 0.9 * cells or (distinct < _FEWEST_GROUPS and distinct > cells / 2):
            return _identifier()
        if distinct >= _FEWEST_GROUPS and (
            identifiers.names_a_person(name) or cells <= 20 * distinct
        ):
            return _group()
        return "category", _("It holds codes that many rows share.")
    if text and (distinct == cells or distinct > max(20, cells / 2)):
        return _identifier()
    if text or categorical:
        return "category", _("Its values are names of kinds, not amounts.")
    if identifiers.is_numbering(name, values, cells):
        return _identifier()
    return _number()


def _mostly_numbers(name: str, values: Array) -> bool:
    if identifiers.is_label_like(name, values):
        return False
    words = int(np.isnan([as_amount(value) for value in values.tolist()]).sum())
    return words <= min(5, len(values) / 5)


def _identifier() -> tuple[str, str]:
    return "ignore", _("It looks like a name or a number for each row.")


def _group() -> tuple[str, str]:
    return "group", _("It looks like an identifier that several rows share.")


def _number() -> tuple[str, str]:
    return "number", _("It holds numbers.")
