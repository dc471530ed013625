"""How strongly a discrete feature depends on the class: χ² and mutual information."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import as_floats, as_labels, check_same_length
from mlnotes._distributions import chi2_sf
from mlnotes.display import Result

__all__ = ["ChiSquare", "chi_square", "contingency_table", "entropy", "mutual_information"]


@dataclass(frozen=True, eq=False)
class ChiSquare(Result):
    """Pearson's statistic, its p-value and degrees of freedom, and the expected counts."""

    statistic: float
    pvalue: float
    dof: int
    expected: Floats


def contingency_table(x: ArrayLike, y: ArrayLike) -> Ints:
    """Counts with a row for each value of ``x`` and a column for each of ``y``, both sorted."""
    x, y = as_labels(x, "x"), as_labels(y, "y")
    check_same_length(x=x, y=y)
    (values, rows), (classes, columns) = (np.unique(each, return_inverse=True) for each in (x, y))
    if len(values) * len(classes) > 10**7:
        raise ValueError("x and y have too many different values for a table: bin them first")
    counts = np.bincount(rows * len(classes) + columns, minlength=len(values) * len(classes))
    return counts.reshape(len(values), len(classes)).astype(np.int64)


def chi_square(table: ArrayLike) -> ChiSquare:
    """Σ (observed − expected)² / expected over the whole table, with no continuity correction.

    A row or column with no samples adds neither to the statistic nor to the degrees of freedom.
    """
    observed = _as_counts(table, "table", ndim=2)
    rows, columns = observed.sum(axis=1), observed.sum(axis=0)
    expected = np.outer(rows, columns) / observed.sum()
    used = expected > 0
    statistic = float(np.sum((observed - expected)[used] ** 2 / expected[used]))
    dof = int((np.count_nonzero(rows) - 1) * (np.count_nonzero(columns) - 1))
    return ChiSquare(statistic, chi2_sf(statistic, dof) if dof else 1.0, dof, expected)


def entropy(counts: ArrayLike) -> float:
    """−Σ p log₂ p, in bits, where p is each count's share of the total."""
    counts = _as_counts(counts, "counts")
    shares = counts[counts > 0] / counts.sum()
    return float(shares @ np.log2(1 / shares))


def mutual_information(table: ArrayLike) -> float:
    """H(x) + H(y) − H(x, y), in bits, from the contingency table of x and y."""
    table = _as_counts(table, "table", ndim=2)
    return max(0.0, entropy(table.sum(axis=1)) + entropy(table.sum(axis=0)) - entropy(table))


def _as_counts(values: ArrayLike, name: str, ndim: int | None = None) -> Floats:
    counts = as_floats(values, name, ndim)
    if (counts < 0).any():
        raise ValueError(f"{name} has a negative count")
    if not counts.any():
        raise ValueError(f"{name} has no samples: every count is 0")
    return counts
