"""The part of the Sphinx extension that folds the imports with which a chapter opens.

It works on the parsed page. A tag would reach the downloads, and make every notebook run again.
"""

import ast
import re

from docutils import nodes
from sphinx.application import Sphinx

from mlnotes.i18n import _

_NOTEBOOK_SETTING = re.compile(r"(?m)^(%(matplotlib|config|load_ext|autoreload)|set_language)\b.*")


def only_imports(code: str) -> bool:
    """Whether a cell imports something, and does nothing else but set up a notebook."""
    try:
        statements = ast.parse(_NOTEBOOK_SETTING.sub("", code)).body
    except (SyntaxError, ValueError):
        return False
    return bool(statements) and all(isinstance(s, ast.Import | ast.ImportFrom) for s in statements)


def _fold(_app: Sphinx, doctree: nodes.document) -> None:
    for cell in doctree.findall(nodes.container):
        if cell.get("nb_element") != "cell_code" or not cell.children:
            continue
        source = cell.children[0]
        if not isinstance(source, nodes.Element) or source.get("nb_element") != "cell_code_source":
            continue
        if not only_imports(source.astext()):
            return  # an import further down may be the lesson
        if cell.get("hide_mode") in (None, "input"):
            cell["classes"].append("mlnotes-imports")
            cell["hide_mode"] = "input"
            cell["prompt_show"], cell["prompt_hide"] = _("Show the imports"), _("Hide the imports")


def connect(app: Sphinx) -> None:
    """Register the handler."""
    app.connect("doctree-read", _fold)
