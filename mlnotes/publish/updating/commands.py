"""``mlnotes init`` and ``mlnotes update``."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from mlnotes.publish.checking import check_book
from mlnotes.publish.copying import refuse_inner_folder, required_bundled_book
from mlnotes.publish.translation.editions import edition_files
from mlnotes.publish.updating.changes import BACKUP, NEW, Changes, obstacle, write
from mlnotes.publish.updating.differences import differences
from mlnotes.publish.updating.manifest import NO_RECORD, Manifest, Record, read_manifest
from mlnotes.publish.updating.plan import Plan
from mlnotes.publish.updating.recognising import edition_of, infer_records, present, recognised
from mlnotes.publish.updating.report import DIFFERENCES, report
from mlnotes.publish.yaml_file import BookError


def _open(folder: Path, otherwise: str | None = None) -> tuple[Manifest, dict[str, bytes]]:
    """What the copy in a folder was given, and this release in its edition.

    A folder that holds no copy starts one in the edition ``otherwise``.
    """
    refuse_inner_folder(folder)
    manifest = read_manifest(folder)
    found = manifest.edition if manifest else edition_of(folder)
    if not (edition := found or otherwise):
        raise FileNotFoundError(f"{folder} holds no copy of the book: mlnotes init writes one")
    book = edition_files(required_bundled_book(), edition)
    if manifest is None:
        records = infer_records(folder, edition, book) if found else recognised(folder, edition)
        manifest = Manifest(edition, records)
    # An empty file holds nobody's work, and a write that was killed can leave one.
    for name, content in present(folder, book.keys() - manifest.files.keys()).items():
        if not content:
            manifest.files[name] = Record.of_cut(content)
    return manifest, book


def init(folder: Path, language: str | None = None) -> None:
    """Write the files that the folder has never had, and mend any that were cut short."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file: name a folder for the book")
    manifest, book = _open(folder, otherwise=language or "en")
    plan = Plan(folder, manifest, book)
    cut = {
        name: book[name]
        for name in plan.changes.replaced
        if name in plan.base and not plan.base[name].fingerprint and name not in plan.edited
    }
    same = [name for name in book if plan.mine.get(name) == book[name]]
    done = {name: plan.offered[name] for name in [*cut, *same]}
    done |= {name: plan.changes.after.files[name] for name in plan.changes.added}
    after = Manifest(manifest.edition, manifest.files | done)
    _apply(Changes(manifest, after, plan.changes.added, cut), folder)

    print(f"Wrote {len(plan.changes.added) + len(cut)} files in {folder}")
    for name in book:
        if name in cut:
            print(f"Mended {name}, which was cut short; what was there is in {BACKUP}")
        elif name not in done and (name in plan.mine or obstacle(folder, name)):
            print(f"Kept your {name}, which differs from the book's")
        elif name in plan.deleted and not name.endswith(".po"):
            print(f"Left {name} deleted: mlnotes update --take {name} brings it back")
    if language not in (None, manifest.edition):
        print(f"This copy stays in its edition, {manifest.edition}: give {language} its own folder")
    if manifest.files:
        print("This folder held the book already: mlnotes update brings it forward")


def update(
    folder: Path,
    *,
    dry_run: bool = False,
    take: Sequence[str] = (),
    keep: Sequence[str] = (),
    diff: Sequence[str] = (),
) -> None:
    """Bring a copy forward to this release, or with ``diff`` only show how files differ."""
    manifest, book = _open(folder)
    waiting = Plan(folder, manifest, book).undecided if "all" in [*take, *keep, *diff] else {}
    taken, kept, shown = (_named(each, folder, book, waiting) for each in (take, keep, diff))
    if "all" not in [*take, *keep] and (both := set(taken) & set(kept)):
        raise RuntimeError(f"{min(both)} cannot be both taken and kept")
    if "all" in take:
        taken = [name for name in taken if name not in kept]
    plan = Plan(folder, manifest, book, taken, kept)

    def compared(name: str) -> str:
        mine, base = plan.mine.get(name, b""), plan.base.get(name, NO_RECORD)
        return differences(name, mine, book[name], base)

    if diff:
        print("\n".join(map(compared, shown)))
        return
    lines = list(report(plan, dry_run))
    if not dry_run:
        beside = {name: book[name] for name in plan.undecided}
        beside |= {name + DIFFERENCES: compared(name).encode("utf-8", "replace") for name in beside}
        _apply(plan.changes, folder, beside)
        for name in book.keys() - plan.undecided.keys():
            saved = folder / NEW / name
            if saved.is_file() and saved.read_bytes() == book[name]:
                saved.unlink()
            (folder / NEW / (name + DIFFERENCES)).unlink(missing_ok=True)
    print("\n".join(lines))
    if not dry_run:
        try:  # afterwards, because the update may be what mends it
            check_book(folder, with_pages=False)
        except BookError as error:
            print(f"Before you build, put this right: {error}")


def _apply(changes: Changes, folder: Path, beside: Mapping[str, bytes] | None = None) -> None:
    try:
        for name, content in (beside or {}).items():
            write(folder / NEW / name, content)
        changes.apply(folder)
    except OSError as error:
        raise OSError(f"{error}. Nothing is lost: put that right and run this again") from None


def _named(
    given: Sequence[str], folder: Path, book: Collection[str], waiting: Collection[str]
) -> list[str]:
    """The book's names for files given from its folder or from here, with or without a suffix."""
    names = list(waiting) if "all" in given else []
    for each in (each for each in given if each != "all"):
        paths = [folder / each.replace("\\", "/"), Path(each).parent.resolve() / Path(each).name]
        spellings = {os.path.normpath(f"{p}{end}") for p in paths for end in ("", ".ipynb", ".md")}
        found = [name for name in book if str(folder / name) in spellings]
        if not found:
            namesakes = (name for name in book if Path(name).stem == Path(each).stem)
            example = next(namesakes, "book/rules/svm.ipynb")
            raise RuntimeError(f"the book has no file {each}: write it as in {example}")
        names += found
    return names
