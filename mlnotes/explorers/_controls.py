"""The controls that an explorer can declare. Each has a ``label`` and a starting ``value``."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from mlnotes._arrays import Pixels
from mlnotes._checks import as_numbers, check_choice, check_number
from mlnotes.i18n import _

# For each control whose list depends on others: its values, each with the text shown for it.
Offers = dict[str, dict[str, str]]

MOST_MENUS = 16  # that a PickEach shows before the reader searches


@dataclass(frozen=True, kw_only=True)
class Control:
    """What all controls share.

    Every control takes ``value`` and ``label`` as keywords, and passes its starting value through
    ``accept`` when it is made. An explorer must use one of the subclasses, such as ``Slider``.

    Parameters
    ----------
    value : object
        The setting at which the control starts.
    label : str
        The text shown beside the control. Error messages name the control by it.

    Examples
    --------
    >>> from mlnotes.explorers import Control, Slider, Toggle
    >>> controls: list[Control] = [Slider(1, 9, value=3, label="Degree"), Toggle(label="Scale")]
    >>> [(control.label, control.value) for control in controls]
    [('Degree', 3), ('Scale', False)]
    """

    label: str
    value: Any
    fold: str = field(default="", init=False, repr=False)  # set by ``folded``

    def __post_init__(self) -> None:
        self.accept(self.value)

    def accept(self, value: Any) -> Any:
        """The value as the explorer's function receives it, or a ValueError.

        Parameters
        ----------
        value : object
            A setting, from the reader or from a call of the explorer.

        Returns
        -------
        object
            The same value, unless a subclass checks or converts it.
        """
        return value

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list
            Settings that ``accept`` takes. Each subclass supplies its own.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class Slider(Control):
    """A number from ``low`` to ``high``. It is an int if ``low`` and ``step`` are.

    Parameters
    ----------
    low, high : int or float
        The two ends, both allowed.
    step : int or float, default=1
        The distance between the slider's stops.
    value : int or float
        The starting number, from ``low`` to ``high``.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Slider
    >>> Slider(1, 15, value=3, label="Neighbours").accept(5.0)
    5
    >>> Slider(0, 1, step=0.05, value=0.5, label="Threshold").accept(1)
    1.0
    """

    low: float
    high: float
    _: KW_ONLY
    step: float = 1

    @property
    def whole(self) -> bool:
        """Whether the slider gives integers."""
        return isinstance(self.low, int) and isinstance(self.step, int)

    def accept(self, value: Any) -> float:
        """Check that a number is in range, and give it the slider's type.

        Parameters
        ----------
        value : int or float
            A setting. It need not lie on one of the slider's stops.

        Returns
        -------
        int or float
            The nearest int if the slider is ``whole``, and a float otherwise.

        Raises
        ------
        ValueError
            If the value is not a number from ``low`` to ``high``.
        """
        check_number(value, self.label, self.low, self.high)
        return round(float(value)) if self.whole else float(value)

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of int or float
            ``low`` and ``high``.
        """
        return [self.low, self.high]


@dataclass(frozen=True)
class Steps(Slider):
    """A slider over the steps of an algorithm, with buttons to play and to step.

    Parameters
    ----------
    low, high : int
        The numbers of the first and the last step.
    step : int, default=1
        How far one move goes.
    value : int
        The step shown at the start.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Steps
    >>> epoch = Steps(0, 600, step=20, value=0, label="Epoch")
    >>> epoch.ends()
    [0, 600]
    """


@dataclass(frozen=True)
class Choice(Control):
    """One of ``options``, which maps each value to the text shown for it.

    Parameters
    ----------
    options : mapping of object to str
        The values, in the order of the menu, each with its text. A live page sends them as JSON,
        so use text, numbers, booleans or None.
    value : object
        The key of ``options`` that is chosen at the start.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Choice
    >>> norm = Choice({1: "city block", 2: "straight line"}, value=2, label="Distance")
    >>> norm.accept(1)
    1
    """

    options: Mapping[Any, str]

    def accept(self, value: Any) -> Any:
        """Find the option that a setting names.

        Parameters
        ----------
        value : object
            A key of ``options``, not the text shown for it.

        Returns
        -------
        object
            The key that equals ``value``.

        Raises
        ------
        ValueError
            If there is no such key.
        """
        check_choice(value, self.label, self.options)
        return next(option for option in self.options if option == value)

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list
            Every key of ``options``.
        """
        return list(self.options)


@dataclass(frozen=True)
class Levels(Control):
    """A slider over listed numbers, for a setting that spans orders of magnitude.

    Parameters
    ----------
    levels : sequence of int or float
        The numbers, from left to right. The slider spaces them evenly.
    value : int or float
        The level at the start.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Levels
    >>> penalty = Levels([0.001, 0.01, 0.1, 1], value=0.01, label="Penalty")
    >>> penalty.ends()
    [0.001, 1]
    """

    levels: Sequence[float]

    def accept(self, value: Any) -> float:
        """Find the level that a setting names.

        Parameters
        ----------
        value : int or float
            One of ``levels``, not its position among them.

        Returns
        -------
        int or float
            The level that equals ``value``, in the type that it was listed with.

        Raises
        ------
        ValueError
            If there is no such level.
        """
        check_choice(value, self.label, self.levels)
        return next(level for level in self.levels if level == value)

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of int or float
            The first level and the last.
        """
        return [self.levels[0], self.levels[-1]]


@dataclass(frozen=True, kw_only=True)
class Toggle(Control):
    """On or off.

    Parameters
    ----------
    value : bool, default=False
        Whether the box is ticked at the start.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Toggle
    >>> Toggle(label="Standardise the features").value
    False
    """

    value: bool = False

    def accept(self, value: Any) -> bool:
        """Read a setting as on or off.

        Parameters
        ----------
        value : object
            Anything that is true or false.

        Returns
        -------
        bool
            Whether it is true.
        """
        return bool(value)

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of bool
            False and True.
        """
        return [False, True]


@dataclass(frozen=True, kw_only=True)
class TextBox(Control):
    """Text of at most ``limit`` characters.

    Parameters
    ----------
    value : str
        The text at the start.
    limit : int, default=20000
        The most characters allowed. Longer text is refused, not cut.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import TextBox
    >>> sentence = TextBox(value="the cat sat", limit=200, label="Your sentence")
    >>> sentence.accept("the dog ran")
    'the dog ran'
    """

    limit: int = 20_000

    def accept(self, value: Any) -> str:
        """Check that a setting is text, and short enough.

        Parameters
        ----------
        value : str
            What the reader typed.

        Returns
        -------
        str
            The same text.

        Raises
        ------
        ValueError
            If the value is not a str, or has more than ``limit`` characters.
        """
        if not isinstance(value, str) or len(value) > self.limit:
            message = _("{label} must be text of at most {limit} characters")
            raise ValueError(message.format(label=self.label, limit=self.limit))
        return value

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of str
            Empty text, and a mixture of HTML, maths and Chinese that must be shown as typed.
        """
        return ["", "<script>alert(1)</script> $x^2$ 熵"]


@dataclass(frozen=True)
class Grid(Control):
    """A small table of whole numbers from ``low`` to ``high``, given as a list of rows.

    Parameters
    ----------
    low, high : int
        The least and the greatest number that a cell may hold.
    value : list of list of int
        The rows at the start, which also fix the table's shape.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Grid
    >>> kernel = Grid(-9, 9, value=[[1, 0], [0, -1]], label="Kernel")
    >>> kernel.accept([[0, 1.0], [-1, 0]])
    [[0, 1], [-1, 0]]
    """

    low: int
    high: int

    def accept(self, value: Any) -> list[list[int]]:
        """Check a table's shape and numbers.

        Parameters
        ----------
        value : array-like of shape (n_rows, n_columns)
            A table of the same shape as the starting one.

        Returns
        -------
        list of list of int
            Its rows.

        Raises
        ------
        ValueError
            If the shape differs, or a cell is not a whole number from ``low`` to ``high``.
        """
        if any(cell is None for cell in np.array(value, dtype=object).flat):
            message = _("{label} has an empty box: type a whole number from {low} to {high}")
            raise ValueError(message.format(label=self.label, low=self.low, high=self.high))
        cells = as_numbers(value, self.label, ndim=2)
        if cells.shape != (len(self.value), len(self.value[0])):
            message = _("{label} has the wrong shape: {shape}")
            raise ValueError(message.format(label=self.label, shape=cells.shape))
        if (cells < self.low).any() or (cells > self.high).any() or (cells % 1).any():
            message = _("{label} takes whole numbers from {low} to {high}")
            raise ValueError(message.format(label=self.label, low=self.low, high=self.high))
        return [[int(cell) for cell in row] for row in cells]

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of list of list of int
            A table full of ``low``, and a table full of ``high``.
        """
        return [[[end] * len(row) for row in self.value] for end in (self.low, self.high)]


@dataclass(frozen=True, kw_only=True)
class Sketch(Control):
    """Pen strokes, drawn on the panel whose ``pen`` names this control, or typed.

    The text reads ``"4,5 20,5; 12,5 12,22"``: points, with a semicolon where the pen lifts.
    The function receives a list of strokes, each a list of (x, y) pairs.

    Parameters
    ----------
    value : str, default=""
        The strokes at the start, as text, in the data units of the panel.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Sketch
    >>> Sketch(label="Pen strokes").accept("4,5 20,5; 12,5 12,22")
    [[(4.0, 5.0), (20.0, 5.0)], [(12.0, 5.0), (12.0, 22.0)]]
    """

    value: str = ""

    def accept(self, value: Any) -> list[list[tuple[float, float]]]:
        """Read strokes from their text.

        Parameters
        ----------
        value : str
            Points written as ``x,y``, with spaces between points and semicolons between strokes.

        Returns
        -------
        list of list of (float, float)
            The points of each stroke. Strokes with no points are left out.

        Raises
        ------
        ValueError
            If a point is not two finite numbers.
        """
        strokes = [stroke.split() for stroke in str(value).split(";")]
        return [[self._point(word) for word in stroke] for stroke in strokes if stroke]

    def _point(self, word: str) -> tuple[float, float]:
        try:
            x, y = as_numbers([float(part) for part in word.split(",")], self.label).tolist()
        except ValueError:
            message = _("{label} takes points written as x,y, not {word}")
            raise ValueError(message.format(label=self.label, word=repr(word))) from None
        return x, y

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of str
            No strokes, a single dot, and two strokes of which one runs far off the pad.
        """
        return ["", "14,14", "6,5 21,5 12,23; -50,-50 90,90"]


@dataclass(frozen=True)
class Pick(Control):
    """One of the texts that ``options`` lists, given the controls before it as keywords.

    When the value is not among them, the first is taken.

    Parameters
    ----------
    options : callable
        Takes the value of every earlier control as a keyword, and returns one or more texts, or a
        mapping from each to what the menu shows for it. It is called again at each redrawing.
    value : str, default=""
        The text to pick when a call of the explorer gives none. In a notebook or a page the menu
        starts at its first text.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import Pick
    >>> columns = {"iris": ["petal", "sepal"], "wine": ["alcohol", "hue"]}
    >>> feature = Pick(lambda data: columns[data], label="Feature")  # after a control named data
    >>> feature.options(data="wine")
    ['alcohol', 'hue']
    """

    options: Callable[..., Sequence[str] | Mapping[str, str]]
    _: KW_ONLY
    value: str = ""

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of str
            Only the empty text, which falls back on the first option.
        """
        return [""]


@dataclass(frozen=True)
class PickEach(Control):
    """A menu for each text that ``items`` lists, given the controls before it as keywords.

    The function receives a dict of the listed items that are not at the first option. A long list
    gets a search box.

    Parameters
    ----------
    items : callable
        Takes the value of every earlier control as a keyword, and returns the items' names.
    options : mapping of str to str
        The values of every menu, each with its text. A menu starts at the first.
    value : mapping of str to str, default={}
        The items that start at another option.
    label : str
        The text shown above the menus.

    Examples
    --------
    >>> from mlnotes.explorers import PickEach
    >>> uses = PickEach(lambda: ["age", "name"], {"": "use", "drop": "leave out"}, label="Columns")
    >>> uses.accept({"age": "", "name": "drop"})
    {'name': 'drop'}
    """

    items: Callable[..., Sequence[str]]
    options: Mapping[str, str]
    _: KW_ONLY
    value: Mapping[str, str] = field(default_factory=dict)

    @property
    def default(self) -> str:
        """The first option."""
        return next(iter(self.options))

    def accept(self, value: Any) -> dict[str, str]:
        """Check each item's option.

        Parameters
        ----------
        value : mapping of str to str
            A key of ``options`` for any of the items.

        Returns
        -------
        dict of str to str
            The same, less the items that are at the first option.

        Raises
        ------
        ValueError
            If the value is not a mapping, or holds an unknown option.
        """
        if not isinstance(value, Mapping):
            message = _("{label} must be a dict, not {kind}")
            raise ValueError(message.format(label=self.label, kind=type(value).__name__))
        for option in value.values():
            check_choice(option, self.label, self.options)
        return {item: option for item, option in value.items() if option != self.default}

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of dict
            Only the empty dict, since the items are not known beforehand.
        """
        return [{}]


@dataclass(frozen=True, kw_only=True)
class Upload(Control):
    """What the controls that take a file share. The value is the file's path."""

    value: str | os.PathLike[str] = ""

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try.

        Returns
        -------
        list of str
            Only the empty path, which means that no file is chosen.
        """
        return [""]


@dataclass(frozen=True, kw_only=True)
class TableFile(Upload):
    """A table of the reader's. The function receives its path, or None until one is chosen.

    Choosing a file puts the controls after this one back to their starting values, and lets the
    cells of the page or the notebook read it by its name.

    Parameters
    ----------
    value : str or path-like, default=""
        The file to use when a call of the explorer gives none. Empty means no file.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from mlnotes.explorers import TableFile
    >>> file = TableFile(label="Your table")
    >>> file.accept("marks.csv").name, file.accept("")
    ('marks.csv', None)
    """

    def accept(self, value: Any) -> Path | None:
        """Turn a setting into a path, without opening the file.

        Parameters
        ----------
        value : str, path-like or None
            Where the file is, or nothing.

        Returns
        -------
        pathlib.Path or None
            The path, ready for ``datasets.read_table``, or None if ``value`` is empty.
        """
        return Path(value) if value else None


@dataclass(frozen=True, kw_only=True)
class Photo(Upload):
    """A picture of the reader's. The function receives it shrunk to ``side`` pixels, or None.

    Parameters
    ----------
    value : str or path-like, default=""
        The picture to use when a call of the explorer gives none. Empty means no picture.
    side : int, default=384
        The most pixels along the longer side. A smaller picture is not enlarged.
    label : str
        The text shown beside the control.

    Examples
    --------
    >>> from PIL import Image
    >>> from mlnotes.explorers import Photo
    >>> Image.new("RGB", (400, 300), "orange").save("orange.png")
    >>> Photo(side=100, label="Your photograph").accept("orange.png").shape
    (75, 100, 3)
    """

    side: int = 384

    def accept(self, value: Any) -> Pixels | None:
        """Read the picture at a path.

        Parameters
        ----------
        value : str, path-like or None
            A file that ``datasets.read_image`` can read, or nothing. A live page passes a
            ``.rgba`` file that the browser has already decoded and shrunk.

        Returns
        -------
        ndarray of shape (height, width, 3) or (height, width), or None
            The uint8 pixels, or None if ``value`` is empty. A grey picture has two dimensions,
            except in a live page, which always gives RGB.

        Raises
        ------
        ValueError
            If the file cannot be read as a picture.
        """
        from mlnotes.datasets import read_image

        if not value:
            return None
        if Path(value).suffix != ".rgba":
            return read_image(value, longest_side=self.side)
        # A page has no Pillow, so the browser decodes: a width, a height, and then the pixels.
        data = Path(value).read_bytes()
        width, height = np.frombuffer(data, "<u4", count=2)
        return np.frombuffer(data, np.uint8, offset=8).reshape(height, width, 4)[..., :3].copy()
