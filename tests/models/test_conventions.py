"""Every model works inside scikit-learn's tools, and keeps track of a data frame's columns."""

import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import cluster, linear_model, metrics, neighbors, preprocessing
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_html_repr
from sklearn.utils.validation import check_is_fitted

from mlnotes import datasets, evaluation, features, rules
from mlnotes.display import show_source
from mlnotes.editing import restore, swap
from tests.support.models import data_for, every_model, make

USES = ("predict", "predict_proba", "decision_function", "transform", "nearest_rows")
X, Y = data_for("a table")
FRAME = pd.DataFrame(X, columns=["a", "b", "c"])
NOISY = X + np.random.default_rng(1).normal(0, 8, X.shape)
THREE_FOLDS = partial(evaluation.k_fold, k=3)


def each(condition=lambda model: True, but=()):
    names = [name for name in every_model if name not in but and condition(make(name))]
    return pytest.mark.parametrize("name", names)


def uses_of(model):
    return [getattr(model, name) for name in USES if hasattr(model, name)]


def test_the_models_are_found():
    assert {"PCA", "LeNet5", "KMeans", "Pipeline", "GridSearch"} < set(every_model)


@each()
def test_a_clone_starts_afresh_and_a_pickle_goes_on(name):
    X, y = data_for(name)
    model = make(name).fit(X, y)
    check_is_fitted(model)
    twin, thawed = clone(model), pickle.loads(pickle.dumps(model))
    assert repr(twin) == repr(model) == repr(make(name))
    assert repr(model).startswith(f"{name}(")
    assert "0x" not in repr(model)
    assert not hasattr(twin, "n_features_in_")
    for copy in (thawed, twin.fit(X, y)):
        for ours, theirs in zip(uses_of(model), uses_of(copy), strict=True):
            np.testing.assert_array_equal(ours(X), theirs(X))


@each(but=["LeNet5"])  # which has weights from the start
def test_use_before_fit(name):
    X, y = data_for(name)
    for model in (make(name), clone(make(name).fit(X, y))):
        for use in [*uses_of(model), lambda _, model=model: check_is_fitted(model)]:
            with pytest.raises(NotFittedError, match="is not fitted yet"):
                use(X)


@each(lambda model: hasattr(model, "transform"))
def test_as_a_middle_step(name):
    X, y = data_for(name)
    steps = preprocessing.FunctionTransformer(), make(name), neighbors.KNeighborsClassifier(1)
    assert cross_val_score(make_pipeline(*steps), X, y, cv=2, error_score="raise").min() > 0.7


@each()
def test_as_the_last_step(name):
    X, y = data_for(name)
    pipeline = make_pipeline(preprocessing.FunctionTransformer(), make(name)).fit(X, y)
    alone = make(name).fit(X, y)
    for method in [use.__name__ for use in uses_of(alone) if use.__name__ != "nearest_rows"]:
        np.testing.assert_array_equal(getattr(pipeline, method)(X), getattr(alone, method)(X))
    assert name in estimator_html_repr(pipeline)


@each(is_classifier, but=["LeNet5"])
def test_a_classifier_is_scored_on_stratified_folds(name):
    X, y = (data_for(name)[0] if name == "HardMarginSVM" else NOISY), np.array(["no", "yes"])[Y]
    folds = list(StratifiedKFold(2).split(X, y))
    expected = evaluation.cross_validate(make(name), X, y, folds).scores
    assert cross_val_score(make(name), X, y, cv=2) == pytest.approx(expected)
    areas = cross_val_score(make(name), data_for(name)[0], y, cv=2, scoring="roc_auc")
    assert areas.tolist() == [0.5 if name == "MajorityClassifier" else 1] * 2


@each(is_regressor)
def test_a_regressor_is_scored_by_r2(name):
    scores = [cross_val_score(make(name), NOISY, X[:, 0], cv=2, scoring=s) for s in (None, "r2")]
    assert scores[0] == pytest.approx(scores[1])
    with pytest.warns(RuntimeWarning, match="constant"):
        assert np.isnan(make(name).fit(X, Y).score(X, np.ones(len(X))))


@each(but=["LeNet5"])
def test_every_parameter_can_be_searched(name):
    X, y = data_for(name)
    model = make(name)
    if not hasattr(model, "predict"):
        model = rules.Pipeline(model, rules.NearestNeighbors(1))
    grid = {key: [value] for key, value in model.get_params().items()}
    search = GridSearchCV(model, grid, cv=StratifiedKFold(2), error_score="raise").fit(X, y)
    np.testing.assert_array_equal(search.predict(X), model.fit(X, y).predict(X))


@each()
def test_a_bad_setting_is_refused_before_it_is_used(name):
    X, y = data_for(name)
    with pytest.raises(ValueError, match="no parameter 'colour'"):
        make(name).set_params(colour=1)
    for key in make(name).get_params(deep=False):
        with pytest.raises(ValueError, match=key):
            make(name).set_params(**{key: "nonsense"}).fit(X, y)


def test_a_new_setting_or_a_failed_fit_leaves_no_stale_model():
    changed = rules.SoftMarginSVM().fit(X, Y).set_params(kernel="rbf")
    failed = rules.NearestNeighbors().fit(X, Y)
    with pytest.raises(ValueError, match="n_neighbors"):
        failed.fit(X[:2], ["p", "q"])
    for model in (changed, failed):
        with pytest.raises(ValueError, match="not fitted"):
            model.predict(X)


def test_a_refused_name_changes_nothing():
    model = rules.NearestNeighbors(3).fit(X, Y)
    with pytest.raises(ValueError, match="no parameter 'k': it has n_neighbors"):
        model.set_params(n_neighbors=1, k=1)
    assert (model.n_neighbors, model.score(X, Y)) == (3, 1)


def test_a_nested_search_agrees_with_scikit_learns_own_models():
    columns = features.ByColumns(([0, 1, 2], features.Standardizer()))
    ours = rules.Pipeline(columns, features.PCA(), rules.NearestNeighbors())
    theirs = make_pipeline(
        preprocessing.StandardScaler(), features.PCA(), neighbors.KNeighborsClassifier()
    )
    scores = [
        GridSearchCV(model, {f"{last}__n_neighbors": [1, 3, 7], "pca__n_components": [1, 3]}, cv=3)
        .fit(NOISY, Y)
        .cv_results_["mean_test_score"]
        for model, last in [(ours, "nearestneighbors"), (theirs, "kneighborsclassifier")]
    ]
    assert scores[0] == pytest.approx(scores[1])
    assert len(set(scores[0])) > 1


def test_settings_reach_through_every_kind_of_holder():
    columns = features.ByColumns(([0], features.Imputer()), ([1], features.Imputer()))
    model = rules.Pipeline(columns, make("GridSearch"))
    twin = clone(model).set_params(
        **{"bycolumns__imputer-2__flag": True, "gridsearch__grid__n_neighbors": [5]}
    )
    assert [step.flag for _, step in twin.steps[0].parts] == [False, True]
    assert twin.fit(X, Y).steps[1].best_settings_ == {"n_neighbors": 5}
    assert (columns.parts[1][1].flag, model.steps[1].grid) == (False, {"n_neighbors": [1, 3]})
    twin.set_params(gridsearch=rules.DecisionTree(), gridsearch__max_depth=2)
    parts = "([0], Imputer()), ([1], Imputer(flag=True))"
    assert repr(twin) == f"Pipeline(ByColumns({parts}), DecisionTree(max_depth=2))"
    with pytest.raises(ValueError, match="steps must be transforms"):
        twin.set_params(bycolumns=rules.DecisionTree())


def test_holders_take_their_kind_from_the_model_inside():
    assert is_classifier(rules.Pipeline(features.PCA(), linear_model.LogisticRegression()))
    search = evaluation.GridSearch(
        rules.LeastSquares,
        {"degree": [0, 1]},
        splitter=partial(THREE_FOLDS, stratified=False),
        score=evaluation.mean_squared_error,
        lower_is_better=True,
    )
    assert is_regressor(rules.Pipeline(features.PCA(), search))
    assert not hasattr(search, "predict_proba")
    error = metrics.mean_squared_error(Y, search.fit(NOISY, Y).predict(NOISY))
    assert search.score(NOISY, Y) == pytest.approx(-error)


def test_our_search_may_set_the_parameters_of_one_model():
    searches = [
        evaluation.GridSearch(maker, {"n_neighbors": [1, 7, 15]}, splitter=THREE_FOLDS)
        for maker in (rules.NearestNeighbors, rules.NearestNeighbors().set_params)
    ]
    np.testing.assert_array_equal(*(search.fit(NOISY, Y).scores_ for search in searches))


def test_a_pipeline_of_transforms_applies_the_last_one_too():
    steps = features.Standardizer(), features.PCA(2)
    expected = clone(make_pipeline(*steps)).fit_transform(X)
    np.testing.assert_array_equal(rules.Pipeline(*steps).fit(X).transform(X), expected)


def test_kmeans_measures_as_scikit_learn_does():
    ours = rules.KMeans(2, init=X[[0, -1]]).fit(X)
    theirs = cluster.KMeans(2, init=X[[0, -1]], n_init=1).fit(X)
    assert ours.transform(NOISY) == pytest.approx(theirs.transform(NOISY))
    assert ours.score(NOISY) == pytest.approx(theirs.score(NOISY))
    assert ours.fit_predict(X).tolist() == theirs.labels_.tolist()


def test_lenet_is_searched_and_cloned_from_its_starting_weights():
    X, y = data_for("LeNet5")
    start = datasets.lenet_parameters()
    search = GridSearchCV(features.LeNet5(start), {"random_state": [1, 2]}, cv=2)
    trained = search.fit(X, y, epochs=1).best_estimator_
    assert search.best_score_ == 1
    assert not np.array_equal(trained.parameters, start)
    np.testing.assert_array_equal(clone(trained).parameters, start)
    reseeded = features.LeNet5().set_params(random_state=3)
    np.testing.assert_array_equal(reseeded.parameters, features.LeNet5(random_state=3).parameters)


@each(but=["BagOfWords"])
def test_other_columns_are_refused_by_name(name):
    X, y = data_for(name)
    frame = pd.DataFrame(X).add_prefix("x")
    model = make(name).fit(frame, y)
    assert model.feature_names_in_.tolist() == list(frame)
    assert model.n_features_in_ == X.shape[1]
    for use in uses_of(model):
        np.testing.assert_allclose(use(frame), use(X))
        for bad, cause in [
            (frame[["x1", "x0", *frame.columns[2:]]], "'x1', 'x0' in place of 'x0', 'x1'"),
            (frame.rename(columns={"x1": "age"}), "lacks 'x1', and it has 'age'"),
            (frame.drop(columns="x2"), "lacks 'x2'"),
            (frame.assign(extra=1), "has 'extra'"),
            (X[:, :2].tolist(), f"must have {X.shape[1]} columns"),
        ]:
            with pytest.raises(ValueError, match=cause):
                use(bad)
    assert not hasattr(model.fit(X, y), "feature_names_in_")


@pytest.mark.parametrize("frame", [FRAME, pd.DataFrame(X)], ids=["named", "numbered"])
@pytest.mark.parametrize("join", [rules.Pipeline, make_pipeline])
def test_reordered_columns_are_refused_through_a_pipeline(join, frame):
    model = join(features.Standardizer(), rules.LogisticRegression()).fit(X=frame, y=Y)
    for use in (model.predict, model.predict_proba, partial(model.score, y=Y)):
        with pytest.raises(ValueError, match="order differs"):
            use(X=frame.iloc[:, ::-1])


@each(but=["BagOfWords"])
def test_a_sparse_matrix_is_refused(name):
    X, y = data_for(name)
    with pytest.raises(ValueError, match=r"sparse matrix.*toarray"):
        make(name).fit(sparse.csr_array(X), y)


def test_a_readers_subclass_may_change_the_columns_and_the_constructor():
    class Squares(rules.NearestNeighbors):
        def __init__(self, half):
            super().__init__(2 * half + 1)

        def fit(self, X, y):
            return super().fit(np.hstack([X, X**2]), y)

        def predict_proba(self, X):
            return super().predict_proba(np.hstack([X, X**2]))

    assert evaluation.cross_validate(Squares(1), X, Y, THREE_FOLDS(Y)).mean == 1
    assert repr(Squares(1)) == "Squares()"


def test_a_swapped_listing_is_still_guarded():
    listing = show_source(features.PCA.fit).code
    swap(features.PCA().fit, listing.replace("X.mean(axis=0)", "np.median(X, axis=0)"))
    try:
        model = features.PCA().fit(FRAME)
    finally:
        restore()
    assert model.mean_.tolist() == FRAME.median().tolist()
    assert model.feature_names_in_.tolist() == ["a", "b", "c"]


def test_a_warning_from_fit_points_at_the_caller():
    with pytest.warns(UserWarning, match="not converged") as caught:
        rules.SoftMarginSVM(max_iter=1).fit(NOISY, Y)
    assert caught[0].filename == __file__


def test_nothing_but_numpy_is_loaded():
    script = """
import sys
from mlnotes import evaluation, features, rules
model = rules.Pipeline(features.PCA(), rules.NearestNeighbors())
model.set_params(nearestneighbors__n_neighbors=1)
X, y = [[0], [1], [8], [9]], [0, 0, 1, 1]
evaluation.cross_validate(model, X, y, evaluation.k_fold(y, 2))
try:
    model.predict(X)
except ValueError:
    print(model, model.fit(X, y).score(X, y), {"sklearn", "pandas", "scipy"} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout == "Pipeline(PCA(), NearestNeighbors(n_neighbors=1)) 1.0 set()\n"
