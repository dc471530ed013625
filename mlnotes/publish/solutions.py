"""The code inside a folded solution.

A solution is Markdown, so that neither JupyterLab nor Run All shows it, and it never replaces the
reader's own answer. Each ``python`` block in it is followed by a ``text`` block of what it prints.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

HINTS_TAG = "hints"
_BLOCK = re.compile(r"(?ms)^```python\n(.*?)\n```(?:\n\n```text\n(.*?)\n```)?")
# Code and comments come first, because a tag inside them is only text.
_FOLD_TAG = re.compile(
    r"(?msi)^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]+`|<!--.*?-->|(?P<tag></?details\b[^>]*>)"
)


def blocks_in(cell: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each piece of code in a cell of hints, and what it is stored as printing."""
    folded = HINTS_TAG in cell["metadata"].get("tags", [])
    return _BLOCK.findall(cell["source"]) if folded else []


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
    """A cell of hints without its solution: the last fold to open, whatever its title."""
    tags = [found for found in _FOLD_TAG.finditer(source) if found["tag"]]
    openings = [place for place, found in enumerate(tags) if not found["tag"].startswith("</")]
    if not openings:
        return source
    opening, *closings = tags[openings[-1] :]
    return (source[: opening.start()] + (source[closings[0].end() :] if closings else "")).strip()
