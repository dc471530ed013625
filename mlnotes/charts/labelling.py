"""What stands round a panel's axes: the title, a legend that covers no mark, and legible ticks."""

from itertools import pairwise

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.transforms import Bbox, ScaledTranslation

from mlnotes.charts.drawing import color_on, fill_style, marker_style, stroke_style
from mlnotes.charts.layout import Layout
from mlnotes.charts.lettering import literal, printable, text_width, wrap
from mlnotes.charts.primitives import Primitive

# In ems: a legend's swatch, the gap after it and the gap between columns.
_SWATCH, _PAD, _GAP = 2.0, 0.5, 1.2


def tidy_ticks(axes: Axes, layout: Layout, width: float) -> None:
    """Wrap long names beside the y axis, and slant those under the x axis if they would touch."""
    if not layout["axes"]:
        return
    side = 12.0
    if labels := axes.get_yticklabels():
        size = float(labels[0].get_fontsize())
        words = [wrap(label.get_text(), max(0.4 * width, 6 * size), size) for label in labels]
        axes.set_yticks(axes.get_yticks(), words)
        side += max(text_width(word, size) for word in words) + 18 * bool(layout["y"]["label"])
    if labels := axes.get_xticklabels():
        size = float(labels[0].get_fontsize())
        to_share = axes.transScale + axes.transLimits
        places = [to_share.transform((at, 1))[0] * (width - side) for at in axes.get_xticks()]
        halves = [text_width(label.get_text(), size) / 2 for label in labels]
        spans = sorted(zip(places, halves, strict=True))
        if any(at + half > other - its for (at, half), (other, its) in pairwise(spans)):
            words = [wrap(label.get_text(), 14 * size, size) for label in labels]
            axes.set_xticks(axes.get_xticks(), words, rotation=45, ha="right")
            for label in axes.get_xticklabels():
                label.set_rotation_mode("anchor")


def add_title(axes: Axes, layout: Layout, width: float) -> None:
    """The title, wrapped to ``width`` points."""
    if layout["title"]:
        title = axes.set_title(printable(layout["title"]), **literal())
        title.set_text(wrap(layout["title"], width, float(title.get_fontsize())))


def add_legend(axes: Axes, layout: Layout, width: float) -> None:
    """The page's legend, under the x axis, in as many columns as fit in ``width`` points."""
    entries = {mark["label"]: mark for mark in layout["marks"] if mark["label"]}
    if not entries:
        return
    size = 0.9 * float(axes.xaxis.label.get_fontsize())
    labels = [wrap(label, width - (_SWATCH + _PAD) * size, size) for label in entries]
    widths = [text_width(label, size) + (_SWATCH + _PAD + _GAP) * size for label in labels]
    widths.sort(reverse=True)
    fitting = max(1, sum(sum(widths[: n + 1]) <= width + _GAP * size for n in range(len(widths))))
    rows = -(-len(labels) // fitting)
    below = axes.xaxis.get_tightbbox() if layout["axes"] else None
    depth = max(axes.bbox.y0 - below.y0, 0) / axes.figure.dpi if below else 0
    legend = axes.legend(
        [_swatch(axes, mark) for mark in entries.values()],
        ["-"] * len(labels),  # matplotlib may drop a label that starts with an underscore
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=axes.transAxes + ScaledTranslation(0, -depth, axes.figure.dpi_scale_trans),
        ncols=-(-len(labels) // rows),
        fontsize=size,
        frameon=False,
        borderpad=0,
        handlelength=_SWATCH,
        handletextpad=_PAD,
        columnspacing=_GAP,
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set(text=label, **literal())


def _swatch(axes: Axes, mark: Primitive) -> Artist:
    color = color_on(axes, mark["color"])
    if mark["kind"] == "points":
        style = marker_style(mark | {"size": min(max(mark["size"], 3.5), 5)}, color)
        return Line2D([], [], alpha=mark["opacity"], **style)
    if "width" in mark:
        return Line2D([], [], alpha=mark["opacity"], **stroke_style(mark, color))
    return Patch(alpha=mark["opacity"], **fill_style(mark, color))


def extent(axes: Axes) -> Bbox:
    """The axes with all that stands round them, in pixels."""
    return axes.get_tightbbox() or axes.bbox


def place(axes: Axes, box: Bbox) -> None:
    """Put the axes at a box given in pixels, leaving a layout engine free to move them."""
    free = axes.get_in_layout()
    axes.set_position(box.transformed(axes.figure.transSubfigure.inverted()))
    axes.set_in_layout(free)


def fit(axes: Axes, box: Bbox) -> None:
    """Make the axes as large as they can be with their labels inside a box given in pixels."""
    place(axes, box)
    for _attempt in range(2):  # wide labels overhang more once the axes have shrunk
        margins = np.subtract(extent(axes).extents, axes.bbox.extents)
        left, bottom, right, top = box.extents - margins
        if right - left < box.width / 5 or top - bottom < box.height / 5:
            return
        place(axes, Bbox.from_extents(left, bottom, right, top))
