"""The matplotlib renderer: a panel as an SVG picture, for notebooks, the site and reports."""

import base64
import io
import json
import re
from functools import cache
from html import escape
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mlnotes.charts.drawing import draw_panel
from mlnotes.charts.labelling import tidy_ticks
from mlnotes.charts.layout import WIDTHS, Layout
from mlnotes.charts.lettering import book_families
from mlnotes.charts.palette import COLORS
from mlnotes.i18n import _

# At 72 dots an inch a point is a pixel, so sizes mean the same here and in the page.
DPI = 72
_LIGHT = {name: light for name, (light, _dark) in COLORS.items()}


@cache
def book_style() -> dict[Any, Any]:
    """The settings that give a figure the look of a light page."""
    inked = ["text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"]
    return {
        "font.family": book_families(),
        "font.size": 11.5,
        "axes.titlesize": 12,
        "text.parse_math": False,
        "lines.scale_dashes": False,
        "svg.hashsalt": "mlnotes",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "grid.color": _LIGHT["faint"],
        **dict.fromkeys(inked, _LIGHT["ink"]),
        **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], _LIGHT["gray"]),
        **dict.fromkeys(["figure.facecolor", "axes.facecolor"], _LIGHT["paper"]),
    }


def picture_html(layout: Layout, alt: str) -> str:
    """A panel as an image. A wide one is drawn again for phones, so its text stays legible."""
    narrow = ""
    if layout["width"] > WIDTHS["half"]:
        source, frame = _picture(layout, WIDTHS["half"])
        narrow = f'<source media="(max-width: 540px)" srcset="{source}"{frame}>'
    text = escape(alt or layout["title"] or _("A further panel of the same figure"))
    address, frame = _picture(layout, layout["width"])
    image = f'<img src="{address}" alt="{text}" style="width:100%"{frame}>'
    return f"<picture>{narrow}{image}</picture>"


def inline_svg(layout: Layout, alt: str, prefix: str) -> str:
    """A panel as an element of a light page. ``prefix`` keeps its ids apart from other panels'."""
    svg, _axes = _svg(layout, layout["width"], tidy=True)
    svg = re.sub(r"(?s)<!--.*?-->|<metadata>.*?</metadata>|<style.*?</style>", "", svg)
    start = re.search(r'<svg [^>]*(viewBox="[^"]*")[^>]*>', svg)
    assert start
    body = svg[start.end() :].replace("xlink:href", "href")
    body = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{prefix}-", body)
    text = escape(alt or layout["title"] or _("A further panel of the same figure"))
    return f'<svg {start[1]} role="img" aria-label="{text}" stroke-linejoin="round">{body}'


def new_figure(width: float, height: float) -> Figure:
    """An empty figure of this size in points."""
    return Figure(figsize=(width / DPI, height / DPI), dpi=DPI, layout="constrained")


def panel_height(layout: Layout, width: float) -> float:
    """The height of a panel's picture, in points."""
    if not layout["equal"]:
        return float(layout["height"])
    across, up = (np.ptp(layout[name]["limits"]) for name in "xy")
    side, below = (52, 44) if layout["axes"] else (6, 6)
    return float(min((width - side) * up / across + below, 480))


def _svg(layout: Layout, width: int, tidy: bool = False) -> tuple[str, Axes]:
    buffer = io.StringIO()
    with style.context(["default", book_style()]):
        figure = new_figure(width, panel_height(layout, width))
        axes = figure.add_subplot()
        draw_panel(axes, layout)
        if tidy:
            tidy_ticks(axes, layout, width)
        figure.savefig(buffer, format="svg", metadata={"Date": None, "Creator": None})
    return buffer.getvalue(), axes


def _picture(layout: Layout, width: int) -> tuple[str, str]:
    """The address of a panel's SVG, and its ``data-frame`` attribute if it takes the pointer."""
    svg, axes = _svg(layout, width)
    svg = _follow_color_scheme(svg)
    address = "data:image/svg+xml;base64," + base64.b64encode(svg.encode("utf-8")).decode("ascii")
    if not (layout["handles"] or layout["pen"]):
        return address, ""
    return address, f' data-frame="{escape(json.dumps(_frame(axes, layout), default=float))}"'


def _frame(axes: Axes, layout: Layout) -> dict[str, Any]:
    """Where drawn axes lie: each limit's place, as a share of the picture from its top left."""
    box = axes.get_position()
    return {
        "x": {"limits": axes.get_xlim(), "places": (box.x0, box.x1), "log": layout["x"]["log"]},
        "y": {
            "limits": axes.get_ylim(),
            "places": (1 - box.y0, 1 - box.y1),
            "log": layout["y"]["log"],
        },
        "handles": layout["handles"],
        "pen": layout["pen"],
    }


def _follow_color_scheme(svg: str) -> str:
    """Swap the palette's colours for variables, so that one picture suits light and dark."""
    for name, light in _LIGHT.items():
        svg = svg.replace(f": {light}", f": var(--{name})")
    light, dark = (
        ";".join(f"--{name}:{pair[mode]}" for name, pair in COLORS.items()) for mode in (0, 1)
    )
    rules = f":root{{{light}}}@media(prefers-color-scheme:dark){{:root{{{dark}}}}}"
    return svg.replace("</style>", f"{rules}</style>", 1)
