"""Numbered rows of trimmed cells, which a text and a workbook both become."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from mlnotes.datasets._files import FileError
from mlnotes.i18n import _

# Each row that is not empty, under the number that a spreadsheet would give it.
Rows: TypeAlias = dict[int, list[str]]

_MOST_CELLS = 10_000_000
_MOST_UNPACKED = 500 * 2**20
_SPACES = " \t\r\n\xa0\u3000\u200b\ufeff\u202f"
_PLAIN_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


class StoredNumber(str):
    """A number that a workbook stores as one, so that its point is surely a decimal point."""


def workbook_rows(data: bytes, sheet: str | None) -> tuple[Rows, list[str]]:
    """The rows of the named sheet, or of the first visible one with any; and notes on that."""
    try:
        import openpyxl
    except ImportError:
        raise ImportError('reading xlsx needs openpyxl: pip install "mlnotes[files]"') from None
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise FileError(_("The workbook unpacks to more than the limit of 500 MB."))
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            names = [each.title for each in book.worksheets if each.sheet_state == "visible"]
            if sheet is not None and sheet not in book.sheetnames:
                message = _("There is no sheet {name}. The sheets are: {names}.")
                raise FileError(message.format(name=sheet, names=", ".join(names)))
            for name in names if sheet is None else [sheet]:
                if rows := tidy(_sheet_cells(book[name])):
                    note = _("The workbook has several sheets. Only {name} was read.")
                    return rows, [note.format(name=name)] * (sheet is None and len(names) > 1)
    except FileError:
        raise
    except Exception as error:  # a damaged workbook fails in its zip, its XML or its contents
        message = _("The file is a ZIP archive, but not a readable xlsx workbook ({cause}).")
        raise FileError(message.format(cause=error)) from None
    return {}, []


def _sheet_cells(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    count = 0
    for row in sheet.iter_rows():
        count += len(row) or 1
        check_cell_count(count)
        yield [_cell_text(cell) for cell in row]


def _cell_text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() if re.fullmatch("00+", cell.number_format or ""):
            return str(value).zfill(len(cell.number_format))
        case int() | float():
            return StoredNumber(value)
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return str(value)


def tidy(rows: Iterable[list[str]]) -> Rows:
    """Trim the cells, number the rows from 1, and drop the empty ones."""
    trimmed = ([_tidy_cell(cell) for cell in row] for row in rows)
    return {number: row for number, row in enumerate(trimmed, start=1) if any(row)}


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
