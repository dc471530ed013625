"""A DataTable, a DataFrame, a dict or a matrix as named columns of numbers or text."""

import math
import numbers
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mlnotes._arrays import Array, Ints
from mlnotes._checks import as_array, as_matrix, check_choice, check_same_length
from mlnotes.datasets.tables import DataTable, gaps_in
from mlnotes.i18n import _

_NUMBER = re.compile(r"[-+]?((0|[1-9]\d{0,14})(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_NO_NUMBER = {"", "na", "n/a", "nan", "null", "none", "?", "-"}


@dataclass
class Source:
    """Columns in which a gap is nan or "", and the parts that the reader gave to some of them."""

    columns: dict[str, Array]
    rows: Collection[int]  # as the reader counts them
    name: str = ""
    notes: list[str] = field(default_factory=list)
    categorical: set[str] = field(default_factory=set)
    is_matrix: bool = False
    is_file: bool = False  # then read_table has settled which columns are numbers
    ignore: Collection[str] = ()  # what the file itself marks as not to be learnt from
    label: str | None = None
    label_is_named: bool = True
    group: str | None = None

    def find(self, name: Any, parameter: str) -> str:
        """The column's name as text, since a DataFrame's may be numbers."""
        check_choice(str(name), parameter, self.columns)
        return str(name)

    def add(self, name: str, values: Any) -> str:
        """Take in a column, under a name that no other has."""
        free, count = name, 1
        while free in self.columns:
            count += 1
            free = f"{name} ({count})"
        if str(getattr(values, "dtype", "")) == "category":
            self.categorical.add(free)
        self.columns[free] = _column(values, free)
        return free


def source_of(data: Any, label: Any, groups: Any) -> Source:
    """The table, with ``label`` and ``groups`` among its columns even if they came as arrays."""
    source = _table(data)
    if not source.columns or not len(source.rows):
        raise ValueError(_("data is empty"))
    if label is not None:
        label = _as_name(source, label)
        source.label = _place(source, data, label, "label")
        source.label_is_named = _is_name(label) or getattr(label, "name", None) is not None
    if groups is not None:
        source.group = _place(source, data, _as_name(source, groups), "groups")
    for name, column in source.columns.items():
        if column.dtype.kind == "f" and np.isinf(column).any():
            source.columns[name] = np.where(np.isinf(column), np.nan, column)
            note = _("Infinite numbers in column {column} were taken as gaps.")
            source.notes.append(note.format(column=name))
    return source


def is_text(column: Array) -> bool:
    """Whether the column holds text, as opposed to numbers."""
    return column.dtype.kind not in "biuf"


def is_whole(values: Array) -> bool:
    """Whether these values, which have no gaps, are all whole numbers."""
    return not is_text(values) and bool((values % 1 == 0).all())


def codes_of(column: Array) -> Ints:
    """Each cell's place among the column's sorted values, from 0; -1 for a gap."""
    known = ~gaps_in(column)
    codes = np.full(len(column), -1, dtype=np.int64)
    codes[known] = np.unique(column[known], return_inverse=True)[1]
    return codes


def as_number(cell: str) -> float:
    """The number that a text spells, or nan. With a leading zero it is a code, not a number."""
    return float(cell) if _NUMBER.fullmatch(cell) else math.nan


def as_amount(cell: str) -> float:
    """Like ``as_number``, but "85%" and "$1,234.50" are numbers too."""
    bare = cell.strip("$£€¥% ")
    return as_number(bare.replace(",", "") if _THOUSANDS.fullmatch(bare) else bare)


def _table(data: Any) -> Source:
    if isinstance(data, DataTable):
        name = getattr(data, "name", "")
        return Source(
            dict(data.data), data.rows, name, list(data.notes), is_file=True, ignore=data.ignore
        )
    if isinstance(data, Mapping) or (hasattr(data, "columns") and hasattr(data, "items")):
        source = Source({}, ())
        for name, values in data.items():
            source.add(str(name), values)
        if source.columns:
            check_same_length(**source.columns)
            source.rows = range(1, len(next(iter(source.columns.values()))) + 1)
        return source
    if isinstance(data, str) or hasattr(data, "__fspath__"):
        raise ValueError(_("data must be a table, not a path: read the file with read_table"))
    X = as_array(data, "data", ndim=2)
    gaps = np.vectorize(_is_gap)(X) if X.dtype == object else X != X
    X = np.where(gaps, np.nan, as_matrix(np.where(gaps, 0, X) if gaps.any() else X, "data"))
    columns = {f"x{place}": column for place, column in enumerate(X.T)}
    return Source(columns, range(1, len(X) + 1), is_matrix=True)


def _as_name(source: Source, given: Any) -> Any:
    """A tuple names a column if the DataFrame's header has several levels."""
    return str(given) if isinstance(given, tuple) and str(given) in source.columns else given


def _is_name(given: Any) -> bool:
    return isinstance(given, str) or not hasattr(given, "__len__")


def _place(source: Source, data: Any, given: Any, parameter: str) -> str:
    if _is_name(given):
        if source.is_matrix:
            message = _(
                "{parameter} can name a column only of a DataFrame, a dict or a table from "
                "read_table: for a matrix, give a value for each row"
            )
            raise ValueError(message.format(parameter=parameter))
        return source.find(given, parameter)
    check_same_length(**{"data": source.rows, parameter: given})
    if hasattr(data, "reindex") and hasattr(given, "reindex"):
        same_rows = data.index.is_unique and data.index.isin(given.index).all()
        given = given.reindex(data.index) if same_rows else given
    name = parameter if getattr(given, "name", None) is None else str(given.name)
    added = source.add(name, given)
    if added != name and (codes_of(source.columns[name]) == codes_of(source.columns[added])).all():
        del source.columns[added]  # it is one of the table's own columns
        return name
    return added


def _column(values: Any, name: str) -> Array:
    kind = values.dtype.kind if isinstance(getattr(values, "dtype", None), np.dtype) else "O"
    plain = kind in "biufM" and not hasattr(values, "_mask")
    if hasattr(values, "_mask") and isinstance(values, np.ndarray):
        values = values.tolist()  # a masked cell becomes None
    elif not plain and hasattr(values, "astype"):
        values = values.astype(object)
    array = np.asarray(values) if plain else np.asarray(values, dtype=object)
    if array.ndim != 1:
        message = _("{name} must be 1-dimensional, but has shape {shape}")
        raise ValueError(message.format(name=name, shape=array.shape))
    if array.dtype.kind == "M":
        array = np.where(np.isnat(array), "", array.astype(str))
    if array.dtype.kind in "biuf":
        return array.astype(np.float64) if array.dtype.kind == "f" else array
    return _from_cells([None if _is_gap(cell) else cell for cell in array.tolist()])


def _is_gap(cell: Any) -> bool:
    if cell is None or type(cell).__name__ in ("NAType", "NaTType"):
        return True
    return isinstance(cell, numbers.Number | np.generic) and bool(cell != cell)


def _from_cells(cells: list[Any]) -> Array:
    if all(isinstance(cell, bool | np.bool_) for cell in cells):
        return np.array(cells, dtype=bool)
    texts = ["" if cell is None else _spelling(cell) for cell in cells]
    values = {text: as_number(text) for text in set(texts)}
    values |= {text: float(text) for text in values.keys() & {"inf", "-inf"}}
    words = {text.lower() for text, value in values.items() if math.isnan(value)}
    if words <= _NO_NUMBER and not all(map(math.isnan, values.values())):
        column = np.array([values[text] for text in texts])
        whole = (np.abs(column) < 2**53).all() and is_whole(column)
        return column.astype(np.int64) if whole else column
    return np.array(texts, dtype=object)


def _spelling(cell: Any) -> str:
    if hasattr(cell, "total_seconds"):  # a length of time
        cell = cell.total_seconds()
    if isinstance(cell, float | np.floating):
        return repr(float(cell)).removesuffix(".0")
    return str(cell).strip()
