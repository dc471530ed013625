"""The rows of an xlsx workbook as text, from the sheet that holds its data."""

import bisect
import datetime
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache
from typing import Any

from mlnotes._extras import needing
from mlnotes.datasets._cells import CURRENCY, MISSING_MARKS, is_gap, readings
from mlnotes.datasets._files import FileError, FilePath, format_of, read_bytes
from mlnotes.datasets._kinds import kind
from mlnotes.datasets._sheets import Rows, StoredNumber, check_cell_count, tidy
from mlnotes.i18n import _

_MOST_UNPACKED = 500 * 2**20
_GLANCE = 100  # the rows by which a sheet is judged
_ABOUT_THE_DATA = re.compile(
    r"\b(?:cover|read ?me|about|notes?|info|contents|instructions|metadata|code ?book|dictionary"
    r"|legend)\b|封面|说明|說明|目录|目錄",
    re.IGNORECASE,
)
_SUMS_UP = re.compile("summary|overview|pivot|totals?|[汇匯][总總]", re.IGNORECASE)


def sheet_names(path: FilePath) -> list[str]:
    """The names of a workbook's visible sheets, any of which ``read_table`` takes as ``sheet``.

    Parameters
    ----------
    path : str or path-like
        The file. Its contents decide the format, not its suffix.

    Returns
    -------
    names : list of str
        In the workbook's order. The list is empty for a file that is no workbook, such as a CSV.

    Raises
    ------
    FileError
        If the file is missing, too large or a damaged workbook.
    ImportError
        If the file is a workbook and openpyxl, which comes with the ``files`` extra, is not
        installed.

    Examples
    --------
    >>> import openpyxl
    >>> from mlnotes import datasets
    >>> book = openpyxl.Workbook()
    >>> _ = book.create_sheet("2024")
    >>> book.save("marks.xlsx")
    >>> datasets.sheet_names("marks.xlsx")
    ['Sheet', '2024']
    """
    data = read_bytes(path)
    if format_of(data) != "ZIP":
        return []
    with _opened(data) as book:
        return _visible(book)


def workbook_rows(data: bytes, sheet: str | None) -> tuple[Rows, list[str]]:
    """The rows of the named sheet, or of the first that holds data; and notes on that."""
    notes = []
    with _opened(data) as book:
        names = _visible(book)
        if sheet is None:
            sheet = names[0] if len(names) == 1 else _data_sheet(book, names)
            if sheet is None:
                return {}, []
            if others := ", ".join(name for name in names if name != sheet):
                note = _("The workbook has several sheets. Only {name} was read, and not {others}.")
                notes.append(note.format(name=sheet, others=others))
        elif sheet not in [each.title for each in book.worksheets]:
            message = _("There is no sheet {name}. The sheets are: {names}.")
            raise FileError(message.format(name=sheet, names=", ".join(names)))
        merged: list[Any] = []
        rows = dict(sorted(_filled_rows(book[sheet], merged)))
        if filled := _fill_down(rows, merged):
            note = _("A merged cell, such as {cells}, gave its value to each row that it spans.")
            notes.append(note.format(cells=filled[0]))
    return rows, notes


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    """The workbook. Its sheets are parsed as they are read, so damage may show at any time."""
    with needing("openpyxl", _("reading xlsx")):
        import openpyxl
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
                raise FileError(_("The workbook unpacks to more than the limit of 500 MB."))
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            yield openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except FileError:
        raise
    except Exception as error:  # a damaged workbook fails in its zip, its XML or its contents
        message = _("The file is a ZIP archive, but not a readable xlsx workbook ({cause}).")
        raise FileError(message.format(cause=error)) from None


def _visible(book: Any) -> list[str]:
    return [each.title for each in book.worksheets if each.sheet_state == "visible"]


def _data_sheet(book: Any, names: list[str]) -> str | None:
    """The first sheet that looks like data, or else the fullest. None if all are empty."""
    tops = {
        name: [row for _number, row in itertools.islice(_filled_rows(book[name], []), _GLANCE)]
        for name in names
    }
    sizes = {name: sum(bool(cell) for row in top for cell in row) for name, top in tops.items()}
    names = [name for name in names if sizes[name]]
    names = [name for name in names if not _ABOUT_THE_DATA.search(name)] or names
    fullest = max(names, key=sizes.__getitem__, default=None)
    for name in names:
        scrap = len(tops[name]) < 10 and 10 * sizes[name] < sizes[fullest or name]
        if scrap and not _SUMS_UP.search(name):
            scrap = not _is_tidy(tops[name])
        if not scrap and _holds_data(tops[name]):
            return name
    return fullest


def _is_tidy(rows: list[list[str]]) -> bool:
    """Whether full rows stand under names, with a column that is all numbers."""
    names, *below = rows
    if len(below) < 2 or any(len(row) != len(names) or not all(row) for row in rows):
        return False
    kinds = [[kind(cell) == "number" for cell in column] for column in zip(*rows, strict=True)]
    return any(all(column[1:]) and not column[0] for column in kinds)


def _holds_data(rows: list[list[str]]) -> bool:
    """Data are long, or have a column of numbers, or repeat their labels. A cover does none."""
    columns = [
        cells
        for column in itertools.zip_longest(*rows, fillvalue="")
        if 2 * len(cells := [cell for cell in column if not is_gap(cell)][1:]) >= len(rows) - 1
        and cells
    ]
    numbers = any(5 * sum(bool(readings(c)) for c in cells) >= 4 * len(cells) for cells in columns)
    repeating = sum(3 * len(set(cells)) <= 2 * len(cells) for cells in columns)
    return len(rows) == _GLANCE or numbers or 2 * repeating >= len(columns) > 1


def _filled_rows(sheet: Any, merged: list[Any]) -> Iterator[tuple[int, list[str]]]:
    """Each row with a value, under its number. At the end, ``merged`` gets the merged ranges.

    openpyxl's ``iter_rows`` would hide those ranges, and pad each row as far as any formatting
    reaches. The parser beneath it does neither.
    """
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    book, count = sheet.parent, 0
    with sheet._get_source() as source:
        parser: Any = WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        for number, cells in parser.parse():
            texts = {
                cell["column"]: _cell_text(ReadOnlyCell(sheet, **cell))
                for cell in cells
                if cell["value"] not in (None, "")
            }
            width = max(texts, default=0)
            check_cell_count(count := count + width)
            for row in tidy([[texts.get(place + 1, "") for place in range(width)]]).values():
                yield number, row
    merged.extend(parser.merged_cells.mergeCell if parser.merged_cells else ())


def _fill_down(rows: Rows, merged: Iterable[Any]) -> list[str]:
    """Copy each merged cell down, and name those that were.

    Nothing is copied sideways or into an empty row, so a merged title stays one cell.
    """
    numbers, filled, count = list(rows), [], 0
    for area in merged:
        place = area.min_col - 1
        value = rows.get(area.min_row, [])[place : place + 1]
        below = numbers[bisect.bisect(numbers, area.min_row) : bisect.bisect(numbers, area.max_row)]
        check_cell_count(count := count + len(below))
        if any(value) and below:
            filled.append(area.coord)
            for row in map(rows.__getitem__, below):
                check_cell_count(count := count + max(0, place - len(row)))
                row.extend([""] * (place + 1 - len(row)))
                row[place] = value[0]
    return filled


def _cell_text(cell: Any) -> str:
    match value := cell.value:
        case bool():
            return str(value).upper()
        case int() if re.fullmatch("00+", cell.number_format or ""):
            return str(value).zfill(len(cell.number_format))
        case int() | float():
            unit, is_share = _unit_of(cell.number_format or "")
            shown = f"{Decimal(str(value)).scaleb(2):f}" if is_share else value
            return StoredNumber(f"{shown}{unit}")
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
        case str() if cell.data_type == "e":
            return value if value in MISSING_MARKS else "#N/A"
    # XML cannot hold control characters, so a carriage return is stored as _x000D_.
    return re.sub("_x(00[01][0-9A-Fa-f]|005F)_", lambda code: chr(int(code[1], 16)), str(value))


@lru_cache(maxsize=256)
def _unit_of(number_format: str) -> tuple[str, bool]:
    """The unit that a format shows, and whether it shows a hundred times the stored number."""
    shown = re.sub(r"\[\$([^\]-]*)[^\]]*\]|[_*].", r"\1", number_format.split(";")[0])
    if "%" in shown:
        return "%", "%" in re.sub(r'"[^"]*"|\\.', "", shown)
    currency = re.search(CURRENCY, shown.replace("￥", "¥"))
    return currency[0] if currency else "", False
