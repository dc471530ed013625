"""Features, rules and evaluation: the code behind the mlnotes textbook.

Import what you need, as in ``from mlnotes import datasets, evaluation, features, rules``.
"""
