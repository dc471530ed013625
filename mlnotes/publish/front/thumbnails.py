"""Taking each page's thumbnail from its own outputs, as Sphinx reads it."""

import base64
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bs4 import BeautifulSoup
from docutils import nodes

from mlnotes.publish.front.shrinking import small_panel, small_picture
from mlnotes.publish.hidden import SOLUTION_TAG, tags_of
from mlnotes.publish.notebooks import ID_TAG, cell_ids

_TAG = re.compile(r"thumbnail(?::([1-9]\d*))?")
_INLINE = "data:image/svg+xml;base64,"


class Choice(NamedTuple):
    """The id of the cell that has the thumbnail, and which of its pictures that is, from 0."""

    cell: str
    picture: int


class Thumbnail(NamedTuple):
    """A small picture. One that is ``themed`` has colours for both light and dark pages."""

    content: bytes
    suffix: str
    themed: bool


def take_choice(notebook_json: str) -> tuple[str, Choice | None]:
    """The notebook without its ``thumbnail`` tag, and what that chose.

    The cache of runs looks at tags, and choosing another figure should rerun nothing.
    """
    notebook, choices = json.loads(notebook_json), []
    for cell, identity in zip(notebook["cells"], cell_ids(notebook["cells"]), strict=True):
        for found in filter(None, map(_TAG.fullmatch, list(tags_of(cell)))):
            cell["metadata"]["tags"].remove(found[0])
            choices.append(Choice(identity, int(found[1] or 1) - 1))
    return (json.dumps(notebook), choices[0]) if choices else (notebook_json, None)


def chosen_thumbnail(page: nodes.document, book: Path, choice: Choice) -> Thumbnail | None:
    """The picture that a tag chose, if there is one."""
    name = f"tag_{ID_TAG}{choice.cell}"
    cells = [cell for cell in page.findall(nodes.container) if name in cell["classes"]]
    pictures = [picture for cell in cells for picture in _pictures(cell, book)]
    return _shrunk(pictures[choice.picture]) if choice.picture < len(pictures) else None


def first_thumbnail(page: nodes.document, book: Path) -> Thumbnail | None:
    """The page's first picture that can be read."""
    return next(filter(None, map(_shrunk, _pictures(page, book))), None)


def _pictures(part: nodes.Element, book: Path) -> Iterator[bytes | Path]:
    """The SVG of each chart's panels and the file of each other picture, outside solutions."""
    if f"tag_{SOLUTION_TAG}" in part["classes"]:
        return
    if isinstance(part, nodes.image) and (book / part["uri"]).is_file():
        yield book / part["uri"]
    elif isinstance(part, nodes.raw) and "mlnotes-plot" in part.astext():
        for plot in BeautifulSoup(part.astext(), "html.parser").select(".mlnotes-plot"):
            # A wide panel's first picture is the one for phones, which has a card's shape.
            if found := re.search(f'{re.escape(_INLINE)}([^"]+)', str(plot)):
                yield base64.b64decode(found[1])
    for child in part.children:
        if isinstance(child, nodes.Element):
            yield from _pictures(child, book)


def _shrunk(picture: bytes | Path) -> Thumbnail | None:
    if isinstance(picture, bytes):
        return Thumbnail(small_panel(picture), ".svg", themed=True)
    if picture.suffix.lower() == ".svg":
        return Thumbnail(picture.read_bytes(), ".svg", themed=False)
    try:
        return Thumbnail(small_picture(picture.read_bytes()), ".webp", themed=False)
    except OSError:  # a format that Pillow does not know, such as PDF
        return None
