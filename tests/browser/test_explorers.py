"""What a reader can do with an explorer, beyond setting its controls."""

import re

import numpy as np
import openpyxl
from PIL import Image
from playwright.sync_api import expect

from mlnotes import datasets


def caption(explorer):
    return explorer.locator("figcaption")


def test_input_given_while_python_starts_is_kept_and_the_newest_wins(new_reader):
    reader = new_reader()
    held = []
    reader.context.route("**/mlnotes.pack", lambda route: held.append(route))
    window = reader.open("book/features/lbp").explorer("edit_window")
    expect(window.locator(".mlnotes-plot img:visible").first).to_be_attached()
    for value in ("1", "255", "5"):
        window.get_by_label("row 1, column 1").fill(value)
    expect(window.locator("progress")).to_be_visible()
    while not held:
        reader.page.wait_for_timeout(50)
    held[0].continue_()
    reader.settle(window)
    expect(caption(window)).to_contain_text("the code is 29")
    window.get_by_label("row 1, column 1").fill("999")
    expect(window.get_by_role("alert")).to_contain_text("from 0 to 255")


def test_markup_typed_as_text_stays_text(new_reader):
    reader = new_reader().open("book/features/bag-of-words")
    texts = reader.wake(reader.explorer("compare_texts"))
    for name in ("dictionary", "first"):
        reader.set(texts, name, "i<script>x <script>alert(1)</script>")
    expect(texts.locator("svg text", has_text="i<script>x")).to_have_count(1)
    assert texts.locator("script").count() == 0
    assert reader.faults == []


def test_dragging_playing_and_the_keyboard(new_reader):
    reader = new_reader().open("book/rules/kmeans")
    seeds = reader.wake(reader.explorer("drag_seeds"))
    plot = seeds.locator(".mlnotes-pointable")
    plot.scroll_into_view_if_needed()
    box, mouse = plot.bounding_box(), reader.page.mouse
    mouse.move(box["x"] + 0.35 * box["width"], box["y"] + 0.75 * box["height"])
    mouse.down()
    mouse.move(box["x"] + 0.9 * box["width"], box["y"] + 0.2 * box["height"], steps=8)
    mouse.up()
    assert float(seeds.locator("input[name=age2]").input_value()) > 50
    assert float(seeds.locator("input[name=age1]").input_value()) == 21
    seeds.get_by_role("button", name="Next").click()
    expect(caption(seeds)).to_contain_text("moves to its mean")
    seeds.locator("input[name=step]").press("ArrowLeft")
    expect(caption(seeds)).to_contain_text("joins the nearest")
    seeds.get_by_role("button", name="Play").click()
    expect(caption(seeds)).to_contain_text("The final sum of squares is 219.34")


def test_touch_on_a_dark_phone(new_reader):
    phone = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "color_scheme": "dark"}
    reader = new_reader(**phone).open("book/rules/svm")
    point = reader.wake(reader.explorer("drag_point"))
    plot = point.locator(".mlnotes-pointable")
    box = plot.bounding_box()
    plot.tap(position={"x": 0.35 * box["width"], "y": 0.65 * box["height"]})
    expect(caption(point)).to_contain_text("The classes overlap")
    ink = plot.locator("svg text").first.evaluate("text => getComputedStyle(text).fill")
    assert min(map(int, ink.strip("rgb()").split(","))) > 128


def test_drawing_a_digit(new_reader):
    reader = new_reader().open("book/features/learned-features")
    pad = reader.wake(reader.explorer("draw_digit"))
    pad.get_by_role("button", name="Clear").click()
    reader.settle(pad)
    plot = pad.locator(".mlnotes-pointable")
    plot.scroll_into_view_if_needed()
    box, mouse = plot.bounding_box(), reader.page.mouse
    mouse.move(box["x"] + 0.55 * box["width"], box["y"] + 0.15 * box["height"])
    mouse.down()
    mouse.move(box["x"] + 0.45 * box["width"], box["y"] + 0.85 * box["height"], steps=10)
    mouse.up()
    reader.settle(pad)
    assert "The network says 1" in caption(pad).inner_text()


def test_uploading_tables(new_reader, tmp_path):
    wine = datasets.wine()
    rows = [["酒精", "颜色", "是否合格", "产地"]]
    rows += [
        [x[0], x[9], "是" if k == 0 else "否", f"<b>{k}</b>"]
        for x, k in zip(wine.X, wine.y, strict=True)
    ]
    table, sheet, broken = (tmp_path / name for name in ("葡萄酒 1.csv", "葡萄酒.xlsx", "坏.csv"))
    table.write_text("\r\n".join(",".join(map(str, row)) for row in rows), encoding="gbk")
    broken.write_text("a,b\n1,2\n1,2,3\n4,5", encoding="utf-8")
    book = openpyxl.Workbook()
    for row in rows[:121]:
        book.active.append(row)
    book.save(sheet)

    reader = new_reader().open("book/evaluation/your-data")
    study = reader.wake(reader.explorer("study_table"))
    study.locator("[type=file]").set_input_files(table)
    expect(study.get_by_label("Label column")).to_have_value("产地")
    study.get_by_label("positive class").select_option("<b>2</b>")
    expect(caption(study)).to_contain_text("“<b>2</b>”")
    study.get_by_label("Label column").select_option("是否合格")
    expect(caption(study)).to_contain_text("of the 59 samples of “是”")
    study.get_by_label("positive class").select_option("否")
    expect(caption(study)).to_contain_text("of the 119 samples of “否”")
    study.get_by_text("How to read the file").click()
    study.get_by_label("Encoding").select_option("UTF-8")
    expect(study.get_by_role("alert")).to_contain_text("not valid utf-8")
    study.locator("[type=file]").set_input_files(sheet)
    expect(study.locator(".mlnotes-view")).to_contain_text("120 samples")
    study.locator("[type=file]").set_input_files(broken)
    expect(study.get_by_role("alert")).to_contain_text("Row 3 has 3 cells")
    expect(caption(study)).to_be_empty()
    # A browser reports a second choice of the same file only if the input was emptied meanwhile.
    expect(study.locator("[type=file]")).to_have_value("")
    expect(study.locator(".mlnotes-filename")).to_have_text("坏.csv")
    broken.write_text("a,b\n" + "".join(f"{n * 7 % 31},{n % 2}\n" for n in range(30)), "utf-8")
    with reader.page.expect_file_chooser() as chooser:
        study.locator("[type=file]").click()
    chooser.value.set_files(broken)
    expect(study.locator(".mlnotes-view")).to_contain_text("30 rows")
    assert {request.method for request in reader.requests} == {"GET"}
    assert reader.faults == []


def test_uploading_photographs(new_reader, tmp_path):
    upright = np.zeros((90, 60, 3), np.uint8)
    upright[:45] = 255
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(upright)).save(tmp_path / "转.jpg", exif=exif)
    Image.new("RGBA", (800, 400)).save(tmp_path / "clear.png")
    (tmp_path / "phone.heic").write_bytes(b"\0\0\0\x18ftypheic")

    reader = new_reader().open("book/features/edges")
    photo = reader.wake(reader.explorer("edges_of_photo"))
    red_at = "(canvas, y) => canvas.getContext('2d').getImageData(30, y, 1, 1).data[0]"
    photo.locator("[type=file]").set_input_files(tmp_path / "转.jpg")
    expect(caption(photo)).to_contain_text("60 pixels wide and 90 high")
    assert [photo.locator("canvas").first.evaluate(red_at, y) for y in (5, 85)] == [255, 0]
    photo.locator("[type=file]").set_input_files(tmp_path / "clear.png")
    expect(caption(photo)).to_contain_text("384 pixels wide and 192 high")
    assert photo.locator("canvas").first.evaluate(red_at, 5) == 255
    photo.locator("[type=file]").set_input_files(tmp_path / "phone.heic")
    expect(photo.get_by_role("alert")).to_contain_text(re.compile("Its format is .*hei[cf]"))
    photo.get_by_role("button", name="Clear").click()
    expect(caption(photo)).to_contain_text("300 pixels wide")
    assert reader.faults == []


def test_a_redraw_keeps_the_marks_that_did_not_change(new_reader):
    reader = new_reader().open("book/evaluation/regression")
    line = reader.wake(reader.explorer("fit_by_eye"))
    groups = line.locator(".mlnotes-svg > g")
    groups.evaluate_all("groups => groups.forEach(group => (group.seen = true))")
    reader.set(line, "left", 2)
    new = groups.evaluate_all("groups => groups.filter(g => !g.seen).map(g => g.ariaLabel)")
    assert new == ["line", "line", "dot"]  # the errors, the line and its two handles
