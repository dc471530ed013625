"""Explorers: controls and a pure function that returns a chart.

Each chapter's explorers are in a module of their own, such as ``mlnotes.explorers.lbp``.
"""

from mlnotes.explorers._controls import (
    Choice,
    Grid,
    Levels,
    Sketch,
    Slider,
    Steps,
    TextBox,
    Toggle,
)
from mlnotes.explorers._explorer import Explorer, explorer

__all__ = [
    "Choice",
    "Explorer",
    "Grid",
    "Levels",
    "Sketch",
    "Slider",
    "Steps",
    "TextBox",
    "Toggle",
    "explorer",
]
