"""The explorer for a reader's own table, called and as a widget."""

import datetime
import threading
from pathlib import Path

import pytest

from mlnotes import datasets
from mlnotes.chapters.your_data.explorers import study_table
from mlnotes.charts import Chart
from mlnotes.display import Table
from mlnotes.explorers import CannotDraw, TableFile, _widgets, explorer, report_progress
from mlnotes.explorers._kept_files import keep

MARKS = "分数,及格\n" + "".join(f"{i * 7 % 40},{'是否'[i * 7 % 40 < 15]}\n" for i in range(40))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def view():
    made = _widgets._View(study_table)
    yield made
    made.box.close()


def choose(view, text, name="t.csv"):
    about = {"name": name, "type": "", "size": 1, "last_modified": datetime.datetime.now()}
    view.fields["file"].value = ({**about, "content": memoryview(text.encode("gbk"))},)


def written(text):
    Path("t.csv").write_text(text, encoding="utf-8")
    return "t.csv"


@pytest.mark.parametrize(
    ("header", "label"),
    [("a,b,c,d", "c"), ("Class,b,c,d", "Class"), ("y,target,c,d", "target"), ("a,b,c,label", "c")],
)
def test_the_first_label_is_named_like_one_or_the_last_that_could_be(header, label):
    rows = "".join(f"{n % 2},{n % 3},{n % 4},remark {n}\n" for n in range(30))
    assert study_table._resolve({"file": written(f"{header}\n{rows}")})[0]["label"] == label


def test_released_keywords():
    settings = {"encoding": "utf-8", "decimal": ".", "label": "及格", "select": 20}
    chart = study_table(file=written(MARKS), positive="是", **settings)
    assert "“是”" in chart.caption


def test_a_refusal_shows_the_first_lines_and_still_lists_the_columns():
    settings, offers = {"file": written(MARKS.replace("\n7,", "\nseven,"))}, {}
    with pytest.raises(CannotDraw, match="seven") as refusal:
        study_table._resolve(settings, offers)
    assert "3  seven,否" in repr(refusal.value.instead)
    assert list(offers["roles"]) == ["分数", "及格"]
    assert study_table(**settings, roles={"分数": "category"}).downloads


def test_a_study_that_cannot_run_shows_the_rows_and_the_columns():
    with pytest.raises(CannotDraw) as refusal:
        study_table(file=written(MARKS), roles={"分数": "ignore"})
    rows, *_columns = refusal.value.instead.panels
    assert rows.columns["分数"] == ["0", "7", "14", "21", "28"]
    assert "40 rows and 2 columns" in rows.caption


def test_a_new_file_resets_the_settings_and_is_there_for_cells(view):
    view.fields["encoding"].value = "utf-8"
    assert view.problem.value
    assert "How your file begins" in view.figure.value
    assert not view.downloads.children
    choose(view, MARKS, "成绩.csv")
    assert (view.problem.value, view.fields["encoding"].value) == ("", "")
    assert view.fields["label"].value == "及格"
    assert len(datasets.read_table("成绩.csv")) == 40
    assert "成绩.csv" in view.fields["file"].note.value

    sent = []
    view.figure.send = sent.append
    for each in view.downloads.children:
        each.click()
    assert [each["filename"] for each in sent] == ["成绩-report.html", "成绩-scores.csv"]
    assert "<svg" in sent[0]["text"]
    assert all("成绩.csv" in each["text"] for each in sent)


def test_roles_are_found_by_name_and_text_stays_text(view):
    names = ["<img onerror=x>", "$x$", *(f"gene {n}" for n in range(498))]
    choose(view, ",".join(names) + "\n" + ",".join(map(str, range(500))) + "\n")
    assert "&lt;img onerror=x&gt;" in view.figure.value
    assert "<img onerror" not in view.figure.value + view.problem.value
    roles = view.fields["roles"].row
    assert len(roles.menus) == 16
    assert "$" not in roles.menus["$x$"].description
    roles.search.value = "E 400"
    roles.menus["gene 400"].value = "ignore"
    roles.search.value = "gene 497"
    assert (list(roles.menus), roles.value) == (["gene 400", "gene 497"], {"gene 400": "ignore"})
    choose(view, "gene 400,b\n1,2\n")
    assert (list(roles.menus), roles.value) == (["gene 400", "b"], {})


def test_a_kept_file_never_replaces_another_or_passes_for_a_module():
    Path("a.csv").write_bytes(b"mine")
    kept = [keep(name, b"new") for name in ("a.csv", "a.csv", "numpy.py", "../b.csv")]
    assert list(map(str, kept)) == ["a (2).csv", "a (2).csv", "numpy.py.txt", "b.csv"]
    assert (Path("a.csv").read_bytes(), kept[0].read_bytes()) == (b"mine", b"new")


def test_in_a_kernel_a_slow_drawing_can_be_stopped(monkeypatch):
    started, pressed, threads = threading.Event(), threading.Event(), []

    @explorer(file=TableFile(label="Table"))
    def slow(file):
        if file:
            threads.append(threading.current_thread())
            report_progress(1, 3)
            started.set()
            pressed.wait(30)
            report_progress(2, 3)
        return Chart(Table({"done": [True]}))

    monkeypatch.setattr(_widgets, "_in_kernel", lambda: True)
    view = _widgets._View(slow)
    choose(view, MARKS)
    assert started.wait(30)
    assert view.working.layout.display is None
    view.stop_button.click()
    pressed.set()
    threads[0].join()
    assert (view.problem.value, view.figure.value) == ("Stopped.", "")
    view.box.close()


def test_a_label_of_numbers_can_be_classes_or_a_number():
    file = written("x,y\n" + "".join(f"{n % 3 + n % 7 / 10},{n % 3}\n" for n in range(42)))
    aims = study_table._resolve({"file": file})[1]["positive"]
    assert list(aims) == ["", "<classes>", "<number>", "2", "1", "0"]
    for aim, words in {"<classes>": "3 classes", "<number>": "R²", "1": "“1”"}.items():
        assert words in repr(study_table(file=file, positive=aim))


@pytest.mark.parametrize(("rows", "folds"), [(40, 10), (400, 5), (900, 3)])
def test_a_large_table_gets_fewer_folds_and_says_so(rows, folds):
    lines = "".join(f"see you at {n % 50} {['ok', 'win'][n % 2]},{n % 2}\n" for n in range(rows))
    chart = study_table(file=written(f"message,label\n{lines}"), roles={"message": "text"})
    assert (f"asked for {folds} folds" in chart._repr_html_()) == (folds < 10)
