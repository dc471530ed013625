"""A file that a chart offers to its reader."""

import base64
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from mlnotes.i18n import _

_BUTTON = (
    "display:inline-block;margin:6px 6px 0 0;padding:2px 10px;border:1px solid;border-radius:4px"
)


@dataclass(frozen=True)
class Download:
    """A text file that an explorer offers under its chart, as a button.

    Parameters
    ----------
    label : str
        The text of the button.
    filename : str
        The name that the file is offered under, with its suffix.
    make : callable
        Takes no arguments and returns the file's text, which is saved as UTF-8.

    Examples
    --------
    >>> from mlnotes.charts import Bars, Chart, Download, Panel
    >>> scores = Download("Save the scores", "scores.csv", lambda: "SVM,0.9")
    >>> chart = Chart(Panel(Bars(["SVM"], [0.9])), downloads=[scores])
    >>> chart.downloads[0].make()
    'SVM,0.9'
    """

    label: str
    filename: str
    make: Callable[[], str]

    def __post_init__(self) -> None:
        if not callable(self.make):
            raise ValueError(_("make must be a function that returns the file's text"))


def waiting_buttons_html(downloads: Iterable[Download]) -> str:
    """The buttons that ``chart_files.js`` makes, disabled, to keep their place until it does."""
    buttons = "".join(
        f'<button type="button" class="mlnotes-button" disabled>{escape(each.label)}</button>'
        for each in downloads
    )
    return buttons and f'<div class="mlnotes-downloads">{buttons}</div>'


def downloads_html(downloads: Iterable[Download]) -> str:
    """Links that look like buttons and hold their files, so that they need no running Python."""
    return "".join(
        f'<a style="{_BUTTON}" download="{escape(each.filename)}" href="data:application/'
        f'octet-stream;base64,{base64.b64encode(each.make().encode()).decode()}">'
        f"{escape(each.label)}</a>"
        for each in downloads
    )
