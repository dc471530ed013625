import tarfile

import pytest

from mlnotes.publish import copying, site
from mlnotes.publish.cli import main
from mlnotes.publish.settings import Settings, read_settings, untranslated_editions
from tests.support.book import PROJECT

TOC = "format: jb-book\nroot: book/index\nchapters:\n  - file: book/rules/svm\n"
PARTS = "format: jb-book\nroot: book/index\nparts:\n  - caption: A\n"


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book/rules").mkdir(parents=True)
    (tmp_path / "book/index.md").write_text("# Front")
    (tmp_path / "book/rules/svm.ipynb").write_text('{"cells": [], "metadata": {}, "nbformat": 4}')
    (tmp_path / "_toc.yml").write_text(TOC)
    (tmp_path / "_config.yml").write_text("title: Mine\n")
    return tmp_path


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("_toc.yml", "# nothing\n", 1, "empty"),
        ("_toc.yml", "- book/index\n", 1, "name: value"),
        ("_toc.yml", TOC + "\t- file: book/a\n", 5, "tab"),
        ("_toc.yml", TOC + " - file: book/a\n", 5, "indentation"),
        ("_toc.yml", TOC + "  - file: book/rules/svm.ipynb\n", 5, "twice, here and on line 4"),
        ("_toc.yml", TOC + "    file: book/a\n", 5, "already set on line 4"),
        ("_toc.yml", TOC + "  - book/a\n", 5, "- file: book/a"),
        ("_toc.yml", TOC + "  - file:\n", 5, "needs a name"),
        ("_toc.yml", TOC + "  - title: A\n", 5, "file"),
        ("_toc.yml", TOC + "  - file: /a\n", 5, "no page /a"),
        ("_toc.yml", TOC.replace("svm", "smv"), 4, "did you mean book/rules/svm?"),
        ("_toc.yml", TOC.replace("book/rules/", ""), 4, "did you mean book/rules/svm?"),
        ("_toc.yml", TOC.replace("chapters", "chapter"), 3, "did you mean chapters?"),
        ("_toc.yml", TOC.replace("jb-book", "book"), 1, "format"),
        ("_toc.yml", TOC.replace("root: book/index\n", ""), 1, "root: book/index"),
        ("_toc.yml", PARTS + "    chapters:\n", 5, "remove this part"),
        ("_toc.yml", PARTS, 4, "chapters:"),
        ("_toc.yml", TOC + "    title: 2026\n", 5, "put quotes"),
        ("_toc.yml", TOC + "  - url: example.org\n", 5, "whole address"),
        ("_toc.yml", TOC + "  - caption: Week 2\n", 5, 'under "parts:"'),
        ("_toc.yml", TOC.replace("chapters", "sections"), 3, '"chapters:"'),
        ("_toc.yml", TOC.replace("/svm", ""), 4, "glob: book/rules/*"),
        ("_config.yml", "", 1, "empty"),
        ("_config.yml", "a: b\ntitle: ML: a course\n", 2, "quotes"),
        ("_config.yml", 'title: "open\na: b\n', 1, "quotes"),
        ("_config.yml", "a: b\ntitle: 机器学习\n".encode("gbk"), 2, "UTF-8"),
        ("_config.yml", "title: [a]\n", 1, "must be text"),
        ("_config.yml", "mlnote:\n  solutions: false\n", 1, "did you mean mlnotes?"),
        ("_config.yml", "mlnotes:\nsolutions: false\n", 2, "belongs under"),
        ("_config.yml", "mlnotes:\n  solution: false\n", 2, "did you mean solutions?"),
        ("_config.yml", "mlnotes:\n  solutions: hidden\n", 2, "true or false"),
        ("_config.yml", "mlnotes:\n  editions: []\n", 2, "one or more"),
        ("_config.yml", "mlnotes:\n  editions:\n  - en\n  - fr\n", 4, "no edition fr"),
        ("_config.yml", "mlnotes:\n  editions: [zh-Hans]\n", 2, "no translations"),
        ("_config.yml", "html:\n  baseurl: example.org\n", 2, "whole address"),
        ("book/rules/svm.ipynb", '{\n"cells": [\n<<<<<<<', 3, "damaged"),
        ("book/rules/svm.ipynb", "[]", 1, "not a notebook"),
        ("book/glossary.csv", "english,chinese,meaning,chapter\n\na,b,c, d,e\n", 3, "comma"),
    ],
)
def test_a_mistake_gets_one_line_that_says_where(book, capsys, file, text, line, words):
    (book / file).write_bytes(text if isinstance(text, bytes) else text.encode())
    for command in ("build", "refresh", "translations", "serve"):
        assert main([command, str(book)]) == 1
        (message,) = capsys.readouterr().err.splitlines()
        assert message.startswith(f"mlnotes: {file}, line {line}: ")
        assert words in message
    assert not (book / "_build").exists()


def test_editions_are_those_chosen_that_the_copy_can_make(book):
    assert read_settings(book) == Settings("Mine", ("en",), True, "")
    (book / "_config.yml").write_text("mlnotes:\n  editions: [zh-Hant, en]\n")
    assert untranslated_editions(book) == ["zh-Hant"]
    (book / "book/locale/zh-Hans").mkdir(parents=True)
    assert read_settings(book).editions == ("en", "zh-Hant")


def test_a_copy_written_in_chinese_has_that_edition_alone(tmp_path):
    (tmp_path / "_config.yml").write_text("sphinx:\n  config:\n    language: zh_CN\n")
    assert read_settings(tmp_path).editions == ("zh-Hans",)


@pytest.mark.parametrize("lost", ["only_build_toc_files", "mlnotes.publish.extension"])
def test_a_build_stops_if_the_settings_have_lost_their_machinery(book, capsys, lost):
    lines = (PROJECT / "_config.yml").read_text("utf-8").splitlines()
    (book / "_config.yml").write_text("\n".join(line for line in lines if lost not in line))
    assert main(["build", str(book)]) == 1
    assert f"name {lost}: mlnotes update --take _config.yml" in capsys.readouterr().err
    assert not (book / "_build").exists()


def test_the_released_settings_have_the_machinery_and_ctrl_c_says_so(book, capsys, monkeypatch):
    with tarfile.open(PROJECT / "tests/released/01f8786/book.tar.xz") as released:
        released.extractall(book, filter="data")
    (book / "book/index.md").unlink()

    def interrupted(folder):
        raise KeyboardInterrupt

    monkeypatch.setattr(site, "build", interrupted)
    assert main(["build", str(book)]) == 130
    assert "run it again" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", ["init", "update", "build", "serve", "new a", "homework --book"]
)
def test_a_folder_inside_the_book_is_not_taken_for_a_place_without_one(book, capsys, command):
    assert main([*command.split(), str(book / "book/rules")]) == 1
    assert capsys.readouterr().err.endswith(f"own folder, {book}\n")
    assert [path.name for path in (book / "book/rules").iterdir()] == ["svm.ipynb"]


def test_homework_uses_the_book_that_it_is_run_inside(book, capsys, monkeypatch):
    monkeypatch.chdir(book / "book/rules")
    assert main(["homework", "--list", "kmeans"]) == 1
    assert "no chapter kmeans" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["init mine", "homework --list"])
def test_a_package_without_the_book_says_so(tmp_path, capsys, monkeypatch, command):
    monkeypatch.setattr(copying, "PACKAGE_FOLDER", tmp_path / "site-packages/mlnotes")
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 1
    assert "without the book's chapters" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_page_with_no_title_is_named_before_the_build(book, capsys):
    (book / "_config.yml").write_bytes((PROJECT / "_config.yml").read_bytes())
    assert main(["build", str(book)]) == 1
    assert "book/rules/svm.ipynb: this page has no title" in capsys.readouterr().err
