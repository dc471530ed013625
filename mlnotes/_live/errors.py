"""Errors and warnings as the page shows them: by cell and line, with the library kept short."""

import linecache
import re
import traceback
from typing import Any

from mlnotes._full_width import syntax_message
from mlnotes.i18n import _

_MOST_FRAMES = 20
_MOST_CHARACTERS = 5_000


def cell_file(index: int) -> str:
    """The name under which a cell is compiled. The page numbers its cells from 1."""
    return f"<cell {index + 1}>"


def _frame(filename: str, line: int) -> dict[str, Any]:
    cell = re.fullmatch(r"<cell (\d+)>", filename)
    file = re.sub(r".*/(site-packages|python[\d.]+)/", "", filename)
    # The page would have to download any other library's source.
    code = linecache.getline(filename, line).strip() if file.startswith(("<", "mlnotes/")) else ""
    return {"cell": int(cell[1]) - 1 if cell else None, "file": file, "line": line, "code": code}


def error_output(error: BaseException) -> dict[str, Any]:
    """The error's message, and its frames from the cell's own line inwards."""
    walked = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in walked]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    places = [place for place in places if "/mlnotes/editing/" not in place[0]]
    while places and not places[0][0].startswith(("<cell", "<explorer")):
        del places[0]
    if len(places) > _MOST_FRAMES:
        del places[_MOST_FRAMES // 2 : -_MOST_FRAMES // 2]
    frames = [_frame(*place) for place in places]
    return {"kind": "error", "text": _message(error)[:_MOST_CHARACTERS], "frames": frames}


def _message(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        is_magic = (error.text or "").lstrip().startswith(("%", "!"))
        advice = _("Lines that start with % or ! work in Jupyter, but not in this page.")
        return f"{type(error).__name__}: {syntax_message(error)}" + f"\n{advice}" * is_magic
    if isinstance(error, ModuleNotFoundError):
        # This replaces Pyodide's advice to install the package, which a page cannot follow.
        error.__notes__ = [_("This page has numpy and mlnotes. For more, download the notebook.")]
    if isinstance(error, FileNotFoundError) or isinstance(error.__cause__, FileNotFoundError):
        error.__notes__ = [
            _(
                "A page can read only the file that you have chosen in it, and forgets that when "
                "it is reloaded. Choose the file, and run this cell again."
            )
        ]
    summary = traceback.TracebackException.from_exception(error, lookup_lines=False)
    return "".join(summary.format_exception_only()).strip()


def warning_text(message: Warning | str, category: type[Warning], filename: str, line: int) -> str:
    """A warning on one line, with its place if that is in a cell."""
    cell = _frame(filename, line)["cell"]
    title = _("Cell {cell}").format(cell=(cell or 0) + 1)
    opening = (
        "" if cell is None else _("{title}, line {line}").format(title=title, line=line) + ": "
    )
    return f"{opening}{category.__name__}: {message}\n"
