"""The controls that an explorer can declare. Each has a ``label`` and a starting ``value``."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mlnotes._arrays import Pixels
from mlnotes._checks import as_numbers, check_choice, check_number


@dataclass(frozen=True, kw_only=True)
class Control:
    """What all controls share."""

    label: str
    value: Any

    def __post_init__(self) -> None:
        self.accept(self.value)

    def accept(self, value: Any) -> Any:
        """The value as the explorer's function receives it, or a ValueError."""
        return value

    def ends(self) -> list[Any]:
        """The extreme settings, which the tests try."""
        raise NotImplementedError


@dataclass(frozen=True)
class Slider(Control):
    """A number from ``low`` to ``high``. It is an int if ``low`` and ``step`` are."""

    low: float
    high: float
    _: KW_ONLY
    step: float = 1

    @property
    def whole(self) -> bool:
        """Whether the slider gives integers."""
        return isinstance(self.low, int) and isinstance(self.step, int)

    def accept(self, value: Any) -> float:
        check_number(value, self.label, self.low, self.high)
        return round(float(value)) if self.whole else float(value)

    def ends(self) -> list[Any]:
        return [self.low, self.high]


@dataclass(frozen=True)
class Steps(Slider):
    """A slider over the steps of an algorithm, with buttons to play and to step."""


@dataclass(frozen=True)
class Choice(Control):
    """One of ``options``, which maps each value to the text shown for it."""

    options: Mapping[Any, str]

    def accept(self, value: Any) -> Any:
        check_choice(value, self.label, self.options)
        return next(option for option in self.options if option == value)

    def ends(self) -> list[Any]:
        return list(self.options)


@dataclass(frozen=True)
class Levels(Control):
    """A slider over listed numbers, for a setting that spans orders of magnitude."""

    levels: Sequence[float]

    def accept(self, value: Any) -> float:
        check_choice(value, self.label, self.levels)
        return next(level for level in self.levels if level == value)

    def ends(self) -> list[Any]:
        return [self.levels[0], self.levels[-1]]


@dataclass(frozen=True, kw_only=True)
class Toggle(Control):
    """On or off."""

    value: bool = False

    def accept(self, value: Any) -> bool:
        return bool(value)

    def ends(self) -> list[Any]:
        return [False, True]


@dataclass(frozen=True, kw_only=True)
class TextBox(Control):
    """Text of at most ``limit`` characters."""

    limit: int = 20_000

    def accept(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > self.limit:
            raise ValueError(f"{self.label} must be text of at most {self.limit} characters")
        return value

    def ends(self) -> list[Any]:
        return ["", "<script>alert(1)</script> $x^2$ 熵"]


@dataclass(frozen=True)
class Grid(Control):
    """A small table of whole numbers from ``low`` to ``high``, given as a list of rows."""

    low: int
    high: int

    def accept(self, value: Any) -> list[list[int]]:
        cells = as_numbers(value, self.label, ndim=2)
        if cells.shape != (len(self.value), len(self.value[0])):
            raise ValueError(f"{self.label} has the wrong shape: {cells.shape}")
        if (cells < self.low).any() or (cells > self.high).any() or (cells % 1).any():
            raise ValueError(f"{self.label} takes whole numbers from {self.low} to {self.high}")
        return [[int(cell) for cell in row] for row in cells]

    def ends(self) -> list[Any]:
        return [[[end] * len(row) for row in self.value] for end in (self.low, self.high)]


@dataclass(frozen=True, kw_only=True)
class Sketch(Control):
    """Pen strokes, drawn on the panel whose ``pen`` names this control, or typed.

    The text reads ``"4,5 20,5; 12,5 12,22"``: points, with a semicolon where the pen lifts.
    The function receives a list of strokes, each a list of (x, y) pairs.
    """

    value: str = ""

    def accept(self, value: Any) -> list[list[tuple[float, float]]]:
        strokes = [stroke.split() for stroke in str(value).split(";")]
        return [[self._point(word) for word in stroke] for stroke in strokes if stroke]

    def _point(self, word: str) -> tuple[float, float]:
        try:
            x, y = as_numbers([float(part) for part in word.split(",")], self.label).tolist()
        except ValueError:
            raise ValueError(f"{self.label} takes points written as x,y, not {word!r}") from None
        return x, y

    def ends(self) -> list[Any]:
        return ["", "14,14", "6,5 21,5 12,23; -50,-50 90,90"]


@dataclass(frozen=True)
class Pick(Control):
    """One of the texts that ``options`` lists, given the controls before it as keywords.

    When the value is not among them, the first is taken.
    """

    options: Callable[..., Sequence[str]]
    _: KW_ONLY
    value: str = ""

    def ends(self) -> list[Any]:
        return [""]


@dataclass(frozen=True, kw_only=True)
class Upload(Control):
    """What the controls that take a file share. The value is the file's path."""

    value: str | os.PathLike[str] = ""

    def ends(self) -> list[Any]:
        return [""]


@dataclass(frozen=True, kw_only=True)
class TableFile(Upload):
    """A table of the reader's. The function receives its path, or None until one is chosen."""

    def accept(self, value: Any) -> Path | None:
        return Path(value) if value else None


@dataclass(frozen=True, kw_only=True)
class Photo(Upload):
    """A picture of the reader's. The function receives it shrunk to ``side`` pixels, or None."""

    side: int = 384

    def accept(self, value: Any) -> Pixels | None:
        from mlnotes.datasets import read_image

        if not value:
            return None
        if Path(value).suffix != ".rgba":
            return read_image(value, longest_side=self.side)
        # A page has no Pillow, so the browser decodes: a width, a height, and then the pixels.
        data = Path(value).read_bytes()
        width, height = np.frombuffer(data, "<u4", count=2)
        return np.frombuffer(data, np.uint8, offset=8).reshape(height, width, 4)[..., :3].copy()
