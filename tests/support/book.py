"""The book under test: this checkout, or the folder that MLNOTES_BOOK names."""

import os
from pathlib import Path

from mlnotes.publish.notebooks import book_pages

PROJECT = Path(__file__).parents[2]
BOOK = Path(os.environ.get("MLNOTES_BOOK", PROJECT)).resolve()
PAGES = book_pages(BOOK)
