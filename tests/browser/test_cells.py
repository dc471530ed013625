"""Editing, stopping and resetting a cell."""

from playwright.sync_api import expect


def test_an_edit_reaches_later_cells_and_reset_undoes_it(new_reader):
    reader = new_reader().open("book/features/lbp")
    window, table = reader.cells().nth(1), reader.cells().nth(2)
    built = reader.output(table)
    reader.rewrite(window, "window = np.arange(9).reshape(3, 3) * 11")
    assert reader.finish(window) == "done"
    assert reader.run(table) == "done"
    assert "88 1 8 8" in reader.output(table)
    reader.press(window, "reset")
    assert reader.run(table) == "done"
    assert reader.output(table) == built


def test_errors_markup_and_an_endless_loop(new_reader):
    reader = new_reader().open("book/features/lbp")
    cell = reader.cells().nth(1)
    reader.rewrite(cell, "print('<script>alert(1)</script>'); 1 / 0")
    assert reader.finish(cell) == "error"
    assert "<script>alert(1)</script>" in reader.output(cell)
    assert "ZeroDivisionError" in reader.output(cell)
    reader.rewrite(cell, "print('going')\nwhile True: pass")
    expect(cell.locator(".cell_output")).to_contain_text("going")
    reader.press(cell, "stop")
    assert reader.finish(cell) == "stopped"
    reader.rewrite(cell, "int(np.sum([1, 2]))")
    assert (reader.finish(cell), reader.output(cell)) == ("done", "3")
    reader.wake(reader.explorer("pick_pixel"))
    assert reader.faults == []


def test_an_exercise_is_checked_in_the_page(new_reader):
    reader = new_reader().open("book/features/lbp")
    cell = reader.cells().filter(has_text="window_code.check(...)")
    for answer, feedback in [(13, "bit order is reversed"), (176, "Correct")]:
        reader.rewrite(cell, f"exercises.window_code.check({answer})")
        expect(cell.locator(".cell_output")).to_contain_text(feedback)
        reader.finish(cell)


def test_a_cell_that_needs_an_install_says_so_and_keeps_its_output(new_reader):
    cell = new_reader().open("book/features/bag-of-words").page.locator(".tag_needs-install")
    expect(cell).to_contain_text("needs a package that the browser lacks")
    expect(cell.locator(".cell_output")).to_contain_text("生命")
