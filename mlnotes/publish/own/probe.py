"""Inside the build's kernel: trying a teacher's explorers and exercises as a reader might.

An explorer may open a file only at another setting, and an exercise only once it is answered.
"""

import ast
import contextlib
import random
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from mlnotes import explorers
from mlnotes.exercises import Build, CodeExercise, Feedback, HandExercise, ValueExercise
from mlnotes.explorers import Explorer

_MOST_SECONDS = 60
_MOST_STEPS = 500
_DEALS = 30


def _is_own(value: Any) -> bool:
    if not isinstance(value, Explorer | Build | CodeExercise | ValueExercise):
        return False
    if isinstance(value, Explorer | HandExercise):
        return not value.name.startswith("mlnotes.")
    chapters = [each for name, each in sys.modules.items() if name.startswith("mlnotes.chapters.")]
    return not any(value is each for module in chapters for each in vars(module).values())


def is_live(value: Any) -> bool:
    """Whether this is an explorer or a card that a reader should be able to use."""
    return isinstance(value, Explorer | HandExercise)


def _named(node: ast.AST, names: Mapping[str, Any]) -> Any:
    match node:
        case ast.Name(name, ast.Load()):
            return names.get(name)
        case ast.Attribute(owner, name):
            return getattr(_named(owner, names), "__dict__", {}).get(name)
    return None


def named_in(code: str, names: Mapping[str, Any], shown: list[Any]) -> Iterator[tuple[int, Any]]:
    """The teacher's explorers and exercises that a cell names or shows, each with its line."""
    with contextlib.suppress(SyntaxError):
        body = ast.parse(code).body
        found = [
            (statement.lineno, _named(node, names))
            for statement in body
            for node in ast.walk(statement)
        ]
        found += [(last.lineno, value) for last in body[-1:] for value in shown]
        yield from {id(value): (line, value) for line, value in found if _is_own(value)}.values()


def kind_of_exercise(named: list[Any], shown: list[Any]) -> str:
    """How a cell asks one of the teacher's exercises: as a "card", by a "check", or not at all."""
    if any(isinstance(value, HandExercise) and _is_own(value) for value in shown):
        return "card"
    asked = any(isinstance(value, CodeExercise | ValueExercise) for value in named)
    return "check" if asked and any(isinstance(value, Feedback) for value in shown) else ""


def try_out(value: Any, files_used: Callable[[], int]) -> bool:
    """Use an explorer or an exercise in other ways. Return False if time ran out with more due."""
    states: Any = random.getstate(), np.random.get_state()  # noqa: NPY002 (a cell may use it)
    try:
        with warnings.catch_warnings(action="ignore"), contextlib.suppress(Exception):
            if isinstance(value, Explorer | Build):
                explorer = value.explorer if isinstance(value, Build) else value
                return _try_settings(explorer, files_used)
            if isinstance(value, HandExercise):
                for number in range(_DEALS):
                    repr(value.new_numbers(number))
            else:
                value.check(value.solution if isinstance(value, CodeExercise) else 0)
        return True
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])  # noqa: NPY002


def _values(control: Any, offered: Mapping[str, str], every_step: bool) -> list[Any]:
    match control:
        case explorers.Slider():
            steps = round((control.high - control.low) / control.step)
            some = range(steps + 1) if every_step and steps <= _MOST_STEPS else [0, steps]
            return [control.low + step * control.step for step in some]
        case explorers.Levels():
            return list(control.levels)
        case explorers.Choice():
            return list(control.options)
        case explorers.Toggle():
            return [False, True]
    return list(offered) if isinstance(control, explorers.Pick) else []


def _try_settings(explorer: Explorer, files_used: Callable[[], int]) -> bool:
    """Move each control in turn, and again from every setting that opened a new file."""
    deadline = time.monotonic() + _MOST_SECONDS
    starts: list[dict[str, Any]] = [{}]
    choosing: set[str] = set()
    tried: set[str] = set()

    def opens_more(settings: dict[str, Any]) -> bool:
        before, key = files_used(), repr(sorted(settings.items()))
        if key not in tried:
            tried.add(key)
            with contextlib.suppress(Exception):
                explorer(**settings)
        return files_used() > before

    opens_more({})
    for start in starts:
        offers: dict[str, Any] = {}
        with contextlib.suppress(Exception):
            explorer._resolve(start, offers)
        for name, control in explorer.controls.items():
            for value in _values(control, offers.get(name, {}), name in choosing):
                if time.monotonic() > deadline:
                    return False
                if opens_more(start | {name: value}):
                    choosing.add(name)
                    starts.append(start | {name: value})
    return True
