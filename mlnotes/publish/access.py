"""Mends to the theme's pages, for keyboards, thumbs, screen readers and browsers that refuse."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.i18n import _
from mlnotes.publish.assets import WEB_FOLDER

_FOLDER = WEB_FOLDER / "access"


def _add_templates(_app: Sphinx, config: Config) -> None:
    config.templates_path = [*config.templates_path, str(_FOLDER)]


def _mend_frame(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    # The tags are the only place that comes before the theme's first script.
    stand_in = (_FOLDER / "storage.js").read_text("utf-8")
    context["metatags"] = f"{context.get('metatags', '')}<script>{stand_in}</script>"
    if "body" in context:  # this label would hide the fold's own words from a screen reader
        context["body"] = context["body"].replace(' aria-label="Toggle hidden content"', "")
    start = context.get("theme_article_header_start") or []
    context["theme_article_header_start"] = [*start, "mlnotes-plain-menus.html"]
    context["mlnotes_menus"] = {
        "chapters": _("Chapters"),
        "sections": _("On this page"),
        "close": _("Close the menu"),
    }


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.add_js_file("mlnotes-access.js", loading_method="defer")
    app.connect("config-inited", _add_templates)
    app.connect("html-page-context", _mend_frame, priority=800)  # after the theme's
