"""Explorers in a real JupyterLab, under a real mouse. They share one server and one kernel."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import time

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from mlnotes.chapters.kmeans.explorers import drag_seeds
from tests.support.book import BOOK

pytestmark = pytest.mark.xdist_group("jupyterlab")

PATIENCE = 60_000
CELLS = {
    "roc": "from mlnotes.chapters.curves.explorers import roc_threshold\nroc_threshold",
    "seeds": "from mlnotes.chapters.kmeans.explorers import drag_seeds\ndrag_seeds",
    "swap": "from mlnotes import editing, rules\n"
    "book = editing.swap(rules.kmeans.means, lambda *given: book(*given) + 1)",
    "digit": "from mlnotes.chapters.learned_features.explorers import draw_digit\ndraw_digit",
    "wide": "from mlnotes.charts import *\nfrom mlnotes.explorers import *\n"
    "@explorer(x=Slider(1, 1000, value=1, label='X'), y=Slider(0, 10, value=1, label='Y'))\n"
    "def wide(x, y):\n"
    "    limits = {'x_log': True, 'x_limits': (1, 1000), 'y_limits': (10, 0)}\n"
    "    panel = Panel(Points([x], [y]), handles=[('x', 'y')], **limits)\n"
    "    return Chart(panel, caption=f'At {x}, {y}.')\n"
    "wide",
    "card": "from mlnotes.chapters.lbp import exercises\nexercises.window_code",
    "table": "from mlnotes.chapters.your_data.explorers import study_table\nstudy_table",
    "files": "from mlnotes.charts import *\n"
    "Chart(Panel(Points([1], [1])), downloads=[Download('Save it', '熵.csv', lambda: '熵,1')])",
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    homes = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(folder / name) for name in homes}
    (folder / "_toc.yml").touch()
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [new_code_cell(code) for code in CELLS.values()]
    nbformat.write(new_notebook(cells=cells, metadata=kernel), folder / "try.ipynb")
    shutil.copy(BOOK / "features/lbp.ipynb", folder)
    quiet = [
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.expose_app_in_browser=True",
    ]
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", *quiet]
    command = [sys.executable, "-m", "mlnotes.publish", "lab", folder, *options]
    server = subprocess.Popen(command, env=environment)
    try:
        while not (found := list(folder.glob("*/jpserver-*-open.html"))):
            assert server.poll() is None
            time.sleep(0.1)
        yield json.loads(next(found[0].parent.glob("jpserver-*.json")).read_bytes())
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="module")
def page(lab, browser):
    with browser.new_page(viewport={"width": 1280, "height": 1100}, has_touch=True) as page:
        page.set_default_timeout(120_000)
        page.goto(f"http://127.0.0.1:{lab['port']}/lab/tree/try.ipynb?token={lab['token']}")
        page.get_by_text("| Idle").wait_for()
        page.evaluate("jupyterapp.commands.execute('application:toggle-left-area')")
        page.set_default_timeout(PATIENCE)
        yield page


def run(page, name):
    cell = page.locator(f".jp-CodeCell[data-windowed-list-index='{list(CELLS).index(name)}']")
    cell.locator(".cm-content").press("Control+Enter")
    return cell.locator(".mlnotes-widget")


def show(page, name):
    """A new view, alone in the notebook."""
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    view = run(page, name)
    # Either the figure, or a traceback for the failure to show.
    page.locator(".jp-OutputArea figure, [data-mime-type$='stderr']:has-text('Error')").wait_for()
    assert view.locator("figure").count(), page.locator(".jp-OutputArea").all_inner_texts()
    return view


def says(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE)


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()


def slider(view, label):
    return view.locator(".widget-slider", has_text=label)


_PICTURE = """view => {
  const image = view.querySelector("img[data-frame]");
  return [image.getBoundingClientRect().toJSON(), image.currentSrc];
}"""


def picture(view):
    """Its box and its SVG, read in one step, since a redraw may replace it between any two."""
    box, source = view.evaluate(_PICTURE)
    return box, base64.b64decode(source.split(",")[1]).decode()


def places(view, limits):
    """From data to the screen, by the SVG's own outline of the axes rather than by data-frame."""
    view.locator("img[data-frame]").hover()
    box, svg = picture(view)
    scale = box["width"] / float(re.search(r'viewBox="0 0 (\S+)', svg)[1])
    outline = re.search(
        r'<clipPath[^>]*>\s*<rect x="(.*)" y="(.*)" width="(.*)" height="(.*)"', svg
    )
    left, top, width, height = (scale * float(part) for part in outline.groups())
    (x0, x1), (y0, y1) = limits
    return lambda x, y: (
        box["x"] + left + width * (x - x0) / (x1 - x0),
        box["y"] + top + height * (y - y1) / (y0 - y1),
    )


def seed_places(view):
    layout = drag_seeds()._layouts()[0]
    return places(view, [layout[name]["limits"] for name in "xy"])


def seed_is_at(view, number, age, salary):
    says(slider(view, f"Seed {number}: age"), f"{age:.3f}")
    says(slider(view, f"Seed {number}: salary"), f"{salary:.3f}")


def test_dragging_a_slider_redraws_the_figure(page):
    view = show(page, "roc")
    figure = view.locator("figure")
    says(figure, "It finds 74 of 106")
    before = figure.locator("img:visible").last.get_attribute("src")
    view.locator(".noUi-handle").first.drag_to(
        view.locator(".noUi-base").first, target_position={"x": 1, "y": 1}
    )
    says(figure, "It finds 106 of 106")
    assert figure.locator("img:visible").last.get_attribute("src") != before


def test_a_seed_follows_the_mouse_through_redraws_and_on_a_full_screen(page):
    view = show(page, "seeds")
    at = seed_places(view)
    page.mouse.move(*at(30, 3.5))
    page.mouse.down()
    page.mouse.move(*at(40, 4), steps=5)
    seed_is_at(view, 2, 40, 4)
    page.mouse.move(*at(21, 5.5), steps=20)  # over the other seed, which must stay
    page.mouse.move(*at(45, 7), steps=20)
    page.mouse.up()
    seed_is_at(view, 2, 45, 7)
    seed_is_at(view, 1, 21, 5.5)

    small = picture(view)[0]["width"]
    press(view, "Full screen")
    page.wait_for_function(
        "small => document.querySelector(':fullscreen img')?.getBoundingClientRect().width > small",
        arg=small * 1.1,
    )
    page.mouse.click(*seed_places(view)(25, 6))
    seed_is_at(view, 1, 25, 6)
    press(view, "Full screen")
    expect(page.locator(":fullscreen")).to_have_count(0)
    press(view, "Reset settings")
    seed_is_at(view, 2, 30, 3.4)


def test_a_drawn_digit_is_read_and_loses_no_point(page):
    view = show(page, "digit")
    strokes = view.get_by_label("Pen strokes")
    press(view, "Clear")
    expect(strokes).to_have_value("", timeout=PATIENCE)
    says(view.locator("figcaption"), "There is no ink to read.")
    at = places(view, [(-0.5, 27.5), (27.5, -0.5)])
    four = [
        [*np.linspace((12, 4), (6, 16), 7), *np.linspace((8, 16), (22, 16), 8)],
        list(np.linspace((17, 5), (17, 24), 10)),
    ]
    for stroke in four:
        page.mouse.move(*at(*stroke[0]))
        page.mouse.down()
        for point in stroke[1:]:
            page.mouse.move(*at(*point))
        page.mouse.up()
    expect(strokes).to_have_value(re.compile(r"^(\S+ ){14}\S+; (\S+ ){9}\S+$"), timeout=PATIENCE)
    drawn = [word.split(",") for word in strokes.input_value().replace(";", "").split()]
    np.testing.assert_allclose(np.array(drawn, float), np.vstack(four), atol=0.3)
    says(view.locator("figcaption"), "The network says 4")
    expect(view.locator(".mlnotes-ink polyline")).to_have_count(0, timeout=PATIENCE)


def test_a_finger_drags_on_the_narrow_picture_with_log_and_flipped_axes(page):
    view = show(page, "wide")
    wide = page.viewport_size
    page.set_viewport_size({"width": 520, "height": wide["height"]})
    try:
        page.wait_for_function("document.querySelector('img[data-frame]').naturalWidth === 330")
        at = places(view, [(0, 3), (10, 0)])
        finger = page.context.new_cdp_session(page)
        for kind, point, caption in [
            ("touchStart", (1, 2), "At 10, 2."),
            ("touchMove", (np.log10(5), 8), "At 5, 8."),
        ]:
            touch = dict(zip("xy", at(*point), strict=True))
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})
            says(view, caption)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finally:
        page.set_viewport_size(wide)


def test_a_swap_in_a_cell_changes_an_open_view_until_its_button_is_pressed(page):
    view = show(page, "seeds")
    slider(view, "Step").first.locator(".noUi-handle").press("ArrowRight")
    caption, books = view.locator("figcaption"), drag_seeds(step=2).caption
    says(caption, books)
    run(page, "swap")
    says(view, "Made with your version of means.")
    expect(caption).not_to_have_text(books, timeout=PATIENCE)
    expect(view.get_by_role("alert")).to_have_count(0)
    press(view, "Back to the book's")
    says(caption, books)
    expect(view.get_by_text("Back to the book's")).to_be_hidden()


def test_the_code_can_be_changed_run_and_reset(page):
    view = show(page, "seeds")
    view.get_by_text("Code", exact=True).click()
    code = view.locator(".mlnotes-code textarea")
    code.fill(code.input_value().replace('_("Seed 1: age")', '"Years"'))
    press(view, "Run")
    expect(slider(view, "Years")).to_be_visible(timeout=PATIENCE)
    code.fill("\n1 / 0")
    press(view, "Run")
    says(view.get_by_role("alert"), "Line 2 of your code")
    press(view, "Reset")
    seed_is_at(view, 1, 21, 5.5)


def test_an_exercise_by_hand_takes_its_answer_in_a_field(page):
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    run(page, "card")
    card = page.locator(".mlnotes-card")
    card.locator("input").fill("１７６")
    card.locator("input").press("Enter")
    says(card, "✓ Correct.")
    expect(card.get_by_text("Another hint")).to_be_hidden()
    for fold in ("Hint", "Another hint", "Solution"):
        card.get_by_text(fold, exact=True).click()
    expect(card.get_by_text("128 + 32 + 16 = 176")).to_be_visible()
    press(card, "New numbers")
    expect(card).not_to_contain_text("176")
    card.locator("input").fill("176")
    press(card, "Check")
    says(card, "✗ Not yet.")


_OPEN_AND_RUN = """async path => {
  const panel = await jupyterapp.commands.execute("docmanager:open", { path });
  await Promise.all([panel.revealed, panel.sessionContext.ready]);
  // Or only the cells in sight would be in the page.
  panel.content.notebookConfig = { ...panel.content.notebookConfig, windowingMode: "none" };
  await jupyterapp.commands.execute("notebook:run-all-cells");
  return panel.id;
}"""


def test_run_all_shows_no_solution(page):
    chapter = page.locator(f"#{page.evaluate(_OPEN_AND_RUN, 'lbp.ipynb')}")
    says(chapter.locator(".mlnotes-feedback").last, "Finish the last step")
    line = chapter.locator("pre", has_text="for column in range(width - 2)")
    expect(line).to_have_count(1)
    expect(line).to_be_hidden()
    assert "✓" not in chapter.inner_text()
    chapter.get_by_text("Hint", exact=True).last.click()
    expect(line).to_be_hidden()
    chapter.get_by_text("Solution", exact=True).last.click()
    expect(line).to_be_visible()
    page.evaluate("jupyterapp.shell.currentWidget.dispose()")


def test_a_table_is_chosen_stopped_and_saved(page, tmp_path):
    def choose(name, rows, columns):
        cells = np.random.default_rng(0).integers(0, 99, (rows, columns)).tolist()
        lines = [[*(f"$x_{n}$" for n in range(columns)), "kind"]]
        lines += [[*row, "ab"[row[0] < 50]] for row in cells]
        (tmp_path / name).write_text("\n".join(",".join(map(str, each)) for each in lines), "utf-8")
        with page.expect_file_chooser() as chooser:
            view.get_by_role("button", name="Your table").click()
        chooser.value.set_files(tmp_path / name)

    view = show(page, "table")
    choose("slow.csv", 2000, 60)
    view.get_by_role("button", name="Stop").click()
    says(view, "Stopped.")
    choose("成绩.csv", 40, 2)
    says(view, 'datasets.read_table("成绩.csv")')
    says(view.locator("figcaption"), "成绩.csv")
    with page.expect_download() as download:
        view.get_by_role("button", name="Save the scores").click()
    assert download.value.suggested_filename == "成绩-scores.csv"
    assert "成绩.csv,kind" in download.value.path().read_text("utf-8-sig")
    view.get_by_text("How to use the columns").click()
    view.get_by_label("＄x_0＄").select_option(label="ignore")
    says(view.locator("figcaption"), "$x_0$")
    assert view.locator("mjx-container").count() == 0


def test_a_chart_in_a_cell_offers_its_files(page):
    page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    run(page, "files")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save it").click()
    assert download.value.suggested_filename == "熵.csv"
    assert download.value.path().read_text("utf-8") == "熵,1"
