"""The part of the Sphinx extension that names the site: by the book's title, or by a teacher's."""

from pathlib import Path
from typing import Any

from markupsafe import Markup, escape
from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.i18n import _
from mlnotes.publish.settings import DEFAULT_TITLE, read_settings, sphinx_settings

_WITH_PACKAGE = Markup('{} <span class="mlnotes-package">{}</span>')


def book_title() -> str:
    """The book's own title, in the edition's language."""
    return _("Features, Rules and Evaluation")


def title_of(folder: Path) -> str:
    """What the book in a folder is called."""
    return _chosen(read_settings(folder).title, sphinx_settings(folder).get("html_title"))


def _chosen(title: str, html_title: object) -> str:
    # Books that 0.1 wrote set both to the package's name, and a teacher may have changed either.
    own = (str(each) for each in (title, html_title) if each and each != DEFAULT_TITLE)
    return next(own, book_title())


def _configure(app: Sphinx, config: Config) -> None:
    config.html_title = _chosen(read_settings(Path(app.srcdir)).title, config.html_title)


def _name_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    title = app.config.html_title
    # Some templates escape it and some do not. Markup is escaped once in either.
    context["docstitle"] = escape(title)
    if context.get("root_title") == title:  # which stands just above that link
        context["root_title"] = _("Front page")
    if title == book_title():
        beside = _WITH_PACKAGE.format(title, DEFAULT_TITLE)
        context["theme_logo"] = {"text": beside, **context.get("theme_logo", {})}
        is_title_page = page in app.env.titles and app.env.titles[page].astext() == title
        context["docstitle"] = DEFAULT_TITLE if is_title_page else f"{title} · {DEFAULT_TITLE}"


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.connect("config-inited", _configure, priority=600)  # once the language is set
    app.connect("html-page-context", _name_page, priority=600)  # after the theme
