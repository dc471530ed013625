"""A file as the pieces that a person edits, without what Jupyter or git change unasked."""

import csv
import hashlib
import io
import json
import re
from typing import Any

from mlnotes.publish.glossary import GLOSSARY, REQUIRED

BIBLIOGRAPHY, TOC = "book/bibliography.md", "_toc.yml"
_LISTED = re.compile(r"(<!-- chapters -->\s*(?:\|.*\|)?)[\s\S]*?(<!-- end -->)")


def digest(content: str | bytes, length: int = 16) -> str:
    """The first hexadecimal digits of the content's SHA-256."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:length]


def text_of(content: bytes) -> str:
    """The text with plain line ends and no byte order mark."""
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def pieces(name: str, content: bytes) -> list[str]:
    """A notebook's cells, a table's rows, a list's entries, or else the lines."""
    text = text_of(content)
    try:
        if name.endswith(".ipynb"):
            return _cells(json.loads(text))
        if name == GLOSSARY:
            return [_row(row) for row in csv.reader(io.StringIO(text)) if any(row)]
    except (ValueError, LookupError, TypeError, AttributeError, csv.Error):
        return [text]
    if name == BIBLIOGRAPHY:
        return [entry.strip() for entry in re.split(r"(?m)^(?=## )", text) if entry.strip()]
    if name.endswith(".po"):
        return re.split(r"\n\n+", text.strip())
    return _without_lists(text).rstrip().split("\n")


def fingerprint(name: str, content: bytes) -> str:
    """The same for two versions of a file unless somebody edited one."""
    return digest("\0".join(pieces(name, content)))


def with_fewer_columns(name: str, piece: str) -> list[str]:
    """A piece, and if it is a glossary's row, what it is in copies that lack optional columns."""
    fields = next(csv.reader([piece])) if name == GLOSSARY else []
    return [piece, *(_row(fields[:count]) for count in range(REQUIRED, len(fields)))]


def _without_lists(text: str) -> str:
    """``mlnotes refresh`` rewrites the lists of chapters."""
    return _LISTED.sub(r"\1\n\2", text)


def _row(fields: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(fields)
    return line.getvalue().removesuffix("\n")


def _cells(notebook: Any) -> list[str]:
    found = []
    for cell in notebook["cells"]:
        source = _without_lists("".join(cell["source"]).replace("\r\n", "\n")).rstrip()
        about = cell.get("metadata", {})
        chosen = {
            "tags": sorted(about.get("tags", [])),
            "slide": about.get("slideshow", {}).get("slide_type"),
            "mystnb": about.get("mystnb"),
            "nbgrader": about.get("nbgrader"),
            "attachments": sorted(cell.get("attachments", {})),
        }
        marks = [f"{key}: {_json(value)}" for key, value in chosen.items() if value]
        if source:  # running the last cell adds an empty one
            found.append(f"[{', '.join([cell['cell_type'], *marks])}]\n{source}")
    if about := notebook.get("metadata", {}).get("mlnotes"):
        found.append(f"[metadata]\n{_json(about)}")
    return found


def _json(value: object) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)
