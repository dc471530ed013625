"""Training and validation scores, as a setting or the size of the training set changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_array, check_integer
from mlnotes.display import Result, Table
from mlnotes.evaluation._splits import Seed, Split, as_generator
from mlnotes.evaluation.classification import accuracy
from mlnotes.evaluation.cross_validation import (
    _checked_data,
    _checked_score,
    _checked_scores,
    _checked_splits,
    fresh_copy,
    take_rows,
)
from mlnotes.i18n import _

__all__ = ["ScoreCurve", "learning_curve", "validation_curve"]


@dataclass(frozen=True, eq=False)
class ScoreCurve(Result):
    """The scores of every split, at each point of a validation curve or a learning curve.

    Attributes
    ----------
    values : ndarray of shape (n_values,)
        The settings, or the sizes of the training set.
    training : ndarray of shape (n_values, n_splits)
        Each model's score on the rows that it was trained on.
    validation : ndarray of shape (n_values, n_splits)
        Its score on the rows that its split holds back.

    Examples
    --------
    >>> from mlnotes import evaluation, rules
    >>> X, y = [[0], [1], [8], [9]], [0, 0, 1, 1]
    >>> splits = evaluation.leave_one_out(y)
    >>> evaluation.validation_curve(rules.NearestNeighbors, [1, 3], X, y, splits).training.shape
    (2, 4)
    """

    values: Array
    training: Floats
    validation: Floats

    def to_table(self) -> Table:
        """The mean scores.

        Returns
        -------
        Table
            A row for each value, with both scores averaged over the splits.
        """
        return Table(
            {
                _("Value"): self.values,
                _("Training"): self.training.mean(axis=1),
                _("Validation"): self.validation.mean(axis=1),
            }
        )


def validation_curve(
    make_model: Callable[[Any], Any],
    values: ArrayLike,
    X: Any,
    y: ArrayLike,
    splits: Split | Iterable[tuple[ArrayLike, ArrayLike]],
    *,
    score: Callable[[Any, Any], float] = accuracy,
) -> ScoreCurve:
    """Score ``make_model(value)`` on both sides of the same splits, for each value.

    Parameters
    ----------
    make_model : callable
        Takes one of ``values``, and returns a model with ``fit`` and ``predict``.
    values : array-like of shape (n_values,)
        The settings to try.
    X : array-like, sparse matrix, data frame or list
        The samples, in a form that the model takes.
    y : array-like of shape (n_samples,)
        The true class or value of each sample.
    splits : Split or iterable of (train, test)
        As for ``cross_validate``.
    score : callable, default=accuracy
        Takes the true and the predicted labels, and returns one number.

    Returns
    -------
    ScoreCurve
        Both scores, for each value and split.

    Examples
    --------
    >>> from mlnotes import evaluation, rules
    >>> X, y = [[0], [1], [8], [9]], [0, 0, 1, 1]
    >>> splits = evaluation.leave_one_out(y)
    >>> curve = evaluation.validation_curve(rules.NearestNeighbors, [1, 3], X, y, splits)
    >>> curve.validation.mean(axis=1).tolist()
    [1.0, 0.0]
    """
    if not callable(make_model):
        raise ValueError(_("make_model must be a function from a value to a model, not a model"))
    settings = as_array(values, "values", ndim=1)
    models = [make_model(value) for value in settings.tolist()]
    X, y = _checked_data(models[0], X, y)
    score = _checked_score(score, y)
    pairs = list(_checked_splits(splits, len(y)))
    return _curve(settings, [_both_scores(model, X, y, pairs, score) for model in models])


def learning_curve(
    model: Any,
    sizes: ArrayLike,
    X: Any,
    y: ArrayLike,
    splits: Split | Iterable[tuple[ArrayLike, ArrayLike]],
    *,
    score: Callable[[Any, Any], float] = accuracy,
    random_state: Seed = 0,
) -> ScoreCurve:
    """Shuffle each split's training rows, and train on more and more of them.

    Parameters
    ----------
    model : object
        An instance with ``fit`` and ``predict``, which is left as it was.
    sizes : array-like of int of shape (n_values,)
        The numbers of rows to train on, from 1 to the size of the smallest training set. They are
        not stratified, so a very small one may lack a class.
    X : array-like, sparse matrix, data frame or list
        The samples, in a form that the model takes.
    y : array-like of shape (n_samples,)
        The true class or value of each sample.
    splits : Split or iterable of (train, test)
        As for ``cross_validate``. The test rows are the same at every size.
    score : callable, default=accuracy
        Takes the true and the predicted labels, and returns one number.
    random_state : int, numpy.random.Generator or None, default=0
        A seed from 0, a generator to draw from, or None for a different draw at each call.

    Returns
    -------
    ScoreCurve
        Both scores, for each size and split.

    Examples
    --------
    >>> from mlnotes import evaluation, rules
    >>> X, y = [[0], [1], [8], [9]], [0, 0, 1, 1]
    >>> splits = evaluation.leave_one_out(y)
    >>> curve = evaluation.learning_curve(rules.NearestNeighbors(1), [3], X, y, splits)
    >>> curve.validation.tolist()
    [[1.0, 1.0, 1.0, 1.0]]
    """
    X, y = _checked_data(model, X, y)
    score = _checked_score(score, y)
    counts, generator = as_array(sizes, "sizes", ndim=1), as_generator(random_state)
    pairs = [(generator.permutation(a), b) for a, b in _checked_splits(splits, len(y))]
    scores = []
    for size in counts.tolist():
        check_integer(size, "sizes", 1, min((len(train) for train, _test in pairs), default=None))
        shortened = [Split(train[:size], test) for train, test in pairs]
        scores.append(_both_scores(model, X, y, shortened, score))
    return _curve(counts, scores)


def _both_scores(
    model: Any, X: Any, y: Array, splits: list[Split], score: Callable[[Any, Any], float]
) -> tuple[Floats, Floats]:
    training, validation = [], []
    for train, test in splits:
        learner = fresh_copy(model)
        learner.fit(take_rows(X, train), y[train])
        training.append(score(y[train], learner.predict(take_rows(X, train))))
        validation.append(score(y[test], learner.predict(take_rows(X, test))))
    return _checked_scores(training), _checked_scores(validation)


def _curve(values: Array, scores: list[tuple[Floats, Floats]]) -> ScoreCurve:
    training, validation = zip(*scores, strict=True)
    return ScoreCurve(values, np.array(training), np.array(validation))
