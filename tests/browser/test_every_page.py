"""Every page that _toc.yml lists, read and then run, with other hosts out of reach."""

import base64
import contextlib
import importlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

from mlnotes.i18n import LANGUAGES, set_language
from tests.support.book import PAGES
from tests.support.controls import native_chart, settings_to_try
from tests.support.reader import Reader

TRADITIONAL = ["index", "features/bag-of-words", "rules/deduction", "evaluation/your-data"]
EVERY_PAGE = [
    *PAGES,
    *(f"zh-Hans/{page}" for page in PAGES),
    *(f"zh-Hant/book/{page}" for page in TRADITIONAL),
]


@pytest.fixture(scope="module", params=EVERY_PAGE)
def reader(request, browser, address):
    opened = Reader(browser, address).open(request.param)
    opened.language = request.param[:7] if request.param.startswith("zh-") else "en"
    opened.unfold()
    yield opened
    opened.context.close()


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


def test_reads_well_before_anything_runs(reader):
    page = reader.page
    assert page.locator(".math:not(:has(.katex))").count() == 0
    assert page.locator("article img:not([alt]), article img[alt='']").count() == 0
    prose = page.locator("article :is(p, li, dd):not(.cell *, .py dd)").all_inner_texts()
    assert not [text for text in prose if "**" in text or "$" in text]
    for link in page.locator(".mlnotes-ways a[download]").all():
        assert page.request.get(link.evaluate("a => a.href")).json()["cells"]
    unlabelled = """[...document.querySelectorAll('article :is(input, select, textarea)')]
        .filter(input => !input.labels.length && !input.ariaLabel).length"""
    assert page.evaluate(unlabelled) == 0


def test_each_explorer_follows_its_controls_as_native_python_does(reader, native):
    for element in reader.page.locator(".mlnotes-explorer").all():
        module, function = element.get_attribute("data-explorer").split(":")
        explorer = getattr(importlib.import_module(module), function)

        def check(element=element, explorer=explorer, **settings):
            expected = native(reader.language, explorer.name, settings)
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


def test_each_cell_prints_what_the_built_page_shows(reader):
    cells = reader.cells().all()
    assert reader.page.locator(".tag_needs-install").count() * 9 <= len(cells)
    built = [reader.output(cell) for cell in cells]
    # Last first, so that each cell has to find the earlier ones that it needs.
    for cell, expected in zip(reversed(cells), reversed(built), strict=True):
        assert reader.run(cell) == "done", reader.output(cell)
        assert reader.output(cell) == expected


def test_fits_a_phone(reader):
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


def test_no_console_error_and_no_failed_request(reader):
    assert reader.faults == []
