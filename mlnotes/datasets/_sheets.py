"""Numbered rows of trimmed cells, which a text and a workbook both become."""

from collections.abc import Iterable
from typing import TypeAlias

from mlnotes.datasets._files import FileError
from mlnotes.i18n import _

# Each row that is not empty, under the number that a spreadsheet would give it. Equal rows may be
# one list, so a row is replaced and never changed.
Rows: TypeAlias = dict[int, list[str]]

_MOST_CELLS = 10_000_000
_SPACES = " \t\r\n\xa0\u3000\u200b\ufeff\u202f"
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


class StoredNumber(str):
    """A number that a workbook stores as one, so that its point is surely a decimal point."""


def tidy(rows: Iterable[list[str]]) -> Rows:
    """Trim the cells, number the rows from 1, and drop the empty ones."""
    return numbered(map(trimmed, rows))


def numbered(rows: Iterable[list[str]]) -> Rows:
    """Number the rows from 1, and drop the empty ones."""
    return {number: row for number, row in enumerate(rows, start=1) if any(row)}


def trimmed(row: list[str]) -> list[str]:
    """The cells without the spaces around them."""
    return [_tidy_cell(cell) for cell in row]


def _tidy_cell(cell: str) -> str:
    if isinstance(cell, StoredNumber):
        return cell
    cell = cell.strip(_SPACES)
    if "\r" in cell:
        cell = cell.replace("\r\n", "\n").replace("\r", "\n")
    if cell.startswith('="') and cell.endswith('"'):  # how exports protect leading zeros
        cell = cell[2:-1]
    return cell if cell.isascii() else cell.translate(_PLAIN_DIGITS)


def check_cell_count(count: int) -> None:
    """Refuse a table with more cells than the limit."""
    if count > _MOST_CELLS:
        raise FileError(_("The table has more than the limit of ten million cells."))
