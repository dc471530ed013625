"""A whole chart as one picture: its parts in centred rows, as in a page, over its caption.

Lengths are in points. The sheet starts at y = 0 and grows downwards, and is cut out when saved.
"""

import io
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.transforms import Bbox

from mlnotes.charts.figures import draw_labelled
from mlnotes.charts.labelling import extent, fit, place
from mlnotes.charts.layout import WIDTHS, Layout
from mlnotes.charts.lettering import literal, text_width, wrap
from mlnotes.charts.palette import COLORS
from mlnotes.charts.picture import DPI
from mlnotes.charts.static import book_style, panel_height
from mlnotes.display import Table

_GAP, _MARGIN, _CELL_PAD = 12, 16, 7
_TABLE_SIZE, _CAPTION_SIZE, _LEADING = 11, 12, 1.45
_NARROWEST_SHEET, _NARROWEST_COLUMN = 400, 70
_PNG_DPI, _MOST_PIXELS = 200, 50e6
_UNDATED: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


class _Part(NamedTuple):
    """``draw`` takes the left and top edges, and returns the bottom one."""

    width: float
    draw: Callable[[float, float], float]


def sheet_bytes(parts: Sequence[Layout | Table], caption: str, kind: str) -> bytes:
    """The content of a "png", "svg" or "pdf" file."""
    buffer = io.BytesIO()
    with style.context(["default", book_style()]):
        figure, box = compose(parts, caption)
        inches = Bbox(box.get_points() / DPI)
        dpi = min(_PNG_DPI, (_MOST_PIXELS / (inches.width * inches.height)) ** 0.5)
        figure.savefig(
            buffer, format=kind, dpi=dpi, bbox_inches=inches, metadata=_UNDATED.get(kind)
        )
    return buffer.getvalue()


def compose(parts: Sequence[Layout | Table], caption: str) -> tuple[Figure, Bbox]:
    """A figure with everything drawn, and the box that holds it."""
    figure = Figure(figsize=(10, 10), dpi=DPI)
    rows: list[list[_Part]] = [[]]
    for given in parts:
        part = _table(figure, given) if isinstance(given, Table) else _panel(figure, given)
        if rows[-1] and _row_width([*rows[-1], part]) > WIDTHS["wide"]:
            rows.append([])
        rows[-1].append(part)
    width, top = max(_NARROWEST_SHEET * bool(caption), *map(_row_width, rows)), 0.0
    for row in rows:
        left, bottoms = (width - _row_width(row)) / 2, []
        for part in row:
            bottoms.append(part.draw(left, top))
            left += part.width + _GAP
        top = min(bottoms) - _GAP
    bottom = top + _GAP
    if caption:
        bottom = _write(figure, wrap(caption, width, _CAPTION_SIZE), 0, top, _CAPTION_SIZE)
    # Text marks may stand outside their axes.
    notes = [text for axes in figure.axes for text in axes.texts if text.get_text()]
    boxes = [Bbox.from_extents(0, bottom, width, 0), *map(extent, figure.axes)]
    return figure, Bbox.union([*boxes, *_near(notes, boxes[0])]).padded(_MARGIN)


def _near(texts: list[Any], sheet: Bbox) -> list[Bbox]:
    boxes = (text.get_window_extent() for text in texts)
    return [box for box in boxes if box.overlaps(sheet)]


def _row_width(row: list[_Part]) -> float:
    return sum(part.width for part in row) + _GAP * (len(row) - 1)


def _panel(figure: Figure, layout: Layout) -> _Part:
    width = layout["width"]

    def draw(left: float, top: float) -> float:
        axes = figure.add_axes((0, 0, 1, 1), anchor="N")
        height = panel_height(layout, width)
        place(axes, Bbox.from_bounds(left, top - height, width, height))
        draw_labelled(axes, layout, width)
        # As in a page, a title and a legend add to the height. So do slanted ticks.
        height += max(extent(axes).height - axes.bbox.height - 40 * layout["axes"], 0)
        fit(axes, Bbox.from_bounds(left, top - height, width, height))
        return float(extent(axes).y0)

    return _Part(width, draw)


def _table(figure: Figure, table: Table) -> _Part:
    rows, numeric = table._text_rows(), table._numeric()
    columns = zip(*rows, strict=True)
    natural = [max(text_width(cell, _TABLE_SIZE) for cell in column) for column in columns]
    widths = _shared(natural, WIDTHS["wide"] - 2 * _CELL_PAD * len(natural))
    ruled = sum(widths) + 2 * _CELL_PAD * len(widths)
    width = max(ruled, min(text_width(table.caption, _TABLE_SIZE), WIDTHS["half"]))

    def draw(left: float, top: float) -> float:
        if table.caption:
            caption = wrap(table.caption, width, _TABLE_SIZE)
            top = _write(figure, caption, left, top, _TABLE_SIZE, color=COLORS["gray"][0]) - 4
        for index, row in enumerate(rows):
            edge, bottoms = left + _CELL_PAD, []
            for cell, room, right in zip(row, widths, numeric, strict=True):
                text = wrap(cell, room + 0.01, _TABLE_SIZE)
                side = "right" if right else "left"
                bottoms.append(_write(figure, text, edge + room * right, top - 3, ha=side))
                edge += room + 2 * _CELL_PAD
            bottom = min(bottoms) - 3
            if not index or index - 1 in table.highlight:  # the Chinese font has no bold
                tint = ("orange", 0.18) if index else ("faint", 0.6)
                _shade(figure, (left, bottom, ruled, top - bottom), *tint)
            _shade(figure, (left, bottom, ruled, 1), "faint" if index else "gray")
            top = bottom
        return top

    return _Part(width, draw)


def _shared(widths: list[float], room: float) -> list[float]:
    """The widths, with the greatest cut down alike until all fit or none can be narrower."""
    for index, width in enumerate(sorted(widths)):
        share = room / (len(widths) - index)
        if width > share:
            return [min(each, max(share, _NARROWEST_COLUMN)) for each in widths]
        room -= width
    return widths


def _write(
    figure: Figure, text: str, x: float, top: float, size: float = _TABLE_SIZE, **look: Any
) -> float:
    for line in text.split("\n"):
        top -= _LEADING * size
        at = figure.transFigure.inverted().transform((x, top + 0.36 * size))
        figure.text(at[0], at[1], line, size=size, **literal(), **look)
    return top


def _shade(figure: Figure, bounds: tuple[float, ...], color: str, opacity: float = 1) -> None:
    box = Bbox.from_bounds(*bounds).transformed(figure.transFigure.inverted())
    paint: dict[str, Any] = {"fc": COLORS[color][0], "alpha": opacity, "lw": 0, "zorder": 0}
    figure.add_artist(Rectangle((box.x0, box.y0), box.width, box.height, **paint))
