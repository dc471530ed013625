"""Evaluation: measuring a model, on data that it has not seen, and comparing learners."""

__all__ = []
