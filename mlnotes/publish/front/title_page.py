"""Setting the front page's opening as a title page."""

from bs4 import BeautifulSoup, Tag

from mlnotes.i18n import _

_HOUSEKEEPING = ".mlnotes-ways, .mlnotes-on-paper"


def make_title_page(body: BeautifulSoup, first_chapter: str) -> None:
    """Do so if the title is followed by a subtitle, which is a paragraph in italics.

    The opening then ends in a link to ``first_chapter``, if that is given, and the line about
    downloads goes to the foot.
    """
    subtitle = body.select_one(f"h1 ~ p:not({_HOUSEKEEPING})")
    if not (subtitle and subtitle.parent and _is_italic(subtitle)):
        return
    page = subtitle.parent
    page["class"] = " ".join([*page.get_attribute_list("class"), "mlnotes-front"]).strip()
    subtitle["class"] = "mlnotes-subtitle"
    page.extend(page.select(_HOUSEKEEPING))
    if first_chapter and (section := page.section):
        start = body.new_tag("p", attrs={"class": "mlnotes-start"})
        start.append(body.new_tag("a", href=first_chapter, string=_("Start reading")))
        section.insert_before(start)


def _is_italic(paragraph: Tag) -> bool:
    return paragraph.em is not None and paragraph.em.get_text() == paragraph.get_text().strip()
