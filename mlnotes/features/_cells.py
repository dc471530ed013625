"""Checks for the cells of a table, which may hold words and gaps as well as numbers."""

import numbers
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_array, as_matrix, check_columns, is_missing
from mlnotes.i18n import _


def as_cells(values: ArrayLike, name: str, columns: int | None = None) -> Array:
    """A two-dimensional array in which numbers that stand beside text stay numbers."""
    cells = as_array(values, name, ndim=2)
    check_columns(cells, name, columns)
    return cells if cells.dtype.kind in "biufO" else np.asarray(values, dtype=object)


def as_gappy_matrix(values: ArrayLike, name: str, columns: int | None = None) -> Floats:
    """A matrix of floats with nan for every kind of gap."""
    cells = as_cells(values, name, columns)
    gaps = _gaps(cells)
    return np.where(gaps, np.nan, as_matrix(np.where(gaps, 0, cells), name))


def as_categories(values: ArrayLike, name: str, columns: int | None = None) -> Array:
    """A matrix of objects with None for every kind of gap. A column is all text or all numbers."""
    cells = as_cells(values, name, columns)
    gaps, cells = _gaps(cells), cells.astype(object)
    for number, column in enumerate(cells.T):
        kinds = set(map(type, column[~gaps[:, number]]))
        if not any(
            all(issubclass(kind, family) for kind in kinds)
            for family in (str, numbers.Real | np.bool_)
        ):
            message = _("column {number} of {name} must be all text or all numbers")
            raise ValueError(message.format(number=number, name=name))
    cells[gaps] = None
    return cells


def _gaps(cells: Array) -> Array:
    if cells.dtype == object:
        return np.asarray(np.frompyfunc(_is_gap, 1, 1)(cells), dtype=bool)
    return np.asarray(np.isnan(cells))


def _is_gap(cell: Any) -> bool:
    return not cell if isinstance(cell, str) else is_missing(cell)
