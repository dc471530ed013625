"""Building the site."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mlnotes.publish import workspace
from mlnotes.publish.assets import node_modules
from mlnotes.publish.course import Course
from mlnotes.publish.paper import offer
from mlnotes.publish.runtime import prepare_runtime
from mlnotes.publish.settings import read_settings, untranslated_editions, written_language

_JUPYTER_BOOK = [
    sys.executable,
    "-X",
    "utf8",
    "-c",
    "from jupyter_book.cli.main import main; main()",
]


# This tells the extension which editions the site has.
EDITIONS_VARIABLE = "MLNOTES_EDITIONS"


def build(folder: Path) -> Path:
    """Build each edition of the book in ``folder``, with warnings as errors. Return the site."""
    site = folder / "_build" / "html"
    course, editions = Course(folder), read_settings(folder).editions
    if missing := untranslated_editions(folder):
        print(f"This copy has no translations, so the site leaves out {' and '.join(missing)}.")
    workspace.forget_what_was_cut(course, editions)
    environment = os.environ | {EDITIONS_VARIABLE: " ".join(editions)}
    # A kernel named "python" must be this one, even if its environment is not activated.
    environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])

    translated = [language for language in editions if language != written_language(folder)]
    sources = {language: folder / "_build" / "editions" / language for language in translated}
    for language, edition in sources.items():
        workspace.write_edition(course, language, edition)
    books = [sources.get(language, folder) for language in editions]
    if modules := node_modules():
        prepare_runtime(modules)  # once, rather than in each of the builds below
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda book: _jupyter_book(book, environment), books))
    for language, edition in sources.items():
        place = site if language == editions[0] else site / language
        workspace.empty(place)
        shutil.copytree(edition / "_build" / "html", place, dirs_exist_ok=True)
    if stale := offer.renew(folder):
        print(f"The pages have changed, so the PDF ({', '.join(stale)}) is gone: run mlnotes pdf")
    return site


def _jupyter_book(folder: Path, environment: dict[str, str]) -> None:
    command: list[str | Path] = [
        *_JUPYTER_BOOK,
        "build",
        "--warningiserror",
        "--keep-going",
        folder,
    ]
    if subprocess.run(command, env=environment).returncode:
        # Sphinx would take the faulty pages as up to date, and pass the next build.
        shutil.rmtree(folder / "_build" / ".doctrees", ignore_errors=True)
        raise RuntimeError("the build failed; the cause is in the lines above")
