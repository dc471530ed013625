"""Copies and identifiers that do not look like it, and honest tables that do."""

import numpy as np
import pandas as pd
import pytest

from mlnotes import study
from mlnotes.study.preparation import gather


@pytest.mark.parametrize("task", ["classes", "number"])
@pytest.mark.parametrize(
    "blur",
    [lambda rng, X, _: X + rng.normal(0, 0.05, X.shape), lambda _, X, places: X.round(places)],
    ids=["jittered", "rounded"],
)
def test_blurred_copies_of_noise_give_no_finding(blur, task):
    for seed in range(3):
        rng = np.random.default_rng(seed)
        X, y = rng.normal(size=(50, 4)), rng.normal(size=50)
        X = np.vstack([blur(rng, X, places) for places in (1, 2, 3, 9)])
        found = study.compare_learners(X, np.tile(y if task == "number" else y > 0, 4), folds=5)
        assert not found.clear
        assert "may be copies" in " ".join(found.notes)


@pytest.mark.parametrize("columns", [2, 3, 10])
def test_independent_measurements_are_not_near_copies(columns):
    rng = np.random.default_rng(0)
    for rows in (12, 30, 100, 500):
        for draw in (rng.normal, rng.lognormal, rng.uniform):
            samples = gather(draw(size=(rows, columns)), np.arange(rows) % 2)
            assert len(set(samples.groups)) == rows


def test_small_tight_classes_are_not_near_copies():
    y = np.repeat(np.arange(12), 6)
    X = np.random.default_rng(0).normal(size=(72, 2)) + 90 * np.column_stack([y % 4, y // 4])
    assert study.compare_learners(X, y, task="classes", folds=3).clear


def test_a_finding_among_equal_rows_says_what_it_assumes():
    rng = np.random.default_rng(0)
    X = rng.integers(0, 2, (80, 2))
    coarse, fine = (
        study.compare_learners(each, X[:, 0] ^ X[:, 1], folds=3)
        for each in (X, X + rng.normal(0, 0.1, X.shape))
    )
    assert (coarse.clear, fine.clear) == (True, True)
    assert "80 of the 80 rows were tested after" in " ".join(coarse.notes)
    assert "duplicated" not in " ".join(fine.notes)


def share_left_out(draw, name="v"):
    columns = (draw(np.random.default_rng(seed)) for seed in range(100))
    return np.mean([study.describe_columns({name: c})[0].role == "ignore" for c in columns])


@pytest.mark.parametrize("kind", [int, float, str])
@pytest.mark.parametrize("step", [30, 1000])
def test_a_counter_with_random_steps_is_left_out(step, kind):
    assert share_left_out(lambda rng: rng.integers(1, step, 100).cumsum().astype(kind)) >= 0.98


@pytest.mark.parametrize("name", ["ref", "Nr.", "流水号", "ticket"])
def test_a_short_counter_is_known_by_its_name(name):
    assert share_left_out(lambda rng: rng.integers(1, 1000, 12).cumsum(), name) == 1


@pytest.mark.parametrize("rows", [21, 40, 100, 1000])
def test_sorted_whole_measurements_are_kept(rows):
    assert share_left_out(lambda rng: np.sort(rng.integers(20_000, 90_000, rows))) <= 0.01


def test_a_frame_with_a_header_of_two_levels_scores_alike_in_any_order():
    rng = np.random.default_rng(0)
    X = np.tile(rng.normal(size=(30, 2)), (2, 1)) + rng.normal(0, 0.001, (60, 2))
    frame = pd.DataFrame({("in", "a"): X[:, 0], ("in", "b"): X[:, 1], ("out", "y"): X[:, 0] > 0})
    shuffled = frame.sample(frac=1, random_state=0)
    first, second = (study.compare_learners(f, ("out", "y"), folds=3) for f in (frame, shuffled))
    assert first.clear
    for name, scores in first.scores.items():
        np.testing.assert_array_equal(scores[shuffled.index], second.scores[name])


def test_a_column_that_follows_another_makes_no_near_copies():
    x = np.random.default_rng(0).normal(size=300)
    for other in (1.8 * x + 32, x**2, np.exp(x)):
        assert len(set(gather({"x": x, "other": other}, np.arange(300) % 2).groups)) == 300
