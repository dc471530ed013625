"""A file that a chart offers to its reader."""

from collections.abc import Callable
from dataclasses import dataclass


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
            raise ValueError("make must be a function that returns the file's text")
