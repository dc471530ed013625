import numpy as np
import pytest
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

from mlnotes import rules

PAIRS = [
    (rules.MeanRegressor(), DummyRegressor()),
    (rules.Ridge(0.5), Ridge(0.5)),
    (rules.NeighborsRegressor(3), KNeighborsRegressor(3)),
    (rules.RegressionTree(3, 8), DecisionTreeRegressor(max_depth=3, min_samples_leaf=8)),
]


@pytest.mark.parametrize("shape", [(200, 1), (200, 4), (30, 50)])
@pytest.mark.parametrize(("ours", "theirs"), PAIRS)
def test_agrees_with_scikit_learn(ours, theirs, shape):
    rng = np.random.default_rng(0)
    X, new = rng.normal(size=(2, *shape))
    y = np.sin(2 * X[:, 0]) + rng.normal(size=len(X)) + 100
    np.testing.assert_allclose(ours.fit(X, y).predict(new), theirs.fit(X, y).predict(new))


@pytest.mark.parametrize("model", [ours for ours, _theirs in PAIRS])
def test_neither_the_order_of_tied_rows_nor_the_labels_unit_matters(model):
    rng = np.random.default_rng(0)
    X, y = rng.integers(3, size=(60, 2)), rng.normal(size=60)
    expected = model.fit(X, y).predict(X)
    np.testing.assert_allclose(model.fit(X[::-1], 1e-9 * y[::-1]).predict(X), 1e-9 * expected)


@pytest.mark.parametrize(
    ("model", "name"),
    [
        (rules.Ridge(0), "penalty"),
        (rules.NeighborsRegressor(3), "n_neighbors"),
        (rules.RegressionTree(0), "max_depth"),
    ],
)
def test_refusals(model, name):
    with pytest.raises(ValueError, match="not fitted"):
        model.predict([[0]])
    with pytest.raises(ValueError, match=name):
        model.fit([[0], [1]], [0, 1])
