"""A notebook as the site gives it out: the one path to every download."""

import json
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from mlnotes.publish.hidden import is_hidden, needed_hidden_cells, tags_of
from mlnotes.publish.notebooks import cell_ids, without_setup
from mlnotes.publish.portable import Origin, standing_alone, with_outputs
from mlnotes.publish.withholding import Notebook, with_cards_told, with_source, without_solutions

Step = Callable[[Notebook], Notebook]


def published_notebook(
    notebook_json: str,
    *,
    solutions: bool = True,
    run: Notebook | None = None,
    origin: Origin | None = None,
    live: Collection[str] = (),
) -> str:
    """The notebook without what its author hides, and with or without its solutions.

    It takes the outputs that it lacks from the build's ``run``, and given its ``origin`` it
    works away from the book. The cells whose ids are in ``live`` keep their code, folded, even if
    it is hidden: it makes an explorer or a card.
    """
    steps: list[Step] = [
        _with_ids,
        *([partial(with_outputs, run=run)] if run else []),
        *([] if solutions else [without_solutions, with_cards_told]),
        partial(_without_hidden_parts, live=live),
        *([partial(standing_alone, origin=origin)] if origin else []),
    ]
    notebook = json.loads(without_setup(notebook_json))
    for step in steps:
        notebook = step(notebook)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _with_ids(notebook: Notebook) -> Notebook:
    """The page's script finds a cell by its id, which must not depend on what is left out."""
    cells = notebook["cells"]
    cells = [cell | {"id": name} for cell, name in zip(cells, cell_ids(cells), strict=True)]
    return notebook | {"cells": cells, "nbformat_minor": max(notebook.get("nbformat_minor", 0), 5)}


def _without_hidden_parts(notebook: Notebook, live: Collection[str]) -> Notebook:
    shown = [index for index, cell in enumerate(notebook["cells"]) if cell["id"] in live]
    needed = needed_hidden_cells(notebook["cells"], shown)
    cells = []
    for index, cell in enumerate(notebook["cells"]):
        tags = tags_of(cell)
        if cell["cell_type"] == "code":
            outputs = [_still(each) for each in cell.get("outputs", []) if _is_shown(each, tags)]
            cell = cell | {"outputs": outputs}
        if is_hidden(cell):
            cell = with_source(cell, needed.get(index, ""))
            if not (cell["source"] or cell.get("outputs")):
                continue
            cell["metadata"] = cell["metadata"] | {"jupyter": {"source_hidden": True}}
        cells.append(cell)
    # The saved state of widgets holds their outputs, whichever cell showed them.
    metadata = {key: value for key, value in notebook["metadata"].items() if key != "widgets"}
    return notebook | {"cells": cells, "metadata": metadata}


def _is_shown(output: dict[str, Any], tags: set[str]) -> bool:
    return not tags & {"remove-cell", "remove-output", f"remove-{output.get('name')}"}


def _still(output: dict[str, Any]) -> dict[str, Any]:
    """An output without its widget, whose state is not published."""
    data = {kind: value for kind, value in output.get("data", {}).items() if "widget" not in kind}
    return output | {"data": data} if "data" in output else output
