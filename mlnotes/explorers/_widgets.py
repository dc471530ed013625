"""The ipywidgets host of an explorer."""

import contextlib
import functools
import tempfile
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape
from pathlib import Path
from typing import Any, Protocol

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from mlnotes._extras import missing
from mlnotes.charts import Chart, Download
from mlnotes.editing._swaps import changed, restore
from mlnotes.explorers import _controls as c
from mlnotes.explorers._after_swaps import after_swaps
from mlnotes.explorers._code_fold import CodeFold
from mlnotes.explorers._fields import Field, button, close_all
from mlnotes.explorers._folds import by_fold
from mlnotes.explorers._gestures import Gesture
from mlnotes.explorers._problems import problem_html
from mlnotes.explorers._progress import progress_to
from mlnotes.explorers._refusal import CannotDraw
from mlnotes.explorers._usage import Usage
from mlnotes.i18n import _

_views: "weakref.WeakSet[_View]" = weakref.WeakSet()
# A kernel may answer widgets on one thread while a cell swaps a function on another.
_one_at_a_time = threading.RLock()


class Drawable(Protocol):
    """What this host needs of an explorer."""

    @property
    def function(self) -> Callable[..., Chart]: ...
    @property
    def controls(self) -> Mapping[str, c.Control]: ...
    @property
    def invitation(self) -> str: ...
    @property
    def source(self) -> str: ...
    def _resolve(
        self, settings: Mapping[str, Any], offers: c.Offers | None = None
    ) -> tuple[dict[str, Any], c.Offers]: ...


def explorer_widget(explorer: Drawable) -> Any:
    """Controls above a figure that is redrawn whenever one of them changes, and tools below."""
    return _View(explorer).box


def _refresh_views() -> None:
    for view in list(_views):
        view.refresh()


after_swaps(_refresh_views)


class _View:
    def __init__(self, explorer: Drawable) -> None:
        self.explorer, self.usage = explorer, Usage()
        self.controls: Mapping[str, c.Control] = {}
        self.fields: dict[str, Field] = {}
        self.gesture: Gesture | None = None
        self.html = ""
        self.holder: int | None = None  # the thread that is about to draw, or drawing
        self.due = self.off_screen = self.outdated = self.stopping = False

        self.heading, self.rows, self.problem = widgets.HTML(), widgets.VBox(), widgets.HTML()
        self.heading.add_class("mlnotes-invitation")
        self.bar, self.stop_button = widgets.FloatProgress(max=1), button(_("Stop"), self.stop)
        self.working = widgets.HBox([self.bar, self.stop_button], layout={"display": "none"})
        self.downloads = _wrapping()
        self.notice = widgets.HTML()
        self.yours = _wrapping(self.notice, button(_("Back to the book's"), self.back_to_book))
        self.fold = CodeFold(explorer, self.refresh)
        tools = [button(_("Reset settings"), self.reset)]
        try:
            from mlnotes.explorers._figure_widget import FigureWidget
        except ImportError:  # the controls still work
            warnings.warn(missing("anywidget", _("dragging in a figure")), stacklevel=1)
            self.figure = widgets.HTML()
        else:
            self.figure = FigureWidget(self.point)
            tools.append(button(_("Full screen")).add_class("mlnotes-fill"))  # the script's job
        below = [self.downloads, self.yours, _wrapping(*tools).add_class("mlnotes-tools")]
        above = [self.heading, self.rows, self.working, self.problem]
        self.box = widgets.VBox([*above, self.figure, *below, self.fold.box])
        self.box.add_class("mlnotes-widget")
        self.box._view_count = 0  # asks the browser to keep count
        self.box.observe(self.count_views, names="_view_count")
        self.box.observe(self.close, names="comm")
        self.refresh()
        _views.add(self)

    @property
    def shown(self) -> Drawable:
        return self.fold.version or self.explorer

    def count_views(self, change: Any) -> None:
        self.off_screen = not change.new
        if self.outdated:
            self.refresh()

    def close(self, change: Any) -> None:
        if change.new is None:
            _views.discard(self)
            for child in self.box.children:
                close_all(child)

    def refresh(self) -> None:
        """Catch up with changed code. A view whose output is gone waits until it is shown again."""
        self.outdated = self.off_screen
        if self.outdated:
            return
        with self.one_redraw():
            self.usage, self.due = Usage(), True
            self.fold.follow_source()
            self.heading.value = escape(self.shown.invitation)

    def build_controls(self) -> None:
        old, controls = self.fields, self.shown.controls
        self.fields = {
            name: Field(control, functools.partial(self.changed, name))
            for name, control in controls.items()
        }
        self.controls, self.gesture = controls, None
        for name in old.keys() & self.fields.keys():
            self.fields[name].inherit(old[name])
        rows, old_rows = [], self.rows.children
        for title, names in by_fold(controls).items():
            inside = [self.fields[name].row for name in names]
            rows += [widgets.Accordion([widgets.VBox(inside)], titles=[title])] if title else inside
        self.rows.children = rows
        for row in old_rows:
            close_all(row)

    def reset(self) -> None:
        with self.one_redraw():
            for field in self.fields.values():
                field.reset()

    def point(self, moves: list[dict[str, Any]]) -> None:
        with self.one_redraw():
            for move in moves:
                if press := move.get("press"):
                    at = move["points"][0]
                    self.gesture = Gesture(self.fields, press["frame"], press["size"], at)
                if self.gesture:
                    self.gesture.follow(move["points"])

    def swapped(self) -> dict[str, Any]:
        """What this view has used of the reader's swaps, by name."""
        return {
            name: target
            for name, target in changed().items()
            if name in self.usage.names or target is self.explorer
        }

    def back_to_book(self) -> None:
        with self.one_redraw():
            targets = self.swapped().values()
            if self.fold.version:
                self.fold.reset()
            if targets:
                restore(*targets)

    def changed(self, name: str) -> None:
        if self.holder == threading.get_ident():
            self.due = True
        elif _in_kernel() and any(isinstance(each, c.TableFile) for each in self.controls.values()):
            # A table may take long, and a kernel that is drawing cannot hear the Stop button.
            self.stop()
            threading.Thread(target=self.follow, args=[name], daemon=True).start()
        else:
            self.follow(name)

    def follow(self, name: str) -> None:
        """Draw after the reader has set a control. The settings after a table belong to it."""
        with self.one_redraw():
            self.due = True
            if isinstance(self.controls.get(name), c.TableFile):
                names = list(self.fields)
                for later in names[names.index(name) + 1 :]:
                    self.fields[later].reset()
                    if isinstance(self.controls[later], c.Pick | c.PickEach):
                        self.fields[later].offer({})

    def stop(self) -> None:
        self.stopping = True

    @contextlib.contextmanager
    def one_redraw(self) -> Iterator[None]:
        """Draw once after the block if anything has changed, however many things have."""
        with _one_at_a_time:
            if self.holder:
                yield
                return
            self.holder, self.due, self.stopping = threading.get_ident(), False, False
            try:
                yield
                if self.due:
                    self.redraw()
            finally:
                self.holder, self.working.layout.display = None, "none"

    def redraw(self) -> None:
        self.offer_downloads(())
        faded = False
        try:
            if self.controls is not self.shown.controls:
                self.build_controls()
            with tempfile.TemporaryDirectory() as folder:
                self.html = self.draw(Path(folder))
            self.problem.value = ""
        except CannotDraw as error:
            self.problem.value, self.html = problem_html(error), error.instead._repr_html_()
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            stopped = isinstance(error, KeyboardInterrupt)
            self.problem.value = escape(_("Stopped.")) if stopped else problem_html(error)
            faded = True
            if any(isinstance(control, c.Upload) for control in self.controls.values()):
                self.html = ""  # or it would pass for a result about the new file
        style = "line-height:1.5" + ";opacity:0.4" * faded
        self.figure.value = self.html and f'<div style="{style}">{self.html}</div>'
        self.say_whose()

    def draw(self, folder: Path) -> str:
        settings = {name: field.setting(folder) for name, field in self.fields.items()}
        with progress_to(self.show_progress), self.usage.watch():
            offers: c.Offers = {}
            try:
                values = self.shown._resolve(settings, offers)[0]
            finally:
                for name, offered in offers.items():
                    self.fields[name].offer(offered)
            chart = self.shown.function(**values)
            if not isinstance(chart, Chart):
                raise ValueError(_("The function must return a Chart."))
            self.offer_downloads(chart.downloads)
            return chart._repr_html_()

    def offer_downloads(self, downloads: Iterable[Download]) -> None:
        old = self.downloads.children
        self.downloads.children = [
            button(each.label, functools.partial(self.save, each))
            for each in downloads
            if hasattr(self.figure, "save")
        ]
        for each in old:
            each.close()

    def save(self, download: Download) -> None:
        try:
            self.figure.save(download.filename, download.make())
        except Exception as error:  # a reader's own chart can raise anything
            self.problem.value = problem_html(error)

    def say_whose(self) -> None:
        names = set(self.swapped())
        if self.fold.version:
            names.add(self.shown.function.__name__)
        text = _("Made with your version of {names}.").format(names=", ".join(sorted(names)))
        self.notice.value = f'<span role="status">{escape(text)}</span>' if names else ""
        self.yours.layout.display = None if names else "none"

    def show_progress(self, share: float) -> None:
        if self.stopping:
            raise KeyboardInterrupt
        self.bar.value, self.working.layout.display = share, None


def _in_kernel() -> bool:
    return hasattr(get_ipython(), "kernel")


def _wrapping(*children: Any) -> Any:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})
