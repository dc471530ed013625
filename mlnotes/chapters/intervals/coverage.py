"""Exact chances for a score that counts right answers, and for the intervals made from it."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_floats, check_integer
from mlnotes.evaluation import Interval
from mlnotes.evaluation.intervals import normal_reach
from mlnotes.i18n import _

__all__ = ["count_chances", "exact_coverage", "simple_interval"]


def count_chances(n: int, truth: ArrayLike) -> Floats:
    """The chance of each number of right answers, from 0 to n: the binomial distribution.

    Parameters
    ----------
    n : int
        The number of independent test samples. At least 1.
    truth : float or array-like of shape (n_truths,)
        The true accuracy, or several, above 0 and below 1.

    Returns
    -------
    ndarray of shape (n + 1,) or (n_truths, n + 1)
        Chances that add up to 1 for each true accuracy.

    Examples
    --------
    >>> from mlnotes.chapters.intervals.coverage import count_chances
    >>> count_chances(2, 0.9).round(2).tolist()
    [0.01, 0.18, 0.81]
    """
    check_integer(n, "n")
    p = as_floats(truth, "truth")[..., None]
    if p.min() <= 0 or p.max() >= 1:
        raise ValueError(_("truth must be above 0 and below 1"))
    right = np.arange(n + 1)
    log_factorials = np.append(0, np.log(right[1:]).cumsum())
    log_ways = log_factorials[n] - log_factorials - log_factorials[::-1]
    return np.asarray(np.exp(log_ways + right * np.log(p) + (n - right) * np.log1p(-p)))


def simple_interval(successes: int, trials: int) -> Interval:
    """Wald's 95% interval: the score, give or take 1.96 standard errors found from that score.

    Parameters
    ----------
    successes : int
        How many trials succeeded, from 0 to ``trials``.
    trials : int
        The number of independent trials. At least 1.

    Returns
    -------
    Interval
        It may reach beyond 0 or 1, and has no width at either.

    Examples
    --------
    >>> from mlnotes.chapters.intervals.coverage import simple_interval
    >>> f"{simple_interval(50, 100)}"
    '0.500 (0.402 to 0.598)'
    """
    check_integer(trials, "trials")
    check_integer(successes, "successes", 0, trials)
    score = successes / trials
    reach = normal_reach(0.95) * math.sqrt(score * (1 - score) / trials)
    return Interval(score, score - reach, score + reach, 0.95)


def exact_coverage(method: Callable[[int, int], Interval], n: int, truths: ArrayLike) -> Floats:
    """The total chance of those test results whose interval holds the true accuracy.

    Parameters
    ----------
    method : callable
        Makes an interval from the number of right answers and the number of samples.
    n : int
        The number of independent test samples. At least 1.
    truths : array-like of shape (n_truths,)
        True accuracies, above 0 and below 1.

    Returns
    -------
    ndarray of shape (n_truths,)
        The coverage at each. Results with a chance below one in a million are counted as misses.

    Examples
    --------
    With two samples, the simple interval has no width unless just one answer is right.

    >>> from mlnotes.chapters.intervals.coverage import exact_coverage, simple_interval
    >>> exact_coverage(simple_interval, 2, [0.9]).round(2).tolist()
    [0.18]
    """
    truths = as_floats(truths, "truths", ndim=1)
    chances, coverage = count_chances(n, truths), np.zeros(len(truths))
    for right in np.flatnonzero(chances.max(axis=0) > 1e-6).tolist():
        interval = method(right, n)
        coverage += chances[:, right] * ((interval.low <= truths) & (truths <= interval.high))
    return coverage
