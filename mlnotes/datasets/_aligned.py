"""Columns that are lined up with spaces, where a cell may hold a space or be blank.

Such columns are parted by wide gaps, or else by gutters: places that are blank in every line.
"""

import re

from mlnotes.datasets._dialect import TWO_NUMBERS, Dialect
from mlnotes.datasets._kinds import column_at, mostly_numbers
from mlnotes.datasets._sheets import check_cell_count

_LONGEST_LINE = 2_000


def aligned_rows(lines: list[str]) -> list[list[str]] | None:
    """A row for each line, or None if the lines are not aligned or any space parts them evenly."""
    wide = [at for at, line in enumerate(lines) if "  " in line.strip() and line[0] != "#"]
    if len(wide) < 2 or max(map(len, lines)) > _LONGEST_LINE:
        return None
    start, stop = wide[0], wide[-1] + 1
    while stop < len(lines) and len(lines[stop].split()) > 1:
        stop += 1  # the fullest rows may have no wide gap
    block = ["" if line[0] == "#" else line.rstrip() for line in lines[start:stop]]
    split = Dialect(" ").split
    if len({len(split(line)) for line in block if line}) == 1 or any('"' in x for x in block):
        return None
    rows = [re.split(r"\s{2,}", line.strip()) for line in block]
    if len({len(row) for row in rows if any(row)}) > 1:
        spans = _spans(block)
        check_cell_count(len(spans) * len(block))
        rows = [[line[left:right].strip() for left, right in spans] for line in block]
    sample = [row for row in rows if any(row)][1:200]
    if len(rows[0]) < 2 or any("  " in c or TWO_NUMBERS.match(c) for row in sample for c in row):
        return None
    if len(rows[0]) == 2 and not any(mostly_numbers(column_at(sample, at)) for at in (0, 1)):
        return None if len(wide) < len(sample) else _framed(rows, lines, start, stop)
    return _framed(rows, lines, start, stop)


def _framed(rows: list[list[str]], lines: list[str], start: int, stop: int) -> list[list[str]]:
    """Put back the lines around the block, whole unless they have a word for each column."""
    around = [
        [line.split() if len(line.split()) == len(rows[0]) else [line] for line in part]
        for part in (lines[:start], lines[stop:])
    ]
    return around[0] + rows + around[1]


def _spans(block: list[str]) -> list[tuple[int, int]]:
    inked = {at for line in block for at, letter in enumerate(line) if letter != " "}
    outline = "".join("x" if at in inked else " " for at in range(max(inked) + 1))
    spans: list[tuple[int, int]] = []
    for match in re.finditer("x+", outline):
        left, right = match.span()
        headed = block[0][left:right].strip()
        has_cells = any(line[left:right].strip() for line in block[1:])
        if spans and left - spans[-1][1] == 1 and not (headed and has_cells):
            left = spans.pop()[0]  # the spaces within cells happen to line up
        spans.append((left, right))
    return spans
