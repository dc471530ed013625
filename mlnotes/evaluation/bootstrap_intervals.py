"""A confidence interval for any measure, by drawing new test sets from the one that we have."""

import math
import numbers
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array
from mlnotes._checks import as_array, check_integer, check_number, check_same_length
from mlnotes.evaluation._splits import Seed, as_generator
from mlnotes.evaluation.intervals import Interval
from mlnotes.i18n import _

__all__ = ["bootstrap_interval"]


def bootstrap_interval(
    measure: Callable[..., float],
    *columns: ArrayLike,
    level: float = 0.95,
    repeats: int = 1000,
    random_state: Seed = 0,
) -> Interval:
    """The middle of the values that ``measure(*columns)`` takes as the rows are drawn again.

    Parameters
    ----------
    measure : callable
        Takes the columns and returns one number, as ``accuracy`` and ``roc_auc`` do.
    *columns : array-like of shape (n_samples, ...)
        One or more arrays with a row for each of at least 2 independent test samples, such as the
        true and the predicted classes. The same rows are drawn from all.
    level : float, default=0.95
        The confidence level, above 0 and below 1.
    repeats : int, default=1000
        How many test sets to draw. At least 2.
    random_state : int, numpy.random.Generator or None, default=0
        A seed from 0, a generator to draw from, or None for a different draw at each call.

    Returns
    -------
    Interval
        The measure on the rows as given, and the percentile interval. It is too narrow when the
        measure rests on a few rows, and has no width if no draw can change the measure.

    Raises
    ------
    ValueError
        If the measure is undefined on a draw, as happens when a class has very few rows.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> y, predicted = [1] * 100, [1] * 80 + [0] * 20
    >>> f"{evaluation.bootstrap_interval(evaluation.accuracy, y, predicted):.1f}"
    '0.8 (0.7 to 0.9)'
    """
    arrays = _checked_columns(measure, columns, level, repeats)
    estimate = _checked_value(measure, arrays, drawn=False)
    generator = as_generator(random_state)
    n, values = len(arrays[0]), []
    for _repeat in range(repeats):
        rows = generator.integers(n, size=n)
        values.append(_checked_value(measure, [array[rows] for array in arrays]))
    low, high = np.quantile(values, [(1 - level) / 2, (1 + level) / 2])
    return Interval(estimate, float(low), float(high), level)


def _checked_columns(
    measure: object, columns: Sequence[ArrayLike], level: float, repeats: int
) -> list[Array]:
    if not callable(measure):
        raise ValueError(
            _("measure must be a function such as evaluation.accuracy, and come first")
        )
    check_number(level, "level", 0, 1, exclusive=True)
    check_integer(repeats, "repeats", 2)
    named = {f"columns[{i}]": as_array(each, f"columns[{i}]") for i, each in enumerate(columns)}
    if not named or any(array.ndim == 0 or len(array) < 2 for array in named.values()):
        raise ValueError(_("columns must be one or more arrays, of at least 2 rows each"))
    check_same_length(**named)
    return list(named.values())


def _checked_value(measure: Callable[..., float], arrays: list[Array], drawn: bool = True) -> float:
    if drawn:
        message = _(
            "measure is undefined on a draw of the rows, perhaps because a class has too few: "
            "{cause}"
        )
    else:
        message = _("measure is undefined on the rows as given: {cause}")
    try:
        value = measure(*arrays)
    except ValueError as error:
        raise ValueError(message.format(cause=error)) from error
    if not isinstance(value, numbers.Real):
        raise ValueError(
            _("measure must return one number, not {kind}").format(kind=type(value).__name__)
        )
    if not math.isfinite(value):
        raise ValueError(message.format(cause=_("it gave {value}").format(value=value)))
    return float(value)
