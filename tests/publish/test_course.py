import re
import shutil
import tarfile

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from nbformat import reads, writes
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mlnotes.publish import recipes, workspace
from mlnotes.publish.cli import main
from mlnotes.publish.course import Course
from mlnotes.publish.notebooks import book_pages
from mlnotes.publish.site import build
from mlnotes.publish.title import book_title, title_of
from tests.support.book import PROJECT

PAGES = [page.removeprefix("book/") for page in book_pages(PROJECT)[1:]]


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course") / "我的 书"
    assert main(["init", str(folder)]) == 0
    return folder


def course_of(folder, *pages, root="index"):
    chapters = "".join(f"  - file: book/{page}\r\n" for page in pages)
    toc = f"format: jb-book\r\nroot: book/{root}\r\nchapters:\r\n{chapters}"
    (folder / "_toc.yml").write_bytes(toc.encode())
    return Course(folder)


def prose(course, file):
    text = course.page(file, (course.folder / file).read_text("utf-8"))
    if file.endswith(".md"):
        return text
    return "\n\n".join(c.source for c in reads(text, 4).cells if c.cell_type == "markdown")


def linked(course, file):
    """The files that a page links to, as an independent parser reads it."""
    page = BeautifulSoup(MarkdownIt().render(prose(course, file)), "html.parser")
    paths = (link["href"].partition("#")[0] for link in page("a") if ":" not in link["href"])
    files = ((course.folder / file).parent / path for path in paths if path)
    return [each.resolve().relative_to(course.folder.resolve()).as_posix() for each in files]


@settings(max_examples=6, deadline=None, derandomize=True)
@given(pages=st.lists(st.sampled_from(PAGES), min_size=1, max_size=4, unique=True))
def test_no_link_leaves_any_course_and_the_list_has_its_order(copy, pages):
    course = course_of(copy, *pages, *{"teachers", "source-map"} - {*pages})
    for file in course.files:
        assert set(linked(course, file)) <= {*course.files, f"{recipes.PAGE}.html"}
    listed = re.search(r"(?s)<!-- chapters -->.*<!-- end -->", prose(course, "book/index.ipynb"))
    assert re.findall(r"\((\S+)\.ipynb\)", listed[0]) == [
        page for page in pages if re.match("basics|features|rules|evaluation|project", page)
    ]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[a `b[0]` [c]](rules/svm.ipynb#the-dual 'Title')", "a `b[0]` [c]"),
        ("[two\nlines](./rules/../rules/svm.ipynb)", "two\nlines"),
        ("[](/book/rules/soft-margins.ipynb) [a](<glossary.md>) [b](glossary)", "soft margins a b"),
        ('<details><a class="x" href="rules/svm.html#a">SVM</a>', "<details>SVM"),
        ("{doc}`SVM <rules/svm>` and {doc}`glossary`", "SVM and glossary"),
        ("[a][S], [s]\n\n[s]: rules/svm.ipynb\n", "a, s\n\n"),
        ("```{hint}\n[a](glossary.md)\n```\n[b](glossary.md)", "```{hint}\na\n```\nb"),
        ("`[a](glossary.md)`\n```\n[a](glossary.md)\n```", None),
        ("[typo](rules/smv.ipynb) [suffix](rules/svm.md) [kept](rules/mlp.ipynb#a)", None),
        ("[away](https://example.org/glossary.md) [here](#a) [data](glossary.csv)", None),
    ],
)
def test_only_links_to_pages_left_out_become_words_though_their_files_are_gone(
    tmp_path, text, shown
):
    (tmp_path / "book/rules").mkdir(parents=True)
    shutil.copy(PROJECT / "book/rules/mlp.ipynb", tmp_path / "book/rules")
    assert course_of(tmp_path, "rules/mlp").page("book/mine.md", text) == (shown or text)


def test_routes_and_rows_go_with_their_chapters(copy):
    week = ["basics/learning-as-search", "basics/first-learners", "rules/kmeans"]
    whole = prose(course_of(copy, *week, "evaluation/classification"), "book/teachers.md")
    assert "One week" in whole
    assert "Beside the source" not in whole
    assert "Shorter routes" not in prose(course_of(copy, *week), "book/teachers.md")
    rows = prose(course_of(copy, "rules/svm"), "book/source-map.md")
    assert re.findall(r"(?m)^\| (.*?) \|", rows) == ["In the source", "Figure 1-25"]
    assert "corrections" not in rows


def test_the_api_page_lists_its_sections_only_if_it_has_some(copy):
    assert "tableofcontents" in prose(Course(PROJECT), "book/api/index.md")
    course = course_of(copy, "api/index", "api/rules")
    assert "tableofcontents" not in prose(course, "book/api/index.md")


def test_a_teachers_chapters_are_listed_and_reach_a_chinese_edition(copy, tmp_path):
    cells = [new_code_cell("%%time\n# Not a title"), new_markdown_cell("# P(a | b)")]
    (copy / "book/week 1.ipynb").write_text(writes(new_notebook(cells=cells)), "utf-8")
    (copy / "book/notes.md").write_bytes(b"\xef\xbb\xbf# Notes\r\n\r\n![](../art/a%20b.png)\r\n")
    (copy / "book/draft.ipynb").write_text("{", "utf-8")
    (copy / "art").mkdir()
    (copy / "art/a b.png").write_bytes(b"picture")
    workspace.write_edition(course_of(copy, "week 1", "notes", "teachers"), "zh-Hans", tmp_path)
    table = prose(Course(tmp_path), "book/teachers.md")
    assert "| [P(a \\| b)](<week 1.ipynb>) |" in table
    assert "| [Notes](notes.md) |" in table
    assert (tmp_path / "art/a b.png").read_bytes() == b"picture"
    assert reads((tmp_path / "book/week 1.ipynb").read_text("utf-8"), 4).cells[0] == cells[0]


def test_the_released_books_front_page_follows_the_course(tmp_path):
    with tarfile.open(PROJECT / "tests/released/01f8786/book.tar.xz") as released:
        released.extractall(tmp_path, filter="data")
    course = course_of(tmp_path, "rules/svm", "features/lbp")
    assert linked(course, "book/index.ipynb") == course.files[1:]
    assert "three parts" not in prose(course, "book/index.ipynb")


@pytest.mark.parametrize(
    ("title", "html_title", "expected"),
    [("mlnotes", "mlnotes", None), ("mlnotes", "ML 101", "ML 101"), ("ML 102", "ML 101", "ML 102")],
)
def test_either_setting_of_an_older_copy_can_name_the_book(tmp_path, title, html_title, expected):
    config = f"title: {title}\nsphinx:\n  config:\n    html_title: {html_title}\n"
    (tmp_path / "_config.yml").write_text(config, "utf-8")
    assert title_of(tmp_path) == (expected or book_title())


@pytest.mark.slow
def test_a_cut_leaves_nothing_behind_and_the_title_stays_text(tmp_path):
    (tmp_path / "book").mkdir()
    shutil.copytree(PROJECT / "book/locale", tmp_path / "book/locale")
    for name in ("glossary.md", "glossary.csv", "teachers.md"):
        shutil.copy(PROJECT / "book" / name, tmp_path / "book")
    (tmp_path / "book/cut.md").write_text("# Zebras\n", "utf-8")
    (tmp_path / "book/mine.md").write_text("# Mine\n\n[That](cut.md#zebras)\n", "utf-8")
    with (tmp_path / "book/glossary.csv").open("a", encoding="utf-8") as glossary:
        glossary.write("okapi,㺢㹢狓,An animal.,mine\nstripe,条纹,A band.,cut\n")
    title = "<b>R&D</b> 机器学习"
    config = (PROJECT / "_config.yml").read_text("utf-8").replace("e: mlnotes ", f"e: {title} ")
    config = config.replace("language: en", "language: en\n    html_title: mlnotes")
    for editions, pages in [("en", ["cut"]), ("zh-Hans", [])]:
        chosen = config.replace("en, zh-Hans, zh-Hant", editions)
        (tmp_path / "_config.yml").write_text(chosen, "utf-8")
        course_of(tmp_path, "mine", "glossary", *pages, root="teachers")
        site = build(tmp_path)
        assert (site / "book/cut.html").exists() == bool(pages)
    assert not [*site.rglob("cut.*"), *site.glob("zh-*")]
    for file in ("searchindex.js", "_sources/book/mine.md", "book/teachers.html"):
        assert "zebra" not in (site / file).read_text("utf-8").lower()
    for file in ("search.html", "book/glossary.html"):
        page = BeautifulSoup((site / file).read_text("utf-8"), "html.parser")
        assert page.title.text.endswith(title)
        assert page.select_one(".logo__title").text == title
    assert page.html["lang"] == "zh-CN"
    assert ["okapi" in term.text for term in page.select("article dt")] == [True]
    assert (site / "book" / page.select_one('script[src*="live/"]')["src"]).is_file()


@pytest.mark.parametrize(
    ("pattern", "pages"),
    [
        ("book/*", ["z/c", "a", "a-b"]),
        ("book/**", ["z/c", "a", "a-b", "z/d"]),
        ("*/z/?", ["z/c", "z/d"]),
    ],
)
def test_a_glob_means_what_it_does_to_sphinx_and_lists_no_page_twice(tmp_path, pattern, pages):
    (tmp_path / "book/z").mkdir(parents=True)
    for page in ("welcome", "a", "a-b", "z/c", "z/d"):
        (tmp_path / f"book/{page}.md").write_text("# Title\n")
    toc = f"root: book/welcome\nchapters:\n- file: book/z/c\n  title: C]\n- glob: '{pattern}'\n"
    (tmp_path / "_toc.yml").write_text(toc)
    course, files = Course(tmp_path), [f"book/{page}.md" for page in pages]
    assert course.files == ["book/welcome.md", *files]
    listed = MarkdownIt().render(course.page("front.md", "<!-- chapters --><!-- end -->"))
    assert re.findall('href="(.*?)"', listed) == files


def test_a_chapter_that_opens_the_course_is_in_the_teachers_table(copy):
    course = course_of(copy, "rules/kmeans", "teachers", root="rules/svm")
    assert linked(course, "book/teachers.md")[:2] == course.files[:2]


def test_the_bibliography_keeps_what_the_course_cites_and_what_the_teacher_added(copy):
    whole = (copy / "book/bibliography.md").read_text("utf-8")
    assert Course(PROJECT).page("book/bibliography.md", whole) == whole
    course = course_of(copy, "rules/kmeans", "bibliography")
    cut = course.page("book/bibliography.md", f"{whole}\n## Further reading\n\nMine.\n")
    assert "## Arthur 2007" in cut
    assert "## Ahonen 2006" not in cut
    assert cut.endswith("## Further reading\n\nMine.\n")


def test_the_released_teachers_table_follows_the_course(tmp_path):
    with tarfile.open(PROJECT / "tests/released/01f8786/book.tar.xz") as released:
        released.extractall(tmp_path, filter="data")
    (tmp_path / "book/mine.md").write_text("# Mine\n")
    course = course_of(tmp_path, "rules/svm", "mine", "features/lbp")
    assert linked(course, "book/teachers.md") == course.files[1:]
    assert "| derive the margin, and check a solution |" in prose(course, "book/teachers.md")
