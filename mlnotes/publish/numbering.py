"""The numbers of the chapters, which follow a teacher's course."""

import posixpath

from mlnotes.publish.course import Course
from mlnotes.publish.toc import page_name


def chapter_numbers(course: Course) -> dict[str, int]:
    """Each chapter's number, by its page. Projects and reference pages have none."""
    pages = [page_name(chapter.file) for chapter in course.chapters]
    counted = [page for page in pages if not posixpath.basename(page).startswith("project-")]
    return {page: number for number, page in enumerate(counted, start=1)}
