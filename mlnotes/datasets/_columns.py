"""Deciding whether a column of text holds numbers, and which mark is their decimal point."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import TypeAlias

import numpy as np

from mlnotes._arrays import Array
from mlnotes.datasets._cells import MISSING_MARKS, Amount, amount_in, is_gap, is_infinite, readings
from mlnotes.datasets._files import FileError
from mlnotes.datasets._labels import TRUTH, label_column, text_column
from mlnotes.i18n import _

__all__ = ["decimal_marks", "is_gap", "readings", "text_column", "typed_column"]

_Amounts: TypeAlias = dict[str, Amount]

_IDENTIFIER = re.compile(r"0\d+|\d{16,}")
_ANY_IDENTIFIER = re.compile(rf"\n(?:{_IDENTIFIER.pattern})\n")
_WRITTEN_WITH_A_POINT = {"$", "£", "¥", "₹"}
_OTHER_MARK = {".": ",", ",": "."}


class _BadCell(Exception):
    """A cell, and a message about it that still lacks its place."""


def decimal_marks(columns: Iterable[Sequence[str]]) -> set[str]:
    """The marks that some number, in some column that is all numbers, leaves no doubt about."""
    marks: set[str] = set()
    for cells in columns:
        if _plain_numbers(cells) is not None:
            marks |= {"."} if _shows_a_point(cells) else set()
            continue
        found = set()
        for cell in set(cells):
            if not is_gap(cell):
                found.add(reading := readings(cell))
                if not reading:
                    break
        else:
            marks |= found - {".,"}
    return marks


def typed_column(
    name: str,
    cells: Sequence[str],
    rows: Sequence[int],
    decimal: str | None,
    marks: set[str],
    delimiter: str | None = None,
) -> tuple[Array, list[str]]:
    """Integers, floats with nan for gaps, or text; and notes on what was assumed.

    ``marks`` are the decimal marks seen in the whole file, and ``delimiter`` parts its cells.
    """
    if (plain := _plain_numbers(cells)) is not None:
        pointed = decimal == "." or (decimal is None and _shows_a_point(cells))
        if pointed or "." not in "".join(cells):
            return _whole_if_possible(plain), []
    counts = Counter(cells)
    filled = [cell for cell in counts if not is_gap(cell)]
    amounts = {cell: amount for cell in filled if (amount := amount_in(cell))}
    words = [cell for cell in filled if cell not in amounts]
    # With no other sign of being amounts, (1), (2) and (3) are labels.
    numbering = all(each.bracketed and not each.unit for each in amounts.values())
    if numbering or any(map(_IDENTIFIER.fullmatch, amounts)):
        return label_column(name, cells)
    try:
        if words and set(amounts) <= {"0", "1"} and all(word.lower() in TRUTH for word in words):
            values = {cell: TRUTH.get(cell.lower(), float(cell == "1")) for cell in filled}
            notes = [_("In column {column}, true and false were read as 1 and 0.")]
        elif (reasons := _why_text(amounts, words, counts)) is not None:
            column, notes = label_column(name, cells)
            return column, [note.format(column=name, cell=at[:40]) for note, at in reasons] + notes
        else:
            mark, notes = (decimal, []) if decimal else _decimal_mark(amounts, marks, delimiter)
            values = _values(amounts, mark)
    except _BadCell as fault:
        cell, message = fault.args
        row = rows[cells.index(cell)]
        raise FileError(message.format(row=row, column=name, cell=cell[:40])) from None
    notes = [note.format(column=name) for note in notes] + _unit_notes(name, amounts, values)
    if any(is_infinite(cell) for cell in counts if cell not in values):
        notes.append(_("In column {column}, infinity was read as missing.").format(column=name))
    column = np.fromiter((values.get(cell, math.nan) for cell in cells), float, len(cells))
    return _whole_if_possible(column), notes


def _plain_numbers(cells: Sequence[str]) -> Array | None:
    """The usual column, of bare numbers and gaps, read quickly. None for any other."""
    bare = ["" if cell in MISSING_MARKS else cell for cell in cells]
    text = "\n".join(["", *bare, ""])
    if not any(bare) or re.search(r"[^-+.0-9eE\n]", text) or _ANY_IDENTIFIER.search(text):
        return None
    try:
        column = np.fromiter((float(cell or "nan") for cell in bare), float, len(bare))
    except ValueError:
        return None
    return None if np.isinf(column).any() else column


def _shows_a_point(cells: Sequence[str]) -> bool:
    return any(readings(cell) == "." for cell in cells if "." in cell)


def _whole_if_possible(column: Array) -> Array:
    whole = (np.abs(column) < 2**53).all() and (column == column.round()).all()
    return column.astype(np.int64) if whole else column


def _why_text(
    amounts: _Amounts, words: list[str], counts: Counter[str]
) -> list[tuple[str, str]] | None:
    """None for a column of numbers. Otherwise any note that is due, with the cell that it names."""
    if words:
        odd = sum(counts[cell] for cell in words)

        def outnumber(cells: Iterable[str]) -> bool:
            numbers = sum(counts[cell] for cell in cells)
            return numbers >= 4 * odd or odd == 1 < numbers

        if outnumber(cell for cell, each in amounts.items() if not (each.unit or each.bracketed)):
            message = _(
                "Row {row}, column {column}: “{cell}” is not a number, but most of the column is. "
                "Mend the cell, or list the column under text (in a page, set its role to "
                "category or ignore)."
            )
            raise _BadCell(words[0], message)
        note = _("Column {column} was kept as text, since “{cell}” is not a number.")
        return [(note, words[0])] if outnumber(amounts) else []
    unit = next((each.unit for each in amounts.values() if each.unit), "")
    for cell, each in amounts.items() if unit else ():
        # Beside 85%, a bare 0.9 could be 90% or 0.9%.
        share = unit == "%" and not each.unit and 0 < abs(each.value(each.marks[0])) <= 1
        if share or each.unit not in ("", unit):
            note = _("Column {column} was kept as text, since “{cell}” is in another unit.")
            return [(note, cell)]
    return None


def _decimal_mark(
    amounts: _Amounts, marks: set[str], delimiter: str | None
) -> tuple[str, list[str]]:
    """The column's decimal mark: by its own numbers, else by the file's, else by their style."""
    if sure := next((each.marks for each in amounts.values() if len(each.marks) == 1), None):
        return sure, []
    written = {cell: each for cell, each in amounts.items() if not each.stored}
    doubtful = [cell for cell, each in written.items() if re.search("[.,]", each.digits)]
    if not doubtful:
        return ".", []
    seen = "," if any("," in written[cell].digits for cell in doubtful) else "."
    if marks == {"."} or marks == {seen}:
        return next(iter(marks)), []
    grouped = _look_grouped(written.values())
    as_thousands = _("In column {column}, the mark in the numbers was taken to part thousands.")
    as_point = _(
        "In column {column}, the point was read as a decimal point. If it parts thousands, "
        "choose the comma as the decimal mark."
    )
    # A file has semicolons between its cells mostly because its decimal mark is the comma.
    expects_comma = delimiter == ";" or "," in marks
    if seen == "," and not expects_comma:
        money = any(each.unit in _WRITTEN_WITH_A_POINT for each in written.values())
        if money or (grouped and delimiter == ","):
            return ".", [as_thousands]
    elif seen == "." and expects_comma:
        if grouped and "." not in marks:
            return ",", [as_thousands]
        # If every number has the mark, a wrong guess changes only the unit.
        round_ones = sum(written[cell].digits.endswith("00") for cell in doubtful)
        if not marks and len(doubtful) == len(amounts) > 2 * round_ones:
            return ".", [as_point]
    elif seen == "." and (delimiter == "," or not grouped):
        return ".", [as_point] * grouped
    message = _(
        "Row {row}, column {column}: the mark in “{cell}” could part thousands or "
        "decimals. Choose the decimal mark."
    )
    raise _BadCell(doubtful[0], message)


def _look_grouped(amounts: Collection[Amount]) -> bool:
    """Whoever pads 1.2 to 1.200 pads 725 too, so the two together suggest thousands."""
    bare = [abs(each.value(".")) for each in amounts if not re.search("[.,]", each.digits)]
    padded = any(re.search("[.,]..0$", each.digits) for each in amounts)
    return padded and 0 < max(bare, default=0) < 1000


def _values(amounts: _Amounts, mark: str) -> dict[str, float]:
    values = {}
    for cell, amount in amounts.items():
        if mark not in amount.marks:
            message = _(
                "Row {row}, column {column}: “{cell}” has another decimal mark than the rest."
            )
            raise _BadCell(cell, message)
        values[cell] = amount.value(mark)
        if math.isinf(values[cell]):
            raise _BadCell(cell, _("Row {row}, column {column}: “{cell}” is too large a number."))
    return values


def _unit_notes(name: str, amounts: _Amounts, values: dict[str, float]) -> list[str]:
    """One example of a unit that was dropped, and one of brackets that made a number negative."""
    with_unit = next((cell for cell, each in amounts.items() if each.unit), None)
    bracketed = next((cell for cell, each in amounts.items() if each.bracketed), None)
    note = _("In column {column}, “{cell}” was read as {number}, and others like it likewise.")
    return [
        note.format(column=name, cell=cell, number=f"{values[cell]:.15g}")
        for cell in dict.fromkeys([with_unit, bracketed])
        if cell
    ]
