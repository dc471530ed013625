"""The part of the Sphinx extension that numbers chapters and their sections.

It fills in what Sphinx keeps for a numbered table of contents, so that the headings, both
sidebars and the links to the neighbouring pages agree, and no anchor changes.
"""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.writers.html5 import HTML5Translator

from mlnotes.publish.course_pages import course_of
from mlnotes.publish.numbering import chapter_numbers
from mlnotes.publish.toc import page_name

Number = tuple[int, ...]

_OWN_NUMBER = re.compile(
    r"[1-9]\d?(?:(?:\.\d\d?)+\.?\s|[.):：](?!\d)|、)"
    r"|(?:chapter|section|part|unit|week|lecture|lesson|lab|exercise|step) \d"
    r"|第 ?[\d一二三四五六七八九十]+ ?[章节節周週讲講课課]|[一二三四五六七八九十]+、",
    re.IGNORECASE,
)


def has_own_number(heading: str) -> bool:
    """Whether its author has numbered a heading, as in "2. Trees" or "Week 3"."""
    return bool(_OWN_NUMBER.match(heading))


def _number_page(env: BuildEnvironment, page: str, chapter: int) -> dict[str, Number]:
    """Each heading's number by its anchor. Sphinx gives the title's to any that is missing."""
    numbers: dict[str, Number] = {}
    sections = 0
    for link in env.tocs[page].findall(nodes.reference):
        depth, above = 0, link.parent
        while above is not None:
            depth, above = depth + isinstance(above, nodes.list_item), above.parent
        number: Number = () if link["anchorname"] else (chapter,)
        is_heading = "skip_section_number" not in link.parent
        if depth == 2 and is_heading and not has_own_number(link.astext()):
            sections += 1
            number = (chapter, sections)
        numbers[link["anchorname"]] = link["secnumber"] = number
    env.titles[page]["secnumber"] = (chapter,)
    return numbers


def _number_pages(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """No page is outdated by this, since all are read again when the course changes."""
    if env.numbered_toctrees:  # the teacher has asked for Jupyter Book's numbers
        return []
    course = course_of(app)
    listed_as = {page_name(chapter.file): chapter.title for chapter in course.chapters}
    for page, chapter in chapter_numbers(course).items():
        if page in env.tocs:
            titles = (listed_as[page], env.titles[page].astext())
            if not any(map(has_own_number, titles)):
                env.toc_secnumbers[page] = _number_page(env, page, chapter)
    return []


def _open_link(translator: HTML5Translator, link: nodes.reference) -> None:
    """Sphinx would write a link's number as bare text, which no style can reach."""
    number = link.attributes.pop("secnumber", None)
    type(translator).visit_reference(translator, link)
    if number:
        link["secnumber"] = number
        text = ".".join(map(str, number))
        translator.body.append(f'<span class="section-number">{text} </span>')


def _close_link(translator: HTML5Translator, link: nodes.reference) -> None:
    type(translator).depart_reference(translator, link)


def _configure(_app: Sphinx, config: Config) -> None:
    config.html_secnumber_suffix = " "


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.add_node(nodes.reference, override=True, html=(_open_link, _close_link))
    app.connect("config-inited", _configure)
    app.connect("env-get-updated", _number_pages, priority=600)  # after Sphinx has cleared them
