"""The part of the Sphinx extension that makes the site the teacher's: its title and its course."""

from pathlib import Path
from typing import Any

from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.publish.course import Course
from mlnotes.publish.settings import DEFAULT_TITLE, read_settings

_courses: dict[Path, Course] = {}


def course_of(app: Sphinx) -> Course:
    """The course that is being built."""
    return _courses[Path(app.srcdir)]


def _configure(app: Sphinx, config: Config) -> None:
    folder = Path(app.srcdir)
    course = _courses[folder] = Course(folder)
    # Sphinx reads every page again when this changes.
    config.mlnotes_course = f"{course.files} {course.chapters} {course.cited}"
    # Books that 0.1 wrote set html_title, which would hide their title.
    if (title := read_settings(folder).title) != DEFAULT_TITLE:
        config.html_title = title


def _read(app: Sphinx, page: str, source: list[str]) -> None:
    file = page + Path(app.env.doc2path(page)).suffix
    source[0] = course_of(app).page(file, source[0])


def _title_as_text(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    # Some templates escape it and some do not. Markup is escaped once in either.
    context["docstitle"] = escape(app.config.html_title)


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.add_config_value("mlnotes_course", "", "env")
    app.connect("config-inited", _configure, priority=400)
    app.connect("source-read", _read, priority=400)
    app.connect("html-page-context", _title_as_text)
