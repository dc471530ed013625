"""The words of a page's HTML, section by section, as a reader sees them."""

import re
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from mlnotes.publish.finding.formulas import formula_text

# A fold holds a hint or a solution, which a search must not give away.
_SILENT_TAGS = {"details", "script", "style", "noscript", "button", "nav", "svg", "form"}
_SILENT_CLASSES = {"headerlink", "section-number", "cell_output", "toctree-wrapper", "rubric"}
_SILENT_CLASSES |= {"mlnotes-terms", "mlnotes-letter", "mlnotes-ways", "mlnotes-on-paper"}
_SILENT_CLASSES |= {"field-list", "tag_solution"}
_BLOCKS = {"p", "li", "dt", "dd", "tr", "div", "blockquote", "figcaption", "caption", "section"}


@dataclass
class Section:
    """The text under one heading, or about one of the package's names, which is then ``api``."""

    anchor: str
    headings: list[str]  # from the page's title down to its own
    number: str = ""
    api: bool = False
    paragraphs: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)  # its names, to be found but never shown


def sections_in(html: str) -> list[Section]:
    """The sections of a page's body, in order."""
    reader = _Reader()
    reader.read(BeautifulSoup(html, "html.parser"))
    reader.end_paragraph()
    return [section for section in reader.sections if section.headings or section.paragraphs]


def plain_text(part: Tag) -> str:
    """The words of a heading or a line."""
    reader = _Reader()
    for child in part.children:
        reader.read(child)
    reader.end_paragraph()
    return " ".join(reader.current.paragraphs)


class _Reader:
    def __init__(self) -> None:
        self.current = Section("", [])
        self.sections = [self.current]
        self._above: dict[int, Section] = {}
        self._words: list[str] = []

    def end_paragraph(self) -> None:
        if text := " ".join("".join(self._words).split()).strip(" ·"):
            self.current.paragraphs.append(text)
        self._words = []

    def read(self, node: object) -> None:
        if type(node) is NavigableString:  # and not a comment
            self._words.append(node)
        if not isinstance(node, Tag):
            return
        classes = set(node.get_attribute_list("class"))
        if node.name in _SILENT_TAGS or classes & _SILENT_CLASSES or node.has_attr("hidden"):
            return
        if "math" in classes or node.name == "math":
            mathml = node if node.name == "math" else node.math
            self._words.append(formula_text(mathml) if mathml else "")
        elif node.name == "pre":
            names = re.findall(r"[^\W\d]\w{2,}", node.get_text())
            self.current.code = list(dict.fromkeys([*self.current.code, *names]))
        elif re.fullmatch("h[1-6]", node.name) and (anchor := _anchor_of(node)):
            self._open_section(node, anchor)
        elif node.name == "dl" and "py" in classes and node.dt and node.dt.get("id"):
            self._read_api(str(node.dt["id"]), node.dd)
        else:
            self._read_inside(node)

    def _read_inside(self, node: Tag) -> None:
        # A table's row is one paragraph, though each of its cells holds a <p>.
        is_block = node.name in _BLOCKS and not (node.parent and node.parent.name in ("td", "th"))
        if is_block:
            self.end_paragraph()
        for child in node.children:
            self.read(child)
        if is_block:
            self.end_paragraph()
        elif node.name in ("td", "th", "br"):
            self._words.append(" " if node.name == "br" else " · ")

    def _open_section(self, heading: Tag, anchor: str) -> None:
        self.end_paragraph()
        level = int(heading.name[1])
        self._above = {depth: each for depth, each in self._above.items() if depth < level}
        parent = self._above[max(self._above)] if self._above else Section("", [])
        own = heading.find(class_="section-number")
        number = own.get_text().strip(" .") if own else parent.number
        self.current = Section(anchor, [*parent.headings, plain_text(heading)], number)
        self._above[level] = self.current
        self.sections.append(self.current)

    def _read_api(self, name: str, description: Tag | None) -> None:
        self.end_paragraph()
        outer = self.current
        self.current = Section(name, [*outer.headings[:1], name], api=True)
        self.sections.append(self.current)
        self.read(description)
        self.current.code = []  # its example names much that it is not about
        self.current = outer


def _anchor_of(heading: Tag) -> str:
    section = heading.parent if heading.parent and heading.parent.name == "section" else heading
    return str(heading.get("id") or section.get("id") or "")
