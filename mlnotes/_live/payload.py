"""A chart as the JSON-ready data that the page draws."""

import base64
from typing import Any

import numpy as np

from mlnotes.charts import Chart
from mlnotes.charts.layout import Layout
from mlnotes.charts.markup import panel_html


def chart_payload(chart: Chart) -> dict[str, Any]:
    """Each part's HTML and, for a panel, the layout to draw inside it."""
    parts = [
        {"html": layout["table"]}
        if "table" in layout
        else {"html": panel_html(layout, ""), "plot": _plain_layout(layout)}
        for layout in chart._layouts()
    ]
    return {"parts": parts, "caption": chart.caption, "alt": chart.alt or chart.caption}


def downloads_payload(chart: Chart) -> list[dict[str, str]]:
    """The chart's files, made at once: by the time of a click, Python may have been rewound."""
    return [
        {"label": each.label, "filename": each.filename, "text": each.make()}
        for each in chart.downloads
    ]


def _plain_layout(layout: Layout) -> Layout:
    marks = [{key: _plain(value) for key, value in mark.items()} for mark in layout["marks"]]
    return layout | {"marks": marks}


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if not isinstance(value, np.ndarray):
        return value
    if value.dtype == np.uint8:
        return base64.b64encode(value.tobytes()).decode("ascii")
    finite = np.isfinite(value)
    if finite.all():
        return value.tolist()
    items = value.astype(object)
    # JSON has no nan. A null breaks a line in the same way.
    items[~finite] = None
    return items.tolist()
