"""A web font with just the site's Chinese characters, for readers whose machine has none."""

import hashlib
import re
import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from mlnotes._chinese import FULL_WIDTH
from mlnotes.charts.fonts import chinese_families, chinese_font_file
from mlnotes.publish.assets import cached


def font_face() -> str:
    """The rule that loads the font, for a stylesheet beside it."""
    spans = (span.split("-") for span in re.findall(".(?:-.)?", FULL_WIDTH))
    ranges = ",".join("U+" + "-".join(f"{ord(end):X}" for end in span) for span in spans)
    source = 'src:url("chinese.woff2") format("woff2");font-display:swap'
    return f'@font-face{{font-family:"mlnotes Chinese";{source};unicode-range:{ranges}}}'


def write_chinese_font(texts: list[str], target: Path) -> None:
    """Write a WOFF2 font that covers the Chinese characters in ``texts``."""
    characters = "".join(sorted(set(re.findall(f"[{FULL_WIDTH}]", "".join(texts)))))
    family = chinese_families()[0]

    def cut(folder: Path) -> None:
        with TTCollection(chinese_font_file(), lazy=True) as collection:
            font = next(f for f in collection if f["name"].getDebugName(1) == family)
            subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
            subsetter.populate(text=characters)
            subsetter.subset(font)
            font.flavor = "woff2"
            font.save(folder / "font.woff2")

    key = hashlib.sha256(f"{family} {characters}".encode()).hexdigest()[:12]
    shutil.copy(cached(f"font-{key}", cut) / "font.woff2", target)
