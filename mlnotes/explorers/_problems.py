"""An exception as a widget shows it, with the line of the reader's code that led to it."""

import linecache
import site
import sysconfig
import traceback
from html import escape
from pathlib import Path

from mlnotes._full_width import syntax_message
from mlnotes.i18n import _

_INSTALLED = (
    str(Path(__file__).parents[1]),
    sysconfig.get_path("stdlib"),
    site.getusersitepackages(),
    *site.getsitepackages(),
)


def problem_html(error: BaseException) -> str:
    """An alert. The book's own refusal of a setting is only its message."""
    place = _readers_line(error)
    text = syntax_message(error) if isinstance(error, SyntaxError) else str(error)
    if place or not isinstance(error, ValueError):
        text = f"{type(error).__name__}: {text}".removesuffix(": ")
    html = f"<b>{escape(text)}</b>"
    if place:
        where = _("Line {line} of your code:").format(line=place[0])
        html += f"<br>{escape(where)} <code>{escape(place[1])}</code>"
    style = "line-height:1.5;border-left:3px solid var(--jp-error-color1,red);padding-left:8px"
    return f'<div role="alert" style="{style}">{html}</div>'


def _readers_line(error: BaseException) -> tuple[int, str] | None:
    walked = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, line) for frame, line in walked]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    for filename, line in reversed(places):
        if not filename.startswith(_INSTALLED) and (code := linecache.getline(filename, line)):
            return line, code.strip()
    return None
