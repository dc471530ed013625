"""axe-core finds no fault of any weight, light or dark, and every target suits a thumb."""

import pytest
from playwright.sync_api import expect

from tests.support import axe
from tests.support.book import PAGES

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
# The editions share their markup, so a few pages of each stand for the rest.
CHINESE = [
    "zh-Hans/book/index",
    "zh-Hans/book/rules/kmeans",
    "zh-Hant/book/evaluation/your-data",
    "zh-Hant/book/glossary",
]

_SMALL_TARGETS = """() => {
  const inText = link => {
    let block = link;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    return block.textContent.trim() !== link.textContent.trim();
  };
  const controls = "a[href], button, summary, input, select, textarea";
  return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(controls)]
    .filter(control => control.checkVisibility({ visibilityProperty: true }))
    .filter(control => !(control.matches("a") && inText(control)))
    .map(each => (each.matches("[type=checkbox], [type=radio]") ? each.labels[0] : each))
    .map(each => each.closest(".mlnotes-gallery > li") ?? each) // the link covers its card
    .map(target => [target, target.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([target, box]) => `${box.width} by ${box.height}: ${target.outerHTML.slice(0, 160)}`);
}"""


def small_targets(page):
    """What is under 44 px either way, but for links in running text."""
    return page.evaluate(_SMALL_TARGETS)


@pytest.mark.parametrize("name", [*PAGES, *CHINESE])
def test_every_page(new_reader, name):
    reader = new_reader(saving_data=True).open(name)
    reader.unfold()
    assert axe.faults_in_both_modes(reader.page) == []
    reader.page.set_viewport_size(PHONE["viewport"])
    assert axe.faults(reader.page, only=["scrollable-region-focusable"]) == []
    assert small_targets(reader.page) == []


@pytest.mark.parametrize("options", [{}, PHONE], ids=["wide", "phone"])
def test_the_search_page_with_results(new_reader, address, options):
    page = new_reader(**options).page
    page.goto(f"{address}/search.html?q=cluster")
    page.locator("#search-results li a").first.wait_for()
    page.wait_for_load_state("networkidle")
    assert axe.faults_in_both_modes(page) == []
    if options:
        assert small_targets(page) == []


@pytest.mark.parametrize("name", ["book/index", "zh-Hans/book/rules/kmeans"])
def test_a_phone_and_its_menus(new_reader, name):
    page = new_reader(saving_data=True, **PHONE).open(name).page
    assert axe.faults_in_both_modes(page) + small_targets(page) == []
    header = page.locator(".bd-header-article")
    for opener in (".primary-toggle", ".secondary-toggle", ".search-button"):
        header.locator(opener).tap()
        dialog = page.locator("dialog[open]")
        assert axe.faults_in_both_modes(page, dialog) + small_targets(page) == []
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
    header.locator(".dropdown-download-buttons > button").tap()
    expect(header.locator(".dropdown-menu.show")).to_be_visible()
    assert axe.faults_in_both_modes(page, header) + small_targets(page) == []


def test_a_tablet_has_large_targets_too(new_reader):
    wide = PHONE | {"viewport": {"width": 1280, "height": 800}}
    assert small_targets(new_reader(saving_data=True, **wide).open("book/rules/kmeans").page) == []


def assert_sound(reader, part):
    """A part of a page that has changed since it was loaded, wide and on a phone."""
    page, wide = reader.page, reader.page.viewport_size
    assert axe.faults_in_both_modes(page, part) == []
    page.set_viewport_size(PHONE["viewport"])
    assert axe.faults(page, part) + small_targets(page) == []
    page.set_viewport_size(wide)


def test_a_page_in_use(new_reader):
    reader = new_reader(saving_data=True).open("book/features/lbp")
    card = reader.card("window_code")
    for answer, mark in [("180", "✗"), ("176", "✓")]:
        assert reader.answer(card, answer).startswith(mark)
        assert_sound(reader, card)

    cell = reader.cells().nth(2)
    reader.rewrite(cell, "def half(n):  # fails\n    return n / 0\nprint('two', True)\nhalf(2)")
    assert reader.finish(cell) == "error"
    reader.unfold()
    reader.page.keyboard.type("\nwindo")
    expect(reader.page.get_by_role("option", name="window", exact=True)).to_be_visible()
    assert axe.faults_in_both_modes(reader.page, cell) == []

    explorer = reader.wake(reader.page.locator(".mlnotes-explorer").first)
    for action in ("code", "share"):
        explorer.locator(f'[data-action="{action}"]').click()
    # By now there are stale outputs and a count of solved exercises, too.
    expect(reader.page.locator(".mlnotes-stale:visible").first).to_be_visible()
    assert_sound(reader, None)


def test_an_uploaded_table(new_reader, tmp_path):
    rows = [f"{n % 7},{n % 2 * 10 + n % 5},{['fail', 'pass'][n % 2]}" for n in range(60)]
    (tmp_path / "marks.csv").write_text("\n".join(["day,hours,result", *rows]))
    reader = new_reader(saving_data=True).open("book/evaluation/your-data")
    study = reader.explorer("study_table")
    study.get_by_label("Your table").set_input_files(tmp_path / "marks.csv")
    reader.settle(study)
    reader.unfold()
    expect(study.locator(".mlnotes-view")).to_contain_text("hours")
    assert_sound(reader, study)


def test_the_checks_can_fail(new_reader):
    page = new_reader(**PHONE).page
    page.set_content('<button></button><p style="color: #ccc">Faint</p>')
    assert {"button-name:", "color-contrast:"} <= {line.split()[1] for line in axe.faults(page)}
    assert len(small_targets(page)) == 1
