import contextlib
import io
import random
import zipfile

import openpyxl
import pytest
from openpyxl.styles import PatternFill

from mlnotes import datasets

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ROUNDS = 60
DATA = [["kind", "size"], ["a", 1], ["a", 2], ["b", 3], ["b", 4]]
LABELS = [["sky", "play"], ["sun", "yes"], ["sun", "no"], ["rain", "no"], ["rain", "no"]]
COVER = [["Survey of sizes"], [], ["Author", "the school"], ["Year", 2024], ["Licence", "CC0"]]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.fixture
def read(tmp_path):
    def save_and_read(book, **options):
        book.save(tmp_path / "t.xlsx")
        return datasets.read_table(tmp_path / "t.xlsx", **options)

    return save_and_read


@pytest.mark.parametrize(
    "sheets",
    [
        {"first": COVER, "wanted": DATA},
        {"first": COVER, "wanted": LABELS},
        {"first": [["Read this first."], ["The data are overleaf."]], "wanted": DATA},
        {"Contents": [["no", "title"], [1, "Sizes"], [2, "Kinds"]], "wanted": DATA},
        {"first": [["rows", 80], ["columns", 2]], "wanted": DATA + DATA[1:] * 19},
        {"first": [], "wanted": DATA},
        {"wanted": DATA, "longer": DATA + DATA[1:] * 3},
        {"wanted": LABELS, "longer": DATA + DATA[1:]},
    ],
)
def test_the_data_sheet_is_chosen_and_named(read, sheets):
    table = read(workbook(**sheets))
    assert table.columns == sheets["wanted"][0]
    assert "Only wanted was read" in table.notes[0]


def test_sheet_names(tmp_path):
    book = workbook(cover=COVER, secret=DATA, data=DATA)
    book["secret"].sheet_state = "hidden"
    book.save(tmp_path / "t.xlsx")
    assert datasets.sheet_names(tmp_path / "t.xlsx") == ["cover", "data"]
    assert datasets.sheet_names(datasets.example_file()) == []


def test_merged_labels_are_filled_down_and_a_merged_title_is_not(read):
    book = workbook(data=[["Sizes"], [], *DATA])
    for cells in ("A1:B2", "A4:A5", "A6:A7"):
        book["data"].merge_cells(cells)
    table = read(book)
    assert (table["kind"].tolist(), table.rows) == (list("aabb"), (4, 5, 6, 7))
    assert "A merged cell" in table.notes[0]


def test_errors_are_missing_and_escapes_are_decoded(read):
    rows = [["kind", "size"], ["#N/A", 1], ["a_x000D_\nb", "#DIV/0!"], ["at_x1000_", 3]]
    table = read(workbook(data=rows))
    assert table["kind"].tolist() == ["", "a\nb", "at_x1000_"]
    assert table.missing == [(2, "kind"), (3, "size")]


def test_formatting_makes_no_cells(read):
    book = workbook(data=DATA + DATA[1:] * 200)
    for row in [*range(1, 800), 2**20]:
        book["data"].cell(row, 2**14).fill = PatternFill("solid", "FFFF00")
    table = read(book)
    assert (table.columns, len(table)) == (DATA[0], 804)


@pytest.mark.parametrize(
    ("formats", "expected"),
    [
        (["0%", "0.0%"], [7, 85.5]),
        (['0.00"%"'] * 2, [0.07, 0.855]),
        (['"$"#,##0.00', "[$$-409]0.00"], [0.07, 0.855]),
        (['"$"0.00', "0.00 [$€-407]"], ["0.07$", "0.855€"]),
    ],
)
def test_units_in_number_formats(read, formats, expected):
    book = workbook(data=[["kind", "x"], ["a", 0.07], ["b", 0.855]])
    book["data"]["B2"].number_format, book["data"]["B3"].number_format = formats
    assert read(book)["x"].tolist() == expected


def damaged(data, chance):
    place = chance.randrange(len(data))
    ending = data[place + chance.randrange(3) :] if chance.random() < 0.9 else b""
    return data[:place] + chance.choice([b"", b"0", b"99999", b"-", b"ZZ", b"<", b"\xff"]) + ending


def test_damage_to_the_archive_or_its_parts_brings_only_file_errors(tmp_path):
    book, whole, chance = workbook(cover=COVER, data=DATA), io.BytesIO(), random.Random(0)
    book["data"].merge_cells("A2:A3")
    book.save(whole)
    with zipfile.ZipFile(whole) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    path, read_anyway = tmp_path / "t.xlsx", 0
    for _round in range(ROUNDS):
        victim = chance.choice([None, *parts, *["xl/worksheets/sheet2.xml"] * 10])
        with zipfile.ZipFile(path, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, damaged(part, chance) if name == victim else part)
        if victim is None:
            path.write_bytes(damaged(whole.getvalue(), chance))
        with contextlib.suppress(datasets.FileError):
            read_anyway += len(datasets.read_table(path)) > 0
    assert 0 < read_anyway < ROUNDS
