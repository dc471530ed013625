"""The pictures of a study, for each task."""

from collections.abc import Mapping, Sequence

import numpy as np

from mlnotes import evaluation
from mlnotes._arrays import Array, Floats
from mlnotes.charts import Bars, Line, Panel, Points
from mlnotes.display import Table
from mlnotes.i18n import _

_MOST_POINTS = 200
_MOST_DOTS = 500
_MOST_CLASSES_ACROSS = 12


def roc_and_pr(y: Array, scores: Mapping[str, Floats]) -> list[Panel]:
    """Both curves for each learner."""
    roc_lines = [Line([0, 1], [0, 1], color="gray", dash="dotted", width=1)]
    pr_lines = [Line([0, 1], [y.mean()] * 2, color="gray", dash="dotted", width=1)]
    for name, given in scores.items():
        # Rounded, so that scores which differ only by rounding tie on every machine.
        rounded = given.round(9)
        roc, pr = evaluation.roc_curve(y, rounded), evaluation.pr_curve(y, rounded)
        roc_lines.append(Line(*_thinned(roc.fpr, roc.tpr, _MOST_POINTS), label=name))
        pr_lines.append(Line(*_thinned(pr.recall, pr.precision, _MOST_POINTS), label=name))
    square = {"x_limits": (-0.02, 1.02), "y_limits": (-0.02, 1.02), "equal": True}
    return [
        Panel(*roc_lines, x=_("False positive rate"), y=_("True positive rate"), **square),
        Panel(*pr_lines, x=_("Recall"), y=_("Precision"), **square),
    ]


def recall_of_each_class(y: Array, answers: Array, classes: Sequence[str], name: str) -> Panel:
    """A bar for each class: the share of its samples that one learner found."""
    recalls = np.bincount(y, weights=y == answers) / np.bincount(y)
    bars = Bars(list(classes), recalls, horizontal=True)
    return Panel(bars, x=_("Recall"), x_limits=(0, 1), title=name)


def confusion_table(y: Array, answers: Array, classes: Sequence[str], name: str) -> Table:
    """One learner's confusion matrix or, if that would be too wide, its commonest mistakes."""
    counts = evaluation.confusion_matrix(y, answers).counts
    if len(classes) <= _MOST_CLASSES_ACROSS:
        table = evaluation.ConfusionMatrix(np.array(classes), counts).to_table()
        caption = _("{learner}: each row is a true class, and each column a predicted class.")
        return Table(table.columns, caption=caption.format(learner=name))
    np.fill_diagonal(counts, 0)
    worst = (divmod(int(i), len(counts)) for i in np.argsort(-counts.ravel(), kind="stable")[:10])
    rows = [[classes[i], classes[j], int(counts[i, j])] for i, j in worst if counts[i, j]]
    caption = _("{learner}: the commonest mistakes.").format(learner=name)
    return Table.from_rows([_("Truth"), _("Predicted"), _("Samples")], rows, caption=caption)


def predicted_against_true(y: Floats, answers: Floats, name: str) -> Panel:
    """One learner's predictions, around the line on which they would be right."""
    order, ends = np.argsort(y, kind="stable"), [y.min(), y.max()]
    return Panel(
        Line(ends, ends, color="gray", dash="dotted", width=1),
        Points(*_thinned(y[order], answers[order], _MOST_DOTS), size=2.5),
        x=_("Truth"),
        y=_("Predicted"),
        title=name,
    )


def _thinned(x: Floats, y: Floats, most: int) -> tuple[Floats, Floats]:
    count = min(len(x), most)
    kept = np.arange(count, dtype=np.int64) * (len(x) - 1) // max(count - 1, 1)
    return x[kept], y[kept]
