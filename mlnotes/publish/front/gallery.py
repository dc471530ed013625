"""Turning the front page's list of chapters into cards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import unquote

from bs4 import BeautifulSoup, Comment, Tag


class Card(NamedTuple):
    """A chapter's number and the address of its thumbnail. Either may be empty."""

    number: str
    picture: str
    themed: bool


def make_gallery(body: BeautifulSoup, cards: Mapping[str, Card]) -> None:
    """Dress the generated list. ``cards`` has each chapter by its address, unquoted."""
    for block in list(_generated_blocks(body)):
        if block.name == "ul":
            block["class"] = "mlnotes-gallery"
            for item in block.select(":scope > li"):
                _make_card(body, item, cards)
        elif block.name == "p" and block.strong:
            block.name, block["class"] = "h3", "mlnotes-part"
            block.strong.unwrap()


def _generated_blocks(body: BeautifulSoup) -> Iterator[Tag]:
    for start in body.find_all(string=lambda text: _is_comment(text, "chapters")):
        for block in start.next_siblings:
            if _is_comment(block, "end"):
                break
            if isinstance(block, Tag):
                yield block


def _is_comment(node: object, word: str) -> bool:
    return isinstance(node, Comment) and node.strip() == word


def _make_card(body: BeautifulSoup, item: Tag, cards: Mapping[str, Card]) -> None:
    line = item.p or item
    if not (link := line.a) or not (card := cards.get(unquote(str(link["href"])))):
        return
    title = body.new_tag("p", attrs={"class": "mlnotes-gallery-title"})
    title.append(link.extract())
    if card.number:
        number = body.new_tag("span", attrs={"class": "mlnotes-gallery-number"}, string=card.number)
        link.insert(0, " ")
        link.insert(0, number)
    if line.br:
        line.br.decompose()
    if line is not item and not line.get_text(strip=True):
        line.decompose()
    item.insert(0, title)
    item.insert(0, _picture(body, card, link.get_text()))


def _picture(body: BeautifulSoup, card: Card, title: str) -> Tag:
    frame = body.new_tag("div", attrs={"class": "mlnotes-thumbnail"})
    if not card.picture:
        frame["data-initial"], frame["aria-hidden"] = card.number or title[:1], "true"
        return frame
    if not card.themed:
        frame["data-plain"] = ""
    # The card's words say where it leads, so a screen reader should pass over its picture.
    frame.append(body.new_tag("img", src=card.picture, alt="", loading="lazy", decoding="async"))
    return frame
