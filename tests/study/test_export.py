"""A study's report and its scores as files."""

import csv
import dataclasses
import io
import sys

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import mlnotes
from mlnotes import datasets, rules, study
from mlnotes.charts import Panel
from mlnotes.i18n import set_language
from mlnotes.study import export

LABEL = "<script>x</script> $y^$"
LABELS = {
    "two": lambda size: np.where(size > 0, "<b>高", "低"),
    "many": lambda size: np.array(["_a", "<b>", "$c^$"])[np.digitize(size, [-0.5, 0.5])],
    "number": lambda size: 3 * size,
}


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    rng, found = np.random.default_rng(0), {}
    size, noise = rng.normal(size=(2, 90))
    for task, labels in LABELS.items():
        path = tmp_path_factory.mktemp(task) / "花 & co.csv"
        columns = {"<i>size": size + noise / 3, "same": 1, LABEL: labels(size)}
        pd.DataFrame(columns).to_csv(path, index=False)
        learner = rules.LeastSquares() if task == "number" else rules.DecisionTree(max_depth=2)
        options = {"learners": {"_mine <u>": learner}, "folds": 3, "random_state": 4711}
        found[task] = study.compare_learners(datasets.read_table(path), LABEL, **options)
    return found


def parsed(found):
    return BeautifulSoup(export.report_html(found), "html.parser")


def rows_of(found):
    return list(csv.DictReader(io.StringIO(export.scores_csv(found)[1:], newline="")))


@pytest.mark.parametrize("task", LABELS)
def test_the_report_is_complete_and_stands_alone(studies, task):
    found = studies[task]
    page = parsed(found)
    text = page.main.text
    once = [found.conclusion, *found.method, *found.notes, found.measures().caption]
    assert [text.count(sentence) for sentence in once] == [1] * len(once)
    named = ["花 & co.csv", LABEL, "<i>size", "4711", mlnotes.__version__]
    scores = [cell for column in found.measures().columns.values() for cell in column]
    assert [each for each in [*named, *scores] if each not in text] == []
    panels = [part for part in found.chart().panels if isinstance(part, Panel)]
    assert len(page.select(".mlnotes-plot > svg")) == len(panels) > 0
    assert not page.select("script, link, img, a, b, i, u, [src]")
    assert len(page.select("td small")) == len(found.score_rows())
    assert "http" not in str(page)
    assert page.html["lang"] == "en"


def test_without_matplotlib_the_report_says_so_or_leaves_room_for_a_page(studies, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    plain = parsed(studies["two"])
    assert "need matplotlib" in plain.text
    assert studies["two"].conclusion in plain.text
    assert not plain.select(".mlnotes-plot")
    monkeypatch.setattr(sys, "platform", "emscripten")
    live = parsed(studies["two"])
    assert "matplotlib" not in live.text
    assert [plot.contents for plot in live.select(".mlnotes-plot")] == [[], []]


def test_the_report_is_in_the_readers_language(studies, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    set_language("zh-Hans")
    try:
        page = parsed(studies["two"])
    finally:
        set_language("en")
    assert (page.html["lang"], page.h2.text) == ("zh-Hans", "结论")


@pytest.mark.parametrize("task", LABELS)
def test_the_scores_are_read_back_as_numbers(studies, task, tmp_path):
    path = export.save_scores(studies[task], tmp_path / "scores.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbflearner,")
    assert b"\r\r" not in path.read_bytes()
    read = pd.read_csv(path)
    expected = pd.DataFrame(studies[task].score_rows())
    pd.testing.assert_frame_equal(read[expected.columns], expected, rtol=1e-12, atol=0)
    assert (set(read["file"]), set(read["label"])) == ({"花 & co.csv"}, {LABEL})


RUN = ["=1+1", "+a", "-a", "@a", "\ta", "\ra", " =a", "＝a", '=A1&"x",\n1']
CHANGED = ["007", "1-2", "1/2", "1e5", "1.10", "12:30", "5%", "$5", "(5)", "1,000", "3月1日"]
CHANGED += ["MARCH1", "2 Sep", "9 am", "true", "#N/A", "1234567890123456"]
KEPT = ["a=b", "1", "0", "42", "k-NN", "5-NN", "May", "L2", "data 2024.csv", 'a, "b"\nc', "是"]


@pytest.mark.parametrize("text", [*RUN, *CHANGED, *KEPT])
def test_a_readers_text_stays_text_in_a_spreadsheet(studies, text):
    found = studies["two"]
    renamed = {
        field: dict(zip(["Baseline", text], getattr(found, field).values(), strict=True))
        for field in ["answers", "scores"]
    }
    row = rows_of(dataclasses.replace(found, source=text, label=text, positive=text, **renamed))[-1]
    cells = {row[name] for name in ["learner", "file", "label", "positive"]}
    assert cells == {text if text in KEPT else f"'{text}"}


def test_a_long_name_that_is_nearly_a_date_is_kept(studies):
    name = "may 1 " * 200 + "x"
    assert rows_of(dataclasses.replace(studies["two"], label=name))[0]["label"] == name


@pytest.mark.parametrize(("method", "name"), [("save_report", "a.html"), ("save_scores", "a.csv")])
def test_a_file_is_replaced_only_on_request(studies, tmp_path, method, name):
    save, path = getattr(studies["number"], method), tmp_path / name
    path.write_text("mine", "utf-8")
    with pytest.raises(FileExistsError):
        save(path)
    with pytest.raises(ValueError, match="must end in"):
        save(tmp_path / "a.xlsx")
    assert path.read_text("utf-8") == "mine"
    save(path, overwrite=True)
    assert "_mine" in path.read_text("utf-8")
    assert list(tmp_path.iterdir()) == [path]
