"""Choosing exercises from a book, and writing them into an nbgrader course."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from mlnotes._catalogues import read_catalogue
from mlnotes.i18n import current_language, set_language
from mlnotes.publish.homework.reading import Task, tasks_in
from mlnotes.publish.homework.sheet import Sheet
from mlnotes.publish.notebooks import book_notebooks
from mlnotes.publish.translation.editions import catalogue_path, translated

_CONFIG = """c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "course"
"""


class Chapter(NamedTuple):
    """A notebook of the book, in the language of the homework."""

    path: Path
    title: str
    language: str
    tasks: list[Task]


def notebooks_in(book: Path) -> dict[str, Path]:
    """The book's notebooks by name, those in the contents first. Namesakes go by their paths."""
    listed = book_notebooks(book)
    others = sorted(book.glob("book/**/*.ipynb"))
    found: dict[str, Path] = {}
    for path in dict.fromkeys([*listed, *others]):
        if path.is_file() and ".ipynb_checkpoints" not in path.parts:
            found[_address(path, book) if path.stem in found else path.stem] = path
    return found


def _address(path: Path, book: Path) -> str:
    return path.relative_to(book).as_posix().removesuffix(".ipynb")


def read_chapter(path: Path, book: Path, language: str | None = None) -> Chapter:
    """A chapter, in ``language`` if one is given and otherwise in its own."""
    try:
        text = path.read_text("utf-8-sig")
        own = re.search(r"""set_language\(\\?["']([\w-]+)""", text)
        if language and language != "en" and not own:
            name = path.relative_to(book).as_posix()
            catalogue = read_catalogue(book / catalogue_path(name), language)
            text = translated(name, text.encode(), lambda t: catalogue.get(t, t), language).decode()
        cells: list[Any] = nbformat.reads(text, as_version=4).cells
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise RuntimeError(f"{path} cannot be read as a notebook") from error
    if own and language and own[1] != language:
        raise RuntimeError(f"{path.name} is written in {own[1]}, so leave out --language")
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    title = re.search(r"(?m)^# (.*\S)", prose)
    language = own[1] if own else language or "en"
    return Chapter(path, title[1] if title else path.stem, language, tasks_in(cells))


def chosen_in(
    book: Path, choices: Sequence[str], language: str | None = None
) -> list[tuple[Chapter, set[int]]]:
    """The chapters and numbers that choices such as ``lbp:1,3-4`` and ``kmeans`` name."""
    notebooks = notebooks_in(book)
    known = {_address(path, book): path for path in notebooks.values()} | notebooks
    found: dict[Path, tuple[Chapter, set[int]]] = {}
    for choice in choices:
        name, colon, numbers = choice.replace("：", ":").partition(":")
        name = name.replace("\\", "/").removesuffix(".ipynb")
        path = known.get(name) or known.get(f"book/{name}")
        if path is None:
            names = [key for key, each in notebooks.items() if read_chapter(each, book).tasks]
            raise RuntimeError(f"there is no chapter {name}: choose from {', '.join(names)}")
        chapter, chosen = found.setdefault(path, (read_chapter(path, book, language), set()))
        there = [task.number for task in chapter.tasks]
        if not there:
            raise RuntimeError(f'{name} has no exercise with a heading like "### 1. In code"')
        if len(set(there)) < len(there):
            twice = max(there, key=there.count)
            raise RuntimeError(f"{name} has two exercises numbered {twice}: renumber one")
        chosen.update(_numbers(numbers, name, there) if colon else there)
    return list(found.values())


def _numbers(text: str, name: str, there: list[int]) -> list[int]:
    numbers: list[int] = []
    for piece in re.split("[,，、]", text):
        span = re.fullmatch(r"\s*(\d{1,6})(?:[-–](\d{1,6}))?\s*", piece)
        if not span or int(span[2] or span[1]) < int(span[1]):
            raise RuntimeError(f'"{text}" is not a list of exercises: write it like {name}:1,3-4')
        numbers += range(int(span[1]), int(span[2] or span[1]) + 1)
    for number in numbers:
        if number not in there:
            listed = ", ".join(map(str, there))
            raise RuntimeError(f"{name} has no exercise {number}: it has {listed}")
    return numbers


def source_files(chosen: Sequence[tuple[Chapter, set[int]]], numbers: int = 0) -> dict[str, bytes]:
    """A notebook for each chapter, and the files that they need."""
    files: dict[str, bytes] = {}
    language = current_language()
    for chapter, wanted in chosen:
        sheet = Sheet(chapter.path.parent, numbers)
        try:
            set_language(chapter.language)
            sheet.add(chapter.tasks, wanted)
            notebook = nbformat.writes(sheet.notebook(chapter.title)) + "\n"
            own = {chapter.path.name: notebook.encode()} | sheet.beside()
        except (RuntimeError, SyntaxError, ValueError) as error:
            raise RuntimeError(f"{chapter.path.stem}: {error}") from error
        finally:
            set_language(language)
        for name, content in own.items():
            if files.setdefault(name, content) != content:
                raise RuntimeError(f"two chapters need different files called {name}: rename one")
    return files


def free_folder(course: Path, name: str) -> Path:
    """Where the assignment goes, if nbgrader can take its name and nothing is there."""
    if not re.fullmatch(r"\w[\w. -]*(?<![. ])", name):
        raise RuntimeError(f'"{name}" cannot name an assignment: begin with a name such as week1')
    if course.is_file():
        raise NotADirectoryError(f"{course} is a file: give --course a folder")
    folder = course / "source" / name
    if folder.exists():
        raise RuntimeError(f"{folder} is there already: choose another name, or delete it")
    return folder


def write_assignment(files: Mapping[str, bytes], course: Path, name: str) -> Path:
    """Write all of the assignment or none of it, and a configuration if the course has none."""
    folder = free_folder(course, name)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".homework-", dir=course) as temporary:
        draft = Path(temporary, name)
        for file, content in files.items():
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            (draft / file).write_bytes(content)
        draft.rename(folder)
    if not (config := course / "nbgrader_config.py").exists():
        config.write_text(_CONFIG, encoding="utf-8")
    return folder
