"""What is measured in each fold, for each task."""

import numpy as np

from mlnotes import evaluation
from mlnotes._arrays import Array, Floats
from mlnotes.i18n import _

# The first of each ranks the learners.
TWO_CLASSES = ("auc", "accuracy", "recall", "f1")
MANY_CLASSES = ("auc", "accuracy", "f1")
NUMBER = ("r2", "rmse", "mae")


def title_of(measure: str, many: bool = False) -> str:
    """A measure's name as the reader sees it."""
    words = {"accuracy": _("Accuracy"), "recall": _("Recall"), "r2": "R²"}
    return (words | {"f1": _("Macro F₁") if many else "F₁"}).get(measure, measure.upper())


def of_classes(measure: str, y: Array, answers: Array, scores: Floats) -> float:
    """One fold's measure. With many classes, the AUC and F₁ are means over those that occur."""
    if measure == "accuracy":
        return float(np.mean(y == answers))
    if scores.ndim == 1:
        if measure == "auc":
            return evaluation.roc_auc(y, scores)
        return float(getattr(evaluation.confusion(y, answers), measure))
    if measure == "auc":
        aucs = [evaluation.roc_auc((y == k).astype(int), scores[:, k]) for k in np.unique(y)]
        return float(np.mean(aucs))
    return evaluation.macro_average(evaluation.confusion_matrix(y, answers)).mean_of_f1s


def of_numbers(measure: str, y: Floats, answers: Floats, variance: float) -> float:
    """R² takes the ``variance`` of all the labels, since a small fold's own may be next to none."""
    if measure == "mae":
        return evaluation.mean_absolute_error(y, answers)
    error = evaluation.mean_squared_error(y, answers)
    return float(np.sqrt(error)) if measure == "rmse" else 1 - error / variance
