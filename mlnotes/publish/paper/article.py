"""A page of the site, cut down to what belongs on paper."""

import ipaddress
import posixpath
from collections.abc import Mapping
from urllib.parse import quote, unquote, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag
from bs4.filter import SoupStrainer

from mlnotes.publish.paper.markup import Anchors, element, words

_SCREEN_ONLY = (
    "script, noscript, picture > source, a.headerlink, .mlnotes-editions, .mlnotes-ways, "
    ".mlnotes-on-paper, .mlnotes-status, .mlnotes-card fieldset, .katex-mathml, "
    "details.hide.above-input:has(.cell_input)"
)


class Article:
    """The text of the page called ``page``, whose ``heading`` is its title."""

    def __init__(self, page: str, html: str) -> None:
        soup = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
        self.page, self.body = page, soup.select("article.bd-article")[0]
        self.body.name, self.body.attrs = "div", {}
        if not (heading := self.body.h1):
            self.body.insert(0, heading := element("h1", "", posixpath.basename(page)))
        self.heading = heading
        for part in self.body.select(_SCREEN_ONLY):
            if "katex-mathml" not in part.get_attribute_list("class") or not part.find_parent(
                ["h1", "h2", "h3"]
            ):
                part.extract()
        self.title = words(heading)
        self.sections = self.body.select("section > section > h2")
        # Before any is renamed, or moved to the back of the book.
        self._targets = {str(tag["id"]): tag for tag in self.body.find_all(id=True)}
        self._links = self.body.find_all("a", href=True)
        for picture in self.body.find_all("img", src=True):
            picture["src"] = urljoin(f"/{quote(page)}", str(picture["src"])).removeprefix("/")
            picture.attrs.pop("loading", None)

    def target(self, fragment: str) -> Tag:
        """What a link to this page leads to. A section starts at its heading."""
        found = self._targets.get(fragment)
        if found and found.name == "span" and not found.contents:  # a further name for a section
            found = found.parent
        if found and found.name == "section":
            found = found.find(["h1", "h2", "h3", "h4", "h5", "h6"]) or found
        return found or self.heading

    def relink(self, book: Mapping[str, "Article"], anchors: Anchors, address: str) -> None:
        """Keep links to the book inside it. Others need the site's public ``address``, or go."""
        for link in self._links:
            href = str(link.attrs.pop("href"))
            try:
                whole = urljoin(f"/{quote(self.page)}.html", href)
                parts = urlsplit(whole)
            except ValueError:
                continue
            if not (parts.scheme or parts.netloc):
                if article := book.get(unquote(parts.path).lstrip("/").removesuffix(".html")):
                    link["href"] = f"#{anchors.of(article.target(unquote(parts.fragment)))}"
                    continue
                whole = urljoin(urljoin(address, f"{quote(self.page)}.html"), href)
            if _is_public(whole):
                link["href"] = whole


def _is_public(address: str) -> bool:
    parts = urlsplit(address)
    host = parts.hostname or ""
    try:
        number = ipaddress.ip_address(host)
        is_local = number.is_loopback or number.is_unspecified
    except ValueError:
        is_local = host.rpartition(".")[2] in ("", "localhost")
    return parts.scheme == "mailto" or (parts.scheme in ("http", "https") and not is_local)
