"""Reading and trimming ``_toc.yml`` by its lines, which keeps its layout."""

import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase

from mlnotes.publish.toc import page_name
from mlnotes.publish.updating.pieces import text_of

_FILE = re.compile(r"""\b(?:file|root): *["']?(?:\./)?([^"'#,}\n]+)""")
_GLOB = re.compile(r"""\bglob: *["']?([^"',}\n]+)""")


def page(name: str) -> str:
    """A file's name as the contents give it."""
    return page_name(name.strip())


def pages(toc: bytes) -> set[str]:
    """The pages that the contents list."""
    return {page(name) for name in _FILE.findall(re.sub("#.*", "", text_of(toc)))}


def lists(toc: bytes, name: str) -> bool:
    """Whether the contents list this file, by its name or by a pattern."""
    patterns = _GLOB.findall(re.sub("#.*", "", text_of(toc)))
    return page(name) in pages(toc) or any(fnmatchcase(page(name), page(p)) for p in patterns)


def entries(toc: bytes) -> Iterator[tuple[str, str, str]]:
    """Each page of the book's own contents, with its part's caption and its line."""
    caption = ""
    for line in text_of(toc).split("\n"):
        if "caption:" in line:
            caption = line.partition("caption:")[2].strip(' "')
        elif found := _FILE.search(line):
            yield page(found[1]), caption, line


def without(toc: bytes, unwanted: Collection[str]) -> bytes:
    """The book's own contents without these pages, or any part that this leaves empty."""
    text = text_of(toc)
    for name in unwanted:
        text = re.sub(rf"(?m)^( *)- file: {re.escape(name)}(\.ipynb|\.md)?\n(\1 .*\n)*", "", text)
    text = re.sub(r"(?m)^( *)sections:\n(?!\1 +- )", "", text)
    return re.sub(r"(?m)^( *)- caption: .*\n *chapters:\n(?!\1 +- )", "", text).encode("utf-8")
