"""A teacher's own explorers, exercises, modules and data, on one small built book."""

import gzip
import io
import shutil
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from mlnotes.publish.new_chapter import new_chapter
from tests.support.book import PROJECT
from tests.support.chromium import served
from tests.support.reader import Reader

pytestmark = pytest.mark.slow

FILES = {
    "index.md": "# Front\n",
    "extra/tools/__init__.py": "",
    "extra/tools/years.py": (
        "from pathlib import Path\n\n"
        "def total(year):\n"
        "    return int((Path(__file__).parents[2] / f'data/{year}.txt').read_text())\n"
    ),
    "extra/frames.py": "import sklearn\n",
    "extra/unused.py": "SECRET = 1\n",
    "extra/marks.csv": "SECRET\n",
    "extra/dot.ppm": "P2 1 1 255 7\n",
    "extra/key.txt": "7",
    "extra/.env": "SECRET",
    "extra/数 据.csv": "a,b\n1,2\n3,4\n",
    "extra/out/unread.txt": "SECRET",
    **{f"data/{year}.txt": str(year * 2) for year in range(2000, 2006)},
}
CARD = """@by_hand(first=(3,), deal=lambda rng: (int(rng.integers(4, 99)),), hints=["Multiply."])
def {name}(n):
    return Problem(f"{{n}} times FACTOR", answer=n * FACTOR, working="So.")
"""
EXPLORER = """@explorer(year=Slider(2000, 2004, value=2001, label="Year"))
def {name}(year):
    return Chart(Panel(Line([0, 1], [0, 1])), caption=f"Total {{years.total(year)}}")
{name}"""
CELLS = {
    "imports": (
        "%matplotlib inline\nimport numpy as np\nimport matplotlib.pyplot as plt\n"
        "from mlnotes import datasets\nfrom mlnotes.charts import *\n"
        "from mlnotes.display import show_source\n"
        "from mlnotes.explorers import *\nfrom mlnotes.exercises import *"
    ),
    "private:remove-cell": "from tools import years\nmarks = open('marks.csv').read()",
    "factor": "from tools import years\nFACTOR = 2",
    "plot": "backend = plt.get_backend()",
    "frames": "import frames",
    "hidden-file": "len(open('.env').read())",
    "outside": "len(open('../../../outside.txt').read())",
    "picture": "pixels = datasets.read_image('dot.ppm')",
    "lesson:raises-exception": "1 / 0",
    "table": "print(list(datasets.read_table('数 据.csv').columns))",
    "write": "np.save('out/made.npy', [5])\nprint(np.load('out/made.npy'))",
    "listing": "show_source(years.total)",
    **{
        f"{name}:{tag}": EXPLORER.format(name=name)
        for name, tag in [("plain", ""), ("folded", "hide-input"), ("bare", "remove-input")]
    },
    "define:remove-cell": CARD.format(name="double")
    + "twice = CodeExercise(lambda n: 2 * n, inputs=lambda rng: (rng.random(),), hint='No.')",
    "card": "double",
    "inline": CARD.format(name="inline") + "inline",
    "stub": "def mine(n):\n    return ...",
    "answer:remove-cell": "def mine(n):\n    return int(open('key.txt').read()) - 7 + 2 * n",
    "check": "twice.check(mine)",
}


def build(folder):
    command = [sys.executable, "-m", "mlnotes.publish", "build", folder]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write_page(folder, sources):
    cells = [new_markdown_cell("# Mine")]
    for key, source in sources.items():
        name, _, tag = key.partition(":")
        cells.append(new_code_cell(source, id=name, metadata={"tags": [tag] if tag else []}))
    nbformat.write(new_notebook(cells=cells), folder / "book/extra/mine.ipynb")


def published(folder):
    files = {}
    for pack in (folder / "_build/html/_static/own").iterdir():
        archive = zipfile.ZipFile(io.BytesIO(gzip.decompress(pack.read_bytes())))
        files |= {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    return {name.removeprefix("book/"): files[name] for name in files.keys() - {"later.json"}}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my 课程")
    (folder.parent / "outside.txt").write_text("SECRET", encoding="utf-8")
    shutil.copy(PROJECT / "_config.yml", folder)
    for name, text in FILES.items():
        (folder / "book" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "book" / name).write_text(text, encoding="utf-8")
    toc = "format: jb-book\nroot: book/index\nchapters:\n  - file: book/extra/mine\n"
    (folder / "_toc.yml").write_text(toc, encoding="utf-8")
    write_page(folder, CELLS)
    new_chapter("梨", folder)
    return folder, build(folder)


@pytest.fixture
def reader(book, browser):
    with served(book[0] / "_build/html") as address:
        reader = Reader(browser, address, saving_data=True)
        yield reader
        reader.context.close()
    assert not reader.faults


def solved(reader):
    return reader.page.locator(".bd-sidebar-primary .mlnotes-solved")


def test_only_what_published_code_reads_is_published(book):
    folder, printed = book
    wanted = {"extra/tools/__init__.py", "extra/tools/years.py", "extra/数 据.csv"}
    wanted |= {"梨.csv", "exercises_梨.py", *(f"data/{year}.txt" for year in range(2000, 2005))}
    assert published(folder).keys() == wanted
    assert all(name in printed for name in wanted)
    page = (folder / "_build/html/book/extra/mine.html").read_text("utf-8")
    assert not [name for name in ("marks.csv", "key.txt") if name in page + printed]


def test_the_build_names_what_cannot_work(book):
    notes = [line for line in book[1].splitlines() if "mlnotes: in book/extra/mine" in line]
    wanted = [(1, "% and !"), (1, "matplotlib"), (4, "uses plt")]
    wanted += [(5, "sklearn (in book/extra/frames.py)"), (6, ".env is hidden")]
    wanted += [(7, "outside.txt is outside"), (8, "needs Pillow")]
    assert len(notes) == len(wanted), notes
    for note, (cell, cause) in zip(notes, wanted, strict=True):
        assert f"code cell {cell} " in note
        assert cause in note


def test_a_download_has_the_code_of_an_explorer_whose_input_is_removed(book):
    notebook = (book[0] / "_build/html/_sources/book/extra/mine.ipynb").read_text("utf-8")
    assert "def bare" in notebook
    assert "marks.csv" not in notebook


def test_explorers_and_cells_are_live_wherever_they_are_defined(reader):
    page = reader.open("book/extra/mine").page
    for name in ("bare", "folded", "plain"):
        explorer = reader.wake(reader.explorer(name))
        reader.set(explorer, "year", 2003)
        assert reader.chart(explorer)["caption"] == "Total 4006"
    expect(page.locator("#cell-imports")).to_contain_text("cannot run in a browser")
    assert "def bare" not in page.locator("article").inner_text()
    for name, text in [("table", "'a', 'b'"), ("write", "[5]"), ("listing", "def total")]:
        assert reader.run(page.locator(f"#cell-{name}")) == "done"
        assert text in reader.output(page.locator(f"#cell-{name}"))
    cell = page.locator("#cell-factor")
    reader.rewrite(cell, "while True: pass")
    reader.press(cell, "stop")
    reader.press(cell, "reset")
    reader.set(reader.explorer("bare"), "year", 2000)
    assert reader.chart(reader.explorer("bare"))["caption"] == "Total 4000"


def test_answers_are_saved_and_counted(reader):
    page = reader.open("book/extra/mine").page
    assert "Correct" in reader.answer(reader.card("inline"), "6")
    reader.write(page.locator("#cell-factor"), "raise ValueError")
    assert "Correct" in reader.answer(reader.card("double"), "6")
    reader.press(page.locator("#cell-factor"), "reset")
    reader.write(page.locator("#cell-check"), "twice.check(lambda n: n + n)")
    assert reader.run(page.locator("#cell-check")) == "done"
    page.reload()
    expect(solved(reader)).to_have_text("✓ 3/3")
    for name in ("inline", "double"):
        expect(reader.card(name).locator("input")).to_have_value("6")


def test_a_rebuild_follows_the_files(book):
    folder = book[0]
    (folder / "book/梨.csv").write_text("weight,ripe\n4321,1\n100,0\n", encoding="utf-8")
    write_page(folder, {"only": "1 + 1"})
    build(folder)
    assert published(folder).keys() == {"梨.csv", "exercises_梨.py"}
    assert b"4321" in published(folder)["梨.csv"]
    assert "4321" in (folder / "_build/html/book/梨.html").read_text("utf-8")
