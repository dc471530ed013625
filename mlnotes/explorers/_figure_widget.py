"""The widget that shows a figure and reports the pointer. Its script is in ``jupyter``."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from mlnotes.charts.palette import COLORS


def _read(name: str) -> str:
    return (files("mlnotes.explorers") / "jupyter" / name).read_text(encoding="utf-8")


def _dark_legends() -> str:
    colors = "".join(f"--mlnotes-{name}:{dark};" for name, (_light, dark) in COLORS.items())
    return f'[data-jp-theme-light="false"] .mlnotes-figure {{{colors}}}'


class FigureWidget(anywidget.AnyWidget):
    """HTML in ``value``. ``moved`` gets all that the pointer has done since its last call."""

    _esm = _read("figure.js")
    _css = _read("figure.css") + _dark_legends()
    value = traitlets.Unicode().tag(sync=True)

    def __init__(self, moved: Callable[[list[dict[str, Any]]], object]) -> None:
        super().__init__()
        self._moved = moved
        self.on_msg(self._receive)

    def save(self, filename: str, text: str) -> None:
        """Have the browser download a file."""
        self.send({"filename": filename, "text": text})

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            self._moved(message["moves"])
        finally:
            # The script holds further moves back until it has this answer.
            self.send({"ticket": message["ticket"]})
