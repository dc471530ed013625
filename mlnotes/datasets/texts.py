"""The textbook's two sentences, and word counts of longer texts."""

from dataclasses import dataclass

import numpy as np

from mlnotes._arrays import Ints
from mlnotes.datasets._bundle import load_arrays
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["EIGHT_WORDS", "TWO_SENTENCES", "WordCounts", "license_counts", "passage_counts"]

EIGHT_WORDS = ("我", "和", "哥哥", "都", "喜歡看", "電視劇", "還", "籃球比賽")
TWO_SENTENCES = ("我和哥哥都喜歡看電視劇。", "哥哥還喜歡看籃球比賽。")


@dataclass(frozen=True, eq=False)
class WordCounts(Result):
    """``counts[i, j]`` is how often ``names[i]`` uses ``words[j]``. Common words lead."""

    names: tuple[str, ...]
    words: tuple[str, ...]
    counts: Ints

    def to_table(self) -> Table:
        """The size of each document."""
        return Table(
            {
                _("Document"): self.names,
                _("Words"): self.counts.sum(axis=1),
                _("Different words"): np.count_nonzero(self.counts, axis=1),
            }
        )


def _load(name: str) -> WordCounts:
    arrays = load_arrays(name)
    names, words = (tuple(arrays[key].tolist()) for key in ("names", "words"))
    return WordCounts(names, words, arrays["counts"].astype(np.int64))


def passage_counts() -> WordCounts:
    """The content words of the three news passages behind Figure 1-20, in Simplified characters.

    Recounted, since the figure is lost: ``data/README.md`` gives the method.
    """
    return _load("passages")


def license_counts() -> WordCounts:
    """Every word of eight software and documentation licences, two versions each of four."""
    return _load("licenses")
