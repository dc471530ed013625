"""The site's links to its PDFs, which are there only while the PDFs match the pages.

Each page has a place for the link. A build starts by emptying these and removing the site's PDF,
and ends by putting both back if the PDF that is kept in ``_build/pdf`` is still true.
"""

import re
import shutil
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import SphinxError

from mlnotes.i18n import LANGUAGES, _
from mlnotes.publish.paper.edition import Edition
from mlnotes.publish.paper.language import speaking
from mlnotes.publish.settings import read_settings

_OPEN, _CLOSE = "<!--pdf-->", "<!--/pdf-->"
_PLACE = re.compile(f"{_OPEN}.*?{_CLOSE}".encode())
_DOWNLOAD = re.compile(r'<a [^>]*data-action="download"[^>]*>.*?</a>')


def published_name(language: str) -> str:
    """The name of an edition's PDF on the site."""
    return f"book-{language}.pdf"


def kept_file(edition: Edition) -> Path:
    """Where the PDF of the edition as it now stands is kept, whether or not it has been made."""
    withdraw(edition.site)
    return edition.folder / "_build" / "pdf" / f"{edition.language}-{edition.fingerprint()}.pdf"


def withdraw(site: Path) -> None:
    """Take an edition's PDF off its site: first the links, so that none is ever dead."""
    if files := [file for code in LANGUAGES if (file := site / published_name(code)).exists()]:
        _fill_places(site, lambda _page: "")
        for file in files:
            file.unlink()


def publish(edition: Edition, pdf: Path) -> Path:
    """Put a PDF on its edition's site, and link to it. Return its place there."""
    target = edition.site / published_name(edition.language)
    draft = pdf.with_suffix(".part")
    shutil.copyfile(pdf, draft)
    shutil.move(draft, target)
    with speaking(edition.language):
        text = _("The whole book as a PDF ({size} MB)")
    text = escape(text.format(size=f"{max(pdf.stat().st_size / 1e6, 0.1):.1f}"))

    def link(page: Path) -> str:
        up = "../" * (len(page.relative_to(edition.site).parts) - 1)
        return f' <a class="mlnotes-pdf" href="{up}{target.name}" type="application/pdf">{text}</a>'

    _fill_places(edition.site, link)
    return target


def renew(folder: Path) -> list[str]:
    """After a build, publish the PDFs that are still true. Delete the rest, and name those."""
    kept, lost = set(folder.glob("_build/pdf/*.pdf")), []
    for language in read_settings(folder).editions:
        if any(file.stem.rpartition("-")[0] == language for file in kept):
            edition = Edition(folder, language)
            if (pdf := kept_file(edition)) in kept:
                publish(edition, pdf)
                kept.remove(pdf)
            else:
                lost.append(language)
    for stale in kept:
        stale.unlink()
    return lost


def _pages(site: Path) -> Iterator[Path]:
    others = {*LANGUAGES, "_static", "_downloads"}
    return (page for page in site.rglob("*.html") if page.relative_to(site).parts[0] not in others)


def _fill_places(site: Path, link: Callable[[Path], str]) -> None:
    for page in _pages(site):
        before = page.read_bytes()
        after = f"{_OPEN}{link(page)}{_CLOSE}".encode().join(_PLACE.split(before))
        if after != before:
            draft = page.with_name(f".{page.name}")
            draft.write_bytes(after)
            draft.replace(page)


def _start(app: Sphinx) -> None:
    if app.builder.format == "latex":
        raise SphinxError(
            "LaTeX would leave out this book's figures, tables and exercises. "
            'For a PDF, run "mlnotes pdf" (in a checkout, "make pdf").'
        )
    withdraw(Path(app.outdir))


def _add_places(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    place = _OPEN + _CLOSE
    context["theme_extra_footer"] = place + context.get("theme_extra_footer", "")
    if page == app.config.root_doc:
        context["body"] = _DOWNLOAD.sub(lambda link: link[0] + place, context["body"], count=1)


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.add_js_file("mlnotes-print.js", loading_method="defer")
    app.connect("builder-inited", _start, priority=100)
    app.connect("html-page-context", _add_places, priority=800)
