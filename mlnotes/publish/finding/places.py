"""The section that teaches each term of the glossary."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from docutils import nodes
from myst_parser.mdit_to_docutils.base import default_slugify
from sphinx.environment import BuildEnvironment

from mlnotes.publish.glossary import Term, bare, named_section
from mlnotes.publish.toc import page_name


@dataclass(frozen=True)
class Place:
    """A section of a page. Its ``path`` is the sections that hold it, and then itself."""

    page: str
    path: list[nodes.section]

    @property
    def anchor(self) -> str:
        return str(self.path[-1]["ids"][0]) if self.path else ""


class Places:
    """Finds terms in the parsed pages. A term's chapter is named from the page ``glossary``."""

    def __init__(self, env: BuildEnvironment, glossary: str) -> None:
        self._env, self._folder = env, posixpath.dirname(glossary)
        self._pages: dict[str, _Page] = {}

    def of(self, term: Term) -> Place | None:
        """Where the term is taught, or else introduced, unless the book has neither chapter."""
        chapter, _, anchor = term["chapter"].partition("#")
        taught = named_section(chapter, term["section"] or anchor)
        return self._in(term, *taught) or self._in(term, chapter, "")

    def _in(self, term: Term, chapter: str, heading: str) -> Place | None:
        name = page_name(posixpath.normpath(posixpath.join("/", self._folder, chapter)).lstrip("/"))
        if name not in self._env.all_docs:
            return None
        if name not in self._pages:
            self._pages[name] = _Page(self._env.get_doctree(name))
        found = next(self._pages[name].candidates(term, heading), None)
        return Place(name, list(_sections_round(found))[::-1])


class _Page:
    def __init__(self, doctree: nodes.document) -> None:
        self.sections = list(doctree.findall(nodes.section))
        self.bold = list(_bold_words(doctree))

    def candidates(self, term: Term, named: str) -> Iterator[nodes.Node]:
        """The parts of the page that may introduce a term, the surest first."""
        if slug := default_slugify(named.lstrip("# ")):
            for section in self.sections:
                if slug in (section.get("slug"), default_slugify(section[0].astext())):
                    yield section
        names = {_plain(bare(term[column])) for column in ("english", "chinese")} - {""}
        beside = tuple(f"({name})" for name in (_plain(term["chinese"]), *names))
        yield from (node for node, _, after in self.bold if after.startswith(beside))
        yield from (node for node, words, _ in self.bold if words in names)
        yield from (node for node, words, _ in self.bold if words.removesuffix("s") in names)
        for section in self.sections:
            heading = _plain(section[0].astext())
            if any(re.search(rf"(?<![a-z]){re.escape(n)}s?(?![a-z])", heading) for n in names):
                yield section
        yield from self.sections[:1]


def _bold_words(doctree: nodes.document) -> Iterator[tuple[nodes.Node, str, str]]:
    """Each run of bold, with its words and those that follow it."""
    for node in doctree.findall(lambda node: isinstance(node, nodes.strong | nodes.raw)):
        # Bold that touches Chinese punctuation is written as HTML.
        if isinstance(node, nodes.strong) or node.astext() == "<strong>":
            rest = "".join(each.astext() for each in node.parent[node.parent.index(node) + 1 :])
            if isinstance(node, nodes.strong):
                yield node, _plain(node.astext()), _plain(rest)
            else:
                words, _, after = rest.partition("</strong>")
                yield node, _plain(words), _plain(after)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(re.sub(r"[\^_{}]", "", text).split())


def _sections_round(node: nodes.Node | None) -> Iterator[nodes.section]:
    while node is not None:
        if isinstance(node, nodes.section):
            yield node
        node = node.parent
