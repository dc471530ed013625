"""What a browser needs to be told before it sets Chinese well."""

import re

from docutils import nodes
from sphinx.application import Sphinx

from mlnotes._chinese import HAN

_OPENING = re.compile("[（「『“‘《【(]+$")
_CLOSING = re.compile("[，。、；：？！）」』”’》】,.;:?!)]*")
_PIECE = '<span class="katex-base">'


def tie_punctuation(doctree: nodes.document) -> None:
    """Keep a formula with the marks beside it. Browsers would start a line with its comma."""
    for formula in list(doctree.findall(nodes.math)):
        parent = formula.parent
        place = parent.index(formula)
        before, after = (_text_at(parent, place + step) for step in (-1, 1))
        opening = "".join(_OPENING.findall(before))
        closing = _CLOSING.findall(after)[0]
        if not (opening or closing):
            continue
        if opening:
            parent[place - 1] = nodes.Text(before.removesuffix(opening))
        if closing:
            parent[place + 1] = nodes.Text(after.removeprefix(closing))
        parent[place] = tied = nodes.inline(classes=["mlnotes-tied"])
        tied.extend([nodes.Text(opening), formula, nodes.Text(closing)])
        # A long formula may still be broken where KaTeX allows.
        first, piece, rest = formula.get("html", "").partition(_PIECE)
        gap = '<span class="mlnotes-gap"></span>'
        formula["html"] = first + piece + rest.replace(_PIECE, gap + _PIECE)


def _text_at(parent: nodes.Element, place: int) -> str:
    node = parent[place] if 0 <= place < len(parent) else None
    return str(node) if isinstance(node, nodes.Text) else ""


def mark_chinese_emphasis(doctree: nodes.document) -> None:
    """Chinese is stressed with dots. A Latin title among it keeps its italics."""
    for emphasis in doctree.findall(nodes.emphasis):
        if re.search(f"[{HAN}]", emphasis.astext()):
            emphasis["classes"].append("mlnotes-dotted")


def _set(app: Sphinx, doctree: nodes.document, _page: str) -> None:
    if app.builder.format == "html":
        tie_punctuation(doctree)
        mark_chinese_emphasis(doctree)


def connect(app: Sphinx) -> None:
    """Work on each page once its formulas are typeset."""
    app.connect("doctree-resolved", _set, priority=700)
