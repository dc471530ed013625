"""What happens around a model's methods: ``fit`` notes the columns, and the rest compare them."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable
from types import MethodType
from typing import Any

import numpy as np

from mlnotes._models.output import as_chosen
from mlnotes.i18n import _


class Guard:
    """A method that refuses samples whose columns are not those of ``fit``.

    Taken from the class, it is the bare function, which is what a chapter lists and a reader swaps.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self.samples = function.__code__.co_varnames[1]

    def __get__(self, model: object, owner: type | None = None) -> Callable[..., Any]:
        return self.function if model is None else MethodType(self, model)

    def __call__(self, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        X = args[0] if args else kwargs.get(self.samples)
        _check_names(model, X)
        _check_width(model, X)
        result = self.function(model, *args, **kwargs)
        return as_chosen(model, X, result) if self.function.__name__ == "transform" else result


class FitGuard(Guard):
    """A ``fit`` that notes the columns, and leaves no half-trained model behind if it fails."""

    def __call__(self, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        X = args[0] if args else kwargs.get(self.samples)
        y = args[1] if len(args) > 1 else kwargs.setdefault("y", None)
        if y is None and model._needs_y:
            name = type(model).__name__
            message = _("{name} requires y to be passed, but the target y is None")
            raise ValueError(message.format(name=name))
        try:
            result = self.function(model, *args, **kwargs)
        except BaseException:
            model._forget()
            raise
        model._columns = names = column_names(X)
        vars(model).pop("feature_names_in_", None)
        if names and all(isinstance(name, str) for name in names):
            model.feature_names_in_ = np.array(names, dtype=object)
        model._note_width(X)
        return result


def column_names(X: Any) -> list[Any] | None:
    """The names of a data frame's columns, or None for anything else."""
    for attribute in ("column_names", "columns"):  # Arrow's, then pandas' and Polars'
        if hasattr(type(X), attribute):
            return list(getattr(X, attribute))
    return None


def width_of(X: Any) -> int | None:
    """The number of columns, if that can be seen without converting ``X``."""
    if isinstance(X, list | tuple):
        first = X[0] if X else None
        row = (len(first),) if isinstance(first, list | tuple) else getattr(first, "shape", ())
        shape = (len(X), *row)
    else:
        shape = getattr(X, "shape", ())
    return int(shape[1]) if len(shape) == 2 else None


def _check_width(model: Any, X: Any) -> None:
    wanted = vars(model).get("n_features_in_")
    if wanted is None or (width := width_of(X)) in (None, wanted):
        return
    # A reader's subclass may add columns between one method and the next.
    if type(model).__module__.startswith("mlnotes."):
        message = _(
            "X has {width} features, but {model} is expecting {wanted} features as input: X must "
            "have {wanted} columns, as in fit"
        )
        raise ValueError(message.format(width=width, model=type(model).__name__, wanted=wanted))


def _check_names(model: Any, X: Any) -> None:
    wanted = vars(model).get("_columns")
    if wanted is None or (given := column_names(X)) is None or given == wanted:
        return
    missing, new = Counter(wanted) - Counter(given), Counter(given) - Counter(wanted)
    if missing and new:
        message = _(
            "X must have the columns that {model} was fitted to, but it lacks {missing}, and it "
            "has {new}, which fit did not see"
        )
    elif missing:
        message = _("X must have the columns that {model} was fitted to, but it lacks {missing}")
    elif new:
        message = _(
            "X must have the columns that {model} was fitted to, but it has {new}, which fit did "
            "not see"
        )
    else:
        moved = [place for place, name in enumerate(given) if name != wanted[place]]
        here, there = (_listed(names[place] for place in moved) for names in (given, wanted))
        message = _(
            "X must have the columns that {model} was fitted to, but their order differs, with "
            "{here} in place of {there}"
        )
        raise ValueError(message.format(model=type(model).__name__, here=here, there=there))
    raise ValueError(
        message.format(model=type(model).__name__, missing=_listed(missing), new=_listed(new))
    )


def _listed(names: Iterable[object]) -> str:
    shown = [repr(name) for name in names]
    if len(shown) <= 8:
        return ", ".join(shown)
    return _("{names} and {count} more").format(names=", ".join(shown[:8]), count=len(shown) - 8)
