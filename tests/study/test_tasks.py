"""Two classes, many classes and a number, with the book's learners and a reader's own."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from mlnotes import datasets, rules, study
from mlnotes.study._folds import folds_of

WINE = datasets.wine()
X, Y = load_diabetes(return_X_y=True)


def run(*data, **options):
    return study.compare_learners(*data, progress=lambda *_: None, **options)


def test_the_rarer_of_two_classes_is_the_positive():
    found = run(WINE.X, np.where(WINE.y == 2, "a", "b"), folds=2)
    assert (found.positive, found.y.sum()) == ("a", 48)
    assert "“a” was taken as the positive class" in str(found)


def test_many_classes_agree_with_scikit_learn():
    found = run(WINE.X[:, :2], WINE.y, learners={"it": LogisticRegression()}, folds=4)
    assert found.classes == ("0", "1", "2")
    pipeline = make_pipeline(StandardScaler(), LogisticRegression())
    data, folds = (WINE.X[found.rows, :2], WINE.y[found.rows]), PredefinedSplit(found.fold_of)
    for ours, theirs in {"auc": "roc_auc_ovr", "accuracy": "accuracy", "f1": "f1_macro"}.items():
        expected = cross_val_score(pipeline, *data, cv=folds, scoring=theirs)
        np.testing.assert_allclose(found.by_fold("it", ours), expected)
    assert "→ 2" in repr(found.chart())


def test_a_number_agrees_with_scikit_learn():
    found = run(X, Y, learners={"ours": rules.Ridge(), "theirs": Ridge()})
    pipeline, y = make_pipeline(StandardScaler(), Ridge()), Y[found.rows]
    said = cross_val_predict(pipeline, X[found.rows], y, cv=PredefinedSplit(found.fold_of))
    expected = [metrics.r2_score, metrics.root_mean_squared_error, metrics.mean_absolute_error]
    for name in found.ranking:
        for measure, reference in zip(found.measure_names, expected, strict=True):
            assert found.interval(name, measure).estimate == pytest.approx(reference(y, said))
    assert (found.task, found.clear, found.pvalues[found.ranking[1]]) == ("number", True, 1)


@pytest.mark.parametrize("model", [LinearSVC(), rules.NearestCentroid()])
def test_many_classes_need_no_probabilities(model):
    found = run(WINE.X, WINE.y, learners={"it": model}, folds=3)
    method = "decision_function" if hasattr(model, "decision_function") else "predict"
    pipeline, folds = make_pipeline(StandardScaler(), model), PredefinedSplit(found.fold_of)
    said = cross_val_predict(pipeline, WINE.X, WINE.y, cv=folds, method=method)
    scores, truth = np.eye(3)[said] if said.ndim == 1 else said, np.eye(3)[WINE.y]
    expected = [metrics.roc_auc_score(truth[test], scores[test]) for _, test in folds.split()]
    np.testing.assert_allclose(found.by_fold("it"), expected)


def test_selecting_for_a_number_keeps_the_column_that_matters():
    noise = np.random.default_rng(0).normal(size=(100, 20))
    assert run(noise, noise[:, 7], select=1, folds=3).interval("Linear regression").low > 0.9


@pytest.mark.parametrize(
    ("data", "wrong", "right"),
    [
        ((WINE.X[:, :2], WINE.y == 1), rules.HardMarginSVM(), rules.NearestCentroid()),
        ((WINE.X, WINE.y), rules.Ridge(), rules.NearestCentroid()),
        ((X, Y), rules.NearestCentroid(), rules.Ridge()),
    ],
)
def test_one_learner_that_fails_does_not_lose_the_study(data, wrong, right):
    calls, learners = [], {"Wrong": wrong, "Right": right}
    found = study.compare_learners(
        *data, learners=learners, folds=2, progress=lambda *call: calls.append(call)
    )
    assert (found.ranking, calls[-1]) == (["Right"], (6, 6))
    assert found.notes[-1].startswith("Wrong could not be trained")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 1)), max_size=60), st.integers(2, 10))
def test_folds_keep_groups_whole_and_hold_both_classes(rows, most):
    groups, y = np.array([(10, 0), (11, 0), (12, 1), (13, 1), *rows]).T
    fold_of = folds_of(y, groups, most, 0, mixed=True)
    assert 2 <= fold_of.max() + 1 <= most
    assert all(len(set(fold_of[groups == group])) == 1 for group in groups)
    assert all(set(y[fold_of == fold]) == {0, 1} for fold in range(fold_of.max() + 1))


def test_a_class_in_one_group_is_left_out_or_refused():
    groups = np.where(WINE.y == 0, 999, np.arange(178))
    assert "left out: “0”" in str(run(WINE.X, WINE.y, groups=groups, folds=2))
    with pytest.raises(ValueError, match="too few groups"):
        run(WINE.X, WINE.y, positive=0, groups=groups)


@pytest.mark.parametrize("label", [WINE.y == 0, WINE.y, np.arange(178) % 15, WINE.X[:, 0] * 1e-9])
def test_every_task_is_drawn_and_saved(label, tmp_path):
    task = "number" if label.dtype.kind == "f" else "classes"
    found = run(WINE.X[:, 1:4], label, task=task, folds=2)
    report = found.save_report(tmp_path / "report.html").read_text(encoding="utf-8")
    assert found.method[0] in report
    assert all(report.count(note.partition("'")[2] or note) == 1 for note in found.notes)
    lines = found.save_scores(tmp_path / "scores.csv").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 1 + len(found.answers) * len(found.measure_names)


def test_a_study_can_be_made_from_its_first_five_fields():
    y, nothing = np.arange(40) % 2, np.zeros(40, dtype=int)
    said = {"Baseline": nothing, "Mine": y}
    assert study.Study("yes", y, np.arange(40) // 10, said, said).clear
