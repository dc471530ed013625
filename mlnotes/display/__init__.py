"""How tables, results and source code show themselves in a notebook or a page."""

from mlnotes.display.result import Result
from mlnotes.display.source import Source, show_source
from mlnotes.display.table import Table

__all__ = ["Result", "Source", "Table", "show_source"]
