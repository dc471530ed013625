"""The rows at a table's edges that speak about its data and are not part of it.

Under the header these are units, questions and further names: words over every column of numbers.
At the foot they are summaries, whose first cell says so, and footnotes, which fill one cell.
Subtotals may stand anywhere, so they must also add up.
"""

import itertools
import re

from mlnotes.datasets._cells import amount_in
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
    r"|totale|totaal|totalt|insgesamt|итого|всего|razem|celkem|toplam|yhteensä|összesen|합계|총계"
    r"|[合总總小共][计計]|[总總]和|平均[值数數分]?|均值"
)
# These may as well be a grade or a name, so they count only beside other evidence.
_SUM_OR_MEAN = re.compile(
    "average|moyenne|mittelwert|durchschnitt|promedio|m[eé]dia|gemiddelde|среднее|평균|sum+a|somme"
)
_PERHAPS_SUMMARY = re.compile(
    rf"{_SUM_OR_MEAN.pattern}|median|min(?:imum)?|max(?:imum)?|count|sd|std\.?(?: ?dev\.?)?"
    r"|standard deviation|total .*|最[大小高低][值分]?|中位[数數]|[标標][准準]差"
)
_SUBTOTAL = re.compile(
    r"(?:sub-? ?)?total\b.*|.*\b(?:sub)?total|.*(?:[合总總小][计計]|[汇匯][总總])"
)
_MEAN = re.compile("mean|avg|均", re.IGNORECASE)
_RULE = re.compile(r"[-=_*]{5,}")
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


def counts_the_table(rows: Rows) -> bool:
    """Whether the first row gives the numbers of samples and features, as scikit-learn's do."""
    first, *below = itertools.islice(rows.values(), _MOST_ROWS)
    width = usual(map(len, below))
    if not below or first[:2] not in ([str(len(rows) - 1), str(n)] for n in (width - 1, width)):
        return False
    classes = [at for at in telling_places(len(first)) if kind(first[at]) in ("word", "code")]
    misplaced = len(classes) > 1 and all(mostly_numbers(column_at(below, at)) for at in classes)
    return len(first) != width or misplaced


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
    found = _closing_remarks(body, tail, sample, width)
    for at in reversed(tail[: len(tail) - len(found)]):
        label = _label(body[at])
        summary = _SUMMARY.fullmatch(label) or _PERHAPS_SUMMARY.fullmatch(label)
        if not (_is_lone(body, at) if summary else _is_footnote(body, at, sample, width)):
            break
        found.insert(0, at)
    data = [body[at] for at in numbers[: len(numbers) - len(found)]]
    if sum(filled(body[at]) > 1 for at in found) == 1 and found[0] - 1 in body:
        row = body[found[0]]
        if filled(row) >= min(map(filled, data)) and _may_be_a_sample(row, data):
            return found[1:], found[:1] * (not _is_described(row) or _adds_up(row, data))
    if sums := _sums_in_last(data):  # whatever it is called; one sum alone may be chance
        last = numbers[len(data) - 1]
        return ([last, *found], []) if sums > 1 else (found, [last])
    return found, []


def _may_be_a_sample(row: list[str], data: list[list[str]]) -> bool:
    """Whether a full row with the name of a summary lacks the numbers of one."""
    label = _label(row)
    if _PERHAPS_SUMMARY.fullmatch(label):
        summing = label.startswith("total") or _SUM_OR_MEAN.fullmatch(label)
        return _is_described(row) or not (summing and _adds_up(row, data))
    if label != "total" or _adds_up(row, data):
        return False
    places = (at for at in telling_places(len(row)) if amount_in(row[at]))
    return not any(_tops(row, data, at) for at in places)


def _is_described(row: list[str]) -> bool:
    """Whether a row has words besides its label, as a sample has and a summary has not."""
    return sum(kind(cell) in ("word", "code") for cell in row[:50]) > 1


def _tops(row: list[str], data: list[list[str]], place: int) -> bool:
    """Whether the row's number is larger than those at the top of its column."""
    return all(each < _amounts([row[place]])[0] for each in _amounts(column_at(data[:200], place)))


def _sums_in_last(rows: list[list[str]]) -> int:
    """How many numbers the last row has, if each is the sum of its column; otherwise 0."""
    row, data = rows[-1], rows[:-1]
    places = [at for at in telling_places(len(row)) if amount_in(row[at])]
    if len(data) < 3 or 0 in places or _is_described(row) or row[0] in column_at(data[:200], 0):
        return 0
    sums = all(_tops(row, data, at) for at in places) and all(
        _adds_up([row[at]], [other[at : at + 1] for other in data], means=False) for at in places
    )
    return len(places) * sums


def _closing_remarks(body: Rows, tail: list[int], sample: list[list[str]], width: int) -> list[int]:
    """The last rows if they are sparse, and follow a rule or put words where numbers belong."""
    numeric = [at for at in telling_places(width) if mostly_numbers(column_at(sample, at))]

    def kinds(number: int) -> set[str]:
        return {kind(body[number][at]) for at in numeric if at < len(body[number])}

    def is_remark(number: int) -> bool:
        return 2 * filled(body[number]) <= width and "number" not in kinds(number)

    last = list(itertools.takewhile(is_remark, reversed(tail)))[::-1] if numeric else []
    for place, at in enumerate(last):
        if filled(body[at]) == 1 and _RULE.fullmatch(body[at][0]):
            return last[place:]
    scattered = len(last) > 1 and not all(body[at][0] for at in last)
    return last if scattered and any("word" in kinds(at) for at in last) else []


def subtotals(body: Rows) -> tuple[list[int], list[int]]:
    """The rows that are called totals and sum up their neighbours, and those only called so."""
    if max(map(len, body.values())) < 2:
        return [], []
    cells = {cell for row in body.values() for cell in row[:3] if not cell[-1:].isdigit()}
    plain = {cell for cell in cells if cell and _SUMMARY.fullmatch(_label([cell]))}
    labels = plain | {cell for cell in cells if cell and _SUBTOTAL.fullmatch(_label([cell]))}
    if not labels:
        return [], []
    numbers, rows = list(body), list(body.values())
    marked = [n for n, row in enumerate(rows) if not labels.isdisjoint(row[:3])]
    found, copies, doubtful = [], [], []
    for before, n, after in zip([-1, *marked], marked, [*marked[1:], len(rows)], strict=False):
        row, runs = rows[n], (rows[before + 1 : n], rows[n + 1 : after])
        called_so = not plain.isdisjoint(row[:3])
        means = any(cell in plain and _MEAN.search(cell) for cell in row[:3])
        if any(len(run) > 1 and _adds_up(row, run, means=means) for run in runs):
            found.append(numbers[n])
        elif len(runs[0]) == 1 and _amounts(row) == _amounts(runs[0][0]) != []:
            copies.append(numbers[n])  # the total of a group of one, if there are other totals
        elif called_so and _amounts(row):
            doubtful.append(numbers[n])
    if len(found) < len(doubtful):  # a category, which may add up by chance
        return [], sorted(found + doubtful)
    return sorted(found + copies * bool(found)), doubtful


def _amounts(cells: list[str]) -> list[float]:
    return [each.value(each.marks[0]) for each in map(amount_in, cells) if each]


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


def _adds_up(row: list[str], data: list[list[str]], means: bool = True) -> bool:
    """Whether the row's numbers are the means or sums of their columns, to the digits shown."""
    checks = []
    for at in telling_places(len(row)):
        values = _amounts([row[at], *column_at(data, at)]) if amount_in(row[at]) else []
        if len(values) > 1 and (means or len(set(values)) > 1):  # a group's year is no sum
            slack = 0.51 * 10.0 ** -min(9, len(row[at].replace(",", ".").partition(".")[2]))
            total = sum(values[1:])
            summaries = [total, total / len(values[1:])] if means else [total]
            checks.append(any(abs(values[0] - each) <= slack for each in summaries))
    return 2 * sum(checks) > len(checks)
