"""Exercises from a book, written as an nbgrader source assignment."""
