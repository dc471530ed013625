"""Sections that the book's page has, and a teacher's older or edited copy of it lacks."""

import functools
import json
import re
from pathlib import Path

from myst_parser.mdit_to_docutils.base import default_slugify

from mlnotes._catalogues import read_catalogue
from mlnotes.i18n import LANGUAGES
from mlnotes.publish.copying import bundled_book
from mlnotes.publish.translation.editions import catalogue_path


def lacks_section(folder: Path, file: str, anchor: str) -> bool:
    """Whether the anchor is one of the book's, in any edition, and is not in this copy's page."""
    if not (anchor and file.startswith("book/")):
        return False
    return anchor in _book_anchors(file) and anchor not in map(_anchor, _headings(folder / file))


@functools.cache
def _book_anchors(file: str) -> set[str]:
    if not (bundled_book() / file).is_file():
        return set()
    headings = _headings(bundled_book() / file)
    path = bundled_book() / catalogue_path(file)
    catalogues = [{}, *(read_catalogue(path, each) for each in LANGUAGES if each != "en")]
    return {_anchor(each.get(heading, heading)) for each in catalogues for heading in headings}


def _headings(path: Path) -> list[str]:
    text = path.read_text("utf-8-sig")
    if path.suffix == ".ipynb":
        prose = (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown")
        text = "\n".join("".join(cell["source"]) for cell in prose)
    return re.findall(r"(?m)^#+ .*\S", text)


def _anchor(heading: str) -> str:
    return default_slugify(heading.lstrip("# "))
