"""The ``bilingual-glossary`` directive, which sets out a CSV file of terms."""

import csv
from pathlib import Path

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from mlnotes.i18n import _


def read_glossary(path: Path) -> list[dict[str, str]]:
    """The terms in alphabetical order, each with its english, chinese, meaning and chapter."""
    with path.open(encoding="utf-8", newline="") as file:
        return sorted(csv.DictReader(file), key=lambda term: term["english"].casefold())


class BilingualGlossary(SphinxDirective):
    """A definition list of the terms, each linked to the chapter that explains it."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        relative, absolute = self.env.relfn2path(self.arguments[0])
        self.env.note_dependency(relative)
        entry = _("{english} · {chinese}\n: {meaning} See []({chapter}.ipynb).")
        entries = [entry.format(**term) for term in read_glossary(Path(absolute))]
        return self.parse_text_to_nodes("\n\n".join(entries))
