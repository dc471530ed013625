import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from jupyter_cache import get_cache
from markdown_it import MarkdownIt

from mlnotes._catalogues import read_catalogue
from mlnotes.publish import copying
from mlnotes.publish.cli import main
from mlnotes.publish.translation import editions, passages, upkeep
from tests.support.book import NOTEBOOKS, PROJECT, cells_of


def test_every_passage_has_a_current_and_faithful_translation():
    assert list(upkeep.problems(PROJECT)) == []


def test_an_edited_paragraph_is_reported_and_stays_english_until_it_is_retranslated(tmp_path):
    main(["init", str(tmp_path)])
    shutil.rmtree(tmp_path / "book/locale/zh-Hant")
    page = tmp_path / "book/teachers.md"
    page.write_bytes(page.read_bytes().replace(b"a first course", b"a second course"))
    assert len(list(upkeep.problems(tmp_path))) == 2  # one is missing, and one is left over
    upkeep.update_catalogues(tmp_path)
    (problem,) = upkeep.problems(tmp_path)
    assert "no current translation of 'The book suits a second" in problem
    catalogue = (tmp_path / editions.catalogue_path("book/teachers.md")).read_text("utf-8")
    assert "fuzzy" in catalogue
    assert "本书适合" in catalogue
    chinese = editions.edition_files(tmp_path, "zh-Hans")["book/teachers.md"].decode()
    assert "a second course" in chinese
    assert "# 给教师" in chinese


@pytest.mark.parametrize(
    ("wrong", "right", "kind"),
    [
        ("$y$", "$x$", "formulas"),
        ("0.25", "0.5", "numbers"),
        ("b.md", "a.md", "links"),
        ("{m}", "{n}", "placeholders"),
        ("召回率", "查全率", "glossary"),
    ],
)
def test_a_translation_that_says_something_else_is_caught(wrong, right, kind):
    english = "**recall** (查全率) $x$ is 0.5 of {n}, see [it](a.md)"
    chinese = "见[此处](a.md)，**查全率** $x$ 是 {n} 的 0.5"
    assert list(upkeep.differences(english, chinese)) == []
    assert kind in "".join(upkeep.differences(english, chinese.replace(right, wrong)))


def test_bold_beside_chinese_punctuation():
    html = MarkdownIt().render(passages.with_safe_bold("**注意：**样本是**“好”**的，**正类**也是"))
    assert (html.count("<strong>"), html.count("*")) == (3, 0)


def test_only_the_words_of_a_cell_change():
    source = (
        '# Size\nprint("西瓜", f"{n:.1f} of "\n      f"{d[\'Size\']} rows", color="red")  # note'
    )
    words = {"{0} of {1} rows": "{1} 行中的 {0}", "Size": "大小", "red": "红"}
    expected = '# Size\nprint("西瓜", f"{d[\'大小\']} 行中的 {n:.1f}", color="red")  # note'
    assert passages.code_in(source, lambda text: words.get(text, text)) == expected


def test_the_small_reader_of_catalogues_agrees_with_babel():
    for path in [PROJECT / upkeep.PACKAGE_CATALOGUE, *(PROJECT / "book/locale").rglob("*.po")]:
        expected = {message.id: message.string for message in upkeep.load(path) if message.id}
        assert read_catalogue(path, "zh-Hans") == expected


def numbers_in(cell):
    """Every number that a cell shows, but for those in the pictures and in the markup."""
    parts = [out.get("text") or out.data.get("text/plain", "") for out in cell.outputs]
    return Counter(re.findall(r"\d+(?:\.\d+)?", "".join(parts)))


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_chinese_notebooks_give_the_english_numbers(path, language, site):
    build = site.parent / "editions" / language / "_build"
    runs = get_cache(build / ".jupyter_cache/runs")
    (run,) = [each for each in runs.list_cache_records() if Path(each.uri).name == path.name]
    pairs = list(zip(cells_of(path, "code"), runs.get_cache_bundle(run.pk).nb.cells, strict=True))
    assert any(numbers_in(english) for english, _chinese in pairs)
    for english, chinese in pairs:
        assert numbers_in(chinese) == numbers_in(english), chinese.source


def test_init_writes_the_chinese_notebooks_that_the_site_ran(site, tmp_path):
    assert main(["init", "--language", "zh-Hans", str(tmp_path)]) == 0
    assert copying.book_files(tmp_path) == copying.book_files(site.parent / "editions/zh-Hans")
