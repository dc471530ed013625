"""Comparing several learners over several data sets, by their ranks."""

import math
import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix, check_integer, check_number, ratio
from mlnotes._distributions import chi2_sf, f_sf, normal_range_quantile
from mlnotes.display import Result

__all__ = ["Friedman", "critical_difference", "friedman", "rank_rows"]


@dataclass(frozen=True, eq=False)
class Friedman(Result):
    """The learners' mean ranks, Friedman's χ², and Iman and Davenport's F, with p-values."""

    mean_ranks: Floats
    chi2: float
    chi2_pvalue: float
    f: float
    f_pvalue: float


def rank_rows(scores: ArrayLike, higher_is_better: bool = True) -> Floats:
    """The ranks within each row, from 1 for the best. Ties share the mean of their ranks."""
    scores = as_matrix(scores, "scores") * (1 if higher_is_better else -1)
    better = (scores[:, None, :] > scores[:, :, None]).sum(axis=2)
    equal = (scores[:, None, :] == scores[:, :, None]).sum(axis=2)
    return np.asarray(better + (equal + 1) / 2)


def friedman(
    scores: ArrayLike, higher_is_better: bool = True, tie_correction: bool = False
) -> Friedman:
    """Test whether k learners (columns) rank alike over N data sets (rows)."""
    ranks = rank_rows(scores, higher_is_better)
    n, k = ranks.shape
    if n < 2 or k < 2:
        raise ValueError("scores must have at least 2 data sets (rows) and 2 learners (columns)")
    mean_ranks = ranks.mean(axis=0)
    # The variance of one rank: as it is here, or as it would be with no ties.
    variance = ranks.var() if tie_correction else (k * k - 1) / 12
    spread = n * (k - 1) * mean_ranks.var()
    chi2 = ratio(spread, variance, "Friedman's statistic is undefined: every score is tied")
    return _with_f_form(mean_ranks, chi2, n, k)


def critical_difference(learners: int, data_sets: int, alpha: float = 0.05) -> float:
    """Nemenyi's q·√(k(k + 1) / 6N): two mean ranks further apart differ at the level ``alpha``."""
    check_integer(learners, "learners", 2)
    check_integer(data_sets, "data_sets")
    check_number(alpha, "alpha", 1e-9, 1, exclusive=True)
    q = normal_range_quantile(1 - alpha, learners) / math.sqrt(2)
    return q * math.sqrt(learners * (learners + 1) / (6 * data_sets))


def _with_f_form(mean_ranks: Floats, chi2: float, n: int, k: int) -> Friedman:
    if math.isnan(chi2):
        return Friedman(mean_ranks, chi2, chi2, chi2, chi2)
    if math.isclose(chi2, n * (k - 1)):
        message = "the F form is undefined: every data set ranks the learners alike; use chi2"
        warnings.warn(message, RuntimeWarning, stacklevel=3)
        return Friedman(mean_ranks, chi2, chi2_sf(chi2, k - 1), math.nan, math.nan)
    f = (n - 1) * chi2 / (n * (k - 1) - chi2)
    return Friedman(mean_ranks, chi2, chi2_sf(chi2, k - 1), f, f_sf(f, k - 1, (k - 1) * (n - 1)))
