"""Checks on true and predicted classes, shared by the measures of a classifier."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array
from mlnotes._checks import as_labels, check_same_length, spelt_alike
from mlnotes.i18n import _


def as_label_pair(y: ArrayLike, predicted: ArrayLike) -> tuple[Array, Array]:
    """True and predicted classes that can be compared with each other, place by place."""
    y, predicted = as_labels(y, "y"), as_labels(predicted, "predicted")
    check_same_length(y=y, predicted=predicted)
    if _kind(y) != _kind(predicted):
        words = {"text": _("text"), "bytes": _("bytes"), "numbers": _("numbers")}
        first, second = words[_kind(y)], words[_kind(predicted)]
        message = _("y holds {first} but predicted holds {second}, so no label could match")
        raise ValueError(message.format(first=first, second=second))
    if has_fractions(predicted) and not has_fractions(y):
        raise ValueError(
            _(
                "predicted holds fractions, which look like scores rather than classes: compare "
                "them with a threshold first"
            )
        )
    if has_fractions(predicted) and len(np.setdiff1d(predicted, y)) > max(4, len(y) / 2):
        raise ValueError(
            _(
                "y and predicted hold quantities, not classes: use a measure such as "
                "mean_squared_error"
            )
        )
    return y, predicted


def check_positive(positive: object, *columns: Array) -> None:
    """Refuse a positive class that is in none of the columns of labels.

    That class may be absent if only one other occurs, as in a small test set of healthy people.
    """
    wanted = np.asarray(positive)
    if wanted.ndim or wanted.dtype.kind not in "biufUS" or wanted != wanted:
        message = _("positive must be one class label, not {positive!r}")
        raise ValueError(message.format(positive=positive))
    if _kind(wanted) == _kind(columns[0]):
        # The first rows nearly always settle it, which spares a pass over a long column.
        found = any((part == wanted).any() for part in (columns[0][:1000], *columns))
        only = columns[0][0]
        if found or (
            all((each == only).all() for each in columns) and not spelt_alike(only, positive)
        ):
            return
    classes = np.unique(np.concatenate(columns))
    listed = ", ".join(map(repr, classes[:6].tolist())) + (", …" if len(classes) > 6 else "")
    message = _("positive={value!r} matches no label: pass the positive class, one of {listed}")
    raise ValueError(message.format(value=wanted.item(), listed=listed))


def _kind(labels: Array) -> str:
    return {"U": "text", "S": "bytes"}.get(labels.dtype.kind, "numbers")


def has_fractions(labels: Array) -> bool:
    """Whether any label is a number that is not whole."""
    return labels.dtype.kind == "f" and bool((labels != np.floor(labels)).any())
