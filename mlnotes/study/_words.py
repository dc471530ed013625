"""A column of free text as a bag of words."""

import re
import unicodedata
from collections import Counter

import numpy as np

from mlnotes._arrays import Array, Floats
from mlnotes.features import BagOfWords

MOST_WORDS = 300
_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN}]|[^\W_{_HAN}]+(?:'[a-z]+)?")
_HAN_PAIR = re.compile(rf"(?=([{_HAN}]{{2}}))")


def words_in(text: str) -> list[str]:
    """The words in lower case. Chinese has no spaces: it gives each character, and each pair."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return _WORD.findall(plain) + _HAN_PAIR.findall(plain)


def is_prose(values: Array) -> bool:
    """Whether the distinct texts are phrases, as opposed to names, codes or single words."""
    texts = values[:: len(values) // 500 + 1].tolist()
    chinese = np.mean([len(re.findall(f"[{_HAN}]", text)) for text in texts])
    words = [word for text in texts for word in text.split() if word[0].isalpha()]
    capitalised = sum(word[0].isupper() for word in words) > 0.75 * len(words)
    return bool(chinese >= 4.5 or len(words) / len(texts) >= (5.5 if capitalised else 2))


def bag_of_words(column: Array) -> tuple[Floats, list[str]]:
    """ln(1 + count) for the words that most texts use, and those words. No label is looked at."""
    documents = [words_in(text) for text in column.tolist()]
    texts_with = Counter(word for document in documents for word in set(document))
    shared = [word for word, count in texts_with.items() if count > 1]
    vocabulary = sorted(shared, key=lambda word: (-texts_with[word], word))[:MOST_WORDS]
    if not vocabulary:
        return np.zeros((len(column), 0)), []
    return np.log1p(BagOfWords().fit([vocabulary]).transform(documents)), vocabulary
