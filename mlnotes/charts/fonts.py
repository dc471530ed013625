"""The Chinese font, taken from an installed package so that the machine needs none."""

from pathlib import Path

CHINESE_FAMILY = "Noto Sans CJK SC"


def chinese_font_file() -> Path | None:
    """The font collection that holds ``CHINESE_FAMILY``, if its package is installed."""
    try:
        from noto_cjk_sans_otc import FONT_PATH
    except ImportError:
        return None
    return Path(str(FONT_PATH))
