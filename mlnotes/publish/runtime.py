"""Put Python in the site: Pyodide, numpy, this package and the page's scripts.

Each folder is named for a hash of what it holds, so no browser can run a stale copy.
"""

import json
import shutil
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mlnotes._catalogues import LOCALE_FOLDER, read_catalogue
from mlnotes.publish.assets import (
    PACKAGE_FOLDER,
    WEB_FOLDER,
    cached,
    fingerprint,
    package_files,
    run_tool,
)

_PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_PYODIDE_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]


@dataclass(frozen=True)
class Runtime:
    """The page's script, relative to ``_static``; what its worker loads; and what was bundled."""

    script: str
    manifest: dict[str, Any]
    npm_packages: list[str]
    wheels: list[Path]


def download_wheels(pins: Path) -> list[Path]:
    """The browser's wheels that a file of pinned requirements lists."""

    def download(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
        run_tool([*pip, *_PLATFORM, "--only-binary=:all:", "--requirement", pins], folder)

    return sorted(cached(f"wheels-{fingerprint([pins])}", download).glob("*.whl"))


def _without_tests(wheels: list[Path]) -> Path:
    """The wheels as one archive. Their own tests would be a quarter of numpy's download."""

    def repack(folder: Path) -> None:
        with zipfile.ZipFile(folder / "packages.zip", "w") as archive:
            for wheel in wheels:
                with zipfile.ZipFile(wheel) as original:
                    for member in original.infolist():
                        if "/tests/" not in member.filename and not member.filename.endswith("pyi"):
                            archive.writestr(member, original.read(member.filename))

    return cached(f"trimmed-{fingerprint(wheels)}", repack) / "packages.zip"


def _zip_package(target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for file in package_files():
            member = zipfile.ZipInfo(file.relative_to(PACKAGE_FOLDER.parent).as_posix())
            archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED)
        traditional = read_catalogue(LOCALE_FOLDER / "zh-Hans.po", "zh-Hant")
        entries = (
            [json.dumps(text, ensure_ascii=False) for text in e] for e in traditional.items()
        )
        text = "".join(f"msgid {english}\nmsgstr {chinese}\n" for english, chinese in entries)
        archive.writestr(zipfile.ZipInfo("mlnotes/locale/zh-Hant.po"), text, zipfile.ZIP_DEFLATED)


def _with_bytecode(archive: Path, modules: Path, imports: str = "") -> Path:
    script = WEB_FOLDER / "compile.cjs"

    def compile_into(folder: Path) -> None:
        run_tool(["node", script, modules, shutil.copy(archive, folder), imports], folder)

    key = fingerprint([archive, script, modules / "pyodide" / "package.json"])
    return cached(f"compiled-{key}", compile_into) / archive.name


def install_runtime(static: Path, modules: Path) -> Runtime:
    """Fill ``static/live`` afresh."""
    live = static / "live"
    shutil.rmtree(live, ignore_errors=True)

    wheels = download_wheels(WEB_FOLDER / "numpy.txt")
    numpy = _with_bytecode(_without_tests(wheels), modules, "numpy.random, numpy.ma")
    # Apart from the book's own files, so that a new edition does not make readers fetch it again.
    borrowed = [*(modules / "pyodide" / name for name in _PYODIDE_FILES), numpy]
    readers = download_wheels(WEB_FOLDER / "readers.txt")
    python = live / f"python-{fingerprint([*borrowed, *readers])}"
    python.mkdir(parents=True)
    for file in borrowed:
        shutil.copy(file, python)
    shutil.copy(_without_tests(readers), python / "readers.zip")

    draft = live / "draft"
    bundled = json.loads(
        run_tool(["node", WEB_FOLDER / "bundle.cjs", modules, draft], modules.parent)
    )
    _zip_package(draft / "mlnotes.zip")
    shutil.copy(_with_bytecode(draft / "mlnotes.zip", modules), draft)
    book = draft.rename(live / f"book-{fingerprint(draft.iterdir())}")

    fetched = [*(file for file in borrowed if file.suffix != ".mjs"), book / "mlnotes.zip"]
    manifest = {
        "pyodide": f"../{python.name}/",
        "archives": [f"../{python.name}/packages.zip", "mlnotes.zip"],
        "readers": f"../{python.name}/readers.zip",
        "bytes": sum(file.stat().st_size for file in fetched),
    }
    script = f"live/{book.name}/page.js"
    (live / "runtime.json").write_text(json.dumps([script, manifest]), encoding="utf-8")
    return Runtime(script, manifest, [*bundled, "katex", "pyodide"], wheels + readers)


def shared_runtime(static: Path) -> Runtime | None:
    """The runtime in the English site's ``static``, as an edition one folder down reaches it."""
    record = static / "live" / "runtime.json"
    if not record.exists():
        return None
    script, manifest = json.loads(record.read_text(encoding="utf-8"))
    return Runtime(f"../../_static/{script}", manifest, [], [])
