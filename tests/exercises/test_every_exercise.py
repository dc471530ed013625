"""Every exercise accepts its solution, and names each of its typical mistakes."""

import importlib
import pkgutil

import pytest

from mlnotes import exercises
from mlnotes.exercises import CodeExercise, ValueExercise


def declared():
    for module in pkgutil.iter_modules(exercises.__path__):
        members = vars(importlib.import_module(f"mlnotes.exercises.{module.name}"))
        for name, value in members.items():
            if isinstance(value, CodeExercise | ValueExercise):
                yield pytest.param(value, id=f"{module.name}.{name}")


every_exercise = pytest.mark.parametrize("exercise", list(declared()))


def submit(exercise, solution):
    return exercise.check(solution if isinstance(exercise, CodeExercise) else solution())


@every_exercise
def test_solution_passes(exercise):
    assert submit(exercise, exercise.solution).verdict == "correct"


@every_exercise
def test_each_typical_mistake_fails_with_its_own_hint(exercise):
    assert exercise.mistakes
    for mistake in exercise.mistakes:
        feedback = submit(exercise, mistake.solution)
        assert feedback.verdict == "wrong"
        assert mistake.hint in feedback.message


@every_exercise
def test_nonsense_fails_and_a_blank_is_unanswered(exercise):
    assert submit(exercise, lambda *_: "nonsense").verdict == "wrong"
    assert submit(exercise, lambda *_: ...).verdict == "unanswered"
