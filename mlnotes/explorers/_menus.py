"""A ``PickEach`` as ipywidgets."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

import ipywidgets as widgets
import traitlets

from mlnotes.explorers._controls import MOST_MENUS, PickEach
from mlnotes.i18n import _

LOOK = {"style": {"description_width": "14em"}, "layout": {"width": "36em", "max_width": "95%"}}


class Menus(widgets.VBox):  # type: ignore[misc]
    """A menu for each of the first items that match a search, and for each one that is set."""

    value = traitlets.Dict()

    def __init__(self, control: PickEach) -> None:
        super().__init__()
        self.control, self.items = control, list[str]()
        self.menus: dict[str, Any] = {}
        self.search = widgets.Text(description=_("Find by name"), **LOOK)
        self.count, self.list = widgets.HTML(), widgets.VBox()
        self.children = [widgets.Label(control.label), self.search, self.list, self.count]
        self.search.observe(lambda _change: self._show(), names="value")
        self.observe(lambda _change: self._show(), names="value")
        self.value = dict(control.value)

    def offer(self, items: Iterable[str], chosen: Mapping[str, str]) -> None:
        """List other items."""
        before, self.items = self.items, list(items)
        if before != self.items:
            self.search.value = ""
        self.value = dict(chosen)
        self._show()

    def _show(self) -> None:
        sought = self.search.value.strip().lower()
        found = [item for item in self.items if sought in item.lower()][:MOST_MENUS]
        shown = [item for item in self.items if item in found or item in self.value]
        old = self.menus
        self.menus = {item: old.pop(item, None) or self._menu(item) for item in shown}
        for item, menu in self.menus.items():
            menu.value = self.value.get(item, self.control.default)
        self.list.children = list(self.menus.values())
        for menu in old.values():
            menu.close()
        self.search.layout.display = None if len(self.items) > MOST_MENUS else "none"
        count = _("Showing {shown} of {count}. Type part of a name to find the others.")
        count = count.format(shown=len(shown), count=len(self.items))
        self.count.value = escape(count) * (len(shown) < len(self.items))

    def _menu(self, item: str) -> Any:
        def choose(change: Any) -> None:
            self.value = self.control.accept({**self.value, item: change.new})

        options = [(text, value) for value, text in self.control.options.items()]
        start = self.value.get(item, self.control.default)
        # A description is typeset, so a name such as $x$ must not look like maths.
        name = item.replace("$", "\N{FULLWIDTH DOLLAR SIGN}").replace("\\", "\\\N{WORD JOINER}")
        menu = widgets.Dropdown(options=options, value=start, description=name, **LOOK)
        menu.observe(choose, names="value")
        return menu
