"""The Sphinx extension that ``_config.yml`` names. It wires the other modules into a build."""

import json
import os
from functools import partial
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from mlnotes._catalogues import LOCALE_FOLDER, read_catalogue
from mlnotes._traditional import PHRASES
from mlnotes.display.source import PAGE_VARIABLE
from mlnotes.i18n import LANGUAGES, _, set_language
from mlnotes.publish import (
    access,
    course_pages,
    headings,
    imports_fold,
    maths,
    pages,
    sources,
    title,
    typeface,
    wordy_tables,
)
from mlnotes.publish.assets import WEB_FOLDER, fingerprint, node_modules, package_files
from mlnotes.publish.downloads import Downloads
from mlnotes.publish.execution import (
    dependency_key,
    forget_old_runs,
    keep_kernels_off_ports,
    with_key,
)
from mlnotes.publish.finding import build as finding
from mlnotes.publish.front import build as front
from mlnotes.publish.licences import write_notices
from mlnotes.publish.notebooks import fold_solutions, with_cell_ids, without_setup
from mlnotes.publish.own import build as own
from mlnotes.publish.own.markup import apply_plan
from mlnotes.publish.paper import offer
from mlnotes.publish.pictures import find_pictures, with_pasted_pictures
from mlnotes.publish.progress import exercises_by_page
from mlnotes.publish.recipes import recipes_page
from mlnotes.publish.reference import APIReference
from mlnotes.publish.runtime import Runtime, install_runtime, prepare_runtime
from mlnotes.publish.settings import read_settings
from mlnotes.publish.site import EDITIONS_VARIABLE
from mlnotes.publish.styles import stylesheet
from mlnotes.publish.translation import frame, switch, typography
from mlnotes.publish.webfont import write_chinese_font
from mlnotes.publish.withholding import for_page, remove_answers

logger = logging.getLogger(__name__)
CATALOGUE = LOCALE_FOLDER / "zh-Hans.po"


class _SiteBuild:
    """The handlers of one build, and the runtime that they share."""

    runtime: Runtime | None = None
    top = ""  # the way from this edition to the site's root

    def configure(self, app: Sphinx, config: Config) -> None:
        os.environ[PAGE_VARIABLE] = "1"
        cache = Path(app.outdir).parent / ".jupyter_cache" / "runs"
        cache.parent.mkdir(parents=True, exist_ok=True)
        config.nb_execution_cache_path = str(cache)
        config.html_static_path.append(str(WEB_FOLDER / "static"))
        config.napoleon_use_ivar, config.napoleon_use_rtype = True, False
        config.strip_signature_backslash = True  # or coef_ loses its underscore
        config.html_favicon = config.html_favicon or str(WEB_FOLDER / "static" / "mlnotes-icon.svg")

        static = Path(app.outdir, "_static")
        static.mkdir(parents=True, exist_ok=True)
        (static / "mlnotes.css").write_text(stylesheet(), "utf-8")
        codes = {language.locale: code for code, language in LANGUAGES.items()}
        self.language = codes.get(config.language, "en")
        self.editions = os.environ.get(EDITIONS_VARIABLE, "").split()
        set_language(self.language)
        self.translations = (
            {} if self.language == "en" else read_catalogue(CATALOGUE, self.language)
        )
        # Sphinx reads every page again when this changes, though it need not run them.
        publisher = fingerprint(Path(__file__).parent.rglob("*.py"))
        config.mlnotes_sources = f"{publisher} {self.translations}"
        self.solutions = config.mlnotes_solutions = read_settings(Path(app.srcdir)).solutions
        # The other editions lie inside the first, and share its Python.
        self.top = "../" if self.language in self.editions[1:] else ""
        edition = f"{self.language}/" if self.top else ""
        self.downloads = Downloads(app, edition, self.solutions)
        if modules := node_modules():
            self.runtime = prepare_runtime(modules)
        else:
            logger.info("mlnotes: npm was not found, so this site's figures and cells are static.")
        if not self.top:
            install_runtime(self.runtime, static / "live")
            write_notices(static / "licences.txt", modules, self.runtime)
        # Sphinx rewrites every page when this changes.
        styles = fingerprint([static / "mlnotes.css", *(WEB_FOLDER / "static").iterdir()])
        self.exercises = exercises_by_page(Path(app.srcdir))
        config.mlnotes_assets = f"{styles} {self.runtime} {self.editions} {self.exercises}"
        config.mlnotes_assets += f" {self.downloads.wheel.path} {self.downloads.wheel.has_book}"

    def find_outdated(self, app: Sphinx, env: BuildEnvironment, *_known: object) -> list[str]:
        """The notebooks that reach a part of the package which has changed."""
        before = getattr(env, "mlnotes_keys", {})
        self.keys = vars(env)["mlnotes_keys"] = {
            page: dependency_key(Path(env.doc2path(page)).read_text("utf-8"), self.translations)
            for page in env.found_docs
            if _is_notebook(app, page)
        }
        return [page for page, key in self.keys.items() if before.get(page) != key]

    def read_source(self, app: Sphinx, docname: str, source: list[str]) -> None:
        shown = partial(for_page, solutions=self.solutions)
        if _is_notebook(app, docname):
            notebook = shown(with_cell_ids(without_setup(source[0])))
            notebook = fold_solutions(notebook) if self.solutions else notebook
            source[0] = with_key(with_pasted_pictures(notebook), self.keys[docname])
        else:
            source[0] = sources.in_markdown(source[0], shown)
        if not self.solutions:
            cells = sources.cells_in(source[0], is_json=_is_notebook(app, docname))
            app.env.temp_data.setdefault("mlnotes_cells", cells)

    def read_doctree(self, app: Sphinx, doctree: nodes.document) -> None:
        if not self.solutions:
            remove_answers(doctree, app.env.temp_data["mlnotes_cells"])
        book = Path(app.srcdir)
        for file in find_pictures(doctree, (book / app.env.docname).parent, book):
            app.env.note_dependency(str(file))

    def publish(self, env: BuildEnvironment, page: str, notebook_json: str) -> str:
        return self.downloads.notebook(page, notebook_json, own.page_plan(env, page))

    def finish_page(
        self, app: Sphinx, page: str, _template: str, context: dict[str, Any], doctree: object
    ) -> None:
        def link(path: str) -> str:
            return str(context["pathto"](path, resource=True))

        context["theme_extra_footer"] = (
            f'<a href="{link(f"{self.top}_static/licences.txt")}">{_("Licences and credits")}</a>'
        )
        if self.language != "en":
            origin = _("mlnotes' Chinese is model-translated, and no person has reviewed it.")
            context["theme_extra_footer"] += f"<p>{origin}</p>"
        if doctree is not None:
            context["body"] = self.downloads.with_install_line(
                context["body"], page, lambda path: link(self.top + path)
            )
        if doctree is not None and _is_notebook(app, page):
            body = BeautifulSoup(context["body"], "html.parser")
            pages.move_pictures_to_files(body, Path(app.outdir), link)
            pages.add_notice(body, page, bool(self.runtime), link)
            if self.runtime:
                pages.make_live(body)
                apply_plan(body, own.page_plan(app.env, page))
            context["body"] = str(body)
        if doctree is not None and self.runtime:
            settings = {
                "page": page,
                "language": self.language,
                "exercises": self.exercises | own.own_exercises(app.env),
                "own": own.page_settings(app.env, page, link),
                "solutions": self.solutions,
                "front": page == app.config.root_doc,
            }
            context["metatags"] += pages.script_tags(
                settings, self.runtime, lambda path: link(self.top + path)
            )

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error is None and app.builder.format == "html":
            site = Path(app.outdir)
            sources.write_sources(app, partial(self.publish, app.env))
            sources.remove_unused_files(app)
            forget_old_runs(Path(app.config.nb_execution_cache_path))
            # Half a megabyte, which only redraws icons that the theme's font already shows.
            for script in site.glob("_static/scripts/fontawesome.js"):
                script.write_bytes(b"")
            written = [site / f"{page}.html" for page in app.env.found_docs]
            written += site.glob("*.html")  # the search, the indexes and the recipes
            files = {*filter(Path.exists, written), *package_files()} - {PHRASES}
            texts = [
                file.read_text("utf-8", errors="ignore") for file in files if file.suffix in _TEXT
            ]
            if self.language != "en":  # what Python and Sphinx's scripts may say later
                texts += self.translations.values()
                texts.append(json.dumps(_script_messages(site), ensure_ascii=False))
            write_chinese_font(texts, site / "_static" / "chinese.woff2")


_TEXT = {".html", ".py", ".json", ".csv", ".tsv", ".txt"}


def _script_messages(site: Path) -> object:
    script = (site / "_static" / "translations.js").read_text(encoding="utf-8")
    return json.loads(script[script.index("{") : script.rindex("}") + 1])


def _is_notebook(app: Sphinx, docname: str) -> bool:
    return str(app.env.doc2path(docname)).endswith(".ipynb")


def setup(app: Sphinx) -> dict[str, bool]:
    """Register the extension."""
    build = _SiteBuild()
    keep_kernels_off_ports()
    app.setup_extension("sphinx.ext.githubpages")  # for .nojekyll, or Pages hides _static
    app.setup_extension("sphinx.ext.napoleon")
    app.add_config_value("mlnotes_sources", "", "env")
    app.add_config_value("mlnotes_solutions", True, "env")
    app.add_config_value("mlnotes_assets", "", "html")
    app.add_html_math_renderer("mlnotes", (maths.visit_formula, None), (maths.visit_formula, None))
    app.add_directive("api-reference", APIReference)
    app.add_css_file("mlnotes.css", priority=900)
    access.connect(app)
    course_pages.connect(app)
    title.connect(app)
    typeface.connect(app)
    headings.connect(app)
    imports_fold.connect(app)
    wordy_tables.connect(app)
    frame.connect(app)
    switch.connect(app)
    typography.connect(app)
    own.connect(app)
    offer.connect(app)
    front.connect(app)
    finding.connect(app)
    app.connect("config-inited", build.configure)
    app.connect("builder-inited", maths.add_stylesheet)
    app.connect("env-get-outdated", build.find_outdated)
    app.connect("source-read", build.read_source)
    app.connect("doctree-read", build.read_doctree, priority=100)  # before pictures are noted
    app.connect("doctree-resolved", maths.typeset)
    app.connect("html-collect-pages", recipes_page)
    app.connect("html-page-context", build.finish_page)
    app.connect("html-page-context", sources.keep_source_back, priority=900)  # after the theme
    app.connect("build-finished", build.finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
