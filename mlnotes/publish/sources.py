"""The pages' sources as a site gives them out, and clearing away what no page uses."""

import json
import re
from collections.abc import Callable
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jupytext
import nbformat
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from sphinx.application import Sphinx

from mlnotes.publish.course_pages import course_of

Change = Callable[[str], str]


def in_markdown(text: str, change: Change) -> str:
    """A Markdown page, changed as a notebook's JSON would be if it is one in MyST's format."""
    if not is_myst_markdown_notebook(text):
        return text
    notebook = json.loads(nbformat.writes(jupytext.reads(text, "md:myst")))
    changed = change(json.dumps(notebook))
    if json.loads(changed) == notebook:
        return text
    return str(jupytext.writes(nbformat.reads(changed, as_version=4), "md:myst"))


def cells_in(text: str, *, is_json: bool) -> list[Any]:
    """A page's cells as MyST-NB numbers them. A plain page has none."""
    if is_json:
        return list(json.loads(text)["cells"])
    return list(read_myst_markdown_notebook(text).cells) if is_myst_markdown_notebook(text) else []


def keep_source_back(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    """Stop Sphinx from copying a page's own source, which a class could fetch during a build."""
    context["sourcename"] = ""


def write_sources(app: Sphinx, publish: Callable[[str, str], str]) -> None:
    """Make ``_sources`` hold each page's source, a notebook as ``publish(page, json)`` gives it."""
    site, written = Path(app.outdir), set()
    for page in app.env.found_docs if app.config.html_copy_source else []:
        source = Path(app.env.doc2path(page))
        text, change = source.read_text("utf-8-sig"), partial(publish, page)
        text = course_of(app).page(page + source.suffix, text)
        text = change(text) if source.suffix == ".ipynb" else in_markdown(text, change)
        target = site / "_sources" / f"{page}{source.suffix}"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, "utf-8", newline="\n")
        written.add(target)
    for old in _files_in(site / "_sources") - written:
        old.unlink()
        # A page that has left the book would keep whatever solutions it was built with.
        page = old.relative_to(site / "_sources").with_suffix("").as_posix()
        if page not in app.env.found_docs and page != "index":  # which leads to the front page
            (site / f"{page}.html").unlink(missing_ok=True)


def remove_unused_files(app: Sphinx) -> None:
    """Delete the pictures and linked files that no page names, such as those of a solution."""
    site = Path(app.outdir)
    pages = filter(Path.exists, (site / f"{page}.html" for page in app.env.found_docs))
    html = "".join(page.read_text("utf-8") for page in pages)
    links = unescape("\n".join(re.findall(r'_(?:images|downloads)/[^"<>]+', html)))
    links += unquote(links)
    for file in _files_in(site / "_images") | _files_in(site / "_downloads"):
        if file.relative_to(site).as_posix() not in links:
            file.unlink()
    # The traceback of a cell that once failed quotes its code.
    for report in site.glob("reports/**/*.err.log"):
        page = report.relative_to(site / "reports").as_posix().removesuffix(".err.log")
        if not vars(app.env).get("nb_metadata", {}).get(page, {}).get("exec_data", {}).get("error"):
            report.unlink()


def _files_in(folder: Path) -> set[Path]:
    return set(filter(Path.is_file, folder.rglob("*")))
