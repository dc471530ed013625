"""matplotlib is optional, and a live page has none."""


def has_matplotlib() -> bool:
    """Whether matplotlib can be imported."""
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        return False
    return True


def require_matplotlib() -> None:
    """Say what to install, if matplotlib is missing."""
    if not has_matplotlib():
        raise ModuleNotFoundError(
            "drawing or saving a chart needs matplotlib, which a live page does not have. "
            "On your own computer, install it with: pip install matplotlib",
            name="matplotlib",
        )
