"""The search page, and the index that it alone loads. Sphinx's own search is switched off."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from sphinx.application import Sphinx

from mlnotes.i18n import _
from mlnotes.publish import recipes
from mlnotes.publish.assets import fingerprint
from mlnotes.publish.course_pages import course_of
from mlnotes.publish.finding.glossary_page import own_name_first
from mlnotes.publish.finding.names import names_of
from mlnotes.publish.finding.page_text import plain_text, sections_in
from mlnotes.publish.finding.places import Places
from mlnotes.publish.glossary import read_glossary
from mlnotes.publish.toc import page_name

INDEX = "searchindex.js"
_GLOSSARY = "book/glossary"

Entry = dict[str, Any]


def note_page(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], doctree: object
) -> None:
    """Keep a page's words beside its doctree, since a later build may not write the page."""
    if doctree is not None or page == recipes.PAGE:
        is_hidden = {"nosearch", "no-search"} & set(app.env.metadata.get(page, {}))
        sections = [] if is_hidden else sections_in(context["body"])
        _notes(app, page).parent.mkdir(parents=True, exist_ok=True)
        _notes(app, page).write_text(json.dumps(list(map(asdict, sections))), "utf-8")


def _notes(app: Sphinx, page: str) -> Path:
    return Path(app.doctreedir, f"{page}.words.json")


def search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, str], str]]:
    """Write the index, and give the page's name, content and template."""
    sections = list(_sections(app))
    index = {"sections": sections, "terms": list(_terms(app, sections)), "messages": _messages()}
    text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    file = Path(app.outdir, INDEX)
    file.write_text(f"var mlnotesIndex = {text};\n", "utf-8")
    yield "search", {"mlnotes_index": f"{INDEX}?v={fingerprint([file])}"}, "mlnotes-search.html"


def _sections(app: Sphinx) -> Iterator[Entry]:
    course = course_of(app)
    chapters = {page_name(chapter.file) for chapter in course.chapters}
    pages = [*course.pages, *sorted(app.env.found_docs)]
    pages += [recipes.PAGE] if "book/teachers" in app.env.found_docs else []
    for page in dict.fromkeys(pages):
        if _notes(app, page).is_file():
            for section in json.loads(_notes(app, page).read_text("utf-8")):
                yield section | {
                    "address": app.builder.get_target_uri(page),
                    "headings": section["headings"] or [page],
                    "code": " ".join(section["code"]),
                    "lesson": page in chapters,
                }


def _terms(app: Sphinx, sections: list[Entry]) -> Iterator[Entry]:
    file = Path(app.srcdir, f"{_GLOSSARY}.csv")
    places = Places(app.env, _GLOSSARY)
    positions = {(each["address"], each["anchor"]): n for n, each in enumerate(sections)}
    for term in read_glossary(file) if file.is_file() else []:
        place = places.of(term)
        key = place and (app.builder.get_target_uri(place.page), place.anchor)
        if key in positions:
            yield {
                "section": positions[key],
                "names": names_of(term),
                "title": " · ".join(map(_without_markup, own_name_first(term))),
                "meaning": _without_markup(term["meaning"]),
            }


def _without_markup(markdown: str) -> str:
    with_mathml = re.sub(r"\$(\S[^$]*?)(?<!\s)\$(?!\d)", lambda tex: convert(tex[1]), markdown)
    return plain_text(BeautifulSoup(MarkdownIt().renderInline(with_mathml), "html.parser"))


def _messages() -> dict[str, str]:
    return {
        "prompt": _("Type a term in English or Chinese, a function's name, or any words."),
        "none": _("Nothing was found for “{query}”. Try fewer words, or another name for it."),
        "one": _("One result for “{query}”."),
        "many": _("{count} results for “{query}”."),
        "more": _("Show more results"),
    }
