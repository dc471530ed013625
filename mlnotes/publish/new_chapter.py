"""``mlnotes new``: writing a chapter to start from, and entering it in ``_toc.yml``."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from mlnotes.i18n import current_language, set_language
from mlnotes.publish.settings import written_language
from mlnotes.publish.starter import starter_files


def _place(name: str, folder: Path) -> tuple[Path, str]:
    """The notebook that a teacher means by ``name``, and its title."""
    typed = Path(name.strip().replace("\\", "/").removesuffix(".ipynb"))
    stem = re.sub(r"[^\w-]+", "-", typed.name).strip("-")
    if not stem or name.endswith(("/", "\\")):
        raise RuntimeError(f'"{name}" is no name for a chapter: try one like my-topic')
    bare = len(typed.parts) == 1 and not name.startswith(".")
    within = Path("book") if bare else typed.parent
    # A chapter must lie in book/, which is all that the other editions are made from.
    if not within.is_absolute() and within.parts[:1] not in [("book",), ("..",)]:
        inside = (Path.cwd() / within).resolve().is_relative_to(folder / "book")
        within = Path.cwd() / within if inside else "book" / within
    parent = (folder / within).resolve()
    if not parent.is_relative_to(folder / "book"):
        raise RuntimeError(f"{name} is outside {folder / 'book'}, where the chapters must be")
    if any(part.startswith(".") for part in parent.relative_to(folder).parts):
        raise RuntimeError(f"{name} is in a hidden folder, which the build passes over")
    words = typed.name if " " in typed.name else re.sub(r"[-_]+", " ", typed.name).strip()
    return parent / f"{stem}.ipynb", words[:1].upper() + words[1:]


def _value(node: yaml.Node | None, key: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((value for name, value in pairs if name.value == key), None)


def _items(node: yaml.Node | None) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else []


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for child in node.value:
        yield from _scalars(child[1] if isinstance(node, yaml.MappingNode) else child)


def _entry(page: str) -> str:
    plain = re.fullmatch(r"[\w/-]+", page)
    return f"- file: {page if plain else json.dumps(page, ensure_ascii=False)}"


def with_chapter(toc: str, page: str, folder: Path) -> str | None:
    """``_toc.yml`` with one more line, or None if its layout gives no sure place for it.

    The line follows the last notebook of the page's own subfolder, or else the last of all.
    """
    try:
        top = yaml.compose(toc)
    except yaml.YAMLError:
        return None
    if not isinstance(top, yaml.MappingNode):
        return None
    if page in (node.value.removesuffix(".ipynb") for node in _scalars(top)):
        return toc
    parts = _items(_value(top, "parts")) or [top]
    entries = [entry for part in parts for entry in _items(_value(part, "chapters"))]
    files = {e: Path(str(file.value)) for e in entries if (file := _value(e, "file"))}
    notebooks = [e for e in files if (folder / files[e]).with_suffix(".ipynb").is_file()]
    beside = [e for e in notebooks if files[e].parent == Path(page).parent != Path("book")]
    newline = "\r\n" if "\r\n" in toc else "\n"
    lines = (toc if toc.endswith("\n") else toc + newline).splitlines(keepends=True)
    if entries:
        last = (beside or notebooks or entries)[-1]
        dash = re.match(r" *(?=- )", lines[last.start_mark.line])
        if not dash:
            return None
        end = max(node.end_mark.line for node in _scalars(last))
        lines.insert(end + 1, f"{dash[0]}{_entry(page)}{newline}")
    elif {key.value for key, _node in top.value} <= {"format", "root"}:
        lines.append(f"chapters:{newline}  {_entry(page)}{newline}")
    else:
        return None
    try:
        yaml.compose("".join(lines))
    except yaml.YAMLError:
        return None
    return "".join(lines)


def _enter(page: str, folder: Path) -> str:
    toc, draft = (folder / "_toc.yml").resolve(), folder / "._toc.yml.new"
    try:
        before = toc.read_bytes().decode("utf-8")
        after = with_chapter(before, page, folder)
        if after == before:
            return "_toc.yml lists it already"
        if after and os.access(toc, os.W_OK):
            draft.write_bytes(after.encode("utf-8"))
            draft.replace(toc)
            return "Added it to _toc.yml, where you may move its line"
    except (OSError, UnicodeError):
        draft.unlink(missing_ok=True)
    return f"Add this line to the chapters in _toc.yml:\n  {_entry(page)}"


def new_chapter(name: str, folder: Path) -> list[str]:
    """Write a chapter into the book in ``folder``, overwriting nothing. Return what to say."""
    notebook, title = _place(name, folder)
    language = current_language()
    set_language(written_language(folder))
    try:
        files = {notebook.with_name(n): c for n, c in starter_files(notebook.stem, title).items()}
    finally:
        set_language(language)
    for path in [notebook, notebook.with_suffix(".md"), *files]:
        if os.path.lexists(path):
            taken = path.relative_to(folder).as_posix()
            raise FileExistsError(f"{taken} exists already, so nothing was written")
    notebook.parent.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        with path.open("xb") as file:
            file.write(content)
    page = notebook.relative_to(folder).with_suffix("").as_posix()
    written = [f"Wrote {path.relative_to(folder).as_posix()}" for path in reversed(files)]
    return [*written, _enter(page, folder)]
