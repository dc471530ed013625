"""Finishing a page's HTML: its pictures, its notice, and what its script needs to know."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from mlnotes.i18n import _
from mlnotes.publish.messages import page_messages
from mlnotes.publish.notebooks import ID_TAG
from mlnotes.publish.runtime import Runtime

Link = Callable[[str], str]

_INLINE_PICTURE = "data:image/svg+xml;base64,"


def move_pictures_to_files(body: BeautifulSoup, site: Path, link: Link) -> None:
    """Store each inline picture once, so that a phone fetches only the one that it shows."""
    for attribute in ("src", "srcset"):
        for picture in body.select(f'[{attribute}^="{_INLINE_PICTURE}"]'):
            svg = base64.b64decode(str(picture[attribute]).removeprefix(_INLINE_PICTURE))
            path = site / "_images" / f"{hashlib.sha256(svg).hexdigest()[:16]}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(svg)
            picture[attribute] = link(f"_images/{path.name}")


def add_notice(body: BeautifulSoup, page: str, live: bool, link: Link) -> None:
    """Add the line under a notebook's title."""
    if live:
        notice = _("Cells and figures run only where JavaScript does.")
    else:
        notice = _("Nothing moves here, because this site was built without npm.")
        for status in body.select(".mlnotes-status"):
            status.string = notice
    download = (
        f'<a href="{link(f"_sources/{page}.ipynb")}" data-action="download" download>'
        f"{_('Download this notebook')}</a>"
    )
    on_paper = _("On paper nothing moves. The online book has live cells and figures.")
    lines = (
        f'<p class="mlnotes-ways"><span class="mlnotes-notice">{escape(notice)}</span> '
        f'{download}</p><p class="mlnotes-on-paper">{escape(on_paper)}</p>'
    )
    if title := body.h1:
        title.insert_after(BeautifulSoup(lines, "html.parser"))
    else:
        body.insert(0, BeautifulSoup(lines, "html.parser"))


def make_live(body: BeautifulSoup) -> None:
    """Name each cell, and put listings and cards in place of the calls that show them."""
    prefix = f"tag_{ID_TAG}"
    for cell in body.select("div.cell"):
        for name in cell.get_attribute_list("class"):
            if name.startswith(prefix):
                cell["id"] = f"cell-{name.removeprefix(prefix)}"
    for marker in body.select(".mlnotes-listing"):
        _promote_listing(marker)
    for card in body.select('.mlnotes-card[data-exercise^="mlnotes."]'):
        _promote_card(card)


def script_tags(settings: Mapping[str, object], runtime: Runtime, link: Link) -> str:
    """The page's script and its settings, for the head. ``link`` starts from the site's root."""
    body, messages = BeautifulSoup("", "html.parser"), page_messages()
    config = {"runtime": runtime.manifest, "messages": messages, **settings}
    data = body.new_tag("script", type="application/json", id="mlnotes-config")
    data.string = json.dumps(config, ensure_ascii=False).replace("<", "\\u003c")
    address = link(f"_static/live/{runtime.script}")
    # It adds buttons and fits tables, which would move a page that had already been painted.
    script = body.new_tag("script", defer="", blocking="render", src=address)
    # A page from the browser's cache may ask for a script that a newer site no longer has.
    missing = json.dumps(messages["missing"])
    script["onerror"] = f"document.querySelector('.mlnotes-notice')?.replaceChildren({missing})"
    return f"{data}{script}"


def _promote_card(card: Tag) -> None:
    """Where a cell does nothing but name an exercise, by hand means no code."""
    cell = card.find_parent(class_="cell")
    code = cell.select_one(".cell_input") if cell else None
    if code and re.fullmatch(r"[\w.]+", call := code.get_text().strip()):
        card["data-call"] = call
        code.decompose()


def _promote_listing(marker: Tag) -> None:
    """Where a cell does nothing but show a listing, put the listing in place of its code."""
    cell = marker.find_parent(class_="cell")
    call, listing, output = (
        cell.select_one(selector) if cell else None
        for selector in (".cell_input > div", ".cell_output .highlight-python", ".cell_output")
    )
    if cell and call and listing and output and _is_one_call(code := call.get_text().strip()):
        cell["data-targets"], cell["data-call"] = marker["data-targets"], code
        call.replace_with(listing)
        output.decompose()


def _is_one_call(code: str) -> bool:
    return bool(re.fullmatch(r"show_source\([\w.,\s]*\)", code))
