"""Changing the book's algorithms in the page."""

import json

import pytest
from playwright.sync_api import expect

from mlnotes.editing import restore
from tests.support.book import BOOK
from tests.support.experiments import edit


def listing(reader, function):
    return reader.page.locator(f'.cell[data-targets*=":{function}"]')


def change(reader, cell, old, new):
    text = cell.locator(".cell_input pre").first.text_content()
    assert old in text
    reader.rewrite(cell, text.replace(old, new))


def caption(explorer):
    return explorer.locator("figcaption")


@pytest.fixture
def reader(new_reader):
    return new_reader(saving_data=True).open("book/features/lbp")


def test_reversing_the_walk_changes_the_whole_page_and_comes_back(reader):
    codes, window = listing(reader, "lbp_codes"), reader.explorer("edit_window")
    table, figure = reader.cells().nth(2), reader.cells().nth(3)
    the_map = reader.cells().filter(has_text="Figure 1-22")
    histograms = reader.cells().filter(has_text="Three CC0 photographs")
    assert "show_source" not in codes.inner_text()
    built = reader.output(table)
    reader.unfold()
    change(reader, codes, *edit(BOOK / "features/lbp.ipynb"))
    assert reader.finish(codes) == "done"
    expect(caption(window)).to_contain_text("the code is 185")
    assert "The code is 185" in reader.output(figure)
    assert reader.output(table) != built
    for user in (window, table, figure, the_map, histograms):
        expect(user.get_by_text("Made with your version of lbp_codes")).to_be_visible()
    assert reader.cells().nth(1).locator(".mlnotes-changed").is_hidden()
    assert reader.page.locator(".mlnotes-stale:visible").count() == 0

    assert reader.answer(reader.card("window_code"), "176") == "✓ Correct."

    the_map.get_by_role("button", name="Back to the book's").click()
    expect(caption(window)).to_contain_text("the code is 157")
    assert (reader.output(table), reader.run(figure)) == (built, "done")
    assert "The code is 157" in reader.output(figure)
    expect(reader.page.locator(".mlnotes-changed:visible, .mlnotes-stale:visible")).to_have_count(0)
    assert reader.faults == []


def test_with_the_median_the_explorer_ignores_an_outlier(new_reader):
    reader = new_reader(saving_data=True).open("book/rules/kmeans")
    seeds, means = reader.wake(reader.explorer("drag_seeds")), listing(reader, "means")
    reader.set(seeds, "outlier", True)
    seeds.locator("input[name=step]").press("End")

    def highest_centre():
        reader.settle(seeds)
        marks = reader.chart(seeds)["parts"][0]["plot"]["marks"]
        return max(next(mark["y"] for mark in marks if mark["label"] == "Centres"))

    assert highest_centre() > 8
    change(reader, means, *edit(BOOK / "rules/kmeans.ipynb"))
    assert reader.finish(means) == "done"
    assert highest_centre() == pytest.approx(6.9)
    reader.press(means, "reset")
    assert highest_centre() > 8


def test_an_error_points_at_the_readers_line_and_an_endless_loop_stops(reader):
    codes, window = listing(reader, "lbp_codes"), reader.explorer("edit_window")
    reader.rewrite(codes, "def lbp_codes(image:\n    pass")
    assert reader.finish(codes) == "error"
    assert "SyntaxError" in reader.output(codes)
    reader.rewrite(codes, "def codes(image): pass")
    reader.finish(codes)
    assert "must still define lbp_codes" in reader.output(codes)

    reader.rewrite(codes, "def lbp_codes(image, **options):\n    return 1 / 0")
    assert reader.finish(codes) == "error"
    for place in (codes, window):
        expect(place.locator(".traceback pre").first).to_contain_text("line 2\n    return 1 / 0")
    expect(caption(window)).to_be_hidden()

    reader.rewrite(codes, "def lbp_codes(image, **options):\n    while True: pass")
    expect(window.get_by_role("button", name="Stop")).to_be_visible()
    reader.press(codes, "stop")
    assert reader.finish(codes) == "stopped"
    reader.settle(window)
    expect(caption(window)).to_contain_text("the code is 157")
    expect(codes).to_contain_text("not in use until you run it")


def test_a_saved_listing_waits_to_be_run_and_downloads_as_a_swap(reader):
    codes = listing(reader, "lbp_codes")
    text = codes.locator("pre").text_content().replace(*edit(BOOK / "features/lbp.ipynb"))
    reader.write(codes, text)
    reader.page.reload()
    expect(codes).to_contain_text("not in use until you run it")
    expect(caption(reader.wake(reader.explorer("edit_window")))).to_contain_text("is 157")
    with reader.page.expect_download() as download:
        reader.page.locator('article [data-action="download"]').click()
    cells = json.loads(download.value.path().read_text(encoding="utf-8"))["cells"]
    namespace = {}
    try:
        for cell in (cell for cell in cells[3:] if cell["cell_type"] == "code"):
            exec("".join(cell["source"]), namespace)
        assert namespace["features"].lbp_codes(namespace["window"]).item() == 185
    finally:
        restore()


def test_an_explorer_opens_takes_a_new_control_and_keeps_its_settings(reader):
    light = reader.wake(reader.explorer("light_and_noise"))
    reader.set(light, "noise", 4)
    before = caption(light).inner_text()
    light.get_by_role("button", name="Code").click()
    code = light.locator(".mlnotes-code")
    text = code.locator("pre").text_content()
    text = text.replace("@explorer(", '@explorer(flip=Toggle(label="Flip"),')
    text = text.replace("def light_and_noise(", "def light_and_noise(flip, ")
    reader.rewrite(code, text.replace("changed = light", "changed = (1 - 2 * flip) * light"))
    assert reader.finish(code) == "done"
    expect(caption(light)).to_have_text(before)
    light.get_by_label("Flip").check()
    expect(caption(light)).not_to_have_text(before)

    reader.rewrite(code, text.replace("changed = light", "changed = typo"))
    assert reader.finish(code) == "error"
    light.get_by_role("link", name="light_and_noise, line").first.click()
    expect(code.locator(".cm-content")).to_be_focused()
    light.get_by_role("button", name="Back to the book's").click()
    expect(light.get_by_label("Flip")).to_have_count(0)
    expect(caption(light)).to_have_text(before)
    assert reader.faults == []


def test_settings_are_shared_as_a_link_and_reset(reader, new_reader):
    window = reader.wake(reader.explorer("edit_window"))
    reader.write(reader.cells().nth(1), "secret = 1")
    window.get_by_label("row 1, column 1").fill("5")
    reader.set(window, "comparison", ">=")
    window.get_by_role("button", name="Share these settings").click()
    link = window.locator(".mlnotes-link input").input_value()
    assert "secret" not in link
    other = new_reader(saving_data=True)
    other.page.goto(link)
    shared = other.explorer("edit_window")
    expect(caption(shared)).to_have_text(caption(window).inner_text())
    expect(shared).to_be_in_viewport()
    shared.get_by_role("button", name="Reset settings").click()
    expect(caption(shared)).to_contain_text("With >, the bits are 10011101")

    odd = "explorer=pick_pixel&set.row=1e9&set.column=__import__('os')&set.other=1&code=1/0"
    other.page.goto(f"{link.partition('?')[0]}?{odd}")
    expect(caption(other.explorer("pick_pixel"))).to_contain_text("row 254, column 144")
    assert other.faults == []


def test_on_the_whole_screen_the_figure_grows_and_a_click_still_lands(new_reader):
    reader = new_reader(viewport={"width": 1920, "height": 1080}).open("book/features/lbp")
    pick = reader.wake(reader.explorer("pick_pixel"))
    plot = pick.locator(".mlnotes-pointable")
    small = plot.bounding_box()["width"]
    pick.get_by_role("button", name="Full screen").click()
    reader.page.wait_for_function(
        "([plot, small]) => plot.getBoundingClientRect().width > 1.5 * small",
        arg=[plot.element_handle(), small],
    )
    box = plot.bounding_box()
    reader.page.mouse.click(box["x"] + box["width"] * 0.75, box["y"] + box["height"] / 2)
    at = [int(pick.locator(f"input[name={name}]").input_value()) for name in ("column", "row")]
    assert at == pytest.approx([192, 128], abs=3)
    pick.get_by_role("button", name="Leave full screen").click()
    assert plot.bounding_box()["width"] == small


def test_an_explorer_outlasts_a_broken_listing_and_saved_code_below_is_not_run(new_reader):
    reader = new_reader(saving_data=True).open("book/features/edges")
    reader.write(reader.cells().filter(has_text="peaks.check(").first, "while True: pass")
    reader.page.reload()
    stages, canny = listing(reader, "canny_stages"), reader.explorer("tune_canny")
    text = stages.locator("pre").first.text_content()
    reader.rewrite(stages, text.replace("    blurred = ", "    blurred = 1 / 0 + "))
    assert reader.finish(stages) == "error"
    expect(canny).to_contain_text("ZeroDivisionError")
    reader.rewrite(stages, text + "# mine")
    assert reader.finish(stages) == "done"
    expect(caption(canny)).to_be_visible()
    expect(reader.page.locator(".traceback")).to_have_count(0)
