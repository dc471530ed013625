"""Text for matplotlib: shown as it is written, in fonts that have Chinese, and wrapped."""

import re
import warnings
from functools import cache, lru_cache
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager
from matplotlib.textpath import text_to_path

from mlnotes._chinese import HAN
from mlnotes._extras import missing
from mlnotes.charts.fonts import chinese_families, chinese_font_file
from mlnotes.charts.wrapping import break_lines
from mlnotes.i18n import _

# No font has these, and most of them would make an SVG file unreadable.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def book_families() -> list[str]:
    """The book's font, and then one for Chinese if there is any."""
    wanted = [*chinese_families(), "Noto Sans CJK SC", "WenQuanYi Zen Hei"]
    return ["DejaVu Sans", *[name for name in wanted if name in _installed()][:1]]


@cache
def _installed() -> set[str]:
    if font := chinese_font_file():
        font_manager.fontManager.addfont(font)
    return set(font_manager.get_font_names())


def literal() -> dict[str, Any]:
    """The properties of text that is neither maths nor TeX, in the current font where possible."""
    families = list(dict.fromkeys([*mpl.rcParams["font.family"], *book_families()]))
    return {"parse_math": False, "usetex": False, "fontfamily": families}


def printable(text: object) -> str:
    """The text with a space for each control character, except the end of a line."""
    if len(book_families()) == 1 and re.search(f"[{HAN}]", str(text)):
        warnings.warn(missing(_("a Chinese font"), _("Chinese in a figure")), stacklevel=1)
    return _UNPRINTABLE.sub(" ", str(text))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """The width of the longest line, in points."""
    font = font_manager.FontProperties(family=book_families(), size=size)
    measure = text_to_path.get_text_width_height_descent
    return max(float(measure(line, font, False)[0]) for line in printable(text).split("\n"))


def wrap(text: object, width: float, size: float) -> str:
    """The text in lines of at most ``width`` points. A word is cut only if it fills a line."""
    return break_lines(printable(text), width, lambda line: text_width(line, size))
