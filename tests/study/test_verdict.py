"""The conclusion is true: noise is seldom a finding, and a plain signal always is."""

import itertools

import numpy as np
import pytest
from scipy import stats

from mlnotes import datasets, rules, study
from mlnotes.study._significance import agreement, between_learners
from tests.support.interval_coverage import KINDS, coverage
from tests.support.noise_tables import NOISE, findings

FINDING, NONE = "is clearly better than guessing", "No learner is clearly better than guessing"
LINEAR = {"Linear": rules.LogisticRegression()}


def run(*data, **options):
    return study.compare_learners(*data, progress=lambda *_: None, **options)


def apart(*counts, seed=0, width=2):
    y = np.repeat(np.arange(len(counts)), counts)
    return np.random.default_rng(seed).normal(size=(len(y), width)) + 10 * y[:, None], y


@pytest.mark.slow
def test_noise_of_any_kind_is_seldom_a_finding():
    counts = {kind: findings(kind, range(12), folds=5) for kind in NOISE}
    assert max(counts.values()) <= 1, counts
    assert sum(counts.values()) <= 0.025 * 12 * len(NOISE), counts


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("counts", [(980, 20), (10, 10), (5, 5), (6, 7), (95, 5), (5, 5, 5)])
def test_classes_that_are_plainly_separate_are_a_finding(counts, seed):
    found = run(*apart(*counts, seed=seed))
    assert found.clear
    assert FINDING in found.conclusion
    assert NONE not in found.conclusion


@pytest.mark.parametrize("n", [15, 100])
def test_a_plain_line_is_a_finding(n):
    X = np.random.default_rng(0).normal(size=(n, 2))
    found = run(X, 3 * X[:, 0] + 1)
    assert found.clear
    assert found.ranking[0] == "Linear regression"


def test_a_signal_within_groups_is_a_finding():
    X, y = apart(15, 15)
    assert run(X, y, groups=np.arange(30) % 15).clear


def test_too_few_groups_are_called_too_few_and_not_luck():
    found = run(*apart(30, 30), groups=np.arange(60) // 10)
    assert (found.clear, found.too_small) == (False, True)
    assert "too small for any result to count" in found.conclusion
    assert "luck" not in found.conclusion


def test_a_good_order_with_worse_errors_is_no_finding():
    class Overshoots(rules.Ridge):
        def predict(self, X):
            return 5 * super().predict(X)

    X = np.random.default_rng(0).normal(size=(80, 2))
    found = run(X, X.sum(axis=1), learners={"Bold": Overshoots()})
    assert found.conclusion.startswith(NONE)
    assert "rise with the truth" in found.conclusion


def test_scores_that_point_the_wrong_way_are_no_finding():
    class Contrary(rules.LogisticRegression):
        def predict_proba(self, X):
            return super().predict_proba(X)[:, ::-1]

    assert not run(*apart(30, 30), learners={"Contrary": Contrary()}).clear


def test_agreement_is_mann_and_whitneys_z():
    y, scores = np.arange(40) % 2, np.random.default_rng(0).integers(5, size=40)
    test = stats.mannwhitneyu(
        scores[y == 1], scores[y == 0], alternative="greater", use_continuity=False
    )
    z = agreement(y[:, None] * 1.0, stats.rankdata(scores)[:, None], np.arange(40))
    assert z == pytest.approx(stats.norm.isf(test.pvalue))


def test_agreement_has_the_variance_and_skew_of_every_shuffle():
    truth = np.eye(3)[[0, 0, 0, 0, 0, 1, 2]]
    scores = truth + np.random.default_rng(0).normal(0, 0.1, truth.shape)
    sums = [(truth[list(order)] * scores).sum() for order in itertools.permutations(range(7))]
    tail = stats.pearson3(stats.skew(sums), np.mean(sums), np.std(sums)).sf(sums[0])
    assert agreement(truth, scores, np.arange(7)) == pytest.approx(stats.norm.isf(tail), abs=0.03)


def test_the_same_gap_in_every_fold_counts_only_with_samples_behind_it():
    first, second = np.ones(5), np.full(5, 0.9)
    assert between_learners(first, second, 10) > 0.3
    assert between_learners(first, second, 1000) < 1e-6
    assert between_learners(first, first, 1000) == 1


def test_a_tie_is_called_one_whatever_the_order_of_the_list():
    learners = {"B": rules.LogisticRegression(), "A": rules.NearestNeighbors()}
    found = [
        run(*apart(20, 20), learners=dict(order(learners.items()))) for order in (list, reversed)
    ]
    assert found[0].conclusion == found[1].conclusion
    assert "A ties with B" in found[0].conclusion
    assert "no single winner" in found[0].conclusion


def test_a_better_accuracy_than_the_leaders_is_mentioned():
    class Timid(rules.LogisticRegression):
        def predict(self, X):
            return np.zeros(len(X), dtype=int)

    wine = datasets.wine()
    learners = {"Timid": Timid(), "Tree": rules.DecisionTree()}
    assert "Tree has the best accuracy" in run(wine.X, wine.y, learners=learners).conclusion


@pytest.mark.parametrize("counts", [(10, 10), (10, 10, 10)])
def test_intervals_keep_a_width_and_their_range_when_all_folds_agree(counts):
    for row in run(*apart(*counts)).score_rows():
        assert 0 <= row["low"] <= row["estimate"] <= row["high"] <= 1
        assert row["high"] - row["low"] > 0.1


def test_an_exact_fit_keeps_an_interval():
    X = np.random.default_rng(0).normal(size=(30, 2))
    found = run(X, X.sum(axis=1), learners={"Exact": rules.LeastSquares()})
    assert 0.8 < found.interval("Exact").low < 0.99 < found.interval("Exact").high <= 1
    assert found.interval("Exact", "mae").high > 0.01
    assert "1.000 (0.88 to 1.00)" in found.conclusion


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_intervals_hold_the_score_on_new_samples(kind):
    assert min(coverage(kind, range(30)).values()) >= 0.85


def test_a_negative_verdict_names_the_file_the_label_and_all_that_was_cut(tmp_path):
    noise = np.random.default_rng(0).normal(size=(40, 3))
    rows = [f"{a},{b},{c},{i % 2},{i % 2}" for i, (a, b, c) in enumerate(noise)]
    path = tmp_path / "pets.csv"
    path.write_text("\n".join(["a,b,c,cue,sick", *rows]))
    table = datasets.read_table(path)
    found = run(table, "sick", ignore=["cue"], select=2, learners=LINEAR)
    for part in [NONE, "“1”", "“sick” in pets.csv", "needed: “cue”", "2 of the 3 features"]:
        assert part in found.conclusion
    assert "2 of the 3 features" in " ".join(found.notes)
    assert "known in time: “cue”" in run(table, "sick", learners=LINEAR).conclusion
