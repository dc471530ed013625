"""Reading translations from PO files, and deriving Traditional Chinese from Simplified.

The page and the light install have no Babel, and gettext reads only compiled catalogues.
"""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from mlnotes._chinese import HAN, INTRODUCED_TERM
from mlnotes._extras import needing

LOCALE_FOLDER = Path(__file__).parent / "locale"

_STRINGS = r'((?:".*"\s*)+)'
_ENTRY = re.compile(rf"^((?:#[^~].*\n)*)msgid {_STRINGS}msgstr {_STRINGS}", re.MULTILINE)


def read_catalogue(path: Path, language: str) -> dict[str, str]:
    """The finished entries of a Simplified catalogue, in the characters of ``language``."""
    entries = {}
    for notes, *texts in _ENTRY.findall(path.read_text("utf-8-sig") if path.exists() else ""):
        english, chinese = map(_joined, texts)
        if english and chinese and not re.search(r"(?m)^#,.*fuzzy", notes):
            entries[english] = (
                to_traditional(chinese, english) if language == "zh-Hant" else chinese
            )
    return entries


def _joined(strings: str) -> str:
    """The text of a run of quoted lines. Their escapes are JSON's, which is quick to read."""
    lines = ",".join(line for line in strings.split("\n") if line.strip())
    return "".join(json.loads(f"[{lines}]", strict=False))


def to_traditional(text: str, english: str = "") -> str:
    """The text in Traditional characters. Data that the ``english`` quotes is left as it is."""
    data = re.findall(f"[{HAN}]+", re.sub(INTRODUCED_TERM, "", english))
    pattern = "|".join(sorted({run for run in data if len(run) > 1}, key=len, reverse=True))
    parts = re.split(f"({pattern})", text) if pattern else [text]
    return "".join(part if place % 2 else _converter()(part) for place, part in enumerate(parts))


@cache
def _converter() -> Callable[[str], str]:
    with needing("OpenCC", "Traditional Chinese"):
        from opencc import OpenCC
    opencc = OpenCC("s2tw")
    lines = (LOCALE_FOLDER / "zh-Hant-overrides.txt").read_text(encoding="utf-8").splitlines()
    overrides = [line.split() for line in lines if line and not line.startswith("#")]

    def convert(text: str) -> str:
        converted = str(opencc.convert(text))
        for wrong, right in overrides:
            converted = converted.replace(wrong, right)
        return converted

    return convert
