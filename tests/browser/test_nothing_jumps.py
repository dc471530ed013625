"""The browser reports no layout shift from the first paint until an explorer is live."""

import pytest
from playwright.sync_api import expect

from tests.support.stillness import PHONE, WATCH_SHIFTS, shifts


@pytest.mark.parametrize("viewport", [{"width": 1280, "height": 900}, PHONE])
def test_while_a_slow_script_loads_and_python_starts(new_reader, viewport):
    reader = new_reader(saving_data=True, viewport=viewport)
    page, held = reader.page, []
    page.add_init_script(WATCH_SHIFTS)
    for name in ("page.js", "mlnotes.pack"):
        reader.context.route(f"**/{name}", lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()

    page.goto(f"{reader.address}/book/evaluation/curves.html", wait_until="commit")
    page.wait_for_function("document.readyState !== 'loading'", polling=50)
    release()
    explorer = reader.explorer("roc_threshold")
    expect(explorer).to_have_attribute("data-state", "idle")
    page.wait_for_load_state()
    assert shifts(page) == []

    explorer.evaluate("e => e.scrollIntoView({ block: 'end', behavior: 'instant' })")
    explorer.dispatch_event("pointerdown")
    expect(explorer.locator("progress")).to_be_visible()
    release()
    reader.settle(explorer)
    assert shifts(page) == []
