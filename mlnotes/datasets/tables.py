"""Reading a user's table, as people really save them.

Each stage has a module: bytes (``_files``), text (``_encodings``), a grid of cells (``_grid`` or
``_workbook``), names and a body (``_body``, or ``_arff`` from the text), and typed columns
(``_columns``). docs/files.md gives the rule that each follows.
"""

import contextlib
import warnings
from collections.abc import Collection
from pathlib import Path

from mlnotes._arrays import Array
from mlnotes._checks import check_choice, check_integer
from mlnotes.datasets._arff import arff_body, is_arff
from mlnotes.datasets._body import Body, body_of
from mlnotes.datasets._columns import decimal_marks, text_column, typed_column
from mlnotes.datasets._data_table import DataTable, gaps_in
from mlnotes.datasets._encodings import decode, encoding_notes
from mlnotes.datasets._files import FileError, FilePath, format_of, read_bytes
from mlnotes.datasets._grid import Grid, text_grid
from mlnotes.datasets._workbook import workbook_rows
from mlnotes.i18n import _

__all__ = ["DataTable", "FileError", "gaps_in", "read_table"]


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
    """Read a CSV, TSV, space-parted, ARFF or xlsx file of up to 100 MB and ten million cells.

    Whatever is not given is worked out, and where that could go two ways a ``FileError`` names
    the place. Assumptions and missing cells bring a warning.

    Parameters
    ----------
    path : str or path-like
        The file. Its contents decide the format, not its suffix.
    encoding : str, default=None
        The name of any text encoding that Python knows. By default it is chosen among UTF-8,
        UTF-16, GBK, Big5 and Windows-1252. It is ignored for a workbook.
    delimiter : str, default=None
        The one character between cells, where " " means any run of spaces or tabs. By default it
        is chosen among tab, semicolon, comma, bar and spaces. It is ignored for a workbook or ARFF.
    decimal : {".", ","}, default=None
        The decimal mark. By default it follows the numbers that can be read only one way.
    header : int, default=None
        The number of the row with the names, counted from 1, or 0 if there is none. By default it
        is the row at the top that differs in kind from the columns below, if one does. Columns
        without a name are called "column 1", "column 2" and so on, by their place. It is ignored
        for ARFF.
    sheet : str, default=None
        The name of a workbook's sheet; by default the first visible one that looks like data. It
        is ignored for a text file.
    text : collection of str, default=()
        The names of columns that are never to be read as numbers.

    Returns
    -------
    table : DataTable
        The columns, each row's number in the file, and the encoding. Its ``notes`` tell of missing
        cells, of what was assumed, and of any row or sheet that was passed over. They are
        also given as one ``UserWarning``.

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
        message = _("delimiter must be one character that can part cells, not {delimiter!r}")
        raise ValueError(message.format(delimiter=delimiter))
    if header is not None:
        check_integer(header, "header", 0)
    with contextlib.suppress(MemoryError):  # leaving the block frees what was read
        table = _table(*read_body(path, encoding, delimiter, header, sheet), path, text, decimal)
        if table.notes:
            warnings.warn(" ".join(table.notes), stacklevel=2)
        return table
    raise FileError(_("There is not enough memory for this table. Save a part of its rows."))


def _table(
    body: Body, encoding: str | None, path: FilePath, text: Collection[str], decimal: str | None
) -> DataTable:
    columns, remarks = _typed(body, [text] if isinstance(text, str) else text, decimal)
    notes = (*body.notes, *remarks, *_gap_notes(columns, body.numbers))
    return DataTable(columns, tuple(body.numbers), encoding, notes, Path(path).name, body.ignore)


def read_body(
    path: FilePath,
    encoding: str | None,
    delimiter: str | None,
    header: int | None,
    sheet: str | None,
) -> tuple[Body, str | None]:
    """The named columns while their cells are still text, and the encoding."""
    data = read_bytes(path)
    if (kind := format_of(data)) == "ZIP":
        body, encoding = body_of(Grid(*workbook_rows(data, sheet), ragged=True), header), None
    elif kind:
        message = _("This is a file in the format {kind}. Save the table as CSV or xlsx.")
        raise FileError(message.format(kind=kind))
    else:
        content, chosen = decode(data, encoding)
        arff = is_arff(content)
        body = arff_body(content) if arff else body_of(text_grid(content, delimiter), header)
        body.notes += [] if encoding else encoding_notes(content, chosen)
        encoding = chosen
    return body, encoding


def _typed(
    body: Body, text: Collection[str], decimal: str | None
) -> tuple[dict[str, Array], list[str]]:
    for name in text:
        check_choice(name, "text", body.cells)
    text = {*text, *body.text}
    marks = decimal_marks(cells for name, cells in body.cells.items() if name not in text)
    columns, notes = {}, []
    for name, cells in body.cells.items():
        if name in text:
            columns[name] = text_column(cells)
        else:
            columns[name], remarks = typed_column(
                name, cells, body.numbers, decimal, marks, body.delimiter
            )
            notes += remarks
    return columns, notes


def _gap_notes(columns: dict[str, Array], numbers: list[int]) -> list[str]:
    note = _("Column {column} has missing cells: {count}, the first in row {row}.")
    notes = [
        note.format(column=name, count=gaps.sum(), row=numbers[int(gaps.argmax())])
        for name, column in columns.items()
        if (gaps := gaps_in(column)).any()
    ]
    # A note for each of many columns would bury the other notes.
    summary = _("{count} columns have missing cells.").format(count=len(notes))
    return notes if len(notes) <= 3 else [summary]
