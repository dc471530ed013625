"""Charts as files, and in a reader's own figure."""

import errno
import os
import sys
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure
from matplotlib.text import Text as Words
from PIL import Image as Picture

from mlnotes._live.payload import chart_payload
from mlnotes.charts import Arrows, Bars, Chart, Download, Image, Line, Panel, Points, Text
from mlnotes.charts.lettering import text_width, wrap
from mlnotes.charts.sheet import compose
from mlnotes.charts.static import book_style
from mlnotes.display import Table

ODD = "$x^$ <b>&\\ 查准率"
PANEL = Panel(
    Line([0, 1], [0, 1], label="_id"),
    Bars([ODD], [1], label=ODD),
    Text(0, 0.5, ODD),
    title=ODD,
    x=ODD,
    y=ODD,
)
TABLE = Table({ODD: ["cell"], "n": [0.25]}, caption="Above")
CHART = Chart(PANEL, TABLE, caption=f"Under {ODD}\x0b")
PLAIN = Chart(TABLE)


def legend_of(axes):
    return [text.get_text() for text in axes.get_legend().get_texts()]


def inside(box, outer):
    return all(outer.padded(1).contains(*corner) for corner in box.corners())


def test_a_picture_is_saved_in_the_format_of_its_suffix(tmp_path):
    with mpl.rc_context({"text.usetex": True, "savefig.transparent": True}):
        png, svg, pdf = (CHART.save(tmp_path / name) for name in ["a.PNG", "a.svg", "a.pdf"])
    with Picture.open(png) as picture:
        assert picture.format == "PNG"
        assert picture.getextrema()[3] == (255, 255)
    assert pdf.read_bytes().startswith(b"%PDF")
    assert pdf.read_bytes().rstrip().endswith(b"%%EOF")
    assert ElementTree.parse(svg).getroot().tag.endswith("svg")
    assert all(word in svg.read_text("utf-8") for word in ["Under $x^$", "Above", "0.25", "_id"])


def test_a_saved_page_stands_alone_and_keeps_text_as_text(tmp_path):
    chart = Chart(PANEL, Panel(Image([[0, 1]])), TABLE, caption=ODD)
    html = chart.save(tmp_path / "a.html").read_text("utf-8")
    page = BeautifulSoup(html, "html.parser")
    assert page.figcaption.text == page.th.text == ODD
    assert len(page.select(".mlnotes-plot > svg")) == 2
    assert not page.select("script, link, b")
    assert "http" not in html
    ids = [tag["id"] for tag in page.select("[id]")]
    assert len(ids) == len(set(ids))
    links = {tag["href"] for tag in page.select("[href]") if not tag["href"].startswith("data:")}
    assert links
    assert links <= {f"#{name}" for name in ids}


def test_long_text_stays_on_the_sheet_and_apart():
    long = "这句话很长，没有空格。" * 9 + "W" * 90 + " and words" * 9
    table = Table({"a": [long, "b"], long[:60]: [1, 2]}, caption=long)
    bars = Panel(Bars([f"a long class name {n}" for n in range(6)], range(6), label=long[:50]))
    with mpl.rc_context(book_style()):
        figure, sheet = compose([table, *Chart(bars, bars)._layouts()], long)
    boxes = [text.get_window_extent() for text in figure.texts]
    boxes += [axes.get_tightbbox() for axes in figure.axes]
    assert sheet.width < 720
    assert all(inside(box, sheet) for box in boxes)
    assert all(box.count_overlaps(boxes) == 1 for box in boxes)
    assert figure.axes[0].get_xticklabels()[0].get_rotation() == 45


@settings(max_examples=30, deadline=None)
@given(st.text("ab W查准，。（)$\n", max_size=40), st.integers(30, 120))
def test_wrapping_loses_nothing_and_fits(text, width):
    wrapped = wrap(text, width, 12)
    assert "".join(wrapped.split()) == "".join(text.split())
    assert text_width(wrapped, 12) <= width


def test_chinese_punctuation_never_starts_a_line():
    assert wrap("一二三，四五", 37, 12) == "一二\n三，四\n五"


def test_a_file_is_replaced_only_on_request(tmp_path):
    path = tmp_path / "a.html"
    path.write_text("mine", "utf-8")
    path.chmod(0o600)
    with pytest.raises(FileExistsError, match="overwrite=True"):
        PLAIN.save(path)
    assert path.read_text("utf-8") == "mine"
    assert "Above" in PLAIN.save(str(path), overwrite=True).read_text("utf-8")
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["old.html", "new.html"])
def test_a_full_disk_leaves_everything_as_it_was(tmp_path, monkeypatch, name):
    def fail(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old.html").write_text("mine", "utf-8")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=f"No space.*{name}"):
        PLAIN.save(tmp_path / name, overwrite=name == "old.html")
    assert {p.name: p.read_text("utf-8") for p in tmp_path.iterdir()} == {"old.html": "mine"}


@pytest.mark.parametrize("links", [True, False])
def test_a_file_that_appears_during_the_save_is_kept(tmp_path, monkeypatch, links):
    if not links:
        monkeypatch.delattr(os, "link")
    assert "Above" in PLAIN.save(tmp_path / "a.html").read_text("utf-8")
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "b.html").write_text("mine", "utf-8"))
    with pytest.raises(FileExistsError):
        PLAIN.save(tmp_path / "b.html")
    assert (tmp_path / "b.html").read_text("utf-8") == "mine"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ("a.docx", ValueError, r"\.png or \.svg"),
        ("a", ValueError, "must end in"),
        ("gone/a.png", FileNotFoundError, "no folder"),
        ("", IsADirectoryError, "is a folder"),
    ],
)
def test_a_bad_path_is_explained(tmp_path, name, error, message):
    with pytest.raises(error, match=message):
        CHART.save(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_missing_matplotlib_is_explained(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    for call in [CHART.to_figure, lambda: CHART.save(tmp_path / "a.png"), lambda: PANEL.draw(None)]:
        with pytest.raises(ImportError, match='needs matplotlib.*"notebook" extra'):
            call()
    assert not list(tmp_path.iterdir())


def test_a_legend_lists_every_label_and_covers_nothing():
    labels = ["_id", "_nolegend_", "$5 to $10", *(f"series number {n}" for n in range(6))]
    marks = [Line([0, 1], [n, 9 - n], label=label) for n, label in enumerate(labels)]
    chart = Chart(Panel(*marks, Arrows(0, 0, 1, 1, label="step"), x="x"), PANEL)
    figure = chart.to_figure()
    figure.draw_without_rendering()
    assert legend_of(figure.axes[0]) == [*labels, "step"]
    assert "</svg> _id</span>" in chart_payload(chart)["parts"][0]["html"]
    for axes in figure.axes:
        box = axes.get_legend().get_window_extent()
        assert inside(box, figure.bbox)
        assert box.y1 <= axes.xaxis.label.get_window_extent().y0
        assert axes.bbox.height > 180


def test_the_class_zero_is_a_series_like_another():
    (layout,) = Chart(Panel(Points(0, 0, label=0), Points(1, 1, label=1)))._layouts()
    assert [(m["label"], m["color"]) for m in layout["marks"]] == [("0", "blue"), ("1", "orange")]


@pytest.mark.parametrize("shown", [True, False])
def test_empty_points_take_no_room(shown):
    def frame(*more):
        panel = Panel(Line([1, 2], [1, 2]), *more, axes=shown, pen="sketch")
        return BeautifulSoup(Chart(panel)._repr_html_(), "html.parser").img["data-frame"]

    assert frame(Points([], [], size=9)) == frame(Points(np.nan, 1, size=9)) == frame()


@pytest.mark.parametrize("engine", [None, "constrained"])
def test_drawing_on_a_readers_axes_changes_nothing_else(engine):
    with mpl.rc_context({"font.size": 8, "lines.marker": "x"}):
        figure = Figure(figsize=(8, 4), layout=engine)
        theirs, ours = figure.subplots(1, 2)
        theirs.plot([5, 6], [7, 8])

        def state():
            return theirs.get_position().bounds, theirs.get_xlim(), dict(dict.items(mpl.rcParams))

        before = state()
        assert PANEL.draw(ours) is ours
        assert state() == before
    figure.draw_without_rendering()  # maths or a missing glyph would be an error
    assert figure.axes == [theirs, ours]
    assert legend_of(ours) == ["_id", ODD]
    assert inside(ours.get_legend().get_window_extent(), figure.bbox)
    assert ours.xaxis.label.get_fontsize() == 8
    assert ours.lines[0].get_marker() == ""
    assert sum(text.get_text() == ODD for text in ours.findobj(Words) if text.get_visible()) == 6


@pytest.mark.parametrize("engine", [None, "constrained"])
def test_a_chart_keeps_within_its_subfigure(engine):
    figure = Figure(figsize=(9, 6), layout=engine)
    theirs, ours = figure.subfigures(2, 1)
    theirs.subplots()
    first, second = Chart(PANEL, TABLE, PANEL).draw(ours)
    figure.draw_without_rendering()
    assert inside(first.get_tightbbox(), ours.bbox)
    assert inside(second.get_tightbbox(), ours.bbox)
    assert not first.get_tightbbox().overlaps(second.get_tightbbox())


def test_ink_is_light_on_dark_axes():
    axes = Panel(Line([0, 1], [0, 1], color="ink")).draw(Figure().add_subplot(facecolor="black"))
    assert min(mpl.colors.to_rgb(axes.lines[0].get_color())) > 0.8


def test_a_target_without_a_place_for_each_panel_is_refused_untouched():
    figure, two = Figure(), Chart(PANEL, PANEL)
    grid = figure.subplots(2, 1, squeeze=False)
    for target, message in [(grid[0, 0], "needs 2 Axes"), (figure, "not empty"), ("a", "not str")]:
        with pytest.raises(ValueError, match=message):
            two.draw(target)
    with pytest.raises(ValueError, match="no panel"):
        PLAIN.draw(Figure())
    assert not any(axes.has_data() for axes in figure.axes)
    assert two.draw(grid) == list(np.ravel(grid))


def test_downloads_are_checked():
    with pytest.raises(ValueError, match="Download objects"):
        Chart(PANEL, downloads=["a.csv"])
    with pytest.raises(ValueError, match="function"):
        Download("Save", "a.csv", "text")
