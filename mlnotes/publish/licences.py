"""The notices of the third-party software and data that the site carries."""

import json
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from mlnotes.publish import typeface
from mlnotes.publish.assets import PACKAGE_FOLDER
from mlnotes.publish.runtime import Runtime

_PYODIDE = """Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and is
served unchanged, though its standard library is repacked with bytecode.
Its source is at https://github.com/pyodide/pyodide. It contains CPython, under
the PSF License (https://docs.python.org/3/license.html), and Emscripten's runtime, under the MIT
License (https://github.com/emscripten-core/emscripten/blob/main/LICENSE)."""
_INSTALLED = ["noto-cjk-sans-otc", "pydata-sphinx-theme", "sphinx-book-theme", "Sphinx"]


def _is_notice(name: str) -> bool:
    return Path(name).name.upper().startswith(("LICEN", "COPYING"))


def _npm_notices(modules: Path, names: list[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        about = json.loads((modules / name / "package.json").read_text(encoding="utf-8"))
        files = [file for file in sorted((modules / name).iterdir()) if _is_notice(file.name)]
        text = "\n".join(file.read_text(encoding="utf-8") for file in files)
        title = f"{name} {about['version']} ({about['license']})"
        yield title, _PYODIDE if name == "pyodide" else text


def _wheel_notices(wheel: Path) -> Iterator[tuple[str, str]]:
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".dist-info/" in name and _is_notice(name):
                yield name, archive.read(name).decode("utf-8")


def write_notices(target: Path, modules: Path | None, runtime: Runtime | None) -> None:
    """Write every notice into one text file."""
    credits = PACKAGE_FOLDER / "datasets" / "data" / "README.md"
    notices = [("Data", credits.read_text(encoding="utf-8"))]
    for name in _INSTALLED:
        files = [file for file in metadata.files(name) or [] if ".dist-info" in str(file)]
        notices += [(name, f.read_text(encoding="utf-8")) for f in files if _is_notice(f.name)]
    if modules and runtime:
        notices += _npm_notices(modules, [*runtime.npm_packages, typeface.PACKAGE])
    for wheel in runtime.wheels if runtime else []:
        notices.append(
            (wheel.name, "Served without tests, type stubs or metadata, and perhaps with bytecode.")
        )
        notices += _wheel_notices(wheel)
    sections = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in notices]
    # The byte order mark tells a browser the encoding, where the host does not.
    target.write_text("\n\n".join(sections), encoding="utf-8-sig")
