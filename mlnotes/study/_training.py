"""Training one learner on one fold, and collecting what it says of the test samples."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mlnotes import rules
from mlnotes._arrays import Array, Floats
from mlnotes.evaluation.cross_validation import fresh_copy
from mlnotes.i18n import _


def with_baseline(learners: Mapping[str, Any], task: str) -> dict[str, Any]:
    """The learners, checked, after one that ignores the features."""
    if not isinstance(learners, Mapping) or not learners or _("Baseline") in learners:
        raise ValueError(_('learners must map one or more names, other than "Baseline", to models'))
    for name, model in learners.items():
        if isinstance(model, type) or not (hasattr(model, "fit") and hasattr(model, "predict")):
            message = _("learners[{name!r}] must be an object with fit and predict")
            raise ValueError(message.format(name=name))
    baseline = rules.MeanRegressor() if task == "number" else rules.MajorityClassifier()
    return {_("Baseline"): baseline, **learners}


def try_learner(
    model: Any, known: Floats, y: Array, unseen: Floats, classes: int
) -> tuple[Array, Floats]:
    """A fresh copy's answers and scores. ``classes`` is their number, and 0 for a regression."""
    learner = fresh_copy(model)
    learner.fit(known.copy(), y.copy())
    if classes and type(learner) is rules.NearestNeighbors:  # one search for both: it is slow
        votes = learner.predict_proba(unseen)
        answers = learner.classes_[votes.argmax(axis=1)].astype(np.int64)
        scores = _by_class(votes, learner.classes_, classes)
    elif classes:
        answers = np.asarray(learner.predict(unseen.copy()))
        if answers.shape != (len(unseen),) or not np.isin(answers, np.arange(classes)).all():
            raise ValueError(_("it must be a classifier, with one class for each sample"))
        answers = answers.astype(np.int64)
        seen = np.unique(y)
        scores = _by_class(_class_scores(learner, unseen, answers, seen), seen, classes)
    else:
        answers = np.asarray(learner.predict(unseen.copy()))
        if answers.shape != (len(unseen),) or hasattr(learner, "classes_"):
            raise ValueError(_("it must be a regressor, with one number for each sample"))
        answers = scores = answers.astype(np.float64)
    if not (np.abs(scores) < 1e150).all():
        raise ValueError(_("it gave numbers that are missing or infinite"))
    # Rounding in a matrix product can part the scores of equal rows, which must tie in the AUC.
    first: dict[bytes, int] = {}
    twins = [first.setdefault(row.tobytes(), place) for place, row in enumerate(unseen)]
    return answers, scores[twins]


def _class_scores(learner: Any, unseen: Floats, answers: Array, seen: Array) -> Floats:
    """A column for each class that the learner has seen."""
    method = getattr(learner, "predict_proba", None) or getattr(learner, "decision_function", None)
    given = np.asarray(method(unseen.copy()) if method else answers[:, None] == seen, dtype=float)
    given = np.clip(given, -1e100, 1e100)
    if given.ndim == 1:
        given = np.column_stack([-given, given])
    if given.shape != (len(unseen), len(seen)):
        raise ValueError(_("it must give each sample one score for each class"))
    return given


def _by_class(given: Floats, seen: Array, count: int) -> Floats:
    """A column for each class, or with two classes only the positive's."""
    scores = np.full((len(given), count), min(given.min(), 0.0))
    scores[:, seen] = given
    return scores[:, 1] if count == 2 else scores
