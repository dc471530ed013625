"""Turning Simplified Chinese into the Traditional Chinese of Taiwan.

OpenCC gives the characters and a table of phrases gives the words. OpenCC's own table of
Taiwan's words is for computing, and is wrong for mathematics (函式, 引數, 支援).
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from mlnotes._chinese import HAN, INTRODUCED_TERM
from mlnotes._extras import needing
from mlnotes._gettext import _

PHRASES = Path(__file__).parent / "locale" / "zh-Hant-phrases.txt"

# The mainland's row is Taiwan's column. 行 is also a line, and 列 a list, so the English decides.
_AXES = {
    "行": ("列", re.compile(r"(?i)(?<![a-z])rows?(?![a-z])")),
    "列": ("欄", re.compile(r"(?i)(?<![a-z])columns?(?![a-z])")),
}
_CODE_OR_MATHS = r"`[^`]+`|\$\$[\s\S]*?\$\$|\$[^$]+\$"
_QUOTES = str.maketrans("“”‘’", "「」『』")


def to_traditional(text: str, english: str = "") -> str:
    """The text as Taiwan writes it. Data that the ``english`` quotes is left as it is."""
    runs = re.findall(f"[{HAN}]+(?:“[{HAN}]+”[{HAN}]*)*", re.sub(INTRODUCED_TERM, "", english))
    data = sorted({run for run in runs if len(run) > 1}, key=len, reverse=True)
    axes = {old: new for old, (new, word) in _AXES.items() if word.search(english)}
    text = _with_corner_brackets(text, data)
    parts = re.split(f"({'|'.join(data)})", text) if data else [text]
    parts[::2] = [_by_phrase(part, axes) for part in parts[::2]]
    return "".join(parts)


def _with_corner_brackets(text: str, data: list[str]) -> str:
    kept = "|".join([_CODE_OR_MATHS, *data, "(?<=[A-Za-z])’(?=[a-z])"])
    parts = re.split(f"({kept})", text)
    parts[::2] = [part.translate(_QUOTES) for part in parts[::2]]
    return "".join(parts)


def _by_phrase(text: str, axes: dict[str, str]) -> str:
    """One pass from the left, taking the longest phrase at each place."""
    table, lengths = phrases(), _lengths()
    # OpenCC sees the whole text, since it chooses a character by its neighbours.
    characters = converter("s2tw")(text)
    pieces, place = [], 0
    while place < len(text):
        for length in lengths.get(text[place], ()):
            if (phrase := text[place : place + length]) in table:
                pieces.append(table[phrase])
                place += len(phrase)
                break
        else:
            pieces.append(axes.get(text[place], characters[place]))
            place += 1
    return "".join(pieces)


@cache
def phrases() -> dict[str, str]:
    """Taiwan's words for each Simplified phrase in the table."""
    table = {}
    for number, line in enumerate(PHRASES.read_text("utf-8-sig").splitlines(), start=1):
        match line.partition("#")[0].split():
            case [simplified, traditional]:
                table[simplified] = traditional
            case [_, *_]:
                message = _("{file}, line {number}: expected two phrases: {line}")
                raise ValueError(message.format(file=PHRASES.name, number=number, line=line))
    return table


@cache
def _lengths() -> dict[str, list[int]]:
    """For each character, the lengths of the phrases that begin with it, longest first."""
    lengths: dict[str, set[int]] = {}
    for phrase in phrases():
        lengths.setdefault(phrase[0], set()).add(len(phrase))
    return {first: sorted(found, reverse=True) for first, found in lengths.items()}


@cache
def converter(direction: str) -> Callable[[str], str]:
    """OpenCC's conversion of characters alone, such as "s2tw" or "tw2s"."""
    with needing("OpenCC", _("Traditional Chinese")):
        from opencc import OpenCC
    convert: Callable[[str], str] = OpenCC(direction).convert
    return convert
