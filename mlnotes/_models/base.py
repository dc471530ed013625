"""The parameters, copies and repr of a model."""

import copy
import functools
import inspect
from collections.abc import Mapping
from types import FunctionType
from typing import Any, Self

import numpy as np

from mlnotes._arrays import Array
from mlnotes._models import output
from mlnotes._models.guards import FitGuard, Guard, width_of
from mlnotes._models.tags import tags_of
from mlnotes.i18n import _

_TAKE_SAMPLES = ("predict", "predict_proba", "decision_function", "transform", "nearest_rows")


class Model:
    """Anything with ``fit``.

    A subclass stores each argument of its constructor under the same name, checks them in ``fit``,
    and ends the name of whatever it learns with an underscore. A warning from ``fit`` needs
    ``stacklevel=3`` to reach the caller, since a guard stands between them.
    """

    n_features_in_: int
    feature_names_in_: Array

    # What the tags are made from.
    _estimator_type: str | None = None
    _takes: Mapping[str, bool] = {}
    _needs_y = False
    _needs_fit = True
    _many_classes = True
    _baseline = False

    get_feature_names_out = output.OfSteps(output.get_feature_names_out)
    set_output = output.OfSteps(output.set_output)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__.startswith("mlnotes."):  # a reader's own methods stay as they wrote them
            for name in ("fit", *_TAKE_SAMPLES):
                if isinstance(method := vars(cls).get(name), FunctionType):
                    setattr(cls, name, FitGuard(method) if name == "fit" else Guard(method))

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings of this model.

        Parameters
        ----------
        deep : bool, default=True
            Whether to add the models inside it, and their settings as ``model__setting``.

        Returns
        -------
        dict
            Each setting by name.
        """
        params = {name: self._get(name) for name in _parameters(self)}
        if deep:
            params |= self._members()
            for name, value in list(params.items()):
                if hasattr(value, "get_params") and not isinstance(value, type):
                    params |= {f"{name}__{key}": v for key, v in value.get_params().items()}
        return params

    def set_params(self, **params: Any) -> Self:
        """Change some settings. The model forgets what it learnt, and the next ``fit`` checks them.

        Parameters
        ----------
        **params : object
            New values, under the names that ``get_params`` gives.

        Returns
        -------
        self : object
            This model.
        """
        own = _parameters(self)
        trial = copy.copy(self)  # so that a refusal changes nothing here
        for name in [name for name in params if name in own]:
            trial._set(name, params.pop(name))
            trial._forget()
        if params:
            trial._set_inside(params)
            trial._forget()
        self.__dict__ = trial.__dict__
        return self

    def __repr__(self) -> str:
        shown: list[str] = []
        for name, parameter in _parameters(self).items():
            try:
                value = self._get(name)
            except AttributeError:  # a reader's subclass need not keep its arguments
                continue
            if parameter.kind is parameter.VAR_POSITIONAL:
                shown += map(_brief, value)
            elif _brief(value) != _brief(parameter.default):
                shown.append(f"{name}={_brief(value)}")
        return f"{type(self).__name__}({', '.join(shown)})"

    def __sklearn_clone__(self) -> Self:
        # Not through the constructor, which cannot take *steps by name.
        twin = copy.copy(self)
        twin._forget()
        twin.__dict__ = {name: unfitted_copy(value) for name, value in vars(twin).items()}
        return twin

    def __sklearn_is_fitted__(self) -> bool:
        return not self._needs_fit or bool(self._learnt())

    def __sklearn_tags__(self) -> Any:
        return tags_of(self)

    def _get(self, name: str) -> Any:
        return getattr(self, name)

    def _set(self, name: str, value: Any) -> None:
        setattr(self, name, value)

    def _members(self) -> dict[str, Any]:
        """What is inside a parameter and can be set by a name of its own."""
        return {}

    def _set_members(self, members: dict[str, Any]) -> None:
        """Store what ``_members`` gave, with some values replaced."""

    def _set_inside(self, params: dict[str, Any]) -> None:
        members = self._members()
        members |= {name: params.pop(name) for name in members if name in params}
        holders = self.get_params(deep=False) | members
        nested: dict[str, dict[str, Any]] = {}
        for key, value in params.items():
            name, _bar, inner = key.partition("__")
            holder = holders.get(name)
            if not inner or not hasattr(holder, "set_params") or isinstance(holder, type):
                known = ", ".join(self.get_params()) or _("none")
                message = _("{model} has no parameter {key!r}: it has {known}")
                raise ValueError(message.format(model=type(self).__name__, key=key, known=known))
            nested.setdefault(name, {})[inner] = value
        self._set_members(members)
        for name, settings in nested.items():
            holders[name].set_params(**settings)

    def _note_width(self, X: Any) -> None:
        width = width_of(X)
        self.n_features_in_ = np.asarray(X).shape[1] if width is None else width

    def _learnt(self) -> list[str]:
        given = _parameters(self)
        names = (name for name in vars(self) if name.endswith("_") or name == "_columns")
        return [name for name in names if name not in given]

    def _forget(self) -> None:
        for name in self._learnt():
            del vars(self)[name]


def unfitted_copy(value: Any) -> Any:
    """A deep copy, in which each model that follows scikit-learn has forgotten what it learnt."""
    if type(value) in (list, tuple):
        return type(value)(map(unfitted_copy, value))
    if type(value) is dict:
        return {key: unfitted_copy(item) for key, item in value.items()}
    return getattr(type(value), "__sklearn_clone__", copy.deepcopy)(value)


def _parameters(model: Model) -> dict[str, inspect.Parameter]:
    cls: type = type(model)
    return _constructor_parameters(cls)


@functools.cache
def _constructor_parameters(cls: type) -> dict[str, inspect.Parameter]:
    found = inspect.signature(cls).parameters.items()
    return {name: each for name, each in found if each.kind is not each.VAR_KEYWORD}


def _brief(value: Any) -> str:
    if isinstance(value, functools.partial):
        keywords = (f"{name}={_brief(each)}" for name, each in value.keywords.items())
        return f"partial({', '.join([*map(_brief, (value.func, *value.args)), *keywords])})"
    if inspect.isroutine(value) or inspect.isclass(value):
        return str(value.__name__)
    if isinstance(value, np.ndarray):
        return repr(value.tolist()) if value.size <= 12 else f"<array of shape {value.shape}>"
    if isinstance(value, list) and len(value) > 12:
        return f"[{', '.join(map(_brief, value[:3]))}, ... {len(value) - 3} more]"
    return repr(value.item() if isinstance(value, np.generic) else value)
