"""Reading a YAML file that a person wrote, so that each mistake is named with its line."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml


class BookError(RuntimeError):
    """A mistake in one of the book's files."""

    def __init__(self, file: str, line: int | None, problem: str) -> None:
        super().__init__(f"{file}, line {line}: {problem}" if line else f"{file}: {problem}")


def suggestion(word: object, known: Iterable[str], cutoff: float = 0.7) -> str:
    """A question that offers the nearest known word, or nothing if none is near."""
    near = difflib.get_close_matches(str(word), list(known), n=1, cutoff=cutoff)
    return f" (did you mean {near[0]}?)" if near else ""


def read_text(folder: Path, name: str) -> str:
    """The text of one of the book's files."""
    try:
        return (folder / name).read_bytes().decode("utf-8-sig")
    except FileNotFoundError:
        raise BookError(name, None, f"there is no such file in {folder}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BookError(name, line, "this is not UTF-8 text: save the file as UTF-8") from None


class YamlFile:
    """The mapping in a YAML file, as ``data``, and the line of each thing in it."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        self._lines: dict[tuple[object, ...], int] = {}
        text = read_text(folder, name)
        try:
            data = yaml.safe_load(text)
        except (yaml.YAMLError, ValueError) as error:
            raise self._unreadable(text, error) from None
        if data is None:
            raise BookError(name, 1, "the file is empty")
        if not isinstance(data, dict):
            raise BookError(name, 1, 'expected lines of the form "name: value"')
        self.data: dict[Any, Any] = data
        self._note_lines(yaml.compose(text, yaml.SafeLoader), (), set())

    def has(self, path: tuple[object, ...]) -> bool:
        """Whether the keys in ``path`` lead to a value."""
        return path in self._lines

    def line(self, path: tuple[object, ...]) -> int:
        """The line of the value that the keys in ``path`` lead to."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path, 1)

    def error(self, path: tuple[object, ...], problem: str) -> BookError:
        """The error for a problem with the value at ``path``."""
        return BookError(self.name, self.line(path), problem)

    def _unreadable(self, text: str, error: Exception) -> BookError:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            return BookError(self.name, None, f"not valid YAML ({str(error).splitlines()[0]})")
        if text[mark.index : mark.index + 1] == "\t":
            return BookError(self.name, mark.line + 1, "there is a tab here: use spaces")
        problem = getattr(error, "problem", "")
        start = getattr(error, "context_mark", None)
        if start and "block" not in getattr(error, "context", ""):
            mark = start  # an open quote or bracket is noticed long after it
        advice = "check the indentation, and put quotes round text that has a colon in it"
        return BookError(self.name, mark.line + 1, f"not valid YAML ({problem}): {advice}")

    def _note_lines(self, node: object, path: tuple[object, ...], seen: set[int]) -> None:
        if id(node) in seen:  # an alias
            return
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[*path, index] = item.start_mark.line + 1
                self._note_lines(item, (*path, index), seen)
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                here, line = (*path, key.value), key.start_mark.line + 1
                if here in self._lines:  # YAML would drop the first without a word
                    problem = f"{key.value} is already set on line {self._lines[here]}"
                    raise BookError(self.name, line, problem)
                self._lines[here] = line
                self._note_lines(value, here, seen)
