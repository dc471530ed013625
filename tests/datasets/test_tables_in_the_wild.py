"""Habits of files in public repositories, each beside a look-alike that must be left alone."""

import pytest

from mlnotes import datasets
from mlnotes.datasets import tables

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def read(tmp_path):
    def read_content(content, **options):
        (tmp_path / "mine.txt").write_text(content, encoding="utf-8")
        return datasets.read_table(tmp_path / "mine.txt", **options)

    return read_content


def shown(table):
    rows = [table.columns, *zip(*(table[name].tolist() for name in table), strict=True)]
    return " / ".join("|".join(map(str, row)) for row in rows).replace("column ", "c")


SHOPS = "shop|n / a|1 / b|2 / c|4 / d|5"
PROSE = 'A trial of "six pumps\nRun by the works\nLength: 5 rows in all\n\nModel: y = a x\n'
CASES = {
    "comment after a number": ("x,y\n1,2 # odd, check\n3,4\n", "x|y / 1|2 / 3|4", "odd, check"),
    "comment after a class": ("x,y\n1,a # odd\n3,a\n5,b\n", "x|y / 1|a / 3|a / 5|b", "# odd"),
    "comment after spaces": ("x y\n1 2 #odd one\n3 4\n", "x|y / 1|2 / 3|4", "#odd"),
    "comment on every row": ("1,5 # one\n3,4 # two\n", "c1|c2 / 1|5 / 3|4", "(2)"),
    "perhaps a comment": ("x,y\n1,c # odd\n3,a\n", "x|y / 1|c # odd / 3|a", "may be a comment"),
    "a tag": ("x,y\n1,yes #win\n3,yes\n", "x|y / 1|yes #win / 3|yes", ""),
    "a colour": ("x, y\n1, #ff0000\n3, #aa00ff\n", "x|y / 1|#ff0000 / 3|#aa00ff", ""),
    "a flat's number": ("at,n\nFlat # 4,1\nFlat # B,2\n", "at|n / Flat # 4|1 / Flat # B|2", ""),
    "a # in a name": ("x,Seat # taken\n1,2\n3,4\n", "x|Seat # taken / 1|2 / 3|4", "may be"),
    "a quoted #": ('x,y\n1,"a # b"\n3,a\n', "x|y / 1|a # b / 3|a", ""),
    "subtotals": ("shop,n\na,1\nb,2\nSubtotal,3\nc,4\nd,5\nSubtotal,9\nTotal,12\n", SHOPS, "(2)"),
    "named subtotals": ("shop,n\na,1\nb,2\nEast Total,3\nc,4\nd,5\nWest Total,9\n", SHOPS, "East"),
    "Chinese subtotals": ("shop,n\na,1\nb,2\n小计,3\nc,4\nd,5\n小计,9\n", SHOPS, "小计"),
    "a total on top": ("shop,n\nTotal,12\na,1\nb,2\nc,4\nd,5\n", SHOPS, "row 2"),
    "a group of one": ("shop,n\na,1\nb,2\nc,4\nTotal,7\nd,5\nTotal,5\n", SHOPS, "(2)"),
    "no sum": ("k,n\na,1\nTotal,7\nb,2\n", "k|n / a|1 / Total|7 / b|2", "may be a summary"),
    "a film": ("k,n\na,9\nTotal Eclipse,9\nb,2\n", "k|n / a|9 / Total Eclipse|9 / b|2", ""),
    "quoted rows": ('"n;""job"""\n"3;""cook"""\n"4;""vet"""\n', "n|job / 3|cook / 4|vet", "whole"),
    "quoted places": ('"place"\n"Ayr, 4"\n"Rye, 5"\n', "place / Ayr, 4 / Rye, 5", ""),
    "quoted thousands": ('"n"\n"1,200.5"\n"3,400.5"\n', "n / 1200.5 / 3400.5", ""),
    "double colons": ("1::19::5\n2::61::3\n4::7::3\n", "c1|c2|c3 / 1|19|5 / 2|61|3 / 4|7|3", "::"),
    "recurring row names": (
        "x,y\nsky,1.5,2\nsky,2.5,3\n",
        "c1|x|y / sky|1.5|2 / sky|2.5|3",
        "short",
    ),
    "years over amounts": (
        "land,1960,1961,1962\nA,5,6,7\nB,9000,9100,9200\n",
        "land|1960|1961|1962 / A|5|6|7 / B|9000|9100|9200",
        "Row 1",
    ),
    "codes without names": ("Al,41-Y114\nBo,31-Z194\n", "c1|c2 / Al|41-Y114 / Bo|31-Z194", "data"),
    "a long preamble": (
        PROSE + "Data:  y   x\n" + "  1.5  2\n  2.5  4\n" * 3,
        "y|x" + " / 1.5|2 / 2.5|4" * 3,
        "A trial",
    ),
    "remarks under a rule": ("k,n\na,1\nb,2\n======\nFootnotes\nNone\n", "k|n / a|1 / b|2", "===="),
    "scattered remarks": (
        "k,n\na,1\nb,2\nc,3\n,checked\nby us,\n",
        "k|n / a|1 / b|2 / c|3",
        "checked",
    ),
    "one row without names": ("Ann,34,yes\n", "c1|c2|c3 / Ann|34|yes", "looks like data"),
    "last rows with gaps": ("k,n\na,1.5\nb,\nc,\n", "k|n / a|1.5 / b|nan / c|nan", "missing"),
}


@pytest.mark.parametrize(("content", "expected", "note"), CASES.values(), ids=CASES)
def test_what_is_read_and_said(read, content, expected, note):
    table = read(content)
    assert shown(table) == expected
    assert note in " ".join(table.notes) if note else not table.notes


def test_last_rows_with_an_excuse_are_not_remarks(read):
    with pytest.raises(datasets.FileError, match="“absent” is not a number"):
        read("k,a,b,c\n" + "Al,1,2,3\n" * 9 + "Bo,absent,,\nCy,absent,,\n")


def test_a_stray_control_character(read):
    assert read("k,n\n" + "Al,1\n" * 300 + "Bo\x19s,2\n")["k"][-1] == "Bo\ufffds"


def test_a_stray_tab_far_down(read):
    table = read("1.5\t2\t3\n2.5\t\t4\n" * 150 + "7.5\t\t8\t9\n")
    assert [table[name][-1] for name in table] == [7.5, 8, 9]
    assert len(table.missing) == 150
    assert "row 301" in " ".join(table.notes)


def test_oranges_roles_and_short_rows(read):
    lines = ["who,x,old,y", r"string,c,c,d", r"meta,seen=day\ one,i,class", "Al,1,2,a", "Bo,3,4"]
    table = read("\n".join(lines).replace(",", "\t"))
    assert shown(table) == "who|x|old|y / Al|1|2|a / Bo|3|4|"
    assert table.ignore == ("who", "old")
    assert "learnt from: who, old" in " ".join(table.notes)
    assert read("mS#who,C#x,i#old,cD#y\nAl,1,2,a\nBo,3,4,b\n").ignore == ("who", "old")


def test_running_out_of_memory_is_explained(read, monkeypatch):
    def exhaust(*_arguments):
        raise MemoryError

    monkeypatch.setattr(tables, "text_grid", exhaust)
    with pytest.raises(datasets.FileError, match="not enough memory"):
        read("x\n1\n")


@pytest.mark.slow
def test_more_than_two_million_rows(read):
    table = read("x\n" + "1\n7\n" * 1_000_001)
    assert (len(table), table["x"].sum(), table.rows[-1]) == (2_000_002, 8_000_008, 2_000_003)
