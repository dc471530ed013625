"""Opening the book in JupyterLab."""

import contextlib
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from mlnotes.publish.checking import check_book
from mlnotes.publish.course import Course
from mlnotes.publish.yaml_file import BookError


def folder_and_options(arguments: Sequence[str]) -> tuple[Path, list[str]]:
    """Tell the book's folder from JupyterLab's options, which may stand on either side of it."""
    flags = importlib.import_module("jupyterlab.labapp").LabApp.flags
    switches = {name for key in flags for name in ([key] if isinstance(key, str) else key)}
    words = [word for word in arguments if word != "--"]
    for index, (before, word) in enumerate(zip(["", *words], words, strict=False)):
        is_value = before.startswith("-") and "=" not in before
        if not word.startswith("-") and (not is_value or before.lstrip("-") in switches):
            return Path(word), words[:index] + words[index + 1 :]
    return Path(), words


def _first_page(folder: Path) -> str:
    """The front page. A book with a mistake opens at its folder, so that it can be mended."""
    try:
        check_book(folder)
    except BookError as error:
        print(f"mlnotes: {error}", file=sys.stderr)
        return ""
    return Course(folder).files[0]


def open_lab(folder: Path, options: list[str]) -> None:
    """Run JupyterLab at the front page, in this process, so that stopping the command stops it."""
    start = _first_page(folder)
    if not any(option.startswith("--LabApp.default_url") for option in options):
        options = [f"--LabApp.default_url=/lab/tree/{quote(start)}", *options]
    with contextlib.chdir(folder):
        importlib.import_module("jupyterlab.labapp").main(options)
