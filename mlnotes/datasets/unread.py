"""What can be seen of a file that ``read_table`` refuses."""

import itertools

from mlnotes.datasets._encodings import decode
from mlnotes.datasets._files import FilePath, format_of, read_bytes
from mlnotes.datasets._workbook import workbook_rows
from mlnotes.datasets.tables import read_body

__all__ = ["column_names", "first_lines"]

_LINES = 12
_ENOUGH = 2**20


def first_lines(
    path: FilePath, *, encoding: str | None = None, sheet: str | None = None
) -> dict[int, str]:
    """The first twelve lines of a text file, or rows of a workbook, with nothing interpreted.

    Parameters
    ----------
    path : str or path-like
        The file.
    encoding, sheet : str, default=None
        As for ``read_table``. Bytes that the encoding cannot read are shown as U+FFFD.

    Returns
    -------
    lines : dict of int to str
        Each line under its number, with bars between a workbook's cells. It is empty for a file
        that cannot be opened or is in another format.

    Examples
    --------
    >>> from pathlib import Path
    >>> from mlnotes.datasets.unread import first_lines
    >>> _ = Path("pets.csv").write_text("pet,legs\\ncat,4,4\\n")
    >>> first_lines("pets.csv")
    {1: 'pet,legs', 2: 'cat,4,4'}
    """
    try:
        data = read_bytes(path)
        if (kind := format_of(data)) == "ZIP":
            rows = itertools.islice(workbook_rows(data, sheet)[0].items(), _LINES)
            return {row: " | ".join(cells) for row, cells in rows}
    except ValueError:
        return {}
    if kind:
        return {}
    try:
        text = decode(data, encoding)[0]
    except ValueError:
        text = data[:_ENOUGH].decode(encoding or "utf-8", "replace")
    return dict(enumerate(text[:_ENOUGH].splitlines()[:_LINES], start=1))


def column_names(
    path: FilePath,
    *,
    encoding: str | None = None,
    delimiter: str | None = None,
    header: int | None = None,
    sheet: str | None = None,
) -> list[str]:
    """The names that ``read_table`` would give the columns, even if it refuses one of the cells.

    Parameters
    ----------
    path : str or path-like
        The file.
    encoding, delimiter, header, sheet : optional
        As for ``read_table``.

    Returns
    -------
    names : list of str
        In the file's order.

    Raises
    ------
    FileError
        If the file cannot be parted into named columns.

    Examples
    --------
    >>> from pathlib import Path
    >>> from mlnotes.datasets.unread import column_names
    >>> _ = Path("pets.csv").write_text("pet,legs\\ncat,4\\nhen,2\\n")
    >>> column_names("pets.csv")
    ['pet', 'legs']
    """
    return list(read_body(path, encoding, delimiter, header, sheet)[0].cells)
