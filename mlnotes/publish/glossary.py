"""Reading ``glossary.csv``, whose columns after the first four are optional."""

import csv
import re
from pathlib import Path

GLOSSARY = "book/glossary.csv"
COLUMNS = ["english", "chinese", "meaning", "chapter", "taiwan", "also", "section"]
REQUIRED = 4

Term = dict[str, str]


def read_glossary(path: Path) -> list[Term]:
    """The terms in alphabetical order. Each has every column, empty if the file lacks it."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    terms = [{column: (row.get(column) or "").strip() for column in COLUMNS} for row in rows]
    named = (term for term in terms if term["english"] or term["chinese"])
    return sorted(named, key=lambda term: term["english"].casefold())


def bare(name: str) -> str:
    """A name without the remark that tells it from a namesake, as in "bias (of a learner)"."""
    return re.sub(r"(?<=\S)\s*[(（].*[)）]$", "", name)


def named_section(chapter: str, section: str) -> tuple[str, str]:
    """The page and heading that a ``section`` means: ``heading``, or ``page#heading``."""
    elsewhere = re.fullmatch(r"([^\s#]+)#(\S.*)", section)
    return (elsewhere[1], elsewhere[2]) if elsewhere else (chapter, section)


def other_names(term: Term) -> list[str]:
    """The names in a term's ``also`` column."""
    return [name for each in re.split("[;；]", term["also"]) if (name := each.strip())]
