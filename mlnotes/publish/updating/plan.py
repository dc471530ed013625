"""Deciding what an update does with each file. Nothing here writes."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from myst_parser.mdit_to_docutils.base import default_slugify

from mlnotes._catalogues import overrides_path
from mlnotes.publish.translation.editions import catalogue_path
from mlnotes.publish.updating import merging, toc
from mlnotes.publish.updating.changes import Changes, obstacle
from mlnotes.publish.updating.manifest import NO_RECORD, Manifest, Record
from mlnotes.publish.updating.pieces import BIBLIOGRAPHY, TOC, digest, with_fewer_columns
from mlnotes.publish.updating.recognising import present

# There is no book without these, so they come back if they are missing.
ESSENTIAL = (TOC, "_config.yml")


def _catalogues_of(name: str) -> tuple[str, str]:
    """A file's Simplified catalogue, and its Traditional overrides."""
    return catalogue_path(name), overrides_path(Path(catalogue_path(name))).as_posix()


def _is_old(name: str, base: Record, entry: str) -> bool:
    """Whether the copy was given this entry. A row that only gains columns is not new."""
    return any(map(base.had, with_fewer_columns(name, entry)))


class Plan:
    """The changes that bring ``folder`` forward to ``book``, and what to tell its owner.

    ``take`` names files to replace though they were edited or deleted, and ``keep`` names edited
    files whose new version is declined.
    """

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        book: Mapping[str, bytes],
        take: Collection[str] = (),
        keep: Collection[str] = (),
    ) -> None:
        self.folder, self.book, self.take, self.keep = folder, book, take, keep
        self.base = manifest.files
        self.offered = {name: Record.of(name, content) for name, content in book.items()}
        self.mine = present(folder, {*book, *self.base})
        self.changes = Changes(manifest, Manifest(manifest.edition, dict(self.base)))
        self.undecided: dict[str, str] = {}  # the files with a new version waiting, and why
        self.deleted: list[str] = []
        self.merged: list[str] = []
        self.notes: list[str] = []
        self.edited = {name for name in self.mine if self._is_edited(name)}
        self.dropped = sorted(self.base.keys() - book.keys())
        self.moved = self._moves()

        pages = (name for name in book if not name.endswith(".po"))
        self.pages = {path: name for name in pages for path in _catalogues_of(name)}
        for name in sorted(book.keys() - {TOC}, key=lambda name: (name in self.pages, name)):
            self._decide(name, book[name])
        self._decide(TOC, toc.without(book[TOC], self._unlistable()))
        self._drop()

    def outcome(self, name: str) -> bytes:
        """What the file will hold, which is nothing if it will be absent."""
        changes = self.changes
        return changes.added.get(name) or changes.replaced.get(name) or self.mine.get(name, b"")

    def _is_edited(self, name: str) -> bool:
        known = (records[name] for records in (self.base, self.offered) if name in records)
        return not any(record.matches(name, self.mine[name]) for record in known)

    def _stays_mine(self, name: str) -> bool:
        replaceable = name not in self.edited or name in self.take
        return name in self.mine and not (replaceable and not obstacle(self.folder, name))

    def _moves(self) -> dict[str, str]:
        """The new name of each file that went to another folder."""
        new = {PurePosixPath(name).name: name for name in self.book if name not in self.base}
        return {old: new[file] for old in self.dropped if (file := PurePosixPath(old).name) in new}

    def _was_deleted(self, name: str) -> bool:
        page = self.pages.get(name)
        if name in ESSENTIAL or name in self.take or page in self.take:
            return False
        former = (old for old, new in self.moved.items() if new == name and old not in self.mine)
        return name in self.base or any(former) or page in self.deleted

    def _decide(self, name: str, content: bytes) -> None:
        record = self.offered[name]._replace(written=digest(content))
        base, mine = self.base.get(name, NO_RECORD), self.mine.get(name)
        blocked, reason = obstacle(self.folder, name), ""
        if mine is None and not blocked:
            if self._was_deleted(name):
                self.deleted.append(name)
            else:
                self.changes.added[name] = content
        elif mine is None:
            reason = blocked if record.fingerprint != base.fingerprint else ""
        elif (result := self._result(name, mine, content)) is None:
            if record.fingerprint != base.fingerprint:
                reason = "has your edits" if name in self.base else "is not from a known release"
        elif result != mine and blocked:
            reason = blocked if record != base or name in self.take else ""
        else:
            if name in self.edited and record.fingerprint != base.fingerprint:
                self._note_overruled(name, result, content, base)
            if result != mine:
                self.changes.replaced[name] = result
                self.merged += [name] * (result != content and name in self.edited)
            if result not in (mine, content) and name not in self.edited:
                record = record._replace(written=digest(result))
            elif result == mine and record.fingerprint == base.fingerprint and mine != content:
                record = base
        if reason and name not in self.keep:
            self.undecided[name] = reason
        else:
            self.changes.after.files[name] = record

    def _note_overruled(self, name: str, result: bytes, content: bytes, base: Record) -> None:
        if not merging.can_merge(name, result, content):
            return
        if kept := merging.overruled(name, result, content, partial(_is_old, name, base)):
            which = f"translations: {len(kept)}" if name.endswith(".po") else ", ".join(kept)
            self.notes.append(
                f"Where {name} differs from the book's new version, yours wins ({which}). "
                f"To see the book's: --diff {name}"
            )

    def _result(self, name: str, mine: bytes, content: bytes) -> bytes | None:
        """What a file should become, or None if only its owner can say."""
        base = self.base.get(name, NO_RECORD)
        if name in self.take or mine == content:
            return content
        if name.endswith(".po") and merging.can_merge(name, mine, content):
            # A page that stays as it is still needs the translations of its old passages.
            if name in self.edited or self._stays_mine(self.pages.get(name, "")):
                if self.offered[name].fingerprint == base.fingerprint:
                    return mine
                untouched = name not in self.edited
                return merging.merged(name, mine, content, lambda _: untouched, lambda _: True)
        elif name in self.edited and merging.can_merge(name, mine, content):

            def is_wanted(entry: str) -> bool:
                cited = name == BIBLIOGRAPHY and self._is_cited(entry)
                return cited or not _is_old(name, base, entry)

            return merging.merged(name, mine, content, base.had, is_wanted)
        if name in self.edited:
            return None
        return mine if digest(content) == base.written else content

    def _is_cited(self, entry: str) -> bool:
        link = f"bibliography.md#{default_slugify(merging.key(BIBLIOGRAPHY, entry))})".encode()
        citing = (name for name, content in self.book.items() if link in content)
        return any(
            not self._stays_mine(name) and (name in self.mine or not self._was_deleted(name))
            for name in citing
            if not name.endswith(".po")
        )

    def _unlistable(self) -> set[str]:
        """The pages that are absent, and files of the teacher's that were not published before."""
        listed = toc.pages(self.mine.get(TOC, self.book[TOC]))
        private = {toc.page(name) for name in self.edited if name not in self.take} - listed
        return private | {toc.page(name) for name in self.book if not self.outcome(name)}

    def _drop(self) -> None:
        listed = toc.pages(self.outcome(TOC))
        staying = [
            name
            for name in self.dropped
            if name in self.mine and (self._stays_mine(name) or toc.page(name) in listed)
        ]
        catalogues = {path for name in staying for path in _catalogues_of(name)}
        for name in self.dropped:
            del self.changes.after.files[name]
            fate = (
                f"moved {name} to {self.moved[name]}" if name in self.moved else f"dropped {name}"
            )
            if name in staying:
                where = "lists" if toc.page(name) in listed else "does not list"
                self.notes.append(f"The book has {fate}. Your file stays, and {TOC} {where} it.")
            elif name in self.mine and name not in catalogues:
                self.changes.removed.append(name)
                self.notes.append(f"The book has {fate}, so the old file goes to the backups.")
