"""Training and scoring a model on each of a list of splits."""

import copy
import numbers
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_array, as_labels
from mlnotes.display import Result, Table
from mlnotes.evaluation._class_labels import has_fractions
from mlnotes.evaluation._splits import Split
from mlnotes.evaluation.classification import accuracy, error_rate
from mlnotes.i18n import _

__all__ = ["CrossValidation", "cross_validate", "fresh_copy", "take_rows"]


@dataclass(frozen=True, eq=False)
class CrossValidation(Result):
    """The test score of each split, in the order of the splits.

    Attributes
    ----------
    scores : ndarray of shape (n_splits,)
        What the scoring function returned for each test set.

    Examples
    --------
    >>> from mlnotes import evaluation, rules
    >>> X, y = [[0], [1], [2], [3]], ["a", "a", "a", "b"]
    >>> splits = evaluation.leave_one_out(y)
    >>> result = evaluation.cross_validate(rules.MajorityClassifier(), X, y, splits)
    >>> result.scores.tolist(), result.mean
    ([1.0, 1.0, 1.0, 0.0], 0.75)
    """

    scores: Floats

    @property
    def mean(self) -> float:
        """The mean of the scores, which is the estimate that a resampling method reports."""
        return float(self.scores.mean())

    def to_table(self) -> Table:
        """The number of splits, and the mean and the range of their scores.

        Returns
        -------
        Table
            One row: the number of splits, and the mean, lowest and highest score.
        """
        return Table(
            {
                _("Splits"): [len(self.scores)],
                _("Mean score"): [self.mean],
                _("Lowest"): [self.scores.min()],
                _("Highest"): [self.scores.max()],
            }
        )


def cross_validate(
    model: Any,
    X: Any,
    y: ArrayLike,
    splits: Split | Iterable[tuple[ArrayLike, ArrayLike]],
    *,
    score: Callable[[Any, Any], float] = accuracy,
) -> CrossValidation:
    """For each split, fit a copy of ``model`` and find ``score(true, predicted)`` on the test set.

    ``model`` is anything with ``fit`` and ``predict``, and is left as it was.

    Parameters
    ----------
    model : object
        An instance with ``fit(X, y)`` and ``predict(X)``. One of the book's models or of
        scikit-learn's is cloned, and any other is deep-copied.
    X : array-like, sparse matrix, data frame or list
        The samples, in a form that the model takes. Rows are picked by position.
    y : array-like of shape (n_samples,)
        The true class or value of each sample.
    splits : Split or iterable of (train, test)
        One ``Split``, or pairs such as ``k_fold`` gives. Each side holds row numbers from 0, or is
        a boolean mask of all the rows, and must pick at least one.
    score : callable, default=accuracy
        Takes the true and the predicted labels of a test set, and returns one number. For
        regression, pass a measure such as ``mean_squared_error``: accuracy is refused.

    Returns
    -------
    CrossValidation
        The score of each split, and their mean.

    Raises
    ------
    ValueError
        If a split tests a row that it also trains on.

    Examples
    --------
    Only the sample at 2 is nearer to the mean of the other class.

    >>> from mlnotes import evaluation, rules
    >>> X, y = [[0], [1], [2], [8], [9]], ["a", "a", "b", "b", "b"]
    >>> splits = evaluation.leave_one_out(y)
    >>> evaluation.cross_validate(rules.NearestCentroid(), X, y, splits).scores.tolist()
    [1.0, 1.0, 0.0, 1.0, 1.0]
    """
    X, y = _checked_data(model, X, y)
    score = _checked_score(score, y)
    scores = []
    for train, test in _checked_splits(splits, len(y)):
        learner = fresh_copy(model)
        learner.fit(take_rows(X, train), y[train])
        scores.append(score(y[test], learner.predict(take_rows(X, test))))
    return CrossValidation(_checked_scores(scores))


def fresh_copy(model: Any) -> Any:
    """A copy to train, which leaves ``model`` as it was.

    Parameters
    ----------
    model : object
        Any model, fitted or not.

    Returns
    -------
    object
        An unfitted clone of one of the book's or scikit-learn's models, or a deep copy of another.

    Examples
    --------
    >>> from mlnotes import rules
    >>> from mlnotes.evaluation.cross_validation import fresh_copy
    >>> model = rules.LeastSquares()
    >>> trained = fresh_copy(model).fit([[0], [1]], [0, 2])
    >>> hasattr(trained, "weights_"), hasattr(model, "weights_")
    (True, False)
    """
    # A fitted scikit-learn model with warm_start would remember the test set in a plain copy.
    return getattr(type(model), "__sklearn_clone__", copy.deepcopy)(model)


def take_rows(X: Any, rows: Array) -> Any:
    """Rows by position, of an array, a sparse matrix, a data frame or a list.

    Parameters
    ----------
    X : array, sparse matrix, data frame or list
        The samples. A sparse matrix must be in a format that can be indexed.
    rows : ndarray of int of shape (n_rows,)
        The positions to take, counted from 0.

    Returns
    -------
    array, sparse matrix, data frame or list
        Those samples in that order, in the form that ``X`` has.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.evaluation.cross_validation import take_rows
    >>> take_rows(["red", "green", "blue"], np.array([2, 0]))
    ['blue', 'red']
    """
    if hasattr(X, "iloc"):
        return X.iloc[rows]
    return X[rows] if hasattr(X, "shape") else [X[row] for row in rows.tolist()]


def _checked_data(model: Any, X: Any, y: ArrayLike) -> tuple[Any, Array]:
    if isinstance(model, type):
        message = _("model must be an object, not a class: write {model}()")
        raise ValueError(message.format(model=model.__name__))
    if not (hasattr(model, "fit") and hasattr(model, "predict")):
        message = _("model must have fit and predict methods: {model}")
        raise ValueError(message.format(model=type(model).__name__))
    labels = as_labels(y, "y")
    # What a sample may hold (text, mappings, gaps) is for the model to say.
    shape = X.shape if hasattr(X, "shape") else (len(X),) if hasattr(X, "__len__") else ()
    if not shape or isinstance(X, str | Mapping | set):
        message = _("X must be an array or a list of samples, not {kind}")
        raise ValueError(message.format(kind=type(X).__name__))
    if shape[0] != len(labels):
        message = _("X and y must have the same length: X has {rows}, y has {count}")
        raise ValueError(message.format(rows=shape[0], count=len(labels)))
    return X.tocsr() if hasattr(X, "tocsr") else X, labels


def _checked_score(score: Callable[[Any, Any], float], y: Array) -> Callable[[Any, Any], float]:
    """The score. One that counts exact matches is made to refuse a regression."""
    if not callable(score):
        message = _("score must be a function such as evaluation.accuracy, not {score!r}")
        raise ValueError(message.format(score=score))
    if score not in (accuracy, error_rate):
        return score
    classes = np.unique(y)
    if has_fractions(y) and len(classes) > max(2, len(y) / 2):
        message = _(
            "{score} needs classes, but y holds quantities: for a regression, pass a score such as "
            "evaluation.mean_squared_error"
        )
        raise ValueError(message.format(score=score.__name__))

    def on_classes(true: Any, predicted: Any) -> float:
        answers = np.asarray(predicted)
        if has_fractions(answers) and not np.isin(answers, classes).all():
            message = _(
                "{score} needs classes, but the model predicts fractions: for a regression, pass a "
                "score such as evaluation.mean_squared_error"
            )
            raise ValueError(message.format(score=score.__name__))
        return score(true, predicted)

    return on_classes


def _checked_splits(splits: Any, n: int) -> Iterator[Split]:
    if not isinstance(splits, Iterable):
        message = _(
            "splits must hold (train, test) pairs, as evaluation.k_fold(y) does, not {splits!r}"
        )
        raise ValueError(message.format(splits=splits))
    for number, pair in enumerate([splits] if isinstance(splits, Split) else splits):
        try:
            train, test = pair
        except (TypeError, ValueError):
            message = _(
                "splits must hold (train, test) pairs, as evaluation.k_fold(y) does, but "
                "splits[{number}] is not a pair"
            )
            raise ValueError(message.format(number=number)) from None
        names = _("the training set of splits[{number}]"), _("the test set of splits[{number}]")
        train = _checked_rows(train, names[0].format(number=number), n)
        test = _checked_rows(test, names[1].format(number=number), n)
        trained = np.zeros(n, dtype=bool)
        trained[train] = True
        if trained[test].any():
            message = _("splits[{number}] tests row {index} and trains on it")
            raise ValueError(message.format(number=number, index=test[trained[test]][0]))
        yield Split(train, test)


def _checked_rows(values: ArrayLike, name: str, n: int) -> Array:
    rows = as_array(values, name, ndim=1)
    if rows.dtype == bool and len(rows) == n:
        rows = as_array(np.flatnonzero(rows), name)
    if rows.dtype.kind not in "iu" or rows.min() < 0 or rows.max() >= n:
        message = _("{name} must hold row numbers from 0 to {last}")
        raise ValueError(message.format(name=name, last=n - 1))
    return rows


def _checked_scores(scores: list[float]) -> Floats:
    if not scores:
        raise ValueError(_("splits is empty (a generator can be used only once)"))
    for value in scores:
        if not isinstance(value, numbers.Real | np.bool_):
            message = _("score must return one number, not {kind}")
            raise ValueError(message.format(kind=type(value).__name__))
    return np.array(scores, dtype=np.float64)
