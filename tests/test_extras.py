"""A missing library's error names the extra, and nothing advises the bare name."""

import json
import re
import sys

import pytest

from mlnotes import _extras, _traditional, datasets, features
from mlnotes.chapters.lbp import exercises, explorers
from mlnotes.charts import lettering
from mlnotes.datasets import _workbook
from tests.support.book import PROJECT

ADVICE = r'"notebook" extra.*pip install "mlnotes\[notebook\] @ '


@pytest.mark.parametrize(
    ("library", "call"),
    [
        ("ipywidgets", explorers.edit_window.widget),
        ("ipywidgets", exercises.window_code._repr_mimebundle_),
        ("jieba", lambda: features.jieba_words("研究")),
        ("opencc", lambda: _traditional.converter.__wrapped__("s2tw")),
        ("openpyxl", lambda: _workbook._opened(b"").__enter__()),
        ("PIL", lambda: datasets.read_image("a.png")),
    ],
)
def test_an_error_names_the_extra(library, call, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=ADVICE):
        call()


def test_what_half_works_warns(monkeypatch):
    monkeypatch.setitem(sys.modules, "mlnotes.explorers._figure_widget", None)
    with pytest.warns(UserWarning, match=f"anywidget.*{ADVICE}"):
        explorers.edit_window.widget()
    monkeypatch.setattr(lettering, "book_families", lambda: ["DejaVu Sans"])
    with pytest.warns(UserWarning, match=f"Chinese font.*{ADVICE}"):
        lettering.printable("西瓜")


def test_the_advice_has_the_address_that_the_package_came_from(tmp_path, monkeypatch):
    record = tmp_path / "mlnotes-1.dist-info" / "direct_url.json"
    record.parent.mkdir()
    record.write_text(json.dumps({"url": "https://example.org/m.whl"}), "utf-8")
    monkeypatch.setattr(_extras, "__file__", str(tmp_path / "mlnotes" / "_extras.py"))
    assert _extras.install_advice("a") == 'pip install "mlnotes[a] @ https://example.org/m.whl"'


def test_nothing_advises_the_bare_name():
    bare = re.compile(r"""install (?:-\S+ )*\\?["']?mlnotes(?:\[.*?\])?+(?! @)""")
    for pattern in ["*.md", "docs/*.md", "book/**/*.md", "book/**/*.ipynb", "mlnotes/**/*.py"]:
        for file in PROJECT.glob(pattern):
            assert not bare.search(file.read_text("utf-8")), file
