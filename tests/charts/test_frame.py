"""The frame that both renderers take, and the picture that is drawn in it."""

import base64
import io
import re
from xml.etree import ElementTree

from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from mlnotes.charts import Bars, Chart, Line, Panel, Text
from mlnotes.charts.static import picture_html


def frames(panel):
    return Chart(panel)._layouts()[0]["frames"]


def svg_of(panel):
    html = picture_html(*Chart(panel)._layouts(), alt="")
    return base64.b64decode(re.search(r' src="data:[^,]+,([^"]+)', html)[1]).decode()


def test_crowded_numbers_are_thinned_and_names_never_are():
    (frame,) = frames(
        Panel(Line([1000, 7000], [0, 1]), x_ticks=range(1000, 7001, 1000), size="small")
    )
    assert [text for _at, text in frame["xTicks"]] == ["1000", "3000", "5000", "7000"]
    names = [f"Measure{n}" for n in range(8)]
    wide, narrow = frames(Panel(Bars(names, range(8))))
    assert [text for _at, text in narrow["xTicks"]] == names
    assert (wide["slanted"], narrow["slanted"]) == (False, True)


@given(st.lists(st.text(max_size=80), min_size=1, max_size=6, unique=True), st.booleans())
def test_any_names_leave_room_for_the_marks(names, horizontal):
    bars = Bars([f"{name}." for name in names], range(len(names)), horizontal=horizontal)
    for frame in frames(Panel(bars, x=names[0], y=names[0], size="small")):
        assert frame["width"] - frame["marginLeft"] - frame["marginRight"] >= 20
        assert frame["height"] - frame["marginTop"] - frame["marginBottom"] >= 20


def test_a_picture_carries_the_chinese_characters_that_it_uses():
    svg = svg_of(Panel(Line([0, 1], [0, 1]), x="查准率，F₁"))
    font = TTFont(io.BytesIO(base64.b64decode(re.search(r"font/ttf;base64,([^)]+)", svg)[1])))
    glyphs = {chr(code): font["glyf"][name] for code, name in font.getBestCmap().items()}
    assert set(glyphs) == set("查准率，")
    assert all(glyph.numberOfContours > 0 for glyph in glyphs.values())
    assert svg == svg_of(Panel(Line([0, 1], [0, 1]), x="查准率，F₁"))
    assert "@font-face" not in svg_of(Panel(Line([0, 1], [0, 1]), x="Precision"))


def test_a_pictures_words_are_text_as_they_were_written():
    words = ['<g id="gap0"/> & $x$', r"\1: #0072b2"]
    picture = ElementTree.fromstring(svg_of(Panel(Text([0, 1], [0, 1], words), axes=False)))
    assert [text.text for text in picture.findall(".//{*}text")] == words
