"""Reading a user's table, as people really save them."""

import warnings
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mlnotes._arrays import Array, Bools
from mlnotes._checks import check_choice, check_integer
from mlnotes.datasets._columns import (
    decimal_marks,
    is_totals_row,
    is_units_row,
    readings,
    text_column,
    typed_column,
)
from mlnotes.datasets._encodings import decode, encoding_notes
from mlnotes.datasets._files import FileError, FilePath, format_of, read_bytes
from mlnotes.datasets._sheets import Rows, check_cell_count, text_rows
from mlnotes.datasets._workbook import workbook_rows
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["DataTable", "FileError", "gaps_in", "read_table"]


@dataclass(frozen=True, eq=False)
class DataTable(Result):
    """Named columns: ``table[name]`` is an array. A missing number is nan, and missing text "".

    ``len(table)`` counts the rows, but ``in`` and ``for`` go by the names of the columns.

    Attributes
    ----------
    data : mapping of str to ndarray of shape (n_rows,)
        The columns, in the file's order. Each holds integers, floats or text. A column of numbers
        with a missing cell holds floats.
    rows : tuple of int
        Each row's number in the file, counted from 1 as a spreadsheet would.
    encoding : str or None
        The encoding in which the text was read, or None for a workbook.
    notes : tuple of str
        Sentences on whatever a reader should know, such as missing cells and skipped rows.
    name : str
        The name of the file, without its folder, or "" if there is none.

    Examples
    --------
    >>> from pathlib import Path
    >>> from mlnotes import datasets
    >>> _ = Path("pets.csv").write_text("pet,legs\\ncat,4\\nhen,2\\n")
    >>> table = datasets.read_table("pets.csv")
    >>> table.columns, table["legs"].tolist(), table.rows
    (['pet', 'legs'], [4, 2], (2, 3))
    """

    data: Mapping[str, Array]
    rows: tuple[int, ...]
    encoding: str | None = None
    notes: tuple[str, ...] = ()
    name: str = ""

    @property
    def columns(self) -> list[str]:
        """The names of the columns, in order."""
        return list(self.data)

    @property
    def missing(self) -> list[tuple[int, str]]:
        """The row number and the column of each missing cell."""
        places = ((name, np.flatnonzero(gaps_in(column))) for name, column in self.data.items())
        return [(self.rows[index], name) for name, indices in places for index in indices]

    def __getitem__(self, name: str) -> Array:
        check_choice(name, "column", self.data)
        return self.data[name]

    def __contains__(self, name: object) -> bool:
        return name in self.data

    def __iter__(self) -> Any:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.rows)

    def to_table(self) -> Table:
        """The first five rows, under the size and the notes.

        Returns
        -------
        table : Table
            Up to five rows of every column, with the size and the notes as its caption.
        """
        size = _("{rows} rows and {columns} columns.").format(
            rows=len(self), columns=len(self.data)
        )
        first = {name: column[:5] for name, column in self.data.items()}
        return Table(first, caption=" ".join([size, *self.notes]))


def gaps_in(column: Array) -> Bools:
    """Which cells of a column are missing.

    Parameters
    ----------
    column : ndarray of shape (n_rows,)
        A column of a ``DataTable``.

    Returns
    -------
    gaps : ndarray of bool, shape (n_rows,)
        True where a number is nan or a text is empty.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.datasets.tables import gaps_in
    >>> gaps_in(np.array([1.5, np.nan])).tolist(), gaps_in(np.array(["", "cat"])).tolist()
    ([False, True], [True, False])
    """
    return np.asarray(np.isnan(column) if column.dtype.kind in "biuf" else column == "")


def read_table(
    path: FilePath,
    *,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    sheet: str | None = None,
    text: Collection[str] = (),
) -> DataTable:
    """Read a CSV, TSV or xlsx file of up to 100 MB and ten million cells.

    Whatever is not given is worked out, and where that could go two ways a ``FileError`` names
    the place. Missing cells bring a warning.

    Parameters
    ----------
    path : str or path-like
        The file. Its contents decide the format, not its suffix.
    encoding : str, default=None
        The name of any text encoding that Python knows. By default it is chosen among UTF-8,
        UTF-16, GBK, Big5 and Windows-1252. It is ignored for a workbook.
    delimiter : str, default=None
        The one character between cells. By default it is chosen among tab, semicolon, comma and
        bar. It is ignored for a workbook.
    decimal : {".", ","}, default=None
        The decimal mark. By default it follows the numbers that can be read only one way.
    header : int, default=None
        The number of the row with the names, counted from 1, or 0 if there is none. By default it
        is the first row that is more than half full. Columns without a name are called "column 1",
        "column 2" and so on, by their place.
    sheet : str, default=None
        The name of a workbook's sheet; by default the first visible one with any rows. It is
        ignored for a text file.
    text : collection of str, default=()
        The names of columns that are never to be read as numbers.

    Returns
    -------
    table : DataTable
        The columns, each row's number in the file, and the encoding. Its ``notes`` tell of missing
        cells, and of any title, row of units or totals, or other sheet that was passed over. They
        are also given as one ``UserWarning``.

    Raises
    ------
    FileError
        If the file is missing, too large, damaged or in another format, or if it could be read in
        more than one way.
    ImportError
        If the file is a workbook and openpyxl, which comes with the ``files`` extra, is not
        installed.

    Examples
    --------
    The semicolons and the decimal commas are worked out.

    >>> from pathlib import Path
    >>> from mlnotes import datasets
    >>> _ = Path("prices.csv").write_text("fruit;price\\napple;1,5\\npear;2,25\\n")
    >>> datasets.read_table("prices.csv")["price"].tolist()
    [1.5, 2.25]
    """
    check_choice(decimal, "decimal", [None, ".", ","])
    if delimiter is not None and (len(delimiter) != 1 or delimiter in '"\r\n'):
        raise ValueError(f"delimiter must be one character that can part cells, not {delimiter!r}")
    data = read_bytes(path)
    notes: list[str] = []
    if (kind := format_of(data)) == "ZIP":
        (rows, notes), encoding = workbook_rows(data, sheet), None
    elif kind:
        message = _("This is a file in the format {kind}. Save the table as CSV or xlsx.")
        raise FileError(message.format(kind=kind))
    else:
        content, used = decode(data, encoding)
        notes, encoding = [] if encoding else encoding_notes(content, used), used
        rows = text_rows(content, delimiter)
    cells, numbers, above = _columns(rows, header, short_rows_allowed=kind == "ZIP")
    notes += _drop_other_rows(cells, numbers)
    if above:
        notes.append(
            _("Above the header, and not read as data: “{text}”.").format(text=above[:200])
        )
    text = [text] if isinstance(text, str) else text
    for name in text:
        check_choice(name, "text", cells)
    marks = decimal_marks(column for name, column in cells.items() if name not in text)
    columns = {}
    for name, column in cells.items():
        if name in text:
            columns[name] = text_column(column)
        else:
            columns[name], assumed = typed_column(name, column, numbers, decimal, marks, delimiter)
            notes += assumed
    notes += [
        _("Column {column} has missing cells: {count}, the first in row {row}.").format(
            column=name, count=gaps.sum(), row=numbers[int(gaps.argmax())]
        )
        for name, column in columns.items()
        if (gaps := gaps_in(column)).any()
    ]
    if notes:
        warnings.warn(" ".join(notes), stacklevel=2)
    return DataTable(columns, tuple(numbers), encoding, tuple(notes), Path(path).name)


def _columns(
    rows: Rows, header: int | None, short_rows_allowed: bool
) -> tuple[dict[str, list[str]], list[int], str]:
    """Each named column's cells, the rows' numbers, and any text above the header."""
    if not rows:
        raise FileError(_("The file is empty."))
    if header is None:
        header = _find_header(rows)
    check_integer(header, "header", 0)
    if header and header not in rows:
        raise ValueError(f"header must be a row with names in it, but row {header} is empty")
    body = {number: row for number, row in rows.items() if number > header}
    if not body:
        raise FileError(_("The table has a header but no rows."))
    names = rows[header] if header else [""] * len(next(iter(body.values())))
    width = max(map(len, body.values())) if short_rows_allowed else len(names)
    check_cell_count(width * len(body))
    needed = _used(names) if header else width
    for number, row in body.items():
        if not short_rows_allowed and (_used(row) > width or len(row) < needed):
            message = _("Row {row} has {count} cells, but the header in row {header} has {width}.")
            raise FileError(message.format(row=number, count=len(row), header=header, width=width))
        if header and len(names) > 1 and row == names:
            raise FileError(_("Row {row} repeats the header.").format(row=number))
    columns: dict[str, list[str]] = {}
    for place in range(max(width, len(names))):
        cells = [row[place] if place < len(row) else "" for row in body.values()]
        name = " ".join(names[place].split()) if place < len(names) else ""
        if name or any(cells):
            name = name or f"column {place + 1}"
            if name in columns:
                message = _("Row {row}, column {column}: the name “{name}” is used twice.")
                raise FileError(message.format(row=header, column=place + 1, name=name))
            columns[name] = cells
    above = " ".join(
        cell for number, row in rows.items() if number < header for cell in row if cell
    )
    return columns, list(body), above


def _drop_other_rows(cells: dict[str, list[str]], numbers: list[int]) -> list[str]:
    """Take out a first row of units and a last row of totals, and say so."""
    notes = []
    for place, looks_right in ((0, is_units_row), (-1, is_totals_row)):
        if len(numbers) > 3 and looks_right(list(cells.values())):
            text = " ".join(filter(None, [column.pop(place) for column in cells.values()]))
            note = _("Row {row} holds units or totals, and was not read as data: “{text}”.")
            notes.append(note.format(row=numbers.pop(place), text=text[:200]))
    return notes


def _used(row: list[str]) -> int:
    return max((place + 1 for place, cell in enumerate(row) if cell), default=0)


def _find_header(rows: Rows) -> int:
    """The first row that is too full to be a title. It must not look like data."""
    filled = {number: sum(map(bool, row)) for number, row in rows.items()}
    width = max(Counter(filled.values()).items(), key=lambda pair: pair[::-1])[0]
    for number, row in rows.items():
        unnamed_index = width == 2 == _used(row) and not row[0]
        if 2 * filled[number] > width or unnamed_index:
            break
    below = [other for later, other in rows.items() if later > number][:200]
    numeric = [cell for cell in row if readings(cell)]
    recurring = sum(
        any(other[place : place + 1] == [cell] and other != row for other in below)
        for place, cell in enumerate(row)
        if cell and not readings(cell)
    )
    fractions = any(not cell.isdigit() for cell in numeric)
    if len(numeric) + recurring == filled[number] or (fractions and 2 * len(numeric) >= width):
        message = _(
            "Row {row} looks like data, not like column names. Add a row of names, or give "
            "header: that row's number, or 0 for none."
        )
        raise FileError(message.format(row=number))
    return number
