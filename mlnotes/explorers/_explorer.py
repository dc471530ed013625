"""The declaration that drives both ipywidgets and the live page."""

import inspect
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mlnotes.charts import Chart
from mlnotes.explorers._controls import Control, Pick
from mlnotes.explorers._markup import explorer_html
from mlnotes.i18n import _

# The site's build sets this for its kernels, which then give page markup rather than widgets.
PAGE_VARIABLE = "MLNOTES_PAGE"


@dataclass(frozen=True, repr=False, eq=False)
class Explorer:
    """Controls and the function that they feed. Call it with any settings to get that chart."""

    function: Callable[..., Chart]
    controls: Mapping[str, Control]

    def __post_init__(self) -> None:
        if set(inspect.signature(self.function).parameters) != set(self.controls):
            raise ValueError(f"controls must match the parameters of {self.function.__name__}")

    @property
    def name(self) -> str:
        """Where to import the explorer from, as ``module:attribute``."""
        return f"{self.function.__module__}:{self.function.__name__}"

    @property
    def invitation(self) -> str:
        """The first paragraph of the function's docstring, shown above the controls."""
        paragraph = (inspect.getdoc(self.function) or "").split("\n\n")[0]
        return _(" ".join(paragraph.split()))

    def __call__(self, **settings: Any) -> Chart:
        return self.function(**self._resolve(settings)[0])

    def _resolve(self, settings: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, list[str]]]:
        """The function's arguments, and what each ``Pick`` offers under these settings."""
        if unknown := sorted(set(settings) - set(self.controls)):
            raise ValueError(f"{unknown[0]} is not a control: use {', '.join(self.controls)}")
        values: dict[str, Any] = {}
        offers = {}
        for name, control in self.controls.items():
            value = control.accept(settings.get(name, control.value))
            if isinstance(control, Pick):
                offers[name] = list(control.options(**values))
                value = value if value in offers[name] else offers[name][0]
            values[name] = value
        return values, offers

    def _html(self, name: str, figure: str) -> str:
        return explorer_html(name, self.invitation, self.controls, self._resolve({})[1], figure)

    def widget(self) -> Any:
        """A new ipywidgets view, which shares no state with any other."""
        from mlnotes.explorers._widgets import explorer_widget

        return explorer_widget(self)

    def __repr__(self) -> str:
        return f"[Explorer] {self.invitation}\n{self()!r}"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if os.environ.get(PAGE_VARIABLE):
            return {"text/html": self._html(self.name, self()._repr_html_())}
        return {**self.widget()._repr_mimebundle_(**options), "text/plain": repr(self)}


def explorer(**controls: Control) -> Callable[[Callable[..., Chart]], Explorer]:
    """Turn a function that returns a chart into an explorer, with a control for each parameter."""
    return lambda function: Explorer(function, controls)
