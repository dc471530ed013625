"""mlnotes homework: the source passes, the release hides, and nbgrader marks it."""

import subprocess
import sys
import tarfile
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mlnotes.publish.cli import main
from mlnotes.publish.homework.assignment import chosen_in, source_files
from tests.support.book import BOOK, CHAPTERS
from tests.support.homework import failures, released, stubbed

ROOT = BOOK.parent
WITH_EXERCISES = [chapter.stem for chapter in CHAPTERS if "### 1. " in chapter.read_text("utf-8")]
WRONG_RING = "def ring_of(window):\n    return list(window.ravel()[:8])"
KEY = """
from pathlib import Path
from mlnotes.exercises import CodeExercise

heights = [int(line) for line in (Path(__file__).parent / "身高.csv").read_text().split()]

def secret(x):
    return x - 7919 + max(heights)

shift = CodeExercise(secret, inputs=lambda rng: (rng.random(),), hint="Mind the shift.")
"""
CARD = """
from mlnotes.exercises import Problem, by_hand

@by_hand(first=(3,), deal=lambda rng: (int(rng.integers(4, 9)),), hints=["Multiply."])
def product(n):
    return Problem(f"There are {n} boxes.", answer=n * 7919, working="Secret working.")
"""


def sheet(choice, book=ROOT, numbers=0):
    files = source_files(chosen_in(book, [choice]), numbers)
    return nbformat.reads(next(iter(files.values())).decode(), 4)


def assert_sound(notebook):
    nbformat.validate(notebook)
    assert len({cell.metadata.nbgrader.grade_id for cell in notebook.cells}) == len(notebook.cells)
    assert not any(failures(notebook).values())
    assert all(failures(notebook, lambda cell: stubbed(cell.source)).values())
    text = released(notebook)
    assert not any(mark in text for mark in ("<details", "SOLUTION", "Solution.", ".ipynb"))


@pytest.fixture
def own_book(tmp_path):
    folder = tmp_path / "我的 书" / "book"
    folder.mkdir(parents=True)
    toc = "format: jb-book\nroot: book/index\nchapters:\n- file: book/mine\n"
    (folder.parent / "_toc.yml").write_text(toc, "utf-8", newline="\r\n")
    (folder.parent / "_config.yml").write_text("title: Mine\n", "utf-8")
    (folder / "index.md").write_text("# Mine\n", "utf-8")
    (folder / "key.py").write_text(KEY, "utf-8", newline="\r\n")
    (folder / "身高.csv").write_text("150\n180\n", "utf-8")
    (folder / "private.csv").write_text("marks", "utf-8")
    cells = [
        new_markdown_cell("# Mine\n\n## 1. A numbered section"),
        new_code_cell("%matplotlib inline\nfrom key import heights, shift\nscale = [1]"),
        new_code_cell("scale.append(2)\nunused = 1 / 0"),
        new_code_cell(CARD, metadata={"tags": ["remove-cell"]}),
        new_markdown_cell("## Exercises\n\n### 1. By hand · easy\n\nSee [LBP](lbp.ipynb#top)."),
        new_code_cell("product"),
        new_markdown_cell("### 2. Debug · hard\n\nMend it."),
        new_code_cell("def moved(x):\n    return x + max(heights) * scale[1]\nshift.check(moved)"),
        new_markdown_cell("### 3. In code\n\nDouble it."),
        new_code_cell(
            "from mlnotes.exercises import CodeExercise\n"
            "def right(x):\n    return 2 * x + 7919 - 7919\n"
            "twice = CodeExercise(right, inputs=lambda rng: (rng.random(),), hint='Add.')\n"
            "def double(x):\n    return ...\ntwice.check(double)"
        ),
        new_markdown_cell("### 4. Why?\n\nWhy not?\n\n### 5. Try\n\nDraw it."),
        new_code_cell("picture = ..."),
        new_markdown_cell("## Further reading\n\nNothing."),
    ]
    nbformat.write(new_notebook(cells=cells), folder / "mine.ipynb")
    return folder.parent


@pytest.mark.slow
@pytest.mark.parametrize("chapter", WITH_EXERCISES)
def test_every_exercise_alone_passes_with_its_solution_and_fails_without(chapter):
    [(read, numbers)] = chosen_in(ROOT, [chapter])
    assert len(numbers) >= 6
    for task in read.tasks:
        [content] = source_files([(read, {task.number})]).values()
        notebook = nbformat.reads(content.decode(), 4)
        assert_sound(notebook)
        assert bool(failures(notebook, lambda cell: stubbed(cell.source))) != ("Why" in task.title)
        assert "stores no answer" not in content.decode()
        assert ".solution" not in content.decode()
        for part in task.parts:
            assert not any(code in released(notebook) for code in part.solutions)


def test_a_card_shows_its_numbers_and_not_its_answer():
    notebook = sheet("lbp:1")
    assert ">110</td>" in released(notebook)
    assert "176" not in released(notebook)
    assert "anticlockwise" in str(failures(notebook, lambda cell: "answer_1 = 134")["test_1"])
    dealt = sheet("lbp:1", numbers=3)
    assert_sound(dealt)
    assert failures(dealt, lambda cell: "answer_1 = 176")["test_1"]


def test_the_student_gets_the_bug_to_mend():
    assert "counts[codes.ravel()] += 1" in released(sheet("lbp:5"))


def test_a_function_from_an_exercise_that_was_not_set_is_given():
    assert "def nearest_label(" in released(sheet("first-learners:6"))
    assert "squared.argmin" not in released(sheet("first-learners:2,6"))


def test_a_wrong_step_costs_only_its_own_marks():
    found = failures(
        sheet("lbp:6"), lambda cell: WRONG_RING if cell.id == "answer_6_1" else cell.source
    )
    assert [bool(error) for error in found.values()] == [True, False, False]


def test_a_teachers_exercises_are_marked_and_their_answers_stay_behind(
    own_book, tmp_path, monkeypatch, capsys
):
    assert main(["homework", "w", "--book", str(own_book), "mine", "--course", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    assert "15 points, of which you mark 6" in said
    assert "answers are public" in said
    folder = tmp_path / "source/w"
    assert {path.name for path in folder.iterdir()} == {"mine.ipynb", "key.py", "身高.csv"}
    notebook = nbformat.read(folder / "mine.ipynb", 4)
    text = released(notebook) + (folder / "key.py").read_text("utf-8")
    assert "There are 3 boxes." in text
    assert not any(word in text for word in ("7919", "23757", "ecret", "Further"))
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    try:
        assert_sound(notebook)
        found = failures(notebook, lambda cell: stubbed(cell.source))
    finally:
        sys.modules.pop("key", None)
    assert "Mind the shift." in str(found["test_2"])


@pytest.mark.slow
def test_the_released_books_exercises_can_be_set(tmp_path):
    with tarfile.open(ROOT / "tests/released/01f8786/book.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    for chapter in ("lbp", "kmeans"):
        notebook = sheet(chapter, tmp_path)
        assert_sound(notebook)
        assert len(failures(notebook)) >= 2
    assert "176" not in released(sheet("lbp", tmp_path))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("w lpb", "no chapter lpb: choose from mine"),
        ("w mine:4-9", "no exercise 6: it has 1, 2, 3, 4, 5"),
        ("w mine:3-1", "write it like mine:1,3-4"),
        ("w mine:", "write it like mine:1,3-4"),
        ("mine", "give a name and exercises"),
        ("mine:1 mine:2", "cannot name an assignment"),
        ("../w mine", "cannot name an assignment"),
        ("w mine --lang2", "no option --lang2"),
        ("w mine --book nowhere", "holds no book"),
    ],
)
def test_a_mistake_gets_a_sentence_and_writes_nothing(own_book, monkeypatch, capsys, words, said):
    monkeypatch.chdir(own_book)
    assert main(["homework", *words.split()]) == 1
    assert said in capsys.readouterr().err
    assert not Path("source").exists()


def test_a_new_chapter_can_be_set_at_once(own_book, monkeypatch):
    monkeypatch.chdir(own_book)
    assert main(["new", "my-topic"]) == 0
    assert main(["homework", "w", "my-topic"]) == 0
    [path] = Path("source/w").iterdir()
    notebook = nbformat.read(path, 4)
    monkeypatch.chdir(path.parent)
    assert_sound(notebook)
    assert len(failures(notebook)) == 2
    assert "np.sum" not in released(notebook)


def test_nothing_is_overwritten(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("nbgrader_config.py").write_bytes(b"# mine")
    assert main(["homework", "w", "lbp:4"]) == 0
    first = Path("source/w/lbp.ipynb").read_bytes()
    assert main(["homework", "w", "lbp:1"]) == 1
    assert "is there already" in capsys.readouterr().err
    assert Path("source/w/lbp.ipynb").read_bytes() == first
    assert Path("nbgrader_config.py").read_bytes() == b"# mine"


def test_the_list_gives_what_to_type(capsys):
    assert main(["homework", "--list", "lbp"]) == 0
    assert "  lbp:5  Debug · medium\n" in capsys.readouterr().out


@pytest.mark.slow
def test_homework_in_chinese(tmp_path):
    words = ["homework", "第一周", "lbp:1,4", "--language", "zh-Hans", "--course", tmp_path]
    subprocess.run([sys.executable, "-m", "mlnotes.publish", *words], check=True, cwd=ROOT)
    text = released(nbformat.read(tmp_path / "source/第一周/lbp.ipynb", 4))
    assert all(part in text for part in ("手算", 'set_language("zh-Hans")', "分值：2"))
    assert "column" not in text
