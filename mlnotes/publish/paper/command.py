"""``mlnotes pdf``."""

import importlib.util
from collections.abc import Sequence
from pathlib import Path

from mlnotes._extras import install_advice
from mlnotes.publish import site
from mlnotes.publish.paper import offer
from mlnotes.publish.paper.edition import Edition
from mlnotes.publish.paper.language import speaking
from mlnotes.publish.paper.manuscript import Manuscript
from mlnotes.publish.settings import read_settings


def make_pdfs(folder: Path, languages: Sequence[str] = ()) -> list[Path]:
    """Bring the site up to date, and add the PDFs of these editions to it, or of all."""
    if not all(map(importlib.util.find_spec, ["playwright", "pypdf"])):
        raise RuntimeError(f'this needs the "pdf" extra: {install_advice("pdf")}')
    from mlnotes.publish.paper.printing import chromium

    editions = read_settings(folder).editions
    if absent := [code for code in languages if code not in editions]:
        raise RuntimeError(f"this book has no {absent[0]} edition: it has {', '.join(editions)}")
    with chromium():  # rather than find that there is none after a long build
        pass
    site.build(folder)
    return [_make_pdf(Edition(folder, code)) for code in dict.fromkeys(languages or editions)]


def _make_pdf(edition: Edition) -> Path:
    from mlnotes.publish.paper.binding import bind
    from mlnotes.publish.paper.printing import chromium, printed

    if not (kept := offer.kept_file(edition)).exists():
        print(f"Printing the {edition.language} edition", flush=True)
        with speaking(edition.language):
            manuscript = Manuscript(edition)
        with chromium() as browser:
            pages = printed(browser, manuscript.html, edition.root, edition.path)
        bind(pages, manuscript, kept)
    return offer.publish(edition, kept)
