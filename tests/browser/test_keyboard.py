"""The site under real key presses, and its frame in browsers that refuse something."""

import re

import pytest
from playwright.sync_api import expect

KMEANS = "book/rules/kmeans"
NARROW = {"viewport": {"width": 375, "height": 700}}
MOST_STOPS = 400

_FOCUS = """async () => {
  const focused = document.activeElement;
  if (focused === document.body) return null;
  await new Promise(requestAnimationFrame);
  focused.reached = true;
  const parts = [focused, focused.closest(".cm-editor"), focused.querySelector(".toctree-toggle")];
  const ringed = parts.filter(Boolean).map(part => getComputedStyle(part)).some(style =>
    (style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2)
    || /0px 0px 0px [2-9]/.test(style.boxShadow));
  const box = focused.getBoundingClientRect();
  const seen = focused.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    && box.right > 0 && box.left < innerWidth && box.bottom > 0 && box.top < innerHeight;
  return { shown: ringed && seen, html: focused.outerHTML.slice(0, 160) };
}"""

_NOT_REACHED = """
[...document.querySelectorAll("a[href], button, summary, input, select, textarea")]
  .filter(each => each.checkVisibility({ visibilityProperty: true }) && !each.reached)
  .filter(each => !each.disabled && each.id !== "pst-back-to-top")
  .map(each => each.outerHTML.slice(0, 160))"""


def tab_to(target, key="Tab"):
    for _ in range(MOST_STOPS):
        if target.evaluate("target => target === document.activeElement"):
            return
        target.page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def press_on(target, key):
    tab_to(target)
    target.page.keyboard.press(key)


def toggle(page, side):
    return page.locator(f".bd-header-article button.{side}-toggle")


@pytest.mark.parametrize(("name", "options"), [("book/index", {}), (KMEANS, NARROW)])
def test_tab_reaches_every_control_and_always_shows_where_it_is(new_reader, name, options):
    reader = new_reader(saving_data=True, reduced_motion="reduce", **options).open(name)
    reader.context.route("**/worker.js", lambda _route: None)  # the page stays as it was built
    stops = []
    for _ in range(MOST_STOPS):
        reader.page.keyboard.press("Tab")
        if not (stop := reader.page.evaluate(_FOCUS)):
            break
        stops.append(stop)
    assert [stop["html"] for stop in stops if not stop["shown"]] == []
    assert reader.page.evaluate(_NOT_REACHED) == []


def test_the_first_stop_skips_the_contents(new_reader):
    page = new_reader(saving_data=True).open(KMEANS).page
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to main content")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)


@pytest.mark.parametrize("side", ["primary", "secondary"])
def test_a_drawer_opens_and_gives_the_focus_back(new_reader, side):
    page = new_reader(saving_data=True, reduced_motion="reduce", **NARROW).open(KMEANS).page
    button = toggle(page, side)
    page.evaluate("scrollTo(0, 900)")
    press_on(button, "Enter")
    expect(page.locator(f"dialog.bd-sidebar-{side} :focus")).to_have_count(1)
    expect(button).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(button).to_have_attribute("aria-expanded", "false")
    assert page.evaluate("scrollY") == 900


def test_the_contents_drawer_closes_after_a_choice(new_reader):
    page = new_reader(saving_data=True, **NARROW).open(KMEANS).page
    press_on(toggle(page, "secondary"), "Space")
    press_on(page.locator('dialog[open] a[href="#exercises"]'), "Enter")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#exercises > h2")).to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(page.locator("#exercises :focus")).to_have_count(1)


def test_the_buttons_in_the_header(new_reader):
    page = new_reader(saving_data=True).open(KMEANS).page
    press_on(toggle(page, "primary"), "Enter")
    expect(page.locator(".bd-sidebar-primary")).to_be_hidden()
    expect(toggle(page, "primary")).to_be_focused()
    expect(toggle(page, "primary")).to_have_attribute("aria-expanded", "false")

    downloads = page.locator(".dropdown-download-buttons")
    press_on(downloads.locator("> button"), "Enter")
    page.keyboard.press("ArrowDown")
    expect(downloads.locator(".dropdown-item").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(downloads.locator(".dropdown-menu")).to_be_hidden()

    switch = page.locator(".theme-switch-button")
    tab_to(switch)
    for key, mode in [("Enter", "dark"), ("Space", "light")]:
        page.keyboard.press(key)
        expect(page.locator("html")).to_have_attribute("data-mode", mode)
        expect(switch).to_be_focused()


def test_a_cell_and_an_exercise(new_reader):
    reader = new_reader(saving_data=True).open("book/features/lbp")
    cell, keyboard = reader.cells().nth(2), reader.page.keyboard
    press_on(cell.locator('[data-action="edit"]'), "Enter")
    expect(cell.locator(".cm-content")).to_be_focused()
    keyboard.press("ControlOrMeta+a")
    keyboard.type("6 * 7")
    keyboard.press("Escape")
    keyboard.press("Enter")
    assert (reader.finish(cell), reader.output(cell)) == ("done", "42")
    press_on(cell.locator('[data-action="reset"]'), "Space")
    expect(cell.locator(".cm-content")).to_have_count(0)

    card = reader.card("window_code")
    tab_to(card.locator("input"))
    keyboard.type("176\n")
    expect(card.get_by_role("status")).to_have_text("✓ Correct.")
    press_on(card.get_by_text("Hint", exact=True), "Enter")
    expect(card.get_by_text("Another hint")).to_be_visible()


def test_what_is_dragged_or_played_follows_the_keys(new_reader):
    reader = new_reader(saving_data=True).open(KMEANS)
    seeds = reader.explorer("drag_seeds")
    tab_to(seeds.locator("input").first)
    reader.settle(seeds)
    (part,) = [part for part in reader.chart(seeds)["parts"] if part["plot"]]
    dragged = [name for handle in part["plot"]["handles"] for name in handle]
    assert len(dragged) >= 4
    keys = [(seeds.locator(f"input[name={name}]"), "PageUp") for name in dragged]
    for control, key in [*keys, (seeds.get_by_role("button", name="Next"), "Space")]:
        before = reader.chart(seeds)
        press_on(control, key)
        reader.settle(seeds)
        assert reader.chart(seeds) != before


def test_a_digit_is_typed_in_place_of_drawn(new_reader):
    reader = new_reader(saving_data=True).open("book/features/learned-features")
    pad = reader.explorer("draw_digit")
    tab_to(pad.get_by_label("Pen strokes"))  # which selects its text
    reader.page.keyboard.type("11,3 9,17")
    reader.settle(pad)
    expect(pad.locator("figcaption")).to_contain_text("The network says 1")


def test_a_file_is_chosen(new_reader, tmp_path):
    (tmp_path / "marks.csv").write_text("hours,result\n1,fail\n9,pass\n")
    reader = new_reader(saving_data=True).open("book/evaluation/your-data")
    study = reader.explorer("study_table")
    with reader.page.expect_file_chooser() as chooser:
        press_on(study.get_by_label("Your table"), "Space")
    chooser.value.set_files(tmp_path / "marks.csv")
    expect(study.locator(".mlnotes-filename")).to_have_text("marks.csv")
    press_on(study.get_by_role("button", name="Clear"), "Enter")
    expect(study.locator(".mlnotes-filename")).to_be_empty()


def test_code_that_opens_later_can_be_scrolled_at_once(new_reader):
    reader = new_reader(saving_data=True, **NARROW).open(KMEANS)
    seeds = reader.explorer("drag_seeds")
    # The theme makes such stops too, but only once the page has been still for a while.
    reader.page.evaluate("""setInterval(() => {
      document.querySelector("article").appendChild(new Text()).remove();
    }, 20)""")
    press_on(seeds.locator('[data-action="code"]'), "Enter")
    code = seeds.locator(".mlnotes-code pre")
    expect(code).to_have_attribute("tabindex", "0", timeout=10_000)
    reader.page.keyboard.press("Tab")
    expect(code).to_be_focused()
    reader.page.keyboard.press("ArrowRight")
    expect(code).not_to_have_js_property("scrollLeft", 0)


def test_the_menus_open_without_javascript(new_reader):
    page = new_reader(java_script_enabled=False, **NARROW).open(KMEANS).page
    chapters, sections = page.locator(".bd-sidebar-primary"), page.locator(".bd-sidebar-secondary")
    page.get_by_role("link", name="On this page").click()
    sections.locator('a[href="#exercises"]').click()
    expect(sections).to_be_hidden()
    expect(page.locator("#exercises > h2")).to_be_in_viewport()

    page.get_by_role("link", name="Chapters", exact=True).click()
    expect(chapters).to_be_visible()
    page.mouse.click(360, 400)
    expect(chapters).to_be_hidden()
    expect(page.locator("#exercises > h2")).to_be_in_viewport()
    page.get_by_role("link", name="Chapters", exact=True).press("Enter")
    chapters.get_by_role("link", name="Glossary").click()
    expect(page).to_have_url(re.compile("glossary.html$"))


def test_the_frame_works_where_storage_is_refused(new_reader):
    reader = new_reader(saving_data=True, color_scheme="dark", **NARROW)
    refuse = "{ get() { throw new DOMException('no', 'SecurityError') } }"
    for name in ("localStorage", "sessionStorage"):
        reader.context.add_init_script(f"Object.defineProperty(window, '{name}', {refuse})")
    page = reader.open(KMEANS).page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator(".theme-switch-button").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    toggle(page, "primary").click()
    expect(page.locator("dialog[open]")).to_be_visible()
    assert reader.faults == []


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_slides_for_a_reader_who_asks(new_reader, wish, moves):
    page = new_reader(saving_data=True, reduced_motion=wish, **NARROW).open(KMEANS).page
    moving = """[...document.querySelectorAll("*")].map(e => getComputedStyle(e)).some(style =>
        parseFloat(style.transitionDuration) || style.animationName !== "none"
        || style.scrollBehavior === "smooth")"""
    assert page.evaluate(moving) == moves
