"""One set of axes and its marks."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from mlnotes.charts.marks import Mark

Ticks = Mapping[Any, str] | Sequence[float]


@dataclass(frozen=True, eq=False)
class _PanelFields:
    marks: tuple[Mark, ...]
    _: KW_ONLY
    title: str = ""
    x: str = ""
    y: str = ""
    x_limits: tuple[float, float] | None = None
    y_limits: tuple[float, float] | None = None
    x_ticks: Ticks | None = None
    y_ticks: Ticks | None = None
    x_log: bool = False
    y_log: bool = False
    equal: bool | None = None
    axes: bool | None = None
    size: Literal["small", "half", "wide"] | None = None
    height: int | None = None
    handles: Sequence[tuple[str | float | None, str | float | None]] = ()
    pen: str | None = None


class Panel(_PanelFields):
    """Marks on one pair of axes, drawn in order. Every option is a keyword.

    - ``title``; ``x`` and ``y``, the labels of the axes; ``x_log``, ``y_log``.
    - ``x_limits``, ``y_limits``: the two ends, by default a little wider than the data.
    - ``x_ticks``, ``y_ticks``: positions, or a mapping from position to text.
    - ``equal``: give both axes one scale. ``axes=False`` hides them. A picture does both.
    - ``size``: "small" (four to a row), "half" or "wide". ``height`` is in pixels.
    - ``handles``: pairs of slider names, for x and y, either of which may be a fixed number or
      None. In a live page, clicking or dragging on the panel moves the nearest pair.
    - ``pen``: the name of a ``Sketch`` control that the reader draws into on this panel.
    """

    def __init__(self, *marks: Mark, **options: Any) -> None:
        for mark in marks:
            if not isinstance(mark, Mark):
                raise ValueError(f"marks must be Line, Points and so on, not {type(mark).__name__}")
        super().__init__(marks, **options)
