"""The part of the Sphinx extension that gives out notebooks, with the wheel and files they need."""

import json
import posixpath
import shutil
from pathlib import Path
from urllib.parse import quote

from sphinx.application import Sphinx

from mlnotes.publish.own.plan import Plan
from mlnotes.publish.pages import Link
from mlnotes.publish.portable import Origin
from mlnotes.publish.published import published_notebook
from mlnotes.publish.setting_up import fill_install_marker
from mlnotes.publish.settings import read_settings
from mlnotes.publish.site_links import SiteMap
from mlnotes.publish.wheel import publish_wheel

_FILES = "_static/files"


class Downloads:
    """The downloads of one edition. ``edition`` is the way to it from the site's root."""

    def __init__(self, app: Sphinx, edition: str, solutions: bool) -> None:
        self.app, self.edition, self.solutions = app, edition, solutions
        self.address = read_settings(Path(app.srcdir)).address
        # The book's notebooks hold its solutions.
        self.wheel = publish_wheel(None if edition else Path(app.outdir), with_book=solutions)
        shutil.rmtree(Path(app.outdir, _FILES), ignore_errors=True)

    def with_install_line(self, html: str, page: str, link: Link) -> str:
        """A page's body, with the commands if it asks. ``link`` starts from the site's root."""
        here = quote(f"{self.edition}{page}.html")
        return fill_install_marker(html, self.wheel, self.address, here, link)

    def notebook(self, page: str, notebook_json: str, plan: Plan) -> str:
        """A page's notebook as a reader gets it. The files of its ``plan`` are put on the site."""
        if Path(self.app.env.doc2path(page)).suffix != ".ipynb":
            return published_notebook(notebook_json, solutions=self.solutions)
        files = {}
        for name, file in plan.files.items():
            target = Path(self.app.outdir, _FILES, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
            beside = posixpath.relpath(f"/{name}", f"/{posixpath.dirname(page)}")
            files[beside] = quote(f"{self.edition}{_FILES}/{name}")
        modules = (file for file in plan.files.values() if file.suffix == ".py")
        code = "\n".join(file.read_text("utf-8-sig", errors="replace") for file in modules)
        run = Path(self.app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
        return published_notebook(
            notebook_json,
            solutions=self.solutions,
            run=json.loads(run.read_text("utf-8")) if run.is_file() else None,
            origin=Origin(page, self._site_map(), self.address, self.wheel, files, code),
            live={cell.id for cell in plan.cells if cell.is_live},
        )

    def _site_map(self) -> SiteMap:
        env = self.app.env
        slugs = {page: env.metadata[page].get("myst_slugs", {}) for page in env.found_docs}
        return SiteMap(
            folder=Path(self.app.srcdir),
            edition=self.edition,
            anchors={page: {slug: s[1] for slug, s in slugs[page].items()} for page in slugs},
            titles={page: title.astext() for page, title in env.titles.items()},
            labels=env.domaindata["std"]["anonlabels"],
            files={name: f"_downloads/{place}" for name, (_, place) in env.dlfiles.items()},
        )
