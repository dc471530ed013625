"""The part of the Sphinx extension that makes the front page."""

import hashlib
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from mlnotes.publish.course_pages import course_of
from mlnotes.publish.front.gallery import Card, make_gallery
from mlnotes.publish.front.thumbnails import (
    Thumbnail,
    chosen_thumbnail,
    first_thumbnail,
    take_choice,
)
from mlnotes.publish.front.title_page import make_title_page
from mlnotes.publish.numbering import chapter_numbers
from mlnotes.publish.toc import page_name

logger = logging.getLogger(__name__)


def _thumbnails(env: BuildEnvironment) -> dict[str, Thumbnail | None]:
    """Kept with Sphinx's environment, since a later build does not read every page again."""
    found: dict[str, Thumbnail | None] = vars(env).setdefault("mlnotes_thumbnails", {})
    return found


def _chapters(app: Sphinx) -> list[str]:
    pages = (page_name(chapter.file) for chapter in course_of(app).chapters)
    return [page for page in pages if page != app.config.root_doc]


def _read_source(app: Sphinx, page: str, source: list[str]) -> None:
    if str(app.env.doc2path(page)).endswith(".ipynb"):
        source[0], app.env.temp_data["mlnotes_thumbnail"] = take_choice(source[0])


def _read_doctree(app: Sphinx, doctree: nodes.document) -> None:
    page, book = app.env.docname, Path(app.srcdir)
    if page not in _chapters(app):
        return
    choice = app.env.temp_data.get("mlnotes_thumbnail")
    chosen = chosen_thumbnail(doctree, book, choice) if choice else None
    if choice and not chosen:
        logger.info("mlnotes: in %s, the cell tagged thumbnail shows no such picture.", page)
    _thumbnails(app.env)[page] = chosen or first_thumbnail(doctree, book)


def _merge(_app: Sphinx, env: BuildEnvironment, pages: set[str], other: BuildEnvironment) -> None:
    _thumbnails(env).update({page: _thumbnails(other).get(page) for page in pages})


def _front_page_if_outdated(app: Sphinx, env: BuildEnvironment) -> list[str]:
    now = [_file_name(each) for page in _chapters(app) if (each := _thumbnails(env).get(page))]
    before, vars(env)["mlnotes_gallery"] = vars(env).get("mlnotes_gallery"), now
    return [app.config.root_doc] if now != before else []


def _file_name(thumbnail: Thumbnail) -> str:
    return f"_images/{hashlib.sha256(thumbnail.content).hexdigest()[:16]}{thumbnail.suffix}"


def _finish_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], doctree: object
) -> None:
    if page != app.config.root_doc or doctree is None:
        return
    numbers, link = chapter_numbers(course_of(app)), context["pathto"]

    def card(chapter: str) -> Card:
        number = str(numbers.get(chapter, ""))
        if not (thumbnail := _thumbnails(app.env).get(chapter)):
            return Card(number, "", themed=False)
        file = Path(app.outdir, _file_name(thumbnail))
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(thumbnail.content)
        return Card(number, link(_file_name(thumbnail), resource=True), thumbnail.themed)

    body, chapters = BeautifulSoup(context["body"], "html.parser"), _chapters(app)
    make_gallery(body, {unquote(link(chapter)): card(chapter) for chapter in chapters})
    make_title_page(body, link(chapters[0]) if chapters else "")
    context["body"] = str(body)


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.connect("source-read", _read_source, priority=450)  # before hidden cells are dropped
    app.connect("doctree-read", _read_doctree, priority=600)  # after pictures are found
    app.connect("env-merge-info", _merge)
    app.connect("env-updated", _front_page_if_outdated)
    app.connect("html-page-context", _finish_page, priority=600)  # after the notice is added
