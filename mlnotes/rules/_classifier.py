"""What the book's classifiers share: checking a training set and numbering its classes."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats, Ints
from mlnotes._checks import as_labels, as_matrix, check_same_length
from mlnotes.i18n import _


def training_set(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Array, Ints]:
    """The samples, the sorted classes, and each sample's position among those classes."""
    samples, labels = as_matrix(X, "X"), as_labels(y, "y")
    check_same_length(X=samples, y=labels)
    classes, positions = np.unique(labels, return_inverse=True)
    return samples, classes, positions.astype(np.int64)


def two_class_set(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Array, Ints]:
    """As ``training_set``, for a model that tells exactly two classes apart."""
    samples, classes, positions = training_set(X, y)
    if len(classes) > 2:
        message = _(
            "y must have exactly two classes, but has {count}. Only binary classification is "
            "supported."
        )
        raise ValueError(message.format(count=len(classes)))
    if len(classes) < 2:
        message = _("y must have exactly two classes, but has {count}")
        raise ValueError(message.format(count=len(classes)))
    return samples, classes, positions
