"""matplotlib is optional, and a live page has none."""

from mlnotes._extras import needing
from mlnotes.i18n import _


def has_matplotlib() -> bool:
    """Whether matplotlib can be imported."""
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        return False
    return True


def require_matplotlib() -> None:
    """Say what to install, if matplotlib is missing."""
    with needing("matplotlib", _("drawing or saving a chart")):
        import matplotlib  # noqa: F401
