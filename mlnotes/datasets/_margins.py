"""The rows at a table's edges that speak about its data and are not part of it.

Under the header these are units, questions and further names: words over every column of numbers.
At the foot they are summaries, whose first cell says so, and footnotes, which fill one cell.
"""

import re
from statistics import fmean

from mlnotes.datasets._kinds import (
    column_at,
    filled,
    kind,
    mostly_numbers,
    telling_places,
    used,
    usual,
)
from mlnotes.datasets._sheets import Rows

_MOST_ROWS = 50
_SUMMARY = re.compile(
    r"(?:(?:grand|sub|overall)[ -]?)?(?:totals?|sum|mean|avg\.?)(?: ?\(.*\))?|summe|gesamt"
    r"|[合总總小共][计計]|[总總]和|平均[值数數分]?|均值"
)
# These may as well be a grade or a name, so they count only beside other evidence.
_PERHAPS_SUMMARY = re.compile(
    r"average|median|min(?:imum)?|max(?:imum)?|count|sd|std\.?(?: ?dev\.?)?|standard deviation"
    r"|total .*|最[大小高低][值分]?|中位[数數]|[标標][准準]差"
)
_FOOTNOTE = re.compile(
    r"[*`†(（\[©]|(?:notes?|sources?)\b|[注註]|.*[:：]|(?:\S+ ){3}", re.IGNORECASE
)


def describes_columns(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row under the header holds units, questions or a rule, and not a sample."""
    cells = [cell for cell in row if cell]
    if all(re.fullmatch(r":?[-–—]+:?|[-=+]{3,}", cell) for cell in cells):
        return True
    if all(cell.startswith('{"ImportId"') for cell in cells):  # Qualtrics' last header row
        return True
    if below and below[0][0].startswith('{"ImportId"'):
        return True
    words = others = 0
    for at in telling_places(len(row)):
        cell, column = row[at], column_at(below, at)
        if kind(cell) == "gap":
            continue
        if kind(cell) == "number" or cell in column:
            return False
        if mostly_numbers(column):
            words += 1
        elif cell[0] not in "([（":
            others += 1
    if others and len(set(cells)) <= others + 1:
        return False  # a sample with one excuse, such as "absent", for all its numbers
    return words > 1 or (words == 1 and not others and len(row) > 1 and len(below) > 1)


def completes_names(names: list[str], row: list[str], below: list[list[str]]) -> bool:
    """Whether a row names the parts of columns that the header groups, as SurveyMonkey's does."""
    fills = any(cell and not name for name, cell in zip(names, row, strict=False))
    leaves = any(name and not cell for name, cell in zip(names, row, strict=False))
    answers = {"Response", "Open-Ended Response"} & set(row) and not row[0]
    numbers = any(
        kind(row[at]) == "number" and not answers and row[0] for at in telling_places(len(row))
    )
    unnamed = [at for at in telling_places(len(row)) if not row[at] and at < len(names)]
    always_filled = any(names[at] and all(column_at(below, at)) for at in unnamed)
    grouped = (
        fills and leaves and always_filled and not numbers and (not row[0] or filled(row) == 1)
    )
    return bool(below) and bool(answers or grouped)


def foot(body: Rows) -> tuple[list[int], list[int]]:
    """The numbers of the last rows that are not data, and of one that only may be a summary."""
    numbers = list(body)
    tail = numbers[max(1, len(numbers) - _MOST_ROWS) :]
    sample = [body[at] for at in numbers[:200]]
    width = usual(used(row) for row in sample if used(row) > 1)
    found: list[int] = []
    for at in reversed(tail):
        label = _label(body[at])
        summary = _SUMMARY.fullmatch(label) or _PERHAPS_SUMMARY.fullmatch(label)
        if not (_is_lone(body, at) if summary else _is_footnote(body, at, sample, width)):
            break
        found.insert(0, at)
    if found and _PERHAPS_SUMMARY.fullmatch(_label(row := body[found[0]])):
        data = [body[at] for at in numbers[: -len(found)]]
        alone = sum(filled(body[at]) > 1 for at in found) == 1
        apart = found[0] - 1 not in body or filled(row) < min(map(filled, data))
        if (
            alone
            and not apart
            and not (_label(row).startswith(("average", "total")) and _adds_up(row, data))
        ):
            return found[1:], found[:1]
    return found, []


def _label(row: list[str]) -> str:
    label = next(filter(None, row))[:100].lower().rstrip(":： ")
    return label if label.isascii() else re.sub(r"\s", "", label)


def _is_lone(body: Rows, number: int) -> bool:
    """Whether the row's first word occurs in no other row, as a category's would."""
    place, cell = next((at, cell) for at, cell in enumerate(body[number]) if cell)
    numeric = any(kind(other) == "number" for other in body[number][:200])
    return numeric and column_at(body.values(), place).count(cell) == 1


def _is_footnote(body: Rows, number: int, sample: list[list[str]], width: int) -> bool:
    row = body[number]
    if width < 2 or not row[0] or kind(row[0]) in ("number", "gap"):
        return False
    marked = _FOOTNOTE.match(row[0][:200])
    over_numbers = mostly_numbers(column_at(sample, 0))
    if filled(row) > 1:  # a sentence that the delimiter has cut up
        prose = "number" not in map(kind, row[1:50]) or len(row) != width
        opens = re.match(r"[*†]|(?:notes?|sources?) ?:|[注註][:：]", row[0], re.IGNORECASE)
        return bool(opens) and (prose or over_numbers) and sample[0][0][:1] != row[0][0]
    sentences = 2 * sum(bool(_FOOTNOTE.match(other[0][:200])) for other in sample) > len(sample) + 1
    short = len(row) < width and (" " in row[0] or number - 1 not in body)
    return bool(marked and not sentences) or over_numbers or short


def _adds_up(row: list[str], data: list[list[str]]) -> bool:
    """Whether the row's numbers are the means or sums of their columns, to the digits shown."""
    checks = []
    for at in telling_places(len(row)):
        cells = (cell.replace(",", ".") for cell in [row[at], *column_at(data, at)])
        values = [float(c) for c in cells if re.fullmatch(r"-?[0-9]{1,15}(?:\.[0-9]+)?", c)]
        if kind(row[at]) == "number" and len(values) > 1:
            slack = 0.51 * 10.0 ** -min(9, len(row[at].replace(",", ".").partition(".")[2]))
            summaries = (fmean(values[1:]), sum(values[1:]))
            checks.append(any(abs(values[0] - each) <= slack for each in summaries))
    return 2 * sum(checks) > len(checks)
