"""Looking a message up. It imports nothing, so that what loads a catalogue can use it too."""

# Filled by ``i18n.set_language``.
TRANSLATIONS: dict[str, str] = {}


def _(message: str) -> str:
    """Return ``message`` in the reader's language. Fill placeholders afterwards, with format.

    Parameters
    ----------
    message : str
        The English text, exactly as the package's catalogue has it.

    Returns
    -------
    str
        Its translation, or ``message`` itself if there is none.

    Examples
    --------
    >>> from mlnotes.i18n import _
    >>> _("Cluster {number}").format(number=2)
    'Cluster 2'
    """
    return TRANSLATIONS.get(message, message)
