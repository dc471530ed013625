"""95% intervals that stay in a measure's range, and keep a width when all the folds agree."""

import math

import numpy as np

from mlnotes import evaluation
from mlnotes._arrays import Array, Floats
from mlnotes.evaluation.intervals import Interval, normal_reach

_LEVEL = 0.95


def independent(groups: Array) -> float:
    """How many independent samples these are worth, if those of one group are all alike."""
    sizes = np.unique(groups, return_counts=True)[1].astype(np.float64)
    return float(sizes.sum() ** 2 / (sizes**2).sum())


def trials_behind(measure: str, y: Array, groups: Array) -> float:
    """The number of independent samples on which a measure of classes rests."""
    if measure == "accuracy":
        return independent(groups)
    sizes = np.array([independent(groups[y == k]) for k in np.unique(y)])
    if len(sizes) == 2:
        return float(sizes.min() if measure == "auc" else sizes[1])
    # A mean over classes is as unsure as its rare ones, and each mistake touches two classes.
    return float(len(sizes) ** 2 / (1 / sizes).sum() / 2)


def share_interval(by_fold: Floats, trials: float) -> Interval:
    """All that either the corrected t interval of the folds or Wilson's interval allows."""
    folds, n = evaluation.k_fold_interval(by_fold), max(1, round(trials))
    successes = folds.estimate * n
    counts = [math.floor(successes), min(math.floor(successes) + 1, n)]
    wilson = [evaluation.proportion_interval(count, n) for count in counts]
    low = float(np.interp(successes, counts, [each.low for each in wilson]))
    high = float(np.interp(successes, counts, [each.high for each in wilson]))
    low, high = max(0.0, min(low, folds.low)), min(1.0, max(high, folds.high))
    return Interval(folds.estimate, low, high, _LEVEL)


def standard_error(values: Floats, groups: Array) -> float:
    """Of the mean of ``values``, when the groups are independent and their samples need not be."""
    sums = np.bincount(np.unique(groups, return_inverse=True)[1], weights=values - values.mean())
    return float(sums.std(ddof=1) * math.sqrt(len(sums)) / len(values))


def error_interval(measure: str, y: Floats, answers: Floats, groups: Array) -> Interval:
    """The interval of "r2", "rmse" or "mae". It is made for the logarithm of the mean loss."""
    power, n = 1 if measure == "mae" else 2, independent(groups)
    losses, spreads = np.abs(answers - y) ** power, np.abs(y - y.mean()) ** power
    loss, spread = float(losses.mean()), float(spreads.mean())
    if loss <= 1e-12**power * spread:
        # No miss was seen, but Wilson's share of new samples might be missed as a guess misses.
        low, high = 0.0, spread * evaluation.proportion_interval(0, max(1, round(n))).high
    else:
        # However even the losses are, the variance is at least what normal errors would give.
        relative, least = losses / loss, (2 if power == 2 else math.pi / 2 - 1) / n
        if measure == "r2":
            relative, least = relative - spreads / spread, 4 * max(1 - loss / spread, 1 / n) / n
        # Doubled, because the folds share their training samples.
        variance = 2 * max(standard_error(relative, groups) ** 2, least)
        factor = math.exp(normal_reach(_LEVEL) * math.sqrt(variance))
        low, high = loss / factor, loss * factor
    if measure == "r2":
        return Interval(1 - loss / spread, 1 - high / spread, 1 - low / spread, _LEVEL)
    return Interval(loss ** (1 / power), low ** (1 / power), high ** (1 / power), _LEVEL)
