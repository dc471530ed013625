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


def book_around(folder: Path) -> Path | None:
    """The folder of the book that ``folder`` is, or among whose pages or built site it lies."""
    if (folder / "_toc.yml").is_file():
        return folder
    inner = (each for each in [folder, *folder.parents] if each.name in ("book", "_build"))
    return next((each.parent for each in inner if (each.parent / "_toc.yml").is_file()), None)


def refuse_inner_folder(folder: Path) -> None:
    """Raise if a command was given a place inside a book in place of the book's own folder."""
    if (book := book_around(folder)) and book != folder:
        raise NotADirectoryError(f"{folder} is inside a book: name the book's own folder, {book}")


def require_book(folder: Path) -> None:
    """Raise unless ``folder`` holds a book."""
    refuse_inner_folder(folder)
    if not (folder / "_toc.yml").is_file():
        raise FileNotFoundError(f"{folder} holds no book: mlnotes init writes one")


def required_bundled_book() -> Path:
    """The book that came with the package, for a command that cannot work without it."""
    if not ((book := bundled_book()) / "_toc.yml").is_file():
        raise FileNotFoundError(
            "this mlnotes came without the book's chapters, as it does from a site that leaves "
            "out the solutions: install it from a site that has them, or from its source"
        )
    return book


def bundled_book() -> Path:
    """The book that came with the package: inside a wheel, or beside it in a checkout."""
    packed = PACKAGE_FOLDER / "_book"
    return packed if packed.is_dir() else PACKAGE_FOLDER.parent


def recipes_file(package: Path = PACKAGE_FOLDER) -> Path:
    """The teachers' manual: inside a wheel, or among the docs of a checkout."""
    packed = package.parent / PACKED_RECIPES
    return packed if packed.is_file() else package.parent / "docs" / "teaching.md"
