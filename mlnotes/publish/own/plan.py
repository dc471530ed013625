"""From the record of a run: the code that a page runs, its files, and what cannot work in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mlnotes.publish.hidden import (
    SOLUTION_TAG,
    cells_showing_answers,
    is_hidden,
    needed_hidden_cells,
    tags_of,
)
from mlnotes.publish.notebooks import ID_TAG
from mlnotes.publish.own.statements import Statement, statements_in
from mlnotes.publish.own.watch import Use

MOST_MEGABYTES = 20
Cell = Mapping[str, Any]

_FAULTS = {
    "library": "it needs {what}, which the browser lacks. Use numpy and mlnotes instead, or move "
    "that line to a cell tagged needs-install",
    "picture": "read_image needs Pillow, which the browser lacks. Save the pixels once with "
    "np.save, and read them with np.load",
    "program": "it starts another program. Move that line to a cell tagged needs-install",
    "network": "it uses the network. Save the data beside the notebook, and read it from there",
    "magic": "% and ! commands need Jupyter. Take them out, or into a cell tagged needs-install",
    "outside": "{what} is outside the book's folder, so it is not published. Copy it beside the "
    "notebook",
    "private": "{what} is hidden, a notebook or in _build, so it is not published. Copy what the "
    "page needs into a plain file beside the notebook",
    "large": f"{{what}} is over {MOST_MEGABYTES} MB, so it is not published. Use a sample of it",
    "absolute": "it names {what} by its full path. Give the path from the notebook's folder",
    "name": "it uses {what}, which comes from code that cannot. Mend the cell that makes it",
}


@dataclass
class CellPlan:
    """A code cell in the page. ``code`` is what runs there, where that is not what is shown."""

    id: str
    code: str | None = None
    blocked: bool = False
    may_fail: bool = False
    exercise: str = ""
    last_line: str = ""
    is_live: bool = False  # it shows an explorer or a card, so its code must travel


@dataclass
class Plan:
    """All that a page needs of its own. Paths start from the book's folder."""

    cells: list[CellPlan] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)
    for_download_only: set[str] = field(default_factory=set)
    folders: set[str] = field(default_factory=set)  # that the code lists, or writes into
    notes: list[str] = field(default_factory=list)


def make_plan(
    cells: Sequence[Cell], reports: Sequence[Mapping[str, Any]], book: Path, solutions: bool
) -> Plan:
    """The plan for a notebook's cells. ``reports`` has what each code cell used when it ran."""
    return _Planner(cells, reports, book, solutions).plan


class _Planner:
    def __init__(
        self, cells: Sequence[Cell], reports: Sequence[Mapping[str, Any]], book: Path, on: bool
    ) -> None:
        self.book, self.plan = book, Plan()
        places = [index for index, cell in enumerate(cells) if cell["cell_type"] == "code"]
        self.cells = [cells[index] for index in places]
        self.reports = [*reports, *[{}] * (len(places) - len(reports))][: len(places)]
        self.live = self._live_cells(on)
        self.sources = self._published_code(on)
        self.statements = [self._published_statements(at) for at in range(len(places))]
        self.uses = self._published_uses()
        self.missing: set[str] = set()  # names that the page will not have
        self.known: set[str] = set()
        self.written: set[str] = set()  # by code that the page runs
        self.in_page: set[str] = set()
        for at in range(len(places)):
            self._add_cell(at)
        self.plan.for_download_only = self.plan.files.keys() - self.in_page

    def _live_cells(self, solutions: bool) -> list[int]:
        telling = set() if solutions else cells_showing_answers(self.cells)
        return [
            at
            for at, cell in enumerate(self.cells)
            if self.reports[at].get("live") or self.reports[at].get("exercise")
            if at not in telling and not tags_of(cell) & {"remove-cell", "remove-output"}
            # A check whose code is removed is the teacher's own trial, not a question.
            if self.reports[at].get("exercise") != "check"
        ]

    def _published_code(self, solutions: bool) -> list[str]:
        cells = self.cells
        withheld = {
            at for at, c in enumerate(cells) if SOLUTION_TAG in tags_of(c) and not solutions
        }
        left = [{**cell, "source": ""} if at in withheld else cell for at, cell in enumerate(cells)]
        needed = needed_hidden_cells(left, self.live)
        return [
            needed.get(at, "") if is_hidden(cell) else "".join(cell["source"])
            for at, cell in enumerate(left)
        ]

    def _published_statements(self, at: int) -> list[Statement]:
        whole = statements_in("".join(self.cells[at]["source"]))
        kept = {each.text for each in statements_in(self.sources[at])}
        is_whole = self.sources[at] == "".join(self.cells[at]["source"])
        return [each for each in whole if is_whole or each.text in kept]

    def _statement_at(self, cell: int, line: int) -> Statement | None:
        return next((each for each in self.statements[cell] if line in each.lines), None)

    def _published_uses(self) -> dict[Statement, list[Use]]:
        """The uses by code that is all published, under the statement that began them."""
        uses = [(at, Use(*use)) for at, r in enumerate(self.reports) for use in r.get("uses", [])]
        uses = [(at, use) for at, use in uses if all(self._statement_at(*p) for p in use.lines)]
        modules: set[str] = set()
        while more := {
            use.what
            for at, use in uses
            if use.kind == "module" and self.statements[at] and modules.issuperset(use.modules)
        }.difference(modules):
            modules |= more
        found: dict[Statement, list[Use]] = {}
        for at, use in uses:
            if self.statements[at] and modules.issuperset(use.modules):
                # An explorer is first drawn after its cell's last statement has ended.
                begun = use.lines and use.lines[0][0] == at and self._statement_at(*use.lines[0])
                found.setdefault(begun or self.statements[at][-1], []).append(use)
        return found

    def _name(self, path: str) -> str:
        inside = Path(path).is_relative_to(self.book)
        return Path(path).relative_to(self.book).as_posix() if inside else path

    def _refusal(self, path: str) -> str:
        """Why a file may not be published, if it may not."""
        for each in (Path(path), Path(path).resolve()):
            if not each.is_relative_to(self.book):
                return "outside"
            parts = each.relative_to(self.book).parts
            if each.suffix == ".ipynb" or any(p.startswith(".") or p == "_build" for p in parts):
                return "private"
        return "large" if Path(path).stat().st_size > MOST_MEGABYTES * 2**20 else ""

    def _files_read(self, statement: Statement) -> list[str]:
        written, read = set(self.written), []
        for use in self.uses.get(statement, []):
            if use.kind == "write":
                written.add(use.what)
            elif use.kind in {"read", "module"} and use.what not in written:
                read += [use.what] if Path(use.what).is_file() else []
        return read

    def _faults(self, statement: Statement, read: list[str]) -> list[tuple[str, str]]:
        faults = [("magic", "")] if statement.is_magic else []
        for use in self.uses.get(statement, []):
            if use.kind in _FAULTS:
                where = f" (in {self._name(use.modules[-1])})" if use.modules else ""
                faults.append((use.kind, use.what + where))
        for path in read:
            full = str(self.book) in statement.text or "expanduser" in statement.text
            if kind := self._refusal(path) or ("absolute" if full else ""):
                faults.append((kind, self._name(path)))
        return faults or [("name", name) for name in sorted(statement.reads & self.missing)[:1]]

    def _add_cell(self, at: int) -> None:
        cell, report, statements = self.cells[at], self.reports[at], self.statements[at]
        tags, source = tags_of(cell), self.sources[at]
        passed_over = bool(tags & {"needs-install", "skip-execution"})
        faults: list[tuple[str, str]] = []
        kept: list[Statement] = []
        for statement in statements:
            for use in self.uses.get(statement, []):
                statement.binds.update(use.what.split() if use.kind == "names" else [])
            read = self._files_read(statement)
            files = {self._name(path): Path(path) for path in read if not self._refusal(path)}
            self.plan.files |= files
            found = self._faults(statement, read)
            if passed_over:
                self.missing |= statement.binds - self.known
            elif found:
                faults += found
                self.missing |= statement.binds | statement.changes
            else:
                kept.append(statement)
                self.in_page |= files.keys()
                self._run(statement, at)
        if faults:  # a magic binds names that its text does not show
            seen = {name for each in statements for name in each.binds}
            self.missing |= set(report.get("bound", [])) - seen - self.known
        causes = [fault for fault in faults if fault[0] != "name"] or faults[:1]
        for kind, what in dict.fromkeys(causes):
            self._say(at, f"cannot run in the page: {_FAULTS[kind].format(what=what)}.")
        blocked = bool(faults) or (passed_over and bool(source))
        raw_tags = cell["metadata"].get("tags", [])
        ids = [tag.removeprefix(ID_TAG) for tag in raw_tags if tag.startswith(ID_TAG)]
        plan = CellPlan(ids[-1] if ids else "", None, blocked, "raises-exception" in tags)
        plan.is_live = at in self.live
        if blocked or is_hidden(cell):
            plan.code = "\n".join(each.text for each in kept) if blocked else source
        if statements and not blocked and SOLUTION_TAG not in tags:
            plan.exercise, plan.last_line = report.get("exercise", ""), statements[-1].text
        self.plan.cells.append(plan)

    def _run(self, statement: Statement, at: int) -> None:
        self.known |= statement.binds
        self.missing -= statement.binds
        for kind, what, *_code in self.uses.get(statement, []):
            if kind == "untried":
                self._say(
                    at,
                    "has an explorer too slow to try at every setting. If one of them "
                    "reads a file that is not listed, read that file in a cell too.",
                )
            elif kind in {"write", "list"}:
                self.written |= {what} if kind == "write" else set()
                folder = Path(what).parent if kind == "write" else Path(what)
                if folder.is_relative_to(self.book) and folder.is_dir():
                    self.plan.folders.add(self._name(str(folder)))

    def _say(self, at: int, text: str) -> None:
        opening = "".join(self.cells[at]["source"]).strip().partition("\n")[0][:40]
        self.plan.notes.append(f"code cell {at + 1} ({opening}) {text}")
