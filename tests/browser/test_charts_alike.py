"""The static picture and the live chart show the same pixels, for every kind of mark and axis."""

import numpy as np
import pytest

from mlnotes import charts as c
from mlnotes.charts.palette import DASHES, SHAPES
from tests.support.likeness import both_drawings, unlike_pixels

X = np.linspace(0, 6, 25)
BOWL = (X - 3) ** 2 + (X[:, None] - 3) ** 2
NAMES = ["Nearest neighbours", "Decision tree", "Support vector machine", "朴素贝叶斯分类器"]
PANELS = {
    "lines": c.Panel(
        c.Band(X, np.sin(X) - 0.4, np.sin(X) + 0.4, label="Spread"),
        *(c.Line(X, np.sin(X) + n, dash=dash, label=dash) for n, dash in enumerate(DASHES)),
        c.Guide(x=2),
        c.Guide(y=1.5),
        title="Lines",
        x="Epoch",
        y="Loss",
    ),
    "points": c.Panel(
        *(
            c.Points(n + 1, 10**hollow, shape=shape, size=9, hollow=bool(hollow))
            for n, shape in enumerate(SHAPES)
            for hollow in (0, 1)
        ),
        y_log=True,
        y_limits=(0.5, 20),
    ),
    "long names beside": c.Panel(c.Bars(NAMES, [3, 1, 4, 2], horizontal=True), x="查准率 (χ²)"),
    "long names under": c.Panel(c.Bars(NAMES, [3, 1, 4, 2]), size="half"),
    "slanted names": c.Panel(c.Bars([f"Measurement{n}" for n in range(12)], range(12))),
    "crowded numbers": c.Panel(c.Line([1000, 7000], [0, 1]), size="small"),
    "diagram": c.Panel(
        c.Boxes(0, 0, 2, 1, hollow=True),
        c.Arrows([2, 2], [0.5, 0.5], [4, 4], [1.5, 0.5], width=2),
        c.Text([1, 3], [0.5, 0.5], ["two\nlines", "halo"], halo=True, size=16),
        c.Text(4, 1.5, "end", anchor="end", offset=(-12, 8)),
        axes=False,
    ),
    "field": c.Panel(
        c.Image(BOWL, colors=("blue", "clear", "red"), extent=(0, 6, 0, 6)),
        c.Contour(X, X, BOWL, levels=[1, 4]),
        x_limits=(5, 1),
        equal=True,
    ),
    "picture": c.Panel(c.Image(np.arange(12).reshape(3, 4) % 5)),
}


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (375, "dark")])
def test_both_renderers_draw_the_same(new_reader, width, scheme):
    screen = {"viewport": {"width": width, "height": 900}, "color_scheme": scheme}
    page = new_reader(saving_data=True, **screen).open("zh-Hans/book/evaluation/curves").page
    for name, panel in PANELS.items():
        static, live = both_drawings(page, c.Chart(panel))
        assert static.size == live.size, name
        assert unlike_pixels(static, live) <= 20, name
        assert page.evaluate(_CUT_OR_TINY) == [], name


def test_a_chart_that_differs_is_noticed(new_reader):
    page = new_reader(saving_data=True).open("book/evaluation/curves").page
    one, other = (
        both_drawings(page, c.Chart(c.Panel(c.Line([0, 1], [0, 1]), x=label)))[0]
        for label in ("Epoch", "Epochs")
    )
    assert unlike_pixels(one, other) > 20


_CUT_OR_TINY = """[...document.querySelectorAll(".mlnotes-svg text")].filter(text => {
  const [own, whole] = [text, text.ownerSVGElement].map(each => each.getBoundingClientRect());
  const scale = whole.width / text.ownerSVGElement.viewBox.baseVal.width;
  return own.left < whole.left - 1 || own.right > whole.right + 1 || own.bottom > whole.bottom + 1
    || scale * parseFloat(getComputedStyle(text).fontSize) < 11;
}).map(text => text.textContent)"""
