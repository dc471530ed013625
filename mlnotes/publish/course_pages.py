"""The part of the Sphinx extension that makes the site follow the teacher's course."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from mlnotes.publish.course import Course

_courses: dict[Path, Course] = {}


def course_of(app: Sphinx) -> Course:
    """The course that is being built."""
    return _courses[Path(app.srcdir)]


def _configure(app: Sphinx, config: Config) -> None:
    folder = Path(app.srcdir)
    course = _courses[folder] = Course(folder)
    # Sphinx reads every page again when this changes.
    config.mlnotes_course = f"{course.files} {course.chapters} {course.cited}"


def _read(app: Sphinx, page: str, source: list[str]) -> None:
    file = page + Path(app.env.doc2path(page)).suffix
    source[0] = course_of(app).page(file, source[0])


def connect(app: Sphinx) -> None:
    """Register the handlers."""
    app.add_config_value("mlnotes_course", "", "env")
    app.connect("config-inited", _configure, priority=400)
    app.connect("source-read", _read, priority=400)
