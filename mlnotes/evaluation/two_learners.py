"""Is the difference between two learners on one data set more than luck?"""

import math
import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Ints
from mlnotes._checks import as_matrix, as_vector, check_choice, check_same_length
from mlnotes._distributions import binomial_cdf, chi2_sf, t_sf
from mlnotes.display import Result
from mlnotes.evaluation._class_labels import label_pair

__all__ = ["Significance", "five_by_two_t", "mcnemar", "mcnemar_table", "paired_t"]


@dataclass(frozen=True)
class Significance(Result):
    """A statistic and its two-sided p-value. Both are nan if the test is ``degenerate``."""

    statistic: float
    pvalue: float
    degenerate: bool = False


def paired_t(first: ArrayLike, second: ArrayLike, *, corrected: bool = False) -> Significance:
    """The mean of the k differences between two learners' scores, over its standard error.

    ``corrected`` widens that error for the overlap of k folds, as Nadeau and Bengio do.
    """
    first, second = as_vector(first, "first"), as_vector(second, "second")
    check_same_length(first=first, second=second)
    if len(first) < 2:
        raise ValueError("first and second must have at least 2 scores each")
    differences = first - second
    k = len(differences)
    error = differences.std(ddof=1) * math.sqrt(1 / k + (1 / (k - 1) if corrected else 0))
    return _t_test(differences.mean(), error, k - 1, np.abs([first, second]).max())


def five_by_two_t(differences: ArrayLike, *, numerator: str = "dietterich") -> Significance:
    """The 5×2cv test, from differences in score with a row for each halving.

    The "dietterich" numerator is the very first difference, and "zhou" the first row's mean.
    """
    differences = as_matrix(differences, "differences", columns=2)
    check_choice(numerator, "numerator", ["dietterich", "zhou"])
    top = differences[0, 0] if numerator == "dietterich" else differences[0].mean()
    spread = math.sqrt(differences.var(axis=1, ddof=1).mean())
    return _t_test(top, spread, len(differences), np.abs(differences).max())


def mcnemar_table(y: ArrayLike, first: ArrayLike, second: ArrayLike) -> Ints:
    """Counts of [[both right, only the first right], [only the second right, both wrong]]."""
    first_wrong, second_wrong = (np.not_equal(*label_pair(y, each)) for each in (first, second))
    return np.bincount(2 * first_wrong + second_wrong, minlength=4).reshape(2, 2).astype(np.int64)


def mcnemar(table: ArrayLike, method: str = "exact") -> Significance:
    """Whether the two kinds of disagreement, b and c, are as even as tosses of a coin.

    The statistic is min(b, c) for "exact", (b − c)² / (b + c) for "chi2", and the same with the
    difference shrunk by 1 for "corrected".
    """
    check_choice(method, "method", ["exact", "chi2", "corrected"])
    b, c = _disagreements(table)
    if method == "exact":
        return Significance(min(b, c), min(1.0, 2 * binomial_cdf(min(b, c), b + c, 0.5)))
    gap = max(0, abs(b - c) - (method == "corrected"))
    statistic = gap**2 / (b + c) if gap else 0.0
    return Significance(statistic, chi2_sf(statistic, 1))


def _disagreements(table: ArrayLike) -> tuple[int, int]:
    counts = as_matrix(table, "table")
    if counts.shape != (2, 2) or (counts < 0).any() or (counts % 1).any():
        raise ValueError("table must be 2×2 and hold whole numbers, none negative")
    return int(counts[0, 1]), int(counts[1, 0])


def _t_test(top: float, error: float, degrees: int, size: float) -> Significance:
    if error <= 1e-12 * size:  # no more than rounding in numbers of this size
        message = "the t test is degenerate: the differences do not vary"
        warnings.warn(message, RuntimeWarning, stacklevel=3)
        return Significance(math.nan, math.nan, degenerate=True)
    statistic = float(top / error)
    return Significance(statistic, 2 * t_sf(abs(statistic), degrees))
