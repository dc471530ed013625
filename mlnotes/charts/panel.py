"""One set of axes and its marks."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Literal

from mlnotes.charts.marks import Mark
from mlnotes.i18n import _

if TYPE_CHECKING:
    from matplotlib.axes import Axes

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
    size: Literal["small", "third", "half", "wide"] | None = None
    height: int | None = None
    handles: Sequence[tuple[str | float | None, str | float | None]] = ()
    pen: str | None = None


class Panel(_PanelFields):
    """Marks on one pair of axes, drawn in order. Every option is a keyword.

    Parameters
    ----------
    *marks : Mark
        What to draw. Later marks cover earlier ones, but an ``Image`` is always at the back.
    **options : dict
        Any of the following. A picture is an ``Image`` with no ``extent``.

        - ``title``: the text above the panel.
        - ``x``, ``y``: the labels of the axes.
        - ``x_limits``, ``y_limits``: the two ends, by default a little wider than the data, or the
          edges of an image. Give the greater first to reverse an axis.
        - ``x_ticks``, ``y_ticks``: positions, or a mapping from position to text.
        - ``x_log``, ``y_log``: True for a logarithmic axis.
        - ``equal``: True gives both axes one scale, as a picture does by default.
        - ``axes``: False hides them, as a picture does unless it has axis labels or ticks.
        - ``size``: "small" (150 pixels wide, four to a row), "third" (218), "half" (330) or "wide"
          (680). By default a panel is wide if it is alone in its chart and not ``equal``, and
          otherwise half.
        - ``height``: in pixels, by default 140, 200, 260 or 290 for those sizes. An ``equal`` panel
          takes its shape from its limits.
        - ``handles``: pairs of slider names, for x and y, either of which may be a fixed number or
          None. In a live page, clicking or dragging on the panel moves the nearest pair.
        - ``pen``: the name of a ``Sketch`` control that the reader draws into on this panel.

    Raises
    ------
    ValueError
        If one of ``marks`` is not a mark, such as a list of marks that was not unpacked.

    Examples
    --------
    >>> from mlnotes.charts import Chart, Line, Panel
    >>> errors = Line([10, 100, 1000], [0.3, 0.15, 0.1])
    >>> panel = Panel(errors, x="Samples", y="Test error", x_log=True, y_limits=(0, 0.4))
    >>> Chart(panel, caption="More data helps less and less.")
    [Figure] More data helps less and less.
    """

    def __init__(self, *marks: Mark, **options: Any) -> None:
        for mark in marks:
            if not isinstance(mark, Mark):
                message = _("marks must be Line, Points and so on, not {kind}")
                raise ValueError(message.format(kind=type(mark).__name__))
        super().__init__(marks, **options)

    def draw(self, ax: "Axes") -> "Axes":
        """Draw the panel, with its title and legend, on your own matplotlib axes.

        Parameters
        ----------
        ax : matplotlib.axes.Axes
            They take the panel's limits and ticks, and keep their style and what they hold.

        Returns
        -------
        matplotlib.axes.Axes
            The same axes.
        """
        from mlnotes.charts.chart import Chart

        return Chart(self).draw(ax)[0]
