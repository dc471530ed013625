"""The package's wheel, which the site carries because the name on PyPI is another project's.

It is written here, from a checkout or from the installed files, since an installed package has no
build backend and a build may have no network. The same files always give the same bytes.
"""

import base64
import csv
import hashlib
import io
import shutil
import tomllib
from collections.abc import Iterator, Mapping
from email.message import Message
from email.parser import Parser
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mlnotes import __version__
from mlnotes.publish.assets import PACKAGE_FOLDER, AssetError, cached
from mlnotes.publish.copying import PACKED_RECIPES, book_files, recipes_file
from mlnotes.publish.packs import packed
from mlnotes.publish.toc import listed_files, page_name

# Every version that a site has carried. Notebooks in readers' hands ask for each by its file name.
PUBLISHED_VERSIONS = ("0.2.0",)
_BOOK = "mlnotes/_book/"


class Wheel(NamedTuple):
    """The wheel on a site. ``build`` is a hash of its files, and is written in its WHEEL file."""

    build: str
    has_book: bool

    @property
    def path(self) -> str:
        """Its place under the site's root, which outlasts any change to the package."""
        return _path(__version__)


def _path(version: str) -> str:
    return f"_static/wheels/mlnotes-{version}-py3-none-any.whl"


def publish_wheel(site: Path | None, with_book: bool, package: Path = PACKAGE_FOLDER) -> Wheel:
    """Put the wheel on the site, under each name that it has had. With no site, describe it."""
    files = _package_files(package)
    if (recipes := recipes_file(package)).is_file():
        files[PACKED_RECIPES] = recipes.read_bytes()
    if with_book:
        files |= _checkouts_book(package.parent) if _is_checkout(package) else {}
    else:
        files = {name: content for name, content in files.items() if not name.startswith(_BOOK)}
    about = _declared(package.parent) if _is_checkout(package) else _installed(package.parent)
    versions = sorted({*PUBLISHED_VERSIONS, __version__})
    build = hashlib.sha256(f"{_record(files)}{about}{versions}".encode()).hexdigest()[:12]

    def write(folder: Path) -> None:
        for version in versions:
            (folder / Path(_path(version)).name).write_bytes(_wheel(files, about, version, build))

    if site:
        for made in cached(f"package-{build}", write).iterdir():
            target = (site / _path(__version__)).with_name(made.name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(made, target)
    return Wheel(build, has_book=f"{_BOOK}_toc.yml" in files)


def _is_checkout(package: Path) -> bool:
    return (package.parent / "pyproject.toml").is_file() and (package.parent / "book").is_dir()


def _package_files(package: Path) -> dict[str, bytes]:
    paths = (path.relative_to(package.parent) for path in package.rglob("*") if path.is_file())
    return {
        path.as_posix(): (package.parent / path).read_bytes()
        for path in paths
        if not any(part in ("__pycache__", "node_modules") or part[0] == "." for part in path.parts)
    }


def _checkouts_book(root: Path) -> dict[str, bytes]:
    """The listed pages and what they need. Anything else in the folder may be private."""
    pages = set(map(page_name, listed_files(root)))
    pages |= {"_config", "_toc", "book/glossary", "book/site"}

    def page_of(name: str) -> str:
        if name.startswith("book/locale/"):
            name = "book/" + name.split("/", 3)[-1].removesuffix(".po")
        return name.removesuffix(Path(name).suffix)

    return {_BOOK + name: data for name, data in book_files(root).items() if page_of(name) in pages}


class _About(NamedTuple):
    summary: str
    python: str
    requirements: list[str]
    extras: list[str]
    scripts: str
    description: str


def _declared(root: Path) -> _About:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]

    def needs(extra: str) -> Iterator[Requirement]:
        """With the package's own extras spelt out, so that no installer looks for it on PyPI."""
        for wanted in map(Requirement, extras[extra]):
            if wanted.name == project["name"]:
                yield from (each for other in wanted.extras for each in needs(other))
            else:
                yield wanted

    lines = list(project["dependencies"])
    for extra in extras:
        for wanted in needs(extra):
            condition, wanted.marker = f"({wanted.marker}) and " * bool(wanted.marker), None
            lines.append(f"{wanted}; {condition}extra == '{extra}'")
    scripts = "".join(f"{name} = {target}\n" for name, target in project["scripts"].items())
    return _About(
        project["description"],
        project["requires-python"],
        _normalised(lines),
        sorted(extras),
        f"[console_scripts]\n{scripts}",
        (root / project["readme"]).read_text(encoding="utf-8"),
    )


def _installed(site_packages: Path) -> _About:
    for folder in sorted(site_packages.glob("mlnotes-*.dist-info")):
        fields: Message = Parser().parsestr((folder / "METADATA").read_text(encoding="utf-8"))
        return _About(
            fields["Summary"],
            fields["Requires-Python"],
            _normalised(fields.get_all("Requires-Dist", [])),
            sorted(fields.get_all("Provides-Extra", [])),
            (folder / "entry_points.txt").read_text(encoding="utf-8"),
            str(fields.get_payload()),
        )
    raise AssetError(f"the mlnotes in {site_packages} was copied there: install it with pip")


def _normalised(lines: list[str]) -> list[str]:
    requirements = list(map(Requirement, lines))
    for each in requirements:
        each.name = canonicalize_name(each.name)
    return sorted(set(map(str, requirements)))


def _wheel(files: Mapping[str, bytes], about: _About, version: str, build: str) -> bytes:
    fields = [
        "Metadata-Version: 2.3",
        "Name: mlnotes",
        f"Version: {version}",
        f"Summary: {about.summary}",
        f"Requires-Python: {about.python}",
        *(f"Provides-Extra: {extra}" for extra in about.extras),
        *(f"Requires-Dist: {line}" for line in about.requirements),
        "Description-Content-Type: text/markdown",
    ]
    texts = {
        "METADATA": "\n".join([*fields, "", about.description]),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: mlnotes ({build})\n"
        "Root-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": about.scripts,
    }
    folder = f"mlnotes-{version}.dist-info"
    files = {**files, **{f"{folder}/{name}": text.encode() for name, text in texts.items()}}
    return packed({**files, f"{folder}/RECORD": f"{_record(files)}{folder}/RECORD,,\n".encode()})


def _record(files: Mapping[str, bytes]) -> str:
    text = io.StringIO()
    for name in sorted(files):
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[name]).digest()).rstrip(b"=")
        row = [name, f"sha256={digest.decode()}", len(files[name])]
        csv.writer(text, lineterminator="\n").writerow(row)
    return text.getvalue()
