"""The book under test."""

from pathlib import Path

from mlnotes.publish.notebooks import book_pages

PROJECT = Path(__file__).parents[2]
PAGES = book_pages(PROJECT)
