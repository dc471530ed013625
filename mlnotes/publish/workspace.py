"""The ``_build`` folder: the sources of each edition, and what an earlier course left there."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from mlnotes.publish.course import Course
from mlnotes.publish.translation.editions import edition_files, write_changed

# A host's files, which a teacher may have put in the site, and the runs, which are slow to make.
_KEPT = {".git", "CNAME", ".jupyter_cache"}
_FILE_NAME = re.compile(r"""[^\s"'`()<>\\]+\.\w+|(?<=["'<])[^\n"'<>\\]+\.\w+""")


def forget_what_was_cut(course: Course, editions: Iterable[str]) -> None:
    """Start the site afresh if it has lost a page or changed editions: Sphinx keeps old files."""
    built = course.folder / "_build"
    record = built / "course.json"
    now = {"files": course.files, "editions": list(editions)}
    try:
        before = json.loads(record.read_text("utf-8"))
    except (OSError, ValueError):
        before = {}
    if before.get("editions") != now["editions"] or not {*before["files"]} <= {*course.files}:
        for name in (".doctrees", "jupyter_execute"):
            shutil.rmtree(built / name, ignore_errors=True)
        for edition in built.glob("editions/*"):
            empty(edition, but="_build")
            empty(edition / "_build")
        empty(built / "html")
    built.mkdir(exist_ok=True)
    record.write_text(json.dumps(now), "utf-8")


def empty(folder: Path, but: str = "") -> None:
    """Remove what a build made in a folder."""
    for path in list(folder.iterdir()) if folder.is_dir() else []:
        if path.name in {*_KEPT, but}:
            continue
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def write_edition(course: Course, language: str, edition: Path) -> None:
    """Write the course in ``language``, with the files that its pages may need as they are."""
    translated = edition_files(course.folder, language, course.files)
    write_changed(translated, edition)
    for name in {*_neighbours(course), *_named_files(course)} - translated.keys():
        if not name.startswith("book/locale/"):
            write_changed({name: (course.folder / name).read_bytes()}, edition)


def _neighbours(course: Course) -> Iterator[str]:
    """The files in the folders that hold pages, and those beside a page at the top."""
    tops = {file.partition("/")[0] if "/" in file else "" for file in course.files}
    for top in {*tops, "_static"}:
        for place, folders, files in os.walk(course.folder / top):
            folders[:] = [name for name in folders if top and not name.startswith((".", "__"))]
            for path in (Path(place, name) for name in files if not name.startswith(".")):
                if path.is_file():
                    yield path.relative_to(course.folder).as_posix()


def _named_files(course: Course) -> Iterator[str]:
    """Files elsewhere in the book's folder that a page or the settings name, such as a logo."""
    for file in ["_config.yml", *course.files]:
        lines = (course.folder / file).read_text("utf-8").splitlines()
        prose = "\n".join(line for line in lines if len(line) < 5000)  # not stored pictures
        for name in {form for each in _FILE_NAME.findall(prose) for form in (each, unquote(each))}:
            start = course.folder if name.startswith("/") else (course.folder / file).parent
            path = Path(os.path.normpath(start / name.lstrip("/")))
            # Path.is_file raises on a word that is too long to be a name.
            if path.is_relative_to(course.folder) and os.path.isfile(path):  # noqa: PTH113
                found = path.relative_to(course.folder).as_posix()
                yield from [] if found.startswith("_build/") else [found]
