"""``mlnotes init`` and ``mlnotes update``, on a tiny book and on each release's real folder."""

import errno
import itertools
import json
import os
import re
import shutil
import tarfile
from pathlib import Path

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mlnotes.i18n import LANGUAGES
from mlnotes.publish.cli import main
from mlnotes.publish.copying import book_files
from mlnotes.publish.course import Course
from mlnotes.publish.translation.editions import edition_files, write_changed
from mlnotes.publish.updating import commands, recognising, toc
from mlnotes.publish.updating.manifest import MANIFEST, Record
from tests.support.book import PROJECT, RELEASES

A, B, C = (f"book/part/{name}.ipynb" for name in "abc")
A_PO, C_PO = (f"book/locale/zh-Hans/part/{name}.ipynb.po" for name in "ac")
GLOSSARY, WORKS = "book/glossary.csv", "book/bibliography.md"


def chapter(text):
    cells = [new_markdown_cell(f"# Title\n\n{text}", id="t"), new_code_cell("1 + 1", id="c")]
    return nbformat.writes(new_notebook(cells=cells)).encode()


def contents(*parts):
    text = "format: jb-book\nroot: book/index\nparts:\n"
    for names in parts:
        text += f"  - caption: {names[0]}\n    chapters:\n"
        text += "".join(f"      - file: {toc.page(name)}\n" for name in names)
    return text.encode()


OLD = {
    "_config.yml": b"title: mlnotes\n",
    "_toc.yml": contents([A], [B]),
    A: chapter("old a"),
    B: chapter("old b"),
    A_PO: b'msgid "old a"\nmsgstr "1"\n',
    GLOSSARY: b"english,chinese,meaning,chapter\nbias,x,old,part/a\nloss,x,old,part/a\n",
    WORKS: b"# Works\n\n## Ames 1990\n\nOne.\n\n## Bell 1991\n\nTwo.\n",
}
NEW = OLD | {
    "_toc.yml": contents([A, C], [B]),
    A: chapter("new a [](../bibliography.md#bell-1991)"),
    B: chapter("new b"),
    C: chapter("new c"),
    A_PO: b'msgid "new a"\nmsgstr "2"\n',
    C_PO: b'msgid "new c"\nmsgstr "3"\n',
    GLOSSARY: OLD[GLOSSARY].replace(b"old", b"new") + b"rule,x,new,part/c\n",
    WORKS: OLD[WORKS] + b"\n## Cole 1992\n\nThree.\n",
}


def everything(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def backups(folder):
    return list(everything(folder / ".mlnotes/backup").values())


@pytest.fixture
def release(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)
    return lambda files: monkeypatch.setattr(commands, "edition_files", lambda *_: dict(files))


@pytest.fixture
def copy(tmp_path, release):
    """A copy of the old book, with the new one installed."""
    release(OLD)
    assert main(["init", str(tmp_path / "我的 书")]) == 0
    release(NEW)
    return tmp_path / "我的 书"


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        capsys.readouterr()
        assert main([str(each) for each in arguments]) == status
        return "".join(capsys.readouterr())

    return run


def test_an_untouched_copy_becomes_the_new_book(copy, run):
    before = everything(copy)
    assert C in run("update", copy, "--dry-run")
    assert everything(copy) == before
    run("update", copy)
    assert (book_files(copy), backups(copy)) == (NEW, [])
    assert run("update", copy) == "Everything is up to date.\n"


def test_running_and_saving_is_no_edit_but_a_tag_is(copy, run):
    ran, tagged = (nbformat.read(copy / name, 4) for name in (A, B))
    ran.metadata.language_info = {"name": "python", "version": "3.13"}
    ran.cells[1].update(id="z", execution_count=7, outputs=[new_output("stream", text="2")])
    ran.cells[1].metadata.update(tags=[], editable=True, slideshow={"slide_type": ""})
    ran.cells.append(new_code_cell(""))
    tagged.cells[1].metadata.tags = ["hide-input"]
    saved = {A: nbformat.writes(ran).encode(), B: nbformat.writes(tagged).encode()}
    saved["_toc.yml"] = OLD["_toc.yml"].replace(b"\n", b"\r\n")
    write_changed(saved, copy)
    assert "You changed or added: cell 2" in run("update", copy)
    assert book_files(copy) == NEW | {B: saved[B]}
    assert sorted(backups(copy)) == sorted([saved[A], saved["_toc.yml"]])


def test_an_edit_is_kept_with_its_translations_until_the_new_one_is_taken(copy, run):
    (copy / A).write_bytes(chapter("my a"))
    for _ in range(2):
        assert f"Kept {A}" in run("update", copy)
    assert (copy / A).read_bytes() == chapter("my a")
    assert (copy / A_PO).read_bytes() == OLD[A_PO] + b"\n" + NEW[A_PO]
    assert (copy / ".mlnotes/new" / A).read_bytes() == NEW[A]
    shown = run("update", copy, "--diff", "book/part/a")
    assert "\n- my a\n+ new a" in shown
    assert "1 + 1" not in shown
    run("update", copy, "--take", copy / A)
    assert (book_files(copy), backups(copy)) == (NEW, [chapter("my a")])
    assert everything(copy / ".mlnotes/new") == {}


def test_keeping_holds_until_the_book_changes_again(copy, run, release):
    (copy / A).write_bytes(chapter("my a"))
    assert "no file a.txt" in run("update", copy, "--keep", "a.txt", status=1)
    assert "both" in run("update", copy, "--keep", A, "--take", A, status=1)
    run("update", copy, "--keep", "all")
    assert run("update", copy) == "Everything is up to date.\n"
    release(NEW | {A: chapter("newer a")})
    assert f"Kept {A}" in run("update", copy)
    assert (copy / A).read_bytes() == chapter("my a")


def test_a_deleted_chapter_stays_deleted_and_leaves_the_contents(copy, run):
    run("update", copy)
    (copy / B).unlink()
    assert "mlnotes update" in run("init", copy)
    for _ in range(2):
        run("update", copy)
        assert not (copy / B).exists()
        assert (copy / "_toc.yml").read_bytes() == contents([A, C])
    run("update", copy, "--take", B)
    assert book_files(copy) == NEW


def test_edited_settings_are_kept_and_new_chapters_named(copy, run):
    mine = {"_toc.yml": contents([B]), "_config.yml": b"title: Mine\n"}
    write_changed(mine, copy)
    said = run("update", copy)
    assert book_files(copy) == NEW | mine
    assert [line for line in said.split("\n") if "- file" in line] == ["      - file: book/part/c"]
    assert "_config.yml" not in said


def test_a_file_of_the_teachers_with_a_new_name_is_neither_replaced_nor_published(copy, run):
    (copy / C).write_bytes(chapter("the exam"))
    assert f"Kept {C}" in run("update", copy)
    run("update", copy, "--keep", C)
    run("update", copy)
    assert (copy / C).read_bytes() == chapter("the exam")
    assert (copy / "_toc.yml").read_bytes() == OLD["_toc.yml"]


@pytest.mark.parametrize("state", ["untouched", "edited", "deleted", "listed"])
def test_a_moved_chapter(copy, run, release, state):
    moved = "book/other/b.ipynb"
    release(
        {n: c for n, c in NEW.items() if n != B} | {moved: NEW[B], "_toc.yml": contents([moved])}
    )
    if state == "deleted":
        (copy / B).unlink()
    edits = {"edited": {B: chapter("my b")}, "listed": {"_toc.yml": contents([B])}}
    write_changed(edits.get(state, {}), copy)
    assert (f"moved {B} to {moved}" in run("update", copy)) == (state != "deleted")
    run("update", copy)
    assert (copy / moved).exists() == (state != "deleted")
    assert (copy / B).exists() == (state in edits)
    assert backups(copy) == [OLD[B]] * (state == "untouched")


def test_lists_are_merged_and_the_teachers_entries_win(copy, run):
    rows = "\ufeffenglish,chinese,meaning,chapter\r\nbias,x,mine,part/a\r\nloss,x,old,part/a\r\n"
    mine = {GLOSSARY: rows.encode(), WORKS: b"# Mine\n\n## Zorn 1935\n\nLemma.\n"}
    mine[A_PO] = b'msgid ""\n"new "\n"a"\nmsgstr "mine"\n'
    write_changed(mine, copy)
    run("update", copy)
    files = book_files(copy)
    assert files[GLOSSARY] == NEW[GLOSSARY].replace(b"bias,x,new", b"bias,x,mine")
    assert files[WORKS] == mine[WORKS] + b"\n## Bell 1991\n\nTwo.\n\n## Cole 1992\n\nThree.\n"
    assert files[A_PO] == mine[A_PO]
    assert run("update", copy) == "Everything is up to date.\n"


def test_links_and_read_only_files_are_left_alone(copy, run, tmp_path):
    (copy / A).rename(tmp_path / "shared").chmod(0o644)
    (copy / A).symlink_to(tmp_path / "shared")
    (copy / B).chmod(0o444)
    (copy / C).symlink_to(tmp_path / "nothing")
    said = run("update", copy, "--take", "all")
    assert (said.count("is a link"), said.count("is read-only")) == (2, 1)
    assert [(copy / name).read_bytes() for name in (A, B)] == [OLD[A], OLD[B]]
    assert not (tmp_path / "nothing").exists()
    (copy / B).chmod(0o644)
    run("update", copy)
    assert (copy / B).read_bytes() == NEW[B]


@pytest.mark.parametrize("command", ["init", "update"])
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3, "files": 0}, "newer mlnotes"),
        ({"version": "10.0"}, "newer mlnotes"),
        ({"edition": "fr"}, "damaged"),
        ({"files": {"book/../../x": Record.of("x", b"")._asdict()}}, "damaged"),
    ],
)
def test_a_newer_or_damaged_manifest_is_refused(copy, run, command, change, message):
    (copy / MANIFEST).write_text(
        json.dumps(json.loads((copy / MANIFEST).read_bytes()) | change), "utf-8"
    )
    before = everything(copy)
    assert message in run(command, copy, status=1)
    assert everything(copy) == before


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize("command", ["init", "update"])
def test_failing_at_every_step_loses_nothing(copy, tmp_path, monkeypatch, command, failure):
    (copy / B).unlink()
    mine = {A: chapter("my a"), GLOSSARY: OLD[GLOSSARY] + b"mine,x,y,part/a\n"}
    write_changed(mine, copy)
    if command == "init":
        shutil.rmtree(copy)
        copy.mkdir()
    before = everything(copy)
    whole = shutil.copytree(copy, tmp_path / "whole")
    assert main([command, str(whole)]) == 0
    after = everything(whole)

    def failing(real, calls, step):
        def call(*arguments, **options):
            if next(calls) == step:
                raise failure
            return real(*arguments, **options)

        return call

    for step in itertools.count():
        folder, calls = shutil.copytree(copy, tmp_path / str(step)), itertools.count()
        with monkeypatch.context() as patch:
            for owner, name in [(os, "fsync"), (os, "link"), (Path, "replace"), (Path, "unlink")]:
                patch.setattr(owner, name, failing(getattr(owner, name), calls, step))
            main([command, str(folder)])
        if next(calls) <= step:
            break
        for name, content in everything(folder).items():
            assert name.endswith((".part", MANIFEST)) or content in (before.get(name), after[name])
        assert main([command, str(folder)]) == 0
        assert book_files(folder) == book_files(whole)
        assert set(backups(whole)) <= set(backups(folder))
        assert not list(folder.rglob("*.part"))
    assert step > 20


def test_trimmed_contents_are_those_that_yaml_would_give():
    whole = (PROJECT / "_toc.yml").read_bytes()
    expected = yaml.safe_load(whole)
    gone = [entry["file"] for entry in expected["parts"].pop(0)["chapters"]]
    gone += [entry["file"] for entry in expected["parts"][-1]["chapters"][-1].pop("sections")]
    assert yaml.safe_load(toc.without(whole, gone)) == expected


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def released(request, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)
    with tarfile.open(request.param / "book.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    shutil.rmtree(tmp_path / ".mlnotes", ignore_errors=True)
    shipped = json.loads((recognising.RELEASES / f"{request.param.name}.json").read_bytes())
    assert shipped.keys() == LANGUAGES.keys()
    assert shipped["en"] == {n: Record.of(n, c)._asdict() for n, c in book_files(tmp_path).items()}
    return tmp_path


def test_a_released_copy(released, run):
    edited, deleted = "book/rules/deduction.ipynb", "book/rules/svm.ipynb"
    mine = {edited: (released / edited).read_bytes().replace(b'"# ', b'"# My ', 1)}
    mine["_toc.yml"] = contents([edited])
    write_changed(mine, released)
    (released / deleted).unlink()
    assert "You changed or added: cell 1\n" in run("update", released)
    files, book = book_files(released), book_files(PROJECT) | mine
    differing = {name for name in book if files.get(name) != book[name]}
    assert differing == {deleted, "book/locale/zh-Hans/rules/deduction.ipynb.po"}


@pytest.mark.parametrize(("index", "size"), [(1, 0), (12, 8192), (12, None)])
def test_what_an_interrupted_released_init_left_is_finished(released, run, index, size):
    names = list(book_files(released))
    for name in names[index + 1 :]:
        (released / name).unlink()
    (released / names[index]).write_bytes((released / names[index]).read_bytes()[:size])
    assert ("Mended" in run("init", released)) == (size is not None)
    assert book_files(released).keys() == book_files(PROJECT).keys()
    run("update", released)
    assert book_files(released) == book_files(PROJECT)


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_a_link_to_a_section_that_a_kept_page_lacks_is_plain_text(tmp_path, language):
    index, file = "book/index.ipynb", "book/rules/deduction.ipynb"
    book = edition_files(PROJECT, language, [index, file])
    (link,) = re.findall(r"\(\.\./index\.ipynb#.*?\)", book[file].decode())
    text = chapter(f"[here]{link} [slip](../index.ipynb#slip)").decode()
    write_changed({index: book[index], "_toc.yml": contents([file])}, tmp_path)
    assert Course(tmp_path).page(file, text) == text
    (tmp_path / index).write_bytes(chapter("my front page"))
    assert '"here [slip](../index.ipynb#slip)"' in Course(tmp_path).page(file, text)


def test_mistakes_and_patterns_in_the_contents(copy, run):
    (copy / "_toc.yml").write_bytes(b"format: jb-book\nchapters:\n  - glob: book/part/*\n")
    said = run("update", copy)
    assert "- file" not in said
    assert "front page is not named" in said
    assert "mlnotes init" in run("update", copy.parent, status=1)


def test_an_unknown_version_of_a_file_is_kept(released, run):
    between = {"book/rules/svm.ipynb": chapter("x"), "book/features/sift.ipynb": chapter("y")}
    write_changed(between, released)
    said = run("update", released)
    assert all(f"Kept {n}" in said and (released / n).read_bytes() == c for n, c in between.items())


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["zh-Hans", "zh-Hant"])
def test_a_copy_without_a_manifest_keeps_its_edition(tmp_path, run, release, edition):
    book = edition_files(PROJECT, edition)
    release(book)
    del (files := dict(book))["book/features/sift.ipynb"]
    write_changed(files, tmp_path)
    run("update", tmp_path)
    assert json.loads((tmp_path / MANIFEST).read_bytes())["edition"] == edition
    assert not (tmp_path / "book/features/sift.ipynb").exists()


def test_an_entry_that_wins_over_a_changed_one_is_named_once(copy, run):
    (copy / GLOSSARY).write_bytes(OLD[GLOSSARY].replace(b"bias,x,old", b"bias,x,mine"))
    (copy / A_PO).write_bytes(b'msgid "new a"\nmsgstr "mine"\n')
    said = run("update", copy)
    assert "yours wins (bias)" in said
    assert "yours wins (translations: 1)" in said
    assert "yours wins" not in run("update", copy)


def test_a_file_that_does_not_differ_is_said_not_to(copy, run):
    assert "does not differ" in run("update", copy, "--diff", "_config.yml")
    assert f"write it as in {A}" in run("update", copy, "--diff", "a", status=1)
