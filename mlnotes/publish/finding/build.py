"""The part of the Sphinx extension that makes the search, and links the glossary and source map."""

import re
from pathlib import Path

from jinja2.ext import Extension
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from mlnotes.publish.assets import WEB_FOLDER
from mlnotes.publish.finding import glossary_page, index, source_map

_SPHINX_SCRIPTS = ("_static/searchtools.js", "_static/language_data.js")


class _WithoutSphinxSearch(Extension):
    """The theme would make every page wait for the whole index."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        scripts = "|".join(map(re.escape, [*_SPHINX_SCRIPTS, index.INDEX]))
        return re.sub(rf"<script src=[^<>]*(?:{scripts})[^<>]*></script>", "", source)


def _add_template(_app: Sphinx, config: Config) -> None:
    config.templates_path = [*config.templates_path, str(WEB_FOLDER / "search")]


def _switch_off_sphinx_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
        vars(app.builder)["templates"].environment.add_extension(_WithoutSphinxSearch)


def _add_scripts(app: Sphinx, page: str, *_context: object) -> None:
    if page == "search":
        for part in ("words", "ranking", "page"):
            app.add_js_file(f"mlnotes-search-{part}.js", loading_method="defer")


def _remove_sphinx_scripts(app: Sphinx, _error: Exception | None) -> None:
    for script in _SPHINX_SCRIPTS:
        Path(app.outdir, script).unlink(missing_ok=True)


def connect(app: Sphinx) -> None:
    """Register the directive and the handlers."""
    app.add_directive("bilingual-glossary", glossary_page.BilingualGlossary)
    app.connect("config-inited", _add_template)
    app.connect("builder-inited", _switch_off_sphinx_search, priority=100)
    app.connect("env-updated", glossary_page.glossary_pages)
    app.connect("doctree-resolved", glossary_page.link_terms, priority=400)  # before the maths
    app.connect("doctree-resolved", source_map.number_links)
    app.connect("html-page-context", index.note_page, priority=400)  # before any button is added
    app.connect("html-page-context", _add_scripts)
    app.connect("html-collect-pages", index.search_page, priority=900)  # after the other pages
    app.connect("build-finished", _remove_sphinx_scripts)
