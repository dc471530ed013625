"""Inside the build's kernel: noting the files, modules and libraries that each cell really uses."""

import ast
import builtins
import contextlib
import inspect
import json
import linecache
import os
import sqlite3
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from mlnotes.publish.own import probe

_PACKAGE = str(Path(__file__).parents[2]) + os.sep
_STANDARD = tuple(sysconfig.get_path(name) + os.sep for name in ("stdlib", "platstdlib"))
_NOT_IN_PYODIDE = {"curses", "dbm", "fcntl", "multiprocessing", "resource", "tkinter", "turtle"}
_IN_THE_PAGE = (sys.stdlib_module_names - _NOT_IN_PYODIDE) | {"mlnotes", "numpy", "openpyxl"}
_DRAWING = {"mlnotes.charts.figures", "mlnotes.charts.sheet"}  # behind to_figure, draw and save
# What the package imports when one of its functions is called, and the fault that this is.
_BORROWED = {
    ("mlnotes.datasets.images", "PIL"): ("picture", ""),
    ("mlnotes.features.segmentation", "jieba"): ("library", "jieba"),
}
_OF_THE_SYSTEM = ("/dev/", "/etc/", "/proc/", "/sys/", "/usr/share/")
_KINDS = {
    "os.listdir": "list",
    "os.scandir": "list",
    "os.system": "program",
    "subprocess.Popen": "program",
    "urllib.Request": "network",
    "socket.connect": "network",
    "sqlite3.connect": "read",
}


class Use(NamedTuple):
    """One thing that was used, and the code that was running: outermost first."""

    kind: str
    what: str
    lines: list[tuple[int, int]]  # of cells
    modules: list[str]


@cache
def _is_library(file: str) -> bool:
    installed = "site-packages" in file or "dist-packages" in file
    return installed or file.startswith(("<", _PACKAGE, *_STANDARD))


def _full(path: str) -> str:
    return os.path.abspath(path)  # noqa: PTH100 (a link keeps the name by which code knows it)


def _stack() -> Iterator[FrameType]:
    frame = inspect.currentframe()
    while frame:
        if frame.f_code.co_filename != __file__:
            yield frame
        frame = frame.f_back


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _is_open(frame: FrameType) -> bool:
    """Whether this is the wrapper that IPython gives a cell in place of ``open``."""
    return _package_of(frame) == "IPython" and frame.f_code.co_name.endswith("open")


def _is_optional(frame: FrameType) -> bool:
    """Whether the import that is running stands in a ``try``."""
    with contextlib.suppress(SyntaxError):
        tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
        return any(
            node.lineno < frame.f_lineno < node.handlers[0].lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.Try) and node.handlers
        )
    return False


class Watch:
    """Watches one kernel. ``lock`` is a file that the editions' builds share."""

    def __init__(self, shell: Any, book: str, lock: str) -> None:
        self.shell, self.book, self.lock = shell, book, lock
        self.cell, self.line, self.busy = -1, 0, False
        self.uses: dict[str, Use] = {}
        self.cells: dict[str, int] = {}  # by the name under which each was compiled
        self.on_import: dict[str, list[tuple[str, str, tuple[str, ...]]]] = {}
        self.turn: sqlite3.Connection | None = None
        self.plain_import: Any = builtins.__import__
        vars(builtins)["__import__"] = self._import
        self.shown: list[Any] = []
        self.plain_format = shell.display_formatter.format
        shell.display_formatter.format = self._format
        sys.addaudithook(self._audit)

    def begin(self, cell: int) -> None:
        """Count what follows as the doing of this code cell."""
        self.cell, self.line, self.uses, self.shown = cell, 0, {}, []
        self.before = dict(self.shell.user_ns)

    def end(self, source: str) -> str:
        """What the cell has used, and what its explorers and exercises may use, as JSON."""
        names = self.shell.user_ns
        bound = [name for name in names if self.before.get(name, self) is not names[name]]
        named = list(probe.named_in(self.shell.transform_cell(source), names, self.shown))
        for self.line, value in named:
            if not probe.try_out(value, self._files_used):
                self._note("untried", "")
        exercise = probe.kind_of_exercise([value for _line, value in named], self.shown)
        report = {"uses": list(self.uses.values()), "bound": bound, "exercise": exercise}
        self.cell, self.before = -1, {}
        return json.dumps(report | {"live": any(map(probe.is_live, self.shown))})

    def _format(self, value: Any, *args: Any, **options: Any) -> Any:
        self.shown.append(value)
        return self.plain_format(value, *args, **options)

    def _files_used(self) -> int:
        return len({use.what for use in self.uses.values()})

    def _is_own(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        return file in self.cells or not _is_library(file)

    def _note(self, kind: str, what: str, within: tuple[str, ...] = ()) -> None:
        own = list(filter(self._is_own, _stack()))[::-1]
        places = [(frame.f_code.co_filename, frame.f_lineno) for frame in own]
        lines = [(self.cell, self.line)] if self.line else []
        lines += [(self.cells[file], line) for file, line in places if file in self.cells]
        modules = [_full(file) for file, _line in places if file not in self.cells]
        modules += within
        use = Use(kind, what, lines, modules)
        self.uses.setdefault(repr(use), use)
        for frame in own:
            file = _full(frame.f_code.co_filename)
            if frame.f_code.co_name == "<module>" and file in modules:
                done = self.on_import.setdefault(file, [])
                again = kind, what, tuple(modules[modules.index(file) :])
                done += [] if again in done else [again]

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        __tracebackhide__ = True
        module = self.plain_import(name, globals, locals, fromlist, level)
        caller = sys._getframe(1)
        if self.cell < 0:
            return module
        if self._is_own(caller):
            parts = (module.__name__ if fromlist else name).split(".")
            names = [".".join(parts[: end + 1]) for end in range(len(parts))]
            self._imported([*names, *(f"{names[-1]}.{each}" for each in fromlist or ())], caller)
            if fromlist == ("*",) and caller.f_code.co_filename in self.cells:
                self._note("names", " ".join(getattr(module, "__all__", vars(module))))
        elif name in _DRAWING and caller.f_back and self._is_own(caller.f_back):
            self._note("library", "matplotlib")
        elif fault := _BORROWED.get((caller.f_globals.get("__name__", ""), name)):
            self._note(*fault)
        return module

    def _imported(self, names: list[str], caller: FrameType) -> None:
        for name in names:
            about = getattr(sys.modules.get(name), "__dict__", {})
            file = about.get("__file__") or ""
            if file.endswith(".py") and not _is_library(file):
                # Python runs a module once, but a page may lack the cell that imported it first.
                file = _full(file)
                for use in [("module", file, ()), *self.on_import.get(file, [])]:
                    self._note(*use)
            elif file and names[0] not in _IN_THE_PAGE and not _is_optional(caller):
                self._note("library", names[0])

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        watched = event in _KINDS or event in {"open", "exec", "os.rename"}
        if watched and self.cell >= 0 and not self.busy:
            self.busy = True
            try:
                self._consider(event, details)
            finally:
                self.busy = False

    def _consider(self, event: str, details: tuple[Any, ...]) -> None:
        frames = list(_stack())
        if event == "exec":
            file, caller = getattr(details[0], "co_filename", "<"), frames[0]
            if caller.f_code.co_name == "run_code" and _package_of(caller) == "IPython":
                self.cells[file] = self.cell
            elif not _is_library(file) and any(map(self._is_own, frames)):
                self._note("module", _full(file))
            return
        depth = next((at for at, frame in enumerate(frames) if self._is_own(frame)), None)
        if depth is None or any("importlib._" in f.f_code.co_filename for f in frames[:depth]):
            return
        # Other libraries keep fonts and settings of their own, and no page runs them anyway.
        direct = all(_package_of(f) in _IN_THE_PAGE or _is_open(f) for f in frames[:depth])
        if _KINDS.get(event) in {"program", "network"}:
            if direct:
                self._note(_KINDS[event], "")
            return
        named = details[1] if event == "os.rename" else details[0] or "."
        if not isinstance(named, str | bytes | os.PathLike) or named == ":memory:":
            return
        path = _full(os.fsdecode(named))
        inside = Path(path).is_relative_to(self.book)
        if _is_library(path + os.sep) or not (inside or direct):
            return
        if inside or not path.startswith(_OF_THE_SYSTEM):
            for kind in _access(event, details):
                if kind == "write" and inside:
                    self._take_turn()
                self._note(kind, path)

    def _take_turn(self) -> None:
        """Editions build side by side in one folder, so only one kernel at a time may write."""
        if not self.turn:
            with contextlib.suppress(sqlite3.Error):  # a lock that ends with its process, anywhere
                self.turn = sqlite3.connect(self.lock, timeout=200, check_same_thread=False)
                self.turn.execute("BEGIN EXCLUSIVE")


def _access(event: str, details: tuple[Any, ...]) -> list[str]:
    if event != "open":
        return [_KINDS.get(event, "write")]
    if details[2] & (os.O_TRUNC | os.O_EXCL):
        return ["write"]
    return ["read", "write"] if details[2] & (os.O_WRONLY | os.O_RDWR) else ["read"]


watching: list[Watch] = []
