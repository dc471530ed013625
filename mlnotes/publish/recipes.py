"""``docs/teaching.md`` as a page of each site that has the teachers' page, which links to it."""

from collections.abc import Iterator

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge

from mlnotes.publish.copying import recipes_file

PAGE = "mlnotes-teaching"


def recipes_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    """The page's name, content and template. It is not in ``_toc.yml``, so no cut can lose it."""
    if "book/teachers" not in app.env.found_docs:
        return
    html = MarkdownIt().enable("table").render(recipes_file().read_text("utf-8"))
    body = BeautifulSoup(f'<section lang="en">{html}</section>', "html.parser")
    headings = body.select("h1, h2")
    for heading in headings:
        heading["id"] = default_slugify(heading.text)
    for table in body.select("table"):
        table["class"] = "table"
    for block in body.select("pre"):
        language = str(block.select("code")[0]["class"][0]).removeprefix("language-")
        coloured = PygmentsBridge().highlight_block(block.text, language)
        framed = f'<div class="highlight-{language}">{coloured}</div>'
        block.replace_with(BeautifulSoup(framed, "html.parser"))
    yield PAGE, {"title": headings[0].text, "body": str(body)}, "page.html"
