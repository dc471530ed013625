"""From a table to a conclusion: the book's three parts in one function."""

from mlnotes.study.columns import Column, Columns, describe_columns
from mlnotes.study.comparison import compare_learners, default_learners
from mlnotes.study.report import Study

__all__ = ["Column", "Columns", "Study", "compare_learners", "default_learners", "describe_columns"]
