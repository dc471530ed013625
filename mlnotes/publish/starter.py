"""The small chapter that ``mlnotes new`` writes: a notebook, its exercises and its data."""

import json
import re
import unicodedata

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from mlnotes.i18n import _
from mlnotes.publish.notebooks import cell_ids

_DATA = """\
weight,ripe
96,0
104,0
111,0
118,1
123,0
129,0
134,1
141,1
147,0
152,1
160,1
171,1
"""

_IMPORTS = """\
import numpy as np

import {module} as exercises
from mlnotes.charts import Chart, Guide, Panel, Points
from mlnotes.explorers import Slider, explorer"""

_READ = """\
weight, ripe = np.loadtxt({data}, delimiter=",", skiprows=1, unpack=True)
print(weight)
print(ripe)"""

_EXPLORER = """\
@explorer(threshold=Slider(90, 180, value=110, label={label}))
def cut(threshold):
    ""{invitation}""
    right = np.sum((weight > threshold) == ripe)
    return Chart(
        Panel(
            Points(weight, ripe, size=6),
            Guide(x=threshold),
            x={x},
            y={y},
            x_limits=(85, 185),
            y_limits=(-0.5, 1.5),
            y_ticks=[0, 1],
            height=180,
        ),
        caption=f{caption},
    )


cut"""

_TASK = """\
def count_right(weight, ripe, threshold):
    return ...


exercises.count_right.check(count_right)"""

_HINTS = """\
<details class="mlnotes-hint">
<summary>{hint_title}</summary>

{hint}

<details class="mlnotes-hint">
<summary>{solution_title}</summary>

```python
def count_right(weight, ripe, threshold):
    return np.sum((weight > threshold) == ripe)
```

</details>
</details>"""

_EXERCISES = """\
""{about}""

import numpy as np

from mlnotes.exercises import CodeExercise, Mistake, Problem, by_hand


@by_hand(
    first=(15, 20),
    deal=lambda rng: (int(rng.integers(11, 20)), 20),
    hints=[{divide}],
)
def accuracy(right, total):
    return Problem(
        f{given},
        answer=right / total,
        working=f"{{right}}/{{total}} = {{right / total}}",
        mistakes={{{error_rate}: 1 - right / total}},
    )


def some_pears(rng):
    count = rng.integers(1, 9)
    return rng.integers(90, 180, count), rng.integers(0, 2, count), int(rng.integers(90, 180))


count_right = CodeExercise(
    lambda weight, ripe, threshold: np.sum((weight > threshold) == ripe),
    inputs=some_pears,
    cases=[(np.array([120]), np.array([0]), 120)],
    hint={compare},
    mistakes=[
        Mistake(
            lambda weight, ripe, threshold: np.sum((weight >= threshold) == ripe),
            {tie},
        )
    ],
)
"""


def _code(template: str, **texts: str) -> str:
    """Code with each text as a string literal."""
    return template.format_map({k: json.dumps(v, ensure_ascii=False) for k, v in texts.items()})


def _exercises() -> str:
    return _code(
        _EXERCISES,
        about=_("The chapter's exercises. Its page runs this file, so a reader can get at it."),
        divide=_("Divide the number that are right by the number of pears."),
        given=_("The rule is right about {right} of {total} pears."),
        error_rate=_("That is the share that the rule gets wrong."),
        compare=_("Compare each prediction with its label, and count those that agree."),
        tie=_("A pear that weighs just as much as the threshold is not called ripe."),
    )


def _notebook(title: str, module: str, data: str) -> str:
    opening = _(
        "Can you tell a ripe pear by its weight? Here are twelve invented pears, each with its "
        "weight in grams, and with 1 if it is ripe or 0 if it is not."
    )
    rule = _("A simple rule calls a pear ripe if it weighs more than some threshold.")
    explorer = _code(
        _EXPLORER,
        label=_("Threshold"),
        invitation=_("Move the threshold. Can the rule be right about every pear?"),
        x=_("Weight, g"),
        y=_("Ripe"),
        caption=_("The rule is right about {right} of {total} pears.").replace(
            "{total}", "{len(ripe)}"
        ),
    )
    by_hand = _("Find the accuracy: the share of the pears that the rule gets right.")
    in_code = _("Count the pears that the rule gets right. `weight` and `ripe` are numpy arrays.")
    hints = _HINTS.format(
        hint_title=_("Hint"),
        hint=_("`weight > threshold` gives the prediction for every pear at once."),
        solution_title=_("Solution"),
    )
    cells = [
        new_markdown_cell(f"# {title}\n\n{opening}"),
        new_code_cell(_IMPORTS.format(module=module)),
        new_code_cell(_code(_READ, data=data)),
        new_markdown_cell(f"## {_('A rule with one threshold')}\n\n{rule}"),
        new_code_cell(explorer),
        new_markdown_cell(f"## {_('Exercises')}\n\n### 1. {_('By hand · easy')}\n\n{by_hand}"),
        new_code_cell("exercises.accuracy"),
        new_markdown_cell(f"### 2. {_('In code · easy')}\n\n{in_code}"),
        new_code_cell(_TASK),
        new_markdown_cell(hints, metadata={"tags": ["hints"]}),
    ]
    for cell in cells:
        del cell["id"]
    for cell, identity in zip(cells, cell_ids(cells), strict=True):
        cell.id = identity
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    about = {"kernelspec": kernel, "language_info": {"name": "python"}, "mlnotes": {"hours": 1}}
    return str(nbformat.writes(new_notebook(cells=cells, metadata=about))) + "\n"


def starter_files(name: str, title: str) -> dict[str, bytes]:
    """The files of a chapter called ``name``, in the current language. The notebook is last."""
    # Python looks for a module under the normal form of its name.
    module = "exercises_" + re.sub(r"\W+", "_", unicodedata.normalize("NFKC", name))
    data = f"{name}.csv"
    texts = {
        data: _DATA,
        f"{module}.py": _exercises(),
        f"{name}.ipynb": _notebook(title, module, data),
    }
    return {file: text.encode("utf-8") for file, text in texts.items()}
