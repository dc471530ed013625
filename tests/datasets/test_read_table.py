import csv
import io
import zipfile

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlnotes import datasets

pytestmark = pytest.mark.filterwarnings("ignore:Above the header")

CLEAN = "學號,身高,年齡,是否運動\n007,1.75,20,是\n012,1.6,31,否\n130,1.825,19,是\n"
EXPECTED = {
    "學號": ["007", "012", "130"],
    "身高": [1.75, 1.6, 1.825],
    "年齡": [20, 31, 19],
    "是否運動": ["是", "否", "是"],
}
FORMS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": '"'
    + CLEAN.strip().replace(",", '","').replace("\n", '"\n"').replace(".", ",")
    + '"',
    "sep line": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "title": "體育課調查\n\n" + CLEAN,
    "padded title": "體育課調查,,,\n日期,2020-01-01,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "spaces": CLEAN.replace(",", "\u3000 , "),
    "full width": CLEAN.translate(str.maketrans("0123456789.", "０１２３４５６７８９．")),
}


@pytest.fixture
def read(tmp_path):
    def read_content(content, **options):
        path = tmp_path / "我的 表.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        table = datasets.read_table(path, **options)
        return {name: table[name].tolist() for name in table.columns}

    return read_content


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk", "big5"])
def test_every_form_gives_the_clean_table(read, form, encoding):
    assert read(FORMS[form].encode(encoding)) == EXPECTED


def test_the_bundled_awkward_file_is_the_irises():
    table = datasets.read_table(datasets.example_file())
    np.testing.assert_array_equal(
        np.transpose([table[n] for n in table.columns[1:5]]), datasets.iris().X
    )


def test_western_letters_and_the_shortest_chinese(read):
    assert read("name,x\nMüller,1\nRené,2\n".encode("cp1252"))["name"] == ["Müller", "René"]
    for encoding in ("gbk", "big5"):
        assert read("y,x\n是,1\n否,2\n".encode(encoding))["y"] == ["是", "否"]


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{number}")
        for row in rows:
            sheet.append(row)
        sheet["A4"].number_format = "000"
    book.remove(book.worksheets[0])
    book.save(buffer)
    return buffer.getvalue()


def test_xlsx(read):
    rows = [
        ["體育課調查"],
        [],
        list(EXPECTED),
        [7, 1.75, 20, "是"],
        [],
        ["012", 1.6, "３１", "否 "],
        [130, 1.825, 19, "是"],
    ]
    assert read(workbook(rows)) == EXPECTED
    with pytest.warns(UserWarning, match="Only S0 was read"):
        assert read(workbook([["a"], [1]], rows)) == {"a": [1]}
    assert read(workbook([["a"], [1]], rows), sheet="S1") == EXPECTED


def test_units_and_totals_are_left_out_and_reported(read):
    header, rows = CLEAN.split("\n", 1)
    with pytest.warns(UserWarning, match="Row 2 describes.*米 歲.*Row 7 holds.*合計"):
        table = read(f"{header}\n,米,歲,\n{rows}131,1.5,20,否\n合計,6.675,90,\n")
    assert table["年齡"] == [20, 31, 19, 20]


def test_missing_cells_are_kept_and_reported(tmp_path):
    path = tmp_path / "gaps.csv"
    path.write_text("a,b\n1,x\n\nNA,y\n3,\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="Column a has missing cells: 1, the first in row 4"):
        table = datasets.read_table(path)
    np.testing.assert_array_equal(table["a"], [1, np.nan, 3])
    assert table.missing == [(4, "a"), (5, "b")]


@pytest.mark.parametrize(
    ("content", "message", "remedy", "column"),
    [
        ('a,b\n"1,234",x\n', "Row 2, column a.*thousands or decimals", {"decimal": "."}, [1234]),
        ("a;b\n1.234;1,5\n", "Row 2, column a.*thousands or decimals", {"decimal": ","}, [1234]),
        ("a,b\n1,x\n2,x\n3cm,x\n", "Row 4, column a.*3cm", {"text": ["a"]}, ["1", "2", "3cm"]),
        ("5.1,x\n4.9,3.0\n5,3.1\n", "Does row 1 hold", {"header": 1}, [4.9, 5]),
    ],
)
def test_doubt_is_named_and_can_be_settled(read, content, message, remedy, column):
    with pytest.raises(datasets.FileError, match=message):
        read(content)
    assert next(iter(read(content, **remedy).values())) == column


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        ("a,b\n", "no rows"),
        ("a,b\n1,2\n1,2,3\n4,5\n", "Row 3 has 3 cells"),
        ("a,b,c\n1,2,3\n1,2,3\n1,2\n", "Row 4 has 2 cells"),
        ("a,b\n1,2\na,b\n", "Row 3 repeats the header"),
        ('a,b\n1,"x\n2,y\n', "Row 2 has a quotation mark"),
        ("a;b\n1,5;x\n2.5;y\n", "Row 3, column a.*another decimal mark"),
        ("a,b\n1e999,x\n", "too large"),
        (CLEAN.encode()[:-2], "Row 4 is not valid utf-8"),
        (b"\xd0\xcf\x11\xe0abc", r"\.xls"),
        (b"%PDF-1.7", "PDF"),
        (b"PK\x03\x04broken", "not a readable xlsx"),
        (bytes(range(32)), "binary"),
    ],
)
def test_refusals_name_the_cause(read, content, message):
    with pytest.raises(datasets.FileError, match=message):
        read(content)


def test_limits(read, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(100 * 2**20 + 1)
    with pytest.raises(datasets.FileError, match="100 MB"):
        datasets.read_table(tmp_path / "huge.csv")
    with pytest.raises(datasets.FileError, match="ten million cells"):
        read("1,2,3,4,5,6,7,8,9,0\n" * 1_000_001)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("sheet.xml", "x")
        archive.infolist()[0].file_size = 2**30
    with pytest.raises(datasets.FileError, match="500 MB"):
        read(packed.getvalue())
    with pytest.raises(datasets.FileError, match="no file"):
        datasets.read_table(tmp_path)


@given(
    st.lists(
        st.tuples(st.floats(-1e12, 1e12), st.text('ab,;"\n 是').map(lambda t: f"x{t}x")), min_size=1
    ),
    st.sampled_from(",;\t"),
)
def test_reads_back_whatever_the_csv_module_writes(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.mktemp("tables") / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("number", "text"), *rows])
    table = datasets.read_table(path)
    assert list(zip(table["number"].tolist(), table["text"].tolist(), strict=True)) == rows
