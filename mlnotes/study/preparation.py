"""From a table to samples that can be learnt from, with a look for leaks on the way."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mlnotes._arrays import Array, Floats, Ints
from mlnotes._checks import check_integer
from mlnotes.i18n import _
from mlnotes.study import _copies, _labels
from mlnotes.study._encoding import encode, feature_columns, gap_marks
from mlnotes.study._giveaways import gives_class_away, gives_number_away
from mlnotes.study._near_copies import near_copies
from mlnotes.study._sampling import canonical_order, sample
from mlnotes.study._source import Source, codes_of, source_of
from mlnotes.study.columns import Columns, columns_of

__all__ = ["Samples", "gather", "samples_of"]


@dataclass(frozen=True, eq=False)
class Samples:
    """What a study learns from, in an order that does not depend on the table's.

    Attributes
    ----------
    X : ndarray of shape (n_samples, n_features)
        The features, with nan for their gaps.
    y : ndarray of shape (n_samples,)
        The classes as the table has them, or floats if the task is "number".
    task : {"classes", "number"}
        What is to be predicted.
    positive : str, number or None
        The class to find, spelt as in ``y``, if one was asked for.
    groups : ndarray of int, shape (n_samples,)
        Samples that share a number, being copies or of one group, must stay in one fold.
    rows : ndarray of int, shape (n_samples,)
        Each sample's place in the table, from 0.
    columns : Columns
        Each column's role, and the reason.
    feature_names : tuple of str
        A name for each column of ``X``.
    notes : tuple of str
        Sentences for the reader about how the table was used.
    left_out : tuple of str
        The names of the columns whose role is "ignore".
    giveaways : tuple of str
        The names of the columns that alone give the label away. They are still in ``X``.
    source : str
        The name of the table's file, or "".
    label : str
        The name of the label, or "".

    Examples
    --------
    >>> from mlnotes.study.preparation import gather
    >>> samples = gather({"id": [1, 2, 3], "mass": [4.5, 0.5, 3.5], "cat": [1, 0, 1]}, "cat")
    >>> samples.task, samples.feature_names, samples.left_out
    ('classes', ('mass',), ('id',))
    """

    X: Floats
    y: Array
    task: str
    positive: Any
    groups: Ints
    rows: Ints
    columns: Columns
    feature_names: tuple[str, ...]
    notes: tuple[str, ...]
    left_out: tuple[str, ...]
    giveaways: tuple[str, ...]
    source: str
    label: str


def gather(
    data: Any,
    label: Any,
    *,
    ignore: Collection[str] = (),
    groups: Any = None,
    roles: Mapping[str, str] | None = None,
    task: str | None = None,
    positive: Any = None,
    max_rows: int | None = None,
    random_state: int = 0,
) -> Samples:
    """Turn a table into samples: leave out identifiers, tie copies together, and name give-aways.

    Parameters
    ----------
    data : DataTable, DataFrame, mapping of str to array-like, or array-like
        A table from ``read_table``, a pandas DataFrame, a dict of columns, or a matrix with nan
        for its gaps.
    label : str or array-like of shape (n_rows,)
        The name of the column to be predicted, or its values. Rows without one are left out.
    ignore : collection of str, default=()
        The names of columns to leave out.
    groups : str or array-like of shape (n_rows,), default=None
        The name of a column, or its values. Rows that share a value must stay in one fold.
    roles : mapping of str to str, default=None
        The roles of some columns, as in ``describe_columns``.
    task : {"classes", "number"}, default=None
        By default text, two values, or up to ten whole numbers are classes.
    positive : str or number, default=None
        The class to tell from all the others. Without one, classes of under 5 rows are left out,
        provided that two remain.
    max_rows : int, default=None
        If there are more rows, a random sample is used, which keeps rare classes and whole groups.
        It must be at least 10.
    random_state : int, default=0
        The seed of the order and the sample.

    Returns
    -------
    samples : Samples
        The features, labels and groups, with notes on all that was assumed or found.

    Examples
    --------
    >>> from mlnotes.study.preparation import gather
    >>> table = {"fee": [0.0, 9.5] * 20, "member": ["no", "Yes", "no", "yes"] * 10}
    >>> samples = gather(table, "member", positive="YES")
    >>> samples.positive, samples.giveaways
    ('Yes', ('fee',))
    """
    if max_rows is not None:
        check_integer(max_rows, "max_rows", 10)
    check_integer(random_state, "random_state", 0)
    source = source_of(data, label, groups)
    columns = columns_of(source, ignore, roles)
    y, rows, cells, notes = _labelled(source, columns)
    task, more = _labels.task_of(y, task, positive, source.label in source.categorical)
    notes += more
    if positive is not None:
        positive = _labels.matching_class(y, positive)
    elif task == "classes":
        kept, more = _labels.in_large_classes(y)
        y, rows, notes = y[kept], rows[kept], notes + more

    codes = np.column_stack([codes_of(column[rows]) for column in cells.values()])
    given = [codes_of(source.columns[each.name][rows]) for each in columns if each.role == "group"]
    keys = np.column_stack([codes, codes_of(y), *given])
    order = canonical_order(keys, np.random.default_rng(random_state))
    y, rows, codes = y[order], rows[order], codes[order]
    alone = np.arange(len(y), dtype=np.int64)
    named = _copies.joined(alone, *(np.where(g[order] < 0, -1 - alone, g[order]) for g in given))

    # Copies are sought before sampling, which would hide how often the rows repeat.
    chances = _copies.log_chances(codes, np.array([columns[name].role == "text" for name in cells]))
    copies = _copies.copies(codes, chances, codes_of(y), named)
    target = codes_of(y if positive is None else y == positive)
    classes = target if task == "classes" else np.zeros_like(target)
    kept, more = sample(classes, _copies.joined(named, copies), max_rows or len(y))
    y, rows, codes, target = y[kept], rows[kept], codes[kept], codes_of(target[kept])
    notes += more

    cells = {name: column[rows] for name, column in cells.items()}
    X, names, more = encode(cells, columns)
    measured = np.array([name in cells and columns[name].role == "number" for name in names], bool)
    copies = _copies.joined(
        copies[kept],
        _copies.copies_with_gaps(codes, chances[kept]),
        near_copies(X[:, measured], target if task == "classes" else None),
    )
    notes += _notes_on_copies(copies, target)
    marks, mark_names, on_marks = gap_marks(cells, columns)
    X, names, more = np.column_stack([X, *marks]), names + mark_names, more + on_marks
    used = dict(zip(cells, codes.T, strict=True))
    giveaways = _giveaways(used, columns, target, task, copies)
    note = _(
        "Column {column} alone gives the label away. "
        "Leave it out unless it is known before the label is."
    )
    return Samples(
        X=X,
        y=y.astype(np.float64) if task == "number" else y,
        task=task,
        positive=positive,
        groups=_copies.joined(named[kept], copies),
        rows=rows,
        columns=columns,
        feature_names=tuple(names),
        notes=(*notes, *more, *(note.format(column=name) for name in giveaways)),
        left_out=tuple(column.name for column in columns if column.role == "ignore"),
        giveaways=giveaways,
        source=source.name,
        label=str(source.label) if source.label_is_named else "",
    )


def samples_of(data: Any, label: Any, ignore: Collection[str]) -> tuple[Floats, Array, list[str]]:
    """A matrix with nan for its gaps, the labels, and a note on everything that was left out.

    Parameters
    ----------
    data : DataTable, DataFrame, mapping of str to array-like, or array-like
        A table, or a matrix with nan for its gaps. Its rows keep their order.
    label : str or array-like of shape (n_samples,)
        For a table, the name of the column with the classes. For a matrix, the classes themselves.
    ignore : collection of str
        The names of a table's columns that are not to be used as features.

    Returns
    -------
    X : ndarray of shape (n_samples, n_features)
        The features, with categories one-hot encoded and free text as a bag of words.
    y : ndarray of shape (n_samples,)
        The labels.
    notes : list of str
        Sentences for the reader about how the table was used.

    Examples
    --------
    >>> from mlnotes.study.preparation import samples_of
    >>> X, y, notes = samples_of([[1.5], [float("nan")]], ["a", "b"], ignore=())
    >>> X.tolist(), y.tolist(), notes
    ([[1.5], [nan]], ['a', 'b'], [])
    """
    source = source_of(data, label, None)
    as_given = {name: "number" for name in source.columns if source.is_matrix}
    columns = columns_of(source, ignore, as_given)
    # No groups are handed back, so an identifier that repeats is simply left out.
    columns = Columns(tuple(replace(c, role="ignore") if c.role == "group" else c for c in columns))
    y, rows, cells, notes = _labelled(source, columns)
    X, _names, more = encode({name: column[rows] for name, column in cells.items()}, columns)
    return X, y, notes + more


def _labelled(source: Source, columns: Columns) -> tuple[Array, Ints, dict[str, Array], list[str]]:
    y, rows, on_labels = _labels.labels_of(source)
    cells, on_columns = feature_columns(source, columns)
    if not cells:
        advice = _("To use a column, set its role.")
        raise ValueError(" ".join([_("No column is left to learn from."), *on_columns, advice]))
    return y, rows, cells, source.notes + on_labels + on_columns


def _notes_on_copies(copies: Ints, target: Ints) -> list[str]:
    originals = int(copies.max()) + 1
    if originals == len(copies):
        return []
    note = _(
        "Rows that repeat another's features: {count} of {all}. They may be copies or merely "
        "alike. To be safe, each stays in one fold with the row that it repeats."
    )
    notes = [note.format(count=len(copies) - originals, all=len(copies))]
    if _copies.equal_rows(np.column_stack([copies, target])).max() >= originals:
        notes.append(_("Some of the matching rows differ in their label."))
    return notes


def _giveaways(
    used: Mapping[str, Ints], columns: Columns, target: Ints, task: str, copies: Ints
) -> tuple[str, ...]:
    share = (int(copies.max()) + 1) / len(copies)
    numbers = {column.name for column in columns if column.role == "number"}
    if task == "number":
        return tuple(n for n in used if gives_number_away(used[n], target, n in numbers))
    return tuple(
        n for n in used if gives_class_away(used[n], target, n in numbers, share, len(used))
    )
