"""A lecturer's term as docs/teaching.md tells it: from the wheel, far from the checkout."""

import gzip
import io
import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell

from mlnotes.publish.copying import book_files
from tests.support.book import NOTEBOOKS, PROJECT, cells_of
from tests.support.fresh_jupyter import download_and_run
from tests.support.homework import marks_from_nbgrader
from tests.support.reader import Reader

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("term")]

TITLE = "机器学习 101"
CHAPTERS = ["evaluation/regression", "rules/deduction"]  # the book has them the other way round
OWN = "book/梨"
PRIVATE = {"marks.csv": "zqprivate", "book/exam.py": "zqprivate = 1", "book/exam.md": "# zqprivate"}
EXPLORER = """@explorer(n=Slider(1, 5, value=1, label="Pears"))
def {name}(n):
    return Chart(Panel(Points(weight, weight)), caption=f"Total {{weight[:n].sum():.0f}}")
"""
MODULE = """from pathlib import Path
import numpy as np
from mlnotes.charts import Chart, Panel, Points
from mlnotes.explorers import Slider, explorer

weight = np.loadtxt(Path(__file__).parent / "重 量.txt")
"""
CARD = """from mlnotes.exercises import Problem, by_hand

@by_hand(first=(3,), deal=lambda rng: (int(rng.integers(4, 9)),), hints=["Multiply."])
def {name}(n):
    return Problem(f"There are {{n}} boxes.", answer=n * 7919, working="So.")
"""


class Lecturer:
    """Someone with an empty folder, a Python and the wheel."""

    def __init__(self, home):
        self.home = home
        self.programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.env = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
        checkouts = str(Path(sys.executable).parent)
        self.env["PATH"] = os.pathsep.join(p for p in os.get_exec_path() if p != checkouts)

        pins = re.sub(r"(?m)^-e .*", "", (PROJECT / "requirements.txt").read_text("utf-8"))
        (home / "pins.txt").write_text(pins, "utf-8")
        self.run(sys.executable, "-m", "pip", "wheel", "--no-deps", PROJECT)
        (self.wheel,) = home.glob("*.whl")
        # An environment that uv makes has no pip, which the build must therefore bring.
        self.uv("venv", "--python", sys.executable, "venv")
        self.install(self.wheel.name)
        self.bare_packages = re.findall(r"(?m)^[\w-]+", self.uv("pip", "freeze", "-p", "venv"))
        self.bare_result = self.python(
            "from mlnotes import datasets as d, features, study\n"
            "print(features.lbp_codes(d.lbp_window()))"
        )
        self.install(f"{self.wheel.name}[book]")

    def run(self, *command, cwd=None):
        done = subprocess.run(command, cwd=cwd or self.home, env=self.env, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr)[-4000:].decode(errors="replace")
        return done.stdout.decode(errors="replace")

    def uv(self, *words):
        return self.run(sys.executable, "-m", "uv", "--system-certs", *words)

    def install(self, wanted):
        self.uv("pip", "install", "--python", "venv", "--constraint", "pins.txt", wanted)

    def python(self, program):
        return self.run(self.programs / "python", "-c", program).strip()

    def mlnotes(self, *words, cwd=None):
        return self.run(self.programs / "mlnotes", *words, cwd=cwd)


def write_toc(folder, *pages):
    chapters = "".join(f"  - file: book/{page}\n" for page in pages)
    toc = f"format: jb-book\nroot: book/index\nchapters:\n{chapters}"
    (folder / "_toc.yml").write_text(toc, "utf-8")


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def extend_own_chapter(folder):
    """It starts with an explorer in a cell and exercises in a module. Add the other places."""
    (folder / "book/重 量.txt").write_text("1\n2\n3\n4\n5\n", "utf-8")
    (folder / "book/figures.py").write_text(MODULE + EXPLORER.format(name="in_module"), "utf-8")
    hidden = EXPLORER.format(name="hidden") + CARD.format(name="hidden_card")
    notebook = nbformat.read(folder / f"{OWN}.ipynb", 4)
    notebook.cells += [
        new_code_cell(hidden, metadata={"tags": ["remove-cell"]}),
        new_markdown_cell("### 3. By hand · easy\n\nCount the pears."),
        new_code_cell("hidden_card"),
        new_markdown_cell("### 4. By hand · easy\n\nCount them again."),
        new_code_cell(CARD.format(name="plain_card") + "plain_card"),
        new_markdown_cell("## Totals\n\nSee [deduction](rules/deduction.ipynb)."),
        new_code_cell("hidden"),
        new_code_cell("import figures\n\nfigures.in_module"),
    ]
    nbformat.write(notebook, folder / f"{OWN}.ipynb")


@pytest.fixture(scope="module")
def lecturer(tmp_path_factory):
    home = tmp_path_factory.mktemp("term") / "老师 的"
    home.mkdir()
    return Lecturer(home)


@pytest.fixture(scope="module")
def course(lecturer):
    lecturer.mlnotes("init", "我的 课")
    folder = lecturer.home / "我的 课"
    assert book_files(folder) == book_files(PROJECT)
    write_toc(folder, *CHAPTERS, "glossary", "teachers")
    edit(folder / "_config.yml", "title: mlnotes", f"title: {TITLE}")
    edit(folder / "_config.yml", "[en, zh-Hans, zh-Hant]", "[en, zh-Hant]")
    edit(folder / "_config.yml", "solutions: true", "solutions: false")
    lecturer.mlnotes("new", "梨", cwd=folder)
    extend_own_chapter(folder)
    for name, text in PRIVATE.items():
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def built(lecturer, course):
    lecturer.mlnotes("build", cwd=course)
    return course / "_build" / "html"


@pytest.fixture(scope="module")
def classroom(lecturer, course, built):
    """The address that ``mlnotes serve --host`` prints."""
    options = ["--host", "127.0.0.2", "--port", "0", "--no-browser"]
    command = [lecturer.programs / "mlnotes", "serve", *options]
    with subprocess.Popen(command, cwd=course, env=lecturer.env, stdout=subprocess.PIPE) as server:
        try:
            yield re.search(r"http://127\.0\.0\.2:\d+", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


@pytest.fixture
def student(browser, classroom):
    reader = Reader(browser, classroom, saving_data=True)
    yield reader
    reader.context.close()
    assert not reader.faults


def parsed(file):
    return BeautifulSoup(file.read_text("utf-8"), "html.parser")


def dead_links(site):
    files = (file for file in site.rglob("*.html") if "_static" not in file.parts)
    pages = {file.resolve(): parsed(file) for file in files}
    ids = {file: {"", *(tag["id"] for tag in page(id=True))} for file, page in pages.items()}
    for file, page in pages.items():
        for tag in page.select("[href], [src]"):
            link = urlsplit(tag.get("href") or tag.get("src") or "")
            target = (file.parent / unquote(link.path)).resolve() if link.path else file
            lost = target in ids and unquote(link.fragment) not in ids[target]
            if not link.scheme and (lost or not target.is_file()):
                yield file.relative_to(site).as_posix(), link.geturl()


def unpacked(file):
    """A file's name and content, or those of each file in it."""
    content = file.read_bytes()
    content = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    if not content.startswith(b"PK\x03\x04"):
        return {file.name: content}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def test_the_wheel_alone_is_light(lecturer):
    assert lecturer.bare_packages == ["mlnotes", "numpy"]
    assert lecturer.bare_result == "[[157]]"
    assert not [name for name in unpacked(lecturer.wheel) if "node_modules" in name]


def test_the_book_extra_brings_what_every_chapter_imports(lecturer):
    code = "\n".join(cell.source for path in NOTEBOOKS for cell in cells_of(path, "code"))
    names = set(re.findall(r"(?m)^(?:from|import) ([\w.]+)", code))
    assert {"numpy", "skimage"} <= {name.split(".")[0] for name in names}
    lecturer.python("; ".join(f"import {name}" for name in sorted(names | {"jieba"})))
    lecturer.run(lecturer.programs / "python", "-m", "pip", "download", "--help")


def test_the_site_has_the_title_editions_and_order_that_were_set(built):
    assert [edition.name for edition in built.glob("zh-*")] == ["zh-Hant"]
    wanted = [f"{page}.html" for page in [*CHAPTERS, "梨"]]
    for edition, language in [(built, "en"), (built / "zh-Hant", "zh-TW")]:
        for name in ("index", "teachers"):
            page = parsed(edition / f"book/{name}.html")
            assert (page.select_one(".logo__title").text, page.html["lang"]) == (TITLE, language)
            links = [unquote(link["href"]) for link in page.select("article a[href]")]
            assert list(dict.fromkeys(link for link in links if link in wanted)) == wanted
    assert list(built.glob("_static/live/*/*.wasm*"))


def test_no_link_is_dead(built):
    assert not list(dead_links(built))


def test_the_solutions_are_in_no_page_or_download(course, built):
    for name in [f"book/{chapter}" for chapter in CHAPTERS] + [OWN]:
        assert "<summary>Solution" in (course / f"{name}.ipynb").read_text("utf-8")
        hints = []
        for edition in (built, built / "zh-Hant"):
            download = nbformat.read(edition / f"_sources/{name}.ipynb", 4)
            prose = "\n".join(cell.source for cell in download.cells)
            for page in (parsed(edition / f"{name}.html"), BeautifulSoup(prose, "html.parser")):
                hints.append([title.text for title in page.select(".mlnotes-hint > summary")])
                assert "return np.sum((weight > threshold)" not in page.text
        assert all(hints)
        assert not [title for each in hints for title in each if re.match("Solution|解答", title)]


def test_nothing_else_in_the_folder_is_published(built):
    own = {name for pack in built.glob("_static/own/*") for name in unpacked(pack)}
    wanted = {"梨.csv", "exercises_梨.py", "figures.py", "重 量.txt"}
    assert own - {"later.json"} == {f"book/{name}" for name in wanted}
    for file in filter(Path.is_file, built.rglob("*")):
        for name, content in unpacked(file).items():
            assert b"zqprivate" not in content, (file, name)
            assert "svm.ipynb" not in name, file


def test_the_teachers_page_leads_to_the_recipes(student):
    for edition in ("", "zh-Hant/"):
        page = student.open(f"{edition}book/teachers").page
        page.locator('article a[href$="teaching.html"]').click()
        page.wait_for_url("**/*teaching.html")
        recipes = (PROJECT / "docs/teaching.md").read_text("utf-8")
        headings, written = page.locator("article h2"), re.findall("(?m)^## (.*)", recipes)
        assert headings.count() == len(written)
        assert headings.first.inner_text() == ("安裝" if edition else "Install")
        if not edition:
            assert headings.all_inner_texts() == written


@pytest.mark.parametrize("edition", ["", "zh-Hant/"])
def test_the_lecturers_explorers_and_exercises_are_live_in_class(student, edition):
    student.open(edition + OWN)
    for name, control, value, caption in [
        ("in_module", "n", 4, "Total 10"),
        ("hidden", "n", 2, "Total 200"),
        ("cut", "threshold", 130, "10 of 12"),
    ]:
        explorer = student.wake(student.explorer(name))
        student.set(explorer, control, value)
        assert caption in student.chart(explorer)["caption"]
    for name, answer in [("accuracy", "75%"), ("hidden_card", "23757"), ("plain_card", "23757")]:
        assert re.search("Correct|正確", student.answer(student.card(name), answer))
    cell = student.cells().filter(has_text="count_right.check")
    right = "lambda weight, ripe, threshold: sum((weight > threshold) == ripe)"
    student.write(cell, f"exercises.count_right.check({right})")
    assert student.run(cell) == "done"
    student.page.locator(".bd-sidebar-primary .mlnotes-solved", has_text="4/4").wait_for()


def test_the_downloaded_chapter_runs_in_a_fresh_jupyter(browser, built, tmp_path):
    notebook, address = download_and_run(browser, built, OWN, tmp_path)
    outputs = str([cell.get("outputs") for cell in notebook.cells])
    assert "171." in outputs
    assert outputs.count("application/vnd.jupyter.widget-view+json") >= 3
    assert f"]({address}/book/rules/deduction.html)" in "".join(c.source for c in notebook.cells)


def test_nbgrader_marks_a_right_a_wrong_and_an_empty_submission(lecturer, course):
    lecturer.install("nbgrader")
    words = ["week1", "lbp:4,6", "梨:1-3", "--course", "../作业 一"]
    assert "answers are public" in lecturer.mlnotes("homework", *words, cwd=course)
    marking = lecturer.home / "作业 一"
    ring = "def ring_of(window):\n    return list(window.ravel()[:8])"
    wrong = {"answer_1": "answer_1 = 5", "answer_6_1": ring}
    marks = marks_from_nbgrader(marking, "week1", wrong, lecturer.programs, lecturer.env)
    # The written answer's 3 points wait for the lecturer.
    assert marks == {"right": (12, 15), "wrong": (8, 15), "empty": (0, 15)}
    for path in (marking / "release/week1").glob("*.*"):
        for secret in (b"7919", b"walk = ", b"reverses", b"== ripe", b"zqprivate"):
            assert secret not in path.read_bytes(), path


def test_a_copy_of_the_first_release_is_brought_forward_and_builds(lecturer):
    folder = lecturer.home / "去年 的"
    with tarfile.open(PROJECT / "tests/released/01f8786/book.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    edited, deleted, untouched = (f"book/rules/{n}.ipynb" for n in ("deduction", "svm", "kmeans"))
    edit(folder / edited, '"# ', '"# My ')
    edit(folder / "_config.yml", "title: mlnotes", f"title: {TITLE}")
    write_toc(folder, "rules/deduction")
    (folder / deleted).unlink()
    before = book_files(folder)

    assert f"Kept {edited}" in lecturer.mlnotes("update", cwd=folder)
    after = book_files(folder)
    assert before[untouched] != after[untouched] == (PROJECT / untouched).read_bytes()
    assert after[edited] == before[edited]
    assert deleted not in after
    assert "# My " in lecturer.mlnotes("update", "--diff", edited, cwd=folder)

    lecturer.mlnotes("build", cwd=folder)
    site = folder / "_build" / "html"
    for edition in (site, site / "zh-Hans", site / "zh-Hant"):
        page = parsed(edition / "book/rules/deduction.html")
        assert page.select(".mlnotes-explorer")
        assert page.select_one(".logo__title").text == TITLE
    assert not list(dead_links(site))
