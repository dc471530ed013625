"""Neighbours that are equally near share the vote, whatever their order."""

import itertools

import numpy as np
import pytest

from mlnotes import evaluation, rules


def test_one_cue_that_is_right_four_times_in_five_scores_that_on_sorted_rows():
    y = np.repeat([0, 1], 100)
    cue = np.where(np.arange(200) % 5 == 0, 1 - y, y)[:, None]
    scores = evaluation.cross_validate(rules.NearestNeighbors(), cue, y, evaluation.k_fold(y))
    assert scores.mean == pytest.approx(0.8)


@pytest.mark.parametrize("k", [1, 2, 3, 5])
def test_the_shares_are_the_mean_over_every_way_of_breaking_the_ties(k):
    X, y, new = np.c_[[0, 1, 1, 3, 3]], np.array([0, 1, 0, 2, 1]), np.c_[[0, 1, 2, 3]]
    shares = []
    for order in map(list, itertools.permutations(range(5))):
        voters = rules.NearestNeighbors(k).fit(X[order], y[order]).nearest_rows(new)
        shares.append(np.eye(3)[y[order][voters]].mean(axis=1))
    found = rules.NearestNeighbors(k).fit(X, y).predict_proba(new)
    np.testing.assert_allclose(found, np.mean(shares, axis=0))


def test_distances_that_differ_only_by_rounding_are_tied():
    model = rules.NearestNeighbors(1).fit([[0.1], [0.3]], ["a", "b"])
    assert model.predict_proba([[0.2]]).tolist() == [[0.5, 0.5]]
