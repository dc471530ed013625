import gc
import html
import json
import re
import sys
import weakref
from functools import cache

import pytest

from mlnotes import rules
from mlnotes.chapters.curves.explorers import roc_threshold
from mlnotes.chapters.kmeans.explorers import drag_seeds
from mlnotes.charts import Chart, Panel, Points
from mlnotes.display import Table
from mlnotes.editing import restore, swap
from mlnotes.explorers import Choice, Grid, Sketch, Slider, explorer
from mlnotes.explorers._widgets import _View

drawings = []


@explorer(
    a=Slider(0, 10, value=2, label="A"),
    b=Slider(0.0, 1.0, step=0.3, value=0.3, label="B"),
    c=Slider(0, 10, value=8, label="C"),
)
def dots(a, b, c):
    drawings.append((a, b, c))
    limits = {"x_limits": (0, 10), "y_limits": (0, 1)}
    return Chart(Panel(Points([a], [b]), handles=[("a", "b"), ("c", 0.9)], **limits))


@explorer(strokes=Sketch(value="1,1", label="Strokes"))
def pad(strokes):
    limits = {"x_limits": (0, 28), "y_limits": (28, 0)}
    return Chart(Panel(Points([1], [1]), pen="strokes", equal=True, **limits))


@pytest.fixture
def view_of():
    views = []

    def make(shown):
        views.append(_View(shown))
        return views[-1]

    yield make
    for view in views:
        view.box.close()
    restore()


def labelled(widget, label):
    if getattr(widget, "description", None) == label:
        return widget
    found = (labelled(child, label) for child in getattr(widget, "children", ()))
    return next(filter(None, found), None)


def move(view, *points, press=True):
    """What the script sends for these points, which are in data units on linear axes."""
    frame = json.loads(html.unescape(re.findall('data-frame="(.*?)"', view.figure.value)[-1]))

    def pixel(value, axis):
        (start, end), (first, last) = axis["limits"], axis["places"]
        return 500 * (first + (last - first) * (value - start) / (end - start))

    pixels = [[pixel(x, frame["x"]), pixel(y, frame["y"])] for x, y in points]
    return {"points": pixels} | ({"press": {"frame": frame, "size": [500, 500]}} if press else {})


def run(view, old, new):
    assert old in view.fold.text.value
    view.fold.text.value = view.fold.text.value.replace(old, new)
    labelled(view.box, "Run").click()


def test_a_slider_redraws_its_own_view_alone(view_of):
    first, second = view_of(roc_threshold), view_of(roc_threshold)
    first.fields["threshold"].value = 0.0
    assert "106 of 106" in first.figure.value
    assert "74 of 106" in second.figure.value


def test_a_drag_keeps_its_handle_and_draws_only_its_newest_place(view_of):
    view = view_of(dots)
    drawings.clear()
    view.point([move(view, (3, 0.2), (5, 0.1), (6.8, 0.65))])
    view.point([move(view, (8, 0.9), (50, 9), press=False)])
    view.point([move(view, (51, 9), press=False)])
    view.point([move(view, (7, 0.9), (-4, 0.1))])
    labelled(view.box, "Reset settings").click()
    assert drawings == [(7, 0.6, 8), (10, 0.9, 8), (10, 0.9, 0), (2, 0.3, 8)]


def test_strokes_are_added_as_text_and_cleared(view_of):
    view = view_of(pad)
    view.point([move(view, (4, 5), (4.1, 5), (9, 5))])
    view.point([move(view, (9, 20), press=False), move(view, (2, 2))])
    assert view.fields["strokes"].value == "1,1; 4.0,5.0 9.0,5.0 9.0,20.0; 2.0,2.0"
    labelled(view.box, "Clear").click()
    view.point([move(view, (3, 3))])
    assert view.fields["strokes"].value == "3.0,3.0"


def test_edited_code_changes_one_view_and_keeps_the_settings_that_fit(view_of):
    view, other = view_of(dots), view_of(dots)
    view.fields["a"].value, view.fields["b"].value = 9, 0.6
    view.fold.text.value = (
        view.fold.text.value.replace("0, 10, value=2", "0, 5, value=2")
        .replace("value=8", "value=7")
        .replace("@explorer(", "@explorer(d=Toggle(label='D'),")
    )
    run(view, "def dots(", "def dots(d, ")
    assert drawings[-1] == (2, 0.6, 7)
    assert labelled(view.box, "D")
    assert not labelled(other.box, "D")
    assert "Made with your version of dots." in view.notice.value
    labelled(view.box, "Back to the book's").click()
    assert (view.fold.text.value, view.notice.value) == (dots.source, "")
    assert drawings[-1] == (2, 0.6, 8)


@explorer(
    cells=Grid(0, 9, value=[[1, 2]], label="G"), kind=Choice({1: "a", 2: "b"}, value=1, label="K")
)
def listing(cells, kind):
    return Chart(Table({"cells": cells[0]}), caption=f"{cells} {kind}")


def test_a_setting_that_no_longer_fits_starts_again(view_of):
    view = view_of(listing)
    view.fields["cells"].inputs[0].value, view.fields["kind"].value = 7, 2
    run(view, '2: "b"', '3: "c"')
    assert "[[7, 2]] 1" in view.figure.value
    run(view, "[[1, 2]]", "[[1, 2, 3]]")
    assert "[[1, 2, 3]] 1" in view.figure.value


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("drawings.append((a, b, c))", "a / 0", "ZeroDivisionError.*Line 7 .*a / 0"),
        ("drawings.append((a, b, c))", "raise SystemExit", "SystemExit.*Line 7 "),
        ("drawings.append((a, b, c))", "a b", "SyntaxError.*Line 7 "),
        ("drawings.append((a, b, c))", "return", "must return a Chart"),
        ("value=8", "value=80", "ValueError.*Line 4 "),
        ("def dots", "def spots", "must still define dots"),
    ],
)
def test_a_mistake_in_the_code_is_shown(view_of, old, new, expected):
    view = view_of(dots)
    run(view, old, new)
    assert re.search(expected, view.fold.problem.value + view.problem.value)
    labelled(view.box, "Reset").click()
    assert view.fold.problem.value + view.problem.value == ""


def test_a_failing_swap_is_shown_where_it_is_used_and_can_be_undone(view_of):
    view, other = view_of(drag_seeds), view_of(dots)
    start = view.figure.value
    swap(rules.kmeans.means, "def means(*given):\n    return {}['k']")
    assert re.search("KeyError.*Line 2 ", view.problem.value)
    assert "Made with your version of means." in view.notice.value
    assert other.notice.value == ""
    labelled(view.box, "Back to the book's").click()
    assert (view.figure.value, view.problem.value, view.notice.value) == (start, "", "")


def test_a_cached_result_does_not_hide_a_swap(view_of, monkeypatch):
    fitted = cache(lambda: rules.KMeans(1).fit([[1], [3]]).cluster_centers_[0])
    monkeypatch.setattr(rules.kmeans, "fitted", fitted, raising=False)

    @explorer(a=Slider(0, 9, value=0, label="A"))
    def cached(a):
        return Chart(Table({"centre": fitted() + a}))

    book = swap(rules.kmeans.means, lambda *given: book(*given))
    cached()
    views = [view_of(cached), view_of(cached)]
    views[1].fields["a"].value = 1
    assert all("version of means" in view.notice.value for view in views)


def test_a_swapped_explorer_brings_its_controls_and_its_code(view_of):
    view = view_of(dots)
    swap(dots, pad)
    assert list(view.fields) == ["strokes"]
    assert "version of dots" in view.notice.value
    run(view, '"Strokes"', '"Ink"')
    assert labelled(view.box, "Ink")
    labelled(view.box, "Back to the book's").click()
    assert list(view.fields) == ["a", "b", "c"]
    assert "def dots" in view.fold.text.value


def test_a_view_off_the_screen_waits_and_a_closed_one_is_let_go():
    view = _View(dots)
    view.box._view_count = 1
    view.box._view_count = 0
    drawings.clear()
    restore()
    assert not drawings
    view.box._view_count = 1
    assert len(drawings) == 1
    view.box.close()
    held = weakref.ref(view)
    del view
    gc.collect()
    assert held() is None


def test_the_controls_work_without_anywidget(view_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    monkeypatch.delitem(sys.modules, "mlnotes.explorers._figure_widget", raising=False)
    view = view_of(dots)
    before = view.figure.value
    labelled(view.box, "A").value = 5
    assert view.figure.value != before
    assert not labelled(view.box, "Full screen")
