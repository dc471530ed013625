"""Weka's ARFF, which declares its columns, so that nothing about its layout is guessed."""

import re

from mlnotes.datasets._body import Body, unique_names
from mlnotes.datasets._files import FileError
from mlnotes.datasets._lines import lines_of
from mlnotes.datasets._sheets import Rows, StoredNumber, check_cell_count
from mlnotes.i18n import _

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s++({_QUOTED}|[^\s{{]++)\s*+(.+)", re.IGNORECASE)
_VALUE = re.compile(rf"{_QUOTED}|%.*|[^\s,{{}}]++|[,{{}}]")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\n"}


def is_arff(text: str) -> bool:
    """Whether the first line that is not a comment declares a relation."""
    return bool(re.match(r"(?:\s++|[%#][^\r\n]*+)*+@relation\s", text, re.IGNORECASE))


def arff_body(text: str) -> Body:
    """The declared columns. Those that are not declared as numbers stay text."""
    lines = ((at, line.strip()) for at, line in enumerate(lines_of(text), start=1))
    statements = ((at, line) for at, line in lines if line and line[0] != "%")
    names, zeros = [], []
    for number, line in statements:
        if line.lower().startswith("@data"):
            break
        if line.lower().startswith("@attribute"):
            name, zero = _attribute(line, number)
            names.append(name)
            zeros.append(zero)
    rows: Rows = {}
    for number, line in statements:
        check_cell_count((len(rows) + 1) * len(names))
        rows[number] = _row(line, number, zeros)
    if not rows:
        raise FileError(_("The table has a header but no rows."))
    names, notes = unique_names(names)
    cells = dict(zip(names, map(list, zip(*rows.values(), strict=True)), strict=True))
    text_names = {name for name, zero in zip(names, zeros, strict=True) if zero is not None}
    for name in cells.keys() - text_names:
        cells[name] = [_stored(cell) for cell in cells[name]]
    return Body(cells, list(rows), notes, text_names, ",")


def _attribute(line: str, number: int) -> tuple[str, str | None]:
    """The name, and what a sparse row leaves out: a nominal's first value, or None for a number."""
    match = _ATTRIBUTE.match(line)
    if not match or match[2].lower().startswith("relational"):
        message = _("Row {row} declares a column that is not a number, a class, a text or a date.")
        raise FileError(message.format(row=number))
    name = _unquoted(match[1])
    if match[2].lower().startswith(("numeric", "real", "integer")):
        return name, None
    values = _values(match[2]) if match[2][0] == "{" else []
    return name, _joined(values[0]) if values else ""


def _values(line: str) -> list[list[str]]:
    """The words between each pair of commas, up to a comment or a closing brace."""
    values: list[list[str]] = [[]]
    for match in _VALUE.finditer(line.removeprefix("{")):
        word = match[0]
        if word == "{" and not values[-1]:  # a row's weight
            values.pop()
        if word[0] in "%{}":
            break
        if word == ",":
            values.append([])
        else:
            values[-1].append(word)
    return values


def _row(line: str, number: int, zeros: list[str | None]) -> list[str]:
    values = _values(line)
    if line[0] == "{":
        row = ["0" if zero is None else zero for zero in zeros]
        for place, *words in filter(None, values):
            if not re.fullmatch("[0-9]{1,9}", place) or int(place) >= len(row):
                message = _("Row {row} names a column, “{place}”, that is not declared.")
                raise FileError(message.format(row=number, place=place[:40]))
            row[int(place)] = _joined(words)
        return row
    if len(values) == 1 < len(zeros):  # spaces and tabs may part values too
        values = [[word] for word in values[0]]
    if len(values) == len(zeros) + 1 and not values[-1]:
        values.pop()
    if len(values) != len(zeros) or not zeros:
        message = _("Row {row} has {count} cells, but the table has {width} columns.")
        raise FileError(message.format(row=number, count=len(values), width=len(zeros)))
    return [_joined(words) for words in values]


def _joined(words: list[str]) -> str:
    return "" if words == ["?"] else " ".join(map(_unquoted, words))


def _unquoted(word: str) -> str:
    if word[0] in "'\"" and re.fullmatch(_QUOTED, word):
        return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), word[1:-1])
    return word


def _stored(cell: str) -> str:
    number = re.fullmatch(r"[-+]?[0-9]*+\.[0-9]++", cell)
    return StoredNumber(cell) if number else cell
