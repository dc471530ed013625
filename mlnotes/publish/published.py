"""A notebook as the site gives it out: the one path to every download."""

import json
from collections.abc import Callable
from typing import Any

from mlnotes.publish.hidden import SOLUTION_TAG, is_hidden, needed_hidden_cells, tags_of
from mlnotes.publish.notebooks import cell_ids
from mlnotes.publish.solutions import HINTS_TAG, without_solution_fold

__all__ = ["needed_hidden_cells", "published_notebook"]

Notebook = dict[str, Any]
Step = Callable[[Notebook], Notebook]


def published_notebook(notebook_json: str, *, solutions: bool = True) -> str:
    """The notebook without what its author hides, and with or without its solutions."""
    steps: list[Step] = [
        _with_ids,
        *([] if solutions else [without_solutions]),
        _without_hidden_parts,
    ]
    notebook = json.loads(notebook_json)
    for step in steps:
        notebook = step(notebook)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _with_ids(notebook: Notebook) -> Notebook:
    """The page's script finds a cell by its id, which must not depend on what is left out."""
    cells = notebook["cells"]
    cells = [cell | {"id": name} for cell, name in zip(cells, cell_ids(cells), strict=True)]
    return notebook | {"cells": cells, "nbformat_minor": max(notebook.get("nbformat_minor", 0), 5)}


def without_solutions(notebook: Notebook) -> Notebook:
    """The notebook with no cell tagged "solution", and with hints that end before the solution."""
    cells = []
    for cell in notebook["cells"]:
        if SOLUTION_TAG in tags_of(cell):
            continue
        if HINTS_TAG in tags_of(cell) and cell["cell_type"] == "markdown":
            cell = _with_source(cell, without_solution_fold("".join(cell["source"])))
            if not cell["source"]:
                continue
        cells.append(cell)
    return notebook | {"cells": cells}


def _with_source(cell: dict[str, Any], source: str) -> dict[str, Any]:
    changed = cell | {"source": source.splitlines(keepends=True)}
    if "attachments" in cell:
        pictures = cell["attachments"].items()
        changed["attachments"] = {name: data for name, data in pictures if name in source}
    return changed


def _without_hidden_parts(notebook: Notebook) -> Notebook:
    needed = needed_hidden_cells(notebook["cells"])
    cells = []
    for index, cell in enumerate(notebook["cells"]):
        tags = tags_of(cell)
        if cell["cell_type"] == "code":
            outputs = [each for each in cell.get("outputs", []) if _is_shown(each, tags)]
            cell = cell | {"outputs": outputs}
        if is_hidden(cell):
            cell = _with_source(cell, needed.get(index, ""))
            if not (cell["source"] or cell.get("outputs")):
                continue
            cell["metadata"] = cell["metadata"] | {"jupyter": {"source_hidden": True}}
        cells.append(cell)
    # The saved state of widgets holds their outputs, whichever cell showed them.
    metadata = {key: value for key, value in notebook["metadata"].items() if key != "widgets"}
    return notebook | {"cells": cells, "metadata": metadata}


def _is_shown(output: dict[str, Any], tags: set[str]) -> bool:
    return not tags & {"remove-cell", "remove-output", f"remove-{output.get('name')}"}
