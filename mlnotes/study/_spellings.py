"""Taking Yes, yes and YES as one value."""

from collections import Counter, defaultdict

import numpy as np

from mlnotes._arrays import Array
from mlnotes.i18n import _


def folded(text: str) -> str:
    """The text without what differs between spellings: capitals and spare spaces."""
    is_genotype = len(text) == 2 and text[0].lower() == text[1].lower()  # AA, Aa and aa differ
    return text if is_genotype else " ".join(text.casefold().split())


def one_spelling(name: str, column: Array) -> tuple[Array, list[str]]:
    """The column with each value in its commonest spelling, and a note if any was changed."""
    counts = Counter(column.tolist())
    spellings = defaultdict(list)
    for text in sorted(counts, key=lambda text: (-counts[text], text)):
        spellings[folded(text)].append(text)
    merged = [each for each in spellings.values() if len(each) > 1]
    if not merged:
        return column, []
    usual = {text: each[0] for each in spellings.values() for text in each}
    note = _("In column {column}, spellings such as {spellings} were taken as one value.")
    listed = " / ".join(f"“{text}”" for text in merged[0][:4])
    column = np.array([usual[text] for text in column.tolist()], dtype=object)
    return column, [note.format(column=name, spellings=listed)]
