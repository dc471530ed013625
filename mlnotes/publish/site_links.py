"""Making a notebook's links and pictures work away from the book's folder."""

import base64
import mimetypes
import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

# Stands for the site's address until that is known. web/src/transfer.js has the same word.
UNKNOWN = "SITE_ADDRESS/"

_TARGET = r"(?:<[^>\n]*>|(?:[^()\s]|\([^()\s]*\))+)"
_PARTS = re.compile(
    r"(?P<fence>^ *(?P<bar>`{3,}|~{3,}|:{3,}(?=\{(?:image|figure)\}))(?P<info>[^`\n]*)\n"
    r"(?P<body>(?s:.*?))^ *(?P=bar)[`~:]* *$)"
    r"|\{(?P<role>doc|ref|download)\}`(?P<named>[^`]+)`"
    r"|(?P<ticks>`+)(?s:.+?)(?P=ticks)|\$\$(?s:.+?)\$\$|\$[^$\s](?:[^$\n]*[^$\s])?\$(?!\d)|\\."
    rf"|(?P<bang>!?)\[(?P<text>(?:[^\[\]]|\[[^\[\]]*\])*)\]\( *(?P<target>{_TARGET})"
    r"(?P<title> +(?:\"[^\"]*\"|'[^']*'))? *\)"
    rf"|(?P<label>^ {{0,3}}\[[^\]^]+\]: *)(?P<defined>{_TARGET})"
    r"|(?P<tag><(?:img|a)\b[^>]*?\b(?:src|href)=)(?P<quote>[\"'])(?P<value>.*?)(?P=quote)",
    re.MULTILINE,
)


class SiteMap(NamedTuple):
    """Where things are. Addresses start from the site's root, and paths from the book's folder."""

    folder: Path
    edition: str  # the way from the site's root to this edition
    anchors: Mapping[str, Mapping[str, str]]  # for each page, the id that a heading's slug means
    titles: Mapping[str, str]
    labels: Mapping[str, tuple[str, str]]  # the page and the id
    files: Mapping[str, str]  # the address, in this edition, of each linked file

    def find(self, target: str, page: str) -> tuple[str, str] | None:
        """The address and the title of what a link on ``page`` means, if the site has it."""
        path, _, slug = unquote(target).partition("#")
        name = _within_book(path, page) if path else page
        if name in self.files:
            return quote(self.edition + self.files[name]), posixpath.basename(name)
        name = name if name in self.anchors else re.sub(r"\.(ipynb|md|rst|html)$", "", name)
        label = self.labels.get((path or slug).lower())
        if label and not (name in self.anchors and (path or slug in self.anchors[name])):
            name, anchor = label
        elif name in self.anchors:
            anchor = self.anchors[name].get(slug, slug)
        else:
            return None
        address = quote(f"{self.edition}{name}.html") + f"#{quote(anchor)}" * bool(anchor)
        return address, self.titles.get(name, name)


def _within_book(path: str, page: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path)).lstrip("/")


def _is_elsewhere(target: str) -> bool:
    return bool(re.match(r"[a-zA-Z][\w+.-]*:|//", target))


def with_site_links(
    markdown: str, page: str, site: SiteMap, attach: Callable[[Path], str], linked: bool = True
) -> str:
    """The text with its links under ``UNKNOWN``, or as plain words if not ``linked``.

    A link to something that the site lacks is plain words either way. ``attach`` takes a
    picture's file, and gives the address to show it by.
    """

    def picture(target: str) -> str | None:
        file = site.folder / _within_book(unquote(target), page)
        return target if _is_elsewhere(target) else attach(file) if file.is_file() else None

    def address(target: str) -> str | None:
        if _is_elsewhere(target):
            return target
        found = site.find(target, page)
        return UNKNOWN + found[0] if found and linked else None

    def link(text: str, target: str, title: str = "") -> str:
        text = text or (site.find(target, page) or ("", target))[1]
        return f"[{text}]({found}{title})" if (found := address(target)) else text

    def replace(match: re.Match[str]) -> str:
        if match["fence"]:
            directive, _, target = match["info"].partition("}")
            if directive not in ("{image", "{figure") or not (found := picture(target.strip())):
                return match[0]
            alt = re.search(r"(?m)^:alt: *(.*)", match["body"])
            caption = again(re.sub(r"(?m)^:[\w-]+:.*\n", "", match["body"]).strip())
            return f"![{alt[1] if alt else ''}]({found})\n\n{caption}".rstrip()
        if match["role"]:
            text, _, target = match["named"].removesuffix(">").rpartition("<")
            return link(text.strip(), target)
        if match["target"]:
            target, title = match["target"].strip("<>"), match["title"] or ""
            if _is_elsewhere(target):
                return match[0].replace(match["text"], again(match["text"]), 1)
            if not match["bang"]:
                return link(again(match["text"]), target, title)
            found = picture(target)
            return f"![{match['text']}]({found}{title})" if found else match["text"]
        if match["defined"]:
            target = match["defined"].strip("<>")
            is_picture = (mimetypes.guess_type(target)[0] or "").startswith("image/")
            return match["label"] + ((picture if is_picture else address)(target) or "#")
        if match["tag"]:
            found = (picture if match["tag"].startswith("<img") else address)(match["value"])
            return f"{match['tag']}{match['quote']}{found or '#'}{match['quote']}"
        return match[0]

    def again(text: str) -> str:
        return _PARTS.sub(replace, text)

    return again(markdown)


def attacher(attachments: dict[str, dict[str, str]]) -> Callable[[Path], str]:
    """A function that stores a picture among a cell's attachments, and gives its address."""
    names: dict[Path, str] = {}

    def attach(file: Path) -> str:
        if file not in names:
            names[file] = f"picture-{len(attachments) + 1}{file.suffix}"
            kind = mimetypes.guess_type(file)[0] or "image/png"
            attachments[names[file]] = {kind: base64.b64encode(file.read_bytes()).decode()}
        return f"attachment:{names[file]}"

    return attach
