"""The confusion matrix: how often each class is taken for each other."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Ints
from mlnotes.display import Result, Table
from mlnotes.evaluation._class_labels import as_label_pair
from mlnotes.evaluation.two_classes import Confusion
from mlnotes.i18n import _

__all__ = ["ConfusionMatrix", "confusion_matrix"]

# The matrix grows as the square of this: 128 MB.
_MAX_CLASSES = 4096


@dataclass(frozen=True, eq=False)
class ConfusionMatrix(Result):
    """``counts[i, j]`` samples of the class ``classes[i]`` were predicted as ``classes[j]``.

    Attributes
    ----------
    classes : ndarray of shape (n_classes,)
        Every label that occurs as a true or a predicted class, sorted.
    counts : ndarray of int of shape (n_classes, n_classes)
        A row for each true class and a column for each predicted one. The diagonal counts the right
        answers.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> matrix = evaluation.confusion_matrix(["a", "a", "b", "c"], ["a", "b", "b", "c"])
    >>> [table.recall for table in matrix.one_vs_rest()]
    [0.5, 1.0, 1.0]
    """

    classes: Array
    counts: Ints

    def one_vs_rest(self) -> list[Confusion]:
        """One two-class table for each class in turn, with all the others as negative.

        Returns
        -------
        list of Confusion
            The tables, in the order of ``classes``.
        """
        hits = self.counts.diagonal()
        alarms = self.counts.sum(axis=0) - hits
        misses = self.counts.sum(axis=1) - hits
        total = self.counts.sum()
        return [
            Confusion(tp=tp, fp=fp, fn=fn, tn=total - tp - fp - fn)
            for tp, fp, fn in zip(hits, alarms, misses, strict=True)
        ]

    def to_table(self) -> Table:
        """The counts, with the true classes in the rows.

        Returns
        -------
        Table
            A column that names the true class, and then one for each predicted class.
        """
        names = [str(label) for label in self.classes.tolist()]
        columns = {f"→ {name}": column for name, column in zip(names, self.counts.T, strict=True)}
        return Table(
            {_("Truth"): names, **columns},
            caption=_("Each row is a true class, and each column a predicted class."),
        )


def confusion_matrix(y: ArrayLike, predicted: ArrayLike) -> ConfusionMatrix:
    """Count each pair of a true and a predicted class. The classes are sorted.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    predicted : array-like of shape (n_samples,)
        The predicted classes, of the same kind as ``y``. These are labels, not scores.

    Returns
    -------
    ConfusionMatrix
        The classes that occur in either argument, and the count of each pair.

    Raises
    ------
    ValueError
        If there are more than 4,096 different labels.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> matrix = evaluation.confusion_matrix(["a", "a", "b", "c"], ["a", "b", "b", "c"])
    >>> matrix.classes.tolist(), matrix.counts.tolist()
    (['a', 'b', 'c'], [[1, 1, 0], [0, 1, 0], [0, 0, 1]])
    """
    classes, rows, columns = _number_classes(*as_label_pair(y, predicted))
    size = len(classes)
    cells = np.bincount(rows * size + columns, minlength=size * size)
    return ConfusionMatrix(classes, cells.reshape(size, size).astype(np.int64))


def _number_classes(y: Array, predicted: Array) -> tuple[Array, Array, Array]:
    """The sorted classes, and the position among them of each true and each predicted label."""
    labels = np.concatenate([y, predicted])
    if labels.dtype.kind in "biu" and labels.min() >= 0 and labels.max() < _MAX_CLASSES:
        # Small whole numbers can index a table, which is several times faster than searching.
        indices = labels.astype(np.intp, copy=False)
        present = np.bincount(indices) > 0
        classes = np.flatnonzero(present).astype(labels.dtype)
        positions = indices if present.all() else (np.cumsum(present) - 1)[indices]
    else:
        classes = np.unique(labels)
        if len(classes) > _MAX_CLASSES:
            message = _(
                "y and predicted hold {count} different labels, but a confusion matrix takes at "
                "most {limit}: are they measurements rather than classes?"
            )
            raise ValueError(message.format(count=len(classes), limit=_MAX_CLASSES))
        positions = np.searchsorted(classes, labels)
    return classes, positions[: len(y)], positions[len(y) :]
