"""A panel as the SVG file that a page shows until it is live.

matplotlib draws the marks. The axes and all words are written as ``marks.js`` writes them, so that
the browser sets them in the page's font and at the same places.
"""

import io
import re
from html import escape
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure

from mlnotes.charts.drawing import draw_mark
from mlnotes.charts.fonts import page_fonts
from mlnotes.charts.frame import FONT_SIZE, Frame
from mlnotes.charts.glyphs import embedded_font
from mlnotes.charts.layout import Layout
from mlnotes.charts.lettering import printable
from mlnotes.charts.palette import COLORS
from mlnotes.charts.primitives import Primitive

# At 72 dots an inch a point is a pixel, so sizes mean the same here and in the page.
DPI = 72


class _Gap(Artist):
    """An empty group among matplotlib's own, which keeps a place in the order of drawing."""

    def __init__(self, number: int, order: float) -> None:
        super().__init__()
        self.set(gid=f"gap{number}", zorder=order)

    def draw(self, renderer: RendererBase) -> None:
        renderer.open_group("gap", self.get_gid())
        renderer.close_group("gap")


def picture_svg(layout: Layout, frame: Frame) -> str:
    """The file's text. Its colours follow the light or dark scheme of the page that shows it."""
    axes = _framed_axes(layout, frame)
    written = {0.5: _axes_svg(axes, layout, frame)} if layout["axes"] else {}
    for order, mark in enumerate(layout["marks"], start=1):
        if mark["kind"] == "text":
            written[order] = _text_mark_svg(axes, mark)
        else:
            draw_mark(axes, mark, order, clip=layout["axes"])
    if not layout["axes"]:
        for line in axes.lines:
            line.set_clip_on(False)
    axes.set(xlim=layout["x"]["limits"], ylim=layout["y"]["limits"], aspect="auto")
    for number, place in enumerate(written):
        axes.add_artist(_Gap(number, place))
    buffer, undated = io.StringIO(), dict.fromkeys(["Date", "Creator", "Format", "Type"])
    figure = axes.get_figure(root=True)
    assert figure
    figure.savefig(buffer, format="svg", metadata=undated, transparent=True)
    svg = re.sub(r'(width|height)="([\d.]+)pt"', r'\1="\2"', buffer.getvalue(), count=2)
    for name, (light, _dark) in COLORS.items():
        svg = svg.replace(f": {light}", f": var(--{name})")
    if not any(_is_coarse(axes, mark) for mark in layout["marks"]):
        svg = re.sub(r"image-rendering:[\w-]+;?", "", svg)
    parts = list(written.values())
    svg = svg.replace("</style>", f"{_rules()}{embedded_font(''.join(parts))}</style>", 1)
    return re.sub(r'<g id="gap(\d+)"/>', lambda gap: parts[int(gap[1])], svg)


def _framed_axes(layout: Layout, frame: Frame) -> Axes:
    width, height = frame["width"], frame["height"]
    left, bottom = frame["marginLeft"] / width, frame["marginBottom"] / height
    right, top = 1 - frame["marginRight"] / width, 1 - frame["marginTop"] / height
    figure = Figure(figsize=(width / DPI, height / DPI), dpi=DPI)
    axes = figure.add_axes((left, bottom, right - left, top - bottom))
    for name in "xy":
        axes.set(**{f"{name}scale": "log" if layout[name]["log"] else "linear"})
        axes.set(**{f"{name}lim": layout[name]["limits"]})
    axes.set_axis_off()
    return axes


def _rules() -> str:
    light, dark = (
        ";".join(f"--{name}:{pair[mode]}" for name, pair in COLORS.items()) for mode in (0, 1)
    )
    return (
        f":root{{{light}}}@media(prefers-color-scheme:dark){{:root{{{dark}}}}}"
        f":root{{font:{FONT_SIZE}px {page_fonts()}}}text{{white-space:pre}}"
    )


def _is_coarse(axes: Axes, mark: Primitive) -> bool:
    """Whether it is an image whose pixels are large enough to be shown as squares."""
    if mark["kind"] != "image":
        return False
    (left, _bottom), (right, _top) = _pixels(axes, mark["x"], mark["y"])
    return bool(abs(right - left) >= 2 * mark["columns"])


def _pixels(axes: Axes, x: Any, y: Any) -> Any:
    """Points of the data, in pixels from the picture's top left."""
    across, up = axes.transData.transform(np.column_stack(np.broadcast_arrays(x, y))).T
    return np.column_stack([across, axes.figure.bbox.height - up])


def _axes_svg(axes: Axes, layout: Layout, frame: Frame) -> str:
    x, y = layout["x"], layout["y"]
    (left, bottom), (right, top) = _pixels(axes, x["limits"], y["limits"])

    def across(ticks: list[Any]) -> Any:
        return _pixels(axes, [at for at, _words in ticks], y["limits"][0])[:, 0]

    def down(ticks: list[Any]) -> Any:
        return _pixels(axes, x["limits"][0], [at for at, _words in ticks])[:, 1]

    grid = [f"M{at:.2f},{top:.2f}V{bottom:.2f}" for at in across(x["ticks"]) if x["grid"]]
    grid += [f"M{left:.2f},{at:.2f}H{right:.2f}" for at in down(y["ticks"]) if y["grid"]]
    rules = {"faint": "".join(grid), "gray": f"M{left:.2f},{top:.2f}V{bottom:.2f}H{right:.2f}"}
    turn, side = (-45, "end") if frame["slanted"] else (0, "middle")
    words = [
        _text(text, at, bottom + 7, side, "top", turn)
        for at, (_at, text) in zip(across(frame["xTicks"]), frame["xTicks"], strict=True)
    ]
    words += [
        _text(text, left - 6, at, "end")
        for at, (_at, text) in zip(down(frame["yTicks"]), frame["yTicks"], strict=True)
    ]
    words.append(_text(frame["xLabel"], (left + right) / 2, frame["height"] - 4, line="bottom"))
    edge = left - frame["labelRoom"] + 4
    words.append(_text(frame["yLabel"], edge, (top + bottom) / 2, line="top", turn=-90))
    lines = "".join(
        f'<path d="{path}" style="fill:none;stroke:var(--{color});shape-rendering:crispEdges"/>'
        for color, path in rules.items()
    )
    return f'<g id="scales">{lines}<g style="fill:var(--ink)">{"".join(words)}</g></g>'


def _text_mark_svg(axes: Axes, mark: Primitive) -> str:
    places = _pixels(axes, mark["x"], mark["y"]) + np.multiply(mark["offset"], (1, -1))
    words = [
        _text(text, x, y, mark["anchor"], leading=1.2)
        for text, (x, y) in zip(mark["text"], places, strict=True)
        if np.isfinite([x, y]).all()
    ]
    style = f"fill:var(--{mark['color']});font-size:{mark['size']}px;opacity:{mark['opacity']}"
    style += ";stroke:var(--paper);stroke-width:4;paint-order:stroke" * bool(mark["halo"])
    return f'<g style="{escape(style)}">{"".join(words)}</g>'


def _text(
    text: str,
    x: float,
    y: float,
    anchor: str = "middle",
    line: str = "middle",
    turn: int = 0,
    leading: float = 1,
) -> str:
    """``anchor`` and ``line`` say which part of the text lies at the point, across and down."""
    lines = printable(text).split("\n")
    first = {"top": 0.71, "middle": 0.82 - len(lines) / 2, "bottom": 1 - len(lines)}[line]
    place = f"translate({x:.2f},{y:.2f})" + f" rotate({turn})" * bool(turn)
    return "".join(
        f'<text transform="{place}" y="{(first + number) * leading:.3f}em" '
        f'text-anchor="{escape(anchor)}">{escape(words)}</text>'
        for number, words in enumerate(lines)
        if words
    )
