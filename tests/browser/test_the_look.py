"""Numbers on headings, folded imports, wordy tables, and the front page's gallery and challenge."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from mlnotes.publish.headings import has_own_number
from mlnotes.publish.imports_fold import only_imports
from tests.support.book import CHAPTERS, page_of


@pytest.mark.parametrize("edition", ["", "zh-Hant"])
def test_chapters_and_sections_are_numbered_and_the_imports_folded(site, edition):
    for number, chapter in enumerate(CHAPTERS, start=1):
        html = (site / edition / f"{page_of(chapter)}.html").read_text("utf-8")
        article = BeautifulSoup(html, "html.parser").article
        title, *sections = (
            each.text.split()[0] for each in article.select("section > :is(h1, h2)")
        )
        assert title == str(number)
        assert sections == [f"{number}.{n + 1}" for n in range(len(sections))]
        assert article.select_one("div.cell").select("details:not([open]) .cell_input"), chapter


def test_what_a_teacher_has_numbered_or_is_teaching_is_left_alone():
    assert all(map(has_own_number, ["2. Trees", "Week 3: trees", "第三章 树"]))
    assert not any(map(has_own_number, ["5×2 cross-validation", "0-1 loss", "1000 pears"]))
    assert only_imports("%matplotlib inline\nimport numpy as np")
    assert not any(map(only_imports, ["import this\nx = 1", "# nothing", "import ("]))


@pytest.mark.parametrize("edition", ["", "zh-Hant/"])
def test_only_a_table_of_sentences_is_stacked_and_only_on_a_phone(new_reader, edition):
    def columns(name, width):
        reader = new_reader(saving_data=True, viewport={"width": width, "height": 800})
        cells = reader.open(f"{edition}book/{name}").page.locator("tbody tr").first.locator("td")
        return len({cell.bounding_box()["x"] for cell in cells.all()})

    assert [columns("teachers", 375), columns("teachers", 1280)] == [1, 4]
    assert columns("source-map", 375) == 3


def test_each_chapter_has_a_card_with_a_picture_of_its_own(new_reader):
    page = new_reader(saving_data=True).open("book/index").page
    pictures = set()
    for chapter in CHAPTERS:
        card = page.locator(f'.mlnotes-gallery li:has(a[href$="/{chapter.stem}.html"])')
        card.scroll_into_view_if_needed()
        pictures.add(card.locator("img").evaluate("img => img.decode().then(() => img.src)"))
    assert len(pictures) == len(CHAPTERS)


def test_the_challenge_is_won_with_the_keyboard(new_reader):
    reader = new_reader(saving_data=True).open("book/index")
    challenge = reader.wake(reader.explorer("part_the_penguins"))
    challenge.get_by_label("Second feature").select_option(label="Bill thickness, in mm")
    for name, key, presses in [("Left end", "ArrowLeft", 14), ("Right end", "ArrowRight", 5)]:
        for _ in range(presses):
            challenge.get_by_label(name).press(key)
    expect(challenge.locator("figcaption")).to_contain_text("You have won")
