"""Making elements, and the anchors by which one place in the PDF refers to another."""

import itertools

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from mlnotes.i18n import _

_ANCHOR = "paper-"
_factory = BeautifulSoup("", "html.parser")


def element(name: str, classes: str = "", *children: PageElement | str, **attributes: str) -> Tag:
    """A new element. Strings become text, never markup."""
    made = _factory.new_tag(name, attrs=attributes)
    if classes:
        made["class"] = made.attribute_value_list_class(classes.split())
    made.extend(children)
    return made


def words(tag: Tag) -> str:
    """A heading as plain text. A formula holds its text several times over, and gives one."""
    pieces = (
        str(text)
        for text in tag.strings
        if not text.find_parent("annotation") and not text.find_parent(class_="katex-html")
    )
    return " ".join("".join(pieces).split())


class Anchors:
    """Names that are unique in the whole book, which the ids of its separate pages are not."""

    def __init__(self) -> None:
        self._numbers = itertools.count(1)

    def of(self, target: Tag) -> str:
        """The name of an element, which gets one if it has none."""
        if not str(target.get("id")).startswith(_ANCHOR):
            target["id"] = f"{_ANCHOR}{next(self._numbers)}"
        return str(target["id"])

    def link(self, target: Tag, *children: PageElement | str, classes: str = "") -> Tag:
        """A link to an element."""
        return element("a", classes, *children, href=f"#{self.of(target)}")

    def folio(self, target: Tag) -> Tag:
        """A place for the number of an element's page, which is filled in once that is known."""
        return element("span", "paper-folio", "000", **{"data-target": self.of(target)})

    def page_of(self, target: Tag) -> list[PageElement | str]:
        """Words such as "page 12"."""
        before, _number, after = _("page {number}").partition("{number}")
        return [before, self.folio(target), after]
