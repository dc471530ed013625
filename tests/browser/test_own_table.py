"""A reader's own table in the page: from choosing the file to saving the report."""

import csv
import re

import numpy as np
import openpyxl
import pytest
from playwright.sync_api import expect

TAG = "<img src=x onerror=alert(1)>"
# Wider than its box: some of it is out of sight.
OVERFLOWS = "box => box.scrollWidth > box.clientWidth + 1"


def marks(count=60):
    noise = np.random.default_rng(0).integers(0, 30, (count, 2)).tolist()
    rows = [[a + 40 * (n % 2), b, ["fail", "pass"][n % 2]] for n, (a, b) in enumerate(noise)]
    return [["$x$", TAG, "result"], *rows]


def write(path, rows):
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")
    return path


@pytest.fixture
def opened(new_reader):
    readers = []

    def open_page(**options):
        readers.append(new_reader(**options).open("book/evaluation/your-data"))
        return readers[-1], readers[-1].wake(readers[-1].explorer("study_table"))

    yield open_page
    assert [reader.faults for reader in readers] == [[]]


def choose(reader, study, path):
    with reader.page.expect_file_chooser() as chooser:
        study.get_by_label("Your table").click()
    chooser.value.set_files(path)
    expect(study.locator(".mlnotes-filename")).to_have_text(path.name)
    reader.settle(study)


def pick(reader, study, label, option):
    study.get_by_label(re.compile(f"^{re.escape(label)}")).select_option(label=option)
    reader.settle(study)


def saved(reader, study, button, folder):
    with reader.page.expect_download() as download:
        study.get_by_role("button", name=button).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_refused_files_are_mended_with_the_controls(opened, tmp_path):
    reader, study = opened()
    alert, view = study.get_by_role("alert"), study.locator(".mlnotes-view")
    expect(study.get_by_label("Header row")).to_be_hidden()
    rows = marks()
    rows[3][1] = "twelve"
    choose(reader, study, write(tmp_path / "slip.csv", rows))
    expect(alert).to_contain_text("twelve")
    expect(view).to_contain_text(f"$x$,{TAG},result")
    study.get_by_text("How to use the columns").press("Enter")
    pick(reader, study, TAG, "ignore")
    expect(alert).to_be_empty()
    expect(view.locator("figcaption")).to_contain_text("clearly better")

    study.get_by_text("How to read the file").click()
    pick(reader, study, "Header row", "100")
    expect(alert).not_to_be_empty()
    expect(study.get_by_role("button", name="Save the report")).to_have_count(0)

    book = openpyxl.Workbook()
    for sheet, count in ((book.active, 2), (book.create_sheet("2"), 40)):
        for row in marks(count):
            sheet.append(row)
    book.save(tmp_path / "marks.xlsx")
    choose(reader, study, tmp_path / "marks.xlsx")
    expect(study.get_by_label("Header row")).to_have_value("work it out")
    expect(study.get_by_label(TAG, exact=True)).to_have_value("")
    pick(reader, study, "Sheet", "Sheet")
    expect(alert).not_to_be_empty()
    expect(view).to_contain_text("2 rows and 3 columns")
    pick(reader, study, "Sheet", "2")
    expect(alert).to_be_empty()
    expect(view).to_contain_text("40 rows and 3 columns")
    assert study.locator("img, .katex").count() == 0


def test_the_report_and_the_scores_are_saved(opened, tmp_path):
    reader, study = opened(color_scheme="dark")
    choose(reader, study, write(tmp_path / "成绩 1.csv", marks()))
    scores = saved(reader, study, "Save the scores", tmp_path)
    rows = list(csv.DictReader(scores.read_text("utf-8-sig").splitlines()))
    assert {(row["file"], row["label"]) for row in rows} == {("成绩 1.csv", "result")}
    assert max(float(row["estimate"]) for row in rows) == 1

    report = saved(reader, study, "Save the report", tmp_path)
    assert report.name == "成绩 1-report.html"
    page = reader.context.new_page()
    page.goto(report.as_uri())
    for text in ("成绩 1.csv", TAG, study.locator("figcaption").inner_text()):
        expect(page.locator("main")).to_contain_text(text)
    assert page.locator("script, img, link, [src], [href]:not([href^='data:'])").count() == 0
    pictures = page.locator(".mlnotes-plot > svg[role=img]")
    assert pictures.count() == study.locator(".mlnotes-plot").count() > 0
    ink = pictures.first.locator("text").last.evaluate("text => getComputedStyle(text).fill")
    assert max(map(int, re.findall(r"\d+", ink))) < 140


def test_cells_read_the_file_under_its_own_name(opened, tmp_path):
    reader, study = opened()
    cell = reader.cells().first
    imports = cell.locator(".cell_input pre").text_content()
    choose(reader, study, write(tmp_path / "我的 marks.csv", marks()))
    call = 'datasets.read_table("我的 marks.csv")'
    expect(study.locator(".mlnotes-for-cells")).to_contain_text(call)
    expect(reader.page.locator(".cell[data-state=stale]")).to_have_count(0)

    def output_of(source):
        reader.rewrite(cell, f"{imports}\n{source}")
        reader.finish(cell)
        return reader.output(cell)

    assert "PermissionError" in output_of('open("我的 marks.csv", "w")')
    assert output_of('import os; os.remove("我的 marks.csv")') == ""
    reader.rewrite(cell, "while True: pass")
    reader.press(cell, "stop")
    reader.press(cell, "reset")
    assert output_of(f"len({call})") == "60"

    choose(reader, study, write(tmp_path / "我的 marks.csv", marks(30)))
    expect(cell.locator(".mlnotes-stale")).to_contain_text("your file has changed")
    assert (reader.run(cell), reader.output(cell)) == ("done", "30")

    # Under edited code the explorer is drawn anew, and must keep the file.
    assert reader.run(reader.cells().filter(has=study)) == "done"
    expect(reader.wake(study).locator(".mlnotes-view")).to_contain_text("30 rows")

    choose(reader, study, write(tmp_path / "colorsys.py", marks(20)))
    assert reader.run(cell) == "error"
    both = 'import colorsys; colorsys.ONE_THIRD < 1, len(datasets.read_table("colorsys.py"))'
    assert output_of(both) == "(True, 20)"

    reader.page.reload()
    assert reader.run(cell) == "error"
    assert "forgets that when it is reloaded" in reader.output(cell)


def test_five_hundred_columns_on_a_phone(opened, tmp_path):
    reader, study = opened(viewport={"width": 375, "height": 700})
    for box in study.locator(".mlnotes-table > div").all():
        assert not box.evaluate(OVERFLOWS)
    cells = np.random.default_rng(0).integers(0, 99, (200, 500)).tolist()
    rows = [["class", *(f"gene {n}" for n in range(500))]]
    rows += [["ab"[n % 2], *row] for n, row in enumerate(cells)]
    study.get_by_label("Your table").set_input_files(write(tmp_path / "genes.csv", rows))
    study.locator("progress[value]").wait_for()
    study.get_by_role("button", name="Stop").click()
    expect(study).to_have_attribute("data-state", "failed")
    expect(study.locator(".mlnotes-view")).to_be_hidden()
    expect(study.get_by_label("Label column")).to_have_value("class")

    study.get_by_text("How to use the columns").click()
    roles = study.get_by_role("group", name="Each column's role")
    expect(roles).to_contain_text("Showing 16 of 501")
    roles.get_by_label("Find by name").fill("E 499")
    expect(study).to_have_attribute("aria-busy", "false")
    roles.get_by_role("combobox", name="gene 499").select_option("ignore")
    roles.get_by_label("Find by name").fill("")
    expect(roles.get_by_role("combobox").last).to_have_value("ignore")
    assert not reader.page.locator("html").evaluate(OVERFLOWS)
