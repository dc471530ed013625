"""A downloaded notebook: its opening cells, its links and pictures, and its outputs."""

import json
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mlnotes.publish import setting_up
from mlnotes.publish.notebooks import ID_TAG, SETUP_IDS, with_cell_ids
from mlnotes.publish.own.plan import make_plan
from mlnotes.publish.portable import TEMPLATE, Origin
from mlnotes.publish.published import published_notebook
from mlnotes.publish.setting_up import preparation
from mlnotes.publish.site_links import SiteMap
from mlnotes.publish.wheel import Wheel
from tests.support.book import NOTEBOOKS
from tests.support.chromium import served

WHEEL = Wheel("0123456789ab", has_book=True)
SITE = "https://example.org/ml/"
HERE = f"{SITE}zh-Hans/"


@pytest.fixture
def publish(tmp_path):
    (tmp_path / "book").mkdir()
    (tmp_path / "book" / "a b.png").write_bytes(b"png")
    anchors = {"book/a": {"top": "id1"}, "book/第 二": {"小结": "id3"}, "index": {}}
    labels, files = {"intro": ("index", "intro")}, {"book/x.csv": "_downloads/1/x.csv"}
    site = SiteMap(tmp_path, "zh-Hans/", anchors, {"index": "Front"}, labels, files)

    def publish(*cells, address=SITE, files=None, **options):
        origin = Origin("book/a", site, address, WHEEL, files or {})
        text = json.dumps(new_notebook() | {"cells": cells})
        notebook = nbformat.reads(published_notebook(text, origin=origin, **options), 4)
        nbformat.validate(notebook)
        return notebook.cells

    return publish


@pytest.mark.parametrize(
    ("written", "linked", "plain"),
    [
        ("[a](../index.ipynb)", f"[a]({HERE}index.html)", "a"),
        ("[](/index.md)", f"[Front]({HERE}index.html)", "Front"),
        ("[a](<第 二.md#小结>)", f"[a]({HERE}book/%E7%AC%AC%20%E4%BA%8C.html#id3)", "a"),
        ('[`f[0]`](#top "t")', f'[`f[0]`]({HERE}book/a.html#id1 "t")', "`f[0]`"),
        ("{ref}`a <intro>`", f"[a]({HERE}index.html#intro)", "a"),
        ("{doc}`../index`", f"[Front]({HERE}index.html)", "Front"),
        ("$5 [a](x.csv) $6", f"$5 [a]({HERE}_downloads/1/x.csv) $6", "$5 a $6"),
        ("[r]: ../index.md", f"[r]: {HERE}index.html", "[r]: #"),
        ('<a href="../index.html">', f'<a href="{HERE}index.html">', '<a href="#">'),
        ("[a](gone.md) ![b](gone.png)", "a b", "a b"),
    ],
)
def test_links_lead_to_the_site_or_are_words(publish, written, linked, plain):
    assert publish(new_markdown_cell(written))[3].source == linked
    assert publish(new_markdown_cell(written), address="")[3].source == plain


@pytest.mark.parametrize(
    "text",
    ["`[a](b.md)`", "```python\nf[0](x)\n```", "$E[x](y)$", "[a](https://example.org/b_(c).md)"],
)
def test_code_maths_and_other_sites_are_left(publish, text):
    assert publish(new_markdown_cell(text))[3].source == text


@pytest.mark.parametrize(
    "text", ["![a](a%20b.png)", '<img src="a b.png">', "```{figure} a b.png\n:width: 9\nA.\n```"]
)
def test_a_picture_travels_inside_the_notebook(publish, text):
    cell = publish(new_markdown_cell(text), address="")[3]
    assert "attachment:picture-1.png" in cell.source
    assert cell.attachments == {"picture-1.png": {"image/png": "cG5n"}}


def test_the_line_installs_what_is_known_and_the_note_names_the_rest(publish):
    code = "%time 1\nimport os, torch as t\nfrom sklearn.svm import SVC\nimport helper"
    note, line, *_ = publish(new_code_cell(code), files={"helper.py": "h"})
    assert line.source.startswith(f'%pip install "mlnotes[notebook] @ {SITE}{WHEEL.path}" scikit-l')
    assert "provides `torch`." in note.source
    assert "SITE_ADDRESS" not in note.source


def test_every_chapter_is_covered_by_its_line(publish):
    for path in NOTEBOOKS:
        assert "also install" not in publish(*json.loads(path.read_bytes())["cells"])[0].source


def test_without_an_address_the_note_says_what_to_type(publish):
    note, line, _ = publish(address="")
    assert "without the closing `/zh-Hans/book/a.html`" in note.source
    assert line.source == line.metadata[TEMPLATE]
    assert f"@ SITE_ADDRESS/{WHEEL.path}" in line.source


def test_an_address_means_nothing_to_a_shell(publish):
    line = publish(address='https://example.org/a b/$x"{y}/')[1].source
    assert "https://example.org/a%20b/%24x%22%7By%7D/_static" in line


def test_a_download_published_again_has_one_note_and_keeps_its_edits(publish):
    cells = publish(new_markdown_cell("[a](../index.md)", id="mine"))
    cells[3].source = "edited"
    again = publish(*cells)
    assert [cell.id for cell in again] == [*SETUP_IDS, "mine"]
    assert (again[3].source, again[3].metadata) == ("edited", {})


def test_outputs_come_from_the_run_unless_they_are_hidden(publish):
    cells = [new_code_cell("1"), new_code_cell("2", metadata={"tags": ["remove-output"]})]
    run = json.loads(with_cell_ids(json.dumps({"cells": cells})))
    for cell in run["cells"]:
        cell["outputs"] = [new_output("display_data", {"text/plain": "图", "text/html": "<p>"})]
    shown, hidden = publish(*cells, run=run)[3:]
    assert (shown.outputs[0].data, hidden.outputs) == ({"text/plain": "图"}, [])


@pytest.mark.parametrize("installed", [WHEEL.build, "another"])
def test_the_folded_cell_replaces_a_stale_build_and_no_file(
    publish, tmp_path, monkeypatch, installed
):
    found = SimpleNamespace(read_text=lambda _name: f"Generator: mlnotes ({installed})")
    monkeypatch.setattr(metadata, "distributions", lambda name: [found])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("mine", "utf-8")
    lines = []
    shell = SimpleNamespace(run_line_magic=lambda _name, line: lines.append(line))
    with served(tmp_path) as origin:
        files = dict.fromkeys(["mine.py", "数据/it's.csv"], "book/a%20b.png")
        exec(publish(address=f"{origin}/", files=files)[2].source, {"get_ipython": lambda: shell})
    again = f'install -q --force-reinstall --no-deps "{origin}/{WHEEL.path}"'
    assert lines == [again] * (installed != WHEEL.build)
    assert (tmp_path / "mine.py").read_text("utf-8") == "mine"
    assert (tmp_path / "数据" / "it's.csv").read_bytes() == b"png"


@pytest.mark.parametrize("has_book", [True, False])
def test_the_front_page_shows_the_real_line(has_book):
    html, wheel = '<p><span class="mlnotes-install"></span></p>', Wheel("0", has_book)
    page = setting_up.fill_install_marker(html, wheel, SITE, "index.html", "../{}".format)
    assert f'pip install "mlnotes[notebook] @ {SITE}{wheel.path}"' in page
    assert f'href="../{wheel.path}"' in page
    assert ("mlnotes init" in page) == has_book


def test_a_file_above_the_chapter_is_fetched_inside_the_notebooks_folder(tmp_path, monkeypatch):
    (tmp_path / "x.csv").write_text("1,2")
    (downloads := tmp_path / "home/Downloads").mkdir(parents=True)
    monkeypatch.chdir(downloads)
    monkeypatch.setattr("importlib.metadata.distributions", lambda name: [])
    code = preparation(Wheel("build", True), {"../data/x.csv": "x.csv"})
    for _again in range(2):
        exec(code.replace("SITE_ADDRESS", tmp_path.as_uri()), {})
    assert Path("../data/x.csv").read_text("utf-8") == "1,2"
    assert list(downloads.parent.rglob("x.csv")) == [downloads / "chapter-files/data/x.csv"]


@pytest.mark.parametrize(("tag", "travels"), [("remove-input", True), ("remove-cell", False)])
def test_the_hidden_code_of_an_explorer_that_is_shown_travels(publish, tmp_path, tag, travels):
    sources = {"needed": "k = 2", "marks": "marks = 1", "shown": "explorer(k)"}
    tags = {"needed": "remove-cell", "marks": "remove-input", "shown": tag}
    cells = [
        new_code_cell(source, id=name, metadata={"tags": [tags[name], ID_TAG + name]})
        for name, source in sources.items()
    ]
    plan = make_plan(cells, [{}, {}, {"live": True}], tmp_path, solutions=True)
    given = publish(*cells, live={cell.id for cell in plan.cells if cell.is_live})[3:]
    assert [cell.source for cell in given] == ["k = 2", "explorer(k)"] * travels
    assert all(cell.metadata.jupyter.source_hidden for cell in given)
