"""The order of a glossary: by the alphabet, by pinyin, or by zhuyin."""

import itertools
import re
import unicodedata

from pypinyin import Style, lazy_pinyin
from pypinyin.style import convert

from mlnotes._chinese import HAN
from mlnotes.publish.finding.names import simplified

Key = list[tuple[str, int, str]]

_DIGITS, _LATIN = "0–9", "A–Z"
# Where pypinyin's reading is not that of a technical term.
_READINGS = {
    "率": "lv4",
    "差": "cha1",
    "似然": "si4 ran2",
    "卷积": "juan3 ji1",
    "重采样": "chong2 cai3 yang4",
    "重抽样": "chong2 chou1 yang4",
    "重构": "chong2 gou4",
    "调参": "tiao2 can1",
    "行列": "hang2 lie4",
    "行向量": "hang2 xiang4 liang4",
    "长": "chang2",
}
# Taiwan's dictionaries read these otherwise than the mainland's.
_TAIWAN = {"期": "qi2", "微": "wei2", "质": "zhi2", "息": "xi2", "识": "shi4"}


def grouped(names: list[str], language: str) -> list[tuple[str, list[int]]]:
    """Each heading of an edition's glossary, with the positions of its names, all in order."""
    keys = [_key(name, language) for name in names]
    headings = [_heading(key, language) for key in keys]
    # Taiwan's dictionaries put what has no zhuyin at the back.
    last = [language == "zh-Hant" and heading in (_DIGITS, _LATIN) for heading in headings]
    order = sorted(range(len(names)), key=lambda i: (last[i], headings[i], keys[i]))
    return [(head, list(run)) for head, run in itertools.groupby(order, headings.__getitem__)]


def _heading(key: Key, language: str) -> str:
    first = key[0][0].lstrip()[:1] if key else "0"
    if first.isdigit():
        return _DIGITS
    return _LATIN if language == "zh-Hant" and first.isascii() else first.upper()


def _key(name: str, language: str) -> Key:
    """Syllable by syllable: its spelling, its tone, and the character, so that like stays by like.

    A word in letters comes before the syllables, as it would in a mainland index.
    """
    letters = unicodedata.normalize("NFKD", name).casefold()
    letters = "".join(each for each in letters if not unicodedata.combining(each))
    key: Key = []
    for run in re.findall(rf"[{HAN}]+|[^\W_{HAN}]+", letters):
        if not re.match(f"[{HAN}]", run):
            key.append((f" {run}", 0, ""))
            continue
        for character, syllable in zip(run, _syllables(run, language), strict=True):
            sound, tone = (syllable[:-1], int(syllable[-1])) if syllable[1:] else (syllable, 0)
            if language == "zh-Hant":  # Unicode has the symbols in their dictionary order
                sound = convert(f"{sound}1", Style.BOPOMOFO, strict=True)
            key.append((sound, tone, character))
    return key


def _syllables(run: str, language: str) -> list[str]:
    """The pinyin of each character, with its tone as a digit. An unknown one stands for itself."""
    run = simplified(run)  # pypinyin knows words only in these characters
    syllables = lazy_pinyin(run, Style.TONE3, errors=list, neutral_tone_with_five=True)  # type: ignore[arg-type]
    for word, reading in (_READINGS | (_TAIWAN if language == "zh-Hant" else {})).items():
        for found in re.finditer(word, run):
            syllables[found.start() : found.end()] = reading.split()
    return syllables
