"""A small table that prints as aligned text and shows as HTML."""

import math
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from mlnotes._checks import check_same_length
from mlnotes.i18n import _


@dataclass(frozen=True, repr=False, eq=False)
class Table:
    """Named columns of equal length, for display.

    Parameters
    ----------
    columns : mapping of str to collection
        The values under each heading. A column with numbers is aligned to the right. None is
        shown as an empty cell, a bool as yes or no, and a list as its items.
    caption : str, default=""
        A line of text above the table.
    digits : int, default=4
        The most decimals that a float gets. The floats of a column share one number of decimals,
        but one that would round to 0, or is 1e12 or more in size, is written with an exponent.
    highlight : collection of int, default=()
        The rows to stress, counted from 0. Only the HTML shows this.

    Raises
    ------
    ValueError
        If there are no columns, or their lengths differ.

    Examples
    --------
    >>> from mlnotes.display import Table
    >>> Table({"Learner": ["SVM", "MLP"], "Accuracy": [0.9, 2 / 3]}, digits=2)
    Learner  Accuracy
    SVM          0.90
    MLP          0.67
    """

    columns: Mapping[str, Collection[Any]]
    _: KW_ONLY
    caption: str = ""
    digits: int = 4
    highlight: Collection[int] = ()

    def __post_init__(self) -> None:
        if not self.columns:
            raise ValueError(_("columns is empty"))
        check_same_length(**{repr(name): column for name, column in self.columns.items()})

    @classmethod
    def from_rows(
        cls, header: Sequence[str], rows: Iterable[Iterable[Any]], **options: Any
    ) -> "Table":
        """Build a table from its column names and one sequence of values for each row.

        Parameters
        ----------
        header : sequence of str
            The names of the columns, all different.
        rows : iterable of iterable
            The rows, each with one value for every column.
        **options : dict
            ``caption``, ``digits`` or ``highlight``, as for ``Table``.

        Returns
        -------
        Table
            The same values, held by column.

        Raises
        ------
        ValueError
            If a name is repeated, or a row is not as long as the header.
        """
        cells = [list(row) for row in rows]
        if len(set(header)) < len(header):
            raise ValueError(_("header repeats a name"))
        if any(len(row) != len(header) for row in cells):
            message = _("rows must each have {wanted} values, as the header has")
            raise ValueError(message.format(wanted=len(header)))
        return cls({name: [row[i] for row in cells] for i, name in enumerate(header)}, **options)

    def _text_rows(self) -> list[tuple[str, ...]]:
        columns = [_format_column(column, self.digits) for column in self.columns.values()]
        return [tuple(map(str, self.columns)), *zip(*columns, strict=True)]

    def _numeric(self) -> list[bool]:
        return [any(map(_is_number, column)) for column in self.columns.values()]

    def __repr__(self) -> str:
        rows = self._text_rows()
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
        numeric = self._numeric()
        lines = ["  ".join(map(_pad, row, widths, numeric)).rstrip() for row in rows]
        return "\n".join([self.caption, *lines] if self.caption else lines)

    def _repr_html_(self) -> str:
        from html import escape  # slow to import, and every result imports this module

        header, *rows = self._text_rows()
        classes = [' class="number"' if numeric else "" for numeric in self._numeric()]

        def cells(row: Sequence[str], tag: str) -> str:
            pairs = zip(classes, row, strict=True)
            return "".join(f"<{tag}{kind}>{escape(text)}</{tag}>" for kind, text in pairs)

        stress = ' class="highlight" style="font-weight:600"'
        body = "".join(
            f"<tr{stress if index in self.highlight else ''}>{cells(row, 'td')}</tr>"
            for index, row in enumerate(rows)
        )
        caption = f"<p>{escape(self.caption)}</p>" if self.caption else ""
        return (
            f'<div class="mlnotes-table">{caption}<div tabindex="0"><table>'
            f"<thead><tr>{cells(header, 'th')}</tr></thead><tbody>{body}</tbody>"
            "</table></div></div>"
        )


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | np.number) and not isinstance(value, bool)


def _decimals(value: float, digits: int) -> int:
    return len(f"{value:.{digits}f}".partition(".")[2].rstrip("0"))


def _format_column(column: Collection[Any], digits: int) -> list[str]:
    floats = [float(value) for value in column if isinstance(value, float | np.floating)]
    shared = max((_decimals(value, digits) for value in floats), default=0)
    return [format_value(value, digits, shared) for value in column]


def format_value(value: Any, digits: int = 4, decimals: int | None = None) -> str:
    """A value as short text: rounded if a float, and listed if a collection."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if value is None:
        return ""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, float) and math.isfinite(value):
        if 0 < abs(value) < 0.5 * 10**-digits or abs(value) >= 1e12:
            return f"{value:.2e}"
        return f"{value:z.{_decimals(value, digits) if decimals is None else decimals}f}"
    if isinstance(value, list | tuple):
        nested = any(isinstance(item, list | tuple | np.ndarray) for item in value)
        return ("; " if nested else ", ").join(format_value(item, digits) for item in value)
    return str(value)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _pad(text: str, width: int, right: bool) -> str:
    spaces = " " * (width - _width(text))
    return spaces + text if right else text + spaces
