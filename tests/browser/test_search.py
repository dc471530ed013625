"""Each name of a term leads first to the section that teaches it, in every edition."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from mlnotes.publish.glossary import bare, named_section, other_names, read_glossary
from tests.support.book import BOOK

EDITIONS = ["", "zh-Hans/", "zh-Hant/"]
TERMS = read_glossary(BOOK / "glossary.csv")
_FIRST_RESULTS = """queries => queries.map(query => {
  const box = document.querySelector(".bd-search-container input[name=q]");
  box.value = query;
  box.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("ul.search > li > a")].map(a => a.getAttribute("href"));
})"""


@cache
def parsed(file):
    return BeautifulSoup(file.read_text("utf-8"), "html.parser")


def taught_at(site, edition):
    """Each term's address by its English name, as that edition's glossary links to it."""
    english = {term["english"].replace("'", "’") for term in TERMS}
    found = {}
    for name in parsed(site / "book/glossary.html").select(".mlnotes-terms dt"):
        entry = parsed(site / edition / "book/glossary.html").find(id=name["id"])
        words = name.text.removesuffix(name.select("[lang]")[-1].text).strip().replace("'", "’")
        found[words] = "book/" + entry.find_next(class_="mlnotes-taught").a["href"]
    assert set(found) == english
    return {term["english"]: found[term["english"].replace("'", "’")] for term in TERMS}


def own_names(term):
    return {bare(term[column]) for column in ("english", "chinese", "taiwan")}


def test_the_glossary_links_to_the_section_that_introduces_each_term(site):
    places = taught_at(site, "")
    for term in TERMS:
        page, _, anchor = places[term["english"]].partition("#")
        chapter, heading = named_section(term["chapter"], term["section"])
        assert page == f"book/{chapter}.html"
        section = parsed(site / page).find(id=anchor)
        if heading:
            assert heading in section.find(re.compile("h[123]")).text
        else:
            own_text = "".join(each.text for each in section.children if each.name != "section")
            assert f"({term['chinese']})" in own_text, term["english"]


@pytest.mark.parametrize("edition", EDITIONS[1:])
def test_the_editions_agree_on_that_section(site, edition):
    def position(edition, address):
        page, _, anchor = address.partition("#")
        sections = parsed(site / edition / page).select("article section")
        return page, [each["id"] for each in sections].index(anchor)

    english, chinese = taught_at(site, ""), taught_at(site, edition)
    assert [t for t in english if position("", english[t]) != position(edition, chinese[t])] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_name_of_every_term_finds_that_section_first(new_reader, site, edition):
    places, meanings = taught_at(site, edition), {}
    for term in TERMS:
        for name in own_names(term):
            meanings.setdefault(name, set()).add(places[term["english"]])
    for term in TERMS:
        for name in other_names(term):
            if not any(name in own_names(other) for other in TERMS):
                meanings.setdefault(name, set()).add(places[term["english"]])
    results = new_reader().open(f"{edition}search").page.evaluate(_FIRST_RESULTS, list(meanings))
    # A name with several meanings, such as "bias", gives them all before anything else.
    pairs = zip(meanings.items(), results, strict=True)
    assert [name for (name, wanted), found in pairs if set(found[: len(wanted)]) != wanted] == []


@pytest.mark.parametrize(
    ("edition", "query", "page"),
    [
        ("", "Cross Validation", "evaluation/resampling"),
        ("", "what is overfitting?", "basics/learning-as-search"),
        ("", "召回率", "evaluation/classification"),
        ("", "hold_out", "api"),
        ("zh-Hans/", "熵", "features/selection"),
        ("zh-Hans/", "ＳＶＭ", "rules/svm"),
        ("zh-Hant/", "支持向量机", "rules/svm"),
    ],
)
def test_typing_in_the_box_and_following_the_first_result(new_reader, edition, query, page):
    reader = new_reader(saving_data=True).open(f"{edition}search")
    reader.page.keyboard.type(query)
    reader.page.keyboard.press("ArrowDown")
    reader.page.keyboard.press("Enter")
    expect(reader.page).to_have_url(re.compile(rf"/{edition}book/{page}.*#"))
    expect(reader.page.locator(":target")).to_be_in_viewport()
    reader.page.go_back()
    expect(reader.page.locator("main input[name=q]")).to_have_value(query)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_snippet_can_hold_markup(new_reader, edition):
    page = new_reader().open(f"{edition}search").page
    texts = page.evaluate("""[...mlnotesIndex.terms.flatMap(term => [term.title, term.meaning]),
        ...mlnotesIndex.sections.filter(each => !each.api).flatMap(each => each.paragraphs)]""")
    assert len(texts) > 2000
    link = r"(?<!∑\[v)\]\(\S+\)|\.(ipynb|md)[)#]"  # a sum over v only looks like one
    markup = re.compile(r"(?<![A-Za-z])\\[a-z]{2}|\\\w+\{|[_^]\{|</\w|" + link)
    assert [text for text in texts if markup.search(text)] == []


def test_a_query_stays_text_and_the_magnifier_is_beside_it(new_reader):
    reader = new_reader().open("search")
    box = reader.page.locator("main input[name=q]")
    box.fill("<zq onzq=zq>$&")
    expect(reader.page.get_by_role("status").filter(has_text="“<zq onzq=zq>$&”")).to_be_visible()
    glass = reader.page.locator("main form .fa-magnifying-glass").bounding_box()
    padding = box.evaluate("box => parseFloat(getComputedStyle(box).paddingLeft)")
    assert glass["x"] + glass["width"] <= box.bounding_box()["x"] + padding
    assert reader.faults == []
