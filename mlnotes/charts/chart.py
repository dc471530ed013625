"""A figure: panels and tables, with a caption and a description."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mlnotes.charts.download import Download
from mlnotes.charts.layout import lay_out
from mlnotes.charts.markup import chart_html
from mlnotes.charts.panel import Panel
from mlnotes.display import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Chart:
    """Panels and tables side by side, wrapping where the page is narrow.

    As the last line of a cell, a chart draws itself. As plain text it is its tables and its
    caption.

    Parameters
    ----------
    *panels : Panel or Table
        One or more parts, from left to right.
    caption : str, default=""
        The text under the chart, which says what to notice.
    alt : str, default=""
        Describes the picture to someone who cannot see it. By default the caption does.
    downloads : iterable of Download, default=()
        Files that an explorer offers as buttons under this chart.

    Examples
    --------
    >>> from mlnotes.charts import Chart, Line, Panel
    >>> panel = Panel(Line([1, 2, 3], [9, 4, 3]), x="Epoch", y="Loss")
    >>> chart = Chart(panel, caption="The loss levels off.", alt="A falling line.")
    >>> chart
    [Figure] The loss levels off.
    >>> figure = chart.to_figure()  # for figure.savefig("loss.pdf")
    """

    panels: tuple[Panel | Table, ...]
    caption: str
    alt: str
    downloads: tuple[Download, ...]

    def __init__(
        self,
        *panels: Panel | Table,
        caption: str = "",
        alt: str = "",
        downloads: Iterable[Download] = (),
    ) -> None:
        if not panels or not all(isinstance(panel, Panel | Table) for panel in panels):
            raise ValueError("panels must be one or more Panel or Table objects")
        files = tuple(downloads) if isinstance(downloads, Iterable) else (None,)
        if not all(isinstance(file, Download) for file in files):
            raise ValueError("downloads must be a list of Download objects")
        vars(self).update(panels=panels, caption=caption, alt=alt, downloads=files)

    def _layouts(self) -> list[dict[str, Any]]:
        """Each panel as the plain data that both renderers draw."""
        return [
            lay_out(panel, alone=len(self.panels) == 1)
            if isinstance(panel, Panel)
            else {"table": panel._repr_html_()}
            for panel in self.panels
        ]

    def to_figure(self) -> "Figure":
        """The panels as one matplotlib figure, to restyle or to save with ``savefig``.

        Returns
        -------
        matplotlib.figure.Figure
            A new figure with one pair of axes for each panel, in the colours of a light page.
            Tables and the caption are left out.

        Raises
        ------
        ValueError
            If the chart holds only tables, or a panel cannot be drawn.
        """
        from mlnotes.charts.static import whole_figure

        return whole_figure([layout for layout in self._layouts() if "table" not in layout])

    def __repr__(self) -> str:
        tables = [str(panel) for panel in self.panels if isinstance(panel, Table)]
        return "\n".join([*tables, f"[Figure] {self.caption}".rstrip()])

    def _repr_html_(self) -> str:
        from mlnotes.charts.static import picture_html

        return chart_html(self._layouts(), self.caption, self.alt, picture_html)
