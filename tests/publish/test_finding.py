"""The glossary's order and columns, and the words that the search takes from a page."""

import pytest
from bs4 import BeautifulSoup
from latex2mathml.converter import convert

from mlnotes.publish.finding.collation import grouped
from mlnotes.publish.finding.page_text import plain_text, sections_in
from mlnotes.publish.glossary import other_names, read_glossary


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", {"0–9": ["0-1 loss"], "A": ["ablation", "AUC"], "K": ["k-means", "kernel"]}),
        ("zh-Hans", {"C": ["查全率", "重采样"], "K": ["k 均值", "颗粒"], "S": ["熵", "似然"]}),
        ("zh-Hant", {"ㄅ": ["標籤"], "ㄆ": ["偏差"], "ㄐ": ["機率", "卷積"], "A–Z": ["ROC 曲線"]}),
    ],
)
def test_terms_stand_in_the_order_of_the_readers_dictionary(language, expected):
    names = [name for run in expected.values() for name in run][::-1]
    found = [(head, [names[i] for i in run]) for head, run in grouped(names, language)]
    assert found == list(expected.items())


def test_the_later_columns_are_optional(tmp_path):
    file = tmp_path / "glossary.csv"
    file.write_text("english,chinese,meaning,chapter\nokapi,,An animal.,mine\n,,,\n", "utf-8-sig")
    (term,) = read_glossary(file)
    assert (term["english"], term["section"], other_names(term)) == ("okapi", "", [])
    assert other_names(term | {"also": " a b；乙 ;"}) == ["a b", "乙"]


@pytest.mark.parametrize(
    ("latex", "text"),
    [(r"\frac{a+b}{2}", "(a + b)/2"), (r"x_i^2", "xᵢ²"), (r"\sqrt{m}", "√m"), (r"\alpha", "α")],
)
def test_a_formula_becomes_a_line_of_text(latex, text):
    assert plain_text(BeautifulSoup(convert(latex), "html.parser")) == text


def test_a_page_is_cut_at_its_headings_and_gives_no_solution_away():
    first, second = sections_in(
        '<section id="a"><h1>Pears</h1><p>Ripe.</p><section id="b">'
        '<h2><span class="section-number">3.1 </span>Weights</h2><p>Heavy.</p><pre>weigh(x)</pre>'
        "<details><summary>Solution</summary><p>Seven.</p></details></section></section>"
    )
    assert (first.anchor, first.paragraphs) == ("a", ["Ripe."])
    assert (second.number, second.headings) == ("3.1", ["Pears", "Weights"])
    assert (second.paragraphs, second.code) == (["Heavy."], ["weigh"])
