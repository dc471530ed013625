"""The words that Sphinx and its theme put round a Chinese page.

Their own catalogues lack many of these, and mix the mainland's words with Taiwan's.
"""

import json
import re
from gettext import NullTranslations
from pathlib import Path

from jinja2.ext import Extension
from sphinx import locale
from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.i18n import _, current_language


def frame_words() -> dict[str, str]:
    """What the edition says, by the English of Sphinx or the theme."""
    return _navigation() | _buttons() | _admonitions() | _reference() | _indexes()


def _navigation() -> dict[str, str]:
    return {
        "Skip to main content": _("Skip to main content"),
        "Back to top": _("Back to top"),
        "Main": _("All chapters"),
        "Site navigation": _("All chapters"),
        "Toggle primary sidebar": _("Show or hide the chapters"),
        "Page": _("On this page"),
        "Contents": _("On this page"),
        "On this page": _("On this page"),
        "Toggle secondary sidebar": _("Show or hide this page's sections"),
        "previous": _("Previous page"),
        "previous page": _("Previous page"),
        "next": _("Next page"),
        "next page": _("Next page"),
        "Search": _("Search"),
        "Search the docs ...": _("Search the book"),
        "Error": _("Error"),
        "Please activate JavaScript to enable the search functionality.": _(
            "Turn JavaScript on to search."
        ),
        "Version warning": _("Version warning"),
        "Announcement": _("Announcement"),
        "%s - Home": _("%s: front page"),
    }


def _buttons() -> dict[str, str]:
    return {
        "Color mode": _("Colour mode"),
        "Light": _("Light colours"),
        "Dark": _("Dark colours"),
        "System Settings": _("As the system is set"),
        "Download this page": _("Download this page"),
        "Download source file": _("Download the source file"),
        "Download notebook file": _("Download this notebook"),
        "Print to PDF": _("Print, or save as PDF"),
        "Fullscreen mode": _("Full screen"),
        **{
            f"Link to this {thing}": _("Link to this place")
            for thing in ("heading", "definition", "term", "table", "code", "image", "equation")
        },
    }


def _admonitions() -> dict[str, str]:
    return {
        "Note": _("Note"),
        "Tip": _("Tip"),
        "Hint": _("Hint"),
        "Important": _("Important"),
        "Attention": _("Attention"),
        "Caution": _("Caution"),
        "Warning": _("Warning"),
        "Danger": _("Danger"),
        "See also": _("See also"),
    }


def _reference() -> dict[str, str]:
    return {
        "Parameters": _("Parameters"),
        "Variables": _("Attributes of the object"),
        "Returns": _("Returns"),
        "Yields": _("Yields"),
        "Raises": _("Raises"),
        "Warns": _("Warns"),
        "Example": _("Examples"),
        "Examples": _("Examples"),
        "Notes": _("Notes"),
        "References": _("References"),
    }


def _indexes() -> dict[str, str]:
    return {
        "Index": _("Index"),
        "Symbols": _("Symbols"),
        "Python Module Index": _("Index of Python modules"),
        "module": _("module"),
        "modules": _("module"),
        "%s() (in module %s)": _("%s() (in module %s)"),
        "%s (in module %s)": _("%s (in module %s)"),
        "%s (class in %s)": _("%s (class in %s)"),
        "%s() (%s method)": _("%s() (%s method)"),
        "%s() (%s class method)": _("%s() (%s class method)"),
        "%s() (%s static method)": _("%s() (%s static method)"),
        "%s (%s attribute)": _("%s (%s attribute)"),
        "%s (%s property)": _("%s (%s attribute)"),
    }


def author_name(author: str) -> str:
    """The book's own authors in the edition's language. Anyone else's name is kept."""
    return _("the mlnotes contributors") if author == "the mlnotes contributors" else author


class _OwnWordsFirst(NullTranslations):
    def __init__(self, theirs: NullTranslations | None) -> None:
        super().__init__()
        self.words = frame_words()
        self.add_fallback(theirs or NullTranslations())

    def gettext(self, message: str) -> str:
        return self.words.get(str(message)) or super().gettext(message)


class _UnmarkedWords(Extension):
    """Translates the labels that the theme's templates do not mark for translation."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        words = frame_words()
        source = source.replace("{{ theme_search_bar_text }}", "{{ _(theme_search_bar_text) }}")
        labels = r'(?:(?<=title=")|(?<=aria-label="))[\w ]+(?=")|%s - Home'
        return re.sub(labels, lambda label: words.get(label[0], label[0]), source)


def _replace_catalogues(app: Sphinx, config: Config) -> None:
    if current_language() == "en":
        return
    for catalogue in ("booktheme", "sphinx"):
        key = ("general", catalogue)
        locale.translators[key] = _OwnWordsFirst(locale.translators.get(key))
    app.translator = locale.translators["general", "sphinx"]
    config.author = author_name(config.author)


def _translate_templates(app: Sphinx) -> None:
    if current_language() != "en" and app.builder.format == "html":
        vars(app.builder)["templates"].environment.add_extension(_UnmarkedWords)


def _translate_copy_button(app: Sphinx, _error: Exception | None) -> None:
    """Its script has a table of languages, with no Traditional Chinese and no way to add one."""
    script = Path(app.outdir, "_static", "copybutton.js")
    if current_language() != "en" and script.exists():
        words = {"copy": _("Copy"), "copy_to_clipboard": _("Copy"), "copy_success": _("Copied.")}
        words["copy_failure"] = _("It could not be copied.")
        entry = f"messages[document.documentElement.lang] = {json.dumps(words)}; "
        text = re.sub("(?m)^(?=let locale)", lambda _start: entry, script.read_text("utf-8"))
        script.write_text(text, "utf-8")


def connect(app: Sphinx) -> None:
    """Translate the frame, once the build has chosen its language."""
    app.connect("config-inited", _replace_catalogues, priority=600)
    app.connect("builder-inited", _translate_templates, priority=100)
    app.connect("build-finished", _translate_copy_button)
