"""Which cells hold each page's exercises, so that the contents can count the solved ones."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from mlnotes.publish.hidden import SOLUTION_TAG, tags_of
from mlnotes.publish.notebooks import book_notebooks, cell_ids

_HEADING = re.compile(r"(?m)^(?:### |\*\*|<strong>)\d+\.")
_CHECKED = re.compile(r"(?m)^exercises\.\w+(\.check\(|\Z)")


def checked_cells(
    notebook_json: str,
    own: Mapping[int, str] = MappingProxyType({}),
    still: Collection[int] = (),
    ids: Sequence[str] = (),
) -> list[list[str]]:
    """For each exercise that is checked, the ids of the cells that must all be right.

    Code cells are given by their place among the code cells: in ``own`` those that ask one of a
    teacher's exercises, each with the id of its answer, and in ``still`` those that cannot run.
    Outside a numbered exercise, each of the teacher's counts by itself.
    """
    cells = json.loads(notebook_json)["cells"]
    found: list[list[str]] = []
    at, numbered = -1, False
    for cell, identity in zip(cells, cell_ids(cells), strict=True):
        source, is_code = "".join(cell["source"]), cell["cell_type"] == "code"
        at += is_code
        if not is_code and _HEADING.search(source):
            found.append([])
            numbered = True
        elif not is_code:
            numbered &= not (
                own and re.search(r"(?m)^#{1,3} ", re.sub(r"(?s)```.*?```", "", source))
            )
        elif at in own:
            found += [] if numbered else [[]]
            found[-1].append(own[at])
        elif found and at not in still and _CHECKED.search(source):
            found[-1] += [] if SOLUTION_TAG in tags_of(cell) else [ids[at] if ids else identity]
    return [exercise for exercise in found if exercise]


def exercises_by_page(root: Path) -> dict[str, list[list[str]]]:
    """The checked cells of each notebook in the book."""
    return {
        path.relative_to(root).with_suffix("").as_posix(): checked_cells(path.read_text("utf-8"))
        for path in book_notebooks(root)
    }
