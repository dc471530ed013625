"""The ``bilingual-glossary`` directive, which sets out a CSV file of terms."""

import csv
from pathlib import Path

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from mlnotes.i18n import _
from mlnotes.publish.course_pages import course_of


def read_glossary(path: Path) -> list[dict[str, str]]:
    """The terms in alphabetical order, each with its english, chinese, meaning and chapter."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return sorted(csv.DictReader(file), key=lambda term: term["english"].casefold())


class BilingualGlossary(SphinxDirective):
    """A definition list of the course's terms, each linked to the chapter that explains it."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        relative, absolute = self.env.relfn2path(self.arguments[0])
        self.env.note_dependency(relative)
        entry = _("{english} · {chinese}\n: {meaning} See []({chapter}.ipynb).")
        course = course_of(self.env.app)
        entries = [
            entry.format(**term)
            for term in read_glossary(Path(absolute))
            if not course.leaves_out(term["chapter"], self.env.docname)
        ]
        # A teacher's chapter may be a Markdown page, which a link finds without its suffix.
        entries = [text.replace(".ipynb)", ")") for text in entries]
        return self.parse_text_to_nodes("\n\n".join(entries))
