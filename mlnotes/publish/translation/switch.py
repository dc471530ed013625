"""The links to the other editions, in the header that stays at the top of every page."""

import os
from typing import Any

from jinja2 import Template
from sphinx.application import Sphinx

from mlnotes.i18n import LANGUAGES, _, current_language
from mlnotes.publish.site import EDITIONS_VARIABLE

_SHORT_NAMES = {"en": "EN", "zh-Hans": "简", "zh-Hant": "繁"}  # for a phone
_HEADER_ITEM = Template("{{ mlnotes_editions }}")


def edition_switch(page: str, current: str, editions: list[str]) -> str:
    """Links to the same page in the other editions, whose folders lie inside the first one."""
    top = "../" * (page.count("/") + (current != editions[0]))
    links = [
        f'<a href="{top}{"" if code == editions[0] else f"{code}/"}{page}.html" lang="{code}" '
        f'hreflang="{code}" aria-label="{LANGUAGES[code].name}" data-short="{_SHORT_NAMES[code]}">'
        f"<span>{LANGUAGES[code].name}</span></a>"
        for code in editions
        if code != current
    ]
    return f'<nav class="mlnotes-editions" aria-label="{_("Language")}">{"".join(links)}</nav>'


def _add_to_header(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    editions = os.environ.get(EDITIONS_VARIABLE, "").split()
    if len(editions) > 1:
        address = app.builder.get_target_uri(page).removesuffix(".html")
        context["mlnotes_editions"] = edition_switch(address, current_language(), editions)
        items = context.get("theme_article_header_end") or []
        context["theme_article_header_end"] = [_HEADER_ITEM, *items]
        app.add_js_file("mlnotes-editions.js", loading_method="defer")


def connect(app: Sphinx) -> None:
    """Put the switch on each page, once the theme has listed the header's own items."""
    app.connect("html-page-context", _add_to_header, priority=900)
