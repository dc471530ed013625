"""Pictures that Jupyter shows and MyST cannot find: pasted, in HTML, or with a quoted name."""

import base64
import html
import json
import mimetypes
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from docutils import nodes

_SOURCE = re.compile(r"""(?i)(<img\s[^>]*?(?<![\w-])src\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)""")


def with_pasted_pictures(notebook_json: str) -> str:
    """The notebook with each attached picture written out where its cell names it."""
    notebook = json.loads(notebook_json)
    return json.dumps(notebook | {"cells": list(map(_with_attachments, notebook["cells"]))})


def _with_attachments(cell: dict[str, Any]) -> dict[str, Any]:
    source = "".join(cell["source"])
    for name, forms in cell.get("attachments", {}).items():
        for kind, data in list(forms.items())[:1]:
            address = f"data:{kind};base64,{''.join(''.join(data).split())}"
            named = rf"attachment:({re.escape(name)}|{re.escape(quote(name))})(?![\w.%-])"
            source = address.join(re.split(named, source)[::2])
    return cell | {"source": source} if cell.get("attachments") else cell


def find_pictures(doctree: nodes.document, folder: Path, book: Path) -> set[Path]:
    """Mend the pictures of a page in ``folder``. Return the files that it has taken in."""
    taken: set[Path] = set()

    def file_at(address: str) -> Path | None:
        start = book if address.startswith("/") else folder
        file = Path(os.path.normpath(start / unquote(address).lstrip("/")))
        # Path.is_file raises on an address that is too long to be a name.
        return file if file.is_relative_to(book) and os.path.isfile(file) else None  # noqa: PTH113

    def embedded(tag: re.Match[str]) -> str:
        file = file_at(html.unescape(tag[2].strip("\"'")))
        kind = file and mimetypes.guess_type(file)[0]
        if not (file and kind and kind.startswith("image/")):
            return tag[0]
        taken.add(file)
        return f'{tag[1]}"data:{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"'

    for image in doctree.findall(nodes.image):
        if file_at(image["uri"]):
            image["uri"] = unquote(image["uri"])
    for raw in doctree.findall(nodes.raw):
        if (text := _SOURCE.sub(embedded, raw.astext())) != raw.astext():
            raw[:], raw.rawsource = [nodes.Text(text)], ""
    return taken
