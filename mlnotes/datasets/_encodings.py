"""Working out how a text file was encoded.

General detectors guess, and on a short table often guess wrong. This tells only a few encodings
apart, and refuses when it cannot.
"""

import codecs
import re
from collections import Counter

from mlnotes.datasets._files import FileError
from mlnotes.i18n import _

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Supersets of GBK and Big5, as Windows writes them.
_WIDER = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950"}


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    name = encoding or marked or _guess(data)
    try:
        text = data.decode(_WIDER.get(name.lower(), name))
    except LookupError:
        raise ValueError(f"encoding is not known: {name!r}") from None
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(_WIDER.get(name.lower(), name), "ignore")
        message = _("Row {row} is not valid {encoding}: the file is damaged or mixes encodings.")
        raise FileError(message.format(row=before.count("\n") + 1, encoding=name)) from None
    text = text.removeprefix("\ufeff").rstrip("\0\x1a")
    if control := re.search("[\0-\x08\x0e-\x1f]", text):
        message = _("Row {row} holds binary data, so this is not a text table.")
        raise FileError(message.format(row=text.count("\n", 0, control.start()) + 1))
    return text, name


def _guess(data: bytes) -> str:
    even, odd = (data[start:4000:2].count(0) for start in (0, 1))
    if max(even, odd) > 3 * min(even, odd) + len(data[:4000]) / 40 and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    as_utf8 = _foreign(data.decode("utf-8", "replace"))
    whole = _try(data, "utf-8") is not None
    # A few Chinese characters in GBK also happen to be valid UTF-8, of rare letters.
    doubtful = all(letter < "\u0800" for letter in as_utf8) and any(map(_is_rare, as_utf8))
    if (whole and not doubtful) or (not whole and 5 * as_utf8["\ufffd"] < as_utf8.total()):
        return "utf-8"
    texts = {name: text for name in ("gbk", "big5") if (text := _try(data, name))}
    scores = {name: _everyday_share(text) for name, text in texts.items()}
    best = max(scores.values(), default=0)
    # In a Western file the accented letters stand singly, among plain ones.
    paired = sum(map(len, re.findall(rb"[\x80-\xff]{2,}", data)))
    western = not whole and 3 * paired < len(re.findall(rb"[\x80-\xff]", data)) + 1
    likely = [name for name, score in scores.items() if best >= 0.6 and score >= best - 0.1]
    if whole:
        likely = ["utf-8", *likely] if best == 1 else ["utf-8"]
    elif western and _is_western(_try(data, "cp1252")):
        likely = [*likely, "cp1252"] if best == 1 else ["cp1252"]
    if len(likely) == 1:
        return likely[0]
    message = _(
        "The encoding is unclear from row {row}, column {column} on: it may be {names}. "
        "Choose the encoding, or save the file as UTF-8."
    )
    lines = re.split(rb"[\x80-\xff]", data, maxsplit=1)[0].split(b"\n")
    column = len(re.split(rb"[,;\t]", lines[-1]))
    names = " / ".join(likely) or _("none of UTF-8, UTF-16, GBK and Big5")
    raise FileError(message.format(row=len(lines), column=column, names=names))


def _try(data: bytes, name: str) -> str | None:
    try:
        return data.decode(_WIDER.get(name, name))
    except UnicodeDecodeError:
        return None


def _foreign(text: str) -> Counter[str]:
    return Counter(re.sub("[\0-\x7f]+", "", text))


def _is_western(text: str | None) -> bool:
    signs = "€£°±µ²³·×–—‘’“”«»…\xa0"
    return text is not None and all(each.isalpha() or each in signs for each in _foreign(text))


def _is_rare(letter: str) -> bool:
    return not ("\xa0" <= letter <= "\u017f" or "\u0386" <= letter <= "\u045f")


def _everyday_share(text: str) -> float:
    """The share of the different characters that are in everyday use in Chinese."""

    def is_everyday(letter: str) -> bool:
        simplified, traditional = (letter.encode(name, "ignore") for name in ("gb2312", "big5"))
        punctuation = "\u3000" <= letter <= "\u3011" or "\uff01" <= letter <= "\uff5e"
        # Both standards list their commonest few thousand characters first.
        first = b"\xb0" <= simplified < b"\xd8" or b"\xa4" <= traditional < b"\xc6\x7f"
        return first or punctuation or letter in "°℃±×·—…“”‘’"

    letters = _foreign(text)
    return sum(map(is_everyday, letters)) / len(letters)
