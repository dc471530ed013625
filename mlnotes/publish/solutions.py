"""The code inside a folded solution.

A solution is Markdown, so that neither JupyterLab nor Run All shows it, and it never replaces the
reader's own answer. Each ``python`` block in it is followed by a ``text`` block of what it prints.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from mlnotes.publish.hidden import tags_of

HINTS_TAG = "hints"
_BLOCK = re.compile(r"(?ms)^```python\n(.*?)\n```(?:\n\n```text\n(.*?)\n```)?")
# Code and comments come first, because a tag inside them is only text.
_FOLD_TAG = re.compile(
    r"(?msi)^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]+`|<!--.*?-->"
    r"|(?P<opening><details\b[^>]*>)|(?P<closing></details\s*>)"
)


def blocks_in(cell: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each piece of code in a cell of hints, and what it is stored as printing."""
    return _BLOCK.findall(cell["source"]) if HINTS_TAG in tags_of(cell) else []


def with_printed(source: str, printed: Iterator[str]) -> str:
    """A cell of hints, with the next of ``printed`` under each piece of code."""

    def block(old: re.Match[str]) -> str:
        text = next(printed).rstrip()
        return f"```python\n{old[1]}\n```" + (f"\n\n```text\n{text}\n```" if text else "")

    return _BLOCK.sub(block, source)


def with_solution_code(cells: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The cells, and below each solution its code, as though that were a cell."""
    for cell in cells:
        yield cell
        if blocks := blocks_in(cell):
            code, printed = ("\n".join(parts) for parts in zip(*blocks, strict=True))
            outputs = [{"text": f"{printed}\n"}]
            yield {"cell_type": "code", "source": code, "outputs": outputs, "metadata": {}}


def without_solution_fold(source: str) -> str:
    """A cell of hints without its solution, which is the last and innermost fold, by any title."""
    return _cut(source, _solutions_among(_folds(source))).strip()


@dataclass
class _Fold:
    start: int
    end: int
    is_hint: bool
    inner: list["_Fold"] = field(default_factory=list)


def _folds(source: str) -> list[_Fold]:
    unclosed = [_Fold(0, len(source), is_hint=False)]
    for found in _FOLD_TAG.finditer(source):
        if found["opening"]:
            fold = _Fold(found.start(), len(source), "mlnotes-hint" in found[0])
            unclosed[-1].inner.append(fold)
            unclosed.append(fold)
        elif found["closing"] and unclosed[1:]:
            unclosed.pop().end = found.end()
    return unclosed[0].inner


def _solutions_among(folds: list[_Fold]) -> Iterator[_Fold]:
    for fold in folds:
        # A plain fold inside one of ours is an aside, and does not make that one a hint.
        if any(each.is_hint or not fold.is_hint for each in fold.inner):
            yield from _solutions_among(fold.inner)
        elif fold is folds[-1]:
            yield fold


def _cut(source: str, folds: Iterable[_Fold]) -> str:
    for fold in reversed(list(folds)):
        source = source[: fold.start] + source[fold.end :].lstrip("\r\n")
    return source
