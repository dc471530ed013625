"""What the page's worker calls: JSON in, JSON out."""

import importlib
import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mlnotes._live.payload import chart_payload
from mlnotes.charts import Chart
from mlnotes.charts.markup import chart_html
from mlnotes.display import Source
from mlnotes.explorers import Explorer
from mlnotes.explorers._markup import explorer_html
from mlnotes.i18n import _

if TYPE_CHECKING:
    from mlnotes._live.notebook import Notebook

_BOOK_EXPLORERS = "mlnotes.explorers."
_EMPTY_FIGURE = chart_html([], "", "", lambda _layout, _alt: "")


class Kernel:
    """Answers one page. ``send`` takes each output of a running cell, as JSON."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send = send
        self.readers_explorers: dict[str, Explorer] = {}

    @cached_property
    def notebook(self) -> "Notebook":
        """The cells' state, made on first use so that explorers start sooner."""
        from mlnotes._live.notebook import Notebook

        return Notebook(self.describe)

    def handle(self, request: str) -> str:
        """Answer a request whose "action" is draw, plan or run."""
        match json.loads(request):
            case {"action": "draw", "explorer": name, "settings": settings}:
                answer: Any = self.draw(name, settings)
            case {"action": "plan", "sources": sources, "index": index}:
                answer = self.notebook.plan(sources, index)
            case {"action": "run", "source": source, "index": index}:
                answer = self.notebook.run(source, index, lambda out: self.send(json.dumps(out)))
            case _:
                raise ValueError(f"request is not understood: {request}")
        return json.dumps(answer)

    def draw(self, name: str, settings: dict[str, Any]) -> dict[str, Any]:
        """An explorer's chart, or the problem with these settings."""
        try:
            return {"chart": chart_payload(self._explorer(name)(**settings))}
        except ValueError as error:
            return {"problem": str(error)}
        except Exception as error:  # a reader's own explorer can raise anything
            return {"problem": f"{type(error).__name__}: {error}"}

    def _explorer(self, name: str) -> Explorer:
        if name in self.readers_explorers:
            return self.readers_explorers[name]
        if not name.startswith(_BOOK_EXPLORERS):
            raise ValueError(_("Python has restarted. Run this cell again."))
        module, attribute = name.split(":")
        found: Explorer = getattr(importlib.import_module(module), attribute)
        return found

    def describe(self, value: Any) -> dict[str, Any]:
        """The output that shows a cell's value."""
        if isinstance(value, Chart):
            return {"kind": "chart", "html": _EMPTY_FIGURE, "chart": chart_payload(value)}
        if isinstance(value, Explorer):
            name = value.name
            if not name.startswith(_BOOK_EXPLORERS):
                name = f"cell:{len(self.readers_explorers)}"
                self.readers_explorers[name] = value
            html = explorer_html(name, value.invitation, value.controls, _EMPTY_FIGURE)
            return {"kind": "explorer", "html": html, "chart": chart_payload(value())}
        if isinstance(value, Source):
            return {"kind": "source", "text": value.code}
        if not isinstance(value, type):
            if hasattr(value, "_repr_mimebundle_"):
                return {"kind": "html", "html": value._repr_mimebundle_()["text/html"]}
            if hasattr(value, "_repr_html_"):
                return {"kind": "html", "html": value._repr_html_()}
        return {"kind": "text", "text": repr(value)}
