"""The marks that a panel can hold. Positions are in data units and sizes in pixels."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from numpy.typing import ArrayLike

Dash = Literal["solid", "dashed", "dotted", "dashdot"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Mark:
    """What all marks share.

    A ``label`` puts the mark in the legend. ``color`` is blue, orange, green, purple, red, sky,
    yellow, ink, gray, faint, paper, black or white. Without one, each labelled line, set of
    points or bars takes the next of ``SERIES``, and the next dash or shape with it.
    """

    label: str = ""
    color: str | None = None
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Line(Mark):
    """A line through points, broken wherever a coordinate is nan."""

    x: ArrayLike
    y: ArrayLike
    _: KW_ONLY
    dash: Dash | None = None
    width: float = 2.0


@dataclass(frozen=True, eq=False)
class Points(Mark):
    """Markers of radius ``size``: circle, triangle, square, diamond, cross or star."""

    x: ArrayLike
    y: ArrayLike
    _: KW_ONLY
    shape: str | None = None
    size: float = 3.5
    hollow: bool = False


@dataclass(frozen=True, eq=False)
class Bars(Mark):
    """Bars from zero, at numbers or at names. Sets of bars at one place stand side by side.

    ``width`` is a share of the gap between bars. ``base`` starts them elsewhere, to stack them.
    """

    at: ArrayLike
    height: ArrayLike
    _: KW_ONLY
    horizontal: bool = False
    width: float = 0.8
    base: ArrayLike | None = None


@dataclass(frozen=True, eq=False)
class Band(Mark):
    """The area between two curves."""

    x: ArrayLike
    low: ArrayLike
    high: ArrayLike
    _: KW_ONLY
    opacity: float = 0.2


@dataclass(frozen=True, eq=False)
class Boxes(Mark):
    """Rectangles between the corners (x0, y0) and (x1, y1), filled or outlined."""

    x0: ArrayLike
    y0: ArrayLike
    x1: ArrayLike
    y1: ArrayLike
    _: KW_ONLY
    hollow: bool = False


@dataclass(frozen=True, eq=False)
class Arrows(Mark):
    """Arrows from (x0, y0) to (x1, y1)."""

    x0: ArrayLike
    y0: ArrayLike
    x1: ArrayLike
    y1: ArrayLike
    _: KW_ONLY
    width: float = 1.5


@dataclass(frozen=True, eq=False)
class Guide(Mark):
    """A reference line across the panel: upright at ``x``, or level at ``y``."""

    _: KW_ONLY
    x: float | None = None
    y: float | None = None
    dash: Dash = "dashed"


@dataclass(frozen=True, eq=False)
class Text(Mark):
    """Plain text at points, moved by ``offset`` pixels right and up.

    ``halo`` clears the lines behind the letters.
    """

    x: ArrayLike
    y: ArrayLike
    text: ArrayLike
    _: KW_ONLY
    size: float = 12
    anchor: Literal["start", "middle", "end"] = "middle"
    offset: tuple[float, float] = (0, 0)
    halo: bool = False


@dataclass(frozen=True, eq=False)
class Image(Mark):
    """A grid of values, or a uint8 RGB picture, behind the panel's other marks.

    Values run through ``colors`` (names, or "clear") from one of ``limits`` to the other: by
    default 0 to 255 for uint8, and the data's range otherwise. Without ``extent`` the pixel in
    row r and column c is centred on x = c, y = r, and y points down. With ``extent`` (left,
    right, bottom, top) the first row is at the bottom, as ``np.meshgrid`` makes it.
    """

    values: ArrayLike
    _: KW_ONLY
    colors: Sequence[str] = ("black", "white")
    limits: tuple[float, float] | None = None
    extent: tuple[float, float, float, float] | None = None


@dataclass(frozen=True, eq=False)
class Contour(Mark):
    """The curves along which ``z[j, i]``, the value at ``(x[i], y[j])``, equals a level."""

    x: ArrayLike
    y: ArrayLike
    z: ArrayLike
    _: KW_ONLY
    levels: Sequence[float] = (0.0,)
    width: float = 1.5
