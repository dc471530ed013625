"""Choosing an edition's language for a while, since one command serves all the editions."""

import contextlib
from collections.abc import Iterator

from mlnotes.i18n import current_language, set_language


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Translate into ``language`` while the block runs."""
    before = current_language()
    set_language(language)
    try:
        yield
    finally:
        set_language(before)
