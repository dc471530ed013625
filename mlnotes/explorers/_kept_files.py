"""Keeping a file that was chosen in a widget where the notebook's cells can read it."""

import itertools
import tempfile
from pathlib import Path, PureWindowsPath

# Python would take such a file in the working folder for a module.
_MODULES = {".py", ".pyc", ".pyw", ".pyd", ".so"}


def keep(name: str, content: bytes) -> Path:
    """Store a file in the working folder, or failing that a temporary one. Nothing is replaced."""
    wanted = Path(PureWindowsPath(name).name.strip(". ") or "table")  # parts at either slash
    if wanted.suffix.lower() in _MODULES:
        wanted = Path(f"{wanted}.txt")
    try:
        return _beside_others(wanted, content)
    except OSError:
        return _beside_others(Path(tempfile.mkdtemp(), wanted), content)


def _beside_others(wanted: Path, content: bytes) -> Path:
    path, numbers = wanted, itertools.count(2)
    while not _holds(path, content):
        try:
            with path.open("xb") as file:
                file.write(content)
            break
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
    return path


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
