"""Pictures that a teacher puts in a notebook in Jupyter's ways reach the page."""

import json

import pytest
from docutils import nodes
from docutils.utils import new_document

from mlnotes.publish.pictures import find_pictures, with_pasted_pictures


@pytest.fixture
def mend(tmp_path):
    folder = tmp_path / "course/book"
    folder.mkdir(parents=True)
    for file in (folder / "图 1.png", folder / "marks.csv", tmp_path / "outside.png"):
        file.write_bytes(b"png")

    def mend(node):
        page = new_document("page")
        page += node
        return {file.name for file in find_pictures(page, folder, folder.parent)}

    return mend


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("%E5%9B%BE%201.png", "图 1.png"),
        ("/book/图%201.png", "/book/图 1.png"),
        ("https://example.org/a%20b.png", "https://example.org/a%20b.png"),
    ],
)
def test_a_quoted_name_is_the_files(mend, written, found):
    mend(image := nodes.image(uri=written))
    assert image["uri"] == found


@pytest.mark.parametrize("source", ['"图 1.png"', "'./图 1.png'", "图%201.png"])
def test_a_picture_in_html_is_taken_into_the_page(mend, source):
    raw = nodes.raw("", f'<center><img width="5" src={source}></center>', format="html")
    assert mend(raw) == {"图 1.png"}
    assert raw.astext() == '<center><img width="5" src="data:image/png;base64,cG5n"></center>'


@pytest.mark.parametrize(
    "source", ["marks.csv", "../../outside.png", pytest.param("a" * 5000, id="long")]
)
def test_only_the_books_pictures_are_taken(mend, source):
    raw = nodes.raw("", text := f'<img src="{source}">', format="html")
    assert (mend(raw), raw.astext()) == (set(), text)


def test_a_pasted_picture_is_written_out():
    pictures = {"a": {"image/png": "AA\n"}, "a b.jpg": {"image/jpeg": ["BB\n", "CC"]}}
    cell = {"source": ["![](attachment:a)", "![](attachment:a%20b.jpg)"], "attachments": pictures}
    [cell] = json.loads(with_pasted_pictures(json.dumps({"cells": [cell]})))["cells"]
    assert cell["source"] == "![](data:image/png;base64,AA)![](data:image/jpeg;base64,BBCC)"
