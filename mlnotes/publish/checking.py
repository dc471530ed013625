"""Finding the mistakes in a book's files before any long work starts."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from mlnotes.publish.contents import prose_of
from mlnotes.publish.glossary import COLUMNS, GLOSSARY, REQUIRED
from mlnotes.publish.settings import read_settings
from mlnotes.publish.toc import Entry, entries, files_of, page_name, pages_on_disk
from mlnotes.publish.yaml_file import BookError, YamlFile, read_text, suggestion

_KEYS = {"format", "root", "defaults", "meta", "options", "parts", "chapters", "sections"}
_KEYS |= {"subtrees", "entries", "file", "glob", "url", "title", "caption", "hidden", "maxdepth"}
_KEYS |= {"numbered", "reversed", "titlesonly"}
_LISTS = ("parts", "chapters", "sections")
# A heading in either style, front matter, or something that may bring a heading in.
_TITLE = re.compile(r"(?m)^ {0,3}(#+\s|=+ *$|-+ *$)|\{(include|eval-rst|api-reference)\}")
_EXTENSION = "mlnotes.publish.extension"
_MACHINERY = [
    ("only_build_toc_files",),
    ("execute", "execute_notebooks"),
    ("parse", "myst_enable_extensions"),
    ("sphinx", "config", "html_math_renderer"),
    ("sphinx", "config", "myst_heading_anchors"),
]


def check_book(folder: Path, with_pages: bool = True) -> None:
    """Raise ``BookError`` for the first mistake in the contents, the settings or a listed page."""
    toc = YamlFile(folder, "_toc.yml")
    _check_shape(toc)
    read_settings(folder)
    if with_pages:
        for file in _listed_files(toc, folder):
            read_text(folder, file)  # which must be UTF-8
            if file.endswith(".ipynb"):
                _check_notebook(file, (folder / file).read_text("utf-8"))
        if (folder / GLOSSARY).is_file():
            _check_glossary(read_text(folder, GLOSSARY))


def check_titles(folder: Path) -> None:
    """Raise ``BookError`` for a page with no heading, which Sphinx blames on the front page."""
    for entry in entries(YamlFile(folder, "_toc.yml").data):
        for file in [] if entry.title or entry.path == ("root",) else files_of(entry, folder):
            if not (
                file.endswith(".rst") or _TITLE.search(prose_of(file, read_text(folder, file)))
            ):
                problem = 'this page has no title: begin its text with a line like "# Week 1"'
                raise BookError(file, None, problem)


def check_machinery(folder: Path) -> None:
    """Raise ``BookError`` if ``_config.yml`` has lost a line that the site cannot do without.

    Jupyter Book would carry on with its defaults, and publish every notebook with its solutions.
    """
    config = YamlFile(folder, "_config.yml")
    missing = [path[-1] for path in _MACHINERY if not config.has(path)]
    if _EXTENSION not in str(config.data.get("sphinx")):
        missing.insert(0, _EXTENSION)
    if missing:
        problem = f"the site needs the lines that name {', '.join(missing)}"
        advice = "mlnotes update --take _config.yml restores the file, with a backup of yours"
        raise BookError(config.name, None, f"{problem}: {advice}")


def _check_shape(toc: YamlFile) -> None:
    from sphinx_external_toc.parsing import MalformedError, parse_toc_data

    _check_item(toc, toc.data, ())
    if "root" not in toc.data:
        raise toc.error((), 'the front page is not named: add the line "root: book/index"')
    if "format" not in toc.data and any(key in toc.data for key in _LISTS):
        raise toc.error((), 'the line "format: jb-book" is missing')
    seen: dict[str, Entry] = {}
    for entry in entries(toc.data):
        if not isinstance(entry.name, str) or not entry.name:
            raise toc.error(entry.path, f"{entry.path[-1]} needs a name, such as book/rules/svm")
        if (first := seen.setdefault(page_name(entry.name), entry)) is not entry:
            problem = f"{entry.name} is listed twice, here and on line {toc.line(first.path)}"
            raise toc.error(entry.path, problem)
    try:
        parse_toc_data(toc.data)
    except (MalformedError, TypeError, ValueError) as error:
        problem, _, place = str(error.args[0]).partition(" @ ")
        steps = re.findall(r"\w+", place.partition(":")[0])
        path = tuple(int(step) if step.isdecimal() else step for step in steps)
        raise toc.error(path, problem.splitlines()[0]) from None


def _check_item(toc: YamlFile, item: object, path: tuple[object, ...]) -> None:
    if not isinstance(item, dict):
        wanted = "caption: its name" if path[-2] == "parts" else f"file: {item or 'its name'}"
        raise toc.error(path, f'write this entry as "- {wanted}"')
    for key, value in item.items():
        if key not in _KEYS:
            raise toc.error((*path, key), f"{key} means nothing here{suggestion(key, _KEYS)}")
        if key in ("title", "caption") and not isinstance(value, str | None):
            raise toc.error((*path, key), f"{key} must be text: put quotes round it")
        if key == "url" and "://" not in str(value):
            raise toc.error((*path, key), "url must be a whole address, as in https://example.org")
        if key == "caption" and path[-2:-1] in [("chapters",), ("sections",)]:
            problem = 'a caption begins a part, so it goes straight under "parts:"'
            raise toc.error((*path, key), problem)
        if key == "sections" and not path and item.get("format") == "jb-book":
            raise toc.error((key,), 'write "chapters:" here: sections go under a chapter')
        if key in _LISTS:
            if not isinstance(value, list) or not value:
                whole = "this part" if path[-2:-1] == ("parts",) else "this line"
                problem = f'{key} has no entries that begin with "- ": add one, or remove {whole}'
                raise toc.error((*path, key), problem)
            for index, each in enumerate(value):
                _check_item(toc, each, (*path, key, index))
    if path[-2:-1] == ("parts",) and "chapters" not in item:
        problem = 'a part needs "chapters:" under it; with no parts, write chapters for parts above'
        raise toc.error(path, problem)


def _listed_files(toc: YamlFile, folder: Path) -> Iterator[str]:
    for entry in entries(toc.data):
        name, files = page_name(entry.name), files_of(entry, folder)
        if entry.path[-1] == "glob" and files:
            yield from files
        elif [page_name(file) for file in files] == [name] and _is_inside(name):
            yield files[0]
        elif len(files) > 1:
            raise toc.error(entry.path, f"{' and '.join(files)} share a name: rename one")
        else:
            pages = list(map(page_name, pages_on_disk(folder)))
            namesakes = [page for page in pages if Path(page).name == Path(name).name]
            advice = suggestion(name, namesakes, cutoff=0) or suggestion(name, pages)
            if any(page.startswith(f"{name.rstrip('/')}/") for page in pages):
                advice = f': for all in that folder, write "- glob: {Path(name).as_posix()}/*"'
            raise toc.error(entry.path, f"the book has no page {entry.name}{advice}")


def _is_inside(name: str) -> bool:
    return not Path(name).is_absolute() and ".." not in name.split("/")


def _check_notebook(file: str, text: str) -> None:
    try:
        notebook = json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"this notebook is damaged ({error.msg}): restore it from a copy"
        raise BookError(file, error.lineno, problem) from None
    if not _has(notebook, cells=list, metadata=dict, nbformat=int):
        raise BookError(file, 1, "this is not a notebook as JupyterLab saves one")
    for number, cell in enumerate(notebook["cells"], 1):
        if not _has(cell, cell_type=str, metadata=dict, source=(str, list)):
            raise BookError(file, None, f"cell {number} lacks its cell_type, metadata or source")


def _check_glossary(text: str) -> None:
    rows = csv.reader(io.StringIO(text, newline=""))
    longest = 0
    for row in filter(None, rows):
        longest = longest or REQUIRED + len({*row[REQUIRED:]} & {*COLUMNS})
        # The later columns may be left out, so a stray comma can push the chapter into one.
        later = row[REQUIRED:]
        pushed = later and (" " in row[3][:1] or ("/" in later[0] and "/" not in row[3]))
        if pushed or not REQUIRED <= len(row) <= longest:
            problem = "a term needs english, chinese, meaning and chapter"
            advice = "put quotes round a meaning that has a comma in it"
            raise BookError(GLOSSARY, rows.line_num, f"{problem}: {advice}")


def _has(value: object, **kinds: type | tuple[type, ...]) -> bool:
    return isinstance(value, dict) and all(
        isinstance(value.get(key), kind) for key, kind in kinds.items()
    )
