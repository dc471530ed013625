import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from mlnotes import datasets, study
from mlnotes.study.preparation import gather, samples_of

N = 200
RNG = np.random.default_rng(0)
COUNT = np.arange(N)
RISING = 1000 + np.cumsum(RNG.integers(1, 9, N))
NOISE = RNG.normal(size=N)
SORTED = np.repeat(["no", "yes"], N // 2)
PEOPLE = [
    f"{a}{b}son, Mr. {b.upper()}{a.lower()}n" for a in "ABCDEFGHIJKLMNOPQRST" for b in "abcdefghij"
]


def role_of(name, values):
    return study.describe_columns({name: values, "noise": NOISE, "y": SORTED}, "y")[0].role


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("CustomerID", RISING),
        ("customerid", RISING * 977),
        ("Kunde", RISING),
        ("PassengerId", COUNT + 1),
        ("Unnamed: 0", np.delete(np.arange(N + 1), 17)),
        ("column 1", np.delete(np.arange(N + 1), 17)),
        ("id", np.where(COUNT == 5, np.nan, COUNT)),
        ("id", np.where(COUNT == 5, 4, COUNT)),
        ("n", np.where(COUNT == 5, 4, COUNT)),
        ("n", RNG.permutation(N)),
        ("n", COUNT[::-1]),
        ("n", COUNT * 100),
        ("n", COUNT + 5000 * (SORTED == "yes")),
        ("学号", RISING * 31),
        ("tel", 13800000000 + RNG.choice(10**8, N, replace=False)),
        ("tag", [f"S{i:03}" for i in COUNT]),
        ("t", 1.7e9 + np.cumsum(RNG.exponential(5000, N))),
        ("when", [f"{i % 28 + 1}/{i % 12 + 1}/2024" for i in COUNT]),
        ("when", pd.date_range("2024-01-01", periods=N, freq="h", tz="UTC")),
        ("who", PEOPLE),
        ("contact", [f"u{i}@example.org" for i in COUNT]),
        ("same", np.ones(N)),
        ("blank", [None] * N),
    ],
)
def test_identifiers_dates_and_constants_are_left_out(name, values):
    assert role_of(name, values) == "ignore"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("body mass index", RNG.normal(25, 4, N)),
        ("body mass index", RNG.integers(17, 40, N)),
        ("acid", RNG.random(N)),
        ("paid", RNG.choice(10**5, N, replace=False)),
        ("No. of rooms", RNG.integers(1, 8, N)),
        ("price", RNG.choice(np.arange(100, 900), N, replace=False)),
        ("Einkommen", RNG.choice(np.arange(20000, 90000), N, replace=False)),
        ("year", COUNT + 1820),
        ("hour", COUNT % 24),
        ("family", COUNT % 11),
        ("share", [f"{i % 90}%" for i in COUNT]),
        ("fee", [f"${value * 1000:,.2f}" for value in NOISE + 9]),
        ("mixed", [*NOISE[1:], "unknown"]),
    ],
)
def test_measurements_are_used(name, values):
    assert role_of(name, values) == "number"


def test_whole_measurements_of_any_spread_are_seldom_taken_for_identifiers():
    rng = np.random.default_rng(1)
    roles = [
        study.describe_columns({"v": rng.normal(0, spread, rows).round()})[0].role
        for rows in (10, 30, 100, 500)
        for spread in np.geomspace(2, 1e5, 100)
    ]
    assert roles.count("ignore") <= 2


def test_an_identifier_that_repeats_is_the_group_unless_another_is_given():
    table = {"item_id": COUNT % 25, "patient": COUNT // 5, "shop_id": COUNT % 3, "y": SORTED}
    assert [c.role for c in study.describe_columns(table, "y")][:3] == [
        "ignore",
        "group",
        "category",
    ]
    assert study.describe_columns(table, "y", groups="shop_id")["patient"].role == "ignore"
    assert "column patient stay in one fold" in " ".join(gather(table, "y").notes)


def test_names_of_people_are_groups_but_names_of_towns_are_categories():
    names = [PEOPLE[place % 15] for place in COUNT]
    assert (role_of("Name", names), role_of("town_name", names)) == ("group", "category")


def test_a_counter_that_was_copied_with_its_rows_is_not_learnt_from():
    table = {"n": COUNT, "a": NOISE, "b": NOISE**2, "y": SORTED}
    samples = gather({name: np.tile(column, 3) for name, column in table.items()}, "y")
    assert (samples.feature_names, len(set(samples.groups))) == (("a", "b"), N)


def test_a_matrix_loses_only_a_row_number():
    X = np.column_stack([COUNT, NOISE, np.ones(N), RISING])
    assert gather(X, SORTED).left_out == ("x0",)
    assert gather(X[:, :1], SORTED).left_out == ()
    np.testing.assert_array_equal(samples_of(X, SORTED, ())[0], X)


def test_a_data_frame_is_taken_as_it_is():
    frame = pd.DataFrame(
        {
            "int": pd.array([5, None, 7, 5], dtype="Int64"),
            "float": pd.array([0.5, 1.5, None, 2], dtype="Float32"),
            "flag": pd.array([True, None, False, True], dtype="boolean"),
            "bool": [True, False, False, True],
            "string": pd.array(["a", None, "b", "a"], dtype="string"),
            "level": pd.Categorical([1, 2, None, 1]),
            "day": pd.to_datetime(["2024-01-01", None, "2024-01-03", "2024-01-04"]),
            "date": [datetime.date(2024, 1, 1), pd.NaT, *[datetime.date(2024, 1, 2)] * 2],
            "wait": pd.to_timedelta([1, None, 3, 3], unit="s"),
            "object": [Decimal("1.5"), pd.NA, "2", 3],
            "mixed": ["a", 1, np.nan, 1.0],
        }
    )
    columns = study.describe_columns(frame)
    assert [c.gaps for c in columns] == frame.isna().sum().tolist()
    assert [c.distinct for c in columns] == frame.nunique().tolist()
    roles = "number number category number category category ignore ignore number number category"
    assert [c.role for c in columns] == roles.split()
    X, _y, _notes = samples_of(frame[["int", "float", "wait", "object"]], [0, 1, 0, 1], ())
    np.testing.assert_array_equal(X[[0, 1]], [[5, 0.5, 1, 1.5], [np.nan, 1.5, np.nan, np.nan]])


def test_names_may_be_numbers_or_repeated_and_the_label_a_series():
    frame = pd.DataFrame(np.column_stack([NOISE, NOISE**2, COUNT % 2]), columns=[0, 0, 1])
    for label in (1, "1", frame[1], frame[1].sort_values()):
        samples = gather(frame, label)
        assert (samples.feature_names, samples.label) == (("0", "0 (2)"), "1")
        assert (samples.y == samples.rows % 2).all()


def test_roles_overrule_what_was_worked_out():
    table = {"id": [1, 2, 3], "k": [4, 4, 9], "day": ["1970-01-02", "", "1970-01-11"]}
    samples = gather(table, [0, 1, 0], roles={"id": "number", "k": "category", "day": "number"})
    assert samples.feature_names == ("id", "k = 4", "k = 9", "day")
    expected = [[1, 1, 0, 1], [2, 1, 0, np.nan], [3, 0, 1, 10]]
    np.testing.assert_array_equal(samples.X[np.argsort(samples.rows)], expected)


def test_a_file_is_described_in_a_table_in_which_text_stays_text(tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text("id,<b>mass</b>,pet\n1,2.5,cat\n2,0.5,hen\n3,4,cat\n")
    columns = study.describe_columns(datasets.read_table(path), "pet")
    assert "left out" in str(columns).splitlines()[1]
    assert "<b>" not in columns._repr_mimebundle_()["text/html"]


def test_a_column_that_the_file_sets_aside_is_left_out_unless_it_is_given_a_role(tmp_path):
    path = tmp_path / "orange.csv"
    path.write_text("C#x,i#old,cD#y\n1.5,2.5,a\n3.5,0.5,b\n2.5,1.5,a\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="old"):
        table = datasets.read_table(path)
    assert study.describe_columns(table, "y")["old"].role == "ignore"
    assert study.describe_columns(table, "y", roles={"old": "number"})["old"].role == "number"
