"""Is a learner better than guessing, and is it ahead of another? docs/study.md has the reasons."""

import math
import warnings

import numpy as np

from mlnotes import evaluation
from mlnotes._arrays import Array, Floats
from mlnotes._distributions import normal_sf
from mlnotes.evaluation.delong import share_below
from mlnotes.study._intervals import standard_error

ALPHA = 0.05


def against_guessing(truth: Floats, scores: Floats, groups: Array, tried: int, width: int) -> float:
    """The p-value of held-out scores, when ``tried`` learners had ``width`` features to use."""
    z = agreement(_ranks(truth), _ranks(scores), groups)
    # Each pair of samples meets twice, either helping to score the other: twice the variance.
    any_learner = 2 * tried * normal_sf(z / math.sqrt(2))
    # A learner that picks one column can pick the same lucky one in every fold.
    any_column = 2 * width * normal_sf(z)
    return min(1.0, max(any_learner, any_column))


def of_no_mistakes(y: Array, groups: Array, tried: int, width: int) -> float:
    """The chance that shuffled labels fall into the very two sets that were found."""
    positives, negatives = (len(np.unique(groups[y == k])) for k in (1, 0))
    if positives + negatives > len(np.unique(groups)):
        return 1.0  # a group holds both classes, so its label cannot be shuffled as one
    # The count is capped where the rank test has long since taken over.
    ways = math.comb(min(positives, 20) + min(negatives, 20), min(positives, 20))
    return min(1.0, 2 * max(tried, width) / ways)


def agreement(truth: Floats, scores: Floats, groups: Array) -> float:
    """Σ truth·score as a normal deviate, among all shuffles of the truth. A group counts once.

    A shuffle deals the groups' mean truths out anew, and tosses a coin for the sign of the
    agreement within each group. The sum's variance and skew are known without shuffling.
    """
    group_of = np.unique(groups, return_inverse=True)[1]
    a, b = _means(truth, group_of), _means(scores, group_of)
    within = _means((truth - a[group_of]) * (scores - b[group_of]), group_of).sum(axis=1)
    a, b, n = a - a.mean(axis=0), b - b.mean(axis=0), len(a)
    kinds, counts = np.unique(a, axis=0, return_counts=True)
    if a.shape[1] == 1:
        squares, cubes = ((a**p).sum() * (b**p).sum() for p in (2, 3))
    else:
        products = ((b * kind).sum(axis=1) for kind in kinds)
        squares, cubes = counts @ np.array([[(p**2).sum(), (p**3).sum()] for p in products])
    variance = squares / (n - 1) + (within**2).sum()
    if n < 3 or variance < 1e-18:
        return 0.0
    z = float(((a * b).sum() + within.sum()) / math.sqrt(variance))
    skew = float(cubes * n / ((n - 1) * (n - 2)) / variance**1.5)
    if z <= 0 or skew < 1e-6:
        return z
    # A rare class gives the sum a long tail, which Wilson and Hilferty's cube root draws in.
    return min(z, 6 / skew * (math.cbrt(1 + skew * z / 2) - 1) + skew / 6)


def misses_less(y: Floats, answers: Floats, guesses: Floats, groups: Array) -> bool:
    """Whether R² is above 0, and the squared or the absolute errors are clearly the smaller."""
    ours, theirs = (np.abs(each - y) / y.std() for each in (answers, guesses))
    gains = [theirs**power - ours**power for power in (1, 2)]
    clear = any(gain.mean() > 1.645 * standard_error(gain, groups) for gain in gains)
    return bool(clear and (ours**2).mean() < 1 and gains[1].mean() > 0)


def between_learners(first: Floats, second: Floats, samples: float) -> float:
    """The corrected paired t test of two shares in each fold, which rest on so many samples."""
    with warnings.catch_warnings(action="ignore"):
        test = evaluation.paired_t(first, second, corrected=True)
    # Folds can agree by luck. A gap is never surer than if so many samples all went one way.
    one_way = abs(float(np.mean(first - second))) * samples
    return max(0.0 if test.degenerate else test.pvalue, 2 * normal_sf(math.sqrt(one_way)))


def _ranks(values: Floats) -> Floats:
    columns = values.reshape(len(values), -1).T
    return np.column_stack([share_below(column, column) for column in columns])


def _means(values: Floats, group_of: Array) -> Floats:
    sums = np.column_stack([np.bincount(group_of, weights=column) for column in values.T])
    return np.asarray(sums / np.bincount(group_of)[:, None])
