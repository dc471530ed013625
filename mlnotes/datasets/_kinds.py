"""What a cell looks like, which is all the evidence that the stages on layout have."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, TypeVar

from mlnotes.datasets._cells import is_gap, readings

Kind: TypeAlias = Literal["gap", "number", "code", "word"]
T = TypeVar("T")

_LETTER = re.compile(r"[^\W\d]")
_LETTERS_IN_NUMBERS = re.compile(r"(?<=[\d.])[eET](?=[-+]?\d)|(?<=\d)(?:Z| ?[AP]M)\b")


def kind(cell: str) -> Kind:
    """A number has digits and no letters, so dates and prices count. A code, as A12, has both."""
    cell = cell[:100].strip()
    if is_gap(cell):
        return "gap"
    if not re.search(r"\d", cell):
        return "word"
    lettered = _LETTER.search(_LETTERS_IN_NUMBERS.sub("", cell))
    return "code" if lettered and not readings(cell) else "number"


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Whether more than half of the cells that are not gaps are numbers."""
    kinds = Counter(map(kind, cells))
    return kinds["number"] > kinds["word"] + kinds["code"]


def usual(counts: Iterable[int]) -> int:
    """The commonest count, and of several the largest."""
    return max(Counter(counts).items(), key=lambda pair: pair[::-1], default=(0, 0))[0]


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """About so many items, evenly spaced, since a table may be sorted."""
    return items[:: len(items) // count + 1]


def filled(row: Sequence[str]) -> int:
    """How many cells hold something."""
    return len(row) - row.count("")


def used(row: Sequence[str]) -> int:
    """How long the row is without its trailing empty cells."""
    length = len(row)
    while length and not row[length - 1]:
        length -= 1
    return length


def column_at(rows: Iterable[Sequence[str]], place: int) -> list[str]:
    """One cell of each row, which is empty where the row is too short."""
    return [row[place] if place < len(row) else "" for row in rows]


def telling_places(width: int) -> list[int]:
    """The columns to judge by: all of a narrow table, and both ends of a wide one."""
    return [*range(min(width, 40)), *range(max(40, width - 10), width)]
