"""How a teacher's file differs from the book's, as text to read."""

import difflib
import json
from collections.abc import Iterator

from mlnotes.publish.updating.manifest import Record
from mlnotes.publish.updating.pieces import pieces, text_of


def own_cells(name: str, mine: bytes, theirs: bytes, base: Record) -> dict[str, str]:
    """The cells that neither release has, each with its place in the notebook."""
    if not (name.endswith(".ipynb") and base.pieces):
        return {}
    offered = set(pieces(name, theirs))
    cells = zip(pieces(name, mine), _places(mine), strict=False)
    return {place: cell for cell, place in cells if cell not in offered and not base.had(cell)}


def differences(name: str, mine: bytes, theirs: bytes, base: Record) -> str:
    """The teacher's own cells, and then every difference, cell by cell."""
    if pieces(name, mine) == pieces(name, theirs):
        return f"{name} does not differ from the book's.\n"
    lines = [name, "A line with - is only in your file, and one with + only in the new book."]
    if name.endswith(".ipynb"):
        for place, cell in own_cells(name, mine, theirs, base).items():
            lines += ["", f"=== You changed or added {place} ===", cell]
        lines += _by_cell(name, mine, theirs)
    else:
        lines += ["", *_by_line(text_of(mine), text_of(theirs))]
    return "\n".join(lines) + "\n"


def _places(notebook: bytes) -> list[str]:
    """Where each of a notebook's pieces is, counting the empty cells too."""
    try:
        cells = enumerate(json.loads(text_of(notebook))["cells"], 1)
        filled = [f"cell {number}" for number, cell in cells if "".join(cell["source"]).strip()]
    except (ValueError, LookupError, TypeError):
        return ["text (it is not a readable notebook)"]
    return [*filled, "metadata"]


def _by_line(mine: str, theirs: str) -> list[str]:
    lines = difflib.unified_diff(mine.splitlines(), theirs.splitlines(), n=1, lineterm="")
    return ["  …" if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines][3:]


def _by_cell(name: str, mine: bytes, theirs: bytes) -> Iterator[str]:
    old, new = pieces(name, mine), pieces(name, theirs)
    old_places, new_places = _places(mine), _places(theirs)
    for kind, i, i_end, j, j_end in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            continue
        unpaired = list(range(j, j_end))
        for at in range(i, i_end):
            likeness = {k: _likeness(old[at], new[k]) for k in unpaired}
            twin = max(likeness, key=likeness.__getitem__, default=None)
            if twin is None or likeness[twin] < 0.5:
                yield from ["", f"=== Only yours: {old_places[at]} ===", *_by_line(old[at], "")]
                continue
            while (k := unpaired.pop(0)) != twin:
                yield from ["", f"=== Only the book's: {new_places[k]} ===", *_by_line("", new[k])]
            yield from ["", f"=== Your {old_places[at]}, the book's {new_places[twin]} ==="]
            yield from _by_line(old[at], new[twin])
        for k in unpaired:
            yield from ["", f"=== Only the book's: {new_places[k]} ===", *_by_line("", new[k])]


def _likeness(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, one.split(), other.split(), False).ratio()
