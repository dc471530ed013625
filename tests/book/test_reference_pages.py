import re

from mlnotes.publish.glossary import read_glossary
from tests.support.book import PAGES, PROJECT

BOOK = PROJECT / "book"
CHAPTERS = [p.removeprefix("book/") for p in PAGES if p.count("/") == 2 and "/api/" not in p]


def text_of(name):
    return (BOOK / name).read_text(encoding="utf-8")


def test_every_chapter_is_listed_everywhere():
    assert sorted(CHAPTERS) == sorted(
        f"{p.parent.name}/{p.stem}" for p in BOOK.glob("*/*.ipynb") if p.parent.name[0] != "."
    )
    for page in ("index.ipynb", "teachers.md"):
        assert [name for name in CHAPTERS if f"({name}.ipynb)" not in text_of(page)] == []


def test_each_glossary_term_is_introduced_in_its_chapter():
    for term in read_glossary(BOOK / "glossary.csv"):
        assert f"** ({term['chinese']})" in text_of(f"{term['chapter']}.ipynb"), term


def test_the_source_map_covers_every_number_and_points_to_where_it_is():
    listed = set()
    for row in text_of("source-map.md").splitlines():
        for number in re.findall(r"\b1[-.]\d+", row.split("|")[1] if "|" in row else ""):
            listed.add(number)
            assert all(
                number in text_of(link) or "to 1-4" in text_of(link)
                for link in re.findall(r"\((\S+ipynb)\)", row)
            )
    assert listed == {"1.2", "1.3", *(f"1-{n}" for n in [*range(1, 11), *range(20, 28)])}
