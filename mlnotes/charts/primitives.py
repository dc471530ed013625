"""Reduce marks to the primitives that a renderer draws, with every style decided.

A primitive is a dict whose "kind" is line, points, boxes, band, arrows, text, guide or image.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import check_choice, check_same_length
from mlnotes.charts import marks as m
from mlnotes.charts.contours import level_curve
from mlnotes.charts.palette import COLORS, DASHES, SERIES, SHAPES, ramp
from mlnotes.i18n import _

Primitive = dict[str, Any]


def category_names(marks: Sequence[m.Mark]) -> list[str]:
    """The names at which bars stand, in order of first appearance."""
    places = [np.atleast_1d(mark.at) for mark in marks if isinstance(mark, m.Bars)]
    return list(dict.fromkeys(n for at in places if at.dtype.kind == "U" for n in at.tolist()))


def reduce_marks(marks: Sequence[m.Mark]) -> list[Primitive]:
    """One primitive for each mark."""
    primitives = []
    turn = 0
    for mark in marks:
        label = "" if mark.label is None else str(mark.label)  # the class 0 is a label too
        series = isinstance(mark, m.Line | m.Points | m.Bars | m.Band | m.Boxes)
        takes_turn = series and bool(label) and mark.color is None
        index = turn if takes_turn else 0
        turn += takes_turn
        plain = "gray" if isinstance(mark, m.Guide) else "ink"
        color = mark.color or (SERIES[index % len(SERIES)] if series else plain)
        check_choice(color, "color", COLORS)
        style = {"label": label, "color": color, "opacity": float(mark.opacity)}
        primitives.append(style | _geometry(mark, marks, index, color))
    return primitives


def _geometry(mark: m.Mark, marks: Sequence[m.Mark], index: int, color: str) -> Primitive:
    match mark:
        case m.Line():
            dash = _dash(mark.dash or list(DASHES)[index % len(DASHES)])
            return _primitive("line", mark, "x y", dash=dash, width=mark.width)
        case m.Points():
            # A series colour always comes with its own shape, for readers who cannot tell hues.
            shape = mark.shape or SHAPES[SERIES.index(color) if color in SERIES else 0]
            check_choice(shape, "shape", SHAPES)
            return _primitive(
                "points", mark, "x y", shape=shape, size=mark.size, hollow=mark.hollow
            )
        case m.Bars():
            return _bars(mark, marks)
        case m.Band():
            return _primitive("band", mark, "x low high")
        case m.Boxes():
            return _primitive("boxes", mark, "x0 y0 x1 y1", hollow=mark.hollow)
        case m.Arrows():
            return _primitive("arrows", mark, "x0 y0 x1 y1", width=mark.width)
        case m.Guide():
            if (mark.x is None) == (mark.y is None):
                raise ValueError(_("a Guide takes either x or y"))
            axis = "y" if mark.x is None else "x"
            return _primitive("guide", mark, axis, dash=_dash(mark.dash), width=1.25)
        case m.Text():
            text = _primitive("text", mark, "x y", size=mark.size, anchor=mark.anchor)
            words = [str(word) for word in np.ravel(mark.text).tolist()]
            check_same_length(x=text["x"], text=words)
            return text | {"text": words, "offset": list(mark.offset), "halo": mark.halo}
        case m.Contour():
            grid = _floats(mark.x), _floats(mark.y), np.asarray(mark.z, dtype=np.float64)
            x, y = np.hstack([level_curve(*grid, level) for level in mark.levels])
            return {"kind": "line", "x": x, "y": y, "dash": [], "width": mark.width}
        case m.Image():
            return _image(mark)
    raise ValueError(_("{kind} is not a mark that can be drawn").format(kind=type(mark).__name__))


def _floats(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=np.float64).ravel()


def _dash(name: str) -> list[float]:
    check_choice(name, "dash", DASHES)
    return list(DASHES[name])


def _primitive(kind: str, mark: m.Mark, coordinates: str, **style: Any) -> Primitive:
    columns = {name: _floats(getattr(mark, name)) for name in coordinates.split()}
    if len({len(column) for column in columns.values()}) > 1:
        # A single number stands for a whole column.
        check_same_length(**{name: column for name, column in columns.items() if len(column) != 1})
        columns = dict(zip(columns, np.broadcast_arrays(*columns.values()), strict=True))
    return {"kind": kind, **columns, **style}


def _bars(bars: m.Bars, marks: Sequence[m.Mark]) -> Primitive:
    names = category_names(marks)

    def places(mark: m.Bars) -> Floats:
        at = np.atleast_1d(mark.at)
        return _floats([names.index(name) for name in at] if at.dtype.kind == "U" else at)

    at, height = places(bars), _floats(bars.height)
    check_same_length(at=at, height=height)
    every = [mark for mark in marks if isinstance(mark, m.Bars)]
    spots = [places(mark) for mark in every]
    gaps = np.diff(np.unique(np.concatenate(spots)))
    width = bars.width * (gaps.min() if len(gaps) else 1.0)
    stacked = any(mark.base is not None for mark in every)
    taken = set() if stacked else set(at.tolist())
    sharing = [mark for mark, own in zip(every, spots, strict=True) if taken & set(own.tolist())]
    group = sharing or [bars]
    start = at + width * (group.index(bars) / len(group) - 0.5)
    base = np.zeros_like(height) + (0.0 if bars.base is None else _floats(bars.base))
    across, along = ("y", "x") if bars.horizontal else ("x", "y")
    return {
        "kind": "boxes",
        "hollow": False,
        "grows": along,
        f"{across}0": start,
        f"{across}1": start + width / len(group),
        f"{along}0": base,
        f"{along}1": base + height,
    }


def _image(image: m.Image) -> Primitive:
    values = np.asarray(image.values)
    palette = None
    if values.ndim == 2 and values.size:
        for name in image.colors:
            check_choice(name, "colors", [*COLORS, "clear"])
        palette = ramp(tuple(image.colors), float(image.opacity))
        if image.limits or values.dtype != np.uint8:
            values = values.astype(np.float64, copy=False)
            low, high = image.limits or (np.nanmin(values), np.nanmax(values))
            share = ((values - low) / ((high - low) or 1.0)).clip(0, 1)
            share[np.isnan(share)] = 0
            values = (share * 255).round().astype(np.uint8)
    elif values.shape[2:] != (3,) or values.dtype != np.uint8:
        message = _("values must be a 2-D grid or uint8 RGB, but has shape {shape}")
        raise ValueError(message.format(shape=values.shape))
    rows, columns = values.shape[:2]
    left, right, bottom, top = image.extent or (-0.5, columns - 0.5, rows - 0.5, -0.5)
    return {
        "kind": "image",
        "picture": image.extent is None,
        "rows": rows,
        "columns": columns,
        "pixels": values if image.extent is None else values[::-1],
        "palette": palette,
        "x": _floats([left, right]),
        "y": _floats([bottom, top]),
    }
