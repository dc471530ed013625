"""The PDFs of a short course, and a chapter printed from the browser."""

import html
import io
import re
import subprocess
import sys
import unicodedata

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from mlnotes.publish.cli import main

pytestmark = pytest.mark.xdist_group("paper")

CHAPTER = "book/evaluation/regression"
EDITIONS = {"en": "", "zh-Hant": "zh-Hant/"}
SOLUTIONS = {"en": "Solutions to the exercises", "zh-Hant": "習題解答"}


def run(*words):
    """In a process of its own, since this one's Playwright may be running."""
    command = [sys.executable, "-m", "mlnotes.publish", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper") / "我的 书"
    assert main(["init", str(folder)]) == 0
    config = (folder / "_config.yml").read_text("utf-8").replace("zh-Hans, ", "", 1)
    (folder / "_config.yml").write_text(config, "utf-8")
    toc = f"format: jb-book\nroot: book/index\nchapters:\n- file: {CHAPTER}\n"
    (folder / "_toc.yml").write_text(toc, "utf-8")
    done = run("pdf", folder)
    assert done.returncode == 0, done.stderr
    assert "the PDF lacks" not in done.stderr
    return folder


def squeezed(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text))


def bookmarks(pdf, outline):
    for item in outline:
        if isinstance(item, list):
            yield from bookmarks(pdf, item)
        else:
            yield item.title, pdf.get_destination_page_number(item)


@pytest.mark.parametrize("language", EDITIONS)
def test_the_contents_and_bookmarks_lead_to_the_pages_that_they_name(course, language):
    site = course / "_build/html" / EDITIONS[language]
    pdf = PdfReader(site / f"book-{language}.pdf")
    texts = [squeezed(page.extract_text()) for page in pdf.pages]
    marks = list(bookmarks(pdf, pdf.outline))
    assert [title for title, page in marks if squeezed(title) not in texts[page]] == []
    chapter = BeautifulSoup((site / f"{CHAPTER}.html").read_text("utf-8"), "html.parser")
    pages = {squeezed(title): page for title, page in reversed(marks)}
    for heading in chapter.select("article h2"):
        title = squeezed(heading.text.removesuffix("#"))
        assert f"{title}{pages[title] + 1}" in texts[1]
    assert squeezed(pdf.metadata.title) in texts[0]
    assert pdf.metadata.title != "mlnotes"
    assert marks[-2][0] == SOLUTIONS[language]


def test_every_figure_is_there_and_the_solutions_are_only_at_the_back(course):
    site = course / "_build/html"
    pdf = PdfReader(site / "book-en.pdf")
    back = dict(bookmarks(pdf, pdf.outline))[SOLUTIONS["en"]]
    texts = [squeezed(page.extract_text()) for page in pdf.pages]
    chapter = BeautifulSoup((site / f"{CHAPTER}.html").read_text("utf-8"), "html.parser")
    pictures = [(site / CHAPTER).parent / img["src"] for img in chapter.select("figure img")]
    labels = [re.findall(r">([^<>]+)</text>", svg.read_text("utf-8")) for svg in pictures]
    assert len(labels) >= 3
    for words in labels:
        assert any(all(squeezed(html.unescape(w)) in text for w in words) for text in texts), words
    solution = "".join(texts[back:])
    for fold in chapter.select("details.mlnotes-hint:not(:has(details)):has(pre)"):
        code = squeezed(max(fold.pre.text.splitlines(), key=len))
        assert code in solution
    assert "\\frac" not in "".join(texts)


def test_the_site_links_to_a_pdf_only_while_it_is_true(course):
    front = course / "_build/html/book/index.html"
    assert 'href="../book-en.pdf"' in front.read_text("utf-8")
    chapter = course / f"{CHAPTER}.ipynb"
    chapter.write_text(chapter.read_text("utf-8").replace("## Summary", "## In short"), "utf-8")
    assert "run mlnotes pdf" in run("build", course).stdout
    assert "book-en.pdf" not in front.read_text("utf-8")
    assert not list(course.glob("_build/html/*.pdf"))


def test_an_edition_that_the_book_lacks_is_named(course):
    done = run("pdf", "--edition", "zh-Hans", course)
    assert done.returncode
    assert "no zh-Hans edition" in done.stderr


def test_a_chapter_prints_the_same_from_either_colour_mode(new_reader):
    printed = []
    for mode in ("light", "dark"):
        page = new_reader(saving_data=True, color_scheme=mode).open(CHAPTER).page
        page.evaluate("document.fonts.ready.then(() => {})")
        printed.append(PdfReader(io.BytesIO(page.pdf(print_background=True))))
        assert page.locator("html").get_attribute("data-theme") == mode
    light, dark = (
        [set(re.findall(rb"[\d. ]+ rg", each.get_contents().get_data())) for each in pdf.pages]
        for pdf in printed
    )
    assert light == dark
    text = "".join(each.extract_text() for each in printed[1].pages)
    assert "Summary" in text
    assert not re.search("Show the imports|Show code|Reset|Another hint", text)
