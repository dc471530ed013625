"""A figure: panels and tables, with a caption and a description."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mlnotes.charts.download import Download, downloads_html
from mlnotes.charts.layout import lay_out
from mlnotes.charts.markup import chart_html
from mlnotes.charts.panel import Panel
from mlnotes.charts.requirement import require_matplotlib
from mlnotes.charts.saving import Destination, check_destination, write_whole
from mlnotes.display import Table
from mlnotes.i18n import _

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure, SubFigure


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
        Files to offer as buttons under this chart.

    Examples
    --------
    >>> from mlnotes.charts import Chart, Line, Panel
    >>> panel = Panel(Line([1, 2, 3], [9, 4, 3]), x="Epoch", y="Loss")
    >>> chart = Chart(panel, caption="The loss levels off.", alt="A falling line.")
    >>> chart
    [Figure] The loss levels off.
    >>> chart.save("loss.pdf").name
    'loss.pdf'
    >>> from matplotlib.figure import Figure
    >>> left, right = Figure(layout="constrained").subplots(1, 2)
    >>> chart.draw(right)[0].get_ylabel()
    'Loss'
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
            raise ValueError(_("panels must be one or more Panel or Table objects"))
        files = tuple(downloads) if isinstance(downloads, Iterable) else (None,)
        if not all(isinstance(file, Download) for file in files):
            raise ValueError(_("downloads must be a list of Download objects"))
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
            Tables and the caption are left out: ``save`` keeps them.

        Raises
        ------
        ValueError
            If the chart holds only tables, or a panel cannot be drawn.
        """
        require_matplotlib()
        from mlnotes.charts.figures import whole_figure

        return whole_figure(self._panel_layouts())

    def draw(self, target: "Figure | SubFigure | Axes | Iterable[Axes]") -> list["Axes"]:
        """Draw the panels into your own matplotlib figure, in its style.

        Tables and the caption are left out. No other axes change, and nor does ``rcParams``.

        Parameters
        ----------
        target : Figure, SubFigure, Axes or array of Axes
            An empty figure or subfigure to divide among the panels, or one Axes for each panel.

        Returns
        -------
        list of matplotlib.axes.Axes
            The axes of each panel.

        Raises
        ------
        ValueError
            If the chart holds only tables, or ``target`` has no place for each panel.
        """
        require_matplotlib()
        from mlnotes.charts.figures import draw_into

        return draw_into(target, self._panel_layouts())

    def save(self, path: Destination, *, overwrite: bool = False) -> Path:
        """Save the panels, the tables and the caption as one file, in a light page's colours.

        Parameters
        ----------
        path : str or path-like
            Its suffix chooses the format: .png, .svg, .pdf, or .html for a page that needs no
            other file.
        overwrite : bool, default=False
            Whether to replace a file of that name. If saving fails, that file stays as it was.

        Returns
        -------
        pathlib.Path
            The file that was written.

        Raises
        ------
        FileExistsError
            If the name is taken and ``overwrite`` is False.
        ValueError
            If the suffix is another, or a panel cannot be drawn.
        ModuleNotFoundError
            If matplotlib is not installed.
        """
        target = check_destination(path, [".png", ".svg", ".pdf", ".html"], overwrite)
        kind = target.suffix.lower()[1:]
        if kind != "html" or any(isinstance(panel, Panel) for panel in self.panels):
            require_matplotlib()
        if kind == "html":
            from mlnotes.charts.document import document_html, figure_html

            body = figure_html(self._layouts(), self.caption, self.alt)
            page = document_html(self.alt or self.caption or target.stem, body)
            return write_whole(target, page, overwrite)
        from mlnotes.charts.sheet import sheet_bytes

        pairs = zip(self.panels, self._layouts(), strict=True)
        parts = [part if isinstance(part, Table) else layout for part, layout in pairs]
        return write_whole(target, sheet_bytes(parts, self.caption, kind), overwrite)

    def _panel_layouts(self) -> list[dict[str, Any]]:
        if layouts := [layout for layout in self._layouts() if "table" not in layout]:
            return layouts
        raise ValueError(_("the chart has no panel to draw"))

    def __repr__(self) -> str:
        tables = [str(panel) for panel in self.panels if isinstance(panel, Table)]
        return "\n".join([*tables, f"[Figure] {self.caption}".rstrip()])

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, str]:
        """In a notebook's output, the downloads follow the figure."""
        if not self.downloads:
            return {}
        return {"text/html": self._repr_html_() + downloads_html(self.downloads)}

    def _repr_html_(self) -> str:
        require_matplotlib()
        from mlnotes.charts.static import picture_html

        return chart_html(self._layouts(), self.caption, self.alt, picture_html)
