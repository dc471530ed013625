"""``docs/teaching.md`` as a page of each site that has the teachers' page, which links to it."""

from collections.abc import Iterator

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

from mlnotes._catalogues import read_catalogue
from mlnotes.i18n import current_language
from mlnotes.publish.assets import PACKAGE_FOLDER
from mlnotes.publish.copying import recipes_file
from mlnotes.publish.translation.passages import markdown_in
from mlnotes.publish.translation.upkeep import RECIPES_CATALOGUE

PAGE = "mlnotes-teaching"
_CATALOGUE = PACKAGE_FOLDER.parent / RECIPES_CATALOGUE


def _parsed(markdown: str) -> BeautifulSoup:
    html = MarkdownIt().enable("table").render(markdown)
    return BeautifulSoup(f"<section>{html}</section>", "html.parser")


def recipes_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    """The page's name, content and template. It is not in ``_toc.yml``, so no cut can lose it."""
    if "book/teachers" not in app.env.found_docs:
        return
    english, language = recipes_file().read_text("utf-8"), current_language()
    catalogue = {} if language == "en" else read_catalogue(_CATALOGUE, language)
    body = _parsed(markdown_in(english, lambda text: catalogue.get(text, text)))
    headings = body.select("h1, h2")
    for heading, original in zip(headings, _parsed(english).select("h1, h2"), strict=True):
        heading["id"] = default_slugify(original.text)
    for table in body.select("table"):
        table["class"] = "table"
    for block in body.select("pre"):
        lexer = str(block.select("code")[0]["class"][0]).removeprefix("language-")
        coloured = PygmentsBridge().highlight_block(block.text, lexer)
        framed = f'<div class="highlight-{lexer}">{coloured}</div>'
        block.replace_with(BeautifulSoup(framed, "html.parser"))
    yield PAGE, {"title": headings[0].text, "body": str(body)}, "page.html"
