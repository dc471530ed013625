"""The front page, ``book/index.ipynb``."""
