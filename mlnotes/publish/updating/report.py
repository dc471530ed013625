"""What an update tells the teacher."""

import itertools
from collections.abc import Iterator

from mlnotes.publish.updating import toc
from mlnotes.publish.updating.changes import BACKUP, NEW
from mlnotes.publish.updating.differences import own_cells
from mlnotes.publish.updating.manifest import NO_RECORD
from mlnotes.publish.updating.pieces import TOC
from mlnotes.publish.updating.plan import Plan

DIFFERENCES = ".diff.txt"
_CHOICES = """
For each file that was kept, run mlnotes update again with one of these:
  --diff FILE   show what differs
  --take FILE   take the book's version, with a backup of yours
  --keep FILE   keep yours, and hear no more until the book's changes again (or: --keep all)"""


def report(plan: Plan, dry_run: bool) -> Iterator[str]:
    """The lines to print. It reads the folder, so it comes before the changes."""
    changes = plan.changes
    updated = [name for name in changes.replaced if name not in plan.merged]
    yield from _listing("Brought forward", updated)
    yield from _listing("Added", list(changes.added))
    yield from _listing("Merged the book's entries with yours in", plan.merged)
    if updated or changes.added:
        yield from _listing("Left deleted (--take FILE brings one back)", plan.deleted)
    yield from plan.notes
    if backups := changes.backups(plan.folder):
        yield f"Backups, in {BACKUP}: {len(backups)}"
    for name, reason in plan.undecided.items():
        yield f"Kept {name}, which {reason}. The book has a new version."
        base = plan.base.get(name, NO_RECORD)
        if cells := own_cells(name, plan.outcome(name), plan.book[name], base):
            yield f"  You changed or added: {', '.join(cells)}"
        if not dry_run:
            yield f"  What differs: {NEW}/{name}{DIFFERENCES}, beside the new version"
    yield from _contents_advice(plan)
    if plan.undecided:
        yield _CHOICES
    elif not (changes.added or changes.replaced or changes.removed):
        yield "Everything is up to date."
    if dry_run:
        yield "This was a dry run: nothing was changed."


def _listing(heading: str, names: list[str]) -> Iterator[str]:
    pages = [name for name in names if not name.endswith(".po")]
    if names:
        yield f"{heading}:"
        yield from (f"  {name}" for name in pages)
    if len(names) > len(pages):
        yield f"  files of translations: {len(names) - len(pages)}"


def _contents_advice(plan: Plan) -> Iterator[str]:
    listed = toc.pages(plan.outcome(TOC))
    for name in plan.deleted:
        if toc.page(name) in listed:
            yield f"{TOC} lists {name}, which you deleted: remove its line, or use --take {name}"
    if TOC not in plan.undecided:
        return
    base = plan.base.get(TOC, NO_RECORD)
    there = (name for name in plan.book if plan.outcome(name))
    unlisted = {toc.page(name) for name in there if not toc.lists(plan.outcome(TOC), name)}
    new = [e for e in toc.entries(plan.book[TOC]) if e[0] in unlisted and not base.had(e[2])]
    if new:
        yield f"\nThese pages are new. To use one, add its line to your {TOC}:"
    for caption, group in itertools.groupby(new, lambda entry: entry[1]):
        yield f"      # {caption}"
        yield from (f"      - file: {page}" for page, _caption, _line in group)
