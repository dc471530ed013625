"""The switch between the editions, their search, and their fonts."""

import re

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from mlnotes._chinese import FULL_WIDTH
from mlnotes.publish.glossary import read_glossary
from tests.support.book import PAGES, PROJECT

EDITIONS = {"": "english", "zh-Hans/": "chinese", "zh-Hant/": "taiwan"}


def test_the_switch_leads_to_the_same_page_and_python_is_stored_once(new_reader, site):
    reader = new_reader().open("book/rules/svm")
    for name, title in [
        ("简体中文", "最宽的街道"),
        ("繁體中文", "最寬的街道"),
        ("English", "widest street"),
    ]:
        reader.page.locator(".mlnotes-editions").get_by_text(name).click()
        expect(reader.page.locator("article h1")).to_contain_text(title)
    assert len(list(site.rglob("*.wasm"))) == 1


@pytest.mark.parametrize("edition", EDITIONS)
def test_search_finds_every_glossary_term_in_its_chapter(new_reader, edition):
    page = new_reader().open(f"{edition}search").page
    page.wait_for_function("() => Search.hasIndex()")
    search = "query => Search._performSearch(...Search._parseQuery(query)).map(result => result[0])"
    for term in read_glossary(PROJECT / "book/glossary.csv"):
        query = term[EDITIONS[edition]].split(" (")[0]
        assert f"book/{term['chapter']}" in page.evaluate(search, query), query


def test_searching_for_one_character_through_the_box(new_reader):
    page = new_reader().open("zh-Hans/search").page
    page.locator("main input[name=q]").first.fill("熵")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results")).to_contain_text("特征选择")


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_site_font_has_every_chinese_character_of_its_pages(site, edition):
    glyphs = TTFont(site / edition / "_static/chinese.woff2").getBestCmap()
    text = "".join((site / edition / f"{page}.html").read_text(encoding="utf-8") for page in PAGES)
    assert {c for c in re.findall(f"[{FULL_WIDTH}]", text) if ord(c) not in glyphs} == set()


def test_hints_buttons_and_file_messages_are_chinese(new_reader, tmp_path):
    (tmp_path / "表.csv").write_text("", encoding="utf-8")
    reader = new_reader().open("zh-Hans/book/evaluation/your-data")
    study = reader.wake(reader.explorer("study_table"))
    study.get_by_label("你的表格").set_input_files(tmp_path / "表.csv")
    expect(study.get_by_role("alert")).to_contain_text("是空的")
    expect(reader.cells().nth(1).get_by_role("button", name="运行")).to_be_visible()
    card = reader.card("baseline_accuracy")
    expect(card.get_by_role("button", name="换一组数")).to_be_visible()
    assert "这是它的错误率" in reader.answer(card, "８％")
