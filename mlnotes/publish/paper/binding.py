"""Giving the printed pages their bookmarks and description, and saving them."""

import logging
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, Fit, IndirectObject, NameObject, TextStringObject

from mlnotes import __version__
from mlnotes.publish.paper.manuscript import Bookmark, Manuscript


def bind(pages: PdfReader, manuscript: Manuscript, target: Path) -> None:
    """Write the finished PDF. It appears whole or not at all."""
    # It takes the few objects that it adds while copying for a sign of a damaged file.
    logging.getLogger("pypdf._writer").setLevel(logging.ERROR)
    book = PdfWriter(clone_from=pages)
    places = {name.lstrip("/"): place for name, place in pages.named_destinations.items()}

    def add(marks: list[Bookmark], parent: IndirectObject | None) -> None:
        for mark in marks:
            if place := places.get(manuscript.anchors.of(mark.heading)):
                page, fit = pages.get_destination_page_number(place), Fit.xyz(top=place.top)
                is_open = mark.kind == "part"
                item = book.add_outline_item(
                    title=mark.title, page_number=page, parent=parent, fit=fit, is_open=is_open
                )
                add(mark.below, item)

    add(manuscript.bookmarks, None)
    book.page_mode = "/UseOutlines"
    book.root_object[NameObject("/Lang")] = TextStringObject(manuscript.edition.language)
    book.create_viewer_preferences()[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    creator = f"mlnotes {__version__}"
    book.add_metadata(
        {"/Title": manuscript.title, "/Author": manuscript.author, "/Creator": creator}
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".part")
    try:
        book.write(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
