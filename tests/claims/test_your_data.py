"""The lessons of "From your table to a conclusion", on other folds and other noise."""

import warnings
from functools import cache, partial

import numpy as np
import pytest
from scipy.special import xlogy

from mlnotes import datasets, evaluation, features, rules, study
from tests.support.claims import SEEDS, nearly_always, times_true

LINEAR, NEIGHBORS, NETWORK, TREE = ALL = tuple(study.default_learners())
compare = partial(study.compare_learners, progress=lambda *_: None)

with warnings.catch_warnings(action="ignore"):
    TABLE = datasets.read_table(datasets.example_file())


def only(*names):
    return {name: study.default_learners()[name] for name in names}


@cache
def irises(seed, positive="versicolor", learners=ALL, select=None):
    options = {"learners": only(*learners), "select": select, "random_state": seed}
    return compare(TABLE, "品种", positive=positive, **options)


def auc(found, learner):
    return found.interval(learner).estimate


def lead(found, other):
    return auc(found, found.ranking[0]) - auc(found, other)


@pytest.mark.slow
def test_the_best_auc_looks_flawless_but_promises_about_nine_tenths():
    def claim(seed):
        best = irises(seed).interval(irises(seed).ranking[0])
        return best.estimate > 0.98 and 0.87 < best.low < 0.93

    nearly_always(claim)


@pytest.mark.slow
def test_even_the_weakest_learner_stands_far_outside_the_heap_of_shuffles():
    def claim(seed):
        found, generator = irises(seed), np.random.default_rng(seed)
        scores = found.scores[LINEAR]
        heap = [evaluation.roc_auc(generator.permutation(found.y), scores) for _ in range(200)]
        outside = evaluation.roc_auc(found.y, scores) > np.mean(heap) + 5 * np.std(heap)
        return found.ranking[-1] == LINEAR and outside and abs(np.mean(heap) - 0.5) < 0.02

    nearly_always(claim)


@pytest.mark.slow
def test_the_lead_is_steady_and_its_p_value_is_not():
    nearly_always(lambda seed: 0.13 < lead(irises(seed), LINEAR) < 0.23)
    assert 11 <= times_true(lambda seed: irises(seed).pvalues[LINEAR] < 0.05) <= 19
    pvalues = [irises(seed).pvalues[LINEAR] for seed in SEEDS]
    assert max(pvalues) > 10 * min(pvalues)


@pytest.mark.slow
def test_the_neighbors_and_the_perceptron_stay_close():
    for seed in SEEDS:
        assert abs(auc(irises(seed), NEIGHBORS) - auc(irises(seed), NETWORK)) < 0.05
    nearly_always(lambda seed: irises(seed).pvalues[irises(seed).ranking[1]] > 0.05)


@pytest.mark.slow
def test_a_flat_boundary_fails_even_on_its_training_flowers_and_most_of_all_on_one_feature():
    iris = datasets.iris()
    middle = iris.y == 1
    assert (rules.LogisticRegression().fit(iris.X, middle).predict(iris.X) == middle).mean() < 0.8

    def claim(seed):
        one = irises(seed, learners=(LINEAR, NEIGHBORS), select=1)
        return lead(one, LINEAR) > lead(irises(seed), LINEAR) + 0.15

    nearly_always(claim)
    assert irises(SEEDS[0], select=1).ranking[-1] == LINEAR


@pytest.mark.slow
def test_logistic_regression_catches_up_when_every_class_is_sought():
    def claim(seed):
        every = irises(seed, None, (LINEAR, NEIGHBORS))
        middle = every.classes.index("versicolor")
        recall = np.mean(every.answers[LINEAR][every.y == middle] == middle)
        alone = irises(seed).interval(LINEAR, "recall").estimate
        return lead(every, LINEAR) < 0.02 and recall > alone + 0.25

    nearly_always(claim)


@pytest.mark.slow
def test_a_penguins_mass_is_missed_by_a_third_of_the_baselines_error():
    def claim(seed):
        found = compare(datasets.penguins(), "mass", random_state=seed)
        ours, theirs = (found.interval(name, "mae") for name in (found.ranking[0], "Baseline"))
        return found.clear and 0.3 < ours.estimate / theirs.estimate < 0.37

    nearly_always(claim)


def test_both_petal_columns_give_setosa_away():
    nearly_always(lambda seed: irises(seed, "setosa", (LINEAR,)).giveaways == ("花瓣长", "花瓣宽"))


def test_the_serial_number_raises_the_score_and_is_named():
    def claim(seed):
        options = {"roles": {"编号": "number"}, "learners": only(NEIGHBORS), "random_state": seed}
        leaky, honest = compare(TABLE, "品种", **options), irises(seed, None, (LINEAR, NEIGHBORS))
        return leaky.giveaways == ("编号",) and auc(leaky, NEIGHBORS) > auc(honest, NEIGHBORS)

    nearly_always(claim)


def test_visits_are_a_discovery_unless_each_patient_stays_in_one_fold():
    def is_finding(seed, ignore):
        patient, chance = np.repeat(np.arange(40), 5), np.random.default_rng(seed)
        readings = chance.normal(size=(3, 40))[:, patient] + chance.normal(0, 0.1, size=(3, 200))
        visits = {"patient": patient, "ill": patient % 2, **dict(zip("abc", readings, strict=True))}
        return compare(visits, "ill", ignore=ignore, learners=only(NEIGHBORS)).clear

    nearly_always(lambda seed: is_finding(seed, ["patient"]))
    nearly_always(lambda seed: not is_finding(seed, []))


COIN = np.arange(60) % 2


def noise(seed):
    return np.random.default_rng(seed).integers(2, size=(60, 300))


def study_of(X, y=COIN, **more):
    return compare(X, y, folds=5, learners=only(LINEAR), **more)


def best_columns(bits, y):
    """The 20 with most information, found all at once: SelectBest is too slow for many tables."""
    counts = np.array([[(bits[y == k] == bit).sum(axis=0) for k in (0, 1)] for bit in (0, 1)])
    totals = counts.sum(axis=1)
    information = xlogy(counts, counts).sum(axis=(0, 1)) - xlogy(totals, totals).sum(axis=0)
    return np.argsort(-information.round(9), kind="stable")[:20]


def honest_study(bits, fold_of):
    scores = np.zeros(len(COIN))
    for test in fold_of == np.arange(5)[:, None]:
        kept = bits[:, best_columns(bits[~test], COIN[~test])]
        model = rules.Pipeline(features.Standardizer(), rules.LogisticRegression())
        scores[test] = model.fit(kept[~test], COIN[~test]).predict_proba(kept[test])[:, 1]
    scored = {"Baseline": np.zeros(len(COIN)), LINEAR: scores}
    answers = {name: (values > 0.5).astype(int) for name, values in scored.items()}
    return study.Study("1", COIN, fold_of, answers, scored, n_features=bits.shape[1])


def test_the_quick_selection_gives_the_chapters_two_studies():
    bits = noise(SEEDS[0])
    tidied = features.SelectBest(20, score="information").fit_transform(bits, COIN)
    np.testing.assert_array_equal(bits[:, best_columns(bits, COIN)], tidied)
    slow = study_of(bits, select=20)
    quick = honest_study(bits, slow.fold_of)
    np.testing.assert_allclose(quick.scores[LINEAR], slow.scores[LINEAR], atol=1e-6)
    assert quick.pvalues == pytest.approx(slow.pvalues)


def test_noise_is_a_discovery_if_selected_beforehand():
    nearly_always(lambda seed: study_of(noise(seed)[:, best_columns(noise(seed), COIN)]).clear)


def test_the_honest_study_is_fooled_by_fewer_than_one_table_in_twenty():
    fold_of = np.arange(60) // 12
    found = [honest_study(noise([seed, table]), fold_of) for seed in SEEDS for table in range(5)]
    assert sum(each.clear for each in found) < 5
    assert np.mean([auc(each, LINEAR) for each in found]) == pytest.approx(0.5, abs=0.04)


def test_a_weak_signal_in_a_small_table_is_often_missed():
    def is_finding(seed, rows):
        y = np.arange(rows) % 2
        X = np.random.default_rng(seed).normal(size=(rows, 3))
        X[:, 0] += 0.5 * y
        return study_of(X, y).clear

    assert times_true(lambda seed: is_finding(seed, 60)) < 10
    nearly_always(lambda seed: is_finding(seed, 1000))
