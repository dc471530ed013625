"""From text to a grid of cells.

The csv module reads each row. A row that breaks its rules is read by the looser rule that marks
quote a cell only if they enclose it all. A line that starts with # is a comment unless it has the
shape of the table's rows.
"""

import csv
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mlnotes.datasets._aligned import aligned_rows
from mlnotes.datasets._dialect import Trial, find_dialect
from mlnotes.datasets._files import FileError
from mlnotes.datasets._kinds import kind, used
from mlnotes.datasets._lines import lines_of, preamble, sample_of, unwrapped, without_end_comments
from mlnotes.datasets._sheets import Rows, check_cell_count, numbered, tidy, trimmed
from mlnotes.i18n import _

_MOST_REMEMBERED = 2**16


@dataclass
class Grid:
    """Rows of cells, with the comments that stood among them and notes on what was assumed."""

    rows: Rows
    notes: list[str] = field(default_factory=list)
    comments: Rows = field(default_factory=dict)
    delimiter: str | None = None
    ragged: bool = False  # whether a row may stop at its last filled cell, as in a workbook


def text_grid(text: str, delimiter: str | None) -> Grid:
    """Split a text into cells. The delimiter is worked out if it is not given."""
    if hint := re.match(r'"?sep=([^"\r\n])"?[,;\t]*(?=[\r\n])', text, re.IGNORECASE):
        text, delimiter = text[hint.end() :], delimiter or hint[1]
    lines, notes = lines_of(text), list[str]()
    if not delimiter:
        lines = unwrapped(lines, notes)
    lines = without_end_comments(lines, delimiter, notes)
    titles: Rows = {}
    if delimiter in (None, " ") and (found := preamble(lines)):
        titles = tidy([line] for line in lines[: found[0]])
        lines[: found[0] + 1] = ["\n"] * found[0] + [found[1]]
    if not (sample := sample_of(lines)):
        return Grid({})
    trial = find_dialect(sample, delimiter)
    mark = trial.dialect.delimiter
    parts = (
        re.subn(r"(?<=\S)[ \t]++(?=\S)", "", text, count=10**7)[1]
        if mark == " "
        else text.count(mark)
    )
    check_cell_count(parts + sum(map(bool, map(str.strip, lines))) - trial.width)
    grid = Grid({}, delimiter=mark)
    spaced = (
        not trial.single_spaced if mark == " " else (not delimiter and 2 * trial.regularity < 1)
    )
    if spaced and (aligned := aligned_rows(lines)):
        grid.rows, mark = tidy(aligned), " "
        grid.comments = {at: [x.strip()] for at, x in enumerate(lines, 1) if x.startswith("#")}
        grid.rows = {at: row for at, row in grid.rows.items() if at not in grid.comments}
    else:
        grid.rows = numbered(_records(lines, trial, grid))
    if titles:
        grid.rows = titles | grid.rows
    grid.notes += notes
    if mark == " " and not delimiter:
        grid.notes.append(_("Spaces were taken to part the columns."))
    if trial.dialect.quote == "'":
        grid.notes.append(_("Apostrophes around cells were taken as quotation marks."))
    return grid


def _records(lines: list[str], trial: Trial, grid: Grid) -> Iterator[list[str]]:
    """Each row's cells. A comment goes into the grid's comments, and leaves an empty row."""
    dialect, at, begun = trial.dialect, 0, False
    # Lines that csv has failed on are not offered to it again, which keeps the time linear.
    loose_until = 0 if dialect.quote == '"' and dialect.delimiter != " " else len(lines)
    known: dict[str, list[str]] = {}  # a long, narrow table repeats its lines
    for number in itertools.count(1):
        if at == len(lines):
            return
        line, length = lines[at], 1
        if (row := known.get(line)) is not None:
            at += 1
            yield row
            continue
        if line.startswith("#") and _is_comment(line, trial, begun):
            grid.comments[number], row = [cell.strip() for cell in dialect.split(line)], []
        elif '"' in line and at >= loose_until:
            row, length = _strict_record(lines, at, dialect.delimiter)
        if row is None:
            loose_until = max(loose_until, at + length)
            row, length = _loose_record(line, trial, number), 1
        if length > 1 and not grid.notes and _hides_rows(lines[at : at + length], trial):
            note = _(
                "Row {row} opens a quotation that takes in {count} lines which look like rows."
            )
            grid.notes.append(note.format(row=number, count=length))
        if dialect.delimiter == " " and not begun and not 0 <= trial.width - len(row) <= 1:
            row = [" ".join(row)]  # the words of a title are not cells
        plain = begun and '"' not in line and not line.startswith("#")
        begun = begun or (len(row) >= trial.width and any(row))
        row = trimmed(row)
        if plain and len(known) < _MOST_REMEMBERED:
            known[line] = row
        at += length
        yield row


def _strict_record(lines: list[str], at: int, delimiter: str) -> tuple[list[str] | None, int]:
    """The row that starts at a line, or None if it breaks the rules; and how many lines it took."""
    rest = (lines[later] for later in range(at, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, reader.line_num


def _loose_record(line: str, trial: Trial, number: int) -> list[str]:
    dialect = trial.dialect
    if '"' in line and dialect.delimiter != "\t":  # most programs write tabs with no quoting
        bare = (cell for cell, quoted in dialect.cells(line) if not quoted)
        if any(cell.startswith('"') and cell.count('"') == 1 for cell in bare):
            message = _("Row {row} has a quotation mark that is never closed.")
            raise FileError(message.format(row=number))
    row = dialect.split(line)
    if trial.single_spaced and len(row) < trial.width:  # a second space marks an empty cell
        spelled_out = re.sub(
            r'("(?:[^"]|"")*+")|(?:^|(?<= ))(?= |$)', _or_empty, line.rstrip("\r\n")
        )
        if len(cells := dialect.split(spelled_out)) == trial.width:
            return cells
    return row


def _or_empty(match: re.Match[str]) -> str:
    return match[1] or '""'


def _hides_rows(lines: list[str], trial: Trial) -> bool:
    rows = (line.strip().split(trial.dialect.delimiter) for line in lines)
    return trial.width > 1 and all(len(row) == trial.width and _fits(row, trial) for row in rows)


def _fits(row: list[str], trial: Trial) -> bool:
    return all(kind(row[at]) in ("number", "gap") for at in trial.numeric if at < len(row))


def _is_comment(line: str, trial: Trial, begun: bool) -> bool:
    row = trial.dialect.split(line)
    prose = re.match(r"#+(?: +[^\s,;|]|\s*$)", line) is not None
    if not prose and trial.dialect.delimiter + '"' in line:
        return False
    if not used(row) <= trial.width <= len(row):
        return True
    if not begun:
        return prose or (trial.width == 1 and " " in line.strip())
    return not _fits(row, trial) or (0 in trial.numeric and _alone_in_its_mark(row, trial))


def _alone_in_its_mark(row: list[str], trial: Trial) -> bool:
    """Whether this is a row of numbers that was commented out, and not one of #1, #2 and so on."""
    return kind(row[0]) != "gap" and not trial.even[-1][0].startswith("#")
