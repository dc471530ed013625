"""The Sphinx extension that ``_config.yml`` names. It wires the other modules into a build."""

import base64
import hashlib
import os
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.explorers._explorer import PAGE_VARIABLE
from mlnotes.publish import maths
from mlnotes.publish.assets import WEB_FOLDER, fingerprint, package_files
from mlnotes.publish.glossary import BilingualGlossary
from mlnotes.publish.notebooks import fold_solutions
from mlnotes.publish.webfont import write_chinese_font

_INLINE_PICTURE = re.compile(r'(?<==")data:image/svg\+xml;base64,([\w+/=]+)')


def _configure(app: Sphinx, config: Config) -> None:
    os.environ[PAGE_VARIABLE] = "1"
    # jupyter-cache looks at a notebook's cells only, and would miss a change in the package.
    cache = Path(app.outdir).parent / ".jupyter_cache" / fingerprint(package_files())
    cache.parent.mkdir(parents=True, exist_ok=True)
    config.nb_execution_cache_path = str(cache)
    config.html_static_path.append(str(WEB_FOLDER / "static"))


def _read_source(app: Sphinx, docname: str, source: list[str]) -> None:
    if str(app.env.doc2path(docname)).endswith(".ipynb"):
        source[0] = fold_solutions(source[0])


def _move_pictures_to_files(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    def save(match: re.Match[str]) -> str:
        svg = base64.b64decode(match[1])
        path = Path(app.outdir, "_images", f"{hashlib.sha256(svg).hexdigest()[:16]}.svg")
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(svg)
        return str(context["pathto"](f"_images/{path.name}", resource=True))

    if "body" in context:
        context["body"] = _INLINE_PICTURE.sub(save, context["body"])


def _finish(app: Sphinx, error: Exception | None) -> None:
    if error is None and app.builder.format == "html":
        files = [*Path(app.outdir).rglob("*.html"), *package_files()]
        texts = [f.read_text(encoding="utf-8") for f in files if f.suffix != ".npz"]
        write_chinese_font(texts, Path(app.outdir, "_static", "chinese.woff2"))


def setup(app: Sphinx) -> dict[str, bool]:
    """Register the extension."""
    app.add_html_math_renderer("mlnotes", (maths.visit_formula, None), (maths.visit_formula, None))
    app.add_directive("bilingual-glossary", BilingualGlossary)
    app.add_css_file("mlnotes.css", priority=900)
    app.connect("config-inited", _configure)
    app.connect("builder-inited", maths.add_stylesheet)
    app.connect("source-read", _read_source)
    app.connect("doctree-resolved", maths.typeset)
    app.connect("html-page-context", _move_pictures_to_files)
    app.connect("build-finished", _finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
