"""The pages that ``_toc.yml`` lists."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.util.matching import patmatch

from mlnotes.publish.yaml_file import YamlFile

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


def pages_on_disk(folder: Path) -> Iterator[str]:
    """The files in a book's folder that could be pages."""
    for top, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "_build"))]
        for file in files:
            if file.endswith(SUFFIXES) and not file.startswith("."):
                yield Path(top, file).relative_to(folder).as_posix()


def files_among(entry: Entry, files: Iterable[str]) -> list[str]:
    """Those of the files that an entry may mean, matched and ordered as Sphinx does it."""
    name, is_glob = page_name(str(entry.name)), entry.path[-1] == "glob"
    pages = sorted((page_name(file), file) for file in files if file.endswith(SUFFIXES))
    return [file for page, file in pages if (patmatch(page, name) if is_glob else page == name)]


def files_of(entry: Entry, folder: Path) -> list[str]:
    """The files in ``folder`` that an entry may mean."""
    if entry.path[-1] == "glob":
        return files_among(entry, pages_on_disk(folder))
    names = (page_name(str(entry.name)) + suffix for suffix in SUFFIXES)
    return [Path(name).as_posix() for name in names if (folder / name).is_file()]


def listed_files(folder: Path) -> list[str]:
    """The file of each page of a book, in order, and only once if a glob matches it too."""
    listed = entries(YamlFile(folder, "_toc.yml").data)
    return list(dict.fromkeys(file for entry in listed for file in files_of(entry, folder)))
