import numpy as np
import pytest
from sklearn import model_selection
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from mlnotes import datasets, rules, study

WINE = datasets.wine()
LINEAR = {"linear": rules.LogisticRegression()}


@pytest.mark.parametrize("model", [LogisticRegression(), LinearSVC()])
def test_agrees_with_a_scikit_learn_pipeline_on_the_same_folds(model):
    X = np.where(np.random.default_rng(0).random((178, 3)) < 0.1, np.nan, WINE.X[:, 1:4])
    calls = []
    found = study.compare_learners(
        X, WINE.y, positive=1, learners={"it": model}, progress=lambda *c: calls.append(c)
    )
    imputer = SimpleImputer(strategy="median", add_indicator=True)
    pipeline = make_pipeline(imputer, StandardScaler(), model)
    folds = model_selection.PredefinedSplit(found.fold_of)
    for ours, theirs in {"auc": "roc_auc", "accuracy": "accuracy", "f1": "f1"}.items():
        expected = model_selection.cross_val_score(
            pipeline, X, WINE.y == 1, cv=folds, scoring=theirs
        )
        np.testing.assert_allclose(found.by_fold("it", ours), expected)
    assert calls == [(done, 20) for done in range(1, 21)]
    assert f"median: {np.isnan(X).sum()}" in str(found)
    assert not hasattr(model, "coef_")


def test_noise_is_seldom_called_a_discovery():
    claims, aucs = 0, []
    for seed in range(20):
        X = np.random.default_rng(seed).normal(size=(60, 40))
        found = study.compare_learners(
            X, np.arange(60) % 2, positive=1, learners=LINEAR, select=3, folds=5
        )
        claims += not found.conclusion.startswith("No learner")
        aucs.append(found.by_fold("linear").mean())
    assert claims <= 2
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.07)


def test_a_clear_win_and_a_perfect_score_are_put_in_words():
    iris = datasets.iris()
    learners = LINEAR | {"bent": rules.NearestNeighbors()}
    middle = study.compare_learners(iris.X[:, 2:], iris.y, positive=1, learners=learners).conclusion
    assert middle.startswith("bent has the highest AUC")
    assert "clearly ahead of linear" in middle
    assert "gives the answer away" in study.compare_learners(iris.X, iris.y, positive=0).conclusion


@pytest.mark.filterwarnings("ignore:Column")
def test_a_table_with_ids_words_and_gaps(tmp_path):
    rows = [
        f"{i},n{i},1,{'ab'[i % 2]},{i % 7},{'' if i == 3 else '是否'[i % 2]}" for i in range(40)
    ]
    path = tmp_path / "table.csv"
    path.write_text("\n".join(["row,name,same,word,leak,<b>y</b>", *rows]), encoding="utf-8")
    found = study.compare_learners(
        datasets.read_table(path), "<b>y</b>", positive="是", ignore=["leak"], max_rows=30
    )
    assert (len(found.y), found.by_fold(found.ranking[0]).mean()) == (30, 1)
    for note in ["Column row was", "Column name was", "Column same was", "row 5", "30 of 39"]:
        assert note in " ".join(found.notes)
    assert "<b>y" not in found.chart()._repr_html_()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"positive": 7}, "not among the labels: 0, 1, 2"),
        ({"label": WINE.X[:, 0]}, "must be a class"),
        ({"label": np.arange(178) < 3, "positive": True}, "at least 5 samples"),
        ({"label": "name"}, "read_table"),
        ({"learners": {"class": LogisticRegression}}, "must be an object"),
        ({"learners": {"line": rules.LeastSquares()}}, "must be a classifier"),
        ({"learners": {"SVM": rules.HardMarginSVM()}}, "SVM could not be trained.*not linearly"),
    ],
)
def test_refusals(changes, message):
    with pytest.raises(ValueError, match=message):
        study.compare_learners(**{"data": WINE.X[:, :2], "label": WINE.y, "positive": 1} | changes)


def test_changing_the_measures_of_the_folds_does_not_change_the_study():
    found = study.compare_learners(WINE.X, WINE.y, positive=WINE.y[0], learners=LINEAR, folds=2)
    found.by_fold("Baseline")[:] = 0
    assert found.by_fold("Baseline").tolist() == [0.5, 0.5]


def test_equal_rows_tie_even_if_rounding_parts_their_scores():
    class Unsteady(rules.MajorityClassifier):
        def predict_proba(self, X):
            return super().predict_proba(X) + 1e-16 * np.arange(len(X))[:, None]

    y = np.repeat([0, 1], 50)
    result = study.compare_learners(np.ones((100, 1)), y, positive=1, learners={"U": Unsteady()})
    assert result.by_fold("U").tolist() == [0.5] * 10
