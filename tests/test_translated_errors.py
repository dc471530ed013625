"""Every error and warning that a reader can meet goes through the catalogue."""

import ast
import re
import string
import sys
import warnings

import numpy as np
import pandas as pd
import pytest

from mlnotes import charts, datasets, evaluation, features, rules
from mlnotes._catalogues import read_catalogue
from mlnotes._chinese import HAN
from mlnotes.display import show_source
from mlnotes.editing import restore, swap
from mlnotes.i18n import set_language
from mlnotes.publish.translation.upkeep import PACKAGE_CATALOGUE
from tests.support.book import CHAPTERS, PROJECT
from tests.support.experiments import listings

# The command line is a teacher's, and the page's own errors are for whoever works on its scripts.
MODULES = [
    path
    for path in sorted((PROJECT / "mlnotes").rglob("*.py"))
    if path.relative_to(PROJECT).parts[1] not in ("publish", "_live")
]
# These put an argument into a message as it stands, or translate the one called ``why``.
QUOTING = re.compile(r"_?(as|check|checked)_\w+|needing|missing|find")
TRANSLATING = {"ratio_or_nan", "warn_of_nan"}
WORDS = re.compile(r"[A-Za-z]{2,}")


def name_called(node):
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def assignments(scope):
    """The expressions that each name is given."""
    found = {}
    for node in ast.walk(scope):
        if isinstance(node, ast.Assign | ast.AugAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                for name in getattr(target, "elts", [target]):
                    found.setdefault(ast.unparse(name), []).append(node.value)
    return found


def bare_text(node, given, followed=()):
    """The strings that can reach the value of an expression without passing through ``_``."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
            return
        case ast.Call(func=ast.Name(id="_"), args=[ast.Constant()]):
            return
        case ast.Compare() | ast.BinOp(op=ast.Div()):  # a condition, or a path
            return
        case ast.Name(id=name) if name not in followed:
            parts, followed = given.get(name, []), (*followed, name)
        case ast.Subscript():
            parts = [node.value]
        case ast.Dict():
            parts = node.values
        case ast.Call() if name_called(node) not in ("_", "format", "join", "joined"):
            parts = [node.func] if isinstance(node.func, ast.Attribute) else []
        case _:
            parts = ast.iter_child_nodes(node)
    for part in parts:
        yield from bare_text(part, given, followed)


def untranslated(source):
    """The English that the module would put into an error or a warning."""
    tree, found = ast.parse(source), set()
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    plain = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    top = ast.Module(plain, [])
    for scope in [top, *functions]:
        given, nodes = assignments(top) | assignments(scope), list(ast.walk(scope))
        raised = [node.exc for node in nodes if isinstance(node, ast.Raise)]
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            name = name_called(call)
            texts = [text for each in call.args for text in bare_text(each, given)]
            if name in TRANSLATING:
                is_listed = ast.unparse(call.args[-1]) == "why" and all(
                    isinstance(value, ast.Constant) for value in given.get("why", [None])
                )
                found.update([] if is_listed else [ast.unparse(call.args[-1])])
            elif call in raised or name == "warn" or name.endswith(("Error", "Warning")):
                found.update(filter(WORDS.search, texts))
            elif QUOTING.fullmatch(name):
                found.update(text for text in texts if re.search("[a-z] [a-z]", text))
    return sorted(found)


def test_no_error_or_warning_is_left_in_english():
    found = {path: untranslated(path.read_text("utf-8")) for path in MODULES}
    assert len(found) > 100
    assert {path: texts for path, texts in found.items() if texts} == {}


@pytest.mark.parametrize(
    "body",
    [
        'raise ValueError("is empty")',
        'raise refusal(f"{x} is empty")',
        'return OSError("is empty")',
        'message = "is empty"; warnings.warn(message)',
        'raise ValueError(_(f"{x} is empty"))',
        'raise ValueError(_("{x} is {y}").format(x=x, y="empty" if x else ""))',
        'raise ValueError(_("No.") + ADVICE)',
        'raise ValueError(_("{x} differ").format(x=" and ".join(x)))',
        'check_number(x, "the result")',
        'ratio_or_nan(x, 0, "is empty")',
        'why = f"{x} is empty"; warn_of_nan(why)',
    ],
)
def test_each_way_of_leaving_english_is_found(body):
    assert untranslated(f'ADVICE = "try again"\ndef f(x):\n    {body}')


def test_no_function_that_translates_also_throws_a_value_away_as_an_underscore():
    clashes = []
    for path in MODULES:
        for function in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(function, ast.FunctionDef):
                nodes = list(ast.walk(function))
                uses = {type(n.ctx) for n in nodes if isinstance(n, ast.Name) and n.id == "_"}
                clashes += [f"{path.name}: {function.name}"] * (len(uses) > 1)
    assert clashes == []


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_a_listing_leaves_translation_to_its_helpers(chapter):
    for functions in listings(chapter):
        assert not re.search(r"(?<!\w)_\(", show_source(*functions).code)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_each_message_has_the_same_fields_in_chinese(language):
    def fields(text):
        return {tuple(part[1:]) for part in string.Formatter().parse(text) if part[1] is not None}

    catalogue = read_catalogue(PROJECT / PACKAGE_CATALOGUE, language)
    assert len(catalogue) > 1000
    assert [text for text in catalogue if fields(text) != fields(catalogue[text])] == []


X = np.array([[0.0, 0], [1, 1], [0, 1], [1, 0]])
Y = [0, 0, 1, 1]
FRAME = pd.DataFrame(X, columns=["a", "b"])
NONE_FLAGGED = evaluation.Confusion(tp=0, fp=0, fn=1, tn=1)

# A mistake, and a part of what is said of it in English, Simplified and Traditional Chinese.
MISTAKES = [
    (
        lambda: rules.Ridge().fit(X, [1, 2]),
        "X and y must have the same length: X has 4, y has 2",
        "X 和 y 的长度必须相同：X 为 4、y 为 2",
        "X 和 y 的長度必須相同：X 為 4、y 為 2",
    ),
    (lambda: features.PCA().fit([[1, 2], [3]]), "rows of unequal", "各行", "各列"),
    (lambda: features.PCA().fit(X).transform([[1]]), "have 2 columns", "有 2 列", "有 2 欄"),
    (
        lambda: features.PCA().fit(FRAME).transform(FRAME.rename(columns={"b": "c"})),
        "it lacks 'b', and it has 'c', which fit did not see",
        "各列，但它缺少 'b'",
        "各欄，但它缺少 'b'",
    ),
    (
        lambda: evaluation.friedman([[1, 2]]),
        "2 data sets (rows) and 2 learners (columns)",
        "数据集（行）和 2 个学习器（列）",
        "資料集（列）和 2 個學習器（欄）",
    ),
    (lambda: rules.KMeans(0).fit(X), "at least 1: 0", "不能小于 1", "不能小於 1"),
    (lambda: rules.KMeans(2).predict(X), "is not fitted", "先调用 fit", "先呼叫 fit"),
    (lambda: rules.HardMarginSVM().fit(X, Y), "linearly separable", "线性可分", "線性可分"),
    (lambda: NONE_FLAGGED.precision, "precision is undefined", "查准率", "精確率"),
    (lambda: evaluation.r2_score([1, 1], [1, 2]), "y is constant", "常数", "常數"),
    (lambda: evaluation.paired_t([1, 2], [2, 3]), "is degenerate", "t 检验", "t 檢定"),
    (lambda: evaluation.roc_curve([1, 1], [1, 2]), "the ROC curve is", "ROC 曲线", "ROC 曲線"),
    (lambda: evaluation.accuracy(["a"], [1]), "y holds text but", "是文本", "是文字"),
    (lambda: features.correlate(X, X), "odd sides", "奇数", "奇數"),
    (lambda: charts.Chart(), "one or more Panel", "实例", "實例"),
    (lambda: datasets.read_image("a.png"), "reading a picture needs", "读取图片", "讀取圖片"),
]


@pytest.fixture
def chinese_ends():
    yield
    set_language("en")


def complaint(mistake):
    kinds = (ValueError, ImportError, RuntimeWarning)
    with warnings.catch_warnings(action="error"), pytest.raises(kinds) as caught:
        mistake()
    return str(caught.value)


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_real_mistakes_are_explained_in_the_readers_language(language, chinese_ends, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    set_language(language)
    for mistake, *texts in MISTAKES:
        said = complaint(mistake)
        assert texts[["en", "zh-Hans", "zh-Hant"].index(language)] in said
        assert bool(re.search(f"[{HAN}]", said)) == (language != "en")
        assert language == "en" or not re.search(r"\b(the|must|is|has|and|of)\b", said)


def test_an_edited_listing_still_warns_in_chinese(chinese_ends):
    set_language("zh-Hans")
    text = show_source(evaluation.Confusion.precision).code
    swap(evaluation.Confusion.precision, text.replace("    why =", "    _ = 0\n    why ="))
    try:
        assert "查准率" in complaint(lambda: NONE_FLAGGED.precision)
    finally:
        restore()
