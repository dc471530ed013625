"""The gettext hook for text that a reader sees."""

import gettext

__all__ = ["_"]

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    """Return ``message`` in the reader's language. Fill placeholders afterwards, with format."""
    return _catalogue.gettext(message)
