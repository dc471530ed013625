"""The lists of chapters, derived from ``_toc.yml`` and the notebooks.

What stands between ``<!-- chapters -->`` and ``<!-- end -->`` is generated: a table under the
header row that is there, or else a list. It is plain Markdown, so JupyterLab shows it too.
"""

import fnmatch
import itertools
import json
import posixpath
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import nbformat
import yaml

from mlnotes.publish.toc import SUFFIXES, entries, page_name

_START, _END = "<!-- chapters -->", "<!-- end -->"
GENERATED = rf"{_START}[\s\S]*?{_END}"
EMPTY_LIST = _START + _END
HEADER_ROW = r"(?m)^\|.*\|$"
_AFTER_BOLD = r"> (?:\*\*.*?\*\*|<strong>.*?</strong>) ?(.*?)[.。]?"
_OPENING = re.compile(rf"(?m)^{_AFTER_BOLD}\n>\n{_AFTER_BOLD}$")
_REFERENCE = re.compile(
    r"book/(index|glossary|bibliography|corrections|source-map|teachers|api/.*)"
)


class Chapter(NamedTuple):
    """A page other than the front page and the reference pages.

    ``about`` is the ``mlnotes`` entry in a notebook's metadata, with the "needs" and "outcome" of
    the block quote that opens it.
    """

    file: str
    part: str
    title: str
    about: Mapping[str, Any]


def chapters_in(files: Mapping[str, bytes]) -> list[Chapter]:
    """The chapters of a book, in its order."""
    found = []
    for entry in entries(yaml.safe_load(files["_toc.yml"])):
        name = page_name(str(entry.name))
        for suffix in SUFFIXES if entry.path != ("root",) else ():
            is_glob = entry.path[-1] == "glob"
            for file in fnmatch.filter(files, name + suffix) if is_glob else [name + suffix]:
                if file in files and not _REFERENCE.fullmatch(page_name(file)):
                    title, about = _described(file, files[file].decode("utf-8-sig"))
                    found.append(Chapter(file, entry.part, entry.title or title, about))
    return found


def _described(file: str, text: str) -> tuple[str, Mapping[str, Any]]:
    about: dict[str, Any] = {}
    if file.endswith(".ipynb"):
        notebook = json.loads(text)
        about = notebook["metadata"].get("mlnotes") or {}
        prose = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
        text = "\n".join("".join(cell["source"]) for cell in prose)
    text = text.replace("\r\n", "\n")
    if opening := _OPENING.search(text):
        needs = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", opening[1])
        about = {"needs": needs, "outcome": opening[2], **about}
    title = re.search("(?m)^# (.*)", text)
    return title[1].strip() if title else posixpath.basename(page_name(file)), about


def _list(chapters: list[Chapter], link: Callable[[Chapter], str]) -> str:
    parts = itertools.groupby(chapters, lambda chapter: chapter.part)
    return "\n\n".join(
        (f"**{part}**\n\n" if part else "") + "\n".join(f"- {link(each)}" for each in group)
        for part, group in parts
    )


def _table(chapters: list[Chapter], link: Callable[[Chapter], str], header: str) -> str:
    rows = [
        [link(each), *(str(each.about.get(key, "")) for key in ("outcome", "needs", "hours"))]
        for each in chapters
    ]
    rows = [[re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows]
    return "\n".join([header, "|---|---|---|---|", *(f"| {' | '.join(row)} |" for row in rows)])


def current_lists(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of a book's files that hold a list of chapters, with the list up to date."""
    return {
        name: _with_lists(name, content.decode("utf-8"), chapters_in(files)).encode("utf-8")
        for name, content in files.items()
        if name.endswith((".md", ".ipynb")) and _START.encode() in content
    }


def text_with_lists(name: str, text: str, chapters: list[Chapter]) -> str:
    """Markdown from the file ``name``, with its lists of chapters up to date."""

    def link(chapter: Chapter) -> str:
        folder = posixpath.dirname(name) or "."
        path = posixpath.relpath(chapter.file, folder)
        return f"[{chapter.title}]({f'<{path}>' if re.search('[ ()]', path) else path})"

    def generate(old: re.Match[str]) -> str:
        header = re.search(HEADER_ROW, old[0])
        body = _table(chapters, link, header[0]) if header else _list(chapters, link)
        return f"{_START}\n\n{body}\n\n{_END}"

    return re.sub(GENERATED, generate, text)


def _with_lists(name: str, text: str, chapters: list[Chapter]) -> str:
    if name.endswith(".md"):
        return text_with_lists(name, text, chapters)
    notebook = nbformat.reads(text, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = text_with_lists(name, cell.source, chapters)
    return str(nbformat.writes(notebook)) + "\n"
