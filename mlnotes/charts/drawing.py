"""A panel's marks on matplotlib axes, which may be the reader's own."""

from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.patheffects import withStroke

from mlnotes.charts.layout import Layout
from mlnotes.charts.lettering import literal, printable
from mlnotes.charts.palette import COLORS
from mlnotes.charts.primitives import Primitive

# Each marker with its width, in radii, at which it has the area of a circle.
_MARKERS: dict[str, tuple[Any, float]] = {
    "circle": ("o", 2.0),
    "triangle": ((3, 0, 0), 3.1),
    "square": ("s", 1.8),
    "diamond": ("d", 2.3),
    "cross": ("P", 2.4),
    "star": ("*", 3.4),
}


def draw_panel(axes: Axes, layout: Layout) -> None:
    """The marks, ticks and axis labels, but not the title or the legend."""
    for order, mark in enumerate(layout["marks"]):
        draw_mark(axes, mark, 1 + order / len(layout["marks"]), clip=layout["axes"])
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        scale = layout[name]
        axes.set(**{f"{name}scale": "log" if scale["log"] else "linear"})
        words = [printable(text) for _at, text in scale["ticks"]]
        axis.set_ticks([at for at, _text in scale["ticks"]], words, **literal())
        axis.minorticks_off()
        axis.grid(scale["grid"])
        axis.set_label_text(printable(scale["label"]), **literal())
        axes.set(**{f"{name}lim": scale["limits"]})
    axes.set_axisbelow(True)
    axes.set_aspect("equal" if layout["equal"] else "auto")
    if not layout["axes"]:
        axes.set_axis_off()


def color_on(axes: Axes, name: str) -> str:
    """The palette's colour that suits the background of these axes."""
    *channels, opacity = to_rgba(axes.get_facecolor())
    return COLORS[name][opacity > 0.5 and sum(channels) < 1]


def stroke_style(mark: Primitive, color: str) -> dict[str, Any]:
    """The look of a line."""
    scale = (mark["width"] or 1) if mpl.rcParams["lines.scale_dashes"] else 1
    dash = [length / scale for length in mark.get("dash", [])]
    return {"color": color, "lw": mark["width"], "ls": (0, dash) if dash else "-", "marker": ""}


def marker_style(mark: Primitive, color: str) -> dict[str, Any]:
    """The look of points."""
    marker, radii = _MARKERS[mark["shape"]]
    fill, edge = ("none", 1.5) if mark["hollow"] else (color, 0)
    paint = {"color": color, "mfc": fill, "mec": color, "mew": edge}
    return {"marker": marker, "ms": radii * mark["size"], "ls": "none", **paint}


def fill_style(mark: Primitive, color: str) -> dict[str, Any]:
    """The look of an area."""
    fill, edge = ("none", 2) if mark.get("hollow") else (color, 0)
    return {"fc": fill, "ec": color, "lw": edge}


def draw_mark(axes: Axes, mark: Primitive, order: float, clip: bool) -> None:
    """One mark, at this place in the order of drawing."""
    color = color_on(axes, mark["color"])
    shared = {"alpha": mark["opacity"], "zorder": order, "label": mark["label"]}
    match mark["kind"]:
        case "line" | "guide":
            shared |= stroke_style(mark, color)
            if mark["kind"] == "line":
                axes.plot(mark["x"], mark["y"], solid_capstyle="round", **shared)
            elif "x" in mark:
                axes.axvline(mark["x"][0], 1, 0, **shared)  # dashes start at the top in a page
            else:
                axes.axhline(mark["y"][0], **shared)
        case "points":
            # With nothing to show, matplotlib makes room for a marker in the figure's corner.
            shared["in_layout"] = bool((np.isfinite(mark["x"]) & np.isfinite(mark["y"])).any())
            axes.plot(mark["x"], mark["y"], clip_on=clip, **shared, **marker_style(mark, color))
        case "band":
            axes.fill_between(mark["x"], mark["low"], mark["high"], color=color, lw=0, **shared)
        case "boxes":
            xs, ys = ("x0", "x1", "x1", "x0"), ("y0", "y0", "y1", "y1")
            corners = np.array([[mark[x], mark[y]] for x, y in zip(xs, ys, strict=True)])
            shared |= fill_style(mark, color) | {"clip_on": clip}
            axes.add_collection(PolyCollection(list(corners.transpose(2, 0, 1)), **shared))
        case "arrows":
            _draw_arrows(axes, mark, color, order)
        case "text":
            _draw_text(axes, mark, color, order)
        case "image":
            pixels = mark["pixels"] if mark["palette"] is None else mark["palette"][mark["pixels"]]
            extent = (*mark["x"], *mark["y"])
            axes.imshow(pixels, extent=extent, origin="upper", interpolation="none", zorder=0)


def _draw_arrows(axes: Axes, mark: Primitive, color: str, order: float) -> None:
    arrow = {"color": color, "lw": mark["width"], "alpha": mark["opacity"]}
    # As in a live chart, the head is 60 degrees wide and grows with the line's thickness.
    arrow |= {"arrowstyle": "->,head_length=0.866,head_width=0.5", "shrinkA": 0, "shrinkB": 0}
    arrow |= {"mutation_scale": 4 * mark["width"]}
    for x0, y0, x1, y1 in zip(mark["x0"], mark["y0"], mark["x1"], mark["y1"], strict=True):
        drawn = axes.annotate("", (x1, y1), (x0, y0), arrowprops=arrow, zorder=order)
        drawn.set_in_layout(False)


def _draw_text(axes: Axes, mark: Primitive, color: str, order: float) -> None:
    halo = withStroke(linewidth=4, foreground=color_on(axes, "paper"))
    for x, y, text in zip(mark["x"], mark["y"], mark["text"], strict=True):
        axes.annotate(
            printable(text),
            (x, y),
            mark["offset"],
            textcoords="offset points",
            ha={"start": "left", "middle": "center", "end": "right"}[mark["anchor"]],
            va="center",
            size=mark["size"],
            color=color,
            alpha=mark["opacity"],
            zorder=order,
            in_layout=False,
            path_effects=[halo] * mark["halo"],
            **literal(),
        )
