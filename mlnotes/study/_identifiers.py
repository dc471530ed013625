"""Telling a column that says which row this is, or when, from one that measures something."""

import re
from collections.abc import Callable

import numpy as np

from mlnotes._arrays import Array
from mlnotes.study._source import is_text, is_whole

_PERSON = (
    "subject|subj|patient|participant|person|user|customer|client|student|respondent|employee"
    "|member|speaker|player|animal|individual|患者|病人|用户|用戶|客户|客戶|被试|学生|學生"
)
_THING = f"{_PERSON}|row|record|sample|case|serial|order|passenger|item|obs|observation"
# These are matched against the name's words in lower case, so that "acid" does not end in "id".
_ID_NAME = re.compile(
    rf"(.* )?(id|uuid|guid|identifier)( \d+)?|id .*|({_THING}) ?(id|no|nr|number|code|key|index)"
    r"|unnamed \d+|index|idx|rownames?|row|.*(编号|編號|序号|序號|学号|學號|工号|工號)|"
)
_NUMBERING_NAME = re.compile(
    rf"(\w+ )?(no|nr|number|code|key|phone|ref)|ticket|invoice|receipt|{_THING}|.*[号號]"
)
_PERSON_NAME = re.compile(rf"({_PERSON}) ?(id|no|nr|number|code|name)?|id|.*(学号|學號|姓名)")
_NAME_NAME = re.compile(r"(.* )?(name|surname|username)|.*(姓名|名字)")
_OWN_NAME = re.compile(rf"((full|first|last|sur|{_PERSON}) ?)?name|.*(姓名|名字)")
_MEASURE_NAME = re.compile(
    r"\b(age|year|price|cost|income|salary|amount|sales|score|marks?|size|area|weight|height"
    r"|length|temperature|dose|hours|count|total|revenue|population|(no|number) of)\b"
    r"|年龄|年齡|年份|价|價|收入|工资|金额|金額|分数|成绩|面积|体重|身高"
)
_CODE = re.compile(r"[^\W\d]*[-_#]?\d{2,}|[^\W\d]+[-_#]?\d+|[0-9a-fA-F-]{16,}")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+|https?://\S+")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    r"(\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.](\d\d){1,2}|(19|20)\d\d-[01]\d"
    rf"|(\d\d?[- ])?{_MONTH}[- ]\d{{2,4}}|{_MONTH} \d\d?,? \d{{4}})([T ,]+\d\d?:\d\d.{{0,24}})?",
    re.IGNORECASE,
)


def words_of(name: str) -> str:
    """A column's name as lower-case words: "CustomerID" gives "customer id"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\x7f])(?=I[Dd])", " ", name)
    return " ".join(re.findall(r"[^\W_]+", parted.lower()))


def names_a_person(name: str) -> bool:
    """Whether the column's name is like "patient" or "user_id"."""
    return bool(_PERSON_NAME.fullmatch(words_of(name)))


def names_a_name(name: str) -> bool:
    """Whether the column's name is like "Name" or "last_name"."""
    return bool(_NAME_NAME.fullmatch(words_of(name)))


def is_date(name: str, values: Array) -> bool:
    """Whether the sorted, distinct values are dates: as text, as 20240131, or as Unix time."""
    if is_text(values):
        return _mostly(_DATE.fullmatch, values)
    low, high, words = float(values[0]), float(values[-1]), words_of(name)
    if re.search(r"date|日期", words) and low >= 19000101 and high <= 21001231:
        return True
    unix = any(low >= 1e9 * unit and high < 2.2e9 * unit for unit in (1, 1e3, 1e6, 1e9))
    return unix and len(values) >= 10 and not _MEASURE_NAME.search(words)


def is_label_like(name: str, values: Array) -> bool:
    """Whether the distinct values stand for people or things, however often each occurs."""
    named = bool(_ID_NAME.fullmatch(words_of(name)))
    if is_text(values):
        coded = _mostly(_CODE.fullmatch, values) and (names_a_person(name) or len(values) > 30)
        personal = bool(_OWN_NAME.fullmatch(words_of(name)))
        return named or coded or personal or _mostly(_ADDRESS.fullmatch, values)
    return is_whole(values) and (named or names_a_person(name))


def is_row_number(values: Array, cells: int) -> bool:
    """Whether the sorted, distinct numbers count the rows of a long table, from 0 or 1."""
    counting = len(values) == cells and bool((np.diff(values) == 1).all())
    return cells >= 30 and counting and values[0] in (0, 1)


def is_numbering(name: str, values: Array, cells: int) -> bool:
    """Whether the sorted, distinct numbers in so many cells were handed out, one to a row.

    Measurements that lie close together often coincide. Numbers that are handed out do not.
    """
    repeats, words = cells - len(values), words_of(name)
    if not is_whole(values) or repeats > max(2, cells // 20) or _MEASURE_NAME.search(words):
        return False
    if len(values) < 5:
        return False
    if _NUMBERING_NAME.fullmatch(words):
        return True
    low, high = float(values[0]), float(values[-1])
    if low >= 1e7 and high < 1.2 * low:  # long numbers that share their first digits
        return True
    steps = np.diff(values.astype(np.float64))
    if not repeats and (steps == steps[0]).all() and (steps[0] == 1 or cells >= 20):
        return True
    # The gaps between measurements vary at least as much as their mean. A counter's vary less.
    if len(steps) >= 20 and steps.var() / steps.mean() ** 2 < min(
        0.6, np.exp(-6 / len(steps) ** 0.5)
    ):
        return True
    step = float(np.median(steps))
    by_chance = cells / (2 * step)  # the repeats expected of a measurement that is as dense
    return step <= 10 and by_chance >= 7 + 3 * repeats


def _mostly(test: Callable[[str], object], values: Array) -> bool:
    spread = values[:: len(values) // 500 + 1].tolist()
    return sum(bool(test(value)) for value in spread) >= 0.9 * len(spread)
