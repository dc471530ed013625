"""Marking the prose's tables whose rows are too wordy to stand in columns on a phone."""

from statistics import median
from typing import Any
from unicodedata import east_asian_width

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

_FEWEST_COLUMNS = 3
_WORDY_ROW = 140  # letters, which is about three lines on a phone


def mark_wordy_tables(html: str) -> str:
    """The page, with each cell of such a table named by its column, for ``tables.css``."""
    body = BeautifulSoup(html, "html.parser")
    wordy = [table for table in body.select("table.table") if _is_wordy(table)]
    for table in wordy:
        table["data-wordy"] = ""
        headings = [cell.get_text().strip() for cell in table.select("thead th")]
        for row in table.select("tbody > tr"):
            for cell, heading in zip(row.select("td"), headings, strict=True):
                cell["data-heading"] = heading
    return str(body) if wordy else html


def _is_wordy(table: Tag) -> bool:
    columns, rows = len(table.select("thead th")), table.select("tbody > tr")
    is_a_plain_grid = {len(row.select("td")) for row in rows} == {columns}
    return (
        columns >= _FEWEST_COLUMNS and is_a_plain_grid and median(map(_letters, rows)) > _WORDY_ROW
    )


def _letters(row: Tag) -> int:
    # A formula's markup holds its text several times over.
    words = "".join(
        text for text in row.find_all(string=True) if not text.find_parent(class_="math")
    )
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in words)


def _mark(_app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    if "<table" in context.get("body", ""):
        context["body"] = mark_wordy_tables(context["body"])


def connect(app: Sphinx) -> None:
    """Register the handler."""
    app.connect("html-page-context", _mark)
