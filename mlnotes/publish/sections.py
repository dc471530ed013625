"""Sections of the book's pages that a teacher's copy lacks, or that a course has no use for."""

import functools
import re
from collections.abc import Collection
from pathlib import Path

from myst_parser.mdit_to_docutils.base import default_slugify

from mlnotes._catalogues import read_catalogue
from mlnotes.i18n import LANGUAGES
from mlnotes.publish.contents import prose_of
from mlnotes.publish.copying import bundled_book
from mlnotes.publish.translation.editions import catalogue_path


def lacks_section(folder: Path, file: str, anchor: str) -> bool:
    """Whether the anchor is one of the book's, in any edition, and is not in this copy's page."""
    if not (anchor and file.startswith("book/")):
        return False
    return anchor in _book_anchors(file) and anchor not in map(_anchor, _headings(folder / file))


def only_sections(file: str, text: str, anchors: Collection[str]) -> str:
    """A page's Markdown with these of the book's sections, and all that a teacher has added."""
    unwanted = _book_anchors(file) - set(anchors)
    opening, *sections = re.split(r"(?m)^(?=## )", text)
    kept = (each for each in sections if _anchor(each.partition("\n")[0].rstrip()) not in unwanted)
    return opening + "".join(kept)


@functools.cache
def _book_anchors(file: str) -> set[str]:
    if not (bundled_book() / file).is_file():
        return set()
    headings = _headings(bundled_book() / file)
    path = bundled_book() / catalogue_path(file)
    catalogues = [{}, *(read_catalogue(path, each) for each in LANGUAGES if each != "en")]
    return {_anchor(each.get(heading, heading)) for each in catalogues for heading in headings}


def _headings(path: Path) -> list[str]:
    return re.findall(r"(?m)^#+ .*\S", prose_of(path.name, path.read_text("utf-8-sig")))


def _anchor(heading: str) -> str:
    return default_slugify(heading.lstrip("# "))
