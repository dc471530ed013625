"""The charts' fonts. The Chinese one comes from a package, so that the machine needs none."""

from pathlib import Path

from mlnotes.i18n import current_language

WEB_FONT = "mlnotes Chinese"
_SYSTEMS = ["-apple-system", "BlinkMacSystemFont", "Segoe UI", "Roboto", "Helvetica Neue", "Arial"]


def page_fonts() -> str:
    """The CSS font families of a panel in a browser, whether it is a picture or live."""
    return ",".join([WEB_FONT, *_SYSTEMS, *chinese_families(), "sans-serif"])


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
