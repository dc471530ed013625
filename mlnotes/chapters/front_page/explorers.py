"""The front page's challenge."""

import numpy as np

from mlnotes.chapters.front_page.birds import measured_birds
from mlnotes.charts import Band, Chart, Line, Panel, Points
from mlnotes.charts.plane import class_points
from mlnotes.explorers import Choice, Slider, explorer
from mlnotes.i18n import _

__all__ = ["part_the_penguins"]

LABELS = {
    "mass": _("Mass, in grams"),
    "bill_length": _("Bill length, in mm"),
    "bill_depth": _("Bill thickness, in mm"),
}
EDGES = {"mass": (2500, 6500), "bill_length": (30, 60), "bill_depth": (13, 22)}


@explorer(
    feature=Choice(LABELS, value="mass", label=_("Second feature")),
    left=Slider(170, 240, step=2, value=216, label=_("Left end of the line")),
    right=Slider(170, 240, step=2, value=216, label=_("Right end of the line")),
)
def part_the_penguins(feature: str, left: int, right: int) -> Chart:
    """Get every Gentoo above the line, and every other penguin below it."""
    birds, edges = measured_birds(), EDGES[feature]
    X = np.column_stack([birds[feature], birds["flipper"]])
    gentoo = birds["species"] == "Gentoo"
    # The allowance keeps a bird that is on the line below it on every machine.
    above = X[:, 1] > np.interp(X[:, 0], edges, [left, right]) + 1e-9
    shown, wrong = np.arange(len(X)) % 3 == 0, above != gentoo
    mistakes = (wrong & shown).sum()
    if mistakes:
        title = _("On the wrong side: {mistakes}").format(mistakes=mistakes)
        caption = _("Not yet. Your line gets {right} of these {count} penguins right.")
        caption = caption.format(right=shown.sum() - mistakes, count=shown.sum())
    else:
        title = _("✓ Solved")
        caption = _(
            "You have won! All {count} penguins are on the right side. Now for the real test: "
            "of {unseen} more that we kept from you, your line gets {right} right."
        ).format(count=shown.sum(), unseen=(~shown).sum(), right=(~wrong & ~shown).sum())
    rings = X[wrong & shown].T
    margin = 0.03 * (edges[1] - edges[0])
    panel = Panel(
        Band(edges, 166, [left, right], color="blue", opacity=0.08),
        Band(edges, [left, right], 244, color="orange", opacity=0.08),
        *class_points(X[shown], gentoo[shown], [_("Other penguins"), _("Gentoo")]),
        Points(*rings, color="red", shape="circle", size=8, hollow=True, label=_("Mistake")),
        Line(edges, [left, right], color="ink" if mistakes else "green", width=3),
        Points(edges, [left, right], color="ink" if mistakes else "green", shape="circle", size=7),
        title=title,
        x=LABELS[feature],
        y=_("Flipper, in mm"),
        x_limits=(edges[0] - margin, edges[1] + margin),
        y_limits=(166, 244),
        height=320,
        handles=[(edges[0], "left"), (edges[1], "right")],
    )
    alt = _("Penguins as points, and your line. Those on the wrong side of it are ringed.")
    return Chart(panel, caption=caption, alt=alt)
