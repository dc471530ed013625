"""A table of named columns, as the readers return it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes._arrays import Array, Bools
from mlnotes._checks import check_choice
from mlnotes.display import Result, Table
from mlnotes.i18n import _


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
    ignore : tuple of str
        The columns that the file marks as not to be learnt from, as Orange's roles ignore, meta
        and weight do.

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
    ignore: tuple[str, ...] = ()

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
