"""A learner that chooses its own hyperparameters by cross-validation."""

import itertools
from collections.abc import Callable, Collection, Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import check_choice, check_fitted
from mlnotes._models import Composite
from mlnotes.evaluation._splits import Split
from mlnotes.evaluation.classification import accuracy, error_rate
from mlnotes.evaluation.cross_validation import cross_validate, fresh_copy
from mlnotes.evaluation.folds import k_fold
from mlnotes.evaluation.regression import mean_absolute_error, mean_squared_error, r2_score
from mlnotes.i18n import _

__all__ = ["GridSearch"]


class GridSearch(Composite):
    """Tries every combination of settings, and trains the best on all the rows that it is given.

    It is itself a model, so passing it to ``cross_validate`` is nested cross-validation.

    Parameters
    ----------
    make_model : callable
        Takes one setting for each name of ``grid``, as keywords, and returns a model.
    grid : mapping of str to collection
        The values to try for each name.
    splitter : callable, default=k_fold
        Takes the labels that ``fit`` is given, and returns the splits on which to compare. The
        default is ten stratified folds, which suits classes only.
    score : callable, default=accuracy
        Takes the true and the predicted labels, and returns one number. It is kept as
        ``measure``, since ``score`` is also a method.
    lower_is_better : bool, default=False
        Pass True if ``score`` is an error, such as ``mean_squared_error``. With that and the other
        errors of this package, False is refused.

    Attributes
    ----------
    settings_ : list of dict
        Every combination, with the last name of ``grid`` changing fastest.
    scores_ : ndarray of shape (n_settings, n_splits)
        The validation score of each combination on each split.
    best_settings_ : dict
        The combination with the best mean score. In a tie, the first.
    best_score_ : float
        That mean. Having been chosen as the best, it tends to flatter the model.
    best_model_ : object
        The model with those settings, trained on all the rows.

    Examples
    --------
    >>> from mlnotes import evaluation, rules
    >>> grid = {"n_neighbors": [1, 3]}
    >>> search = evaluation.GridSearch(
    ...     rules.NearestNeighbors, grid, splitter=evaluation.leave_one_out
    ... )
    >>> search.fit([[0], [1], [8], [9]], ["a", "a", "b", "b"]).best_settings_
    {'n_neighbors': 1}
    >>> search.predict([[7]]).tolist()
    ['b']
    """

    _needs_y = True

    def __init__(
        self,
        make_model: Callable[..., Any],
        grid: Mapping[str, Collection[Any]],
        *,
        splitter: Callable[[Any], Any] = k_fold,
        score: Callable[[Any, Any], float] = accuracy,
        lower_is_better: bool = False,
    ) -> None:
        self.make_model, self.grid, self.splitter = make_model, grid, splitter
        self.measure, self.lower_is_better = score, lower_is_better

    def fit(self, X: Any, y: ArrayLike) -> Self:
        """Cross-validate each combination on the same splits, then train the winner on every row.

        Parameters
        ----------
        X : array-like, sparse matrix, data frame or list
            The training samples, in a form that the models take.
        y : array-like of shape (n_samples,)
            The class or value of each sample.

        Returns
        -------
        self : object
            This search, fitted.
        """
        _check_search(self.make_model, self.grid, self.splitter)
        _check_direction(self.measure, self.lower_is_better)
        combinations = itertools.product(*self.grid.values())
        self.settings_ = [dict(zip(self.grid, each, strict=True)) for each in combinations]
        models = [fresh_copy(self.make_model(**settings)) for settings in self.settings_]
        splits = _as_split_list(self.splitter(y))
        results = [cross_validate(model, X, y, splits, score=self.measure) for model in models]
        self.scores_ = np.array([result.scores for result in results])
        means = _as_comparable(self.scores_.mean(axis=1))
        best = means.argmin() if self.lower_is_better else means.argmax()
        self.best_settings_, self.best_score_ = self.settings_[best], results[best].mean
        self.best_model_ = models[best]
        self.best_model_.fit(X, y)
        return self

    def predict(self, X: Any) -> Any:
        """The answers of the winning model.

        Parameters
        ----------
        X : array-like, sparse matrix, data frame or list
            The samples, in the form that ``fit`` was given.

        Returns
        -------
        array-like of shape (n_samples,)
            What ``best_model_`` predicts.
        """
        check_fitted(self, "best_model_")
        return self.best_model_.predict(X)

    def score(self, X: Any, y: ArrayLike) -> float:
        """How well the winning model does, by the measure that chose it.

        Parameters
        ----------
        X : array-like, sparse matrix, data frame or list
            The samples, in the form that ``fit`` was given.
        y : array-like of shape (n_samples,)
            The true class or value of each sample.

        Returns
        -------
        float
            The measure, or with ``lower_is_better`` its negative, so that higher is always better.
        """
        value = float(self.measure(y, self.predict(X)))
        return -value if self.lower_is_better else value

    def __getattr__(self, name: str) -> Any:
        # Offered only when the model has them, which is how callers find out.
        if name == "classes_" and "best_model_" in vars(self):
            return self.best_model_.classes_
        if name in ("predict_proba", "decision_function") and hasattr(self._ends()[1], name):

            def method(X: Any) -> Any:
                check_fitted(self, "best_model_")
                return getattr(self.best_model_, name)(X)

            method.__name__ = name  # scikit-learn's scorers go by it
            return method
        raise AttributeError(_("a GridSearch has no attribute {name!r}").format(name=name))

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__("measure" if name == "score" else name, value)

    def _get(self, name: str) -> Any:
        return self.measure if name == "score" else super()._get(name)

    def _members(self) -> dict[str, Any]:
        grid = self.grid if isinstance(self.grid, Mapping) else {}
        return {f"grid__{name}": values for name, values in grid.items()}

    def _set_members(self, members: dict[str, Any]) -> None:
        if members:
            self.grid = dict(zip(self.grid, members.values(), strict=True))

    def _ends(self) -> tuple[Any, Any]:
        """The winner, or until there is one, the first candidate."""
        model = vars(self).get("best_model_")
        if model is None:
            _check_search(self.make_model, self.grid, self.splitter)
            model = self.make_model(**{name: next(iter(v)) for name, v in self.grid.items()})
        return model, model


def _check_search(make_model: object, grid: object, splitter: object) -> None:
    if not callable(make_model):
        raise ValueError(_("make_model must be a function from settings to a model, not a model"))
    if not callable(splitter):
        raise ValueError(_("splitter must be a function from labels to splits, such as k_fold"))
    if not isinstance(grid, Mapping) or not grid:
        message = _("grid must map at least one name to its values, not {grid!r}")
        raise ValueError(message.format(grid=grid))
    for name, values in grid.items():
        if isinstance(values, str) or not isinstance(values, Collection) or len(values) == 0:
            message = _("grid[{name!r}] must be a list of at least one value, not {values!r}")
            raise ValueError(message.format(name=name, values=values))


def _check_direction(score: Callable[[Any, Any], float], lower_is_better: bool) -> None:
    check_choice(lower_is_better, "lower_is_better", [False, True])
    errors, merits = (error_rate, mean_absolute_error, mean_squared_error), (accuracy, r2_score)
    if score in (merits if lower_is_better else errors):
        message = _("the search would choose the worst {score}: pass lower_is_better={better}")
        raise ValueError(message.format(score=score.__name__, better=not lower_is_better))


def _as_split_list(splits: Any) -> list[Any]:
    """A list, since a generator would be used up by the first model."""
    return [splits] if isinstance(splits, Split) else list(splits)


def _as_comparable(means: Floats) -> Floats:
    """The means to 12 figures, so that the order of a sum cannot break a tie."""
    if np.isnan(means).any():
        raise ValueError(_("score is undefined (nan) on some split, so no setting can be chosen"))
    return np.array([float(f"{mean:.12g}") for mean in means])
