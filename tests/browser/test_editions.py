"""The switch between the editions, their frame, and their fonts."""

import re

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from mlnotes._chinese import FULL_WIDTH
from tests.support.book import PAGES

EDITIONS = ["", "zh-Hans/", "zh-Hant/"]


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


@pytest.mark.parametrize("width", [1280, 375])
def test_the_switch_stays_in_reach_and_keeps_the_section(new_reader, width):
    options = {"viewport": {"width": width, "height": 700}, "reduced_motion": "reduce"}
    page = new_reader(saving_data=True, **options).open("book/rules/svm").page
    section = page.locator("article section > section").nth(3)
    section.evaluate("section => scrollTo(0, scrollY + section.getBoundingClientRect().top + 200)")
    for name in ("简体中文", "繁體中文", "English"):
        link = page.locator(".mlnotes-editions").get_by_label(name)
        expect(link).to_be_in_viewport()
        link.click()
        expect(link).to_have_count(0)
        expect(section.locator("h2")).to_be_in_viewport()


_FRAME_WORDS = """() => {
  document.querySelectorAll("article, script, noscript, style, kbd, .bd-links, .toc-entry,"
    + ".prev-next-title, .mlnotes-editions, #jb-print-docs-body").forEach(part => part.remove());
  const names = ["title", "aria-label", "placeholder", "data-bs-original-title", "alt"];
  return [document.body.textContent, ...[...document.body.querySelectorAll("*")]
    .flatMap(each => names.map(name => each.getAttribute(name)))].join(" ");
}"""


@pytest.mark.parametrize("name", ["zh-Hans/book/rules/svm", "zh-Hant/book/index", "zh-Hans/search"])
def test_the_frame_has_no_english(new_reader, name):
    words = new_reader(saving_data=True).open(name).page.evaluate(_FRAME_WORDS)
    assert set(re.findall("[A-Za-z]{2,}", words)) <= {"mlnotes", "PDF", "pdf", "MB", "ipynb"}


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
