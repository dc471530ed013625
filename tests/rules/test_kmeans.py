import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from mlnotes import datasets, rules


def test_example_1_3():
    staff = datasets.staff()
    assert staff[:2].tolist() == [[27, 4.3], [47, 6.3]]
    model = rules.KMeans(2, init=staff[:2]).fit(staff)
    assert len(model.rounds_) == 2
    for each in model.rounds_:
        np.testing.assert_allclose(each.centers, [[26.8, 4.41], [48.75, 6.7125]])
        assert (np.flatnonzero(each.labels == 0) + 1).tolist() == [1, 3, 5, 6, 8, 9, 10, 13, 14, 18]
    assert model.inertia_ == pytest.approx(219.33775)


@pytest.mark.parametrize(("data", "k"), [(datasets.wine(), 3), (datasets.breast_cancer(), 6)])
def test_agrees_with_scikit_learn(data, k):
    ours = rules.KMeans(k, init=data.X[:k]).fit(data.X)
    theirs = KMeans(k, init=data.X[:k], tol=0).fit(data.X)
    np.testing.assert_array_equal(ours.labels_, theirs.labels_)
    np.testing.assert_allclose(ours.cluster_centers_, theirs.cluster_centers_)
    assert ours.inertia_ == pytest.approx(theirs.inertia_)


@given(
    arrays(int, (12, 2), elements=st.integers(-5, 5), fill=st.nothing()),
    st.integers(1, 4),
    st.sampled_from(["random", "k-means++"]),
)
def test_the_sum_never_rises_and_ends_at_the_nearest_centers(X, k, init):
    k = min(k, len(np.unique(X, axis=0)))
    model = rules.KMeans(k, init=init, n_init=1).fit(X)
    assert (np.diff([rules.sum_of_squares(X, each.labels) for each in model.rounds_]) < 1e-9).all()
    assert len(set(model.labels_)) == k
    nearest = cdist(X, model.cluster_centers_, "sqeuclidean").min(axis=1).sum()
    assert model.inertia_ == pytest.approx(nearest)


def test_plus_plus_draws_in_proportion_to_squared_distance():
    generator, X = np.random.default_rng(0), np.array([[0.0], [1], [3]])
    pairs = np.array([rules.kmeans.plus_plus(X, 2, generator).ravel() for _ in range(3000)])
    assert np.mean(pairs[pairs[:, 0] == 0, 1] == 3) == pytest.approx(0.9, abs=0.03)


def test_a_large_offset_or_a_wide_spread_loses_nothing():
    X = 1.7e9 + np.array([[0], [1], [10], [11]])
    model = rules.KMeans(2).fit(X)
    first, second, third, fourth = model.predict(X)
    assert first == second != third == fourth
    assert model.inertia_ == pytest.approx(1)
    both = np.vstack([X, -X])
    assert rules.KMeans(4).fit(both).inertia_ == pytest.approx(2)


def test_an_empty_cluster_restarts():
    assert rules.KMeans(2, init=[[0], [1000]]).fit([[0], [1], [9]]).inertia_ == 0.5


def test_bounds():
    with pytest.raises(ValueError, match="only 2 distinct points"):
        rules.KMeans(3).fit([[0], [0], [0], [5], [5]])
    with pytest.warns(UserWarning, match="max_iter=1"):
        rules.KMeans(2, init=[[1], [3]], max_iter=1).fit([[1], [3], [4], [10], [12]])
