"""A reader's edits and results outlive the page."""

import json
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.chromium import served
from tests.support.small_book import build_small_book

LBP = "book/features/lbp"
CHANGES = "(code ^ (code >> 1 | code % 2 << 7)).bit_count()"
VERSION_1 = Path(__file__).parent / "fixtures" / "work-version-1.json"


@pytest.fixture
def reader(new_reader):
    return new_reader(saving_data=True).open(LBP)


def exercise(reader):
    return reader.cells().filter(has_text="count_changes.check(").first


def field(reader):
    return reader.card("window_code").locator("input")


def downloaded(reader, action):
    reader.unfold()
    with reader.page.expect_download() as download:
        reader.page.locator(f'article [data-action="{action}"]').click()
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def bring(reader, content):
    reader.unfold()
    outcome = reader.page.locator('.mlnotes-work [role="status"]')
    outcome.evaluate("line => line.replaceChildren()")
    file = {"name": "w.json", "mimeType": "application/json", "buffer": content}
    reader.page.locator('[data-action="import"]').set_input_files(file)
    expect(outcome).not_to_be_empty()
    return outcome.inner_text()


def test_an_answer_survives_the_next_page_and_another_edition_and_does_not_run(reader):
    for body, feedback in [("code.bit_count()", "counted the ones"), (CHANGES, "Correct")]:
        source = f"exercises.count_changes.check(lambda code: {body})"
        reader.rewrite(exercise(reader), source)
        assert reader.finish(exercise(reader)) == "done"
        assert feedback in reader.output(exercise(reader))
    reader.page.locator("a.right-next").click()
    reader.page.wait_for_url("**/edges.html")
    reader.requests.clear()
    for go in (reader.page.go_back, reader.page.reload, lambda: reader.open(f"zh-Hant/{LBP}")):
        go()
        assert reader.source(exercise(reader)) == source
        assert reader.output(exercise(reader)).startswith("✓ Correct")
    assert [request.url for request in reader.requests if "/python-" in request.url] == []


def test_an_explorer_does_not_run_saved_code(reader):
    reader.write(reader.cells().nth(1), "while True: pass")
    reader.page.reload()
    reader.set(reader.wake(reader.explorer("edit_window")), "comparison", ">=")
    assert reader.cells().nth(1).get_attribute("data-state") == "stale"


def test_two_tabs_keep_each_others_work(reader):
    other = reader.new_tab().open(LBP)
    reader.write(reader.cells().nth(1), "first = 1")
    other.write(other.cells().nth(2), "second = 2")
    expect(other.cells().nth(1).locator(".cm-content")).to_have_text("first = 1")
    other.write(other.cells().nth(1), "first = 3")
    expect(reader.cells().nth(1).locator(".cm-content")).to_have_text("first = 3")
    reader.page.reload()
    assert [reader.source(reader.cells().nth(n)) for n in (1, 2)] == ["first = 3", "second = 2"]


def test_reset_can_be_undone_even_after_a_reload(reader):
    cell = reader.cells().nth(1)
    reader.write(cell, "mine = 1")
    reader.press(cell, "reset")
    reader.press(cell, "reset")
    reader.page.reload()
    expect(cell.locator(".cell_input")).to_contain_text("datasets.lbp_window()")
    reader.press(cell, "undo")
    assert reader.source(cell) == "mine = 1"
    expect(cell.locator('[data-action="undo"]')).to_be_hidden()


def test_a_rebuilt_site_keeps_work_and_offers_that_of_a_lost_cell(new_reader, tmp_path):
    with served(build_small_book(tmp_path, ["a = 1", "b = 2"])) as address:
        reader, late = (new_reader(at=address).open("page") for _ in range(2))
        for cell, source in zip(reader.cells().all(), ["a = 10", "b = 20"], strict=True):
            reader.write(cell, source)
        late.write(late.cells().first, "a = 7")
        build_small_book(tmp_path, ["new = 0", "b = 2"])
        reader.page.reload()
        assert reader.source(reader.cells().nth(1)) == "b = 20"
        expect(reader.page.locator(".mlnotes-offer pre")).to_have_text("a = 10")
        expect(reader.cells().first).not_to_contain_text("a = 10")
        code = [cell["source"] for cell in downloaded(late, "download")["cells"][4:]]
        assert list(map("".join, code)) == ["new = 0", "b = 2", "a = 7"]


@pytest.mark.parametrize("fault", ["refused", "full"])
def test_storage_that_fails_is_reported_and_the_work_can_still_be_exported(new_reader, fault):
    reader = new_reader(saving_data=True)
    if fault == "refused":
        refuse = "{ get() { throw new DOMException('no', 'SecurityError') } }"
        reader.context.add_init_script(f"Object.defineProperty(window, 'localStorage', {refuse})")
    reader.open(LBP)
    if fault == "full":
        reader.page.evaluate("""() => { for (let n = 0, size = 2 ** 20; size >= 1; n++)
            try { localStorage[n] = 'x'.repeat(size) } catch { size /= 2 } }""")
    cell = reader.cells().nth(1)
    reader.rewrite(cell, "6 * 7")
    assert (reader.finish(cell), reader.output(cell)) == ("done", "42")
    expect(cell.get_by_text("Your work is not being saved")).to_be_visible()
    assert "Nothing was changed" in bring(reader, VERSION_1.read_bytes())
    assert [entry["source"] for entry in downloaded(reader, "export")["entries"]] == ["6 * 7"]


def test_the_downloaded_notebook_has_the_edits_and_no_stale_output(reader):
    book = downloaded(reader, "download")
    reader.write(reader.cells().nth(2), "print('西瓜')")
    mine = nbformat.reads(json.dumps(downloaded(reader, "download")), 4)
    nbformat.validate(mine)
    code = [cell for cell in mine.cells[3:] if cell.cell_type == "code"]
    assert (len(mine.cells), code[2].source) == (len(book["cells"]), "print('西瓜')")
    assert code[1].outputs
    assert not any(cell.outputs for cell in code[2:])


def test_version_1_opens_whole_and_is_exported_as_it_came(reader):
    assert "Cells imported: 5" in bring(reader, VERSION_1.read_bytes())
    assert "Already here: 5" in bring(reader, VERSION_1.read_bytes())
    entries = json.loads(VERSION_1.read_bytes())["entries"]
    exported = downloaded(reader, "export")["entries"]
    assert sorted(exported, key=lambda entry: entry["saved"], reverse=True) == entries
    expect(reader.card("window_code").get_by_role("status")).to_have_text("✓ Correct.")
    for entry in entries[1], entries[3], entries[4]:
        expect(reader.page.locator(".mlnotes-work")).to_contain_text(entry["source"])
    reader.page.get_by_role("button", name="Swap").click()
    expect(field(reader)).to_have_value("180")
    expect(reader.page.locator(".mlnotes-work")).to_contain_text(entries[0]["source"])
    assert reader.faults == []


def test_version_1_in_storage_is_read_and_what_is_not_understood_is_left(reader):
    entry = json.loads(VERSION_1.read_bytes())["entries"][0]
    stored = {
        'mlnotes-work/1 /html/ ["book/features/lbp","98b7c0ca","current"]': json.dumps(entry),
        "mlnotes-work/1 /html/ broken": "{",
        'mlnotes-work/1 /another-book/ ["book/features/lbp","0","current"]': json.dumps(entry),
        "mlnotes-work/2 /html/ later": "?",
    }
    reader.page.evaluate("items => Object.assign(localStorage, items)", stored)
    reader.page.reload()
    expect(field(reader)).to_have_value("176")
    assert downloaded(reader, "export")["entries"] == [entry]
    assert reader.page.evaluate("({ ...localStorage })").items() >= stored.items()


def test_an_import_overwrites_nothing_and_a_wrong_file_changes_nothing(reader):
    field(reader).fill("1")
    before, good = downloaded(reader, "export"), json.loads(VERSION_1.read_bytes())
    broken = [good | {"entries": [*good["entries"], {"page": 1}]}, good | {"version": 2}, None, []]
    notebook = json.dumps(downloaded(reader, "download")).encode()
    for content in [b"", b"\x89PNG", VERSION_1.read_bytes()[:400], notebook] + [
        json.dumps(each).encode() for each in broken
    ]:
        assert "Nothing was changed" in bring(reader, content)
    assert downloaded(reader, "export") == before
    assert "Kept beside yours: 1" in bring(reader, VERSION_1.read_bytes())
    expect(field(reader)).to_have_value("1")
    expect(reader.page.locator(".mlnotes-work")).to_contain_text("check(176)")
