"""Printing a manuscript with Chromium, until its page numbers are true."""

import contextlib
import io
import os
import shutil
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Error, Page, sync_playwright
from pypdf import PdfReader

from mlnotes.publish.serving import LOOPBACK, static_server

_PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"]
_OLDEST = 131  # the first to print text in a page's margins
_MOST_PASSES = 4
_ADVICE = (
    f"Install Chromium or Chrome {_OLDEST} or later, or run: playwright install chromium\n"
    "Set CHROMIUM to the browser's program if it is not on PATH."
)
_MISSING_PICTURES = """() => [...document.images]
  .filter((image) => !image.naturalWidth).map((image) => image.getAttribute("src"))"""
_WRITE_NUMBERS = """(pages) => {
  for (const folio of document.querySelectorAll(".paper-folio"))
    folio.textContent = pages[folio.dataset.target] ?? "";
}"""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    """The browser that ``CHROMIUM`` names, or one on PATH, or else Playwright's own."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    with sync_playwright() as playwright:
        try:
            # Hinting is for screens, and would space the letters unevenly.
            options = ["--font-render-hinting=none"]
            browser = playwright.chromium.launch(executable_path=program, args=options)
        except Error as error:
            cause = error.message.splitlines()[0]
            raise RuntimeError(
                f"a PDF needs Chromium, which did not start ({cause})\n{_ADVICE}"
            ) from None
        if int(browser.version.partition(".")[0]) < _OLDEST:
            raise RuntimeError(f"Chromium {browser.version} cannot number pages.\n{_ADVICE}")
        try:
            yield browser
        except Error as error:
            raise RuntimeError(f"Chromium could not print the book: {error.message}") from None


@contextlib.contextmanager
def _served(site: Path) -> Iterator[str]:
    with static_server(site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def printed(browser: Browser, html: str, site: Path, path: str) -> PdfReader:
    """The PDF of a document that stands in the folder ``path`` of a site."""
    with _served(site) as origin:
        page = browser.new_page()
        page.set_default_timeout(0)
        page.emulate_media(media="print")
        address = f"{origin}{path}mlnotes-manuscript"
        page.route(address, lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto(address)
        page.evaluate("document.fonts.ready.then(() => fitToPaper())")
        for picture in page.evaluate(_MISSING_PICTURES):
            print(f"mlnotes: the PDF lacks {picture[:200]}, which did not load", file=sys.stderr)
        pdf = _with_true_numbers(page)
        page.close()
    return pdf


def _with_true_numbers(page: Page) -> PdfReader:
    """The first pass only finds the pages, and saves the time of drawing the pictures."""
    undrawn = page.add_style_tag(content="img { visibility: hidden }")
    numbers = page_numbers(_print(page))
    undrawn.evaluate("style => style.remove()")
    for _pass in range(_MOST_PASSES):
        page.evaluate(_WRITE_NUMBERS, numbers)
        written, numbers = numbers, page_numbers(pdf := _print(page))
        if written == numbers:
            return pdf
    raise RuntimeError("the PDF's page numbers changed each time that they were written in")


def _print(page: Page) -> PdfReader:
    return PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True, print_background=True)))


def page_numbers(pdf: PdfReader) -> dict[str, int]:
    """The page of each element that is linked to, by its id and counting from 1."""
    return {
        name.lstrip("/"): index + 1
        for name, place in pdf.named_destinations.items()
        if (index := pdf.get_destination_page_number(place)) is not None
    }
