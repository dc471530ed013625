"""Decide a panel's size, limits and ticks once, so that both renderers draw the same thing."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mlnotes._arrays import Floats
from mlnotes._checks import check_choice
from mlnotes.charts.frame import frame_of
from mlnotes.charts.marks import Bars
from mlnotes.charts.panel import Panel
from mlnotes.charts.primitives import Primitive, category_names, reduce_marks
from mlnotes.charts.ticks import linear_ticks, log_ticks, tick_label
from mlnotes.i18n import _

Layout = dict[str, Any]

# In pixels. A half panel also fits a phone, and so do two small ones.
WIDTHS = {"small": 150, "third": 218, "half": 330, "wide": 680}
_COORDINATES = {"x": ("x", "x0", "x1"), "y": ("y", "y0", "y1", "low", "high")}


def lay_out(panel: Panel, alone: bool) -> Layout:
    """The panel as plain data. ``alone`` says that it has the chart's whole width."""
    marks = reduce_marks(panel.marks)
    picture = any(mark.get("picture") for mark in marks)
    labelled = any([panel.x, panel.y, panel.x_ticks is not None, panel.y_ticks is not None])
    equal = picture if panel.equal is None else panel.equal
    size = panel.size or ("wide" if alone and not equal else "half")
    check_choice(size, "size", WIDTHS)
    layout = {
        "title": str(panel.title),
        "size": size,
        "width": WIDTHS[size],
        "height": panel.height or {"small": 140, "third": 200, "half": 260, "wide": 290}[size],
        "equal": equal,
        "axes": (labelled or not picture) if panel.axes is None else panel.axes,
        "x": _axis(panel, "x", marks),
        "y": _axis(panel, "y", marks),
        "marks": marks,
        "handles": [list(pair) for pair in panel.handles],
        "pen": panel.pen,
    }
    # A wide panel has a second frame for phones, where its text would shrink too far.
    widths = [WIDTHS[size], *[WIDTHS["half"]] * (size == "wide")]
    return layout | {"frames": [frame_of(layout, width) for width in widths]}


def _axis(panel: Panel, name: str, marks: list[Primitive]) -> dict[str, Any]:
    log, given = getattr(panel, f"{name}_log"), getattr(panel, f"{name}_ticks")
    columns = [mark[key] for mark in marks for key in _COORDINATES[name] if key in mark]
    values = np.concatenate([np.empty(0), *columns])
    values = values[np.isfinite(values) & ((values > 0) | (not log))]
    start, end = getattr(panel, f"{name}_limits") or _limits(values, name, marks, log)
    if start == end or not np.isfinite([start, end]).all() or (log and min(start, end) <= 0):
        message = _("{name}_limits cannot be drawn: {start} to {end}")
        raise ValueError(message.format(name=name, start=start, end=end))
    low, high = sorted([start, end])

    bars = [mark for mark in panel.marks if isinstance(mark, Bars)]
    across = [bar for bar in bars if bar.horizontal == (name == "y")]
    if names := category_names(across):
        given = dict(enumerate(names)) if given is None else given
        if name == "y" and not panel.y_limits:
            start, end = end, start
    if given is None:
        places = np.concatenate([np.ravel(bar.at) for bar in across]) if across else values
        whole = bool(high - low > 2 and (places % 1 == 0).all())
        given = log_ticks(low, high) if log else linear_ticks(low, high, whole)
    named = isinstance(given, Mapping)
    if not isinstance(given, Mapping):
        given = {tick: tick_label(tick) for tick in given}
    ticks = [[float(at), str(text)] for at, text in given.items() if low <= at <= high]
    return {
        "label": getattr(panel, name),
        "limits": [float(start), float(end)],
        "log": log,
        "ticks": ticks,
        "named": named,
        "grid": not across and not any(mark["kind"] == "image" for mark in marks),
    }


def _limits(values: Floats, name: str, marks: list[Primitive], log: bool) -> tuple[float, float]:
    if images := [mark for mark in marks if mark["kind"] == "image"]:
        edges = np.concatenate([image[name] for image in images])
        flipped = images[0][name][0] > images[0][name][1]
        return (edges.max(), edges.min()) if flipped else (edges.min(), edges.max())
    if not len(values):
        return (1.0, 10.0) if log else (0.0, 1.0)
    low, high = float(values.min()), float(values.max())
    if log:
        factor = (high / low) ** 0.05 if high > low else 2.0
        return low / factor, high * factor
    flat = high - low <= 1e-12 * abs(high)
    margin = max(0.5, abs(high) * 0.05) if flat else 0.05 * (high - low)
    rooted = low == 0 and any(mark.get("grows") == name for mark in marks)
    return (low if rooted else low - margin), high + margin
