"""The files that make up a copy of the book."""

from pathlib import Path

from mlnotes.publish.assets import PACKAGE_FOLDER

_SUFFIXES = {".ipynb", ".md", ".csv", ".po", ".txt"}
PACKED_RECIPES = "mlnotes/publish/teaching.md"


def book_files(root: Path) -> dict[str, bytes]:
    """The sources of the book in ``root``, by their paths within it."""
    pages = (path.relative_to(root) for path in sorted((root / "book").rglob("*")))
    wanted = [
        page
        for page in pages
        if page.suffix in _SUFFIXES and not any(part.startswith(".") for part in page.parts)
    ]
    paths = [Path("_config.yml"), Path("_toc.yml"), *wanted]
    return {path.as_posix(): (root / path).read_bytes() for path in paths}


def bundled_book() -> Path:
    """The book that came with the package: inside a wheel, or beside it in a checkout."""
    packed = PACKAGE_FOLDER / "_book"
    return packed if packed.is_dir() else PACKAGE_FOLDER.parent


def recipes_file(package: Path = PACKAGE_FOLDER) -> Path:
    """The teachers' manual: inside a wheel, or among the docs of a checkout."""
    packed = package.parent / PACKED_RECIPES
    return packed if packed.is_file() else package.parent / "docs" / "teaching.md"
