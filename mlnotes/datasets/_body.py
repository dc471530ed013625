"""From a grid to named columns of cells, with a note on every row that is left out."""

import itertools
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mlnotes.datasets import _margins, _orange
from mlnotes.datasets._cells import readings
from mlnotes.datasets._files import FileError
from mlnotes.datasets._grid import Grid
from mlnotes.datasets._header import Verdict, find_header, judge, sample_below
from mlnotes.datasets._kinds import column_at, filled, kind, used, usual
from mlnotes.datasets._sheets import Rows, check_cell_count
from mlnotes.i18n import _

_MOST_COLUMNS = 100_000
_MOST_DESCRIPTIONS = 3
_MOST_TITLES = 100


@dataclass
class Body:
    """Each column's cells, each row's number, notes, and the columns that the file calls text."""

    cells: dict[str, list[str]]
    numbers: list[int]
    notes: list[str]
    text: set[str]
    delimiter: str | None
    ignore: tuple[str, ...] = ()


def body_of(grid: Grid, header: int | None) -> Body:
    """Find the names, set aside what is not data, and turn the rows into columns."""
    if not grid.rows:
        raise FileError(_("The file is empty."))
    if any(used(row) > _MOST_COLUMNS for row in grid.rows.values() if len(row) > _MOST_COLUMNS):
        raise FileError(_("The table has more than the limit of 100,000 columns."))
    notes = list(grid.notes)
    if not header and _margins.counts_the_table(grid.rows):
        note = _("Above the table, and not read as data: “{text}”.")
        notes.append(note.format(text=_excerpt([grid.rows.pop(next(iter(grid.rows)))])))
    names, start = _names(grid, header, notes)
    rows = grid.rows  # taken over, since a copy of millions of rows would double their room
    top = {at: rows.pop(at) for at in list(itertools.takewhile(start.__gt__, rows))}
    above = [row for at, row in top.items() if at < start - bool(names)]
    if above:
        note = _("Above the header, and not read as data: “{text}”.")
        note = note if names else _("Above the table, and not read as data: “{text}”.")
        notes.append(note.format(text=_excerpt(above)))
    if comments := [row for at, row in grid.comments.items() if not names or at != start - 1]:
        note = _("Lines that start with # were taken as comments ({count}): “{text}”.")
        notes.append(note.format(count=len(comments), text=_excerpt(comments)))
    declared = _orange.declared(names, rows, start - 1) if names else _orange.NOTHING
    text = declared.text
    if names:
        names = _drop_descriptions(names, declared, rows, notes)
    if not rows:
        raise FileError(_("The table has a header but no rows."))
    _drop_summaries(rows, notes)
    if names and not grid.ragged and _has_row_names(names, rows, grid.delimiter):
        names = ["", *names]
        notes.append(_("The header is one name short, so the first column holds row names."))
    if declared.rows:  # Orange lets a row stop at its last value
        rows |= {at: row + [""] * (len(names) - len(row)) for at, row in rows.items()}
    elif grid.delimiter == "\t":
        _drop_stray_tabs(len(names) or usual(map(len, rows.values())), rows, notes)
    width = _width(names, rows, start - 1, grid.ragged)
    columns = {at: column_at(rows.values(), at) for at in range(width)}
    for at in text & columns.keys():
        columns[at] = ["" if cell == "?" else cell for cell in columns[at]]
    names = [" ".join(name.split()) for name in names] + [""] * (width - len(names))
    kept = [at for at in columns if names[at] or any(columns[at])]
    unique, renamed = unique_names([names[at] or f"column {at + 1}" for at in kept])
    named = dict(zip(unique, kept, strict=True))
    cells = {name: columns[at] for name, at in named.items()}
    text_names = {name for name, at in named.items() if at in text}
    if ignore := tuple(name for name, at in named.items() if at in declared.ignore):
        note = _("The file marks these columns as not to be learnt from: {names}.")
        notes.append(note.format(names=", ".join(ignore)[:200]))
    return Body(cells, list(rows), notes + renamed, text_names, grid.delimiter, ignore)


def unique_names(names: list[str]) -> tuple[list[str], list[str]]:
    """Number the later uses of a name, and say so."""
    taken, uses, unique = set(names), Counter[str](), []
    for name in names:
        uses[name] += 1
        while uses[name] > 1 and f"{name} ({uses[name]})" in taken:
            uses[name] += 1
        unique.append(name if uses[name] == 1 else f"{name} ({uses[name]})")
    changed = [new for old, new in zip(names, unique, strict=True) if old != new]
    note = _("Repeated column names were numbered: {names}.")
    return unique, [note.format(names=", ".join(changed)[:200])] * bool(changed)


def _names(grid: Grid, header: int | None, notes: list[str]) -> tuple[list[str], int]:
    """The header's cells, or none, and the number of the first row after it."""
    if header:
        if header in grid.comments:
            return _uncommented(grid.comments[header], grid.rows, header), header + 1
        if header not in grid.rows:
            message = _("Row {row} is empty, so it cannot be the header.")
            raise FileError(message.format(row=header))
        return grid.rows[header], header + 1
    if header == 0:
        return [], _first_of_data(grid.rows)
    first, verdict = find_header(grid.rows)
    if verdict is Verdict.DATA and first - 1 in grid.comments:
        names = _uncommented(grid.comments[first - 1], grid.rows, first - 1)
        below = sample_below(grid.rows, first - 1)
        if len(names) == len(below[0]) and judge(names, below) is not Verdict.DATA:
            note = _("The comment in row {row} was taken as the column names.")
            notes.append(note.format(row=first - 1))
            return names, first
    if verdict is Verdict.DATA:
        note = _(
            "Row {row} looks like data, so the columns are numbered. If it holds their names, "
            "set header to {row}."
        )
        notes.append(note.format(row=first))
        return [], _first_of_data(grid.rows, first)
    names = grid.rows[first]
    unusual = "" in names[1 : used(names)] or "number" in map(kind, names[:50])
    if verdict is Verdict.NO_EVIDENCE or unusual:
        note = _(
            "Row {row} was taken as the column names. If that is wrong, set header (0 for none)."
        )
        notes.append(note.format(row=first))
    return names, first + 1


def _first_of_data(rows: Rows, latest: int | None = None) -> int:
    """The first row under any titles, where there is no header. A row with gaps is still data."""
    first, below = next(iter(rows)), sample_below(rows, (latest or 1) - 1)
    if usual(map(used, below)) < 2:
        return first
    for at, row in itertools.islice(rows.items(), _MOST_TITLES):
        lone = used(row) == 1 and any(map(str.isalpha, row[0]))
        if at == latest or not (lone or (latest and judge(row, below) is not Verdict.DATA)):
            return at
    return latest or first


def _uncommented(comment: list[str], rows: Rows, number: int) -> list[str]:
    """The names in a comment. Its # stays where it means "number"."""
    width = usual(map(len, sample_below(rows, number)))
    if comment[0] == "#":
        return comment[len(comment) > width :]
    return comment if comment[0].startswith("# of ") else [comment[0].lstrip("# "), *comment[1:]]


def _drop_descriptions(
    names: list[str], declared: _orange.Declared, rows: Rows, notes: list[str]
) -> list[str]:
    """Take out the rows under the header that say more about the columns."""
    bare, dropped = declared.names, list(declared.rows)
    if bare != names:
        notes.append(_("Orange's prefixes, such as C#, were taken off the column names."))
    names = bare
    for at in [] if dropped else list(itertools.islice(rows, _MOST_DESCRIPTIONS)):
        row, below = rows[at], sample_below(rows, at)
        if not dropped and _margins.completes_names(names, row, below):
            names = _joined(names, row)
        elif row == names or not _margins.describes_columns(row, below):
            break
        dropped.append(at)
    note = _("Row {row} describes the columns, and was not read as data: “{text}”.")
    notes += [note.format(row=at, text=_excerpt([rows.pop(at)])) for at in dropped]
    return names


def _joined(names: list[str], parts: list[str]) -> list[str]:
    """Each part's name after that of its group, which stands over the group's first column."""
    joined, group = [], ""
    for name, part in itertools.zip_longest(names, parts, fillvalue=""):
        group = name or group
        if not part or part in ("Response", "Open-Ended Response"):
            joined.append(name)
        else:
            joined.append(f"{group[:200]}: {part}" if group else part)
    return joined


def _drop_summaries(rows: Rows, notes: list[str]) -> None:
    dropped, doubtful = _margins.foot(rows)
    note = _("Row {row} holds totals or a footnote, and was not read as data: “{text}”.")
    at_foot = [note.format(row=at, text=_excerpt([rows.pop(at)])) for at in dropped]
    subtotals, unproven = _margins.subtotals(rows)
    note = _("Row {row} may be a summary, but was read as data: “{text}”.")
    doubtful = [at for at in dict.fromkeys(unproven[:1] + doubtful) if at not in subtotals]
    notes += [note.format(row=at, text=_excerpt([rows[at]])) for at in doubtful]
    if subtotals:
        note = _("Subtotals were not read as data ({count}), the first in row {row}: “{text}”.")
        text = _excerpt([rows.pop(at) for at in subtotals][:1])
        notes.append(note.format(count=len(subtotals), row=subtotals[0], text=text))
    notes += at_foot


def _drop_stray_tabs(width: int, rows: Rows, notes: list[str]) -> None:
    """A row that is too long, but has a value for each column, can be read in only one way."""
    long = [at for at, row in rows.items() if len(row) > width and filled(row) == width < used(row)]
    if long and 2 * len(long) < len(rows):
        rows |= {at: list(filter(None, rows[at])) for at in long}
        note = _("Doubled tabs were read as one in some rows ({count}), the first being row {row}.")
        notes.append(note.format(count=len(long), row=long[0]))


def _has_row_names(names: list[str], rows: Rows, delimiter: str | None) -> bool:
    """Whether every row has one cell more than the header, and starts with a name."""
    if any(len(row) != len(names) + 1 for row in rows.values()):
        return False
    distinct = len({row[0] for row in rows.values()}) == len(rows)
    # Names may recur if all else is numbers, whose points show that no comma has cut one in two.
    labelled = delimiter != " " and all(
        kind(row[0]) == "word" and all(map(readings, row[1:50])) and "." in "".join(row[1:])
        for row in itertools.islice(rows.values(), 200)
    )
    return (distinct or labelled) and any(row[-1] for row in rows.values())


def _width(names: list[str], rows: Rows, header: int, ragged: bool) -> int:
    """The number of columns. A row that does not fit them is refused, since cells may have slid."""
    longest = max(map(used, rows.values()))
    width = max(longest, used(names)) if ragged else len(names) or usual(map(len, rows.values()))
    needed = used(names) if names else min(width, longest)
    for at, row in rows.items():
        if not ragged and len(row) != width and (len(row) < needed or used(row) > width):
            message = _("Row {row} has {count} cells, but the header in row {header} has {width}.")
            if not names:
                message = _("Row {row} has {count} cells, but the table has {width} columns.")
            raise FileError(message.format(row=at, count=len(row), header=header, width=width))
        if len(names) > 1 and row == names:
            raise FileError(_("Row {row} repeats the header.").format(row=at))
    width = max(longest, used(names))
    check_cell_count(width * len(rows))
    return width


def _excerpt(rows: Iterable[list[str]]) -> str:
    cells = (cell for row in rows for cell in row if cell)
    return " ".join(itertools.islice(cells, 100))[:200]
