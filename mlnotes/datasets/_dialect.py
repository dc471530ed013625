"""How a text parts and quotes its cells.

The delimiter is the mark that cuts the most lines into the same number of cells. Spaces and
apostrophes also occur in ordinary text, so they need more evidence than that.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mlnotes.datasets._cells import readings
from mlnotes.datasets._kinds import column_at, kind, mostly_numbers, telling_places, usual

TWO_NUMBERS = re.compile(r"(?:^|\s)[-+]?[\d.,]++\s++[-+]?[\d.,]++(?:\s|$)")


@dataclass(frozen=True)
class Dialect:
    """A delimiter, where " " stands for any run of spaces and tabs, and a quotation mark."""

    delimiter: str
    quote: str = '"'

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        quote, mark = self.quote, r" \t" if self.delimiter == " " else re.escape(self.delimiter)
        inside = rf"(?:[^{quote}\\]|\\.|{quote}{quote}|(?<=\w){quote}(?=\w))*+"
        end = rf"[{mark}]+" if self.delimiter == " " else rf" *+[{mark}]"
        return re.compile(rf"(?: *+{quote}({inside}){quote}|([^{mark}]*+))(?:({end})| *+$)")

    def cells(self, line: str) -> Iterator[tuple[str, bool]]:
        """Each cell, and whether it was quoted: marks quote a cell only if they enclose it all."""
        for match in self._cell.finditer(
            line.strip(" \t\r\n" if self.delimiter == " " else "\r\n")
        ):
            if match[1] is None:
                yield match[2], False
            else:
                yield re.sub(rf"[\\{self.quote}]({self.quote})", r"\1", match[1]), True
            if not match[3]:
                return

    def split(self, line: str) -> list[str]:
        """The cells of one line."""
        if self.quote in line:
            return [cell for cell, _quoted in self.cells(line)]
        if self.delimiter == " ":
            return re.split("[ \t]+", line.strip(" \t\r\n"))
        return line.rstrip("\r\n").split(self.delimiter)


class Trial:
    """What a dialect makes of some lines."""

    def __init__(self, dialect: Dialect, lines: list[str]) -> None:
        self.dialect, self.lines = dialect, lines
        self.rows = [dialect.split(line) for line in lines]
        self.width = usual(len(row) for row in self.rows if len(row) > 1) or 1
        self.even = [row for row in self.rows if len(row) == self.width]
        self.regularity = len(self.even) / len(lines) if self.width > 1 else 0.0

    @cached_property
    def single_spaced(self) -> bool:
        """Whether exactly one space parts the cells of each full row."""
        pairs = zip(self.lines, self.rows, strict=True)
        full = [line for line, row in pairs if len(row) == self.width]
        padded = any(re.search(r"^ |  |\t| $", line) for line in full)
        return self.dialect == Dialect(" ") and not padded

    @cached_property
    def numeric(self) -> list[int]:
        """The places of the columns of numbers, judged without what may be a header."""
        rows = self.even[1:] or self.even
        return [at for at in telling_places(self.width) if mostly_numbers(column_at(rows, at))]


def find_dialect(lines: list[str], delimiter: str | None) -> Trial:
    """The dialect that best explains a sample of lines. A single column gets the tab."""
    if delimiter:
        return _with_best_quote(delimiter, lines)
    trials = [_with_best_quote(mark, lines) for mark in "\t;,|，"]
    best = max(filter(_is_table, trials), key=lambda trial: trial.regularity, default=None)
    spaces = _with_best_quote(" ", lines)
    if _is_table(spaces) and (_spaces_beat(best, spaces) if best else _spaces_part(spaces)):
        return spaces
    return best or trials[0]


def _with_best_quote(delimiter: str, lines: list[str]) -> Trial:
    """Apostrophes quote if they close what they open, and are either needed or habitual."""
    double = Trial(Dialect(delimiter), lines)
    if not any(cell.lstrip().startswith("'") for row in double.rows for cell in row):
        return double
    single = Trial(Dialect(delimiter, "'"), lines)
    cells = [list(single.dialect.cells(line)) for line in lines]
    closed = sum(any(quoted for _cell, quoted in row) for row in cells)
    left_open = sum(cell.startswith("'") and not quoted for row in cells for cell, quoted in row)
    habitual = 2 * closed >= len(lines) or all(quoted for _cell, quoted in cells[0])
    better = (single.regularity, habitual) > (double.regularity, False)
    return single if closed > left_open and better else double


def _is_table(trial: Trial) -> bool:
    """Whether the mark parts cells, rather than the digits of a number or the words of a text."""
    rest = (line.strip() for line in trial.lines[1:])
    if len(trial.rows[0]) == 1 and all(readings(line) or kind(line) == "gap" for line in rest):
        return False
    if trial.dialect.delimiter == "，":
        return trial.regularity == 1
    return 3 * trial.regularity >= 1


def _spaces_part(spaces: Trial) -> bool:
    """Whether the pieces behave as columns, and not as the words of a single column."""
    missing = spaces.width - len(spaces.rows[0])
    quoted = any(quoted and " " in cell for cell, quoted in spaces.dialect.cells(spaces.lines[-1]))
    if missing in (0, 1) and spaces.lines[-1].count(spaces.dialect.quote) >= 2 + 2 * (not quoted):
        return True
    if not any(readings(row[at]) for row in spaces.even[-5:] for at in spaces.numeric):
        repeating = all(
            1 < len(set(column_at(spaces.even, at))) < len(spaces.even) for at in (0, 1)
        )
        return spaces.regularity == 1 and len(spaces.rows) > 2 and (spaces.width > 2 or repeating)
    headed = not any(kind(cell) == "number" for cell in spaces.even[0])
    numbered = [row[0] for row in spaces.even[:2]] == ["1", "2"] and missing == 1
    tabular = missing == 0 or len(spaces.numeric) > 1 or (missing == 1 and spaces.width > 2)
    return (2 * spaces.regularity > 1 and tabular) or headed or numbered


def _spaces_beat(other: Trial, spaces: Trial) -> bool:
    """Whether spaces free numbers that the other mark leaves stuck together or out of line."""
    if spaces.regularity < other.regularity or not _spaces_part(spaces):
        return False
    if any(cell.endswith(other.dialect.delimiter) for cell in spaces.even[-1]):
        return False
    stuck = any(TWO_NUMBERS.search(cell) and not readings(cell.strip()) for cell in other.even[-1])
    numbers = [sum(bool(readings(cell)) for cell in each.even[-1][:50]) for each in (other, spaces)]
    if stuck:
        return numbers[1] > numbers[0] or numbers[1] == spaces.width
    return spaces.regularity > other.regularity and numbers[1] >= max(numbers[0], 1)
