"""Chapters as files: listing them, refreshing their stored outputs and folding their solutions."""

import hashlib
import itertools
import json
import re
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell

from mlnotes.i18n import _
from mlnotes.publish.hidden import SOLUTION_TAG, tags_of
from mlnotes.publish.solutions import blocks_in, with_printed
from mlnotes.publish.toc import listed_files, page_name

ID_TAG = "id-"
# The cells that open a downloaded notebook.
SETUP_IDS = ("mlnotes-note", "mlnotes-install", "mlnotes-prepare")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def book_pages(root: Path) -> list[str]:
    """Every page that ``_toc.yml`` lists, as a path without its suffix."""
    return [page_name(file) for file in listed_files(root)]


def book_notebooks(root: Path) -> list[Path]:
    """The pages that are notebooks."""
    return [path for page in book_pages(root) if (path := root / f"{page}.ipynb").exists()]


def _is_solution(cell: dict[str, Any]) -> bool:
    return SOLUTION_TAG in tags_of(cell)


def _ids_from_text(cells: list[Any]) -> list[str]:
    """An id that follows from a cell's text survives a jupytext round trip."""
    sources = ["".join(cell["source"]) for cell in cells]
    # A card has the id of the call that answers it, and so the reader's saved answer too.
    sources = [re.sub(r"\Aexercises\.\w+\Z", r"\g<0>.check(...)", text) for text in sources]
    identities = (f"{sources[:index].count(text)}{text}" for index, text in enumerate(sources))
    return [hashlib.sha256(identity.encode("utf-8")).hexdigest()[:8] for identity in identities]


def cell_ids(cells: list[Any]) -> list[str]:
    """Each cell's id, or one made from its text where the notebook has none."""
    return [cell.get("id", made) for cell, made in zip(cells, _ids_from_text(cells), strict=True)]


def without_setup(notebook_json: str) -> str:
    """A downloaded notebook may be put back into a book, which must not run its install line."""
    notebook = json.loads(notebook_json)
    cells = [cell for cell in notebook["cells"] if cell.get("id") not in SETUP_IDS]
    return json.dumps(notebook | {"cells": cells})


def with_cell_ids(notebook_json: str) -> str:
    """The notebook with each code cell's id as a tag, which reaches the page as a class."""
    notebook = json.loads(notebook_json)
    for cell, identity in zip(notebook["cells"], cell_ids(notebook["cells"]), strict=True):
        if cell["cell_type"] == "code":
            cell["metadata"].setdefault("tags", []).append(ID_TAG + identity)
    return json.dumps(notebook)


def refresh(path: Path) -> None:
    """Run a notebook and store it with its text outputs alone. If a cell fails, nothing changes."""
    notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
    _run_with_solutions(notebook, path.parent)
    about = {key: value for key, value in notebook.metadata.items() if key == "mlnotes"}
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, **about}
    notebook.nbformat_minor = 5
    for cell, identity in zip(notebook.cells, _ids_from_text(notebook.cells), strict=True):
        cell.id = identity
        cell.metadata = {"tags": tags} if (tags := cell.metadata.get("tags")) else {}
        if _is_solution(cell):
            cell.metadata["jupyter"] = {"source_hidden": True, "outputs_hidden": True}
        elif "hide-input" in (tags or []):
            cell.metadata["jupyter"] = {"source_hidden": True}
        if cell.cell_type == "code":
            cell.outputs = _text_outputs(cell.outputs)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def _run_with_solutions(notebook: Any, folder: Path) -> None:
    """Run the cells and then the code in the solutions, storing with each what it prints."""
    count = len(notebook.cells)
    blocks = [code for cell in notebook.cells for code, _printed in blocks_in(cell)]
    notebook.cells += map(new_code_cell, blocks)
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, kernel_name="python3", timeout=300, resources=resources).execute()
    notebook.cells, solutions = notebook.cells[:count], notebook.cells[count:]
    printed = ("".join(output.get("text", "") for output in cell.outputs) for cell in solutions)
    for cell in filter(blocks_in, notebook.cells):
        cell.source = with_printed(cell.source, printed)


def _text_outputs(outputs: list[Any]) -> list[Any]:
    kept: list[Any] = []
    for output in outputs:
        if "data" in output:
            output.data, output.metadata = {"text/plain": output.data["text/plain"]}, {}
        if kept and "name" in output and kept[-1].get("name") == output.name:
            kept[-1].text += output.text
        else:
            kept.append(output)
    return kept


def fold_solutions(notebook_json: str) -> str:
    """The notebook with each run of cells tagged "solution" inside one closed ``<details>``."""
    notebook = json.loads(notebook_json)
    opening = f'<details class="mlnotes-solution"><summary>{_("Show the solution")}</summary>'
    cells = []
    for folded, group in itertools.groupby(notebook["cells"], _is_solution):
        run = list(group)
        if folded and not all("remove-cell" in tags_of(cell) for cell in run):
            cells += [new_markdown_cell(opening), *run, new_markdown_cell("</details>")]
        else:
            cells += run
    return json.dumps(notebook | {"cells": cells})
