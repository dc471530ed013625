"""The ``mlnotes homework`` command."""

import argparse
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any

from mlnotes.i18n import LANGUAGES

_SUMMARY = "Write chosen exercises as an nbgrader source assignment."
_EXAMPLE = """examples:
  mlnotes homework --list
  mlnotes homework week1 lbp:1,3-4 kmeans my-topic:2"""
_NEXT = """
Next, in {course}:
  nbgrader generate_assignment {name}
Hand out the folder release/{plain}. Put each student's work in submitted/STUDENT/{plain}, then:
  nbgrader autograde {name}
  nbgrader export
The marks are then in grades.csv. Mark written answers in JupyterLab, under Nbgrader > Formgrader.

The book's own answers are public: they are on its site and in the package that students install.
For marks that count, set exercises of your own, and keep them off your site."""


def add_command(commands: Any) -> None:
    """Add the command and its options to the parser's commands."""
    parser = commands.add_parser(
        "homework",
        help=_SUMMARY,
        description=f"{_SUMMARY}\nThe book's own answers are public.",
        epilog=_EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("name", metavar="NAME", nargs="?", help="the assignment's name, such as week1")
    add("choices", metavar="CHAPTER[:NUMBERS]", nargs="*", help="all its exercises, or these")
    add("--list", action="store_true", help="list the exercises, of any chapters named, and stop")
    add("--book", metavar="DIR", type=Path, help="default: the book here, or else the package's")
    add("--course", metavar="DIR", type=Path, default=Path(), help="nbgrader's; default: here")
    add("--language", choices=LANGUAGES, help="default: the book's own")
    add("--numbers", metavar="N", type=int, default=0, help="deal set N of numbers for by hand")


def run(options: argparse.Namespace, rest: list[str]) -> int:
    """Carry out the command. ``rest`` holds the words that came after an option."""
    from mlnotes.publish.copying import book_around, require_book, required_bundled_book
    from mlnotes.publish.homework import assignment

    own = options.book or book_around(Path.cwd())
    book = (own or required_bundled_book()).resolve()
    require_book(book)
    if not own:
        print("Using the package's chapters. For your copy's, add --book DIR", file=sys.stderr)
    if unknown := [word for word in rest if word.startswith("-")]:
        raise RuntimeError(f"homework has no option {unknown[0]}: see mlnotes homework --help")
    words = [*filter(None, [options.name]), *options.choices, *rest]
    if options.list:
        named = {chapter.path: chosen for chapter, chosen in assignment.chosen_in(book, words)}
        for name, path in assignment.notebooks_in(book).items():
            if path in named or not named:
                chapter = assignment.read_chapter(path, book, options.language)
                tasks = [task for task in chapter.tasks if not named or task.number in named[path]]
                lines = [f"  {name}:{task.number}  {task.title}" for task in tasks]
                if lines:
                    print(chapter.title, *lines, sep="\n")
        return 0
    if len(words) < 2:
        raise RuntimeError("give a name and exercises, as in: mlnotes homework week1 lbp:1,3-4")
    if options.numbers < 0:
        raise RuntimeError("--numbers takes a whole number from 0 up")
    name, *choices = words
    course = options.course.resolve()
    assignment.free_folder(course, name)
    chosen = assignment.chosen_in(book, choices, options.language)
    files = assignment.source_files(chosen, options.numbers)
    print(f"Wrote {assignment.write_assignment(files, course, name)}")
    notebooks = {chapter.path.name for chapter, _numbers in chosen}
    for file, content in files.items():
        print(f"  {file}: {_points(content) if file in notebooks else 'students get this too'}")
    if name in assignment.notebooks_in(book) and f"{name}.ipynb" not in notebooks:
        print(f"The first word, {name}, names the assignment, so that chapter is not in it.")
    if importlib.util.find_spec("nbgrader") is None:
        print("\nnbgrader is not installed yet: pip install nbgrader")
    print(_NEXT.format(course=course, plain=name, name=f'"{name}"' if " " in name else name))
    return 0


def _points(notebook: bytes) -> str:
    marks = [cell["metadata"]["nbgrader"] for cell in json.loads(notebook)["cells"]]
    total = sum(mark.get("points", 0) for mark in marks)
    written = sum(mark.get("points", 0) for mark in marks if mark["solution"])
    return f"{total} points" + (f", of which you mark {written}" if written else "")
