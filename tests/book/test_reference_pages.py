import re

from mlnotes._chinese import INTRODUCED_TERM
from mlnotes.publish.contents import chapters_in, current_lists
from mlnotes.publish.copying import book_files
from mlnotes.publish.glossary import read_glossary
from mlnotes.publish.translation.editions import edition_files
from tests.support.book import BOOK, CHAPTERS, PROJECT, prose_of


def text_of(name):
    return (BOOK / name).read_text(encoding="utf-8")


def test_each_notebook_is_in_the_contents_and_has_its_folder_of_code():
    assert sorted(CHAPTERS) == sorted(BOOK.glob("[a-z]*/*.ipynb"))
    listed = [PROJECT / chapter.file for chapter in chapters_in(book_files(PROJECT))]
    assert [path for path in listed if not path.name.startswith("project-")] == CHAPTERS
    folders = {path.parent.name for path in PROJECT.glob("mlnotes/chapters/*/*.py")}
    assert folders - {"front_page"} == {path.stem.replace("-", "_") for path in CHAPTERS}


def test_the_lists_of_chapters_are_current():
    files = book_files(PROJECT)
    lists = current_lists(files)
    assert set(lists) == {"book/index.ipynb", "book/teachers.md"}
    assert [name for name in lists if lists[name] != files[name]] == [], "run make refresh"


def test_the_lists_follow_the_contents_in_any_edition():
    toc = b"parts: [{caption: Mine, chapters: [{file: book/rules/svm}, {file: book/glossary}]}]"
    lists = current_lists(edition_files(PROJECT, "zh-Hans") | {"_toc.yml": toc})
    rows = re.findall(r"(?m)^\| (.*) \|$", lists["book/teachers.md"].decode())
    assert [row.split(" | ")[1][:4] for row in rows] == ["学完能够", "推导间隔"]
    assert "](" not in rows[1].split(" | ")[2]
    assert "最宽的街道" in lists["book/index.ipynb"].decode()
    assert "kmeans" not in lists["book/index.ipynb"].decode()


def test_each_glossary_term_is_introduced_in_its_chapter_and_in_no_other():
    terms = read_glossary(BOOK / "glossary.csv")
    for chapter in CHAPTERS:
        own = {t["chinese"] for t in terms if BOOK / f"{t['chapter']}.ipynb" == chapter}
        assert set(re.findall(INTRODUCED_TERM, prose_of(chapter))) == own, chapter.name


def numbers_in(text):
    """The source's numbers that a text cites, with "1-1 to 1-4" spelt out."""
    ranges = re.findall(r"\b1-(\d+) to 1-(\d+)", text)
    between = {f"1-{n}" for low, high in ranges for n in range(int(low), int(high))}
    return between | set(re.findall(r"\b1[-.]\d+", text))


def test_the_source_map_covers_every_number_and_points_to_where_it_is():
    listed = set()
    for cited, chapters in re.findall(r"(?m)^\|(.*?)\|(.*?)\|", text_of("source-map.md")):
        links = re.findall(r"\((\S+ipynb)#", chapters)
        assert links or not numbers_in(cited), cited
        for link in links:
            assert numbers_in(cited) <= numbers_in(text_of(link)), link
        listed |= numbers_in(cited)
    assert listed == {"1.2", "1.3", *(f"1-{n}" for n in [*range(1, 11), *range(20, 28)])}
