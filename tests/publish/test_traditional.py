import json
import re

import pytest
from fontTools.ttLib import TTFont

from mlnotes import _traditional, i18n
from mlnotes._catalogues import LOCALE_FOLDER, overrides_path, read_catalogue
from mlnotes._traditional import PHRASES, to_traditional
from mlnotes.publish import packs, webfont
from mlnotes.publish.glossary import read_glossary
from mlnotes.publish.translation import editions, passages, upkeep
from tests.support.book import PROJECT

PACKAGE = LOCALE_FOLDER / "zh-Hans.po"
AXIS = "(?<![串陣排並序進執])[行列欄](?![出舉])"
MAINLAND = (
    "數據|概率|網絡|方差|(?<!演)算法|代碼|變量|圖像|默認|數組|字符|信息|優化|回歸|正態|置信|噪聲"
    "|鼠標|屏幕|單元格|軟件|查準率|查全率|運行|調用|[“”]"
)


@pytest.fixture(scope="module")
def edition():
    """Each catalogue's passages in Traditional Chinese, by the catalogue's name."""
    paths = [PACKAGE, *(PROJECT / editions.CATALOGUES).rglob("*.po")]
    return {path.name: read_catalogue(path, "zh-Hant") for path in paths}


@pytest.mark.parametrize(
    ("simplified", "traditional"),
    [
        ("排序并合并", "排序並合併"),
        ("欧几里得距离", "歐幾里得距離"),
        ("这里只有两只猫", "這裡只有兩隻貓"),
        ("至多只能看表格，这只猫", "至多只能看表格，這隻貓"),
        ("三公里", "三公里"),
        ("数据、概率、网络、方差、代码", "資料、機率、網路、變異數、程式碼"),
        ("函数的参数据此而定", "函數的參數據此而定"),
        ("一部分数据和每个数组", "一部分資料和每個陣列"),
        ("协方差与平方差", "共變異數與平方差"),
        ("文档在文件里", "文件在檔案裡"),
        ("均值就是平均值", "平均值就是平均值"),
        ("支持向量", "支持向量"),
        ("他说“这叫‘熵’”", "他說「這叫『熵』」"),
        ("“`“a”`”和 $\\text{“b”}$，Bayes’s", "「`“a”`」和 $\\text{“b”}$，Bayes’s"),
    ],
)
def test_conversion_is_by_phrase(simplified, traditional):
    assert to_traditional(simplified) == traditional


def test_quoted_data_keeps_its_characters_and_its_words():
    assert to_traditional("合并“洁净”和数据", "merge 洁净 and 数据") == "合併「洁净」和数据"
    assert to_traditional("**方差**（variance）", "**variance** (方差)") == "**變異數**（variance）"


@pytest.mark.parametrize(
    ("english", "simplified", "traditional"),
    [
        ("3 rows and 2 columns", "3 行 2 列", "3 列 2 欄"),
        ("Rows are run", "对各行进行运行", "對各列進行執行"),
        ("List the columns", "列出列表里排列的各列", "列出串列裡排列的各欄"),
        ("The last line throws arrows", "最后一行", "最後一行"),
        ("One line of code per row", "每行一行代码", "每列一行程式碼"),
    ],
)
def test_the_english_tells_rows_from_lines(english, simplified, traditional):
    assert to_traditional(simplified, english) == traditional


def test_the_confusion_matrix_is_the_right_way_round(edition):
    chapter = edition["classification.ipynb.po"]
    texts = {e: text for e, text in chapter.items() if re.search(r"\b(row|column)s?\b", e)}
    assert len(texts) > 1
    for english, text in texts.items():
        axes = [{"列": "row", "欄": "column"}.get(each) for each in re.findall(AXIS, text)]
        named = re.findall(r"\b(row|column)s?\b", english.lower())
        assert list(dict.fromkeys(axes)) == list(dict.fromkeys(named)), text


def test_no_mainland_word_is_left(edition):
    found = [
        (name, word, text[:40])
        for name, catalogue in edition.items()
        for english, text in catalogue.items()
        for word in re.findall(MAINLAND, re.sub("平方差|[改不]變量|[參實]數(?=[據組])", "", text))
        if word not in english
    ]
    assert found == []


def test_the_glossary_and_the_phrases_agree():
    for term in read_glossary(PROJECT / "book/glossary.csv"):
        assert to_traditional(term["chinese"]) == term["taiwan"]


@pytest.mark.parametrize(
    ("rest", "term"),
    [
        ("\na,方差,b,c", "變異數"),
        (",taiwan\na,方差,b,c", "變異數"),
        (",taiwan\na,方差,b,c,己", "己"),
    ],
)
def test_taiwans_term_may_be_left_out_of_the_glossary(rest, term):
    text = "english,chinese,meaning,chapter" + rest
    assert f"a,{term},b,c" in passages.glossary_in(text, str, "zh-Hant")
    assert "a,方差,b,c" in passages.glossary_in(text, str, "zh-Hans")


def test_no_phrase_is_given_twice_and_a_bad_line_is_named(tmp_path, monkeypatch):
    given = re.findall(r"(?m)^([^#\s]+) ", PHRASES.read_text("utf-8"))
    assert [phrase for phrase in set(given) if given.count(phrase) > 1] == []
    (tmp_path / "mine.txt").write_text("# Mine\n数据 資料  # data\n概率\n", "utf-8")
    monkeypatch.setattr(_traditional, "PHRASES", tmp_path / "mine.txt")
    with pytest.raises(ValueError, match="line 3"):
        _traditional.phrases.__wrapped__()


def write_catalogue(path, entries):
    path.parent.mkdir(parents=True, exist_ok=True)
    quoted = ([json.dumps(text, ensure_ascii=False) for text in each] for each in entries.items())
    path.write_text("".join(f"msgid {a}\nmsgstr {b}\n\n" for a, b in quoted), "utf-8")


def test_an_override_is_used_as_written_and_checked(tmp_path):
    english = "The **variance** (方差) $v$ is 2."
    simplified = {english: "**方差** $v$ 是 2。", "Data": "数据"}
    write_catalogue(tmp_path / "book/locale/zh-Hans/a.md.po", simplified)
    (tmp_path / "book/a.md").write_text(f"{english}\n\nData", "utf-8")
    (tmp_path / "_config.yml").write_text("title: A\n")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: book/a\n")
    mine = tmp_path / "book/locale/zh-Hant/a.md.po"

    def page(language):
        return editions.edition_files(tmp_path, language)["book/a.md"].decode()

    write_catalogue(mine, {english: "**變異數** $v$ 為 2，数据。"})
    upkeep.update_catalogues(tmp_path)
    assert list(upkeep.problems(tmp_path)) == []
    assert page("zh-Hant") == "**變異數** $v$ 為 2，数据。\n\n資料"
    assert page("zh-Hans") == "**方差** $v$ 是 2。\n\n数据"

    write_catalogue(mine, {english: "**方差** $w$ 為 3。", "Gone": "無"})
    write_catalogue(mine.with_name("b.md.po"), {"Lost": "無"})
    said = "\n".join(upkeep.problems(tmp_path))
    for fault in ("變異數 is not in bold", "formulas", "numbers", "has 'Gone'", "has 'Lost'"):
        assert fault in said


@pytest.fixture
def in_traditional():
    i18n.set_language("zh-Hant")
    yield
    i18n.set_language("en")


def test_the_packages_overrides_reach_a_program_and_the_page(in_traditional, tmp_path):
    overrides = read_catalogue(overrides_path(PACKAGE), "zh-Hans")
    assert overrides
    assert {english: i18n._(english) for english in overrides} == overrides
    assert i18n._("Correct.") == "正確。"
    ready = tmp_path / "zh-Hant.po"
    ready.write_bytes(packs.book_files()["site-packages/mlnotes/locale/zh-Hant.po"])
    assert read_catalogue(ready, "zh-Hans") == read_catalogue(PACKAGE, "zh-Hant")


@pytest.mark.slow
def test_the_web_font_has_taiwans_forms(in_traditional, tmp_path):
    webfont.write_chinese_font(["骨"], tmp_path / "font.woff2")
    assert TTFont(tmp_path / "font.woff2")["name"].getDebugName(1) == "Noto Sans CJK TC"


@pytest.mark.parametrize("name", ["zh-Hans", "zh-Hant"])
def test_a_chinese_page_says_that_it_is_model_translated(site, name):
    assert re.search("由模型翻[译譯]", (site / name / "book/glossary.html").read_text("utf-8"))
