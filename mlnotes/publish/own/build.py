"""The handlers that record each notebook's run, plan its page, and publish the page's files."""

import hashlib
import json
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from mlnotes.publish import packs
from mlnotes.publish.hidden import tags_of
from mlnotes.publish.own.markup import card_id
from mlnotes.publish.own.plan import Plan, make_plan
from mlnotes.publish.own.recording import Record, Recorder, state_of
from mlnotes.publish.progress import checked_cells

logger = logging.getLogger(__name__)
PACKS = "_static/own"


class _Page(NamedTuple):
    plan: Plan
    pack: str  # its path in the site, if it needs one
    exercises: list[list[str]] | None  # if some are the teacher's


def _pages(env: BuildEnvironment) -> dict[str, _Page]:
    pages: dict[str, _Page] = vars(env).setdefault("mlnotes_own", {})
    return pages


def page_plan(env: BuildEnvironment, page: str) -> Plan:
    """What a page needs of its own, once it has been read."""
    return _pages(env)[page].plan if page in _pages(env) else Plan()


def page_settings(env: BuildEnvironment, page: str, link: Callable[[str], str]) -> object:
    """Where the page's script finds its files, and the folder in which its cells run."""
    pack = _pages(env)[page].pack if page in _pages(env) else ""
    return {"pack": link(pack), "folder": posixpath.dirname(page)} if pack else None


def own_exercises(env: BuildEnvironment) -> dict[str, list[list[str]]]:
    """The checked cells of the pages that have exercises of the teacher's."""
    return {name: page.exercises for name, page in _pages(env).items() if page.exercises}


def _book(app: Sphinx) -> Path:
    """The teacher's folder, also when a translated copy of it is being built."""
    source = Path(app.srcdir).resolve()
    return source.parents[2] if source.parts[-3:-1] == ("_build", "editions") else source


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _record_file(app: Sphinx, page: str) -> Path:
    return Path(app.config.nb_execution_cache_path, "uses", f"{_digest(page)}.json")


def _find_outdated(app: Sphinx, env: BuildEnvironment, *_known: object) -> list[str]:
    for page in _pages(env).keys() - env.found_docs:
        del _pages(env)[page]
    return [page for page in _pages(env) if not Record.read(_record_file(app, page)).is_current()]


def _read_source(app: Sphinx, page: str, source: list[str]) -> None:
    _pages(app.env).pop(page, None)
    if not str(app.env.doc2path(page)).endswith(".ipynb"):
        return
    notebook, book = json.loads(source[0]), _book(app)
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    runs = [("".join(cell["source"]), "skip-execution" in tags_of(cell)) for cell in code]
    identity = _digest([runs, notebook["metadata"]["kernelspec"], str(book)])
    record = Record.read(_record_file(app, page))
    if not (record.identity == identity and record.is_current() and len(record.cells) == len(code)):
        record = Record(identity)
    Recorder(record, book, (book / page).parent).expect(notebook)
    source[0] = json.dumps(notebook)
    app.env.temp_data["mlnotes_run"] = notebook, record


def _plan_page(app: Sphinx, _doctree: object) -> None:
    if "mlnotes_run" not in app.env.temp_data:
        return
    page, (notebook, record) = app.env.docname, app.env.temp_data["mlnotes_run"]
    record.write(_record_file(app, page))
    plan = make_plan(notebook["cells"], record.cells, _book(app), app.config.mlnotes_solutions)
    states = {name: state_of(str(file)) for name, file in _packed(plan).items()}
    key = _digest([states, sorted(plan.folders)])
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    asked = [
        card_id(each, "".join(cell["source"])) if each.exercise == "card" else each.id
        for each, cell in zip(plan.cells, code, strict=True)
    ]
    own = {at: asked[at] for at, each in enumerate(plan.cells) if each.exercise}
    still = {at for at, each in enumerate(plan.cells) if each.blocked}
    ids = [each.id for each in plan.cells]
    _pages(app.env)[page] = _Page(
        plan,
        f"{PACKS}/{key}.pack" if states or plan.folders else "",
        checked_cells(json.dumps(notebook), own, still, ids) if own else None,
    )


def _packed(plan: Plan) -> dict[str, Path]:
    return {name: file for name, file in plan.files.items() if name not in plan.for_download_only}


def _pages_to_rewrite(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Every page counts every other's exercises."""
    before, vars(env)["mlnotes_counted"] = getattr(env, "mlnotes_counted", {}), own_exercises(env)
    return [] if before == own_exercises(env) else sorted(env.found_docs)


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    site, pages = Path(app.outdir), _pages(app.env)
    wanted = {site / page.pack: page.plan for page in pages.values() if page.pack}
    for stale in set(site.glob(f"{PACKS}/*")) - wanted.keys():
        stale.unlink()
    for path, plan in wanted.items():
        files: dict[str, Any] = {name: file.read_bytes() for name, file in _packed(plan).items()}
        files |= {f"{folder}/": b"" for folder in plan.folders}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(packs.first_pack(files, {}))
    for name, page in sorted(pages.items()):
        if page.plan.files:
            logger.info("mlnotes: %s publishes %s", name, ", ".join(sorted(page.plan.files)))
        for note in page.plan.notes:
            logger.info("mlnotes: in %s, %s", name, note)


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.connect("env-get-outdated", _find_outdated)
    app.connect("source-read", _read_source, priority=900)  # once the notebook has its last form
    app.connect("doctree-read", _plan_page)
    app.connect("env-updated", _pages_to_rewrite)
    app.connect("build-finished", _publish, priority=900)
