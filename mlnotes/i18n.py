"""The language of the text that a reader sees."""

from typing import NamedTuple

from mlnotes._gettext import TRANSLATIONS, _

__all__ = ["LANGUAGES", "_", "set_language"]


class Language(NamedTuple):
    """A language's name for itself, and Sphinx's name for it."""

    name: str
    locale: str


LANGUAGES = {
    "en": Language("English", "en"),
    "zh-Hans": Language("简体中文", "zh_CN"),
    "zh-Hant": Language("繁體中文", "zh_TW"),
}
_language = "en"


def set_language(language: str) -> None:
    """Choose "en", "zh-Hans" or "zh-Hant". Do so before importing any explorer or exercise.

    The choice holds for the whole process. Labels and hints are translated when their module is
    imported, so those already imported keep their language.

    Parameters
    ----------
    language : {"en", "zh-Hans", "zh-Hant"}
        English, Simplified Chinese or Traditional Chinese. The package starts in English.

    Raises
    ------
    ValueError
        If the language is not one of these.

    Examples
    --------
    >>> from mlnotes.i18n import _, set_language
    >>> set_language("zh-Hans")
    >>> _("Correct.")
    '正确。'
    >>> set_language("en")
    """
    global _language
    from mlnotes._catalogues import LOCALE_FOLDER, read_catalogue

    if language not in LANGUAGES:
        message = _("language must be one of {choices}, not {language!r}")
        raise ValueError(message.format(choices=", ".join(LANGUAGES), language=language))
    # A page has no OpenCC, so its copy of the package has the Traditional catalogue ready made.
    ready = LOCALE_FOLDER / f"{language}.po"
    if language == "zh-Hant" and not ready.exists():
        found = read_catalogue(LOCALE_FOLDER / "zh-Hans.po", language)
    else:
        found = read_catalogue(ready, "zh-Hans")
    TRANSLATIONS.clear()
    TRANSLATIONS.update(found)
    _language = language


def current_language() -> str:
    """The key of ``LANGUAGES`` that was chosen last."""
    return _language
