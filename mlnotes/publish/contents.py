"""The lists of chapters, derived from ``_toc.yml`` and the notebooks.

What stands between ``<!-- chapters -->`` and ``<!-- end -->`` is generated: a table under the
header row that is there, or else a list. It is plain Markdown, so JupyterLab shows it too.
"""

import functools
import itertools
import json
import posixpath
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import nbformat
import yaml

from mlnotes.publish import links
from mlnotes.publish.toc import entries, files_among, page_name

_START, _END = "<!-- chapters -->", "<!-- end -->"
GENERATED = rf"{_START}[\s\S]*?{_END}"
EMPTY_LIST = _START + _END
HEADER_ROW = r"(?m)^\|.*\|$"
_RULE = "|---|---|---|---|"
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
    found: dict[str, Chapter] = {}
    toc = yaml.safe_load(files["_toc.yml"])
    for entry in entries(toc):
        for file in files_among(entry, files):
            if not _REFERENCE.fullmatch(page_name(file)):
                title, about = _described(file, files[file].decode("utf-8-sig"))
                title = re.sub(r"[][]", r"\\\g<0>", entry.title) or title
                found.setdefault(file, Chapter(file, entry.part, title, about))
    front = page_name(str(toc.get("root")))  # which counts only if it describes itself as a chapter
    return [each for each in found.values() if each.about or page_name(each.file) != front]


def prose_of(file: str, text: str) -> str:
    """The Markdown of a page, which may be a notebook."""
    if file.endswith(".ipynb"):
        prose = (cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown")
        text = "\n".join("".join(cell["source"]) for cell in prose)
    return text.replace("\r\n", "\n")


def _described(file: str, text: str) -> tuple[str, Mapping[str, Any]]:
    about: dict[str, Any] = {}
    if file.endswith(".ipynb"):
        about = json.loads(text)["metadata"].get("mlnotes") or {}
    text = prose_of(file, text)
    if opening := _OPENING.search(text):
        needs = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", opening[1])
        about = {"needs": needs, "outcome": opening[2], **about}
    title = re.search("(?m)^# (.*)", text)
    return title[1].strip() if title else posixpath.basename(page_name(file)), about


def _description(chapter: Chapter) -> str:
    """A line about a chapter: its own, or else what its opening promises."""
    outcome = re.sub(r"\[(.*?)\]\(.*?\)", r"\1", str(chapter.about.get("outcome", "")))
    if outcome:
        stop = "。" if re.search("[\u4e00-\u9fff]", outcome) else "."
        outcome = outcome[0].upper() + outcome[1:] + stop
    return " ".join(str(chapter.about.get("description") or outcome).split())


def _list(chapters: list[Chapter], link: Callable[[Chapter], str]) -> str:
    def item(chapter: Chapter) -> str:
        return "- " + "<br>".join(filter(None, [link(chapter), _description(chapter)]))

    parts = itertools.groupby(chapters, lambda chapter: chapter.part)
    return "\n\n".join(
        (f"**{part}**\n\n" if part else "") + "\n".join(map(item, group)) for part, group in parts
    )


def _row(chapter: Chapter, link: str) -> str:
    cells = [link, *(str(chapter.about.get(key, "")) for key in ("outcome", "needs", "hours"))]
    return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells) + " |"


def _table(chapters: list[Chapter], link: Callable[[Chapter], str], header: str) -> str:
    return "\n".join([header, _RULE, *(_row(each, link(each)) for each in chapters)])


def _path_from(name: str, chapter: Chapter) -> str:
    return posixpath.relpath(chapter.file, posixpath.dirname(name) or ".")


def _link_from(name: str, chapter: Chapter) -> str:
    path = _path_from(name, chapter)
    return f"[{chapter.title}]({f'<{path}>' if re.search('[ ()]', path) else path})"


def table_in_order(name: str, text: str, chapters: list[Chapter]) -> str:
    """Markdown whose table of chapters, written by hand as in 0.1, has a row for each in order."""
    table = re.search(rf"(?m)^{re.escape(_RULE)}\n((?:\|.*\n)+)", text)
    if _START in text or not table:
        return text
    rows = table[1].splitlines()
    linked = {found[0]: row for row in rows if (found := links.targets(row.split(" | ")[0]))}
    if len(linked) < len(rows) or not all(target.endswith(".ipynb") for target in linked):
        return text  # the teacher has made it something else
    rows = [linked.get(_path_from(name, c)) or _row(c, _link_from(name, c)) for c in chapters]
    return text[: table.start(1)] + "".join(f"{row}\n" for row in rows) + text[table.end(1) :]


def current_lists(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those of a book's files that hold a list of chapters, with the list up to date."""
    return {
        name: _with_lists(name, content.decode("utf-8"), chapters_in(files)).encode("utf-8")
        for name, content in files.items()
        if name.endswith((".md", ".ipynb")) and _START.encode() in content
    }


def text_with_lists(name: str, text: str, chapters: list[Chapter]) -> str:
    """Markdown from the file ``name``, with its lists of chapters up to date."""
    link = functools.partial(_link_from, name)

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
