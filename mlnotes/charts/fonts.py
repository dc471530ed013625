"""The Chinese font, taken from an installed package so that the machine needs none."""

from pathlib import Path

from mlnotes.i18n import current_language


def chinese_families() -> list[str]:
    """The book's Chinese font and then the systems' own, in the forms that the reader uses."""
    if current_language() == "zh-Hant":
        return ["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"]
    return ["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"]


def chinese_font_file() -> Path | None:
    """The font collection that holds the book's Chinese fonts, if its package is installed."""
    try:
        from noto_cjk_sans_otc import FONT_PATH
    except ImportError:
        return None
    return Path(str(FONT_PATH))
