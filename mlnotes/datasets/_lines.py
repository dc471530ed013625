"""A text's lines, and what must come off them before they can be cut into cells.

That is a wrapping around each whole line, a comment at its end, or prose above a block of numbers.
"""

import functools
import io
import itertools
import re

from mlnotes.datasets._cells import readings
from mlnotes.datasets._dialect import find_dialect
from mlnotes.datasets._kinds import kind, mostly_numbers, usual
from mlnotes.datasets._sheets import check_cell_count
from mlnotes.i18n import _

_SAMPLE_LINES, _SAMPLE_CHARACTERS = 200, 100_000
_WRAPPED = re.compile(r'"((?:[^"]|"")*+)"\s*')
_BEFORE_A_COMMENT = re.compile(r'(?:[^#"]|"[^"]*+")++(?<=[ \t])(?=#[\W\d]*+\w)')


def lines_of(text: str) -> list[str]:
    """The lines, with their ends. Equal lines share their room."""
    count = text.count("\n") + text.count("\r") - text.count("\r\n")
    check_cell_count(count // 3)  # which allows for empty lines between the rows
    return list(map(functools.lru_cache(2**16)(str), io.StringIO(text, newline="")))


def sample_of(lines: list[str]) -> list[str]:
    """The first rows, each on one line, and without what may be comments if others remain."""
    plain = (line for line in lines if line.strip() and not re.match(r"#(?![^\s,;]*[,;\t])", line))
    chosen = list(itertools.islice(plain, 5 * _SAMPLE_LINES))
    chosen = chosen or list(itertools.islice(filter(str.strip, lines), _SAMPLE_LINES))
    sizes = itertools.accumulate(map(len, chosen))
    count = max(3, sum(size <= _SAMPLE_CHARACTERS for size in sizes))
    text = "".join(line[: 10 * _SAMPLE_CHARACTERS].rstrip("\r\n") + "\n" for line in chosen[:count])
    quoted = r'(?<![^\n,;\t| ])"(?:[^"]|"")*+"(?=[\n,;\t| ])'
    text = re.sub(quoted, lambda match: re.sub("[\r\n]", " ", match[0]), text)
    return text.split("\n")[:-1][:_SAMPLE_LINES]


def unwrapped(lines: list[str], notes: list[str]) -> list[str]:
    """Undo what would make a table one column: quotes around whole rows, or "::" between cells."""
    sample = sample_of(lines)
    if len(sample) < 2:
        return lines
    if all(map(_WRAPPED.fullmatch, sample)):
        trial = find_dialect([_unquoted(line) for line in sample], None)
        first = trial.rows[0]
        named = trial.width > 2 or not any(cell.startswith(" ") for cell in first)
        if trial.regularity == 1 and trial.numeric and trial.dialect.delimiter != " " and named:
            notes.append(_("Each row was quoted as a whole, and was split into its cells."))
            return [_unquoted(line) for line in lines]
    counts = {line.count("::") for line in sample}
    if len(counts) == 1 and min(counts) > 1 and not any("\t" in line for line in lines):
        trial = find_dialect(sample, None)
        if trial.regularity < 1 or trial.width <= min(counts):
            notes.append(_("“::” was taken to part the columns."))
            return [line.replace("::", "\t") for line in lines]
    return lines


def _unquoted(line: str) -> str:
    return match[1].replace('""', '"') if (match := _WRAPPED.fullmatch(line)) else line


def without_end_comments(lines: list[str], delimiter: str | None, notes: list[str]) -> list[str]:
    """A # starts a comment if the row before it is whole, and ends as other rows do."""
    marked = ((at, _BEFORE_A_COMMENT.match(line)) for at, line in enumerate(lines) if "#" in line)
    cuts = {at: match.end() for at, match in marked if match and match[0].strip()}
    if not cuts:
        return lines
    bare = [line[: cuts[at]].rstrip() if at in cuts else line for at, line in enumerate(lines)]
    trial = find_dialect(sample_of(bare), delimiter)
    others = sample_of([line for at, line in enumerate(lines) if at not in cuts])
    plain = [trial.dialect.split(line) for line in others if not line.startswith("#")]
    if plain and usual(map(len, plain)) != trial.width:
        return lines
    rows = ((at, trial.dialect.split(bare[at])) for at in cuts)
    ends = {at: row[-1].strip() for at, row in rows if len(row) == trial.width and row[-1].strip()}
    # With no space after it, a # may as well begin a tag or a colour.
    prose = {at for at in ends if re.match(r"#+ +[^\W\d]", lines[at][cuts[at] :])}
    labels = {row[-1].strip() for row in plain}
    numeric = trial.width - 1 in trial.numeric
    sure = sum(
        bool(readings(end) and (plain or at in prose)) if numeric else at in prose and end in labels
        for at, end in ends.items()
    )
    if sure and 2 * sure >= len(ends):
        note = _("Comments at the ends of lines were left out ({count}): “{text}”.")
        first = min(ends)
        notes.append(note.format(count=len(ends), text=lines[first][cuts[first] :].strip()[:200]))
        return [bare[at] if at in ends else line for at, line in enumerate(lines)]
    if prose:
        note = _("“{text}” may be a comment, but was read as data.")
        notes.append(note.format(text=lines[min(prose)][cuts[min(prose)] :].strip()[:200]))
    return lines


def preamble(lines: list[str]) -> tuple[int, str] | None:
    """Where prose leads to names over a block of numbers: the place of the names, and the names."""
    top = [(at, line.split(None, 100)) for at, line in enumerate(lines[:200]) if line.strip()]
    start = next((n for n, (_at, words) in enumerate(top) if all(map(readings, words))), 0)
    block = [words for _at, words in top[start : start + 5]]
    if start < 4 or len(block) < 5 or (width := len(block[0])) < 2:
        return None
    if not all(len(words) == width and mostly_numbers(words) for words in block):
        return None
    at, names = top[start - 1]
    names = names[names[0].endswith(":") and len(names) > width :]  # a label, such as "Data:"
    above = [words for _at, words in top[: start - 1] if not words[0].startswith("#")]
    uneven = 2 * sum(len(words) == width for words in above) < len(above)
    named = len(names) == width and "number" not in map(kind, names) and names[0][0] != "#"
    return (at, " ".join(names)) if uneven and named else None
