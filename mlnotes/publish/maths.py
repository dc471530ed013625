"""Typeset formulas while building, so that a page needs no script to show them.

KaTeX does it where npm is present. Otherwise they become MathML, which browsers set themselves.
"""

import json
import shutil
from pathlib import Path

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from mlnotes.publish.assets import WEB_FOLDER, node_modules, run_tool

logger = logging.getLogger(__name__)


def add_stylesheet(app: Sphinx) -> None:
    """Put KaTeX's stylesheet and fonts in the site."""
    if modules := node_modules():
        built, target = modules / "katex" / "dist", Path(app.outdir, "_static", "katex")
        older_formats = shutil.ignore_patterns("*.ttf", "*.woff")
        shutil.copytree(built / "fonts", target / "fonts", ignore=older_formats, dirs_exist_ok=True)
        shutil.copy(built / "katex.min.css", target)
        app.add_css_file("katex/katex.min.css")


def typeset(_app: Sphinx, doctree: nodes.document, _docname: str) -> None:
    """Give each formula of a page its HTML."""
    formulas = [*doctree.findall(nodes.math), *doctree.findall(nodes.math_block)]
    if not formulas:
        return
    jobs = [(node.astext(), isinstance(node, nodes.math_block)) for node in formulas]
    if modules := node_modules():
        command: list[str | Path] = ["node", WEB_FOLDER / "typeset.cjs", modules / "katex"]
        results = json.loads(run_tool(command, modules, stdin=json.dumps(jobs)))
    else:
        results = [{"html": _mathml(tex, block)} for tex, block in jobs]
    for node, result in zip(formulas, results, strict=True):
        if "error" in result:
            logger.warning(result["error"], location=node)
        node["html"] = result.get("html", "")


def _mathml(tex: str, block: bool) -> str:
    # latex2mathml knows this environment only under its starred name.
    return convert(tex.replace("{aligned}", "{align*}"), display="block" if block else "inline")


def visit_formula(translator: HTML5Translator, node: nodes.Element) -> None:
    """Write a formula that ``typeset`` has prepared."""
    tag = "div" if isinstance(node, nodes.math_block) else "span"
    html = node.get("html") or translator.encode(node.astext())
    translator.body.append(translator.starttag(node, tag, "", CLASS="math") + f"{html}</{tag}>")
    raise nodes.SkipNode
