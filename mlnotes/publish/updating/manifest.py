"""The record of what was written into a copy of the book."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from mlnotes import __version__
from mlnotes.i18n import LANGUAGES
from mlnotes.publish.glossary import GLOSSARY
from mlnotes.publish.updating.pieces import BIBLIOGRAPHY, TOC, digest, fingerprint, pieces

FORMAT = 2
MANIFEST = ".mlnotes/manifest.json"
_NAME = re.compile(r"_config\.yml|_toc\.yml|book(/[^./\\:][^/\\:]*)+")


class Record(NamedTuple):
    """What is remembered of the book's version of one file."""

    written: str
    fingerprint: str
    pieces: str

    @classmethod
    def of(cls, name: str, content: bytes) -> Self:
        """The record of this content, written as it is."""
        piecewise = name.endswith(".ipynb") or name in (GLOSSARY, BIBLIOGRAPHY, TOC)
        each = [digest(piece, 8) for piece in pieces(name, content)] if piecewise else []
        return cls(digest(content), fingerprint(name, content), " ".join(each))

    @classmethod
    def of_cut(cls, content: bytes) -> Self:
        """The record of a file that was cut short: untouched, but no version of the book's."""
        return cls(digest(content.replace(b"\r\n", b"\n")), "", "")

    def matches(self, name: str, content: bytes) -> bool:
        """Whether a file with this content is untouched."""
        as_written = digest(content.replace(b"\r\n", b"\n")) == self.written
        return as_written or fingerprint(name, content) == self.fingerprint

    def had(self, piece: str) -> bool:
        """Whether this cell, row or entry was in the book's version."""
        return digest(piece, 8) in self.pieces


NO_RECORD = Record("", "", "")


@dataclass
class Manifest:
    """A copy's edition, and a record for each file that it has been given."""

    edition: str
    files: dict[str, Record] = field(default_factory=dict)

    def to_bytes(self) -> bytes:
        """The manifest's file."""
        files = {name: record._asdict() for name, record in sorted(self.files.items())}
        whole = {"format": FORMAT, "version": __version__, "edition": self.edition, "files": files}
        return json.dumps(whole, indent=1).encode() + b"\n"


def records_in(files: Any) -> dict[str, Record]:
    """The records of a manifest's ``files``."""
    if not all(_NAME.fullmatch(name) for name in files):
        raise ValueError("a file outside the book")
    return {name: Record(*(str(files[name][key]) for key in Record._fields)) for name in files}


def read_manifest(folder: Path) -> Manifest | None:
    """The folder's manifest, if it has one. One from a later release is refused."""
    path = folder / MANIFEST
    if not path.exists():
        return None
    try:
        found = json.loads(path.read_bytes())
        if found["format"] > FORMAT or _numbers(found["version"]) > _numbers(__version__):
            raise RuntimeError(
                f"{folder} comes from a newer mlnotes than this one ({__version__}), "
                "so nothing was changed: upgrade mlnotes first"
            )
        if found["edition"] not in LANGUAGES:
            raise ValueError("an unknown edition")
        return Manifest(found["edition"], records_in(found["files"]))
    except (ValueError, LookupError, TypeError):
        raise RuntimeError(
            f"{path} is damaged: delete it and run this again, which keeps all your edits"
        ) from None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]
