"""Explorers of nearest neighbours and of gradient descent."""

from functools import cache

import numpy as np

from mlnotes import datasets, evaluation, features, rules
from mlnotes._arrays import Floats, Ints
from mlnotes.chapters.first_learners.walk import walk_to_line
from mlnotes.charts import Chart, Contour, Line, Mark, Panel, Points
from mlnotes.charts.plane import class_points, regions, segments
from mlnotes.explorers import Slider, Steps, Toggle, explorer
from mlnotes.i18n import _
from mlnotes.rules.baselines import share_votes, squared_distances

__all__ = ["ask_neighbors", "walk_downhill"]

_LAST_STEP = 40


@cache
def _flowers() -> tuple[Floats, Ints, Floats, Ints]:
    iris = datasets.iris()
    X, y = iris.X[iris.y > 0, 2:], iris.y[iris.y > 0] - 1
    train, test = evaluation.hold_out(y, test_share=0.3)
    return X[train], y[train], X[test], y[test]


@cache
def _regions(k: int) -> tuple[Mark, Mark]:
    model = rules.NearestNeighbors(k).fit(*_flowers()[:2])
    return regions(lambda grid: 2 * model.predict_proba(grid)[:, 1] - 1, (2.8, 7.2, 0.8, 3.0))


@explorer(
    k=Slider(1, 25, step=2, value=3, label=_("Neighbours, k")),
    length=Slider(3.0, 7.0, step=0.05, value=5.0, label=_("New flower: petal length")),
    width=Slider(0.9, 2.6, step=0.05, value=1.6, label=_("New flower: petal width")),
)
def ask_neighbors(k: int, length: float, width: float) -> Chart:
    """Drag the new flower about, and choose how many of its neighbours vote."""
    X, y, X_test, y_test = _flowers()
    model = rules.NearestNeighbors(k).fit(X, y)
    votes = share_votes(squared_distances(np.array([[length, width]]), X), k)[0]
    caption = _(
        "Votes: {versicolor} for versicolor, {virginica} for virginica. This k is right about "
        "{train} of {all_train} training flowers and {test} of {all_test} test flowers."
    )
    return Chart(
        Panel(
            *_regions(k),
            Line(*segments([length, width], X[votes > 0]), color="ink", width=1),
            *class_points(X, y, [_("versicolor"), _("virginica")]),
            Points([length], [width], color="red", shape="star", size=6, label=_("New")),
            x=_("Petal length, cm"),
            y=_("Petal width, cm"),
            equal=True,
            size="wide",
            handles=[("length", "width")],
        ),
        caption=caption.format(
            versicolor=f"{votes[y == 0].sum().round(2):g}",
            virginica=f"{votes[y == 1].sum().round(2):g}",
            train=np.sum(model.predict(X) == y),
            all_train=len(y),
            test=np.sum(model.predict(X_test) == y_test),
            all_test=len(y_test),
        ),
        alt=_("Two species with a boundary between them, and a new flower joined to its voters."),
    )


@explorer(
    step=Steps(0, _LAST_STEP, value=0, label=_("Step")),
    learning_rate=Slider(0.01, 0.6, step=0.01, value=0.05, label=_("Learning rate")),
    standardize=Toggle(label=_("Standardise x")),
)
def walk_downhill(step: int, learning_rate: float, standardize: bool) -> Chart:
    """Fit a line to the three points by gradient descent. How few steps can you manage with?"""
    raw, y = np.array([[1.0], [2], [3]]), np.array([3.0, 3, 6])
    X = features.Standardizer().fit_transform(raw) if standardize else raw
    path = walk_to_line(X[:, 0], y, learning_rate, _LAST_STEP)
    predictions = path[:, :1] * X[:, 0] + path[:, 1:]  # a row for each step
    losses = np.mean((predictions - y) ** 2, axis=1)
    path[np.abs(path).max(axis=1) > 100] = np.nan  # too far off the map to draw
    w, b = np.meshgrid(np.linspace(-2, 4.5, 53), np.linspace(-1, 5.5, 53))
    heights = sum((w * x + b - label) ** 2 for x, label in zip(X[:, 0], y, strict=True)) / len(y)
    best = np.polyfit(X[:, 0], y, 1)
    caption = _("Step {step}: the loss is {loss:.4g}. The least possible is {least:.4g}.").format(
        step=step, loss=losses[step], least=np.mean((np.polyval(best, X[:, 0]) - y) ** 2)
    )
    if losses[-1] > losses[0]:
        caption += " " + _("At this rate the walk overshoots further and further.")
    return Chart(
        Panel(
            Contour(w[0], b[:, 0], heights, levels=[1, 2, 4, 8, 18], color="gray", width=1),
            Line(*path.T, color="blue", dash="dotted", width=1, opacity=0.6),
            Line(*path[: step + 1].T, color="blue", width=1),
            Points(*best, color="orange", shape="star", size=6, label=_("Best")),
            Points(*path[step], color="blue", shape="circle", size=4.5, label=_("Here")),
            x=_("Weight w"),
            y=_("Constant b"),
            x_limits=(-2, 4.5),
            y_limits=(-1, 5.5),
            equal=True,
        ),
        Panel(
            Line(raw[:, 0], path[step, 0] * X[:, 0] + path[step, 1], color="blue"),
            Points(raw[:, 0], y, color="ink"),
            x="x",
            y="y",
            x_limits=(0.5, 3.5),
            y_limits=(-1, 9),
        ),
        caption=caption,
        alt=_("A path across a contour map of the loss, and the line that it has reached."),
    )
