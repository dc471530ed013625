"""Telling a page's script, in the page's HTML, what the plan says of each cell."""

import re

from bs4 import BeautifulSoup, Tag

from mlnotes.i18n import _
from mlnotes.publish.own.plan import CellPlan, Plan

_NAME = re.compile(r"[\w.]+")


def card_id(cell: CellPlan, source: str) -> str:
    """Where the answer to a cell's card is saved. A cell that keeps its code needs its own id."""
    return cell.id if cell.code is None and _NAME.fullmatch(source.strip()) else f"{cell.id}-card"


def apply_plan(body: BeautifulSoup, plan: Plan) -> None:
    """Mark the cells, which must have their ids, and put in the hidden ones that others need."""
    below: Tag | None = None
    for cell in reversed(plan.cells):
        element = body.find("div", id=f"cell-{cell.id}")
        if not element and cell.code and below:
            element = body.new_tag("div", id=f"cell-{cell.id}", hidden="")
            element["class"] = "cell"
            below.insert_before(element)
        if isinstance(element, Tag):
            _mark(element, cell)
            below = element


def _mark(element: Tag, cell: CellPlan) -> None:
    if cell.code:
        element["data-code"] = cell.code
    if cell.may_fail:
        element["data-may-fail"] = ""
    if cell.blocked:
        _make_still(element)
    for card in element.select(".mlnotes-card")[-1:] if cell.exercise == "card" else []:
        shown = element.select_one(".cell_input")
        is_name = _NAME.fullmatch(cell.last_line)
        call = cell.last_line if is_name else str(card["data-exercise"]).partition(":")[2]
        if shown and card_id(cell, shown.get_text()) == cell.id:
            card["data-call"] = call
            fold = shown.find_parent("details", class_="hide")
            (fold if fold and not fold.select(".cell_output") else shown).decompose()
        else:
            element["data-card"] = call


def _make_still(element: Tag) -> None:
    classes = element.get_attribute_list("class")
    if "tag_needs-install" not in classes:
        element["class"] = " ".join([*classes, "tag_needs-install"])
        element["data-blocked"] = ""
    for shown in element.select(".mlnotes-explorer:not([data-source]), .mlnotes-card"):
        shown["data-state"] = "still"
        for status in shown.select(".mlnotes-status, .mlnotes-verdict"):
            status.string = _("This cannot run in a browser. Download the notebook to use it.")
