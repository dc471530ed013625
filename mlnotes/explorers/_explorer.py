"""The declaration that drives both ipywidgets and the live page."""

import inspect
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mlnotes._extras import needing
from mlnotes.charts import Chart
from mlnotes.charts.download import waiting_buttons_html
from mlnotes.display import show_source
from mlnotes.display.source import PAGE_VARIABLE
from mlnotes.explorers._controls import Control, Offers, Pick, PickEach
from mlnotes.explorers._markup import explorer_html
from mlnotes.i18n import _


@dataclass(frozen=True, repr=False, eq=False)
class Explorer:
    """Controls and the function that they feed. Call it with any settings to get that chart.

    The ``explorer`` decorator is the usual way to make one. Settings are keywords, and a control
    that is left out keeps its starting value. As the last line of a cell, an explorer shows its
    controls above its chart.

    Parameters
    ----------
    function : callable
        A pure function that takes one keyword for each control and returns a ``Chart``.
    controls : mapping of str to Control
        The control for each parameter of ``function``, in the order in which they are shown.

    Raises
    ------
    ValueError
        If the controls' names are not those of the function's parameters. A call raises it for an
        unknown name, or for a setting that its control refuses.

    Examples
    --------
    >>> from mlnotes.chapters.bias_variance.explorers import trade_off
    >>> list(trade_off.controls)
    ['degree', 'samples', 'noise']
    >>> trade_off(degree=3)
    [Figure] Bias² 0.006 + variance 0.045 + noise 0.158 = 0.209. The measured error is 0.212.
    """

    function: Callable[..., Chart]
    controls: Mapping[str, Control]

    def __post_init__(self) -> None:
        if set(inspect.signature(self.function).parameters) != set(self.controls):
            message = _("controls must match the parameters of {name}")
            raise ValueError(message.format(name=self.function.__name__))

    @property
    def name(self) -> str:
        """Where to import the explorer from, as ``module:attribute``."""
        return f"{self.function.__module__}:{self.function.__name__}"

    @property
    def invitation(self) -> str:
        """The first paragraph of the function's docstring, shown above the controls."""
        paragraph = (inspect.getdoc(self.function) or "").split("\n\n")[0]
        return _(" ".join(paragraph.split()))

    @property
    def source(self) -> str:
        """The function's code with its decorator, or nothing if Python has not kept it."""
        try:
            return show_source(self.function).code
        except (OSError, TypeError):
            return ""

    def __call__(self, **settings: Any) -> Chart:
        return self.function(**self._resolve(settings)[0])

    def _resolve(
        self, settings: Mapping[str, Any], offers: Offers | None = None
    ) -> tuple[dict[str, Any], Offers]:
        """The function's arguments, and what each list offers under these settings.

        If a list fails, ``offers`` still has those before it, with which the reader may mend it.
        """
        if unknown := sorted(set(settings) - set(self.controls)):
            message = _("{name} is not a control: use {controls}")
            raise ValueError(message.format(name=unknown[0], controls=", ".join(self.controls)))
        values: dict[str, Any] = {}
        offers = {} if offers is None else offers
        for name, control in self.controls.items():
            value = control.accept(settings.get(name, control.value))
            if isinstance(control, Pick):
                listed = control.options(**values)
                texts = listed if isinstance(listed, Mapping) else {}
                offers[name] = {option: texts.get(option, option) for option in listed}
                value = value if value in list(listed) else next(iter(listed))
            elif isinstance(control, PickEach):
                offers[name] = {item: item for item in control.items(**values)}
                value = {item: option for item, option in value.items() if item in offers[name]}
            values[name] = value
        return values, offers

    def _html(self, name: str, figure: str) -> str:
        # The code of one that a cell defines is in that cell already.
        source = self.source if name.startswith("mlnotes.") else ""
        offers = self._resolve({})[1]
        return explorer_html(name, self.invitation, self.controls, offers, figure, source)

    def widget(self) -> Any:
        """A new ipywidgets view, which shares no state with any other.

        Returns
        -------
        ipywidgets.VBox
            The invitation, the controls at their starting values, and the chart, which is redrawn
            whenever a control changes.
        """
        with needing("ipywidgets", _("an explorer in Jupyter")):
            import ipywidgets  # noqa: F401
        from mlnotes.explorers._widgets import explorer_widget

        return explorer_widget(self)

    def __repr__(self) -> str:
        return f"[Explorer] {self.invitation}\n{self()!r}"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if os.environ.get(PAGE_VARIABLE):
            chart = self()
            figure = chart._repr_html_().removesuffix("</figure>")
            figure += f"{waiting_buttons_html(chart.downloads)}</figure>"
            html = self._html(self.name, figure)
            return {"text/html": html, "text/plain": repr(self)}
        return {**self.widget()._repr_mimebundle_(**options), "text/plain": repr(self)}


def explorer(**controls: Control) -> Callable[[Callable[..., Chart]], Explorer]:
    """Turn a function that returns a chart into an explorer, with a control for each parameter.

    The first paragraph of the function's docstring is shown above the controls.

    Parameters
    ----------
    **controls : Control
        A control under the name of each parameter, in the order in which they are shown.

    Returns
    -------
    callable
        A decorator that replaces the function with an ``Explorer``.

    Examples
    --------
    >>> from mlnotes.charts import Chart, Line, Panel
    >>> from mlnotes.explorers import Slider, explorer
    >>> @explorer(slope=Slider(-3, 3, value=1, label="Slope"))
    ... def tilt(slope):
    ...     return Chart(Panel(Line([0, 1], [0, slope])), caption=f"The slope is {slope}.")
    >>> tilt(slope=2)
    [Figure] The slope is 2.
    """
    return lambda function: Explorer(function, controls)
