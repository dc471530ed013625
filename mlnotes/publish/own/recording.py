"""The record of what a notebook's last run used, which also says when it must run again."""

import ast
import hashlib
import json
import uuid
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from nbclient import NotebookClient

from mlnotes.publish.assets import fingerprint, package_files

_WATCH = "__import__('importlib').import_module('mlnotes.publish.own.watch')"
_execute_cell = NotebookClient.async_execute_cell


def state_of(path: str) -> str:
    """A hash of a file's contents or of a folder's names, or nothing if it cannot be read."""
    try:
        if Path(path).is_dir():
            names = sorted(each.name for each in Path(path).iterdir() if each.name[0] not in "._")
            return hashlib.sha256(ascii(names).encode()).hexdigest()
        if not Path(path).is_file():
            return ""
        with Path(path).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


@dataclass
class Record:
    """One run. The cache of outputs knows it by ``run``, so the two cannot drift apart."""

    identity: str = ""  # of the code, and of the folder in which it ran
    run: str = field(default_factory=lambda: uuid.uuid4().hex)
    cells: list[dict[str, Any]] = field(default_factory=list)  # from Watch.end, for each code cell
    states: dict[str, str] = field(default_factory=dict)
    package: str = ""  # where a teacher's module may import any of it

    @classmethod
    def read(cls, file: Path) -> "Record":
        """The stored record, or a blank one."""
        try:
            return cls(**json.loads(file.read_text("utf-8")))
        except (OSError, ValueError, TypeError):
            return cls()

    def write(self, file: Path) -> None:
        """Store it, with the present state of all that the run read."""
        uses = [use[:2] for cell in self.cells for use in cell.get("uses", [])]
        self.states = {what: state_of(what) for kind, what in uses if kind in _READING}
        if any(kind == "module" for kind, _what in uses):
            self.package = fingerprint(package_files())
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(asdict(self)), "utf-8")

    def is_current(self) -> bool:
        """Whether a run was recorded, and all that it read is as it was."""
        same_package = not self.package or self.package == fingerprint(package_files())
        same_files = all(state_of(path) == state for path, state in self.states.items())
        return bool(self.identity) and same_package and same_files


_READING = {"read", "module", "list"}


@dataclass
class Recorder:
    """Fills in a record if its notebook runs, which it then does in ``folder``."""

    record: Record
    book: Path
    folder: Path
    waiting: ClassVar[dict[str, "Recorder"]] = {}

    def expect(self, notebook: dict[str, Any]) -> None:
        """Mark the notebook, for the cache and for the client that may run it."""
        notebook["metadata"]["kernelspec"]["mlnotes_run"] = self.record.run
        Recorder.waiting = {self.record.run: self}
        NotebookClient.async_execute_cell = _execute_watched  # type: ignore[method-assign, assignment]

    async def start(self, client: Any) -> None:
        """Set the watch. A translated copy of a notebook runs where the original lies."""
        self.record.cells = []
        lock = self.book / "_build" / ".writing"
        lock.parent.mkdir(exist_ok=True)
        watch = f"{_WATCH}.Watch(get_ipython(), {str(self.book)!r}, {str(lock)!r})"
        await _ask(client, f"__import__('os').chdir({str(self.folder)!r})")
        await _ask(client, f"{_WATCH}.watching.append({watch})")


async def _ask(client: Any, expression: str) -> Any:
    """The value of an expression in the kernel. Another language's kernel gives None."""
    asked = client.kc.execute("", silent=True, user_expressions={"value": expression})
    reply = await client.async_wait_for_reply(asked)
    value = reply["content"].get("user_expressions", {}).get("value", {})
    return ast.literal_eval(value["data"]["text/plain"]) if value.get("status") == "ok" else None


async def _execute_watched(client: Any, cell: Any, index: int, *args: Any, **options: Any) -> Any:
    recorder = Recorder.waiting.get(client.nb.metadata.get("kernelspec", {}).get("mlnotes_run"))
    if recorder and index == 0:
        await recorder.start(client)
    if not recorder or cell.cell_type != "code":
        return await _execute_cell(client, cell, index, *args, **options)
    cells = recorder.record.cells
    await _ask(client, f"{_WATCH}.watching[0].begin({len(cells)})")
    done = await _execute_cell(client, cell, index, *args, **options)
    cells.append(
        json.loads(await _ask(client, f"{_WATCH}.watching[0].end({cell.source!r})") or "{}")
    )
    return done
