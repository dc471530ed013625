"""Running a page's code cells in one namespace, as a notebook would."""

import ast
import contextlib
import io
import linecache
import sys
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any

from mlnotes._live.dependencies import names_in, needs
from mlnotes.i18n import _

Emit = Callable[[dict[str, Any]], object]

_MOST_CHARACTERS = 50_000


class _Printed(io.TextIOBase):
    """Passes text on as it is printed, up to a limit that keeps an endless loop harmless."""

    def __init__(self, emit: Emit) -> None:
        self.emit, self.room = emit, _MOST_CHARACTERS

    def write(self, text: str) -> int:
        if self.room >= 0 and text:
            cut = "\n" + _("[The rest of the output is left out.]")
            shown = text if len(text) <= self.room else text[: self.room] + cut
            self.emit({"kind": "stream", "text": shown})
            self.room -= len(text)
        return len(text)


class Notebook:
    """The state of a page's cells. ``describe`` turns a value into an output for the page."""

    def __init__(self, describe: Callable[[Any], dict[str, Any]]) -> None:
        self.describe = describe
        # A registered module, because dataclasses look their module up.
        self.module = sys.modules["__page__"] = types.ModuleType("__page__")
        self.ran: dict[int, str] = {}
        self.bound_by: dict[str, int] = {}
        self.finished_at: dict[int, int] = {}
        self.runs = 0

    def plan(self, sources: list[str], index: int) -> list[int]:
        """The cells to run, in order: the stale ones that cell ``index`` needs, then itself."""
        cells = [names_in(source) for source in sources]
        needed = {index: needs(cells, index)}
        for cell in reversed(range(index)):
            if any(cell in direct for direct in needed.values()):
                needed[cell] = needs(cells, cell)
        stale = {index}
        for cell in sorted(needed):
            supplied = set().union(*(direct.get(cell, set()) for direct in needed.values()))
            # A cell that runs again may overwrite what a later one has bound.
            rebound = set().union(*(cells[other].binds for other in stale if other < cell))
            overwritten = any(
                self.bound_by.get(name) != cell or name in rebound
                for name in supplied & cells[cell].binds
            )
            outdated = any(
                other in stale or self.finished_at[other] > self.finished_at.get(cell, 0)
                for other in needed[cell]
            )
            if self.ran.get(cell) != sources[cell] or overwritten or outdated:
                stale.add(cell)
        return sorted(stale)

    def run(self, source: str, index: int, emit: Emit) -> bool:
        """Run one cell, pass each output to ``emit``, and say whether it succeeded."""
        filename = f"<cell {index + 1}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)

        def display(*values: Any) -> None:
            for value in values:
                emit(self.describe(value))

        namespace = vars(self.module)
        namespace.setdefault("__display__", None)
        if namespace.get("display") is namespace["__display__"]:
            namespace["display"] = namespace["__display__"] = display
        self.ran.pop(index, None)
        self.bound_by |= dict.fromkeys(names_in(source).binds, index)
        printed: Any = _Printed(emit)
        try:
            with (
                contextlib.redirect_stdout(printed),
                contextlib.redirect_stderr(printed),
                warnings.catch_warnings(action="default"),
            ):
                value = _evaluate(source, filename, namespace)
                if value is not None and not source.rstrip().endswith(";"):
                    display(value)
        except BaseException as error:  # exit() too must not end the page's Python
            emit({"kind": "error", "text": _traceback(error)})
            return False
        self.runs += 1
        self.ran[index], self.finished_at[index] = source, self.runs
        return True


def _evaluate(source: str, filename: str, namespace: dict[str, Any]) -> Any:
    tree = ast.parse(source, filename)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, filename, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)
    return None


def _traceback(error: BaseException) -> str:
    frames = error.__traceback__
    while frames and not frames.tb_frame.f_code.co_filename.startswith("<cell"):
        frames = frames.tb_next
    if isinstance(error, ModuleNotFoundError):
        # This replaces Pyodide's advice to install the package, which a page cannot follow.
        error.__notes__ = [_("This page has numpy and mlnotes. For more, download the notebook.")]
    return "".join(traceback.format_exception(type(error), error, frames))
