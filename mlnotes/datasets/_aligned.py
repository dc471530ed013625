"""Columns that are lined up with spaces, where a cell may hold a space or be blank.

Such columns are parted by gutters, which are blank in every line, or else by wide gaps.
"""

import re

from mlnotes.datasets._dialect import TWO_NUMBERS, Dialect
from mlnotes.datasets._kinds import column_at, mostly_numbers
from mlnotes.datasets._sheets import check_cell_count

_LONGEST_LINE = 2_000
_TWO_WORDS = re.compile(r"[^\W\d]\.? [^\W\d]")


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
    even = len({len(split(line)) for line in block if line}) == 1
    phrases = all(_TWO_WORDS.search(line) for line in block if line)
    if (even and not phrases) or any('"' in line for line in block):
        return None
    spans = _spans(block)
    check_cell_count(len(spans) * len(block))
    rows = [[line[left:right].strip() for left, right in spans] for line in block]
    if even:  # each line has as many words, so only gutters can show that two share a cell
        shared = [cell for row in rows for cell in row if " " in cell]
        if not (shared and _are_cells(rows)) or re.search(r"\d", "".join(shared)):
            return None
    if not _are_cells(rows):  # wide letters, such as Chinese, put the gutters out of line
        rows = [re.split(r"\s{2,}", line.strip()) for line in block]
    if not _are_cells(rows):
        return None
    sample = [row for row in rows if any(row)][1:200]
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


def _are_cells(rows: list[list[str]]) -> bool:
    even = len({len(row) for row in rows if any(row)}) == 1 and len(rows[0]) > 1
    stuck = any("  " in cell or TWO_NUMBERS.match(cell) for row in rows[1:200] for cell in row)
    return even and not stuck


def _spans(block: list[str]) -> list[tuple[int, int]]:
    """Where each column starts and stops. A narrow gutter counts only between whole columns."""
    inked = {at for line in block for at, letter in enumerate(line) if letter != " "}
    outline = "".join("x" if at in inked else " " for at in range(max(inked) + 1))

    def is_whole(left: int, right: int) -> bool:
        name, *cells = (line[left:right].strip() for line in block)
        return bool(name) and any(cells)

    spans: list[tuple[int, int]] = []
    for match in re.finditer("x+", outline):
        left, right = match.span()
        if spans and left - spans[-1][1] == 1:
            # The first words of a long name stand to the left of numbers, which are flush right.
            leads = outline[right + 1 : right + 2] == "x" and block[0][left:right].strip()
            if not is_whole(*spans[-1]) or not (is_whole(left, right) or leads):
                left = spans.pop()[0]
        spans.append((left, right))
    return spans
