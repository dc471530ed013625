"""Every page that _toc.yml lists, read and then run, with other hosts out of reach."""

import base64
import contextlib
import functools
import importlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from playwright.sync_api import expect

from mlnotes.i18n import LANGUAGES, set_language
from tests.support.book import CHAPTERS, NOTEBOOKS, PAGES, PROJECT, cells_of, page_of, printed
from tests.support.controls import native_chart, settings_to_try
from tests.support.exercises import tasks
from tests.support.stillness import assert_unmoved, explorer_boxes

# The Chinese editions differ only in their words, whose numbers test_translations.py checks.
# These few show that the page's Python speaks each language.
RUN_IN_CHINESE = ["zh-Hans/book/rules/deduction", "zh-Hant/book/evaluation/your-data"]
RUN = {
    **{page_of(path): path for path in NOTEBOOKS},
    **{page: PROJECT / f"{page[8:]}.ipynb" for page in RUN_IN_CHINESE},
}


@pytest.fixture(scope="module")
def native():
    """A process for each language, since an explorer takes its language as it is imported."""
    spawn = multiprocessing.get_context("spawn")
    with contextlib.ExitStack() as stack:
        pools = {
            language: stack.enter_context(ProcessPoolExecutor(1, spawn, set_language, (language,)))
            for language in LANGUAGES
        }
        yield lambda language, *request: pools[language].submit(native_chart, *request).result()


def assert_same_data(live, native, place):
    if isinstance(native, dict):
        assert live.keys() == native.keys(), place
        for key in native:
            assert_same_data(live[key], native[key], f"{place}.{key}")
    elif isinstance(native, list):
        assert len(live) == len(native), place
        for index, pair in enumerate(zip(live, native, strict=True)):
            assert_same_data(*pair, f"{place}[{index}]")
    elif isinstance(native, float):
        assert live == pytest.approx(native, rel=1e-6, abs=1e-6), place
    elif place.endswith(".pixels"):
        # A value halfway between two of the 256 levels may round either way.
        pixels = [np.frombuffer(base64.b64decode(text), np.uint8) for text in (live, native)]
        assert np.abs(np.subtract(*pixels, dtype=int)).max() <= 1, place
    else:
        assert live == native, place


# In code, ** is a power, and not Markdown that has failed.
_WITHOUT_CODE = """paragraphs => paragraphs.map(paragraph => {
  const copy = paragraph.cloneNode(true);
  copy.querySelectorAll("code").forEach(code => code.remove());
  return copy.textContent;
})"""


@pytest.mark.parametrize("name", [*PAGES, *(f"zh-Hans/{page}" for page in PAGES)])
def test_reads_well_before_anything_runs(new_reader, name):
    reader = new_reader(saving_data=True).open(name)
    reader.unfold()
    page = reader.page
    assert page.locator("article h1").count() == 1
    assert page.locator(".math:not(:has(.katex))").count() == 0
    undescribed = "article img:not([alt]), article img[alt='']:not(.mlnotes-thumbnail *)"
    assert page.locator(undescribed).count() == 0
    paragraphs = page.locator("article :is(p, li, dd):not(.cell *, .py dd, .py dd *)")
    prose = paragraphs.evaluate_all(_WITHOUT_CODE)
    assert not [text for text in prose if "**" in text or "$" in text]
    if (PROJECT / f"{name.removeprefix('zh-Hans/')}.ipynb").exists():
        link = page.locator(".mlnotes-ways a[download]")
        assert page.request.get(link.evaluate("a => a.href")).json()["cells"]
    unlabelled = """[...document.querySelectorAll('article :is(input, select, textarea)')]
        .filter(input => !input.labels.length && !input.ariaLabel).length"""
    assert page.evaluate(unlabelled) == 0
    assert_fits_a_phone(reader)
    assert reader.faults == []


@pytest.mark.parametrize("name", RUN)
def test_runs_as_native_python_does(new_reader, native, name):
    reader, code = new_reader(saving_data=True).open(name), cells_of(RUN[name], "code")
    reader.unfold()
    explorers = [cell for cell in code if printed(cell).startswith("[Explorer]")]
    assert reader.page.locator(".mlnotes-explorer").count() == len(explorers)
    assert reader.page.locator("div.cell").count() == len(code) > 0
    language = name[:7] if name in RUN_IN_CHINESE else "en"
    assert_explorers_wake_without_moving(reader)
    assert_explorers_follow_their_controls(reader, functools.partial(native, language))
    assert_cells_print_what_the_page_showed(reader)
    assert_cards_deal_the_native_numbers(reader)
    if RUN[name] in CHAPTERS:
        assert_solutions_pass_and_drive_the_explorer(reader, tasks(RUN[name]).values())
    # A library's source is fetched when the build has left its bytecode out.
    assert not [r.url for r in reader.requests if r.url.endswith(("stdlib.zip", "numpy.zip"))]
    assert_fits_a_phone(reader)
    assert reader.faults == []


def assert_explorers_wake_without_moving(reader):
    before = explorer_boxes(reader.page)
    for element in reader.page.locator(".mlnotes-explorer").all():
        reader.wake(element)
    assert_unmoved(before, explorer_boxes(reader.page))


def assert_explorers_follow_their_controls(reader, native):
    for element in reader.page.locator(".mlnotes-explorer").all():
        module, function = element.get_attribute("data-explorer").split(":")
        explorer = getattr(importlib.import_module(module), function)

        def check(element=element, explorer=explorer, **settings):
            expected = native(explorer.name, settings)
            assert_same_data(reader.chart(element), expected, f"{explorer.name}({settings})")
            return element.locator(".mlnotes-view").evaluate(_PAINTED)

        reader.wake(element)
        default = check()
        for name, ends in settings_to_try(explorer).items():
            pictures = set()
            for end in (ends[0], ends[-1]):
                reader.set(element, name, end)
                pictures.add(check(**{name: end}))
            assert pictures - {default}, f"{name} does not change {function}"
            reader.set(element, name, explorer.controls[name].value)


_PAINTED = """view => view.textContent
  + [...view.querySelectorAll("svg")].map(svg => svg.innerHTML)
  + [...view.querySelectorAll("canvas")].map(canvas => canvas.toDataURL())"""


def assert_cells_print_what_the_page_showed(reader):
    cells = reader.cells().all()
    assert reader.page.locator(".tag_needs-install").count() * 9 <= len(cells)
    built = [reader.output(cell) for cell in cells]
    for cell, expected in zip(cells, built, strict=True):
        assert reader.run(cell) == "done", reader.output(cell)
        assert reader.output(cell) == expected


def assert_cards_deal_the_native_numbers(reader):
    for card in reader.page.locator(".mlnotes-card").all():
        module, name = card.get_attribute("data-exercise").split(":")
        answer = getattr(importlib.import_module(module), name).new_numbers(1).solution()
        card.locator('[data-action="deal"]').click()
        expect(card).to_have_attribute("data-number", "1")
        assert reader.answer(card, ", ".join(f"{n:.6g}" for n in np.ravel(answer)))[0] == "✓"


def assert_solutions_pass_and_drive_the_explorer(reader, solved):
    """The page has another numpy, and narrower integers."""
    steps = [f"{task.solution}\nprint({task.starter.splitlines()[-1]})" for task in solved]
    drive = reader.cells().filter(has_text="exercises.build.drive(")
    cell = reader.page.locator(f"#{drive.get_attribute('id')}")
    reader.rewrite(cell, "\n".join([*steps, cell.locator("pre").first.text_content()]))
    assert reader.finish(cell) == "done", reader.output(cell)
    verdicts = cell.locator(".stream").inner_text()
    assert verdicts.count("✓") == len(steps), verdicts
    assert reader.chart(reader.wake(cell.locator(".mlnotes-explorer")))["parts"]


def assert_fits_a_phone(reader):
    reader.page.set_viewport_size({"width": 375, "height": 700})
    reader.page.wait_for_function(
        """() => document.documentElement.scrollWidth <= innerWidth
          && [...document.querySelectorAll(".mlnotes-plot > *")]
            .every(picture => picture.getBoundingClientRect().right <= innerWidth)""",
        timeout=10_000,
    )
    too_wide = """[...document.querySelectorAll("div.math")]
        .filter(e => e.scrollWidth > 1.25 * e.clientWidth).map(e => e.textContent)"""
    assert reader.page.evaluate(too_wide) == []
