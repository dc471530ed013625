"""Joining two versions of a list whose entries stand alone."""

import csv
import re
from collections.abc import Callable

from mlnotes.publish.glossary import GLOSSARY
from mlnotes.publish.updating.pieces import BIBLIOGRAPHY, pieces, with_fewer_columns


def can_merge(name: str, mine: bytes, theirs: bytes) -> bool:
    """Whether the file is such a list, still in UTF-8, and if a table has the book's columns."""
    try:
        mine.decode("utf-8")
    except UnicodeDecodeError:
        return False
    if name == GLOSSARY:
        headers = [
            each for row in pieces(name, theirs)[:1] for each in with_fewer_columns(name, row)
        ]
        return any(row in headers for row in pieces(name, mine)[:1])
    return name == BIBLIOGRAPHY or name.endswith(".po")


def key(name: str, entry: str) -> str:
    """What an entry is about: its term, its heading or its English."""
    if name == GLOSSARY:
        return next(csv.reader([entry]))[0]
    if name == BIBLIOGRAPHY:
        return entry.partition("\n")[0][3:].strip() if entry.startswith("## ") else ""
    english = re.search(r'(?m)^msgid ((?:".*"\s*)+)', entry)
    return "".join(re.findall(r'"(.*)"', english[1])) if english else entry


def overruled(name: str, result: bytes, theirs: bytes, is_old: Callable[[str], bool]) -> list[str]:
    """What the book's changed entries are about, where the result has another in their place."""
    held = {key(name, entry): entry for entry in pieces(name, result)}
    changed = {key(name, entry): entry for entry in pieces(name, theirs) if not is_old(entry)}
    return [about for about, entry in changed.items() if about and held.get(about, entry) != entry]


def merged(
    name: str,
    mine: bytes,
    theirs: bytes,
    gives_way: Callable[[str], bool],
    is_wanted: Callable[[str], bool],
) -> bytes:
    """My entries, or the book's where mine give way, and then the wanted ones that I lack."""
    offered = {key(name, entry): entry for entry in pieces(name, theirs)}
    before = pieces(name, mine)
    stale = set(filter(gives_way, before)) - set(pieces(name, theirs))
    after = [offered.get(key(name, each), each) if each in stale else each for each in before]
    held = {key(name, entry) for entry in before}
    after += [each for about, each in offered.items() if about not in held and is_wanted(each)]
    if after == before:
        return mine
    if name == GLOSSARY:
        after[0] = pieces(name, theirs)[0]  # the book's rows may have a column that mine lack
    return (("\n" if name == GLOSSARY else "\n\n").join(after) + "\n").encode("utf-8")
