"""A reader's tab: what it can do on a page, and everything that went wrong meanwhile."""

import copy
from urllib.parse import urlsplit

from playwright.sync_api import expect

PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)

# Pictures are left out, because the two renderers draw them differently.
_OUTPUT_TEXT = """cell => {
  const copy = cell.querySelector(".cell_output").cloneNode(true);
  const unread = ".mlnotes-plot, .mlnotes-status, .mlnotes-tools, .copybtn";
  copy.querySelectorAll(unread).forEach(part => part.remove());
  copy.querySelectorAll("td, th, pre").forEach(part => part.append(" "));
  return copy.textContent.replace(/\\s+/g, " ").trim();
}"""

SET_CONTROL = """(control, value) => {
  const inputs = control.querySelectorAll("input, select, textarea");
  const place = () => JSON.parse(control.dataset.values).indexOf(value);
  const { kind } = control.dataset;
  if (kind === "grid") value.flat().forEach((cell, i) => (inputs[i].value = cell));
  else if (kind === "pick" && !value) inputs[0].selectedIndex = 0;
  else if (kind === "toggle") inputs[0].checked = value;
  else if (kind === "choice") inputs[0].selectedIndex = place();
  else inputs[0].value = kind === "levels" ? place() : value;
  inputs[0].dispatchEvent(new Event("input", { bubbles: true }));
}"""

# A reader who asks to save data gets no Python until they touch an explorer.
_SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


class Reader:
    def __init__(self, browser, address, saving_data=False, **options):
        self.context = browser.new_context(**options)
        if saving_data:
            self.context.add_init_script(_SAVE_DATA)
        self.context.set_default_timeout(PATIENCE_MS)
        self.address = address
        self.requests, self.faults = [], []
        self.context.on("request", self._note_request)
        self.context.on("requestfailed", lambda request: self.faults.append(request.url))
        self.context.on("response", self._note_response)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = self.context.new_page()
        self.page.on("console", self._note_message)
        self.page.on("dialog", lambda dialog: (self.faults.append("a dialog"), dialog.dismiss()))

    def _note_request(self, request):
        self.requests.append(request)
        if urlsplit(request.url).hostname not in (
            None,
            "127.0.0.1",
            urlsplit(self.address).hostname,
        ):
            self.faults.append(f"another host: {request.url}")

    def _note_response(self, response):
        if response.status >= 400:
            self.faults.append(f"{response.status}: {response.url}")

    def _note_message(self, message):
        if message.type == "error":
            self.faults.append(message.text)

    def open(self, name):
        self.page.goto(f"{self.address}/{name}.html")
        return self

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = 1)")

    def cells(self):
        return self.page.locator("div.cell:not(.tag_needs-install):has(.cell_input)")

    def explorer(self, function):
        return self.page.locator(f'.mlnotes-explorer[data-explorer$=":{function}"]')

    def card(self, name):
        return self.page.locator(f'.mlnotes-card[data-exercise$=":{name}"]')

    def answer(self, card, text):
        card.locator("input").fill("")
        card.locator("input").press_sequentially(text)
        card.locator("input").press("Enter")
        return card.locator(".mlnotes-feedback").inner_text()

    def wake(self, explorer):
        explorer.scroll_into_view_if_needed()
        explorer.dispatch_event("pointerdown")
        self.settle(explorer)
        return explorer

    def settle(self, explorer):
        self.page.wait_for_function(
            "e => /live|failed/.test(e.dataset.state) && e.ariaBusy === 'false'",
            arg=explorer.element_handle(),
        )
        assert explorer.get_attribute("data-state") == "live", explorer.inner_text()

    def set(self, explorer, name, value):
        explorer.locator(f'[data-name="{name}"]').evaluate(SET_CONTROL, value)
        self.settle(explorer)

    def chart(self, explorer):
        return explorer.locator(".mlnotes-chart").evaluate("figure => figure.chart")

    def output(self, cell):
        return cell.evaluate(_OUTPUT_TEXT)

    def press(self, cell, action):
        if cell.evaluate("cell => cell.matches('.mlnotes-imports:has(> details:not([open]))')"):
            cell.locator("summary").first.click()
        cell.locator(f'.mlnotes-toolbar [data-action="{action}"]').first.click()

    def finish(self, cell):
        expect(cell).not_to_have_attribute("data-state", "running")
        return cell.get_attribute("data-state")

    def run(self, cell):
        self.press(cell, "run")
        return self.finish(cell)

    def source(self, cell):
        editor = cell.locator(".cm-content")
        editor.wait_for()
        return "\n".join(editor.locator(".cm-line").all_text_contents())

    def write(self, cell, source):
        self.press(cell, "edit")
        editor = cell.locator(".cm-content")
        editor.press("ControlOrMeta+a")
        editor.press("Delete")
        self.page.keyboard.insert_text(source)

    def rewrite(self, cell, source):
        self.write(cell, source)
        self.page.keyboard.press("Shift+Enter")

    def new_tab(self):
        other = copy.copy(self)
        other.page = self.context.new_page()
        return other
