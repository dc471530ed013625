"""A chart's HTML. Titles, legends and the caption are text, whoever draws the panels.

The few styles are inline because JupyterLab does not load the site's stylesheet.
"""

from collections.abc import Callable
from html import escape

from mlnotes.charts.fonts import page_fonts
from mlnotes.charts.layout import Layout
from mlnotes.charts.palette import COLORS
from mlnotes.charts.primitives import Primitive

_ROW = "display:flex;flex-wrap:wrap;justify-content:center;align-items:flex-start;gap:12px"
_OUTLINES = {
    "circle": "M7,6a4,4 0 1,0 8,0a4,4 0 1,0 -8,0",
    "triangle": "M11,1.5L16,10H6Z",
    "square": "M7,2h8v8h-8Z",
    "diamond": "M11,0.5L15,6L11,11.5L7,6Z",
    "cross": "M9.5,1h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5Z",
    "star": "M11,0L12.4,4.2H16.8L13.2,6.8L14.6,11L11,8.4L7.4,11L8.8,6.8L5.2,4.2H9.6Z",
}


def chart_html(
    layouts: list[Layout], caption: str, alt: str, draw: Callable[[Layout, str], str]
) -> str:
    """The whole figure. ``draw`` turns a panel and its alt text into HTML."""
    parts = []
    description = alt or caption
    for layout in layouts:
        if "table" in layout:
            parts.append(layout["table"])
            continue
        parts.append(panel_html(layout, draw(layout, description)))
        # The first picture carries the description; the rest need not repeat it.
        description = ""
    return (
        '<figure class="mlnotes-chart" style="margin:0">'
        f'<div class="mlnotes-panels" style="{_ROW}">{"".join(parts)}</div>'
        f'<figcaption style="margin-top:8px">{escape(caption)}</figcaption></figure>'
    )


def panel_html(layout: Layout, picture: str) -> str:
    """A panel's title, its picture and its legend."""
    title = f'<div style="font-weight:600">{escape(layout["title"])}</div>'
    entries = {mark["label"]: mark for mark in layout["marks"] if mark["label"]}
    legend = " ".join(
        f'<span style="display:inline-block;margin:0 6px">{_swatch(mark)} {escape(label)}</span>'
        for label, mark in entries.items()
    )
    style = f"width:{layout['width']}px;max-width:100%;text-align:center;"
    style += f"font:13px/1.5 {page_fonts()}"
    return (
        f'<div class="mlnotes-panel" style="{style}" data-size="{layout["size"]}">{title}'
        f'<div class="mlnotes-plot">{picture}</div><div class="mlnotes-legend">{legend}</div></div>'
    )


def _swatch(mark: Primitive) -> str:
    name = mark["color"]
    color = "currentColor" if name == "ink" else f"var(--mlnotes-{name},{COLORS[name][0]})"
    stroked = "width" in mark
    path = "M0,6H22" if stroked else _OUTLINES.get(mark.get("shape", ""), "M4,1h14v10h-14Z")
    paint = f"fill:none;stroke:{color}" if stroked or mark.get("hollow") else f"fill:{color}"
    dash = " ".join(map(str, mark.get("dash", []))) or "none"
    return (
        '<svg width="22" height="12" aria-hidden="true" style="display:inline">'
        f'<path d="{path}" style="{paint}" opacity="{mark["opacity"]}" '
        f'stroke-width="{mark.get("width", 1.5)}" stroke-dasharray="{dash}"/></svg>'
    )
