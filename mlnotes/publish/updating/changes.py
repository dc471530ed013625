"""Changing a copy in an order that is safe to stop at any point."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from mlnotes.charts.saving import write_whole
from mlnotes.publish.updating.manifest import MANIFEST, NO_RECORD, Manifest
from mlnotes.publish.updating.pieces import TOC, digest

NEW, BACKUP = ".mlnotes/new", ".mlnotes/backup"


@dataclass
class Changes:
    """The files to write and remove, and the manifest before and after."""

    before: Manifest
    after: Manifest
    added: dict[str, bytes] = field(default_factory=dict)
    replaced: dict[str, bytes] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)

    def backups(self, folder: Path) -> dict[str, bytes]:
        """What would be lost, under names that differ whenever the contents do."""
        found = {}
        for name in [*self.replaced, *self.removed]:
            content, path = (folder / name).read_bytes(), PurePosixPath(name)
            base = self.before.files.get(name, NO_RECORD)
            if name in self.removed or not base.fingerprint or digest(content) != base.written:
                found[f"{BACKUP}/{path.with_stem(f'{path.stem}-{digest(content, 8)}')}"] = content
        return found

    def apply(self, folder: Path) -> None:
        """Make the changes. A file that is done matches the book, so a second run passes it by."""
        # First, so that a half-changed folder never has to be recognised.
        write(folder / MANIFEST, self.before.to_bytes())
        for name, content in self.backups(folder).items():
            write(folder / name, content)
        files = self.added | self.replaced
        for name in sorted(files, key=lambda name: name == TOC):  # it lists only what is there
            write(folder / name, files[name], overwrite=name in self.replaced)
        for name in self.removed:
            (folder / name).unlink()
        write(folder / MANIFEST, self.after.to_bytes())
        for parent in {(folder / name).parent for name in [MANIFEST, *self.after.files]}:
            for draft in parent.glob(f".mlnotes-{'[0-9a-f]' * 16}.part"):  # left by a killed run
                draft.unlink()


def write(target: Path, content: bytes, overwrite: bool = True) -> None:
    """Write a file whole or not at all, unless it has this content already."""
    if not (target.is_file() and target.read_bytes() == content):
        target.parent.mkdir(parents=True, exist_ok=True)
        write_whole(target, content, overwrite)


def obstacle(folder: Path, name: str) -> str:
    """Why a file may not be written, or nothing if it may."""
    path = folder / name
    if path.is_symlink():
        return "is a link"
    if path.is_dir():
        return "is a folder"
    if any(os.path.lexists(parent) and not parent.is_dir() for parent in path.parents):
        return "has something else in the place of its folder"
    if path.exists() and not (path.stat().st_mode & 0o200 and os.access(path, os.W_OK)):
        return "is read-only"
    return ""
