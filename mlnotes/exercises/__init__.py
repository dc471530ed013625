"""Exercises that check an answer on the spot.

The book's own are under ``mlnotes.chapters``, in each chapter's ``exercises`` module.
"""

from mlnotes.exercises._build import Build
from mlnotes.exercises._by_hand import HandExercise, Problem, by_hand
from mlnotes.exercises._code import CodeExercise
from mlnotes.exercises._exercise import Mistake, ValueExercise
from mlnotes.exercises._feedback import Feedback
from mlnotes.exercises._marking import check_step, run_apart

__all__ = [
    "Build",
    "CodeExercise",
    "Feedback",
    "HandExercise",
    "Mistake",
    "Problem",
    "ValueExercise",
    "by_hand",
    "check_step",
    "run_apart",
]
