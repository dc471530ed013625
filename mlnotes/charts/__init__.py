"""Charts as plain data: panels of marks, drawn by matplotlib or, in a live page, by Plot."""

from mlnotes.charts.chart import Chart
from mlnotes.charts.download import Download
from mlnotes.charts.marks import (
    Arrows,
    Band,
    Bars,
    Boxes,
    Contour,
    Guide,
    Image,
    Line,
    Mark,
    Points,
    Text,
)
from mlnotes.charts.palette import SERIES
from mlnotes.charts.panel import Panel

__all__ = [
    "SERIES",
    "Arrows",
    "Band",
    "Bars",
    "Boxes",
    "Chart",
    "Contour",
    "Download",
    "Guide",
    "Image",
    "Line",
    "Mark",
    "Panel",
    "Points",
    "Text",
]
