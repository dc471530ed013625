"""An edition as one HTML document, from its title page to its solutions."""

import itertools
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import quote, urljoin

from bs4 import BeautifulSoup, Tag

from mlnotes import __version__
from mlnotes.i18n import _
from mlnotes.publish.course import Course
from mlnotes.publish.paper.answers import BackMatter
from mlnotes.publish.paper.article import Article
from mlnotes.publish.paper.edition import Edition
from mlnotes.publish.paper.markup import Anchors, element, words
from mlnotes.publish.title import book_title, title_of
from mlnotes.publish.toc import page_name
from mlnotes.publish.translation.frame import author_name
from mlnotes.publish.yaml_file import YamlFile

# The site's styles reach its text through these.
_FRAME = ("bd-main", "bd-content", "bd-article-container", "bd-article")


@dataclass
class Bookmark:
    """A heading, with those under it. The printed contents have the ones that are ``listed``."""

    heading: Tag
    kind: str
    listed: bool = True
    below: list["Bookmark"] = field(default_factory=list)

    @property
    def title(self) -> str:
        """The heading's words."""
        return words(self.heading)


class Manuscript:
    """The document, whose addresses start from the edition's folder, and its ``bookmarks``."""

    def __init__(self, edition: Edition) -> None:
        self.edition, self.anchors = edition, Anchors()
        self.bookmarks: list[Bookmark] = []
        self._leaves: list[Tag] = []
        self._page_rules: list[str] = []
        self._front_page = edition.contents()[0].page
        self._front = BeautifulSoup(edition.html(self._front_page), "html.parser")
        self.title = title_of(edition.source)
        self.author = author_name(
            str(YamlFile(edition.source, "_config.yml").data.get("author") or "")
        )
        self.address = edition.settings.address and edition.settings.address + edition.path
        back = BackMatter(self.anchors, edition.settings.solutions)
        self._add_pages(back)
        for appendix in back.appendices():
            below = [Bookmark(each, "section", False) for each in appendix.chapters.values()]
            self.bookmarks.append(Bookmark(appendix.heading, "appendix", below=below))
            self._add_leaf(appendix.body, self.title, words(appendix.heading))
        self._add_front_matter()

    def _add_pages(self, back: BackMatter) -> None:
        contents = self.edition.contents()
        book = {each.page: Article(each.page, self.edition.html(each.page)) for each in contents}
        chapters = {page_name(each.file) for each in Course(self.edition.source).chapters}
        for part, group in itertools.groupby(contents, lambda each: each.part):
            marks = self.bookmarks
            if part:
                marks.append(opening := Bookmark(element("h1", "", part), "part"))
                self._leaves.append(leaf := element("div", "paper-part", opening.heading))
                marks = opening.below
            for listed in group:
                article = book[listed.page]
                article.relink(book, self.anchors, self.address)
                back.take_from(article)
                is_chapter = listed.page in chapters and not listed.nested
                below = [Bookmark(each, "section", is_chapter) for each in article.sections]
                nested = listed.nested and bool(marks)
                mark = Bookmark(article.heading, "section" if nested else "chapter", below=below)
                (marks[-1].below if nested else marks).append(mark)
                self._add_leaf(article.body, part or self.title, article.title)
            if part:
                leaf.extend([self._line(mark) for mark in marks])

    def _add_leaf(self, body: Tag, left: str, right: str) -> None:
        """Start a new page, with its own running heads."""
        name = f"leaf{len(self._leaves)}"
        self._leaves.append(element("div", "paper-leaf", body, style=f"page:{name}"))
        heads = {"left": left, "right": "" if right.lower() == left.lower() else right}
        boxes = (f"@top-{side}{{content:{_css_string(text)}}}" for side, text in heads.items())
        self._page_rules.append(f"@page {name}{{{''.join(boxes)}}}")

    def _line(self, mark: Bookmark) -> Tag:
        number = mark.heading.select_one(".section-number")
        label = words(number) if number else ""
        return self.anchors.link(
            mark.heading,
            element("span", "paper-number", label),
            element("span", "paper-words", mark.title.removeprefix(label).strip()),
            self.anchors.folio(mark.heading),
            classes=f"paper-line paper-line-{mark.kind}",
        )

    def _add_front_matter(self) -> None:
        heading = element("h1", "", _("Contents"))
        self.bookmarks.insert(0, Bookmark(heading, "chapter", listed=False))
        lines, unseen = element("div", "paper-contents", heading), element("div", hidden="")

        def add(marks: list[Bookmark]) -> None:
            for mark in marks:
                # Chromium records the place of a heading only if something links to it.
                (lines if mark.listed else unseen).append(self._line(mark))
                add(mark.below)

        add(self.bookmarks)
        lines.append(unseen)
        self._add_leaf(lines, self.title, words(heading))
        self._leaves[:] = [self._title_page(), self._leaves[-1], *self._leaves[:-1]]

    def _title_page(self) -> Tag:
        notes = [_("On paper nothing moves. The online book has live cells and figures.")]
        if self.edition.language != "en":
            notes.append(_("mlnotes' Chinese is model-translated, and no person has reviewed it."))
        notes.append(" · ".join(filter(None, [f"mlnotes {__version__}", self.address])))
        subtitle = (
            self._front.select_one(".mlnotes-subtitle") if self.title == book_title() else None
        )
        return element(
            "div",
            "paper-cover",
            element("h1", "", self.title),
            element("p", "paper-subtitle", words(subtitle) if subtitle else ""),
            element("p", "paper-author", self.author),
            element("div", "paper-notes", *(element("p", "", note) for note in notes)),
        )

    @property
    def html(self) -> str:
        """The whole document."""
        sheets = (
            urljoin(f"/{quote(self._front_page)}", str(link["href"])).removeprefix("/")
            for link in self._front.select('link[rel="stylesheet"]')
        )
        styles = Path(__file__).with_name("book.css").read_text("utf-8")
        language = str(self._front.select("html")[0].get("lang", self.edition.language))
        return "".join(
            [
                f'<!DOCTYPE html><html lang="{escape(language)}" data-theme="light">',
                f'<meta charset="utf-8"><title>{escape(self.title)}</title>',
                *(f'<link rel="stylesheet" href="{escape(sheet)}">' for sheet in sheets),
                f"<style>{styles}{''.join(self._page_rules)}</style>",
                '<script src="_static/mlnotes-print.js"></script><body class="paper">',
                *(f'<div class="{name}">' for name in _FRAME),
                *map(str, self._leaves),
            ]
        )


def _css_string(text: str) -> str:
    return '"' + re.sub(r'["\\<\n]', lambda found: f"\\{ord(found[0]):06x}", text) + '"'
