import json

import pytest

from mlnotes._live.kernel import Kernel


@pytest.fixture
def page():
    outputs = []
    kernel = Kernel(lambda output: outputs.append(json.loads(output)))

    def run(sources, index):
        outputs.clear()
        plan = json.loads(
            kernel.handle(json.dumps({"action": "plan", "sources": sources, "index": index}))
        )
        for cell in plan:
            kernel.handle(json.dumps({"action": "run", "source": sources[cell], "index": cell}))
        return plan, "".join(output.get("text", "") for output in outputs)

    return run


def test_a_cell_runs_only_the_stale_cells_that_it_needs(page):
    cells = ["a = 1", "unused = 1 / 0", "def f():\n    return a + 1", "f()"]
    assert page(cells, 3) == ([0, 2, 3], "2")
    assert page(cells, 3) == ([3], "2")
    assert page(["a = 5", *cells[1:]], 3)[1] == "6"


def test_a_name_bound_twice_has_the_value_of_the_nearest_cell_above(page):
    cells = ["x = 1", "x", "x = 2", "x"]
    assert [page(cells, index)[1] for index in (3, 1, 3)] == ["2", "1", "2"]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("1 +", "SyntaxError"),
        ("raise SystemExit", "SystemExit"),
        ("import absent", "download the notebook"),
        ("print('x' * 10**6)", "left out"),
    ],
)
def test_mistakes_are_shown_and_survived(page, source, text):
    assert text in page([source], 0)[1]
    assert page(["1 + 1"], 0)[1] == "2"
