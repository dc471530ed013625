"""Giving each kind of column its own treatment."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import check_fitted, check_integer
from mlnotes._models import Transformer, by_name
from mlnotes.features._cells import as_cells
from mlnotes.i18n import _

__all__ = ["ByColumns"]


class ByColumns(Transformer):
    """Sends groups of columns through different transforms, and sets the results side by side.

    Parameters
    ----------
    *parts : (sequence of int, object)
        Pairs of some column numbers and a transform with ``fit(X, y)`` and ``transform(X)``, which
        is fitted in place. A column that no part names is dropped. ``get_params`` calls each
        transform by its class's name in lower case, as in ``imputer__flag``.

    Attributes
    ----------
    n_features_in_ : int
        The number of columns in the training samples.

    Examples
    --------
    >>> from mlnotes import features
    >>> both = features.ByColumns(([0], features.OneHot()), ([1], features.Imputer()))
    >>> both.fit_transform([["cat", 4], ["hen", None]]).tolist()
    [[1.0, 0.0, 4.0], [0.0, 1.0, 4.0]]
    """

    _takes = MappingProxyType({"allow_nan": True, "string": True})

    def __init__(self, *parts: tuple[Sequence[int], Any]) -> None:
        self.parts = parts

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Fit each transform to its own columns.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            The training samples, which may mix numbers, text and gaps.
        y : object, default=None
            The labels, which every transform is given as they are.

        Returns
        -------
        self : ByColumns
            This object, fitted.
        """
        X = as_cells(X, "X")
        _check_parts(self.parts, X.shape[1])
        for columns, step in self.parts:
            step.fit(X[:, list(columns)], y)
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """What each transform makes of its columns.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            Samples with the same columns as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            The results side by side, in the order of ``parts``.
        """
        check_fitted(self, "n_features_in_")
        X = as_cells(X, "X", columns=self.n_features_in_)
        return np.hstack([step.transform(X[:, list(columns)]) for columns, step in self.parts])

    def _members(self) -> dict[str, Any]:
        return by_name([step for _, step in self.parts]) if _are_pairs(self.parts) else {}

    def _set_members(self, members: dict[str, Any]) -> None:
        if members:
            columns = [columns for columns, _ in self.parts]
            self.parts = tuple(zip(columns, members.values(), strict=True))


def _are_pairs(parts: object) -> bool:
    return isinstance(parts, tuple | list) and all(
        isinstance(part, tuple | list) and len(part) == 2 for part in parts
    )


def _check_parts(parts: Sequence[Any], width: int) -> None:
    if not _are_pairs(parts) or not parts:
        raise ValueError(_("parts must be one or more pairs of column numbers and a transform"))
    for columns, step in parts:
        if np.ndim(columns) != 1 or len(columns) == 0:
            message = _("parts must give columns as a list such as [0], not {columns!r}")
            raise ValueError(message.format(columns=columns))
        for column in columns:
            check_integer(column, _("a column in parts"), 0, width - 1)
        if isinstance(step, type) or not (hasattr(step, "fit") and hasattr(step, "transform")):
            message = _("parts must hold transforms such as OneHot(), not {step!r}")
            raise ValueError(message.format(step=step))
    if len({id(step) for _columns, step in parts}) < len(parts):
        raise ValueError(
            _("parts holds one transform twice, and its second fit would undo the first")
        )
