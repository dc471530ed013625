"""Comparing several learners over several data sets, by their ranks."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, as_numbers, check_integer, check_number
from mlnotes._distributions import chi2_sf, f_sf, normal_range_quantile
from mlnotes._rounding import rounding_of
from mlnotes.display import Result
from mlnotes.evaluation.ratios import ratio_or_nan
from mlnotes.evaluation.two_learners import mcnemar
from mlnotes.i18n import _

__all__ = ["Friedman", "critical_difference", "friedman", "rank_rows"]


@dataclass(frozen=True, eq=False)
class Friedman(Result):
    """The learners' mean ranks, Friedman's χ², and Iman and Davenport's F, with p-values.

    For two learners both p-values are the exact one of the sign test. For more they are
    approximations, and with only a handful of data sets the F form's can be much too small.

    Attributes
    ----------
    mean_ranks : ndarray of shape (n_learners,)
        Each of the k learners' ranks, averaged over the N data sets. The best possible is 1.
    chi2 : float
        Friedman's statistic, from 0 to N(k − 1).
    chi2_pvalue : float
        Its p-value, from the χ² distribution with k − 1 degrees of freedom.
    f : float
        (N − 1)χ² / (N(k − 1) − χ²), or nan if χ² is at its maximum.
    f_pvalue : float
        Its p-value, from the F distribution with k − 1 and (k − 1)(N − 1) degrees of freedom.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> result = evaluation.friedman([[0.9, 0.8, 0.7], [0.9, 0.8, 0.7], [0.8, 0.9, 0.7]])
    >>> round(result.chi2, 3), round(result.f, 3), round(result.f_pvalue, 3)
    (4.667, 7.0, 0.049)
    """

    mean_ranks: Floats
    chi2: float
    chi2_pvalue: float
    f: float
    f_pvalue: float

    def _meanings(self) -> dict[str, str]:
        return {
            "mean_ranks": _("Mean ranks"),
            "chi2": _("χ² statistic"),
            "chi2_pvalue": _("p-value of χ²"),
            "f": _("F statistic"),
            "f_pvalue": _("p-value of F"),
        }


def rank_rows(scores: ArrayLike, higher_is_better: bool = True) -> Floats:
    """The ranks within each row, from 1 for the best. Ties share the mean of their ranks.

    Scores that differ only by rounding are tied.

    Parameters
    ----------
    scores : array-like of shape (n_data_sets, n_learners)
        Each learner's score on each data set. Only scores that are exactly equal are tied.
    higher_is_better : bool, default=True
        True for a score such as accuracy, and False for one such as the error rate.

    Returns
    -------
    ndarray of shape (n_data_sets, n_learners)
        The ranks, as floats from 1 to the number of learners.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.rank_rows([[0.7, 0.9, 0.8], [0.9, 0.9, 0.6]]).tolist()
    [[3.0, 1.0, 2.0], [1.5, 1.5, 3.0]]
    """
    rounding = rounding_of(as_numbers(scores, "scores", ndim=2))
    scores = as_matrix(scores, "scores") * (1 if higher_is_better else -1)
    leads = scores[:, None, :] - scores[:, :, None]
    slack = np.maximum(rounding[:, None, :], rounding[:, :, None])
    better, equal = (leads > slack).sum(axis=2), (np.abs(leads) <= slack).sum(axis=2)
    return np.asarray(better + (equal + 1) / 2)


def friedman(
    scores: ArrayLike, higher_is_better: bool = True, tie_correction: bool = False
) -> Friedman:
    """Test whether k learners (columns) rank alike over N data sets (rows).

    Parameters
    ----------
    scores : array-like of shape (n_data_sets, n_learners)
        Each learner's score on each data set, with at least 2 rows and 2 columns.
    higher_is_better : bool, default=True
        True for a score such as accuracy, and False for one such as the error rate.
    tie_correction : bool, default=False
        Whether to divide by the variance that the ranks really have, which ties make smaller, and
        not by (k² − 1) / 12. Without ties it changes nothing.

    Returns
    -------
    Friedman
        The mean ranks and both forms of the test. A small p-value says that the learners differ.
        A statistic that is undefined is nan, with a RuntimeWarning. So is its p-value, unless there
        are just two learners, for whom it is exact.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> result = evaluation.friedman([[0.9, 0.8, 0.7], [0.9, 0.8, 0.7], [0.8, 0.9, 0.7]])
    >>> result.mean_ranks.round(2).tolist(), round(result.chi2_pvalue, 3)
    ([1.33, 1.67, 3.0], 0.097)
    """
    ranks = rank_rows(scores, higher_is_better)
    n, k = ranks.shape
    _check_size(n, k)
    mean_ranks = ranks.mean(axis=0)
    # The variance of one rank: as it is here, or as it would be with no ties.
    variance = ranks.var() if tie_correction else (k * k - 1) / 12
    spread = n * (k - 1) * mean_ranks.var()
    why = "Friedman's statistic is undefined: every score is tied"
    chi2 = ratio_or_nan(spread, variance, why)
    rest = 0 if math.isclose(chi2, n * (k - 1)) else n * (k - 1) - chi2
    why = "the F form is undefined: every data set ranks the learners alike"
    f = ratio_or_nan((n - 1) * chi2, rest, why)
    if k == 2:  # each data set is then the toss of a coin, and needs no approximation
        wins, losses = (ranks == 1).sum(axis=0)
        exact = mcnemar([[0, wins], [losses, 0]]).pvalue
        return Friedman(mean_ranks, chi2, exact, f, exact)
    return Friedman(mean_ranks, chi2, chi2_sf(chi2, k - 1), f, f_sf(f, k - 1, (k - 1) * (n - 1)))


def critical_difference(learners: int, data_sets: int, alpha: float = 0.05) -> float:
    """Nemenyi's q·√(k(k + 1) / 6N): two mean ranks further apart differ at the level ``alpha``.

    Parameters
    ----------
    learners : int
        The number k of learners that were ranked. At least 2.
    data_sets : int
        The number N of data sets. At least 1.
    alpha : float, default=0.05
        The level of significance for all the pairs together, above 1e-9 and below 1.

    Returns
    -------
    float
        The gap, in ranks, that two mean ranks must exceed.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> round(evaluation.critical_difference(learners=3, data_sets=4), 3)
    1.657
    """
    check_integer(learners, "learners", 2)
    check_integer(data_sets, "data_sets")
    check_number(alpha, "alpha", 1e-9, 1, exclusive=True)
    q = normal_range_quantile(1 - alpha, learners) / math.sqrt(2)
    return q * math.sqrt(learners * (learners + 1) / (6 * data_sets))


def _check_size(data_sets: int, learners: int) -> None:
    if data_sets < 2 or learners < 2:
        raise ValueError(_("scores must have at least 2 data sets (rows) and 2 learners (columns)"))
