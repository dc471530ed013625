"""Names for the features that a step makes, and a data frame to hold them.

They are kept here, and not in each step, so that a chapter's listing shows only the algorithm.
"""

import importlib
from collections.abc import Callable
from itertools import combinations
from types import MethodType
from typing import Any

import numpy as np

from mlnotes._arrays import Array
from mlnotes._checks import check_choice, check_fitted
from mlnotes.i18n import _


def _numbered(model: Any, rows: Array) -> list[str]:
    return [f"{type(model).__name__.lower()}{place}" for place in range(len(rows))]


def _of_parts(model: Any, names: list[str]) -> list[str]:
    return [
        f"{part}__{name}"
        for part, (columns, step) in zip(model._members(), model.parts, strict=True)
        for name in step.get_feature_names_out([names[place] for place in columns])
    ]


# For each step, from the fitted model and the names that go in, the names that come out.
_NAMES: dict[str, Callable[[Any, list[str]], list[str]]] = {
    "BagOfWords": lambda model, _: list(model.vocabulary_),
    "ByColumns": _of_parts,
    "Imputer": lambda model, names: (
        names + [f"missing_{names[j]}" for j in np.flatnonzero(model.had_gaps_) if model.flag]
    ),
    "Interactions": lambda _, names: names + [" ".join(pair) for pair in combinations(names, 2)],
    "KMeans": lambda model, _: _numbered(model, model.cluster_centers_),
    "LDA": lambda model, _: _numbered(model, model.components_),
    "OneHot": lambda model, names: [
        f"{name}_{value}" for j, name in enumerate(names) for value in model.categories_[j]
    ],
    "PCA": lambda model, _: _numbered(model, model.components_),
    "SelectBest": lambda model, names: [names[place] for place in model.selected_],
    "Standardizer": lambda _, names: names,
}


class OfSteps:
    """A method that only the steps with named features have, since scikit-learn looks for it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __get__(self, model: object, owner: type) -> Callable[..., Any]:
        if _namer(owner) is None:
            message = _("{model} has no attribute {name!r}")
            raise AttributeError(message.format(model=owner.__name__, name=self.function.__name__))
        return self.function if model is None else MethodType(self.function, model)


def get_feature_names_out(self: Any, input_features: Any = None) -> Array:
    """The names of the columns that ``transform`` makes.

    Parameters
    ----------
    input_features : array-like of str, default=None
        The names of the columns that go in. By default those seen in ``fit``, or x0, x1 and so on.

    Returns
    -------
    names : ndarray of str
        One for each column.
    """
    check_fitted(self, "_columns")
    width = getattr(self, "n_features_in_", None)
    seen = getattr(self, "feature_names_in_", [f"x{place}" for place in range(width or 0)])
    names = [str(name) for name in (seen if input_features is None else input_features)]
    if width not in (None, len(names)):
        message = _("input_features must have {width} names, not {count}")
        raise ValueError(message.format(width=width, count=len(names)))
    namer: Any = _namer(type(self))
    return np.array(namer(self, names), dtype=object)


def set_output(self: Any, *, transform: str | None = None) -> Any:
    """Choose what ``transform`` returns.

    Parameters
    ----------
    transform : {"default", "pandas"}, default=None
        An array, or a DataFrame with the index of the samples. None changes nothing.

    Returns
    -------
    self : object
        This model.
    """
    if transform is not None:
        check_choice(transform, "transform", ["default", "pandas"])
        self._output = transform
    return self


def as_chosen(model: Any, X: Any, Z: Any) -> Any:
    """What ``transform`` made of ``X``, in the form that ``set_output`` chose."""
    if vars(model).get("_output") != "pandas":
        return Z
    pandas = importlib.import_module("pandas")
    index = X.index if isinstance(X, pandas.DataFrame | pandas.Series) else None
    return pandas.DataFrame(Z, index=index, columns=model.get_feature_names_out())


def _namer(cls: type) -> Callable[[Any, list[str]], list[str]] | None:
    ours = (each.__name__ for each in cls.__mro__ if each.__module__.startswith("mlnotes."))
    return next((_NAMES[name] for name in ours if name in _NAMES), None)
