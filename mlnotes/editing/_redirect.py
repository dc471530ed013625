"""Making a function call another, wherever it has already been imported or stored."""

import copy
import functools
import inspect
import sys
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

from mlnotes.i18n import _

# Whose caches hold what an algorithm has computed.
_COMPUTING = ("chapters", "evaluation", "features", "rules", "study")


def plain_function(definition: Any) -> FunctionType:
    """The function inside a method, a property or a cache."""
    inner = definition
    while not isinstance(inner, FunctionType):
        holders = ("fget", "func", "__func__", "__wrapped__")
        inner = next((_part(inner, name) for name in holders if _part(inner, name)), None)
        if inner is None:
            message = _("definition and version must each be a function, not {kind}")
            raise ValueError(message.format(kind=type(definition).__name__))
    return inner


def _part(holder: Any, name: str) -> Any:
    return None if inspect.isclass(holder) else getattr(holder, name, None)


def copy_of(function: FunctionType) -> FunctionType:
    """A function that goes on doing what this one does now."""
    parts = function.__globals__, function.__name__, function.__defaults__, function.__closure__
    twin = FunctionType(function.__code__, *parts)
    twin.__kwdefaults__ = copy.copy(function.__kwdefaults__)
    for name in functools.WRAPPER_ASSIGNMENTS:
        setattr(twin, name, getattr(function, name))
    return twin


def redirect(function: FunctionType, target: Callable[..., Any], shown: object) -> None:
    """Send every call of ``function`` to ``target``. ``inspect`` will describe ``shown``."""
    function.__code__ = _forwarder(function.__code__.co_freevars)
    function.__defaults__, function.__kwdefaults__ = None, {"_target": target}
    vars(function)["__wrapped__"] = shown


def undo_redirect(function: FunctionType, before: FunctionType) -> None:
    """Make ``function`` the same again as its copy ``before``."""
    function.__code__, function.__defaults__ = before.__code__, before.__defaults__
    function.__kwdefaults__ = before.__kwdefaults__
    del vars(function)["__wrapped__"]


def _forwarder(free_names: tuple[str, ...]) -> CodeType:
    # Python lets a function take only code with as many free variables as its own.
    names = ", ".join(free_names)
    source = (
        f"def outer({names}):\n"
        "    def forward(*args, _target, **kwargs):\n"
        f"        [{names}]\n"
        "        return _target(*args, **kwargs)\n"
        "    return forward"
    )
    namespace: dict[str, Any] = {}
    exec(compile(source, __file__, "exec"), namespace)
    code: CodeType = namespace["outer"](*free_names).__code__
    return code


def forget_results() -> None:
    """Empty the caches that may hold what another version of a function computed."""
    for name, module in list(sys.modules.items()):
        if name.startswith(tuple(f"mlnotes.{package}" for package in _COMPUTING)):
            for value in list(vars(module).values()):
                if isinstance(value, functools._lru_cache_wrapper):
                    value.cache_clear()
