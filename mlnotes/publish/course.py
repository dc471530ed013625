"""Making the book's pages agree with the chapters that ``_toc.yml`` keeps."""

import functools
import itertools
import json
import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

from mlnotes.publish import links
from mlnotes.publish.contents import (
    EMPTY_LIST,
    chapters_in,
    prose_of,
    table_in_order,
    text_with_lists,
)
from mlnotes.publish.copying import bundled_book
from mlnotes.publish.sections import lacks_section, only_sections
from mlnotes.publish.toc import SUFFIXES, entries, listed_files, page_name
from mlnotes.publish.yaml_file import YamlFile

_ROW_OR_ITEM = re.compile(r"(?m)^(?:\|.*|- .*(?:\n  +\S.*)*)\n?")
# These lines of these pages are there for the sake of the pages that they link to.
_GUIDES = {
    "book/index": _ROW_OR_ITEM,
    "book/teachers": _ROW_OR_ITEM,
    "book/source-map": re.compile(r"(?m)^.+\n?"),
}
_CITATION = re.compile(r"bibliography(?:\.md|\.html)?#([\w%-]+)")
_PAGES_BELOW = re.compile(r"(?m)^```\{tableofcontents\}\n```$")
_EMPTY_TABLE = re.compile(r"(?m)^\|.*\n\|[-|: ]+\|$(?!\n\|)\n*")
_EMPTY_SECTION = re.compile(r"(?m)^## .*\n+(?=## )")
# Books that 0.1 wrote list the chapters by hand: a paragraph for each part, after one on the first.
_LIST_BY_HAND = re.compile(
    r"(?m)^.*\(basics/learning-as-search\.ipynb\).*(?:\n\n(?:\*\*|<strong>).*\.ipynb\).*){3}"
)


class Course:
    """The book in ``folder``, as its table of contents has it. ``files`` are its pages in order."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        listed = list(entries(YamlFile(folder, "_toc.yml").data))
        self.files = listed_files(folder)
        self.pages = [page_name(file) for file in self.files]
        self._parents = {
            page_name(entry.name)
            for entry, after in itertools.pairwise(listed)
            if after.path[: len(entry.path) - 1] == entry.path[:-1]
        }
        sources = {name: (folder / name).read_bytes() for name in ["_toc.yml", *self.files]}
        self.chapters = chapters_in(sources)
        prose = (prose_of(name, sources[name].decode("utf-8-sig")) for name in self.files)
        self.cited = sorted({unquote(work) for text in prose for work in _CITATION.findall(text)})

    def leaves_out(self, target: str, file: str) -> bool:
        """Whether a link in ``file`` leads to a page that exists, but is not in the course.

        A page exists if it is in the folder or in the book that came with the package. So a
        mistyped link is left for the build to report.
        """
        path = unquote(re.split("[#?]", target.removeprefix("project:"))[0])
        if not path or ":" in path or path.startswith("//"):
            return False
        path = posixpath.normpath(posixpath.join("/", posixpath.dirname(file), path)).lstrip("/")
        page = page_name(path.removesuffix(".html"))
        names = [path] if path.endswith(SUFFIXES) else [page + suffix for suffix in SUFFIXES]
        roots = [self.folder, *([bundled_book()] if page.startswith("book/") else [])]
        return page not in self.pages and any(
            (root / name).is_file() for root in roots for name in names
        )

    def page(self, file: str, text: str) -> str:
        """A page's source, Markdown or a notebook's JSON, as this course shows it.

        ``file`` is its path in the book. Its lists follow the course, and its links to the pages
        that are left out are plain text.
        """
        if not file.endswith(".ipynb"):
            return self._markdown(file, text) if file.endswith(".md") else text
        notebook = json.loads(text)
        changed = False
        for cell in notebook["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "markdown" and (new := self._markdown(file, source)) != source:
                cell["source"], changed = new.splitlines(keepends=True), True
        return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n" if changed else text

    def _markdown(self, file: str, text: str) -> str:
        left_out = functools.partial(self.leaves_out, file=file)
        text = text.replace("\r\n", "\n")
        by_hand = file == "book/index.ipynb" and _LIST_BY_HAND.search(text)
        chapters = [each.file.removeprefix("book/") for each in self.chapters]
        if by_hand and links.targets(by_hand[0]) != chapters:
            text = text.replace(by_hand[0], EMPTY_LIST)
        text = text_with_lists(file, text, self.chapters)
        if file == "book/teachers.md":
            text = table_in_order(file, text, self.chapters)
        elif file == "book/bibliography.md":
            text = only_sections(file, text, self.cited)

        def needed(line: re.Match[str]) -> str:
            gone = [left_out(target) for target in links.targets(line[0])]
            is_route = page_name(file) == "book/teachers" and line[0].startswith("-")
            return "" if any(gone) and (is_route or all(gone)) else line[0]

        if page_name(file) not in self._parents:  # Sphinx warns of a list with nothing in it
            text = _PAGES_BELOW.sub("", text)
        if (lines := _GUIDES.get(page_name(file))) and (kept := lines.sub(needed, text)) != text:
            text = _EMPTY_SECTION.sub("", _EMPTY_TABLE.sub("", kept))
        return links.unlinked(text, lambda link: left_out(link) or self._lacks(link, file))

    def _lacks(self, target: str, file: str) -> bool:
        """Whether a link leads to a section of the book's that the teacher's page is without."""
        path, _, anchor = unquote(target).partition("#")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(file), path))
        return path in self.files and lacks_section(self.folder, path, anchor)
