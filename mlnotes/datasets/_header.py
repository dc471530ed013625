"""Which row holds the names.

A header is a row whose cells differ in kind from the columns below it. Columns of numbers are
the best witnesses, so columns of text are heard only when those have nothing to say. Of several
such rows at the top the header is the first, unless that is shaped like a title.
"""

import itertools
import re
from collections import Counter
from enum import Enum, auto
from statistics import median

from mlnotes.datasets._files import FileError
from mlnotes.datasets._kinds import (
    column_at,
    filled,
    kind,
    mostly_numbers,
    spread,
    telling_places,
    used,
    usual,
)
from mlnotes.datasets._sheets import Rows
from mlnotes.i18n import _

_MOST_TOP_ROWS = 30


class Verdict(Enum):
    """What the columns below a row say of it."""

    NAMES = auto()  # words or an axis over numbers
    LIKELY_NAMES = auto()  # unlike the text below
    NO_EVIDENCE = auto()
    CONFLICT = auto()
    DATA = auto()


def sample_below(rows: Rows, number: int) -> list[list[str]]:
    """The next rows after one, and some from all over the rest."""
    later = list(rows.values())
    del later[: sum(1 for _at in itertools.takewhile(number.__ge__, rows))]
    return [*later[:50], *spread(later[50:], 200)]


def find_header(rows: Rows) -> tuple[int, Verdict]:
    """The first row of the table proper, and whether it holds names."""
    numbers = list(rows)
    sample = {at: rows[at] for at in [*numbers[:150], *spread(numbers[150:], 200)]}
    fullness = usual(filled(row) for row in sample.values() if filled(row) > 1)
    if 3 * sum(used(row) > 1 for row in sample.values()) < len(sample):
        fullness = 1
    first_cells = [row[0] for row in itertools.islice(rows.values(), 3)]
    if fullness == 2 and first_cells[1:] == ["1", "2"] and " " not in first_cells[0]:
        fullness = 1  # R's one name over numbered rows
    full = (at for at, row in rows.items() if _is_full(row, fullness))
    top = list(itertools.islice(full, _MOST_TOP_ROWS)) or numbers[:1]
    first, verdict = top[0], judge(rows[top[0]], sample_below(sample, top[0]))
    width, data_rows = usual(map(len, sample.values())), 0
    for at in top[1:]:
        other = judge(rows[at], sample_below(sample, at))
        data_rows += other is Verdict.DATA and used(rows[at]) >= fullness
        if data_rows == 2:
            break
        if used(rows[at]) > width:
            continue
        titled = _is_title(
            rows[first], rows[at], width, apart=at - 1 not in rows and at + 1 in rows
        )
        outranked = other is Verdict.NAMES and verdict in (Verdict.DATA, Verdict.CONFLICT)
        named = other is Verdict.NAMES or (
            other is Verdict.LIKELY_NAMES and verdict is not Verdict.NAMES and at == top[1]
        )
        if outranked or (titled and named and (other is Verdict.NAMES or rows[first][0])):
            first, verdict = at, other
    if verdict is Verdict.CONFLICT:
        message = _(
            "Does row {row} hold the column names? It looks partly like data. Set header to "
            "{row} if it does, or to 0 if there are no names."
        )
        raise FileError(message.format(row=first))
    return first, verdict


def _is_full(row: list[str], fullness: int) -> bool:
    """Whether a row is too full to be a title. "Label: value" cells do not fill it."""
    if filled(row) < max(len(row), fullness) and all(re.search(r"\D[:：]", c) for c in row if c):
        return False
    return 2 * filled(row) > fullness or (fullness == 2 == used(row) and not row[0])


def _is_title(row: list[str], later: list[str], width: int, apart: bool) -> bool:
    """Whether a row is less fit to name the columns than a later one."""
    if len(later) == width and not width - 1 <= len(row) <= width + 1:
        return True
    if filled(later) < used(later) - (not later[0]) or used(later) < used(row):
        return False  # the later row has gaps, so it can only add to names
    if not later[0] and row[0] and (filled(row) < used(row) or "Response" in later):
        return False  # this row names groups of columns, and the later one their parts
    if filled(row) + (not row[0]) < used(later):
        return True
    labelled = row[0].endswith((":", "：")) or all(
        re.search("[:：].", cell) for cell in row if cell
    )
    dated = "number" in map(kind, row[:50]) and "number" not in map(kind, later[:50])
    return bool(later[0]) and (labelled or (dated and len(_values(row)) < 2) or apart)


def judge(row: list[str], below: list[list[str]]) -> Verdict:
    """Compare each cell of a row with the column under it."""
    below = [other for other in below if other != row] or below
    if not below:
        amounts = not all(map(_is_year, _values(row[:50])))
        return Verdict.DATA if amounts or mostly_numbers(row[:50]) else Verdict.NO_EVIDENCE
    if len(row) + 1 == usual(map(used, below)) and "number" not in map(kind, row[:50]):
        row = ["", *row]  # R writes no name over its row names
    columns = [
        (row[at], [cell for cell in column_at(below, at) if kind(cell) != "gap"])
        for at in telling_places(len(row))
        if kind(row[at]) != "gap"
    ]
    numeric = [(cell, cells) for cell, cells in columns if mostly_numbers(cells)]
    words = sum(kind(cell) != "number" and cell not in cells for cell, cells in numeric)
    unlike = [_stands_out(cell, cells) for cell, cells in numeric if kind(cell) == "number"]
    if unlike and all(unlike) and (values := _values(row[:300])) and all(map(_is_year, values)):
        return Verdict.NAMES
    if len(unlike) > 2 and _are_years_over_amounts(row, below):
        return Verdict.NAMES
    if len(unlike) > 1 and _is_axis(row) and 2 * sum(map(_is_axis, below[:10])) < len(below[:10]):
        if words or 2 * sum(unlike) > len(unlike) or _counts_from_zero(row):
            return Verdict.NAMES
        if (
            any(unlike)
            or len(unlike) > 3 - (kind(row[0]) == "word")
            or all(map(_is_year, _values(row)))
        ):
            return Verdict.CONFLICT
    if words:
        return Verdict.NAMES if words > unlike.count(False) else Verdict.CONFLICT
    if unlike:
        return Verdict.DATA
    votes = [vote for cell, cells in columns if cells and (vote := _text_vote(cell, cells))]
    if not votes:
        return Verdict.NO_EVIDENCE
    if sum(votes) == 0:
        return Verdict.CONFLICT
    return Verdict.LIKELY_NAMES if sum(votes) > 0 else Verdict.DATA


def _text_vote(cell: str, cells: list[str]) -> int:
    """Above 0 if the cell is a stranger to its column of text, and below 0 if it is at home."""
    counts = Counter(cells)
    if cell in counts:
        return -2
    if sum(map(str.isdigit, cell[:100])) > 4 and kind(cell) in map(kind, counts):
        return -2 * all(len(other) == len(cell) for other in counts)  # one of a series of codes
    if cell[:100].count(" ") < 2 and median(other[:100].count(" ") for other in cells) > 2:
        return 3  # a word over sentences
    other_kind = len(cells) > 1 and kind(cell) not in map(kind, counts)
    return int(other_kind or 2 * len(counts) <= len(cells))


def _values(cells: list[str]) -> list[float]:
    plain = (re.fullmatch(r"-?[0-9]{1,15}(?:[.,][0-9]*)?(?:[eE][-+]?[0-9]+)?", c) for c in cells)
    return [float(match[0].replace(",", ".")) for match in plain if match]


def _counts_from_zero(row: list[str]) -> bool:
    """Whether these are the names that pandas gives to columns without any."""
    return row[not row[0] :][:4] == ["0", "1", "2", "3"]


def _is_year(value: float) -> bool:
    return 1800 <= value <= 2100 and value.is_integer()


def _are_years_over_amounts(row: list[str], below: list[list[str]]) -> bool:
    """Whether years run at even steps over numbers of which few could be years."""
    years = _values(row[:300])
    steps = {after - before for before, after in itertools.pairwise(years)}
    values = [value for other in below for value in _values(other[:300])]
    rare = 4 * sum(map(_is_year, values)) < len(values)
    return len(steps) == 1 and 0 not in steps and all(map(_is_year, years)) and rare


def _is_axis(row: list[str]) -> bool:
    """Whether the row's numbers run in order, as years, wavelengths, dates or a count do."""
    dates = [cell for cell in row[:300] if re.fullmatch(r"\d{1,4}(?:[-/]\d{1,4}){1,2}", cell)]
    if len(dates) > 1:
        return len(set(dates)) == len(dates)
    values = _values(row[:300])
    steps = [after - before for before, after in itertools.pairwise(values)]
    if not values or not (all(step > 0 for step in steps) or all(step < 0 for step in steps)):
        return False
    even = len(steps) > 1 and max(steps) - min(steps) <= 0.01 * abs(steps[0])
    years = all(map(_is_year, values)) and (len(steps) > 1 or steps == [1])
    return even or years or len(values) > 7 or values in ([0, 1], [1, 2])


def _stands_out(cell: str, cells: list[str]) -> bool:
    """Whether a number is far from those below it, or is written in another form."""
    own, values = _values([cell]), _values(cells)
    if not own or not values:
        return bool(own) != bool(values)
    if len(cells) > 1 and cell.isdigit() and not any(map(str.isdigit, cells)):
        return True
    low, high = min(values), max(values)
    reach = 3 * (high - low) if len(values) > 4 else max(3 * (high - low), abs(high) / 2)
    return not low - reach <= own[0] <= high + reach
