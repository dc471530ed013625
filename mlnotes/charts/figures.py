"""A chart's panels in a matplotlib figure: a new one, or the reader's."""

import math
from collections.abc import Iterable

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure
from matplotlib.transforms import Bbox

from mlnotes.charts.drawing import draw_panel
from mlnotes.charts.labelling import add_legend, add_title, extent, fit, place, tidy_ticks
from mlnotes.charts.layout import WIDTHS, Layout
from mlnotes.charts.picture import DPI
from mlnotes.charts.static import book_style, new_figure, panel_height
from mlnotes.i18n import _

_AXIS_ROOM = 50  # points, for the ticks and the label of a y axis


def whole_figure(layouts: list[Layout]) -> Figure:
    """All the panels in a new figure, with their titles and legends."""
    rows, columns = _grid(layouts)
    width = max(layout["width"] for layout in layouts)
    height = max(panel_height(layout, width) for layout in layouts) + 20
    with mpl.rc_context(book_style()):
        figure = new_figure(width * columns, height * rows)
        every = [figure.add_subplot(rows, columns, n + 1) for n in range(len(layouts))]
        for axes, layout in zip(every, layouts, strict=True):
            draw_labelled(axes, layout, width)
        height += max(map(_legend_height, every))
        figure.set_figheight(height * rows / DPI)
    return figure


def draw_into(target: object, layouts: list[Layout]) -> list[Axes]:
    """Draw the panels on the given axes, or on new ones that divide an empty figure."""
    if isinstance(target, Figure | SubFigure):
        return _divide(target, layouts)
    every = list(np.ravel(np.array(list(target), object))) if isinstance(target, Iterable) else []
    every = every or [target]
    if not all(isinstance(axes, Axes) and axes.name == "rectilinear" for axes in every):
        message = _(
            "a chart is drawn into a matplotlib Figure, SubFigure or plain Axes, not {kind}"
        )
        raise ValueError(message.format(kind=type(target).__name__))
    if len(every) != len(layouts):
        message = _(
            "the chart needs {wanted} Axes, one for each panel, but got {count}. Give it that many "
            "or a SubFigure, or draw one panel with chart.panels[i].draw(ax)"
        )
        raise ValueError(message.format(wanted=len(layouts), count=len(every)))
    for axes, layout in zip(every, layouts, strict=True):
        box = axes.get_position(original=True).transformed(axes.figure.transSubfigure)
        draw_labelled(axes, layout, _points(axes, box.width) + _AXIS_ROOM * layout["axes"])
        taken = _legend_height(axes)
        if 0 < taken < box.height / 2 and not _has_layout_engine(axes):
            place(axes, Bbox.from_extents(box.x0, box.y0 + taken, box.x1, box.y1))
    return every


def draw_labelled(axes: Axes, layout: Layout, width: float) -> None:
    """A panel with its title and legend, for a place ``width`` points wide."""
    draw_panel(axes, layout)
    tidy_ticks(axes, layout, width)
    # Both are centred on the axes, which the y axis pushes to the right.
    side = _points(axes, axes.bbox.x0 - extent(axes).x0) if layout["axes"] else 0
    room = max(width - side - 8, width / 2)
    add_title(axes, layout, room)
    add_legend(axes, layout, room)


def _divide(figure: Figure | SubFigure, layouts: list[Layout]) -> list[Axes]:
    if figure.axes or figure.subfigs:
        raise ValueError(
            _(
                "the figure is not empty, and the chart would cover what it holds. Give an empty "
                "SubFigure, or one Axes for each panel"
            )
        )
    rows, columns = _grid(layouts)
    width, height = figure.bbox.width / columns, figure.bbox.height / rows
    every = [figure.add_subplot(rows, columns, n + 1) for n in range(len(layouts))]
    for index, (axes, layout) in enumerate(zip(every, layouts, strict=True)):
        draw_labelled(axes, layout, _points(axes, width))
        if not _has_layout_engine(axes):
            row, column = divmod(index, columns)
            left, bottom = figure.bbox.x0 + column * width, figure.bbox.y1 - (row + 1) * height
            fit(axes, Bbox.from_bounds(left, bottom, width, height).expanded(0.96, 0.96))
    return every


def _grid(layouts: list[Layout]) -> tuple[int, int]:
    columns = min(len(layouts), WIDTHS["wide"] // max(layout["width"] for layout in layouts))
    return math.ceil(len(layouts) / columns), columns


def _has_layout_engine(axes: Axes) -> bool:
    root = axes.get_figure(root=True)
    return root is not None and root.get_layout_engine() is not None


def _legend_height(axes: Axes) -> float:
    legend = axes.get_legend()
    return 1.1 * legend.get_window_extent().height + axes.figure.dpi / 16 if legend else 0


def _points(axes: Axes, pixels: float) -> float:
    return pixels * DPI / axes.figure.dpi
