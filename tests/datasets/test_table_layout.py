"""Where the cells, the names and the data are, in files as people and programs write them."""

import contextlib
import csv
import io
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.io import arff

from mlnotes import datasets

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("layout") / "mine.txt"

    def read_content(content, **options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return datasets.read_table(path, **options)

    return read_content


def shown(table):
    """The names and the rows, parted by bars and slashes."""
    rows = [table.columns, *zip(*(table[name].tolist() for name in table), strict=True)]
    return " / ".join("|".join(map(str, row)) for row in rows).replace("column ", "c")


BODY = "1.5,2.5,a\n3.5,4.5,b\n5.5,0.5,a\n"
CSV = "w,h,kind\n" + BODY
ROWS = "1.5|2.5|a / 3.5|4.5|b / 5.5|0.5|a"
SPACED = CSV.replace(",", " ")
SAME_TABLE = {
    "spaces": (SPACED, "Spaces"),
    "aligned": ("  w     h  kind\n1.5   2.5  a\n3.5   4.5  b\n5.5   0.5  a\n", "Spaces"),
    "uneven tabs": ("w\th\tkind\n1.5\t\t2.5\ta\n3.5\t4.5\tb\n5.5\t0.5\t\ta\n", "Spaces"),
    "spaces under a title": ("Sizes of the things that we found\n\n" + SPACED, "Sizes of"),
    "spaces and decimal commas": (SPACED.replace(".", ","), "Spaces"),
    "commas and spaces": (CSV.replace(",", ", "), ""),
    "full-width commas": (CSV.replace(",", "，"), ""),
    "sep line": ("sep=;\n" + CSV.replace(",", ";"), ""),
    "trailing delimiters": ("w,h,kind\n" + BODY.replace("\n", ",\n"), ""),
    "trailing delimiter in the header": ("w,h,kind,\n" + BODY, ""),
    "apostrophes": ("'w','h','kind'\n1.5,2.5,'a'\n3.5,4.5,'b'\n5.5,0.5,'a'\n", "Apostrophes"),
    "comments": ("# it's \"new\n# by us, today, here\n" + CSV + "# end\n", "comments (3)"),
    "row commented out": (CSV.replace("3.5", "#9.5,9.5,c\n3.5"), "comments (1)"),
    "commented header": ("# made today\n# " + SPACED, "comment in row 2"),
    "commented header with commas": ("# " + CSV, "comment in row 1"),
    "title block": ("成绩表,,\n制表人：办公室,,日期：2024-01-01\n" + CSV, "制表人"),
    "labels and values": ("Source,Survey,\nYear,2020,\nRows,3,\n\n" + CSV, "Survey"),
    "full title": ("Report,Spring,2020\n" + CSV, "Spring"),
    "title set apart": ("Report,Spring,Final\n\n" + CSV, "Spring"),
    "units": ("w,h,kind\ncm,m2,\n" + BODY, "cm m2"),
    "dashes for units": ("w,h,kind\n-,-,\n" + BODY, "Row 2 describes"),
    "code fence": ("```\n" + CSV + "```\n", "Row 6"),
    "total and average": (CSV + "Total,7.5,\nAverage,2.5,\n", "Average"),
    "Chinese summaries": (CSV + "合 计,7.5,\n平均,2.5,\n", "平均"),
    "footnotes": (CSV + "Mean,2.5,\n\nSource: our survey\n* rounded, mostly\n", "rounded"),
    "markdown": ("|w|h|kind|\n|---|---|---|\n|1.5|2.5|a|\n|3.5|4.5|b|\n|5.5|0.5|a|\n", "---"),
    "Orange": (("w,h,kind\nc,continuous,a b\n,,class\n" + BODY).replace(",", "\t"), "class"),
    "Orange without roles": (("w,h,kind\nc,c,d\n,,\n" + BODY).replace(",", "\t"), "c c d"),
    "Orange's prefixes": ("C#w,mC#h,cD#kind\n" + BODY, "prefixes"),
    "Qualtrics": (
        'w,h,kind\nHow wide?,How high?,Which?\n"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}",'
        '"{""ImportId"":""QID3""}"\n' + BODY,
        "How wide?",
    ),
}


@pytest.mark.parametrize(("content", "note"), SAME_TABLE.values(), ids=SAME_TABLE)
def test_each_layout_gives_the_same_table_and_says_what_was_assumed(read, content, note):
    table = read(content)
    assert shown(table) == "w|h|kind / " + ROWS
    assert note in " ".join(table.notes) if note else not table.notes
    assert table.name == "mine.txt"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (BODY, ROWS),
        ("Our sizes\n\n" + BODY, ROWS),
        ("Our sizes,,\nBy: us,,On: Monday\n" + BODY, ROWS),
        ("Sizes of all our things\n" + BODY.replace(",", " "), ROWS),
        ("Ann,34,yes\nBob,28,no\n", "Ann|34|yes / Bob|28|no"),
        ("1,2,3\n4,5,6\n7,8,9\n", "1|2|3 / 4|5|6 / 7|8|9"),
        ("1,2,3\n", "1|2|3"),
        ("Sizes,May\n1,5,2,7,3\n4,1,1,2,6\n", "1|5|2|7|3 / 4|1|1|2|6"),
        ("3\n1\n2\n", "3 / 1 / 2"),
        ("p,x,s\ne,x,s\ne,b,y\np,x,y\n", "p|x|s / e|x|s / e|b|y / p|x|y"),
        ("left,n,?\nleft,n,y\nright,y,y\n", "left|n| / left|n|y / right|y|y"),
        ("A,1990,2005\nB,1985,1999\nC,1970,2001\n", "A|1990|2005 / B|1985|1999 / C|1970|2001"),
        ("1,,,\n2,3,4,5\n6,7,8,9\n", "1|nan|nan|nan / 2|3.0|4.0|5.0 / 6|7.0|8.0|9.0"),
        ('18.0   8  1\t"vw golf"\n15.5   6  2\t"ford"\n', "18.0|8|1|vw golf / 15.5|6|2|ford"),
        ("#ff0000,1\n#00ff00,2\n", "#ff0000|1 / #00ff00|2"),
    ],
)
def test_a_first_row_like_the_others_is_data(read, content, expected):
    table = read(content)
    assert shown(table).split(" / ", 1)[1] == expected
    assert table.columns[0] == "column 1"
    assert "looks like data" in " ".join(table.notes)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("land,2019,2020\nA,1.5,2.5\nB,3.5,1.5\n", "land|2019|2020 / A|1.5|2.5 / B|3.5|1.5"),
        ("From,Us,\nland,2019,2020\nA,1,2\nB,3,1\n", "land|2019|2020 / A|1|2 / B|3|1"),
        ("400,402.5,405\n.1,.3,.2\n.2,.1,.4\n", "400|402.5|405 / 0.1|0.3|0.2 / 0.2|0.1|0.4"),
        ("0,1\n.5,1.5\n2.5,.5\n", "0|1 / 0.5|1.5 / 2.5|0.5"),
        ("name,city\nAnn,Paris\nBob,Rome\n", "name|city / Ann|Paris / Bob|Rome"),
        ("spam,text\nspam,win a big prize\nham,see you at six\n", None),
        ('"x" "y"\n"1" 2.5 "a b"\n"2" 3.5 "c"\n', "c1|x|y / 1|2.5|a b / 2|3.5|c"),
        ('"x"\n"1" 2.5\n"2" 3.5\n', "c1|x / 1|2.5 / 2|3.5"),
        ('"x" "y"\n"a" 1 "say \\"hi\\""\n"b" 2 "no"\n', 'c1|x|y / a|1|say "hi" / b|2|no'),
        ("x\ty\nr1\t1\t2\nr2\t3\t4\n", "c1|x|y / r1|1|2 / r2|3|4"),
        ('"","x"\n"1",2.5\n"2",3.5\n', "c1|x / 1|2.5 / 2|3.5"),
        ("n,t\nO'Brien,'90s\nD'Arcy,'80s\n", None),
        ("n,t\n1,'a, b'\n2,'O'Brien'\n3,c\n", "n|t / 1|a, b / 2|O'Brien / 3|c"),
        ("#,name\n1,Ann\n2,Bob\n", None),
        ("# name age\n1 Ann 34\n2 Bob 28\n", "#|name|age / 1|Ann|34 / 2|Bob|28"),
        ("# of rooms,price\n1,20\n2,35\n", None),
        ("colour,n\n#ff0000,1\nblue,2\n#00ff00,3\n", None),
        ("colour\n#ff0000\n#00ff00\n", None),
        ('t,n\n"a\n# b",1\nc,2\n', "t|n / a\n# b|1 / c|2"),
        ('t\tn\n"Soon" she said\t1\n"Oh\t2\n', 't|n / "Soon" she said|1 / "Oh|2'),
        ("a,a,a (2)\n1,2,3\n", "a|a (3)|a (2) / 1|2|3"),
        ("full name\nAnn Lee\nBob Ray\n", None),
        ("address\n12 High Street\n14 Low Road\n", None),
        ("time\n2020-01-01 10:00\n2020-01-02 11:00\n", None),
        ("name,age\nAnn,3\nBob,5\nMax,4\n", None),
        ("sky play\nsun no\nrain yes\nsun yes\n", "sky|play / sun|no / rain|yes / sun|yes"),
        ("By,us\nDate,2020-01-01\n\nx,y\n1,2\n3,4\n", "x|y / 1|2 / 3|4"),
        ("x\n1,5\n2,25\n", "x / 1.5 / 2.25"),
        ("name\tn\nRoom 1\t2\nRoom 3\t4\n", "name|n / Room 1|2 / Room 3|4"),
        ("grade,n\nGood,9\nPoor,2\nAverage,4\n", None),
        ("name,n\nA,1\nB,3\nAverage,2\n", "name|n / A|1 / B|3"),
        (
            "name,n,m\nA,1,2\nB,3,4\nAnn Lee,,\n",
            "name|n|m / A|1.0|2.0 / B|3.0|4.0 / Ann Lee|nan|nan",
        ),
        (
            "city       n   m\nNew York  12   3\nRome           4\nSan Jose   7   5\n",
            "city|n|m / New York|12.0|3 / Rome|nan|4 / San Jose|7.0|5",
        ),
        (
            "Id,Age?,Pets?,\n,Response,Cat,Dog\n11,30,Cat,\n12,40,,Dog\n",
            "Id|Age?|Pets?: Cat|Pets?: Dog / 11|30|Cat| / 12|40||Dog",
        ),
        (
            '"Timestamp","Name:","Pets, if any?"\n"2024/01/05 9:30:00 AM GMT+1","Ann","Cat;Dog"\n',
            "Timestamp|Name:|Pets, if any? / 2024/01/05 9:30:00 AM GMT+1|Ann|Cat;Dog",
        ),
    ],
)
def test_names_and_cells(read, content, expected):
    assert shown(read(content)) == (
        expected or content.strip().replace(",", "|").replace("\n", " / ")
    )


@pytest.mark.parametrize(
    "write",
    [
        lambda frame: frame.to_string(index=False),
        lambda frame: frame.to_string(),
        lambda frame: frame.to_csv(sep=" ", index=False),
    ],
)
def test_spaces_within_cells_and_empty_cells(read, write):
    frame = pd.DataFrame({"name": ["Ann Lee", "Bob", "Cy Ray Jr"], "arm length": [1.5, None, 3]})
    table = read(write(frame.assign(kind=["a", "b", "a"])))
    assert table.columns[-3:] == ["name", "arm length", "kind"]
    assert table["name"].tolist() == frame["name"].tolist()
    np.testing.assert_array_equal(table["arm length"], frame["arm length"])


def test_lines_that_each_reopen_a_quotation_are_parsed_once(read, monkeypatch):
    readers, reader = [], csv.reader
    monkeypatch.setattr(
        csv, "reader", lambda *a, **k: readers.append(reader(*a, **k)) or readers[-1]
    )
    assert len(read("a\tb\n" + 'x"\t"y\n' * 500)) == 500
    assert sum(each.line_num for each in readers) <= 500


def test_options_overrule_the_evidence(read):
    assert shown(read("Our sizes\n" + BODY, header=0)) == "c1|c2|c3 / " + ROWS
    assert read(BODY, header=1).columns == ["1.5", "2.5", "a"]
    assert shown(read("a b\nx \t y\n", delimiter=" ")) == "a|b / x|y"
    with pytest.raises(datasets.FileError, match="Row 4 has 2 cells, but the table has 3"):
        read(BODY + "1,2\n", header=0)


@pytest.mark.parametrize(
    "content", ["5.1,x,3.2\n4.9,3.0,3.1\n5.0,3.1,3.3\n", "a,2019,2020\nb,2030,1990\nc,2015,2001\n"]
)
def test_a_doubtful_first_row_brings_one_question(read, content):
    with pytest.raises(datasets.FileError, match="Does row 1 hold the column names"):
        read(content)


ARFF = """% It's a comment
@RELATION 'the weather'
@attribute 'wind speed' REAL
@attribute sky {sunny, 'part cloud'}
@attribute play{0,1}
@data
1.250,sunny,1
% another
?,'part cloud',0
"""


def test_arff_agrees_with_scipy(read):
    simpler = ARFF.replace("y{", "y {").replace("'part cloud'", "cloud")
    table, (reference, _meta) = read(ARFF), arff.loadarff(io.StringIO(simpler))
    np.testing.assert_array_equal(table["wind speed"], reference["wind speed"])
    assert table["play"].tolist() == reference["play"].astype(str).tolist()
    assert table["sky"].tolist() == ["sunny", "part cloud"]
    assert table.rows == (7, 9)


def test_arff_sparse_rows_escapes_and_weights(read):
    table = read(ARFF + "{0 2, 2 1}\n{}\n3, 'it\\'s, so' , ?, {5} % why\n")
    assert shown(table).endswith("2.0|sunny|1 / 0.0|sunny|0 / 3.0|it's, so|")
    with pytest.raises(datasets.FileError, match="Row 10 names a column"):
        read(ARFF + "{7 1}\n")


def test_a_long_narrow_table_takes_little_room(read):
    rows = 50_000
    tracemalloc.start()
    table = read(b"1\n7\n" * (rows // 2))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert table["column 1"].sum() == 4 * rows
    assert peak < 160 * rows  # so nine million rows fit in 2 GB


SEEDS = [content for content, _note in SAME_TABLE.values()] + [ARFF + "{0 2}\n"]
PIECES = [*",;\t |\"'#%{}\\\r\n?:0a", "", "  ", "Total", "@data", "²", "\u3000", "\x0c", '""']


@st.composite
def mutated(draw):
    text = draw(st.sampled_from(SEEDS))
    for _change in range(draw(st.integers(1, 6))):
        at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 8))
        text = text[:at] + draw(st.sampled_from(PIECES)) + text[at + cut :]
    return text


@settings(max_examples=300)
@given(
    st.binary() | mutated() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from([None, None, 0, 1, 2]),
    st.sampled_from([None, None, " ", ",", "'", "\\"]),
)
def test_any_file_is_read_whole_or_refused(read, content, header, delimiter):
    with contextlib.suppress(datasets.FileError):
        table = read(content, header=header, delimiter=delimiter)
        assert {len(table[name]) for name in table} == {len(table)}


@given(
    st.lists(
        st.tuples(
            st.text("ab,;\t\"' #", max_size=6).map(lambda text: f"x{text}x"),
            st.integers(-999, 999),
            st.integers(0, 99).map(lambda number: number + 0.5),
        ),
        min_size=2,
    ),
    st.sampled_from(",;\t| "),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC, csv.QUOTE_ALL]),
    st.booleans(),
)
def test_reads_back_what_pandas_writes(read, rows, delimiter, quoting, named):
    if delimiter == " ":
        quoting = csv.QUOTE_NONNUMERIC  # a bare tab would part cells too
    frame = pd.DataFrame(rows, columns=["text", "whole", "half"])
    table = read(frame.to_csv(sep=delimiter, quoting=quoting, header=named, index=False))
    assert list(zip(*(table[name].tolist() for name in table), strict=True)) == rows
