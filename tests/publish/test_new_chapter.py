"""``mlnotes new`` writes where a teacher means, and loses nothing."""

import pytest

from mlnotes.publish.cli import main
from mlnotes.publish.new_chapter import new_chapter, with_chapter
from mlnotes.publish.starter import starter_files

TOC = """\
format: jb-book  # ours
root: book/index
parts:
- caption: Week 1
  chapters:
  - file: book/extra/a  # first
    sections:
    - file: book/extra/a1
  # - file: book/cut
  - file: book/b
- caption: Reference
  chapters:
  - file: book/glossary
"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book/extra").mkdir(parents=True)
    (tmp_path / "_config.yml").write_text("title: Ours")
    for name in ("book/extra/a.ipynb", "book/b.ipynb"):
        (tmp_path / name).touch()
    (tmp_path / "_toc.yml").write_bytes(TOC.replace("\n", "\r\n").encode())
    return tmp_path


@pytest.mark.parametrize(
    ("name", "page", "after"),
    [
        ("my-topic", "book/my-topic", "book/b\n"),
        ("My topic.ipynb", "book/My-topic", "book/b\n"),
        ("决策树", "book/决策树", "book/b\n"),
        ("book/extra/2nd", "book/extra/2nd", "extra/a1\n"),
        ("extra\\new", "book/extra/new", "extra/a1\n"),
    ],
)
def test_the_contents_gain_one_line(book, name, page, after):
    new_chapter(name, book)
    assert (book / f"{page}.ipynb").is_file()
    wanted = TOC.replace(after, f"{after}  - file: {page}\n").replace("\n", "\r\n")
    assert (book / "_toc.yml").read_bytes() == wanted.encode()


@pytest.mark.parametrize("name", ["b", "taken", "../away", "", "extra/", ".git/x"])
def test_a_name_that_cannot_be_used_changes_nothing(book, name):
    (book / "book/taken.csv").write_text("mine")
    before = {path: path.is_file() and path.read_bytes() for path in book.rglob("*")}
    with pytest.raises((RuntimeError, FileExistsError)):
        new_chapter(name, book)
    assert {path: path.is_file() and path.read_bytes() for path in book.rglob("*")} == before


def test_contents_in_another_layout_get_advice(book):
    (book / "_toc.yml").write_text("root: x\nchapters: [{file: book/b}]\n")
    assert new_chapter("c", book)[-1].endswith("- file: book/c")
    assert with_chapter("root: x", "book/c", book) == "root: x\nchapters:\n  - file: book/c\n"


def test_a_chinese_book_gets_a_chinese_chapter(book):
    (book / "_config.yml").write_text("sphinx:\n  config:\n    language: zh_CN\n")
    new_chapter("2-梨", book)
    names = {}
    exec((book / "book/exercises_2_梨.py").read_text("utf-8"), names)
    assert "梨" in names["accuracy"].problem.given
    assert names["accuracy"].check("3/4")
    assert b"pears" in starter_files("a", "A")["a.ipynb"]


def test_the_command_writes_a_chapter_that_is_listed_and_missing(book, capsys):
    (book / "book/b.ipynb").unlink()
    assert main(["new", "b", str(book)]) == 0
    assert "lists it already" in capsys.readouterr().out
    assert (book / "book/b.ipynb").is_file()
