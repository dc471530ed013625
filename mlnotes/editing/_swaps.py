"""The record of what a reader has changed, and who has used it."""

import contextlib
import importlib
import itertools
import linecache
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mlnotes.editing._redirect import (
    copy_of,
    forget_results,
    plain_function,
    redirect,
    undo_redirect,
)
from mlnotes.i18n import _

# Each changed function or explorer, with its name and the way to put it back.
_changed: dict[Any, tuple[str, Callable[[], object]]] = {}
_originals: dict[Any, Any] = {}
_watchers: list[set[str]] = []
_suspended: list[bool] = []
_texts = itertools.count(1)
# Called after every swap and restore, so that a widget can draw itself again.
listeners: list[Callable[[], object]] = []


def swap(definition: Any, version: Any) -> Any:
    """Use your own ``version`` of one of the book's functions, as though it were installed so.

    Everything that calls the function uses yours from now on, until ``restore``. The checks of
    exercises go on using the book's.

    Parameters
    ----------
    definition : function, method, property or explorer
        What to replace, such as ``rules.kmeans.means``. With text for ``version``, it may also be
        a list of functions.
    version : function, explorer or str
        Yours. Text is run among the names of the book's own module, so a listing can be pasted as
        it stands. It must define each name that it replaces.

    Returns
    -------
    original : function, explorer or list
        The book's version, which yours may call.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes import rules
    >>> from mlnotes.editing import restore, swap
    >>> def medians(X, labels, old):
    ...     return np.array([np.median(X[labels == k], axis=0) for k in range(len(old))])
    >>> original = swap(rules.kmeans.means, medians)
    >>> rules.KMeans(1).fit([[1], [2], [90]]).cluster_centers_
    array([[2.]])
    >>> restore()
    """
    several = isinstance(definition, list | tuple)
    targets = [_target(each) for each in (definition if several else [definition])]
    if isinstance(version, str):
        versions = from_text(targets, textwrap.dedent(version), f"<your version {next(_texts)}>")
    elif several:
        raise ValueError(_("version must be text that defines them all, when definition is a list"))
    else:
        versions = [version]
    originals = install(targets, versions)
    return originals if several else originals[0]


def restore(*definitions: Any) -> None:
    """Go back to the book's version of these functions or explorers, or with none, of all.

    Parameters
    ----------
    *definitions : function, method, property or explorer
        What was given to ``swap``. One that is not changed is left as it is.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> from mlnotes.editing import restore, swap
    >>> original = swap(evaluation.accuracy, lambda y, predicted: 1.0)
    >>> restore(evaluation.accuracy)
    >>> evaluation.accuracy([0, 1], [0, 0])
    0.5
    """
    for target in [_target(each) for each in definitions] or list(_changed):
        _put_back(target)
    _announce()


def _is_explorer(value: Any) -> bool:
    return hasattr(value, "controls") and hasattr(value, "function")


def _target(definition: Any) -> Any:
    return definition if _is_explorer(definition) else plain_function(definition)


def locate(path: str) -> Any:
    """The function or explorer that ``module:qualified.name`` names."""
    module, _colon, name = path.partition(":")
    found = importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part)
    return _target(found)


def from_text(targets: Sequence[Any], text: str, filename: str) -> list[Any]:
    """What ``text`` defines under each target's name, when run among the names of their modules."""
    books = [_originals.get(target, target) for target in targets]
    functions = [book.function if _is_explorer(book) else book for book in books]
    namespace: dict[str, Any] = {}
    if any(map(_is_explorer, targets)):  # so that a new control or mark needs no import
        exec("from mlnotes.charts import *\nfrom mlnotes.explorers import *", namespace)
    for function in reversed(functions):
        namespace |= function.__globals__
    names = [function.__name__ for function in functions]
    namespace = {name: value for name, value in namespace.items() if name not in names}
    linecache.cache[filename] = (len(text), None, text.splitlines(True), filename)
    exec(compile(text, filename, "exec"), namespace)
    for name in names:
        if name not in namespace:
            raise ValueError(_("Your code must still define {name}.").format(name=name))
    return [namespace[name] for name in names]


def install(targets: Sequence[Any], versions: Sequence[Any]) -> list[Any]:
    """Swap them all, or none if one does not fit. Return the book's versions."""
    versions = [_fitting(*pair) for pair in zip(targets, versions, strict=True)]
    for target, version in zip(targets, versions, strict=True):
        _put_back(target)
        (_swap_explorer if _is_explorer(target) else _swap_function)(target, version)
    _announce()
    return [_originals[target] for target in targets]


def _fitting(target: Any, version: Any) -> Any:
    if _is_explorer(target) != _is_explorer(version):
        raise ValueError(_("An explorer can be replaced only by another, made with @explorer."))
    if _is_explorer(target):
        fitting = version
    else:
        fitting = version if callable(version) else plain_function(version)
    if fitting is target:
        raise ValueError(_("version is the book's own: define yours first"))
    return fitting


def _swap_explorer(explorer: Any, version: Any) -> None:
    book = _originals[explorer] = type(explorer)(explorer.function, explorer.controls)
    vars(explorer).update(function=version.function, controls=version.controls)
    _changed[explorer] = book.function.__name__, lambda: vars(explorer).update(vars(book))


def _swap_function(function: Any, version: Callable[..., Any]) -> None:
    book, name = copy_of(function), function.__qualname__

    def call(*args: Any, **kwargs: Any) -> Any:
        if _suspended:
            return book(*args, **kwargs)
        for used in _watchers:
            used.add(name)
        return version(*args, **kwargs)

    redirect(function, call, shown=version)
    _originals[function], _changed[function] = book, (name, lambda: undo_redirect(function, book))


def _put_back(target: Any) -> None:
    if target in _changed:
        _changed.pop(target)[1]()
        del _originals[target]


def _announce() -> None:
    forget_results()
    for listener in list(listeners):
        listener()


def changed() -> dict[str, Any]:
    """Each function or explorer that is now the reader's, by name."""
    return {name: target for target, (name, _undo) in _changed.items()}


@contextlib.contextmanager
def watching(used: set[str]) -> Iterator[None]:
    """Add to ``used`` the name of each changed function that the block calls."""
    _watchers.append(used)
    try:
        yield
    finally:
        _watchers.pop()


@contextlib.contextmanager
def books_own_code() -> Iterator[None]:
    """Run a block as though nothing were swapped."""
    clear = forget_results if _changed else lambda: None
    _suspended.append(True)
    clear()
    try:
        yield
    finally:
        _suspended.pop()
        clear()


@contextlib.contextmanager
def using(definition: Any, version: Callable[..., Any]) -> Iterator[None]:
    """Run a block with ``version`` in place of a function, telling nobody, over any swap."""
    function, inside = plain_function(definition), False
    before, described = copy_of(function), dict(vars(function))

    def call(*args: Any, **kwargs: Any) -> Any:
        nonlocal inside
        if inside:  # the version may itself call the package's function
            return before(*args, **kwargs)
        inside = True
        try:
            return version(*args, **kwargs)
        finally:
            inside = False

    redirect(function, call, shown=before)
    forget_results()
    try:
        yield
    finally:
        undo_redirect(function, before)
        vars(function).update(described)
        forget_results()
