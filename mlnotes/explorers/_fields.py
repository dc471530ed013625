"""A control as ipywidgets."""

import contextlib
import hashlib
import json
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from mlnotes.explorers import _controls as c
from mlnotes.explorers._kept_files import keep
from mlnotes.explorers._menus import LOOK, Menus
from mlnotes.i18n import _


class Field:
    """The inputs of one control, in a ``row``. ``changed`` is called when one has a new value."""

    def __init__(self, control: c.Control, changed: Callable[[], object]) -> None:
        self.control, self.inputs = control, _inputs(control)
        self.row = _row(control, self.inputs)
        if isinstance(control, c.TableFile):
            self.note = widgets.HTML()
            self.row = widgets.VBox([self.row, self.note])
        self.start = self._values()
        for each in self.inputs:
            each.observe(lambda _change: changed(), names="value")

    @property
    def value(self) -> Any:
        """What the control shows. Only a control with a single input can be set."""
        values = self._values()
        return _rows_of(self.control, values) if isinstance(self.control, c.Grid) else values[0]

    @value.setter
    def value(self, value: Any) -> None:
        self._fill([value])

    def setting(self, folder: Path) -> Any:
        """The value for the explorer. A chosen picture is written into ``folder``."""
        if isinstance(self.control, c.TableFile):
            return self._kept_table()
        if not isinstance(self.control, c.Upload) or not self.value:
            return self.value
        content = self.value[0]["content"]
        path = folder / hashlib.sha256(content).hexdigest()[:16]
        path.write_bytes(content)
        return path

    def _kept_table(self) -> Path | None:
        self.note.value = ""
        if not self.value:
            return None
        path = keep(self.value[0]["name"], bytes(self.value[0]["content"]))
        call = f"datasets.read_table({json.dumps(str(path), ensure_ascii=False)})"
        self.note.value = f"{escape(_('Any cell can read this file:'))} <code>{escape(call)}</code>"
        return path

    def offer(self, options: Mapping[str, str]) -> None:
        """Refill a list. What was chosen stays if it still can."""
        chosen, menu = self.value, self.inputs[0]
        if isinstance(menu, Menus):
            menu.offer(options, {item: chosen[item] for item in chosen if item in options})
        else:
            menu.options = [(text, value) for value, text in options.items()]
            self.value = chosen if chosen in options else next(iter(options), None)

    def reset(self) -> None:
        """Go back to the starting value."""
        self._fill(self.start)

    def inherit(self, old: "Field") -> None:
        """Take the reader's setting if it fits. One left alone yields to the new starting value."""
        mine, theirs = type(self.control), type(old.control)
        numeric = all(issubclass(kind, c.Slider | c.Levels) for kind in (mine, theirs))
        if old._values() == old.start or not (mine is theirs or numeric):
            return
        if isinstance(self.control, c.Pick):
            self.offer({old.value: old.value})  # the next drawing checks it against the options
            return
        with contextlib.suppress(ValueError):
            if not isinstance(self.control, c.Upload):
                self.control.accept(old.value)
            self._fill(old._values())

    def _values(self) -> list[Any]:
        return [each.value for each in self.inputs]

    def _fill(self, values: list[Any]) -> None:
        for each, value in zip(self.inputs, values, strict=True):
            each.value = value


def button(text: str, action: Callable[[], object] = lambda: None) -> Any:
    """A button as wide as its text."""
    made = widgets.Button(description=text, layout={"width": "auto", "flex": "none"})
    made.on_click(lambda _button: action())
    return made


def close_all(widget: Any) -> None:
    """Close a widget and all inside it. Until then ipywidgets keeps them alive."""
    for child in getattr(widget, "children", ()):
        close_all(child)
    widget.close()


def _inputs(control: c.Control) -> list[Any]:
    named = {"value": control.value, "description": control.label, **LOOK}
    match control:
        case c.Slider():
            span = {"min": control.low, "max": control.high, "step": control.step}
            if control.whole:
                return [widgets.IntSlider(**span, **named)]
            return [widgets.FloatSlider(readout_format=".3f", **span, **named)]
        case c.Levels():
            levels = [(f"{level:g}", level) for level in control.levels]
            return [widgets.SelectionSlider(options=levels, **named)]
        case c.Choice():
            options = [(text, value) for value, text in control.options.items()]
            return [widgets.Dropdown(options=options, **named)]
        case c.Pick():
            return [widgets.Dropdown(**named | {"value": None})]
        case c.PickEach():
            return [Menus(control)]
        case c.Upload():
            return [widgets.FileUpload(description=control.label, layout=named["layout"])]
        case c.Toggle():
            return [widgets.Checkbox(**named)]
        case c.Grid():
            cell = {"min": control.low, "max": control.high, "layout": {"width": "5em"}}
            return [widgets.BoundedIntText(value, **cell) for row in control.value for value in row]
    return [widgets.Textarea(**named)]


def _rows_of(grid: c.Grid, items: list[Any]) -> list[list[Any]]:
    width = len(grid.value[0])
    return [items[start : start + width] for start in range(0, len(items), width)]


def _row(control: c.Control, inputs: list[Any]) -> Any:
    match control:
        case c.Grid():
            rows = [widgets.HBox(row) for row in _rows_of(control, inputs)]
            return widgets.VBox([widgets.Label(control.label), *rows])
        case c.Steps():
            span = {"min": control.low, "max": control.high, "step": control.step}
            beside = widgets.Play(value=control.value, interval=900, **span)
            widgets.link((beside, "value"), (inputs[0], "value"))
        case c.Sketch():
            beside = button(_("Clear"), lambda: setattr(inputs[0], "value", ""))
        case _:
            return inputs[0]
    return widgets.HBox([inputs[0], beside], layout={"flex_flow": "row wrap"})
