"""The numbers beside the source map's links, which follow a teacher's course."""

from docutils import nodes
from sphinx.application import Sphinx

PAGE = "book/source-map"


def number_links(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Add its number to each link to a section."""
    if page != PAGE:
        return
    numbers = {
        app.builder.get_relative_uri(page, chapter) + anchor: number
        for chapter, sections in app.env.toc_secnumbers.items()
        for anchor, number in sections.items()
    }
    for link in doctree.findall(nodes.reference):
        if number := numbers.get(link.get("refuri", "")):
            text = f"\N{NO-BREAK SPACE}§{'.'.join(map(str, number))}"
            link += nodes.inline("", text, classes=["section-number"])
