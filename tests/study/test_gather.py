import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import GroupKFold

from mlnotes import features, rules
from mlnotes.study._copies import joined
from mlnotes.study.preparation import gather

NOISE = np.random.default_rng(0).normal(size=200)
HALVES = np.repeat([0, 1], 100)


def said(samples):
    return " ".join(samples.notes)


def accuracy(samples, model):
    right = 0
    for train, test in GroupKFold(5).split(samples.X, groups=samples.groups):
        pipeline = rules.Pipeline(features.Imputer(), features.Standardizer(), model)
        pipeline.fit(samples.X[train], samples.y[train])
        right += (pipeline.predict(samples.X[test]) == samples.y[test]).sum()
    return right / len(samples.y)


def noise(rng, rows, columns, levels):
    shape = (rows, columns)
    return (rng.integers(0, levels, shape) if levels else rng.normal(size=shape)).astype(float)


CELLS = st.tuples(
    st.integers(0, 40),
    st.sampled_from([0.0, -0.0, 1.5, 2.5, np.nan]),
    st.sampled_from(["red", "Red", "blue", ""]),
    st.sampled_from(["", "see you soon", "see the prize", "soon you win"]),
    st.sampled_from(["yes", "Yes", "no", "no", "maybe", None]),
)


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(CELLS, min_size=8, max_size=40),
    st.integers(1, 3),
    st.sampled_from([None, 10, 30]),
    st.sampled_from([None, "id"]),
    st.integers(0, 99),
)
def test_the_order_of_the_rows_does_not_matter(rows, times, max_rows, groups, seed):
    rows = [*rows, (41, 1.0, "red", "", "yes"), (42, 2.0, "blue", "", "no")] * times
    shuffled = [rows[place] for place in np.random.default_rng(seed).permutation(len(rows))]
    first, second = (
        gather(
            dict(zip(["id", "x", "colour", "note", "y"], zip(*each, strict=True), strict=True)),
            "y",
            groups=groups,
            roles={"note": "text"},
            max_rows=max_rows,
        )
        for each in (rows, shuffled)
    )
    for field in ("X", "y", "groups", "feature_names", "giveaways"):
        np.testing.assert_array_equal(getattr(first, field), getattr(second, field))
    assert first.columns == second.columns
    assert len(set(first.rows)) == len(first.y) <= (max_rows or len(rows))


@settings(max_examples=50, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 15), st.integers(0, 15)), min_size=1, max_size=25))
def test_groupings_join_as_connected_components(pairs):
    a, b = np.array(pairs).T
    expected = connected_components((a[:, None] == a) | (b[:, None] == b))[1]
    np.testing.assert_array_equal(joined(a, b), expected)


@pytest.mark.parametrize(
    ("columns", "levels"), [(5, 0), (1, 0), (3, 2), (5, 2), (8, 2), (2, 5), (3, 5), (5, 5)]
)
def test_noise_repeated_four_times_cannot_be_learnt(columns, levels):
    scores = []
    for seed in range(10):
        rng = np.random.default_rng(seed)
        X, y = np.tile(noise(rng, 60, columns, levels), (4, 1)), np.tile(np.arange(60) % 2, 4)
        samples = gather({"id": np.arange(240), **dict(enumerate(X.T))}, y)
        assert "may be copies" in said(samples)
        assert (np.bincount(samples.groups) % 4 == 0).all()
        scores.append(accuracy(samples, rules.NearestNeighbors(3)))
    assert np.mean(scores) < 0.56


@pytest.mark.parametrize(("columns", "levels"), [(1, 2), (3, 2), (8, 2), (2, 5), (4, 5), (2, 50)])
def test_rows_that_are_equal_by_chance_are_seldom_called_copies(columns, levels):
    rng = np.random.default_rng(0)
    tables = [(noise(rng, n, columns, levels), np.arange(n) % 2) for n in (30, 200, 900) * 10]
    assert sum("copies" in said(gather(X, y)) for X, y in tables) <= 1


def test_one_cue_sorted_by_class_is_learnt_even_by_nearest_neighbours():
    cue = np.where(np.arange(200) % 5 == 0, 1 - HALVES, HALVES)
    studies = [gather({"cue": cue}, HALVES, random_state=seed) for seed in range(10)]
    assert {len(set(samples.groups)) for samples in studies} == {200}
    assert np.mean([accuracy(each, rules.NearestNeighbors(5)) for each in studies]) > 0.72


def test_passengers_of_one_class_sex_and_age_are_not_copies():
    rng = np.random.default_rng(0)
    deck = rng.choice([1, 2, 3], 891, p=[0.24, 0.21, 0.55])
    woman = rng.random(891) < 0.55 - 0.08 * deck
    age = np.where(rng.random(891) < 0.07 * deck, np.nan, rng.normal(45 - 7 * deck, 12).round())
    lived = rng.random(891) < np.where(woman, 0.8, 0.15)
    samples = gather({"class": deck, "sex": np.where(woman, "f", "m"), "age": age}, lived)
    assert len(set(samples.groups)) == 891
    assert accuracy(samples, rules.LogisticRegression()) > 0.78


def test_copies_may_differ_in_their_gaps_and_labels():
    rng = np.random.default_rng(0)
    X = np.tile(noise(rng, 60, 8, 0), (3, 1))
    X[np.arange(180), rng.integers(0, 8, 180)] = np.nan
    samples = gather(X, rng.integers(0, 2, 180))
    assert len(set(zip(samples.groups, samples.rows % 60, strict=True))) == 60
    assert "120 of 180" in said(samples)
    assert "differ in their label" in said(samples)


def test_a_copy_joins_the_groups_of_both_rows_and_a_gap_is_no_group():
    X = noise(np.random.default_rng(0), 40, 4, 0)
    X[39] = X[0]
    samples = gather(X, np.arange(40) % 2, groups=[*"aabb", *[None] * 34, "c", "c"])
    group = samples.groups[np.argsort(samples.rows)]
    assert np.flatnonzero(group == group[0]).tolist() == [0, 1, 38, 39]
    assert len(set(group)) == 36


@pytest.mark.parametrize(
    ("leak", "y"),
    [
        (np.where(HALVES, "left", "stayed"), HALVES),
        (NOISE, NOISE > 0.3),
        (NOISE, np.digitize(NOISE, [-0.5, 0.5]) ** 2 % 3),
        (np.where(HALVES, np.nan, NOISE), HALVES),
        (np.arange(200) % 8, np.arange(200) % 2),
        (np.where(np.arange(200) == 7, 1, HALVES), HALVES),
        (np.exp(-NOISE), NOISE),
    ],
)
def test_a_column_that_gives_the_label_away_is_named_and_used(leak, y):
    samples = gather({"leak": leak, "other": NOISE[::-1]}, y)
    assert samples.giveaways == ("leak",)
    assert "Column leak alone" in said(samples)
    assert samples.feature_names[0].startswith("leak")


@pytest.mark.parametrize("rows", [6, 10, 16, 40])
def test_small_tables_and_many_values_raise_no_alarm(rows):
    rng = np.random.default_rng(0)
    X = np.hstack([noise(rng, rows, 100, levels) for levels in (0, 2, rows)])
    assert gather(X, np.arange(rows) % 2).giveaways == ()
    assert gather(X, rng.normal(size=rows)).giveaways == ()


def test_a_good_column_is_not_a_giveaway():
    assert gather({"x": NOISE + 2.5 * HALVES}, HALVES).giveaways == ()
    assert gather({"x": NOISE + 0.2 * NOISE[::-1]}, NOISE).giveaways == ()


def test_spellings_of_a_class_or_a_category_are_one():
    table = {"c": ["Red", "red", "red ", "blue"] * 5, "g": ["AA", "Aa", "aa", "aa"] * 5}
    samples = gather(table, ["Yes", "yes", "YES", "no", "yes"] * 4, positive="YES")
    assert (set(samples.y), samples.positive) == ({"yes", "no"}, "yes")
    assert samples.feature_names == ("c = blue", "c = red", "g = AA", "g = Aa", "g = aa")
    assert "“yes” / “YES” / “Yes”" in said(samples)


@pytest.mark.parametrize("positive", ["1", 1, 1.0, "1.0", np.int64(1), True])
def test_class_one_is_a_whole_number_though_the_labels_have_gaps(positive):
    samples = gather({"x": NOISE}, np.r_[np.nan, HALVES[1:]], positive=positive)
    assert (repr(samples.positive), samples.y.dtype.kind, len(samples.y)) == ("1", "i", 199)
    assert "1 in all, the first being row 1" in said(samples)


@pytest.mark.parametrize(
    ("y", "task", "doubt"),
    [
        (HALVES + 0.5, "classes", False),
        (np.arange(200) % 5, "classes", True),
        (np.arange(200) % 20, "number", True),
        (np.arange(200) % 90, "number", False),
        (NOISE, "number", False),
    ],
)
def test_the_task_is_worked_out(y, task, doubt):
    samples = gather({"x": NOISE[::-1]}, y)
    assert (samples.task, "set the task" in said(samples)) == (task, doubt)
    assert gather({"x": NOISE}, y, task="number").y.dtype == np.float64


def test_tiny_classes_are_left_out_unless_they_are_among_the_rest():
    y = ["a"] * 100 + ["b"] * 97 + ["c"] * 3
    samples = gather({"x": NOISE}, y)
    assert set(samples.y) == {"a", "b"}
    assert "(3 of the rows): “c”" in said(samples)
    assert len(gather({"x": NOISE}, y, positive="a").y) == 200


def test_sampling_keeps_a_rare_class_and_says_so():
    X = noise(np.random.default_rng(0), 20000, 2, 0)
    samples = gather(X, np.arange(20000) < 35, positive=True, max_rows=2000)
    assert (len(samples.y), samples.y.sum()) == (2000, 35)
    assert "1.75% of the sample" in said(samples)
    np.testing.assert_array_equal(samples.X, X[samples.rows])
    usual = gather(X, np.arange(20000) < 4000, max_rows=2000)
    assert (usual.y.sum(), usual.notes) == (400, ("A random 2000 of 20000 rows were used.",))


def test_sampling_keeps_groups_whole_unless_they_are_huge():
    X, y = noise(np.random.default_rng(0), 3000, 2, 0), np.arange(3000) % 100 == 0
    samples = gather(X, y, groups=np.arange(3000) // 6, max_rows=500)
    assert set(np.bincount(samples.groups)) == {6}
    assert (len(samples.y), samples.y.sum()) == (498, 30)
    huge = gather(X, y, groups=np.arange(3000) // 600, max_rows=500)
    assert (len(huge.y), len(set(huge.groups))) == (500, 5)


def messages(common, cues, gap):
    rng = np.random.default_rng(0)
    y = np.arange(400) % 2
    words = [rng.permutation([*rng.choice(common, 8), *rng.choice(cues[each], 2)]) for each in y]
    return [gap.join(each) for each in words], y


@pytest.mark.parametrize(
    ("common", "cues", "gap"),
    [
        (
            [f"word{i}" for i in range(900)],
            [["lunch", "Home", "mum"], ["WIN", "cash!", "free"]],
            " ",
        ),
        ([chr(0x4E00 + i) for i in range(900)], [["吃饭", "回家"], ["中奖", "免费"]], ""),
    ],
)
def test_messages_are_learnt(common, cues, gap):
    texts, y = messages(common, cues, gap)
    samples = gather({"message": texts}, y)
    assert samples.X.shape == (400, 300)
    assert accuracy(samples, rules.LogisticRegression()) > 0.9
    assert gather({"message": texts}, y[::-1]).feature_names == samples.feature_names


def test_words_are_counted_as_scikit_learn_counts_them():
    texts, y = messages([f"word{i}" for i in range(50)], [["Home"], ["cash!"]], " ")
    samples = gather({"m": texts}, y)
    counter = CountVectorizer(vocabulary=[name[3:] for name in samples.feature_names])
    np.testing.assert_allclose(
        np.expm1(samples.X), counter.transform(texts).toarray()[samples.rows]
    )


def test_a_category_with_many_values_keeps_the_commonest():
    towns = ["Zeal"] * 80 + [a + b for a in "BCDFGH" for b in "aeioulmnrs"] * 2
    samples = gather({"town": towns, "x": NOISE}, HALVES)
    assert samples.feature_names[-3:] == ("town = Zeal", "town = (other)", "x")
    assert (samples.X[:, :-1].sum(axis=1) == 1).all()
    assert "61 values" in said(samples)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"max_rows": 0}, "max_rows"),
        ({"max_rows": 50.5}, "max_rows"),
        ({"task": "both"}, "task must be one of"),
        ({"task": "number", "positive": 1}, "no positive class"),
        ({"task": "number", "label": "w"}, "must hold numbers"),
        ({"label": "z"}, "label must be one of"),
        ({"label": None}, "label must be"),
        ({"label": [1, 0]}, "length"),
        ({"label": [None] * 200}, "no labels"),
        ({"groups": "y"}, "both the label and the groups"),
        ({"roles": {"x": "label"}}, "must be one of"),
        ({"roles": {"w": "number"}}, "holds no numbers"),
        ({"ignore": ["x", "w"]}, "No column is left"),
        ({"data": {}}, "empty"),
        ({"data": "pets.csv"}, "read_table"),
        ({"data": {"x": [1], "y": [1, 2]}}, "length"),
    ],
)
def test_refusals(changes, message):
    table = {"x": NOISE, "w": ["a", "b"] * 100, "y": HALVES}
    with pytest.raises(ValueError, match=message):
        gather(**{"data": table, "label": "y"} | changes)
