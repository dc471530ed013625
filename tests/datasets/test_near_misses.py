"""Pairs of tables that look alike, of which only one calls for some handling."""

from importlib.resources import files

import numpy as np
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import datasets as reference

from mlnotes import datasets

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("near") / "mine.txt"

    def read_lines(lines, **options):
        path.write_text(lines.replace("|", "\n"), encoding="utf-8")
        return datasets.read_table(path, **options)

    return read_lines


@pytest.mark.parametrize("label", ["Итого", "Totale", "합계", "All", "Jumlah", ""])
def test_a_last_row_of_sums_is_left_out_whatever_its_name(read, label):
    table = read(f"n;x;y|A;1;5,5|B;2;7|C;4;9|{label};7;21,5")
    assert table["x"].tolist() == [1, 2, 4]
    assert "holds totals" in table.notes[0]


@pytest.mark.parametrize(
    ("lines", "count", "note"),
    [
        ("n,x,k|A,1,a|B,2,b|C,4,a|Moyenne,2.33,|Total,7,", 3, "holds totals"),
        ("n,x|A,1|B,2|C,4|D,7", 4, "may be a summary"),
        ("n,x,y|A,1,5|B,2,7|C,4,9|D,7,20", 4, ""),
        ("x,y|1,5|2,7|4,9|7,21", 4, ""),
        ("firm,x|Shell,10|BP,20|Total,12", 3, "may be a summary"),
        ("firm,x|Shell,10|BP,20|Total,95", 2, "holds totals"),
        ("k,x,y|Good,9,a|Poor,1,b|Average,5,a", 3, "may be a summary"),
        ("k,x,y|Good,9,a|Poor,1,b|Average,4,a", 3, ""),
        ("name,age,k|Ann,20,a|Bob,31,b|Max,31,a", 3, ""),
        ("3 2|1.5 2.5 0|2.5 3.5 1|3.5 1.5 0", 3, "“3 2”"),
        ("3,2,a|1,5,b|7,1,a|2,4,b", 4, "looks like data"),
        ("2,2|5,1|1,7", 3, "looks like data"),
        ("q1,q2|c,d|,|d,c|c,c", 3, ""),
    ],
)
def test_which_rows_are_samples(read, lines, count, note):
    table = read(lines)
    assert len(table) == count
    assert note in " ".join(table.notes) if note else not table.notes


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("iris", reference.load_iris),
        ("wine_data", reference.load_wine),
        ("breast_cancer", reference.load_breast_cancer),
    ],
)
def test_scikit_learns_files(name, load):
    table = datasets.read_table(files("sklearn.datasets.data") / f"{name}.csv")
    expected = np.column_stack(load(return_X_y=True))
    np.testing.assert_array_equal(np.column_stack([table[each] for each in table]), expected)


@pytest.mark.parametrize("types", ["c\td", "continuous\tdiscrete"])
def test_oranges_declarations_alone_are_no_rows(read, types):
    with pytest.raises(datasets.FileError, match="no rows"):
        read(f"a\tk|{types}|\tclass")


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ("John Smith   34  yes|Ann Lee      28  no|Bob Ray      41  yes", "John Smith"),
        ("full name    age|John Smith   34|Ann Lee      28", "John Smith"),
        ("name        age|John Smith   34|Ann          28", "John Smith"),
        ("a b  x|u v  1|w z  2", "u"),
        ("sky air  x|sunny hot  85|overcast mild  80", "sunny"),
    ],
)
def test_gutters_tell_whether_two_words_share_a_cell(read, lines, first):
    table = read(lines)
    assert table[table.columns[0]][0] == first


def test_three_decimals_beside_semicolons_are_questioned_only_if_round(read):
    table = read("k;x|a;8.668|b;1.387|c;4.310")
    assert table["x"].tolist() == [8.668, 1.387, 4.31]
    assert "decimal point" in table.notes[0]
    with pytest.raises(datasets.FileError, match="thousands"):
        read("k;x|a;1.200|b;35.000|c;4.310")


@pytest.mark.parametrize(("first", "columns"), [("Sheet1", ["x", "k"]), ("Summary", ["c", "n"])])
def test_a_small_first_sheet_is_the_data_unless_it_sums_up(tmp_path, first, columns):
    book = openpyxl.Workbook()
    book.active.title = first
    for row in [["x", "k"], [1.5, "a"], [2.5, "b"]]:
        book.active.append(row)
    other = book.create_sheet("Other")
    for row in [["c", "n"], *([at, at % 3] for at in range(60))]:
        other.append(row)
    book.save(tmp_path / "mine.xlsx")
    assert datasets.read_table(tmp_path / "mine.xlsx").columns == columns


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=5))
def test_plain_numbers_come_back_exactly(read, values):
    table = read("x,k|" + "".join(f"{value!r},a|" for value in values) + "NA,a", header=1)
    np.testing.assert_array_equal(table["x"], [*values, np.nan])
