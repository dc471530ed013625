"""The sources of the book in another language."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from myst_parser.mdit_to_docutils.base import default_slugify

from mlnotes._catalogues import read_catalogue
from mlnotes.i18n import LANGUAGES
from mlnotes.publish.contents import current_lists
from mlnotes.publish.copying import book_files
from mlnotes.publish.glossary import GLOSSARY, named_section
from mlnotes.publish.toc import SUFFIXES, page_name
from mlnotes.publish.translation import passages

CATALOGUES = "book/locale/zh-Hans"


def catalogue_path(name: str) -> str:
    """Where the translations of one of the book's files are kept."""
    return f"{CATALOGUES}/{name.removeprefix('book/') if '/' in name else 'site'}.po"


def english_files(root: Path) -> dict[str, bytes]:
    """The book's files, without their translations."""
    files = book_files(root)
    return {name: files[name] for name in files if not name.startswith("book/locale/")}


def translated(name: str, content: bytes, translate: passages.Translate, language: str) -> bytes:
    """One of the book's files, with ``translate`` applied to each of its passages."""
    ways: Mapping[str, Callable[[str], str]] = {
        ".ipynb": lambda text: passages.notebook_in(text, translate, language),
        ".md": lambda text: passages.markdown_in(text, translate),
        ".yml": lambda text: _set_to(language, passages.settings_in(text, translate)),
    }
    if name == GLOSSARY:
        return passages.glossary_in(content.decode("utf-8-sig"), translate, language).encode(
            "utf-8"
        )
    if Path(name).suffix not in ways:
        return content
    return ways[Path(name).suffix](content.decode("utf-8-sig").replace("\r\n", "\n")).encode(
        "utf-8"
    )


def _set_to(language: str, settings: str) -> str:
    """The settings of a book that is written in ``language``, and so has no other edition."""
    locale = LANGUAGES[language].locale
    settings = re.sub(r"""(?m)^( +language:) +["']?en\b["']?""", rf"\1 {locale}", settings)
    return re.sub(r"(?m)^( +editions:) *\[.*?\]", rf"\1 [{language}]", settings)


def edition_files(
    root: Path, language: str, pages: Collection[str] | None = None
) -> dict[str, bytes]:
    """A book in ``language``. A passage with no current translation stays in English.

    If the files of some ``pages`` are given, a translated book has those pages and no others.
    """
    if language == "en":
        return book_files(root)
    files = {}
    moved: dict[bytes, bytes] = {}
    english = english_files(root)
    if pages is not None:
        english = {name: text for name, text in english.items() if not name.endswith(SUFFIXES)}
        english |= {name: (root / name).read_bytes() for name in pages}
    for name, content in english.items():
        catalogue = read_catalogue(root / catalogue_path(name), language)

        def translate(text: str, catalogue: Mapping[str, str] = catalogue) -> str:
            return catalogue.get(text, text)

        files[name] = translated(name, content, translate, language)
        moved |= _section_links(Path(name).name, catalogue)
    link = re.compile(rb"(?<=[(/])[\w.-]+#[\w-]+(?=\))")
    files = {name: link.sub(lambda m: moved.get(m[0], m[0]), text) for name, text in files.items()}
    if GLOSSARY in files:
        rename = partial(_moved_section, moved)
        files[GLOSSARY] = passages.glossary_sections_in(files[GLOSSARY].decode(), rename).encode()
    return files | current_lists(files)


def _moved_section(moved: Mapping[bytes, bytes], chapter: str, section: str) -> str:
    """The address, in this edition, of a section that the glossary names in English."""
    chapter, heading = named_section(chapter, section)
    page, anchor = Path(page_name(chapter.strip())).name, default_slugify(heading.lstrip("# "))
    links = (moved.get(f"{page}{suffix}#{anchor}".encode()) for suffix in SUFFIXES)
    anchors = (link.decode().partition("#")[2] for link in links if link)
    return next((f"{chapter.strip()}#{anchor}" for anchor in anchors), section)


def _section_links(file: str, catalogue: Mapping[str, str]) -> dict[bytes, bytes]:
    """A link to a section follows from its heading, and so changes with the language."""

    def link(heading: str) -> bytes:
        return f"{file}#{default_slugify(heading.lstrip('# '))}".encode()

    return {link(old): link(new) for old, new in catalogue.items() if old.startswith("#")}


def write_changed(files: Mapping[str, bytes], folder: Path) -> None:
    """Make a generated folder hold these files, touching only those that differ."""
    for name, content in files.items():
        target = folder / name
        if not target.is_file() or target.read_bytes() != content:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
