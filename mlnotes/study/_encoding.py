"""Turning columns into features, each as its role says."""

import warnings
from collections.abc import Mapping

import numpy as np

from mlnotes._arrays import Array, Floats
from mlnotes.datasets.tables import gaps_in
from mlnotes.i18n import _
from mlnotes.study._source import Source, as_amount, codes_of, is_text
from mlnotes.study._spellings import one_spelling
from mlnotes.study._words import bag_of_words
from mlnotes.study.columns import FEATURE_ROLES, Columns

_MOST_CATEGORIES = 30
_FEWEST_GAPS = 5


def feature_columns(source: Source, columns: Columns) -> tuple[dict[str, Array], list[str]]:
    """The cells of the columns to learn from, tidied, and a note on each column that is not."""
    cells, notes = {}, []
    for column in columns:
        name, values = column.name, source.columns[column.name]
        if column.role == "ignore":
            note = _("Column {column} was left out. {reason}")
            notes.append(note.format(column=name, reason=column.reason))
        elif column.role == "group":
            note = _("Rows with the same value in column {column} stay in one fold. {reason}")
            notes.append(note.format(column=name, reason=column.reason))
        elif column.role == "category" and is_text(values):
            values, more = one_spelling(name, values)
            notes += more
        elif column.role == "number" and is_text(values):
            values, more = _as_numbers(name, values, column.kind == "date")
            notes += more
        if column.role in FEATURE_ROLES:
            cells[name] = values
    return cells, notes


def encode(cells: Mapping[str, Array], columns: Columns) -> tuple[Floats, list[str], list[str]]:
    """The matrix, the names of its features, and notes.

    Which values and words are common says nothing of the labels, so it need not wait for the folds.
    """
    parts, names, notes = [], [], []
    for column in columns:
        name = column.name
        if column.role == "number":
            parts.append(cells[name][:, None])
            names.append(name)
        elif column.role == "category":
            part, levels, more = _indicators(name, cells[name])
            parts.append(part)
            names += [f"{name} = {level}" for level in levels]
            notes += more
        elif column.role == "text":
            part, words = bag_of_words(np.where(gaps_in(cells[name]), "", _texts(cells[name])))
            parts.append(part)
            names += [f"{name}: {word}" for word in words]
            note = _("Column {column} became a bag of its commonest words, {count} in all.")
            notes.append(note.format(column=name, count=len(words)))
    if not names:
        raise ValueError(" ".join([_("No column is left to learn from."), *notes]))
    return np.hstack(parts).astype(np.float64) + 0.0, names, notes  # adding 0 turns -0 into 0


def gap_marks(
    cells: Mapping[str, Array], columns: Columns
) -> tuple[list[Array], list[str], list[str]]:
    """0/1 features for where numbers are missing, which filling would hide; names; and notes."""
    marks: dict[bytes, tuple[Array, str]] = {}  # columns with the same gaps share one
    for name in (column.name for column in columns if column.role == "number"):
        gaps = gaps_in(cells[name])
        if _FEWEST_GAPS <= gaps.sum() < len(gaps):
            marks.setdefault(gaps.tobytes(), (gaps, f"{name} = {_('(missing)')}"))
    note = _("A gap can be a clue, so features were added to mark missing numbers: {count} in all.")
    notes = [note.format(count=len(marks))] * bool(marks)
    return [gaps for gaps, _name in marks.values()], [name for _gaps, name in marks.values()], notes


def _texts(column: Array) -> Array:
    if is_text(column):
        return column
    return np.array([str(cell).removesuffix(".0") for cell in column.tolist()], dtype=object)


def _indicators(name: str, column: Array) -> tuple[Array, list[str], list[str]]:
    codes = codes_of(column)
    levels, first, counts = np.unique(codes, return_index=True, return_counts=True)
    kept = np.sort(np.argsort(-counts, kind="stable")[:_MOST_CATEGORIES])
    part = codes[:, None] == levels[kept]
    names = np.where(levels[kept] < 0, _("(missing)"), _texts(column[first[kept]])).tolist()
    if len(kept) == len(levels):
        return part, names, []
    note = _("Column {column} has {count} values. All but the {kept} commonest were pooled.")
    notes = [note.format(column=name, count=len(levels), kept=len(kept))]
    return np.column_stack([part, ~part.any(axis=1)]), [*names, _("(other)")], notes


def _as_numbers(name: str, column: Array, dates: bool) -> tuple[Floats, list[str]]:
    read = _as_days if dates else _as_number
    values = {cell: read(cell) for cell in set(column.tolist())}
    numbers = np.array([values[cell] for cell in column.tolist()])
    numbers[np.isinf(numbers)] = np.nan
    if np.isnan(numbers).all():
        message = _("Column {column} holds no numbers, nor dates like 2024-01-31. Change its role.")
        raise ValueError(message.format(column=name))
    lost = int((np.isnan(numbers) & ~gaps_in(column)).sum())
    note = _("In column {column}, cells that are not numbers were taken as gaps: {count} in all.")
    return numbers, [note.format(column=name, count=lost)] * bool(lost)


def _as_number(cell: str) -> float:
    return float(cell) if cell.isdecimal() else as_amount(cell)


def _as_days(cell: str) -> float:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # numpy warns as it takes a time zone into account
            moment = np.datetime64(cell if cell[:4].isdecimal() else "NaT", "s")
    except ValueError:
        return np.nan
    return float((moment - np.datetime64(0, "s")) / np.timedelta64(1, "D"))
