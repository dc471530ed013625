"""Nothing that a teacher hides, and with solutions off no solution, is anywhere in a site."""

import json
import re
import tarfile
import zipfile

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from mlnotes.chapters.lbp.exercises import window_code
from mlnotes.exercises._card import SOLUTIONS_VARIABLE, text_html
from mlnotes.exercises._widget import card_widget
from mlnotes.publish.hidden import cells_showing_answers
from mlnotes.publish.published import published_notebook
from mlnotes.publish.site import build
from mlnotes.publish.solutions import without_solution_fold
from mlnotes.publish.translation.editions import edition_files
from tests.support.book import PROJECT


def fold(title, *inside, kind=' class="mlnotes-hint"'):
    return "\n\n".join([f"<details{kind}>\n<summary>{title}</summary>", *inside, "</details>"])


def code(source, *tags, printed=""):
    outputs = [new_output("stream", text=printed)] if printed else []
    return new_code_cell(source, metadata={"tags": list(tags)}, outputs=outputs)


def prose(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def notebook_of(*cells):
    kernel = {"name": "python3", "display_name": "Python 3"}
    return nbformat.writes(new_notebook(cells=list(cells), metadata={"kernelspec": kernel}))


@pytest.mark.parametrize(
    "source",
    [
        fold("提示", "nudge", fold("解答", "secret")),
        fold("A", "nudge", fold("B", "secret")).replace("\n", "\r\n"),
        fold("A", "nudge") + fold("B", "secret"),
        fold("A", "nudge", fold("B", "secret", kind=""), kind=""),
        fold("A", "nudge", fold("B", "secret", fold("Aside", "secret", kind=""), "secret")),
        fold("A", "nudge", fold("B", "```html\n</details>\n```", "`</details>` secret")),
        fold("A", "nudge", fold("B", "secret")) + fold("A", "nudge", fold("B", "secret")),
        "nudge\n\n" + fold("B", "secret").removesuffix("</details>"),
    ],
)
def test_the_solution_is_found_by_its_place(source):
    left = without_solution_fold(source)
    assert "secret" not in left
    assert left.count("nudge") == source.count("nudge")
    assert left.count("<details") == left.count("</details>")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_the_book_loses_its_solutions_and_nothing_else(language):
    count = 0
    for name, content in edition_files(PROJECT, language).items():
        if name.endswith(".ipynb"):
            before = json.loads(content)["cells"]
            assert json.loads(published_notebook(content.decode()))["cells"] == before
            after = json.loads(published_notebook(content.decode(), solutions=False))["cells"]
            after = [cell for cell in after if cell["id"] != "mlnotes-solutions"]
            for old, new in zip(before, after, strict=True):
                if "hints" in old["metadata"].get("tags", []):
                    hints = "".join(old["source"]).rpartition('<details class="mlnotes-hint">')[0]
                    assert "".join(new["source"]) == hints + "\n".join(
                        ["</details>"] * hints.count("<details")
                    )
                    count += 1
                else:
                    assert new == old
    assert count > 100


def test_the_released_book_loses_its_solutions_and_nothing_else():
    with tarfile.open(PROJECT / "tests/released/01f8786/book.tar.xz") as book:
        texts = [book.extractfile(each).read() for each in book if each.name.endswith(".ipynb")]
    assert texts
    for text in texts:
        cells = json.loads(text)["cells"]
        kept = [cell for cell in cells if "solution" not in cell["metadata"].get("tags", [])]
        after = json.loads(published_notebook(text.decode(), solutions=False))["cells"]
        assert [cell for cell in after if cell["id"] != "mlnotes-solutions"] == kept


def test_outputs_that_rest_on_a_solution_are_found():
    cells = [
        code("def f(): ...\nfigure = 1"),
        code("import math\ndef f():\n    return 42", "remove-cell"),
        code("x = f()"),
        code("x + 1"),
        code("math.pi"),
        code("figure = 2\nfigure", "remove-input"),
        code("y = 42", "solution"),
        code("y"),
        code("y = 1\ny"),
    ]
    assert cells_showing_answers(cells) == {1, 2, 3, 7}


def test_a_download_runs_and_its_cards_have_no_working(monkeypatch):
    working = text_html(window_code.new_numbers(1).problem.working)
    monkeypatch.setenv(SOLUTIONS_VARIABLE, "on")
    card = window_code.new_numbers(1)
    assert working in card._html()
    assert working in card_widget(card).children[-1].value

    cells = [code("a = 2", "remove_cell"), code("b = a + 1", "remove_input"), code("c = b")]
    published = nbformat.reads(published_notebook(notebook_of(*cells), solutions=False), 4)
    nbformat.validate(published)
    names = {}
    for cell in published.cells:
        exec(cell.source, names)
    assert names["c"] == 3
    assert all(cell.metadata.jupyter.source_hidden for cell in published.cells[:-1])
    for html in (card._html(), card_widget(card).children[-1].value):
        assert working not in html
        assert html.count("<details") == len(card.hints)
    assert card.check(card.problem.answer)


CARD = """from mlnotes.exercises import Problem, by_hand

@by_hand(first=(8,), deal=lambda rng: (3,), hints=["zqkept" + "cardhint"])
def share(right):
    return Problem(f"{right} of 10", answer=right / 10, working="zqanswer" + "working")
"""
MYST = """---
jupytext:
  text_representation: {extension: .md, format_name: myst}
kernelspec: {name: python3, display_name: Python 3}
---

# Text zqkepttitle

```{code-cell}
:tags: [remove-cell]
zqhiddenmyst = 1
```

```{code-cell}
:tags: [solution]
zqanswermyst = 1
```
"""


def sentinels_in(site):
    contents = [file.read_bytes() for file in site.rglob("*") if file.is_file()]
    for wheel in site.rglob("*.whl"):
        with zipfile.ZipFile(wheel) as packed:
            if any(name.endswith(".ipynb") for name in packed.namelist()):
                contents.append(b"zqanswerwheel")
    pattern = re.compile(rb"zq(?:kept|hidden|answer)[a-z]+")
    return {word.decode() for each in contents for word in pattern.findall(each)}


@pytest.mark.slow
def test_no_file_of_a_site_holds_what_is_withheld(tmp_path):
    solution = fold("Lösung", "zqanswerfold ![](plot.svg) [data](key.csv)")
    page = notebook_of(
        prose("# A page"),
        code("with open('runs.txt', 'a') as runs:\n    runs.write('x')"),
        code(CARD, "remove-cell"),
        code("share"),
        code("def f():\n    return ..."),
        prose(fold("Hint", "zqkepthint", solution), "hints"),
        code("def f():\n    return 'zqhiddenrival'[:0] + 'zqanswer' + 'run'", "remove_cell"),
        code("print(f())", printed="zqanswerstored"),
        prose("zqanswerprose", "solution"),
        code("print('zqanswercode')", "solution", printed="zqanswercode"),
        code("print('zqkept' + 'output')  # zqhiddeninput", "remove-input"),
        code("print('zqhidden' + 'output')", "remove-output", printed="zqhiddenoutput"),
        prose("zqhiddennote", "remove-cell"),
        prose("zqhiddenaside", "remove_input"),
    )
    folder = tmp_path / "我的 course"
    folder.mkdir()
    for name, text in {
        "_toc.yml": "format: jb-book\nroot: page\nchapters:\n- file: text\n",
        "page.ipynb": page,
        "text.md": MYST,
        "plot.svg": '<svg xmlns="http://www.w3.org/2000/svg"><!-- zqanswerplot --></svg>',
        "key.csv": "zqanswerkey",
    }.items():
        (folder / name).write_text(text, "utf-8", newline="\r\n")
    config = yaml.safe_load((PROJECT / "_config.yml").read_text("utf-8"))

    def built(solutions):
        settings = config | {"mlnotes": {"solutions": solutions}}
        (folder / "_config.yml").write_text(yaml.safe_dump(settings), "utf-8")
        return sentinels_in(build(folder))

    kept = {f"zqkept{word}" for word in ("hint", "cardhint", "output", "title")}
    answers = ("fold", "plot", "key", "run", "stored", "prose", "code", "working", "myst", "wheel")
    everything = built(True)
    assert everything >= kept | {f"zqanswer{word}" for word in answers}
    assert not [word for word in everything if "hidden" in word]
    withheld = built(False)
    assert withheld >= kept
    assert not [word for word in withheld if "hidden" in word or "answer" in word]
    assert built(True) == everything
    assert (folder / "runs.txt").read_text() == "x"
