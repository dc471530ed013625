"""Exercises that check an answer on the spot.

Each chapter's exercises are in a module of their own, such as ``mlnotes.exercises.lbp``.
"""

from mlnotes.exercises._exercise import CodeExercise, Mistake, ValueExercise
from mlnotes.exercises._feedback import Feedback

__all__ = ["CodeExercise", "Feedback", "Mistake", "ValueExercise"]
