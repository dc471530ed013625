"""Whole studies with the default learners, from a file to the conclusion."""

import numpy as np
import pandas as pd
import pytest

from mlnotes import datasets, study

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # the reader's notes

SORTED = np.repeat(["no", "yes"], 100)
YES = SORTED == "yes"


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def studied(tmp_path):
    def run(columns, *, index=False, **options):
        path = tmp_path / "table.csv"
        pd.DataFrame(columns).to_csv(path, index=index)
        return study.compare_learners(datasets.read_table(path), "y", **{"folds": 3, **options})

    return run


def said(found):
    return " ".join(found.notes)


def score(found, measure="auc"):
    return found.interval(found.ranking[0], measure).estimate


@pytest.mark.parametrize("kinds", ["ffff", "f", "iii", "ccccc", "fict", "t"])
def test_noise_four_times_over_is_no_finding(studied, rng, kinds):
    words = [a + b + "n" for a in "bdfgh" for b in "aeiou"]
    draw = {
        "f": lambda: rng.normal(size=60).round(3),
        "i": lambda: rng.integers(1, 8, 60),
        "c": lambda: rng.choice(words[:4], 60),
        "t": lambda: [" ".join(rng.choice(words, 6)) for _ in range(60)],
    }
    once = pd.DataFrame({f"v{place}": draw[kind]() for place, kind in enumerate(kinds)})
    found = studied(pd.concat([once.assign(y=rng.choice(["no", "yes"], 60))] * 4))
    assert not found.clear
    assert "may be copies" in said(found)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("CustomerID", 1000 + np.cumsum(np.arange(200) % 7 + 1)),
        ("id", [*range(50), "", *range(51, 200)]),
        ("id", [*range(50), 49, *range(51, 200)]),
        ("ref", [f"A{number:04}" for number in range(200)]),
        ("k", np.delete(np.arange(203), [5, 80, 150])),
    ],
)
def test_an_identifier_of_sorted_noise_is_left_out(studied, rng, name, values):
    found = studied({name: values, "x": rng.normal(size=200), "y": SORTED})
    assert (found.clear, found.left_out) == (False, (name,))
    assert "left out" in found.conclusion


def test_the_index_that_pandas_writes_is_left_out_though_it_lacks_a_row(studied, rng):
    found = studied(pd.DataFrame({"x": rng.normal(size=200), "y": SORTED}).drop(7), index=True)
    assert (found.clear, len(found.left_out)) == (False, 1)


@pytest.mark.parametrize(
    ("name", "form"), [("body mass index", "{:.1f}"), ("share", "{:.0f}%"), ("fee", "$12{:.2f}")]
)
def test_measurements_are_learnt_from_however_they_are_written(studied, rng, name, form):
    found = studied({name: [form.format(x) for x in rng.normal(25 + 6 * YES, 3)], "y": SORTED})
    assert found.clear
    assert found.columns[name].role == "number"


def test_neighbours_learn_one_cue_in_a_sorted_table(studied):
    found = studied({"cue": (YES ^ (np.arange(200) % 5 == 0)).astype(int), "y": SORTED})
    assert found.interval("Nearest neighbours", "accuracy").estimate == pytest.approx(0.8, abs=0.02)


def test_twenty_separate_rows_in_a_thousand_are_a_finding(studied, rng):
    rare = np.arange(1000) < 20
    found = studied({"x": rng.random(1000) + 2 * rare, "y": rare.astype(int)})
    assert found.clear
    assert "20 of the 20 samples of “1”" in found.conclusion


def test_a_bare_na_is_no_class_and_capitals_make_none(studied, rng):
    y = ["no"] * 100 + ["Yes", "yes", "YES"] * 30 + ["NA"] * 10
    found = studied({"x": rng.normal(2 * YES), "y": y})
    assert (len(found.y), found.y.sum(), found.positive.lower()) == (190, 90, "yes")
    assert "no label" in said(found)


def test_a_sample_keeps_35_positives_in_20000(studied, rng):
    rare = np.arange(20_000) < 35
    found = studied({"x": rng.normal(3 * rare), "y": rare.astype(int)}, max_rows=2000)
    assert (found.clear, len(found.y), found.y.sum()) == (True, 2000, 35)


def test_messages_are_learnt_from(studied, rng):
    words = ["see", "you", "at", "home", "call", "me", "soon", "the", "bus", "is", "late"]
    cues = np.where(YES, "Win a prize,", "Hello,")
    found = studied({"sms": [" ".join([cue, *rng.choice(words, 6)]) for cue in cues], "y": SORTED})
    assert (found.clear, found.columns["sms"].role) == (True, "text")


def test_all_of_thirty_features_are_used(studied, rng):
    found = studied({f"v{j}": rng.normal(3 * YES * (j == 29)) for j in range(30)} | {"y": SORTED})
    assert (found.clear, found.n_features, found.select) == (True, 30, None)


def test_gaps_that_mark_the_class_are_not_hidden_by_filling(studied, rng):
    rooms = np.where(YES, np.nan, rng.choice([2, 3, 3, 3, 4], 200))
    found = studied({"rooms": rooms, "beds": rooms - 1, "x": rng.normal(size=200), "y": SORTED})
    assert (score(found), found.n_features, found.giveaways) == (1, 4, ("rooms", "beds"))
    assert "mark missing numbers: 1 in all" in said(found)


def test_a_score_below_guessing_is_not_called_luck(studied, rng):
    studies = [studied({"x": rng.normal(size=60), "y": rng.normal(size=60)}) for _ in range(8)]
    below = [score(found, "r2") <= 0 for found in studies]
    assert any(below)
    assert ["no better than a guess" in found.conclusion for found in studies] == below


@pytest.mark.parametrize("label", ["size", "kind"])
def test_shuffling_a_mixed_table_changes_no_word(studied, rng, label):
    size = rng.normal(2 * YES).round(1)
    mass = np.where(rng.random(200) < 0.2, np.nan, rng.normal(size).round(1))
    table = pd.DataFrame({"id": range(200), "size": size, "mass": mass, "kind": SORTED})
    table = table.assign(town=rng.choice(["Ely", "Rye"], 200)).rename(columns={label: "y"})
    first, second = (studied(t, max_rows=120) for t in (table, table.sample(200, random_state=1)))
    assert first.clear
    assert first.conclusion == second.conclusion


def test_gaps_in_many_columns_make_one_note(studied, rng):
    columns = {f"v{j}": np.where(np.arange(200) == j, np.nan, rng.random(200)) for j in range(9)}
    notes = studied(columns | {"y": SORTED}).notes
    assert [n for n in notes if "missing cells" in n] == ["9 columns have missing cells."]
