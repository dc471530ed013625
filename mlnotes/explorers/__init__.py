"""Explorers: controls and a pure function that returns a chart.

The book's own are under ``mlnotes.chapters``, in each chapter's ``explorers`` module.
"""

from mlnotes.explorers._controls import (
    Choice,
    Control,
    Grid,
    Levels,
    Photo,
    Pick,
    PickEach,
    Sketch,
    Slider,
    Steps,
    TableFile,
    TextBox,
    Toggle,
)
from mlnotes.explorers._explorer import Explorer, explorer
from mlnotes.explorers._folds import folded
from mlnotes.explorers._progress import report_progress
from mlnotes.explorers._refusal import CannotDraw

__all__ = [
    "CannotDraw",
    "Choice",
    "Control",
    "Explorer",
    "Grid",
    "Levels",
    "Photo",
    "Pick",
    "PickEach",
    "Sketch",
    "Slider",
    "Steps",
    "TableFile",
    "TextBox",
    "Toggle",
    "explorer",
    "folded",
    "report_progress",
]
