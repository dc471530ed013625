"""Explorers: controls and a pure function that returns a chart.

Each chapter's explorers are in a module of their own, such as ``mlnotes.explorers.lbp``.
"""

from mlnotes.explorers._controls import (
    Choice,
    Grid,
    Levels,
    Photo,
    Pick,
    Sketch,
    Slider,
    Steps,
    TableFile,
    TextBox,
    Toggle,
)
from mlnotes.explorers._explorer import Explorer, explorer

__all__ = [
    "Choice",
    "Explorer",
    "Grid",
    "Levels",
    "Photo",
    "Pick",
    "Sketch",
    "Slider",
    "Steps",
    "TableFile",
    "TextBox",
    "Toggle",
    "explorer",
]
