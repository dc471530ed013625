"""Deciding whether a column of text holds numbers, and which mark is their decimal point."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from mlnotes._arrays import Array
from mlnotes.datasets._files import FileError
from mlnotes.datasets._sheets import StoredNumber
from mlnotes.i18n import _

_GAPS = {"", "na", "n/a", "nan", "null", "none", "?", "-", "--", "—", "–", "/", "."}
_GAPS |= {"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}
_TOTALS = {"total", "totals", "grand total", "sum", "合计", "合計", "总计", "總計", "总和", "總和"}
_IDENTIFIER = re.compile(r"0\d+|\d{16,}")
_MOST_CHARACTERS = 20_000_000


def _pattern(point: str, group: str) -> re.Pattern[str]:
    whole = rf"\d+|[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+"
    number = rf"[-+]?(?:(?:{whole})(?:[{point}]\d*)?|[{point}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(number, re.ASCII)


_NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def _plain(cell: str) -> str:
    if cell.isascii() or re.search("[²³¹①-⑳]", cell):  # 10² must not become 102
        return cell
    return unicodedata.normalize("NFKC", cell).replace("−", "-").replace("’", "'")


def readings(cell: str) -> str:
    """The decimal marks under which the cell is a number: ".", ",", both or neither."""
    if isinstance(cell, StoredNumber):
        return ".,"
    plain = _plain(cell)
    return "".join(mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(plain))


def decimal_marks(columns: Iterable[Sequence[str]]) -> set[str]:
    """The marks that some number, in some column that is all numbers, leaves no doubt about."""
    marks: set[str] = set()
    for cells in columns:
        found = {readings(cell) for cell in set(cells) if cell.lower() not in _GAPS}
        marks |= set() if "" in found else found - {".,"}
    return marks


def is_units_row(columns: list[list[str]]) -> bool:
    """Whether the first row has only words or dashes over the numbers, and nothing over text."""
    numeric = [all(map(readings, cells[1:4])) for cells in columns]
    marked = [cells[0] for cells in columns if cells[0]]
    return len(marked) > 1 and all(
        not cells[0] or (over_numbers and not re.search("[0-9]", cells[0]))
        for cells, over_numbers in zip(columns, numeric, strict=True)
    )


def is_totals_row(columns: list[list[str]]) -> bool:
    """Whether the last row starts with a word such as "total", which no other row does."""
    cells = next((cells for cells in columns if cells[-1]), [""])
    return cells[-1].lower().rstrip(":：") in _TOTALS and cells.count(cells[-1]) == 1


def text_column(cells: Sequence[str]) -> Array:
    """The cells as text. One very long cell does not make every other take as much room."""
    roomy = len(cells) * max(map(len, cells)) <= _MOST_CHARACTERS
    return np.array([str(cell) for cell in cells], dtype=str if roomy else object)


def typed_column(
    name: str, cells: Sequence[str], rows: Sequence[int], decimal: str | None, marks: set[str]
) -> Array:
    """Integers, floats with nan for gaps, or text. ``marks`` are those seen in the whole file."""

    def refuse(cell: str, message: str) -> FileError:
        return FileError(message.format(row=rows[cells.index(cell)], column=name, cell=cell[:40]))

    found = {cell: readings(cell) for cell in dict.fromkeys(cells) if cell.lower() not in _GAPS}
    if not any(found.values()) or any(map(_IDENTIFIER.fullmatch, found)):
        return text_column(cells)
    if odd := [cell for cell in found if not found[cell]]:
        words = sum(found.get(cell) == "" for cell in cells)
        numbers = sum(bool(found.get(cell)) for cell in cells)
        if numbers < 4 * words and not (words == 1 < numbers):
            return text_column(cells)
        message = _(
            "Row {row}, column {column}: “{cell}” is not a number, but most of the column is. "
            "Mend the cell, or list the column under text."
        )
        raise refuse(odd[0], message)
    sure = [each for each in found.values() if len(each) == 1]
    mark = decimal or (sure[0] if sure else next(iter(marks)) if len(marks) == 1 else None)
    for cell, possible in found.items():
        if mark and mark not in possible:
            message = _(
                "Row {row}, column {column}: “{cell}” has another decimal mark than the rest."
            )
            raise refuse(cell, message)
        # With nothing else to go by, a point is a decimal point. A comma could be either.
        unsure = ("," in _plain(cell) and len(marks) != 1) or ("." in cell and "," in marks)
        if unsure and not (decimal or sure or isinstance(cell, StoredNumber)):
            message = _(
                "Row {row}, column {column}: the mark in “{cell}” could part thousands or "
                "decimals. Choose the decimal mark."
            )
            raise refuse(cell, message)
    values = {cell: _value(cell, mark or ".") for cell in found}
    for cell, value in values.items():
        if math.isinf(value):
            raise refuse(cell, _("Row {row}, column {column}: “{cell}” is too large a number."))
    column = np.array([values.get(cell, math.nan) for cell in cells])
    whole = (np.abs(column) < 2**53).all() and (column == column.round()).all()
    return column.astype(np.int64) if whole else column


def _value(cell: str, mark: str) -> float:
    if isinstance(cell, StoredNumber):
        return float(cell)
    return float(re.sub("[, ']" if mark == "." else "[. ']", "", _plain(cell)).replace(",", "."))
