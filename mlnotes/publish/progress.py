"""Which cells hold each page's exercises, so that the contents can count the solved ones."""

import json
import re
from pathlib import Path

from mlnotes.publish.hidden import SOLUTION_TAG, tags_of
from mlnotes.publish.notebooks import book_notebooks, cell_ids

_HEADING = re.compile(r"(?m)^(?:### |\*\*|<strong>)\d+\.")
_CHECKED = re.compile(r"(?m)^exercises\.\w+(\.check\(|\Z)")


def checked_cells(notebook_json: str) -> list[list[str]]:
    """For each numbered exercise that is checked, the ids of the cells that must all be right."""
    cells = json.loads(notebook_json)["cells"]
    found: list[list[str]] = []
    for cell, identity in zip(cells, cell_ids(cells), strict=True):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and _HEADING.search(source):
            found.append([])
        elif found and cell["cell_type"] == "code" and _CHECKED.search(source):
            found[-1] += [] if SOLUTION_TAG in tags_of(cell) else [identity]
    return [exercise for exercise in found if exercise]


def exercises_by_page(root: Path) -> dict[str, list[list[str]]]:
    """The checked cells of each notebook in the book."""
    return {
        path.relative_to(root).with_suffix("").as_posix(): checked_cells(path.read_text("utf-8"))
        for path in book_notebooks(root)
    }
