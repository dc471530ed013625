"""Units, offsets and rounding give a right answer or true advice, in every algorithm."""

import warnings

import numpy as np
import pytest
from scipy import optimize, special

from mlnotes import evaluation, features, rules

Y = np.arange(40) % 2
_NOISE = np.random.default_rng(0).uniform(-1, 1, (2, 40))
CUE, NOISE = 4 * Y - 2 + _NOISE[0], _NOISE[1]
TIME = 1.7e9 + 1e8 * CUE
# In each table a line parts the classes.
TABLES = {
    "t and t + 3600": np.c_[TIME, TIME + 3600],
    "the same in nanoseconds": 1e9 * np.c_[TIME, TIME + 3600, TIME / 60],
    "a small cue on a large offset": np.c_[1.7e9 + CUE, NOISE],
    "a huge cue": np.c_[1e12 * CUE, 1e-3 * NOISE],
    "a huge constant": np.c_[CUE, np.full(40, 1.7e18 / 7)],
    "float32": np.c_[CUE, NOISE].astype(np.float32),
    "too large to square": 1e200 * np.c_[CUE, NOISE],
    "too small to square": 1e-200 * np.c_[CUE, NOISE],
}
HIDDEN = np.c_[1e-3 * CUE, 1e12 * NOISE]


def _after(step):
    return lambda: rules.Pipeline(step(), rules.DecisionTree(max_depth=1))


MODELS = {
    "logistic": rules.LogisticRegression,
    "hard margin": rules.HardMarginSVM,
    "soft margin": lambda: rules.SoftMarginSVM(max_iter=500),
    "network": lambda: rules.MLPClassifier(epochs=50),
    "tree": rules.DecisionTree,
    "neighbours": rules.NearestNeighbors,
    "centroid": rules.NearestCentroid,
    "least squares": rules.LeastSquares,
    "k-means": lambda: rules.KMeans(2, n_init=2),
    "standardiser": _after(features.Standardizer),
    "PCA": _after(lambda: features.PCA(1)),
    "LDA": _after(features.LDA),
    "selection": _after(lambda: features.SelectBest(1)),
}
# The others go by distance, or penalise weights, and so by definition overlook a tiny cue.
FREE_OF_UNITS = ["hard margin", "tree", "least squares", "standardiser", "LDA", "selection"]


@pytest.mark.parametrize(
    ("name", "X"),
    [pytest.param(name, X, id=f"{name}, {key}") for name in MODELS for key, X in TABLES.items()]
    + [pytest.param(name, HIDDEN, id=f"{name}, a tiny cue") for name in FREE_OF_UNITS],
)
def test_any_units_give_a_fit_or_advice_to_rescale(name, X):
    with warnings.catch_warnings(action="error"):
        try:
            answers = MODELS[name]().fit(X, Y).predict(X).round()
        except (ValueError, Warning) as advice:
            answers = str(advice)
    if isinstance(answers, str):
        assert "rescale" in answers or "standardise" in answers
        extreme = not 1e-100 < float(np.abs(X).max()) < 1e17
        assert extreme or name in ("hard margin", "soft margin", "network")
        assert name != "logistic" or "to square" in answers
    else:
        assert answers.tolist() == (Y ^ answers[0] if name == "k-means" else Y).tolist()


@pytest.mark.parametrize("spread", [1, 1e4, 1e8])
def test_logistic_regression_on_a_time_and_an_hour_later_is_that_on_the_time(spread):
    z = CUE + 3 * NOISE
    t = 1.7e9 + spread * z

    def objective(p):  # two equal weights pay half the penalty of their sum
        loss = np.logaddexp(0, (1 - 2 * Y) * (p[0] * z + p[1])).sum()
        return loss + (p[0] / spread) ** 2 / 4

    w, b = optimize.minimize(objective, [0, 0]).x
    X = np.c_[t, t + 3600]
    found = rules.LogisticRegression().fit(X, Y).predict_proba(X)[:, 1]
    np.testing.assert_allclose(found, special.expit(w * z + b), atol=1e-4)


def test_logistic_regression_finds_a_short_gap_between_two_large_times():
    start = 1.7e9 + 1e8 * NOISE
    X = np.c_[start, start + 10 + CUE]
    assert rules.LogisticRegression().fit(X, Y).predict(X).tolist() == Y.tolist()


@pytest.fixture(params=[np.float64, np.float32])
def steady(request):
    """A column of 0.3, whose last digit happens to follow the class."""
    value = request.param(0.3)
    return np.where(Y, np.nextafter(value, request.param(1)), value)


def test_the_standardiser_does_not_magnify_rounding(steady):
    for column in ([0.3, 0.1 + 0.2, 0.3], steady):
        scaled = features.Standardizer().fit(np.c_[column]).transform([[0.31]])
        assert scaled.item() == pytest.approx(0.01, abs=1e-6)


@pytest.mark.parametrize(
    "column",
    [1.7e9 + 1e-3 * Y, 1e15 + Y, 1e-30 * Y, (1e7 + Y).astype(np.float32), Y.astype(bool)],
)
def test_small_but_real_variation_is_not_rounding(column):
    assert features.Standardizer().fit_transform(np.c_[column]).std() == pytest.approx(1, abs=0.01)


def test_nothing_is_learnt_from_rounding(steady):
    X = np.c_[steady, NOISE.astype(steady.dtype)]
    assert rules.LeastSquares().fit(X[:, :1], Y).predict([[0.31]]) == pytest.approx([0.5])
    assert features.LDA().fit(X, Y).components_.tolist() == [[0, 1]]
    assert features.SelectBest(1).fit(X, Y).scores_[0] == 0
    assert not features.quantile_bins(steady).any()
    assert evaluation.rank_rows([steady[:2]]).tolist() == [[1.5, 1.5]]
    with pytest.warns(RuntimeWarning, match="y is constant"):
        assert np.isnan(evaluation.r2_score(steady, steady + 0.01))
    with pytest.raises(ValueError, match="two different values"):
        rules.least_absolute_line(steady, Y)
    for projection in (features.PCA(), features.LDA()):
        with pytest.raises(ValueError, match="no variance"):
            projection.fit(X[:, :1], Y)
