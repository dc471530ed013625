"""What the page's worker calls: JSON in, JSON out."""

import gc
import json
import sys
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mlnotes._live.deferred import import_all
from mlnotes._live.payload import chart_payload, downloads_payload
from mlnotes.charts import Chart
from mlnotes.charts.markup import chart_html
from mlnotes.display import Source
from mlnotes.editing._redirect import forget_results
from mlnotes.editing._swaps import changed, locate, watching
from mlnotes.explorers import CannotDraw, Explorer
from mlnotes.explorers._controls import Offers
from mlnotes.explorers._progress import progress_to

if TYPE_CHECKING:
    from mlnotes._live.notebook import Notebook

_EMPTY_FIGURE = chart_html([], "", "", lambda _layout, _alt: "")


class Kernel:
    """Answers one page. ``send`` takes each output of a running cell, as JSON."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send, self.answered = send, False
        self.shown: dict[str, Explorer] = {}  # the explorers of the cell that ran last
        self.cards: dict[str, Any] = {}  # and its exercises by hand
        self.used_above: set[str] = set()
        self.used_by: dict[str, set[str]] = {}

    @cached_property
    def notebook(self) -> "Notebook":
        """The cells' state, made on first use so that explorers start sooner."""
        from mlnotes._live.notebook import Notebook

        return Notebook(self.describe, lambda output: self.send(json.dumps(output)))

    def handle(self, request: str) -> str:
        """Answer a request. web/src/types.d.ts describes those that the page makes."""
        match json.loads(request):
            case {"action": "draw", "explorer": name, "settings": settings}:
                answer: Any = self.draw(name, settings)
            case {"action": "answer", "exercise": name, "number": number, "text": text}:
                answer = self.answer(name, number, text)
            case {"action": "prepare"}:
                import_all()
                answer = bool(self.notebook)
            case {"action": "files", "names": names}:
                _keep_from_imports(names)
                answer = None
            case {"action": "run", "source": source, "index": index}:
                answer = self.run(source, index)
            case {"action": "change", "targets": targets, "source": source, "file": file}:
                answer = self.notebook.change(targets, source, file)
            case {"action": "complete", "path": path, "code": code}:
                from mlnotes._live.completion import members

                answer = members(path, code, vars(self.notebook.module))
            case _:
                raise ValueError(f"request is not understood: {request}")
        if not (self.answered or gc.isenabled()):  # publish/runtime.py turned it off for the start
            gc.freeze()
            gc.enable()
        self.answered = True
        return json.dumps(answer)

    def run(self, source: str, index: int) -> dict[str, Any] | None:
        """Run the next cell, say which changed functions it rests on, and return its error."""
        self.shown.clear()
        self.cards.clear()
        used: set[str] = set()
        with watching(used):
            error = self.notebook.run(source, index)
        if used or self.used_above:
            self.send(json.dumps({"here": sorted(used), "above": sorted(self.used_above)}))
        self.used_above |= used
        return error

    def draw(self, name: str, settings: dict[str, Any] | None) -> dict[str, Any]:
        """An explorer's chart or problem, and what its lists offer. With no settings, its form."""
        if name not in self.used_by and changed():
            forget_results()  # a cached result would hide the call that made it
        used = self.used_by.setdefault(name, set())
        answer: dict[str, Any] = {}
        offers: Offers = {}
        try:
            explorer = self._explorer(name)
            if settings is None:
                return {"form": explorer._html(name, "")}
            with watching(used), progress_to(lambda p: self.send(json.dumps({"progress": p}))):
                values = explorer._resolve(settings, offers)[0]
                if offers:  # so that the lists are right while a slow chart is due, or if stopped
                    self.send(json.dumps({"offers": _pairs(offers)}))
                answer = _drawing(explorer.function(**values))
        except CannotDraw as error:
            answer = _drawing(error.instead) | {"problem": str(error)}
        except BaseException as error:  # a reader's own code can raise anything
            from mlnotes._live.errors import error_output

            output = error_output(error)
            if output["frames"] or not isinstance(error, ValueError):
                answer["error"] = output
            else:
                answer["problem"] = str(error)
        return answer | {"offers": _pairs(offers), "uses": sorted(used)}

    def answer(self, name: str, number: int, text: str | None) -> dict[str, Any]:
        """The verdict on an answer to an exercise by hand. With no answer, that instance's card."""
        module, _colon, attribute = name.partition(":")
        try:
            home = self.notebook.module if module == "__main__" else import_module(module)
            exercise = (self.cards.get(name) or getattr(home, attribute)).new_numbers(number)
            return {
                "html": exercise._html() if text is None else exercise.check(text)._repr_html_()
            }
        except Exception as error:  # a teacher's own exercise can raise anything
            from mlnotes._live.errors import error_output

            return {"error": error_output(error)}

    def _explorer(self, name: str) -> Explorer:
        if name in self.shown:
            return self.shown[name]
        found: Explorer = locate(name)
        return found

    def describe(self, value: Any) -> dict[str, Any]:
        """The output that shows a cell's value."""
        if isinstance(value, Chart):
            return {"kind": "chart", "html": _EMPTY_FIGURE, **_drawing(value)}
        if isinstance(value, Explorer):
            name = f"{len(self.shown)}/{value.name}" if value.name in self.shown else value.name
            self.shown[name] = value
            html = value._html(name, _EMPTY_FIGURE)
            return {"kind": "explorer", "html": html, "chart": chart_payload(value())}
        if isinstance(value, Source):
            return {"kind": "source", "text": value.code}
        # Only a page that has exercises imports them.
        card: Any = getattr(sys.modules.get("mlnotes.exercises"), "HandExercise", ())
        if isinstance(value, card):
            self.cards[value.name] = value
            return {"kind": "html", "html": value._html()}
        if not isinstance(value, type):
            bundle: dict[str, Any] = getattr(value, "_repr_mimebundle_", dict)()
            if html := bundle.get("text/html") or getattr(value, "_repr_html_", str)():
                return {"kind": "html", "html": str(html)}
        return {"kind": "text", "text": repr(value)}


def _drawing(chart: Chart) -> dict[str, Any]:
    return {"chart": chart_payload(chart), "downloads": downloads_payload(chart)}


def _pairs(offers: Offers) -> dict[str, list[tuple[str, str]]]:
    """JavaScript would reorder the keys of an object that look like numbers."""
    return {name: list(offered.items()) for name, offered in offers.items()}


def _keep_from_imports(names: list[str]) -> None:
    """A reader's table in the working folder must not pass for a module, whatever its name."""
    if any(name.endswith(tuple(all_suffixes())) for name in names):
        sys.path[:] = [folder for folder in sys.path if Path(folder).absolute() != Path.cwd()]
