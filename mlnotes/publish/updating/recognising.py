"""Working out what a copy was given, when it has no manifest."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from mlnotes.i18n import LANGUAGES
from mlnotes.publish.updating import toc
from mlnotes.publish.updating.manifest import Record, records_in
from mlnotes.publish.updating.pieces import TOC, text_of

RELEASES = Path(__file__).with_name("releases")
_DISK_BLOCK = 4096


def released(edition: str) -> list[dict[str, Record]]:
    """The files of each release, in the order in which its ``init`` wrote them."""
    paths = sorted(RELEASES.glob("*.json"))
    return [records_in(json.loads(path.read_bytes())[edition]) for path in paths]


def present(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """The contents of those of these files that the folder has."""
    return {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}


def recognised(folder: Path, edition: str) -> dict[str, Record]:
    """The records of the files that are as some release wrote them."""
    return {
        name: release[name]
        for release in released(edition)
        for name, content in present(folder, release).items()
        if release[name].matches(name, content)
    }


def edition_of(folder: Path) -> str | None:
    """The edition that the book's notebooks choose, or else its settings. None if it is no copy."""
    files = present(folder, {name for release in released("en") for name in release})
    pages = {name: content for name, content in files.items() if name.startswith("book/")}
    known = ("book/index.ipynb" in recognised(folder, edition) for edition in LANGUAGES)
    # Any Jupyter Book may have an index, so that name alone proves nothing.
    if not (pages.keys() - {"book/index.ipynb"} or any(known)):
        return None
    chosen = re.compile(rb'set_language\(\\"(zh-Han[st])')
    votes = Counter(
        found[1].decode() if (found := chosen.search(content)) else "en"
        for name, content in pages.items()
        if name.endswith(".ipynb") and b'"code"' in content
    )
    if votes:
        return votes.most_common(1)[0][0]
    settings = text_of(files.get("_config.yml", b""))
    named = (name for name, each in LANGUAGES.items() if f"language: {each.locale}" in settings)
    return next(named, "en")


def looks_cut(name: str, content: bytes) -> bool:
    """Whether a write stopped part of the way through this file."""
    if not content:
        return True
    if not name.endswith(".ipynb"):
        return len(content) % _DISK_BLOCK == 0 and not content.endswith(b"\n")
    try:
        json.loads(text_of(content))
    except ValueError:
        opening = b'{\n "cells": [\n'
        return opening.startswith(content[: len(opening)]) and b"\n}" not in content
    return False


def infer_records(folder: Path, edition: str, book: Mapping[str, bytes]) -> dict[str, Record]:
    """The records of the release that the folder is most like."""
    current = {name: Record.of(name, content) for name, content in book.items()}
    releases = released(edition)
    mine = present(folder, {name for each in [current, *releases] for name in each})

    def matching(records: Mapping[str, Record]) -> set[str]:
        return {
            name for name in mine if name in records and records[name].matches(name, mine[name])
        }

    records = max(releases, key=lambda release: len(matching(release)))
    same, as_today = matching(records), matching(current)
    cut = {name for name in mine.keys() - same - as_today if looks_cut(name, mine[name])}

    # An interrupted init leaves the first files in its order, and none after them.
    reached = list(records)[: len(mine)]
    far_short = len(records) - len(mine) > 2
    if set(reached) == mine.keys() == same | cut and (cut & set(reached[-1:]) or far_short):
        records = {name: records[name] for name in reached}
    else:
        listed = toc.pages(mine.get(TOC, b""))
        is_today = len(as_today) > max(len(same), 0.9 * len(mine))
        absent = current.keys() - mine.keys()
        records |= {name: current[name] for name in absent if is_today or toc.page(name) in listed}
    records |= {name: current[name] for name in as_today - same}
    return records | {name: Record.of_cut(mine[name]) for name in cut}
