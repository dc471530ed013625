"""The steps that let a published notebook stand alone, on a reader's computer.

Wherever a cell depends on the site's address, its text with ``UNKNOWN`` in that place is kept in
its metadata. The page's script makes the download from that, since it knows where the site is.
"""

import re
import sys
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from mlnotes.publish import setting_up
from mlnotes.publish.notebooks import ID_TAG, SETUP_IDS
from mlnotes.publish.site_links import SiteMap, attacher, with_site_links
from mlnotes.publish.wheel import Wheel

Cell = Notebook = dict[str, Any]

TEMPLATE = "mlnotes_with_address"
_KEPT_OUTPUTS = ("text/plain", "image/png", "image/jpeg")


class Origin(NamedTuple):
    """Where a notebook comes from. ``files`` has the address of each that it needs beside it."""

    page: str
    site: SiteMap
    address: str
    wheel: Wheel
    files: Mapping[str, str]
    code: str = ""  # of its own modules, whose imports it needs too


def with_outputs(notebook: Notebook, run: Notebook) -> Notebook:
    """Give each cell that stores no output those of the build's ``run``, less the page's HTML."""
    ran = {
        tag.removeprefix(ID_TAG): cell
        for cell in run["cells"]
        for tag in cell["metadata"].get("tags", [])
        if tag.startswith(ID_TAG)
    }

    def plain(output: dict[str, Any]) -> dict[str, Any]:
        data = {
            kind: each for kind, each in output.get("data", {}).items() if kind in _KEPT_OUTPUTS
        }
        return output | {"data": data, "metadata": {}} if "data" in output else output

    def filled(cell: Cell) -> Cell:
        twin = ran.get(cell["id"])
        if cell["cell_type"] != "code" or cell.get("outputs") or not twin:
            return cell
        outputs = list(map(plain, twin["outputs"]))
        return cell | {"outputs": outputs, "execution_count": twin["execution_count"]}

    return notebook | {"cells": list(map(filled, notebook["cells"]))}


def standing_alone(notebook: Notebook, origin: Origin) -> Notebook:
    """The notebook with the cells that set it up, links to the site, and its pictures inside it."""
    cells = [  # one that was downloaded before may have been edited since
        cell | {"metadata": {k: v for k, v in cell["metadata"].items() if k != TEMPLATE}}
        for cell in notebook["cells"]
    ]
    linked = [_linked(cell, origin) if cell["cell_type"] == "markdown" else cell for cell in cells]
    return notebook | {"cells": [*_opening(_libraries(cells, origin), origin), *linked]}


def _libraries(cells: list[Cell], origin: Origin) -> set[str]:
    """What the code imports from outside Python and the chapter. Magics would stop ``ast``."""
    code = "\n".join(["".join(c["source"]) for c in cells if c["cell_type"] == "code"])
    statements = r"(?m)^[ \t]*(?:from (\w+)[\w.]* import |import ([\w., ]+?) *(?:#.*)?\r?$)"
    found = re.findall(statements, f"{code}\n{origin.code}")
    names = {re.split(r"[. ]", n.strip())[0] for each in found for n in "".join(each).split(",")}
    own = {part for name in origin.files for part in name.removesuffix(".py").split("/")}
    return names - own - sys.stdlib_module_names


def _opening(libraries: set[str], origin: Origin) -> list[Cell]:
    page = quote(f"{origin.site.edition}{origin.page}.html")
    note, install, prepare = SETUP_IDS
    code = {"cell_type": "code", "execution_count": None, "outputs": [], "metadata": {}}
    folded = {"metadata": {"jupyter": {"source_hidden": True}}}
    line = setting_up.install_line(origin.wheel, libraries)
    preparation = setting_up.preparation(origin.wheel, origin.files)
    return [
        _addressed(
            {"cell_type": "markdown", "id": note, "metadata": {}},
            setting_up.note(libraries, origin.files, page, filled_in=True),
            setting_up.note(libraries, origin.files, page, filled_in=False),
            origin.address,
        ),
        _addressed(code | {"id": install}, line, line, origin.address),
        _addressed(code | folded | {"id": prepare}, preparation, preparation, origin.address),
    ]


def _linked(cell: Cell, origin: Origin) -> Cell:
    source, attachments = "".join(cell["source"]), dict(cell.get("attachments", {}))
    attach = attacher(attachments)
    linked, plain = (
        with_site_links(source, origin.page, origin.site, attach, known) for known in (True, False)
    )
    cell = cell | ({"attachments": attachments} if attachments else {})
    if linked == plain:
        return cell if plain == source else cell | {"source": plain.splitlines(keepends=True)}
    return _addressed(cell, linked, plain, origin.address)


def _addressed(cell: Cell, template: str, otherwise: str, address: str) -> Cell:
    source = setting_up.in_full(template, address) if address else otherwise
    metadata = cell["metadata"] | {TEMPLATE: template}
    return cell | {"source": source.splitlines(keepends=True), "metadata": metadata}
