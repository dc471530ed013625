"""An explorer as HTML with native inputs. They stay disabled until the page's script runs."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from mlnotes.explorers import _controls as c
from mlnotes.explorers._folds import by_fold
from mlnotes.i18n import _


def explorer_html(
    name: str,
    invitation: str,
    controls: Mapping[str, c.Control],
    offers: c.Offers,
    figure: str,
    source: str = "",
) -> str:
    """The element that the page's script brings to life, around a figure's HTML."""
    inputs = "".join(
        _fold(title, "".join(_control_html(k, controls[k], offers.get(k, {})) for k in keys))
        for title, keys in by_fold(controls).items()
    )
    code = f" {_attributes(**{'data-source': source})}" if source else ""
    return (
        f'<div class="mlnotes-explorer" data-explorer="{escape(name)}" data-state="static"{code}>'
        f'<p class="mlnotes-invitation">{escape(invitation)}</p>'
        f'<fieldset class="mlnotes-controls" disabled>{inputs}</fieldset>'
        '<div class="mlnotes-problem" role="alert"></div>'
        f'<div class="mlnotes-view">{figure}</div>'
        '<p class="mlnotes-status" role="status">'
        f"{escape(_('This figure moves only where JavaScript runs.'))}</p></div>"
    )


def _fold(title: str, inputs: str) -> str:
    if not title:
        return inputs
    summary = f"<summary>{escape(title)}</summary>"
    return f'<details class="mlnotes-fold">{summary}<div>{inputs}</div></details>'


def _attributes(**values: Any) -> str:
    return " ".join(f'{key}="{escape(str(value))}"' for key, value in values.items())


def _input(kind: str, **values: Any) -> str:
    return f"<input {_attributes(type=kind, autocomplete='off', **values)}>"


def _button(action: str, text: str) -> str:
    return f'<button type="button" data-action="{action}">{escape(text)}</button>'


def _control_html(name: str, control: c.Control, offered: Mapping[str, str]) -> str:
    if isinstance(control, c.PickEach):
        return _menus_html(name, control, list(offered))
    caption = f"<span>{escape(control.label)}</span>"
    # The script reads a listed control's position and looks its value up here.
    listed: list[Any] = []
    after = ""
    match control:
        case c.Slider():
            span = {"min": control.low, "max": control.high, "step": control.step}
            field = _input("range", name=name, value=control.value, **span)
            after = f'<output aria-hidden="true">{control.value:g}</output>'
            if isinstance(control, c.Steps):
                buttons = {"back": _("Back"), "play": _("Play"), "next": _("Next")}
                after += f"<div>{''.join(_button(*pair) for pair in buttons.items())}</div>"
        case c.Levels():
            listed = list(control.levels)
            at = listed.index(control.value)
            field = _input("range", name=name, min=0, max=len(listed) - 1, step=1, value=at)
            after = f'<output aria-hidden="true">{control.value:g}</output>'
        case c.Choice():
            listed = list(control.options)
            options = "".join(
                f"<option{' selected' * (value == control.value)}>{escape(text)}</option>"
                for value, text in control.options.items()
            )
            field = f'<select name="{name}" autocomplete="off">{options}</select>'
        case c.Pick():
            options = "".join(
                f"<option {_attributes(value=value)}>{escape(text)}</option>"
                for value, text in offered.items()
            )
            field = f'<select name="{name}" autocomplete="off">{options}</select>'
        case c.Upload():
            # A table may have any ending, such as .data or .arff: its contents decide.
            kinds = {"accept": "image/*"} if isinstance(control, c.Photo) else {}
            choose = _("Choose a file")
            field = _input("file", name=name, title=choose, **kinds)
            field = f'<span class="mlnotes-choose" data-label="{escape(choose)}">{field}</span>'
            after = _button("clear", _("Clear"))
        case c.Toggle():
            field = _input("checkbox", name=name, **({"checked": ""} if control.value else {}))
        case c.TextBox():
            field = f'<textarea name="{name}" rows="2">{escape(control.value)}</textarea>'
        case c.Sketch():
            field = _input("text", name=name, value=control.value)
            after = _button("clear", _("Clear"))
        case c.Grid():
            field = "".join(_grid_row(name, control, row) for row in range(len(control.value)))
    body = f"{caption}<div>{field}</div>"
    if not isinstance(control, c.Grid):
        body = f"<label>{caption}{field}</label>{after}"
    data = {"data-name": name, "data-kind": type(control).__name__.lower()}
    if isinstance(control, c.Photo):
        data["data-side"] = str(control.side)
    if listed:
        data["data-values"] = json.dumps(listed)
    return f'<div class="mlnotes-control" {_attributes(**data)}>{body}</div>'


def _menus_html(name: str, control: c.PickEach, items: list[str]) -> str:
    """The script makes the menus themselves."""
    options, chosen = list(control.options.items()), list(control.value.items())
    menus = {"options": options, "items": items, "chosen": chosen, "most": c.MOST_MENUS}
    data = {"data-name": name, "data-kind": "pickeach", "data-menus": json.dumps(menus)}
    group = _attributes(role="group", **data, **{"aria-label": control.label})
    search = f"<label hidden><span>{escape(_('Find by name'))}</span>{_input('text')}</label>"
    return (
        f'<div class="mlnotes-control" {group}><span>{escape(control.label)}</span>'
        f'{search}<div class="mlnotes-menus"></div></div>'
    )


def _grid_row(name: str, grid: c.Grid, row: int) -> str:
    cells = []
    for column, value in enumerate(grid.value[row]):
        label = _("{label}, row {row}, column {column}")
        described = {"aria-label": label.format(label=grid.label, row=row + 1, column=column + 1)}
        span = {"min": grid.low, "max": grid.high, "required": ""}
        cells.append(_input("number", name=name, value=value, **span, **described))
    return f'<div class="mlnotes-row">{"".join(cells)}</div>'
