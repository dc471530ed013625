"""The ``bilingual-glossary`` directive, which sets out a CSV file of terms."""

import unicodedata
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import make_refnode

from mlnotes.i18n import _, current_language
from mlnotes.publish.course_pages import course_of
from mlnotes.publish.finding.collation import grouped
from mlnotes.publish.finding.places import Place, Places
from mlnotes.publish.glossary import Term, read_glossary

logger = logging.getLogger(__name__)
_MARK = "mlnotes_glossary"


def own_name_first(term: Term) -> list[str]:
    """A term's English and Chinese names, beginning with the edition's."""
    names = [name for name in (term["english"], term["chinese"]) if name]
    return names if current_language() == "en" else names[::-1]


class BilingualGlossary(SphinxDirective):
    """The course's terms under their letters, each linked to the section that teaches it."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        relative, absolute = self.env.relfn2path(self.arguments[0])
        self.env.note_dependency(relative)
        self.env.metadata[self.env.docname][_MARK] = True
        course = course_of(self.env.app)
        terms = read_glossary(Path(absolute))
        terms = [term for term in terms if not course.leaves_out(term["chapter"], self.env.docname)]
        # Named in the English order, so that an anchor is the same in every edition.
        entries = list(map(self._entry, terms))
        links, lists = "", list[nodes.Node]()
        for letter, members in grouped([own_name_first(t)[0] for t in terms], current_language()):
            anchor = f"letter-{self.env.new_serialno('letter') + 1}"
            links += f'<a href="#{anchor}">{escape(letter)}</a>'
            lists.append(_html(f'<h2 class="mlnotes-letter" id="{anchor}">{escape(letter)}</h2>'))
            items = (entries[each] for each in members)
            lists.append(nodes.definition_list("", *items, classes=["mlnotes-terms"]))
        label = escape(_("Jump to a letter"))
        bar = _html(f'<nav class="mlnotes-letters" aria-label="{label}">{links}</nav>')
        return [bar, *lists] if lists else []

    def _entry(self, term: Term) -> nodes.definition_list_item:
        first, *second = own_name_first(term)
        name = nodes.term("", "", *self._inline(first))
        for other in second:
            name += nodes.Text(" ")
            tag = "zh-Hans" if current_language() == "en" else "en"
            name += [_html(f'<span lang="{tag}">'), *self._inline(other), _html("</span>")]
        anchor = nodes.make_id(f"term-{unicodedata.normalize('NFKC', term['english'])}")
        if anchor in self.state.document.ids:
            anchor += f"-{self.env.new_serialno('term') + 2}"
        name["ids"].append(anchor)
        self.state.document.set_id(name)
        meaning = nodes.definition("", nodes.paragraph("", "", *self._inline(term["meaning"])))
        if term["chapter"]:
            meaning += (link := nodes.paragraph(classes=["mlnotes-taught"], mlnotes_term=term))
            self.set_source_info(link)
        return nodes.definition_list_item("", name, meaning)

    def _inline(self, markdown: str) -> list[nodes.Node]:
        return list(self.parse_inline(markdown, lineno=self.lineno)[0])


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


def glossary_pages(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    """They are written in every build, since any chapter may have moved a term."""
    return [page for page in env.found_docs if _MARK in env.metadata.get(page, {})]


def link_terms(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Fill in the links, now that every chapter has been read and numbered."""
    places = Places(app.env, page)
    for line in list(doctree.findall(nodes.paragraph)):
        if not (term := line.get("mlnotes_term")):
            continue
        if not (place := places.of(term)):
            problem = "the glossary's term %s names the chapter %s, which the book does not have"
            logger.warning(problem, term["english"], term["chapter"], location=line)
            continue
        number, chapter, sections = _headings(app.env, place)
        words = [nodes.inline("", f"{number} ", classes=["section-number"])] if number else []
        for depth, heading in enumerate(sections or [chapter]):
            words += [nodes.inline("", " › ")] * bool(depth) + [heading]
        line += make_refnode(app.builder, page, place.page, place.anchor, list(words))
        if sections:
            line += [nodes.Text(" · "), chapter]


def _headings(env: BuildEnvironment, place: Place) -> tuple[str, nodes.inline, list[nodes.inline]]:
    """A place's number, its chapter's title, and the headings that lead down to it."""
    numbers = env.toc_secnumbers.get(place.page, {})
    number = numbers.get("", ())
    listed = {link["anchorname"]: link for link in env.tocs[place.page].findall(nodes.reference)}
    anchors = [each for section in place.path if (each := f"#{section['ids'][0]}") in listed]
    for anchor in anchors:
        number = numbers.get(anchor) or number
    chapter, *sections = (
        nodes.inline("", "", *(child.deepcopy() for child in heading.children))
        for heading in [env.titles[place.page], *map(listed.__getitem__, anchors)]
    )
    return ".".join(map(str, number)), chapter, sections
