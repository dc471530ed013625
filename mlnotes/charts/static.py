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
from matplotlib.figure import Figure

from mlnotes.charts.drawing import draw_panel
from mlnotes.charts.frame import Frame
from mlnotes.charts.labelling import tidy_ticks
from mlnotes.charts.layout import Layout
from mlnotes.charts.lettering import book_families
from mlnotes.charts.palette import COLORS
from mlnotes.charts.picture import DPI, picture_svg
from mlnotes.i18n import _

_PHONE = "screen and (max-width: 640px)"  # as in plot.js and charts.css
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
    whole, *narrow = layout["frames"]
    sources = "".join(
        f'<source media="{_PHONE}" {_picture(layout, frame, "srcset")}>' for frame in narrow
    )
    text = escape(alt or layout["title"] or _("A further panel of the same figure"))
    look = "display:block;width:100%;height:auto"
    image = f'<img {_picture(layout, whole, "src")} alt="{text}" style="{look}">'
    return f"<picture>{sources}{image}</picture>"


def inline_svg(layout: Layout, alt: str, prefix: str) -> str:
    """A panel as an element of a light page. ``prefix`` keeps its ids apart from other panels'."""
    svg = _svg(layout, layout["width"])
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


def _svg(layout: Layout, width: int) -> str:
    buffer = io.StringIO()
    with style.context(["default", book_style()]):
        figure = new_figure(width, panel_height(layout, width))
        axes = figure.add_subplot()
        draw_panel(axes, layout)
        tidy_ticks(axes, layout, width)
        figure.savefig(buffer, format="svg", metadata={"Date": None, "Creator": None})
    return buffer.getvalue()


def _picture(layout: Layout, frame: Frame, source: str) -> str:
    """A picture's attributes. With its size known, the page keeps its place while it loads."""
    with style.context(["default", book_style()]):
        svg = base64.b64encode(picture_svg(layout, frame).encode("utf-8")).decode("ascii")
    attributes = f'{source}="data:image/svg+xml;base64,{svg}"'
    attributes += f' width="{frame["width"]}" height="{frame["height"]}"'
    if layout["handles"] or layout["pen"]:
        attributes += f' data-frame="{escape(json.dumps(_places(layout, frame), default=float))}"'
    return attributes


def _places(layout: Layout, frame: Frame) -> dict[str, Any]:
    """Where the axes lie: each limit's place, as a share of the picture from its top left."""
    width, height = frame["width"], frame["height"]
    places = {
        "x": (frame["marginLeft"] / width, 1 - frame["marginRight"] / width),
        "y": (1 - frame["marginBottom"] / height, frame["marginTop"] / height),
    }
    axes = {
        name: {"limits": layout[name]["limits"], "places": ends, "log": layout[name]["log"]}
        for name, ends in places.items()
    }
    return axes | {"handles": layout["handles"], "pen": layout["pen"]}
