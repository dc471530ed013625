"""How a study writes its scores, p-values and lists of names."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce

from mlnotes.evaluation.intervals import Interval
from mlnotes.i18n import _

_IN_THE_LABELS_UNIT = ("rmse", "mae")


def written(interval: Interval, measure: str) -> str:
    """A score and its interval, whose ends are rounded outwards."""
    places = _places(interval, measure)
    if places is None:
        return format(interval, ".2e")
    places -= measure not in _IN_THE_LABELS_UNIT  # a digit less keeps the table narrow
    low = math.floor(round(interval.low * 10**places, 6)) / 10**places
    high = math.ceil(round(interval.high * 10**places, 6)) / 10**places
    return _("{estimate} ({low} to {high})").format(
        estimate=estimate_of(interval, measure),
        low=f"{low:z.{places}f}",
        high=f"{high:z.{places}f}",
    )


def estimate_of(interval: Interval, measure: str) -> str:
    """The score alone, as ``written`` shows it."""
    places = _places(interval, measure)
    return format(interval.estimate, ".2e" if places is None else f"z.{places}f")


def written_pvalue(pvalue: float | None) -> str:
    """Rounded down, so that one which counts is not shown as 0.050."""
    if pvalue is None:
        return ""
    return "< 0.001" if pvalue < 0.001 else f"{math.floor(1000 * pvalue) / 1000:.3f}"


def joined(names: Iterable[str]) -> str:
    """The names, parted by the commas of the reader's language."""
    pair, texts = _("{first}, {second}"), [str(name) for name in names] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), texts)


def listed(names: Sequence[str], most: int = 10) -> str:
    """The reader's own names, each in quotation marks."""
    return joined([f"“{name}”" for name in names[:most]] + ["…"] * (len(names) > most))


def _places(interval: Interval, measure: str) -> int | None:
    """How many decimals to show, or None if the score needs an exponent."""
    if measure not in _IN_THE_LABELS_UNIT:
        return 3 if interval.low > -1e6 else None
    places = 2 - math.floor(math.log10(interval.estimate if interval.low else interval.high))
    return max(places, 0) if -6 < places < 8 else None
