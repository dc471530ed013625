"""The labels: which rows have one, whether they are classes, and which class is the positive."""

from typing import Any

import numpy as np

from mlnotes._arrays import Array, Bools, Ints
from mlnotes._checks import check_choice
from mlnotes.datasets.tables import gaps_in
from mlnotes.i18n import _
from mlnotes.study._source import Source, as_number, is_text, is_whole
from mlnotes.study._spellings import folded, one_spelling

_FEWEST_IN_CLASS = 5


def labels_of(source: Source) -> tuple[Array, Ints, list[str]]:
    """The labels that are there, the places of their rows, and notes."""
    if source.label is None:
        raise ValueError(_("label must be the name of a column, or a value for each row"))
    column = source.columns[source.label]
    notes: list[str] = []
    if is_text(column):
        column, notes = one_spelling(source.label, column)
    gaps = gaps_in(column)
    if gaps.all():
        raise ValueError(_("Column {column} has no labels.").format(column=source.label))
    if gaps.any():
        note = _("Rows with no label were left out: {count} in all, the first being row {row}.")
        notes.append(note.format(count=gaps.sum(), row=list(source.rows)[int(gaps.argmax())]))
    y = column[~gaps]
    if is_text(y):
        y = y.astype(str) if max(map(len, y.tolist())) <= 200 else y
    elif y.dtype.kind == "f" and is_whole(y) and np.abs(y).max() < 2**53:
        y = y.astype(np.int64)
    return y, np.flatnonzero(~gaps).astype(np.int64), notes


def task_of(y: Array, task: str | None, positive: Any, coded: bool) -> tuple[str, list[str]]:
    """Whether to predict "classes" or a "number", with a note if it could be either."""
    count, notes = len(np.unique(y)), []
    if task is not None:
        check_choice(task, "task", ("classes", "number"))
    elif positive is not None or is_text(y) or coded or count <= 2:
        task = "classes"
    elif is_whole(y) and count <= min(10, len(y) / 2):
        task = "classes"
        note = _(
            "The label's {count} different values were taken as classes. "
            "If they are amounts, set the task to number."
        )
        notes.append(note.format(count=count))
    else:
        task = "number"
        note = _(
            "The label's {count} different values were taken as amounts. "
            "If they are classes, set the task to classes."
        )
        notes += [note.format(count=count)] * (count <= min(30, len(y) / _FEWEST_IN_CLASS))
    if task == "classes" and (count < 2 or (count > 20 and 2 * count > len(y))):
        message = _("The label must be a class, but its number of different values is {count}.")
        raise ValueError(message.format(count=count))
    if task == "number" and positive is not None:
        raise ValueError(_("A number has no positive class. Set the task to classes."))
    if task == "number" and (is_text(y) or count < 2):
        raise ValueError(_("To predict a number, the label must hold numbers that vary."))
    return task, notes


def matching_class(y: Array, positive: Any) -> Any:
    """The class that ``positive`` means: "1", 1 and 1.0 are alike, and so are Yes and yes."""
    classes = np.unique(y).tolist()
    for same in (str, _meaning):
        for each in classes:
            if same(each) == same(positive):
                return each
    message = _("The positive class {positive} is not among the labels: {classes}.")
    listed = ", ".join(map(repr, classes[:20]))
    raise ValueError(message.format(positive=repr(positive), classes=listed))


def in_large_classes(y: Array) -> tuple[Bools, list[str]]:
    """Which rows to keep: not those of tiny classes, provided that two classes remain."""
    classes, of_row, counts = np.unique(y, return_inverse=True, return_counts=True)
    large = counts >= _FEWEST_IN_CLASS
    if large.all() or large.sum() < 2:
        return np.ones(len(y), dtype=bool), []
    small = [f"“{each}”" for each in classes[~large].tolist()]
    note = _("Classes with fewer than 5 rows were left out ({count} of the rows): {classes}.")
    listed = ", ".join(small[:10] + ["…"] * (len(small) > 10))
    return large[of_row], [note.format(count=counts[~large].sum(), classes=listed)]


def _meaning(value: Any) -> float | str:
    text = folded(str(value))
    number = {"true": 1.0, "false": 0.0}.get(text, as_number(text))
    return text if np.isnan(number) else number
