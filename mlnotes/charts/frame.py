"""A panel's picture at one width: its height, its margins and the words round its axes.

Both renderers take these as they are, so a live chart lies exactly where its picture did.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Any

Frame = dict[str, Any]
Ticks = list[list[Any]]

FONT_SIZE = 12
_LINE, _TALLEST, _LEAST_PLOT = 13, 480, 20
_LONGEST_SLANTED = 14 * FONT_SIZE
# In ems, a little over what the systems' sans-serif fonts take.
_WIDTHS = {
    **dict.fromkeys(" .,:;'!|iljI", 0.29),
    **dict.fromkeys("()[]/-ftr⁻⁰¹²³⁴⁵⁶⁷⁸⁹", 0.38),
    **dict.fromkeys("ABCDEFGHKNOPQRSTUVXYZw", 0.72),
    **dict.fromkeys("mMW%@—…", 0.92),
}


def frame_of(layout: dict[str, Any], width: int) -> Frame:
    """The frame of a laid-out panel that is ``width`` pixels wide. Lengths are in pixels."""
    x, y = layout["x"], layout["y"]
    frame: Frame = {"width": width, "height": layout["height"], "slanted": False}
    frame |= {"xTicks": [], "yTicks": [], "xLabel": "", "yLabel": ""}
    left = right = top = bottom = 3
    if layout["axes"]:
        beside = [[at, _wrap(text, max(0.4 * width, 6 * FONT_SIZE))] for at, text in y["ticks"]]
        y_label = _wrap(y["label"], max(layout["height"] - 40, 12 * FONT_SIZE))
        left = math.ceil(_widest(beside)) + 12 + _depth(y_label)
        right = max(6, math.ceil(_widest(x["ticks"][-1:]) / 2))
        under, slanted = _untangled(x, max(width - left - right, _LEAST_PLOT))
        lines = max((text.count("\n") + 1 for _at, text in under), default=1)
        depth = _LINE * lines
        if slanted:
            depth = math.ceil((depth + _widest(under)) * math.sqrt(0.5))
            left, right = max(left, depth), 6
            frame["height"] += depth - _LINE
        x_label = _wrap(x["label"], width - abs(left - right))
        top, bottom = 8, 10 + depth + _depth(x_label)
        frame |= {"xTicks": under, "yTicks": beside, "xLabel": x_label, "yLabel": y_label}
        frame["slanted"] = slanted
    left = min(left, width - right - _LEAST_PLOT)
    spare = 0.0
    if layout["equal"]:
        shape = abs((y["limits"][1] - y["limits"][0]) / (x["limits"][1] - x["limits"][0]))
        across = width - left - right
        up = max(min(math.floor(across * shape + 1e-6), _TALLEST - top - bottom), 1)
        spare, frame["height"] = max(across - up / shape, 0) / 2, up + top + bottom
    else:
        frame["height"] = max(math.ceil(frame["height"]), top + bottom + _LEAST_PLOT)
    margins = {"marginLeft": left + spare, "marginRight": right + spare}
    return frame | margins | {"marginTop": top, "marginBottom": bottom, "labelRoom": left}


def _untangled(axis: dict[str, Any], length: float) -> tuple[Ticks, bool]:
    """The x axis's ticks so that none touch, and whether they must slant for that."""
    scale = math.log if axis["log"] else float
    start, end = map(scale, axis["limits"])

    def gaps(ticks: Ticks) -> list[tuple[float, float]]:
        """Between neighbours, the distance and how much of it their words take."""
        spans = sorted(((scale(at) - start) / (end - start), _width(text)) for at, text in ticks)
        return [((b - a) * length, (one + other) / 2) for (a, one), (b, other) in pairwise(spans)]

    def apart(ticks: Ticks) -> bool:
        return all(distance >= taken + 2 for distance, taken in gaps(ticks))

    ticks = axis["ticks"]
    if apart(ticks):
        return ticks, False
    # A reader can fill in a missing number, but not a missing name.
    if not axis["named"]:
        return next(ticks[::n] for n in range(2, len(ticks) + 1) if apart(ticks[::n])), False
    longest_word = max(_width(word) for _at, text in ticks for word in _unbroken(text))
    room = max(min(distance for distance, _taken in gaps(ticks)) - 2, longest_word)
    wrapped = [[at, _wrap(text, room)] for at, text in ticks]
    if apart(wrapped) and all(text.count("\n") < 3 for _at, text in wrapped):
        return wrapped, False
    return [[at, _wrap(text, _LONGEST_SLANTED)] for at, text in ticks], True


def _unbroken(text: str) -> list[str]:
    return "".join(" " if letter >= "\u2e80" else letter for letter in text).split() or [""]


@lru_cache(maxsize=1024)
def _width(text: str) -> float:
    """About the width of the longest line. Python cannot know the reader's font."""
    return FONT_SIZE * max(
        sum(_WIDTHS.get(letter, 1 if letter >= "\u2e80" else 0.58) for letter in line)
        for line in text.split("\n")
    )


def _widest(ticks: Ticks) -> float:
    return max((_width(text) for _at, text in ticks), default=0)


def _depth(label: str) -> int:
    return 5 + _LINE * (label.count("\n") + 1) if label else 0


def _wrap(text: object, width: float) -> str:
    if _width(words := str(text or "")) <= width:
        return words
    from mlnotes.charts.wrapping import break_lines  # its pattern would slow a page's start

    return break_lines(words, width, _width)
