"""Hidden code travels if the visible cells need it, and only then."""

import pytest

from mlnotes.publish.hidden import needed_hidden_cells

STUB, SOLVED = "def f(x):\n    return ...", "def f(x):\n    return 2 * x"


def cells_of(*sources):
    """A source that starts with "~" is a hidden cell."""
    return [
        {
            "cell_type": "code",
            "source": source.removeprefix("~"),
            "metadata": {"tags": ["remove-cell"] if source.startswith("~") else []},
        }
        for source in sources
    ]


@pytest.mark.parametrize(
    ("sources", "whole"),
    [
        (["~a = 1", "print(a)"], [0]),
        (["~a = 1", "~b = a", "~c = b", "b"], [0, 1]),
        (["~a = 1", "~a = 2", "a"], [1]),
        (["~a = 1", "a = 2\na"], []),
        (["~a = 1", "a += 1"], [0]),
        (["a", "~a = 1"], []),
        (["~x = 1", "[x for x in range(3)]", "def g(x):\n    return x", "for x in 'a': x"], []),
        (["~x = 1", "list(x + y for y in range(3))"], [0]),
        (["~x = 1", "f'{x}'"], [0]),
        (["~x = 1", "class A:\n    y = x"], [0]),
        (["def g():\n    return h()", "~def h():\n    return 1", "g()"], [1]),
        (["~def h():\n    return 1", "def g():\n    return h()"], [0]),
        (["~@by_hand(first)\ndef card():\n    return k", "~k = 1", "card"], [0, 1]),
        ([STUB, "~" + SOLVED, "check(f)"], []),
        (["~" + SOLVED, STUB, "check(f)"], []),
        (["~" + SOLVED, "def g():\n    return f(1)", STUB, "g()"], []),
        (["def f(x):\n    return <your code>", "~" + SOLVED, "f(1)"], []),
        (["~ex = Exercise()", STUB, f"~{SOLVED}\nex.check(f)", "ex.check(f)"], [0]),
        (["~" + SOLVED, "~ex = Exercise(f)", STUB, "ex.check(f)"], [0, 1]),
        (["answer = ...", "~answer = 42", "check(answer)"], []),
        (["log = []", STUB, f"~{SOLVED}\nlog.append(f(1))", "log"], []),
        (["data = load()", "~data = data[:5]", "data"], [1]),
        (["data = load()", "~data[0].x = 1", "~data.sort()", "~data.sum()", "data"], [1, 2]),
        (["data = load()", "~rng.shuffle(data)", "~data.drop(inplace=True)", "data"], [1, 2]),
        (["data = load()", "data", "~data[0] = 42"], []),
        (["ex = Exercise()", "~ex.check(42)", "~assert ex.check(42)", "ex"], []),
        (["~from math import *", "sqrt(2)"], [0]),
        (["~from answers import *", STUB, "print(f(2))"], []),
        (["~import os.path", "~import os", "os"], [1]),
        (["~%matplotlib inline\r\na = 1\r\n", "%time print(a)"], [0]),
        (["~a = 1", "%timeit a + 1"], [0]),
        (["~%%time\na = 1", "await g(a)"], [0]),
        (["~数据 = 1", "数据"], [0]),
        (["1", "~seed(0)"], []),
    ],
)
def test_whole_cells(sources, whole):
    assert needed_hidden_cells(cells_of(*sources)) == {at: sources[at][1:] for at in whole}


def test_a_solution_gives_up_only_its_imports_and_its_seed():
    setup = "import numpy as np\nnp.random.seed(0)"
    cells = cells_of(STUB, f"~import os\n{setup}\n{SOLVED}", "f(np.random.rand())")
    assert needed_hidden_cells(cells) == {1: setup}


@pytest.mark.parametrize("tag", ["remove-cell", "remove_cell", "remove-input", "remove_input"])
def test_a_cell_tagged_solution_never_travels(tag):
    cells = cells_of(SOLVED, "f(1)")
    cells[0]["metadata"]["tags"] = [tag]
    assert needed_hidden_cells(cells) == {0: SOLVED}
    cells[0]["metadata"]["tags"] = [tag, "solution"]
    assert needed_hidden_cells(cells) == {}


def test_a_hidden_cell_can_be_counted_as_shown():
    cells = cells_of("~a = 1", "~b = 2", "~explorer(a)")
    assert needed_hidden_cells(cells, shown=[2]) == {0: "a = 1", 2: "explorer(a)"}
