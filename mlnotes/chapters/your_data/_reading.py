"""The reader's file as the explorer's controls have it read, and its first rows to look at."""

import contextlib
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from mlnotes import datasets
from mlnotes.charts import Chart
from mlnotes.datasets.tables import gaps_in
from mlnotes.datasets.unread import column_names, first_lines
from mlnotes.display import Table
from mlnotes.explorers import CannotDraw
from mlnotes.i18n import _

_ROWS, _COLUMNS, _LETTERS = 5, 30, 40
_LINE_LETTERS = 160


@dataclass(frozen=True)
class Reading:
    """A file and the options of ``read_table``. The ``stamp`` tells one version from the next."""

    file: Path
    stamp: int
    sheet: str | None
    header: int | None
    delimiter: str | None
    encoding: str | None
    decimal: str | None
    text: tuple[str, ...]

    @classmethod
    def of(
        cls, file: Path | None, roles: Mapping[str, str] | None = None, **settings: Any
    ) -> "Reading":
        """From the controls' values, in which an empty text means "work it out"."""
        file = file or datasets.example_file()
        names = ("sheet", "header", "delimiter", "encoding", "decimal")
        options = {name: None if settings.get(name) == "" else settings.get(name) for name in names}
        text = tuple(name for name, role in (roles or {}).items() if role != "number")
        return cls(file, file.stat().st_mtime_ns if file.exists() else 0, **options, text=text)

    def table(self) -> datasets.DataTable:
        """The table, or a refusal that shows how the file begins."""
        found = _read(self)
        if isinstance(found, datasets.DataTable):
            return found
        if lines := first_lines(self.file, encoding=self.encoding, sheet=self.sheet):
            texts = [_cut(line.replace("\t", " ⇥ "), _LINE_LETTERS) for line in lines.values()]
            shown: dict[str, Any] = {_("Row"): list(lines), _("As the file has it"): texts}
            raise CannotDraw(found, Chart(Table(shown, caption=_("How your file begins."))))
        raise datasets.FileError(found)

    def names(self) -> list[str]:
        """The columns, even if a cell of one cannot be read: a role may be what mends that."""
        with contextlib.suppress(ValueError):
            return replace(self, text=()).table().columns
        with contextlib.suppress(ValueError):
            return column_names(
                self.file,
                encoding=self.encoding,
                delimiter=self.delimiter,
                header=self.header,
                sheet=self.sheet,
            )
        return []


@lru_cache(maxsize=2)
def _read(how: Reading) -> datasets.DataTable | str:
    """The table, or why there is none: several controls ask, and a large file is slow to refuse."""
    options = {name: value for name, value in vars(how).items() if name not in ("file", "stamp")}
    try:
        with warnings.catch_warnings(action="ignore"):  # the preview shows the notes instead
            return datasets.read_table(how.file, **options)
    except ValueError as error:
        return str(error)


@lru_cache(maxsize=2)
def sheets(how: Reading) -> list[str]:
    """The sheets of a workbook, and none for any other file."""
    try:
        return datasets.sheet_names(how.file)
    except ValueError:
        return []


def preview(table: datasets.DataTable) -> Table:
    """The first rows as they were read, under their numbers in the file."""
    names = table.columns
    size = _("“{file}” as it was read: {rows} rows and {columns} columns.")
    sentences = [size.format(file=table.name, rows=len(table), columns=len(names))]
    if len(names) > _COLUMNS:
        names = [*names[: _COLUMNS - 5], *names[-5:]]
        sentences.append(_("Only the first and the last columns are shown here."))
    number = _("Row")
    while number in names:
        number += " "
    cells: dict[str, Any] = {number: table.rows[:_ROWS]}
    for name in names:
        first = table[name][:_ROWS]
        cells[name] = [
            None if gap else _cut(cell, _LETTERS) if isinstance(cell, str) else cell
            for cell, gap in zip(first.tolist(), gaps_in(first), strict=True)
        ]
    return Table(cells, caption=" ".join(sentences))


def _cut(text: str, most: int) -> str:
    shown = "".join(letter if letter >= " " else " " for letter in text[:most])
    return shown + "…" * (len(text) > most)
