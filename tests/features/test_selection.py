import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import stats
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.metrics import mutual_info_score
from sklearn.naive_bayes import GaussianNB

from mlnotes import datasets, evaluation, features, rules

tables = arrays(int, array_shapes(min_dims=2, max_dims=2, min_side=2), elements=st.integers(1, 99))


def test_example_1_2():
    given_tables = datasets.feature_tables()
    tests = {name: features.chi_square(table) for name, table in given_tables.items()}
    statistics = [test.statistic for test in tests.values()]
    assert statistics == pytest.approx([28.496075, 3.166231, 0.235505, 9.446357], abs=1e-6)
    for name, table in given_tables.items():
        assert table[:, 0].sum() / table.sum() == pytest.approx(0.2789, abs=5e-5)
        assert tests[name].expected.tolist() == [[26.5, 68.5]] * 2
    ranked = sorted(tests, key=lambda name: tests[name].statistic)
    assert ranked[:3] == ["Laplacian", "Colour", "LBP"]
    assert set(ranked[1:]) == {"Canny", "LBP", "Colour"}


def test_known_values():
    small = features.contingency_table([1] * 7 + [0] * 3, [1] * 5 + [0] * 5)
    assert features.chi_square(small).statistic == pytest.approx(4.2857, abs=1e-4)
    manning = features.chi_square([[49, 27652], [141, 774106]])
    assert manning.statistic == pytest.approx(284.286, abs=1e-3)


@given(tables)
def test_agrees_with_scipy_and_scikit_learn(table):
    ours, theirs = features.chi_square(table), stats.chi2_contingency(table, correction=False)
    assert (ours.statistic, ours.pvalue, ours.dof) == pytest.approx(tuple(theirs[:3]), abs=1e-9)
    bits = mutual_info_score(None, None, contingency=table) / np.log(2)
    assert features.mutual_information(table) == pytest.approx(bits, abs=1e-12)
    assert features.entropy(table[0]) == pytest.approx(stats.entropy(table[0], base=2))


@given(tables)
def test_an_empty_row_changes_nothing_and_copies_scale_chi_square_alone(table):
    before, after = (
        features.chi_square(table),
        features.chi_square(np.pad(3 * table, [(1, 0), (0, 0)])),
    )
    assert (after.statistic, after.dof) == pytest.approx(
        (3 * before.statistic, before.dof), abs=1e-9
    )
    assert features.mutual_information(3 * table) == pytest.approx(
        features.mutual_information(table), abs=1e-12
    )


@given(st.lists(st.integers(0, 9), min_size=1), st.integers(2, 5))
def test_bins_keep_order_and_ties(values, bins):
    found = features.quantile_bins(sorted(values), bins)
    assert (np.diff(found) >= 0).all()
    assert 0 <= found.min() <= found.max() < bins
    assert not np.diff(found)[np.diff(sorted(values)) == 0].any()
    assert (len(set(found)) > 1) == (len(set(values)) > 1)


def test_selecting_before_the_split_leaks():
    y, before, inside = np.arange(60) % 2, [], []
    for seed in range(3):
        X = np.random.default_rng(seed).integers(2, size=(60, 2000))
        folds, model, select = (
            evaluation.k_fold(y, 5),
            rules.NearestCentroid(),
            features.SelectBest(20),
        )
        inside.append(evaluation.cross_validate(rules.Pipeline(select, model), X, y, folds).mean)
        before.append(evaluation.cross_validate(model, select.fit_transform(X, y), y, folds).mean)
    assert np.mean(inside) == pytest.approx(0.5, abs=0.12)
    assert np.mean(before) == pytest.approx(0.9, abs=0.08)


def test_forward_search_agrees_with_scikit_learn():
    wine = datasets.wine()
    folds = list(evaluation.k_fold(wine.y, 3))

    def score(subset):
        return evaluation.cross_validate(GaussianNB(), wine.X[:, subset], wine.y, folds).mean

    search = features.forward_search(range(13), score, 3)
    reference = SequentialFeatureSelector(GaussianNB(), n_features_to_select=3, cv=folds)
    assert sorted(search.best) == reference.fit(wine.X, wine.y).get_support(indices=True).tolist()
    assert len(search.scores) == 13 + 12 + 11


def test_exhaustive_search_tries_every_subset_and_has_a_bound():
    search = features.exhaustive_search([3, -1, 2, 0], sum)
    assert (len(search.scores), search.best) == (15, (3, 2))
    with pytest.raises(ValueError, match="more than 20"):
        features.exhaustive_search(range(21), sum)
