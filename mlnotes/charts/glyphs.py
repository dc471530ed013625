"""A font with just a picture's Chinese characters, since a picture cannot use its page's fonts."""

import base64
import io
import re
from functools import cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from mlnotes._chinese import FULL_WIDTH
from mlnotes.charts.fonts import WEB_FONT
from mlnotes.charts.lettering import book_families

_EM, _ASCENT, _DESCENT = 1000, 880, -120


def embedded_font(text: str) -> str:
    """The CSS rule that holds the font, or nothing if there is no Chinese or no font for it."""
    characters = sorted(set(re.findall(f"[{FULL_WIDTH}]", text)))
    if not characters or len(book_families()) == 1:
        return ""
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs |= {name: _glyph(chr(code), book_families()[1]) for code, name in names.items()}
    font = FontBuilder(_EM, isTTF=True)
    font.setupHead(unitsPerEm=_EM, created=0, modified=0)  # the same text gives the same file
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({n: (_EM, getattr(g, "xMin", 0)) for n, g in glyphs.items()})
    font.setupHorizontalHeader(ascent=_ASCENT, descent=_DESCENT)
    font.setupNameTable({"familyName": WEB_FONT, "styleName": "Regular"})
    font.setupOS2(usWinAscent=_ASCENT, usWinDescent=-_DESCENT, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(file := io.BytesIO())
    address = f"data:font/ttf;base64,{base64.b64encode(file.getvalue()).decode('ascii')}"
    return f"@font-face{{font-family:{WEB_FONT};src:url({address});font-display:swap}}"


@cache
def _glyph(character: str, family: str) -> Any:
    outline = TTGlyphPen(None)
    pen = Cu2QuPen(outline, max_err=1, reverse_direction=True)
    if character.isspace():
        return outline.glyph()
    path = TextPath((0, 0), character, size=_EM, prop=FontProperties(family=[family]))
    steps = {Path.MOVETO: pen.moveTo, Path.LINETO: pen.lineTo}
    steps |= {Path.CURVE3: pen.qCurveTo, Path.CURVE4: pen.curveTo}
    for numbers, code in path.iter_segments(simplify=False):
        if code == Path.CLOSEPOLY:
            pen.closePath()
        else:
            steps[code](*zip(numbers[::2], numbers[1::2], strict=True))
    return outline.glyph()
