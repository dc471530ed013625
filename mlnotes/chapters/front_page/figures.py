"""The book's three problems in one picture."""

from typing import Any

import numpy as np

from mlnotes import evaluation, rules
from mlnotes._arrays import Floats
from mlnotes.chapters.front_page.birds import measured_birds
from mlnotes.charts import Band, Chart, Line, Mark, Panel, Points, Text
from mlnotes.charts.plane import class_points
from mlnotes.i18n import _

__all__ = ["three_problems"]

_SIZE: dict[str, Any] = {"size": "third", "height": 220}
_FLIPPERS, _BILLS = (168, 215), (30, 60)


def three_problems() -> Chart:
    """One penguin measured, a line learned from many, and that line's score on others.

    Returns
    -------
    Chart
        A panel each for features, rules and evaluation.

    Examples
    --------
    >>> from mlnotes.chapters.front_page.figures import three_problems
    >>> len(three_problems().panels)
    3
    """
    birds = measured_birds()
    pair = birds["species"] != "Gentoo"
    X = np.column_stack([birds["flipper"], birds["bill_length"]])[pair]
    y = (birds["species"][pair] == "Chinstrap").astype(int)
    train, test = evaluation.hold_out(y)
    rule = rules.LogisticRegression().fit(X[train], y[train])
    right = rule.predict(X[test]) == y[test]
    first = X[train.min()]
    caption = _(
        "Which kind of penguin is it? Each bird becomes two numbers, and so a point. From {train} "
        "birds the machine learns a line between two kinds. Then the line is tried on {test} birds "
        "that it has never seen, and gets {right} of them right."
    )
    return Chart(
        _features(*first),
        _rule(X[train], y[train], rule, first),
        _evaluation(y[test], right),
        caption=caption.format(train=len(train), test=len(test), right=right.sum()),
        alt=_(
            "Three steps: a penguin with its bill and flipper measured; many penguins as points, "
            "with a line between two kinds; and rows of new penguins, with the mistakes ringed."
        ),
    )


def _oval(x: float, y: float, across: float, up: float, color: str, lean: float = 0) -> Band:
    angles = np.linspace(0, np.pi, 30)
    middle, half = y + lean * across * np.cos(angles), up * np.sin(angles)
    return Band(x + across * np.cos(angles), middle - half, middle + half, color=color, opacity=1)


def _penguin() -> list[Mark]:
    """A sketch, in a square of side 100."""
    return [
        _oval(54, 6, 10, 2.5, "orange"),
        Band([20, 40], [7, 9], [7, 30], color="blue", opacity=1),
        _oval(48, 40, 20, 33, "blue"),
        _oval(53.5, 38, 13, 27, "white"),
        Band([60, 76], [73.5, 77], [81, 77], color="orange", opacity=1),
        _oval(50, 76, 13, 12.5, "blue"),
        _oval(55, 79.5, 2.6, 2.6, "white"),
        _oval(55.6, 79.5, 1.3, 1.3, "black"),
        _oval(32, 43, 9, 12, "sky", lean=1.6),
    ]


def _ruler(start: tuple[float, float], end: tuple[float, float]) -> Line:
    a, b = np.array(start), np.array(end)
    tick = 2 * (b - a)[::-1] * [1, -1] / np.hypot(*(b - a))
    path = np.array([a - tick, a + tick, a, b, b - tick, b + tick])
    return Line(*path.T, color="ink", width=1.5)


def _features(flipper: float, bill: float) -> Panel:
    millimetres = _("{length:g} mm")
    return Panel(
        *_penguin(),
        _ruler((62, 86), (76, 86)),
        _ruler((16, 29), (31, 64)),
        Text([72, 11], [99, 75], [_("Bill"), _("Flipper")], size=13),
        Text([72, 11], [92, 68], [millimetres.format(length=n) for n in (bill, flipper)], size=13),
        title=_("Features: measure each bird"),
        x_limits=(-2, 102),
        y_limits=(0, 104),
        axes=False,
        **_SIZE,
    )


def _rule(X: Floats, y: Floats, rule: rules.LogisticRegression, first: Floats) -> Panel:
    (per_flipper, per_bill), ends = rule.coef_[0], np.array(_FLIPPERS)
    line = -(rule.intercept_[0] + per_flipper * ends) / per_bill
    return Panel(
        Band(ends, _BILLS[0], line, color="blue", opacity=0.1),
        Band(ends, line, _BILLS[1], color="orange", opacity=0.1),
        *class_points(X, y, [_("Adélie"), _("Chinstrap")], size=2.4),
        Line(ends, line, color="ink", width=2.5),
        Line([first[0], 199], [first[1], 32.5], color="ink", width=1),
        Points(*first, color="ink", size=3),
        Text(199.5, 32, _("Our bird"), anchor="start", size=11),
        title=_("Rules: learn a dividing line"),
        x=_("Flipper, in mm"),
        y=_("Bill length, in mm"),
        x_limits=_FLIPPERS,
        y_limits=_BILLS,
        x_ticks=[180, 200],
        y_ticks=[35, 45, 55],
        **_SIZE,
    )


def _evaluation(y: Floats, right: Floats) -> Panel:
    order = np.argsort(y, kind="stable")
    rows, columns = np.divmod(np.arange(len(y)), 8)
    places = np.column_stack([columns, rows])
    score = _("{right} of {count} right").format(right=right.sum(), count=len(y))
    wrong = places[np.logical_not(right[order])]
    return Panel(
        *class_points(places, y[order], ["", ""], size=5.5),
        Points(*wrong.T, color="red", shape="circle", size=11, hollow=True, label=_("Mistake")),
        Text(3.5, rows.max() + 1.4, score, size=20),
        title=_("Evaluation: try it on new birds"),
        x_limits=(-0.8, 7.8),
        y_limits=(rows.max() + 2.2, -0.8),
        axes=False,
        **_SIZE,
    )
