"""The pages that ``_toc.yml`` lists."""

import glob
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

SUFFIXES = (".ipynb", ".md", ".rst")


class Entry(NamedTuple):
    """A "file" or "glob" as it is written, with the keys that lead to it."""

    name: Any
    part: str
    title: str
    path: tuple[object, ...]


def entries(toc: Any, part: str = "", path: tuple[object, ...] = ()) -> Iterator[Entry]:
    """The entries of a table of contents in its order, at any depth, with the root first."""
    if isinstance(toc, list):
        for index, item in enumerate(toc):
            yield from entries(item, part, (*path, index))
    elif isinstance(toc, dict):
        part = str(toc.get("caption") or part)
        for key in ("root", "file", "glob"):
            if key in toc:
                yield Entry(toc[key], part, str(toc.get("title") or ""), (*path, key))
        for key in ("parts", "chapters", "sections", "subtrees", "entries"):
            yield from entries(toc.get(key), part, (*path, key))


def page_name(file: str) -> str:
    """A page's path without its suffix."""
    return file.rpartition(".")[0] if file.endswith(SUFFIXES) else file


def files_of(entry: Entry, folder: Path) -> list[str]:
    """The files in ``folder`` that an entry may mean."""
    name = page_name(str(entry.name))
    pattern = name if entry.path[-1] == "glob" else glob.escape(name)
    # Path.glob raises on an absolute name, which a teacher may well write.
    found = (glob.glob(pattern + suffix, root_dir=folder, recursive=True) for suffix in SUFFIXES)  # noqa: PTH207
    return sorted(Path(file).as_posix() for files in found for file in files)
