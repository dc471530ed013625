"""The advice for code that was typed with a Chinese input method."""

import pytest

from mlnotes import i18n
from mlnotes.explorers._problems import problem_html
from tests.live.test_kernel import Page


@pytest.mark.parametrize(
    ("source", "character", "line", "place", "plain"),
    [
        ("max(1，2)", "，", 1, 6, ","),
        ("print（1)", "（", 1, 6, "("),
        ("print(1）", "）", 1, 8, ")"),
        ("x = 1\nif x：\n    pass", "：", 2, 5, ":"),
        ("x = 1；y = 2", "；", 1, 6, ";"),
        ("x ＝ 1", "＝", 1, 3, "="),
        ("x = １", "１", 1, 5, "1"),
        ("x = 0。5", "。", 1, 6, "."),
        ("x = 【1]", "【", 1, 5, "["),
        ("print(“好”)", "“", 1, 7, '"'),
        ("print(「好」)", "「", 1, 7, '"'),
        ('print("好”)', "”", 1, 9, '"'),
        ("print('好’)", "’", 1, 9, "'"),
        ('# 甲，乙\nprint("甲，乙"，1)', "，", 2, 12, ","),
    ],
)
def test_the_mark_its_place_and_its_replacement_are_named(source, character, line, place, plain):
    said = Page().run(source)
    assert f"Line {line} has the full-width {character} at character {place}. Type {plain} " in said


@pytest.mark.parametrize(("source", "place"), [("x =\u30001", 4), ("\u3000x = 1", 1)])
def test_a_space_that_cannot_be_seen_is_named(source, place):
    assert f"full-width space at character {place}" in Page().run(source)


def test_strings_and_comments_may_hold_any_mark():
    assert Page().run('print("（甲，乙）")  # 注：“丙”') == "（甲，乙）\n"


@pytest.mark.parametrize(
    "source", ['print("甲，乙" 1)', 'x = "甲，乙', "x = €", "x = 2²", "1 +  # ，"]
)
def test_another_mistake_is_not_blamed_on_the_keyboard(source):
    said = Page().run(source)
    assert said.startswith("SyntaxError")
    assert "full-width" not in said


def test_an_edited_listing_gets_the_advice():
    source = "def lbp_codes(image)：\n    return image"
    targets = ["mlnotes.features.lbp:lbp_codes"]
    error = Page().ask(action="change", targets=targets, source=source, file="<cell 1>")
    assert "full-width ： at character 21" in error["text"]


def test_an_explorers_code_in_jupyter_gets_the_advice():
    with pytest.raises(SyntaxError) as caught:
        compile("max(1，2)", "<explorer>", "exec")
    assert "full-width ， at character 6" in problem_html(caught.value)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh-Hans", '第 1 行第 7 个字符是全角的〔“〕，请改成半角的〔"〕。'),
        ("zh-Hant", '第 1 行第 7 個字元是全形的〔“〕，請改成半形的〔"〕。'),
    ],
)
def test_the_advice_is_in_the_editions_language(language, text):
    i18n.set_language(language)
    try:
        assert text in Page().run("print(“好”)")
    finally:
        i18n.set_language("en")
