"""Splitting text into words."""

import itertools
import logging
import re
import unicodedata
import warnings
from collections.abc import Iterable

from mlnotes._chinese import HAN
from mlnotes._extras import needing
from mlnotes.i18n import _

__all__ = ["jieba_words", "longest_match", "plain_text"]

# Accents and vowel signs belong to their word, though \w does not match them.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTERS = rf"(?:[^\W_{HAN}][{_MARKS}]*)+"
# One Chinese character, or one whole word of a script that uses spaces, or a number such as 3.25.
_UNIT = re.compile(rf"[{HAN}]|{_LETTERS}(?:(?:'|(?<=\d)\.(?=\d)){_LETTERS})*")


def longest_match(text: str, dictionary: Iterable[str] = ()) -> list[str]:
    """From the left, take the longest dictionary word that fits, or else one character.

    Words of other scripts are kept whole, in lower case, and punctuation is dropped.

    Parameters
    ----------
    text : str
        The text to split. It is first put in lower case and in Unicode's form NFKC, which makes
        full-width letters and digits plain.
    dictionary : iterable of str, default=()
        The known words, which are made plain in the same way. With none, each Chinese character is
        a word.

    Returns
    -------
    words : list of str
        The words in the order of the text, repeats included.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.longest_match("我看籃球比賽, on TV!", ["籃球", "籃球比賽"])
    ['我', '看', '籃球比賽', 'on', 'tv']
    """
    text = _single_spaced(text)
    entries = _longest_entries(text, _as_entries(dictionary))
    words, position = [], 0
    while position < len(text):
        unit = _UNIT.match(text, position)
        if word := entries.get(position, unit[0] if unit else ""):
            words.append(word)
        position += len(word) or 1
    return words


def jieba_words(text: str, dictionary: Iterable[str] = ()) -> list[str]:
    """The words that jieba finds, with ``dictionary`` added to its own. Punctuation is dropped.

    Words of other scripts are kept whole, and an entry such as "ice cream" may hold a space.

    Parameters
    ----------
    text : str
        The text to split. It is first put in lower case and in Unicode's form NFKC, which makes
        full-width letters and digits plain.
    dictionary : iterable of str, default=()
        Further words, for this call alone. Each call loads jieba's own dictionary afresh, which
        takes about a second.

    Returns
    -------
    words : list of str
        The words in the order of the text, repeats included.

    Raises
    ------
    ImportError
        If jieba is not installed.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.jieba_words("哥哥還喜歡看籃球比賽。", ["喜歡看", "籃球比賽"])
    ['哥哥', '還', '喜歡看', '籃球比賽']
    """
    # The warnings are about jieba's own deprecated imports.
    with needing("jieba", "jieba_words"), warnings.catch_warnings(action="ignore"):
        import jieba
    jieba.setLogLevel(logging.WARNING)
    tokenizer = jieba.Tokenizer()
    text, known = _single_spaced(text), _as_entries(dictionary)
    chinese = [word for word in known if re.fullmatch(f"[{HAN}]+", word)]
    for word in chinese:
        tokenizer.add_word(word)
    # jieba would find other entries inside words, and miss those with a space or an accent.
    words, position = [], 0
    for start, entry in _longest_entries(text, set(known) - set(chinese)).items():
        if start >= position:
            words += [*_whole_words(tokenizer.cut(text[position:start])), entry]
            position = start + len(entry)
    return words + _whole_words(tokenizer.cut(text[position:]))


def plain_text(text: str) -> str:
    """The text in lower case, with ordinary letters and digits in place of full-width ones.

    Parameters
    ----------
    text : str
        Any text.

    Returns
    -------
    plain : str
        The text in lower case and in Unicode's form NFKC, with straight apostrophes.

    Examples
    --------
    >>> from mlnotes.features.segmentation import plain_text
    >>> plain_text("Don’t 用ＧＰＵ")
    "don't 用gpu"
    """
    if not isinstance(text, str):
        message = _("text and dictionary words must be str, not {kind}")
        raise ValueError(message.format(kind=type(text).__name__))
    return unicodedata.normalize("NFKC", text).replace("’", "'").lower()


def _single_spaced(text: str) -> str:
    return " ".join(plain_text(text).split())


def _as_entries(dictionary: Iterable[str]) -> list[str]:
    if isinstance(dictionary, str):
        raise ValueError(_("dictionary must be a list of words, not one string"))
    return [word for word in map(_single_spaced, dictionary) if _UNIT.search(word)]


def _inside_units(text: str) -> set[int]:
    """The places where a cut would break a word or a number."""
    return {at for unit in _UNIT.finditer(text) for at in range(unit.start() + 1, unit.end())}


def _longest_entries(text: str, entries: Iterable[str]) -> dict[int, str]:
    """The longest entry that starts at each place, of those that break no unit."""
    known, inside, found = set(entries), _inside_units(text), {}
    lengths = sorted({len(word) for word in known})
    for start, length in itertools.product(range(len(text)), lengths):
        word = text[start : start + length]
        if word in known and inside.isdisjoint((start, start + len(word))):
            found[start] = word
    return found


def _whole_words(cut: Iterable[str]) -> list[str]:
    """The pieces of a text, less its punctuation, joined again wherever a unit was broken."""
    pieces = list(cut)
    text = "".join(pieces)
    ends = sorted(set(itertools.accumulate(map(len, pieces))) - _inside_units(text))
    words = (text[start:end] for start, end in itertools.pairwise([0, *ends]))
    return [word for word in words if _UNIT.search(word)]
