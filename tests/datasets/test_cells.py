import csv
import io
import math

import numpy as np
import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from mlnotes import datasets
from mlnotes.datasets._columns import typed_column

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def column(tmp_path):
    def write_and_read(cells, between=",", **options):
        text = io.StringIO()
        rows = [(f"row {place}", cell) for place, cell in enumerate(cells.split("|"))]
        csv.writer(text, delimiter=between).writerows([("name", "x"), *rows])
        (tmp_path / "t.csv").write_bytes(text.getvalue().encode())
        table = datasets.read_table(tmp_path / "t.csv", **options)
        return table["x"].tolist(), " ".join(table.notes)

    return write_and_read


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("85%|7.5 %|-3%|0", [85, 7.5, -3, 0]),
        ("85,5%|%12|８％", [85.5, 12, 8]),
        ("$1234.50|$1,200|-$3|$-4|($5)|$ (6.25)|$ -", [1234.5, 1200, -3, -4, -5, -6.25, 0]),
        ("1.234,50 €|€3|5,- €|7 EUR|(2 €)", [1234.5, 3, 5, 7, -2]),
        ("£1,200|£3,456", [1200, 3456]),
        ("$3.459|$3.199", [3.459, 3.199]),
        ("12元|¥3.5|￥4", [12, 3.5, 4]),
        ("₹1,23,456|₹5", [123456, 5]),
        ("(12.5)|40|3", [-12.5, 40, 3]),
    ],
)
def test_percentages_and_money_are_numbers(column, cells, numbers):
    values, notes = column(cells)
    assert values == numbers
    assert f"“{cells.split('|')[0]}” was read as {numbers[0]}," in notes


@given(
    st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=4),
    st.sampled_from(["en_US", "de_DE", "fr_FR", "zh_CN", "en_IN", "pt_BR", "nl_NL", "de_CH"]),
    st.sampled_from(["USD", "EUR", "GBP"]),
    st.sampled_from(["standard", "accounting"]),
)
def test_reads_money_as_babel_writes_it(cents, locale, currency, style):
    amounts = [each / 100 for each in cents]
    cells = [format_currency(each, currency, locale=locale, format_type=style) for each in amounts]
    assert typed_column("x", cells, range(len(cells)), None, set())[0].tolist() == amounts


@pytest.mark.parametrize(
    ("cells", "note"),
    [
        ("$5|€7|$9", "“€7” is in another unit"),
        ("5元|7万元", "“7万元” is in another unit"),
        ("85%|0.9|70%", "“0.9” is in another unit"),
        ("$5|$7|Free", "“Free” is not a number"),
        ("(1)|(2)|(3)", ""),
        ("CAD101|CAD102", ""),
        ("TRUE|FALSE|TRUE", ""),
        ("None|Mild|-|Severe", ""),
        ("EU|NA|AS|EU", "“NA” stands among codes"),
        ("ZA|NA|DE|US", "“NA” stands among codes"),
    ],
)
def test_what_is_not_one_kind_of_number_stays_as_written(column, cells, note):
    values, notes = column(cells)
    assert values == cells.split("|")
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("cells", "between", "numbers", "note"),
    [
        ("1.200|35.000|725", ";", [1200, 35000, 725], "part thousands"),
        ("1,200|35,000|725", ",", [1200, 35000, 725], "part thousands"),
        ("1.200|35.000|725", ",", [1.2, 35, 725], "decimal point"),
        ("1.200|35.125|7.250", ",", [1.2, 35.125, 7.25], ""),
        ("1.234|35.125|7", ",", [1.234, 35.125, 7], ""),
        ("1.200|0.125|7", ";", [1.2, 0.125, 7], ""),
    ],
)
def test_three_digits_after_a_mark(column, cells, between, numbers, note):
    values, notes = column(cells, between)
    assert values == numbers
    assert note in notes if note else not notes


@pytest.mark.parametrize(("cells", "between"), [("1.200|35.000", ";"), ("1.200|725", "\t")])
def test_too_few_signs_bring_one_question(column, cells, between):
    with pytest.raises(datasets.FileError, match=r"“1\.200” could part thousands"):
        column(cells, between)
    assert column(cells, between, decimal=",")[0][0] == 1200


@pytest.mark.parametrize(
    "gap", ["#NULL!", r"\N", "#SPILL!", "#ZAHL!", "Err:502", "####", "<NA>", "..", "n.a.", "-Inf"]
)
def test_gaps_among_numbers(column, gap):
    values, notes = column(f"1.5|{gap}|3")
    np.testing.assert_array_equal(values, [1.5, math.nan, 3])
    assert ("infinity" in notes) == (gap == "-Inf")


@pytest.mark.parametrize("labels", ["yes|{}|no", "M|{}|F", "YES|{}|NO", "NY|{}|TX"])
@pytest.mark.parametrize("mark", ["NA", "?", "#N/A", r"\N"])
def test_gaps_among_labels(column, labels, mark):
    values, notes = column(labels.format(mark))
    assert values == labels.format("").split("|")
    assert f"“{mark}” was read as missing" in notes
    assert column(labels.format(mark), text=["x"])[0][1] == mark


def test_truth_values(column):
    assert column("True|None|False")[0] == ["True", "", "False"]
    assert column("TRUE|0|1|false")[0] == [1, 0, 1, 0]
