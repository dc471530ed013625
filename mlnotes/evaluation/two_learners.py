"""Is the difference between two learners on one data set more than luck?"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import as_matrix, as_vector, check_choice, check_same_length
from mlnotes._distributions import binomial_cdf, chi2_sf, t_sf
from mlnotes.display import Result
from mlnotes.evaluation._class_labels import as_label_pair
from mlnotes.evaluation.ratios import warn_of_nan
from mlnotes.i18n import _

__all__ = ["Significance", "five_by_two_t", "mcnemar", "mcnemar_table", "paired_t", "t_test"]


@dataclass(frozen=True)
class Significance(Result):
    """A statistic and its two-sided p-value. Both are nan if the test is ``degenerate``.

    Attributes
    ----------
    statistic : float
        The test's statistic: t, χ², or for the exact McNemar test a count.
    pvalue : float
        The chance, under the test's assumptions, of a result at least this extreme in either
        direction if the learners are equally good.
    degenerate : bool
        Whether a t test could not be made, because the differences did not vary.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.paired_t([0.9, 0.8, 0.7], [0.8, 0.6, 0.4]).pvalue < 0.05
    False
    >>> round(evaluation.mcnemar([[20, 8], [0, 2]]).pvalue, 4)
    0.0078
    """

    statistic: float
    pvalue: float
    degenerate: bool = False

    def _meanings(self) -> dict[str, str]:
        return {"statistic": _("Statistic"), "pvalue": _("p-value"), "degenerate": _("Degenerate")}


def paired_t(first: ArrayLike, second: ArrayLike, *, corrected: bool = False) -> Significance:
    """The mean of the k differences between two learners' scores, over its standard error.

    ``corrected`` widens that error for the overlap of k folds, as Nadeau and Bengio do.

    Parameters
    ----------
    first : array-like of shape (k,)
        One learner's score on each of at least 2 splits.
    second : array-like of shape (k,)
        The other's scores on the same splits, in the same order.
    corrected : bool, default=False
        Whether to multiply the variance of the differences by 1/k + 1/(k − 1), and not by 1/k. This
        assumes that the scores come from one run of k-fold cross-validation.

    Returns
    -------
    Significance
        t, which is positive if ``first`` is higher on average, and its p-value with k − 1 degrees
        of freedom. If all the differences are equal it is degenerate, with a RuntimeWarning.

    Examples
    --------
    The differences have mean 0.2 and standard deviation 0.1, so t is 2√3.

    >>> from mlnotes import evaluation
    >>> result = evaluation.paired_t([0.9, 0.8, 0.7], [0.8, 0.6, 0.4])
    >>> round(result.statistic, 3), round(result.pvalue, 3)
    (3.464, 0.074)
    """
    first, second, precision = _checked_pair(first, second)
    differences = first - second
    k = len(differences)
    error = differences.std(ddof=1) * math.sqrt(1 / k + (1 / (k - 1) if corrected else 0))
    return t_test(differences.mean(), error, k - 1, np.abs([first, second]).max(), precision)


def five_by_two_t(differences: ArrayLike, *, numerator: str = "dietterich") -> Significance:
    """The 5×2cv test, from differences in score with a row for each halving.

    The "dietterich" numerator is the very first difference, and "zhou" the first row's mean.

    Parameters
    ----------
    differences : array-like of shape (repeats, 2)
        One learner's score minus the other's on each split of ``five_by_two``. The classic test has
        five rows.
    numerator : {"dietterich", "zhou"}, default="dietterich"
        What is divided by the root of the mean of the rows' sample variances.

    Returns
    -------
    Significance
        t, and its p-value with a degree of freedom for each row. If every row holds two equal
        differences it is degenerate, with a RuntimeWarning.

    Examples
    --------
    Every row has the variance 0.0002, so t is 0.03 / √0.0002.

    >>> from mlnotes import evaluation
    >>> result = evaluation.five_by_two_t([[0.03, 0.01]] * 5)
    >>> round(result.statistic, 3), round(result.pvalue, 3)
    (2.121, 0.087)
    """
    given, differences = differences, as_matrix(differences, "differences", columns=2)
    # A difference carries the rounding of two scores that may be far larger than it is.
    precision = min(100 * _precision(given), 1e-3)
    check_choice(numerator, "numerator", ["dietterich", "zhou"])
    top = differences[0, 0] if numerator == "dietterich" else differences[0].mean()
    spread = math.sqrt(differences.var(axis=1, ddof=1).mean())
    return t_test(top, spread, len(differences), np.abs(differences).max(), precision)


def mcnemar_table(y: ArrayLike, first: ArrayLike, second: ArrayLike) -> Ints:
    """Counts of [[both right, only the first right], [only the second right, both wrong]].

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true classes: all numbers or all text.
    first : array-like of shape (n_samples,)
        The classes that one model predicts.
    second : array-like of shape (n_samples,)
        The classes that the other predicts for the same samples.

    Returns
    -------
    ndarray of int of shape (2, 2)
        The table for ``mcnemar``. Its rows are the first model right and wrong, and its columns the
        same for the second.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.mcnemar_table([1, 1, 0, 0], first=[1, 1, 0, 1], second=[1, 0, 1, 1]).tolist()
    [[1, 2], [0, 1]]
    """
    first_wrong, second_wrong = (np.not_equal(*as_label_pair(y, each)) for each in (first, second))
    return np.bincount(2 * first_wrong + second_wrong, minlength=4).reshape(2, 2).astype(np.int64)


def mcnemar(table: ArrayLike, method: str = "exact") -> Significance:
    """Whether the two kinds of disagreement, b and c, are as even as tosses of a coin.

    The statistic is min(b, c) for "exact", (b − c)² / (b + c) for "chi2", and the same with the
    difference shrunk by 1 for "corrected".

    Parameters
    ----------
    table : array-like of shape (2, 2)
        Counts as ``mcnemar_table`` gives them. Only b, at the top right, and c, at the bottom left,
        are used.
    method : {"exact", "chi2", "corrected"}, default="exact"
        "exact" uses the binomial distribution. The other two approximate it by χ² with one degree
        of freedom, "corrected" with a correction for continuity.

    Returns
    -------
    Significance
        The statistic and its p-value, which are 0 and 1 if the models never disagree.

    Examples
    --------
    All five disagreements go one way, as five tosses do 2 times in 32.

    >>> from mlnotes import evaluation
    >>> round(evaluation.mcnemar([[20, 5], [0, 5]]).pvalue, 4)
    0.0625
    """
    check_choice(method, "method", ["exact", "chi2", "corrected"])
    (_both_right, b), (c, _both_wrong) = _checked_counts(table)
    if method == "exact":
        tail = binomial_cdf(min(b, c), b + c, 0.5)
        return Significance(min(b, c), min(1.0, 2 * tail))
    gap = max(0, abs(b - c) - (method == "corrected"))
    statistic = gap**2 / (b + c) if gap else 0.0
    return Significance(statistic, chi2_sf(statistic, 1))


def _checked_pair(first: ArrayLike, second: ArrayLike) -> tuple[Floats, Floats, float]:
    """Both lists of scores as float64, and the precision of the coarser as it was given."""
    ours, theirs = as_vector(first, "first"), as_vector(second, "second")
    check_same_length(first=ours, second=theirs)
    if len(ours) < 2:
        raise ValueError(_("first and second must have at least 2 scores each"))
    return ours, theirs, max(_precision(first), _precision(second))


def _precision(values: ArrayLike) -> float:
    dtype = np.asarray(values).dtype
    return max(4 * float(np.finfo(dtype).eps), 1e-12) if dtype.kind == "f" else 1e-12


def _checked_counts(table: ArrayLike) -> list[list[int]]:
    counts = as_matrix(table, "table")
    if counts.shape != (2, 2) or (counts < 0).any() or (counts % 1).any():
        raise ValueError(_("table must be 2×2 and hold whole numbers, none negative"))
    return [[int(count) for count in row] for row in counts.tolist()]


def t_test(
    top: float, error: float, degrees: int, size: float, precision: float = 1e-12
) -> Significance:
    """Measure a gap in standard errors, and find how often luck goes as far in either direction.

    Parameters
    ----------
    top : float
        The gap between two learners.
    error : float
        Its standard error.
    degrees : int
        The degrees of freedom of Student's distribution. No argument is checked.
    size : float
        How large the scores are, so that an ``error`` that is only rounding can be told.
    precision : float, default=1e-12
        The share of ``size`` that rounding may account for.

    Returns
    -------
    Significance
        t and its two-sided p-value. With no ``error`` it is degenerate, with a RuntimeWarning.

    Examples
    --------
    >>> from mlnotes.evaluation.two_learners import t_test
    >>> round(t_test(top=0.02, error=0.01, degrees=9, size=1).pvalue, 3)
    0.077
    """
    if error <= precision * size:  # no more than rounding in numbers of this size
        why = "the t test is degenerate: the differences do not vary"
        warn_of_nan(why)
        return Significance(math.nan, math.nan, degenerate=True)
    statistic = float(top / error)
    return Significance(statistic, 2 * t_sf(abs(statistic), degrees))
