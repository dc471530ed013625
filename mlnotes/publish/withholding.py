"""Taking the solutions out of a notebook, for its page and for its download."""

import json
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup
from docutils import nodes

from mlnotes.exercises._card import SOLUTIONS_VARIABLE
from mlnotes.publish.hidden import SOLUTION_TAG, cells_showing_answers, is_hidden, tags_of
from mlnotes.publish.solutions import HINTS_TAG, without_solution_fold

Notebook = dict[str, Any]
Cell = dict[str, Any]


def for_page(notebook_json: str, *, solutions: bool) -> str:
    """The notebook that a page is made from. Its code is untouched, so its cached run fits."""
    notebook = json.loads(notebook_json)
    cells = notebook["cells"] if solutions else _without_written_solutions(notebook["cells"])
    # MyST-NB heeds "remove-input" on code alone.
    cells = [cell for cell in cells if cell["cell_type"] == "code" or not is_hidden(cell)]
    return json.dumps(notebook | {"cells": cells})


def without_solutions(notebook: Notebook) -> Notebook:
    """The notebook with no solution, and no output that rests on one."""
    telling = cells_showing_answers(notebook["cells"])
    cells = _without_written_solutions(
        [
            cell | {"outputs": []} if index in telling else cell
            for index, cell in enumerate(notebook["cells"])
            if SOLUTION_TAG not in tags_of(cell)
        ]
    )
    for output in (each for cell in cells for each in cell.get("outputs", [])):
        if html := output.get("data", {}).get("text/html"):
            output["data"]["text/html"] = _without_working("".join(html))
    return notebook | {"cells": cells}


def with_cards_told(notebook: Notebook) -> Notebook:
    """The notebook with a first, folded line that keeps the working out of its cards in Jupyter."""
    cells = notebook["cells"]
    code = [index for index, cell in enumerate(cells) if cell["cell_type"] == "code"]
    if not code:
        return notebook
    setting = {
        "cell_type": "code",
        "id": "mlnotes-solutions",
        "metadata": {"jupyter": {"source_hidden": True}},
        "source": ["import os\n", "\n", f'os.environ["{SOLUTIONS_VARIABLE}"] = "off"'],
        "outputs": [],
        "execution_count": None,
    }
    return notebook | {"cells": [*cells[: code[0]], setting, *cells[code[0] :]]}


def remove_answers(doctree: nodes.document, cells: list[Cell]) -> None:
    """Take from a page its solutions' code, the outputs that rest on it, and its cards' working."""
    telling = cells_showing_answers(cells)
    for cell in list(doctree.findall(nodes.container)):
        if cell.get("nb_element") == "cell_code":
            if SOLUTION_TAG in tags_of(cells[cell["cell_index"]]):
                cell.parent.remove(cell)
            elif cell["cell_index"] in telling:
                for part in list(cell.findall(nodes.container)):
                    if part.get("nb_element") == "cell_code_output":
                        part.parent.remove(part)
    for raw in doctree.findall(nodes.raw):
        if (html := _without_working(raw.astext())) != raw.astext():
            raw[:], raw.rawsource = [nodes.Text(html)], ""


def with_source(cell: Cell, source: str) -> Cell:
    """The cell with another source, and without the attached pictures that it does not use."""
    changed = cell | {"source": source.splitlines(keepends=True)}
    if "attachments" in cell:
        pictures = cell["attachments"].items()
        used = unquote(source)
        changed["attachments"] = {
            name: data for name, data in pictures if f"attachment:{name}" in used
        }
    return changed


def _without_written_solutions(cells: list[Cell]) -> list[Cell]:
    kept = []
    for cell in cells:
        if cell["cell_type"] == "code" or not tags_of(cell) & {SOLUTION_TAG, HINTS_TAG}:
            kept.append(cell)
        elif SOLUTION_TAG not in tags_of(cell) and (
            hints := without_solution_fold("".join(cell["source"]))
        ):
            kept.append(with_source(cell, hints))
    return kept


def _without_working(html: str) -> str:
    if 'class="mlnotes-hints"' not in html:
        return html
    cards = BeautifulSoup(html, "html.parser")
    for hints in cards.select(".mlnotes-hints"):
        for fold in hints.select("details.mlnotes-hint")[-1:]:
            fold.decompose()
    return str(cards)
