"""The ipywidgets host of an explorer."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import ipywidgets as widgets

from mlnotes.charts import Chart
from mlnotes.explorers import _controls as c


def explorer_widget(
    invitation: str, controls: Mapping[str, c.Control], draw: Callable[..., Chart]
) -> Any:
    """Controls above a figure that is redrawn whenever one of them changes."""
    inputs = {name: _inputs(control) for name, control in controls.items()}
    problem, figure = widgets.HTML(), widgets.HTML()

    def redraw(_change: object = None) -> None:
        settings = {name: _read(controls[name], fields) for name, fields in inputs.items()}
        try:
            figure.value = f'<div style="line-height:1.5">{draw(**settings)._repr_html_()}</div>'
            problem.value = ""
        except ValueError as error:
            problem.value = f'<b role="alert">{escape(str(error))}</b>'

    for fields in inputs.values():
        for field in fields:
            field.observe(redraw, names="value")
    redraw()
    rows = [_row(controls[name], fields) for name, fields in inputs.items()]
    return widgets.VBox([widgets.HTML(f"<b>{escape(invitation)}</b>"), *rows, problem, figure])


def _inputs(control: c.Control) -> list[Any]:
    named = {
        "value": control.value,
        "description": control.label,
        "style": {"description_width": "14em"},
        "layout": {"width": "36em", "max_width": "95%"},
    }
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
        case c.Toggle():
            return [widgets.Checkbox(**named)]
        case c.Grid():
            cell = {"min": control.low, "max": control.high, "layout": {"width": "5em"}}
            return [widgets.BoundedIntText(value, **cell) for row in control.value for value in row]
    return [widgets.Textarea(**named)]


def _rows_of(grid: c.Grid, items: list[Any]) -> list[list[Any]]:
    width = len(grid.value[0])
    return [items[start : start + width] for start in range(0, len(items), width)]


def _read(control: c.Control, fields: list[Any]) -> Any:
    values = [field.value for field in fields]
    return _rows_of(control, values) if isinstance(control, c.Grid) else values[0]


def _row(control: c.Control, fields: list[Any]) -> Any:
    if isinstance(control, c.Grid):
        rows = [widgets.HBox(row) for row in _rows_of(control, fields)]
        return widgets.VBox([widgets.Label(control.label), *rows])
    if isinstance(control, c.Steps):
        span = {"min": control.low, "max": control.high, "step": control.step}
        play = widgets.Play(value=control.value, interval=900, **span)
        widgets.link((play, "value"), (fields[0], "value"))
        return widgets.HBox([fields[0], play])
    return fields[0]
