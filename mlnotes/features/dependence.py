"""How strongly a discrete feature depends on the class: χ² and mutual information."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import as_floats, as_labels, check_integer, check_same_length
from mlnotes._distributions import chi2_sf
from mlnotes.display import Result
from mlnotes.i18n import _

__all__ = [
    "ChiSquare",
    "chi_square",
    "chi_square_pvalue",
    "contingency_table",
    "entropy",
    "mutual_information",
]


@dataclass(frozen=True, eq=False)
class ChiSquare(Result):
    """Pearson's statistic, its p-value and degrees of freedom, and the expected counts.

    Attributes
    ----------
    statistic : float
        χ², which is 0 if the counts are just those expected.
    pvalue : float
        The chance of a χ² at least this large if rows and columns are independent, by the χ²
        distribution. It is 1 if ``dof`` is 0.
    dof : int
        (rows − 1) × (columns − 1), counting only the rows and columns that have samples.
    expected : ndarray of shape (n_values, n_classes)
        The counts that independence predicts: row total × column total / grand total.

    Examples
    --------
    >>> from mlnotes import features
    >>> result = features.chi_square([[20, 10], [0, 10]])
    >>> result.expected.tolist(), result.dof
    ([[15.0, 15.0], [5.0, 5.0]], 1)
    """

    statistic: float
    pvalue: float
    dof: int
    expected: Floats

    def _meanings(self) -> dict[str, str]:
        return {
            "statistic": _("Statistic"),
            "pvalue": _("p-value"),
            "dof": _("Degrees of freedom"),
            "expected": _("Expected counts"),
        }


def contingency_table(x: ArrayLike, y: ArrayLike) -> Ints:
    """Counts with a row for each value of ``x`` and a column for each of ``y``, both sorted.

    Parameters
    ----------
    x : array-like of shape (n_samples,)
        A discrete feature, as numbers or as text. Cut a continuous one with ``quantile_bins``.
    y : array-like of shape (n_samples,)
        The class of each sample, as numbers or as text.

    Returns
    -------
    table : ndarray of int, shape (n_values, n_classes)
        How many samples have each pair of a value and a class.

    Raises
    ------
    ValueError
        If the table would have more than ten million cells.

    Examples
    --------
    The rows are rain and sun, and the columns 0 and 1.

    >>> from mlnotes import features
    >>> features.contingency_table(["sun", "sun", "rain", "sun"], [1, 1, 0, 0]).tolist()
    [[1, 0], [1, 2]]
    """
    x, y = as_labels(x, "x"), as_labels(y, "y")
    check_same_length(x=x, y=y)
    (values, rows), (classes, columns) = (np.unique(each, return_inverse=True) for each in (x, y))
    if len(values) * len(classes) > 10**7:
        raise ValueError(_("x and y have too many different values for a table: bin them first"))
    counts = np.bincount(rows * len(classes) + columns, minlength=len(values) * len(classes))
    return counts.reshape(len(values), len(classes)).astype(np.int64)


def chi_square(table: ArrayLike) -> ChiSquare:
    """Σ (observed − expected)² / expected over the whole table, with no continuity correction.

    A row or column with no samples adds neither to the statistic nor to the degrees of freedom.

    Parameters
    ----------
    table : array-like of shape (n_values, n_classes)
        Counts, such as ``contingency_table`` gives. None may be negative, and not all may be 0.

    Returns
    -------
    result : ChiSquare
        The statistic, its p-value and degrees of freedom, and the expected counts.

    Examples
    --------
    Every count is 5 away from the expected 10, so χ² is 4 × 25 / 10.

    >>> from mlnotes import features
    >>> result = features.chi_square([[15, 5], [5, 15]])
    >>> result.statistic, round(result.pvalue, 4)
    (10.0, 0.0016)
    """
    observed = _as_counts(table, "table", ndim=2)
    rows, columns = observed.sum(axis=1), observed.sum(axis=0)
    expected = np.outer(rows, columns) / observed.sum()
    used = expected > 0
    statistic = float(np.sum((observed - expected)[used] ** 2 / expected[used]))
    dof = int((np.count_nonzero(rows) - 1) * (np.count_nonzero(columns) - 1))
    return ChiSquare(statistic, chi_square_pvalue(statistic, dof), dof, expected)


def chi_square_pvalue(statistic: float, dof: int) -> float:
    """The chance that a useless feature would have a χ² at least as large as ``statistic``.

    Parameters
    ----------
    statistic : float
        The χ² of a contingency table.
    dof : int
        The table's degrees of freedom; at least 0.

    Returns
    -------
    pvalue : float
        The upper tail of the χ² distribution, or 1 if ``dof`` is 0.

    Examples
    --------
    >>> from mlnotes.features.dependence import chi_square_pvalue
    >>> round(chi_square_pvalue(3.84, dof=1), 3)
    0.05
    """
    check_integer(dof, "dof", 0)
    return chi2_sf(statistic, dof) if dof else 1.0


def entropy(counts: ArrayLike) -> float:
    """−Σ p log₂ p, in bits, where p is each count's share of the total.

    Parameters
    ----------
    counts : array-like
        Counts or probabilities, in any shape: a contingency table gives the joint entropy. None may
        be negative, and not all may be 0.

    Returns
    -------
    bits : float
        From 0, if one outcome is certain, to log₂ n, if n outcomes are equally likely.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.entropy([5, 5]), features.entropy([2, 1, 1]), features.entropy([7, 0])
    (1.0, 1.5, 0.0)
    """
    counts = _as_counts(counts, "counts")
    shares = counts[counts > 0] / counts.sum()
    return float(shares @ np.log2(1 / shares))


def mutual_information(table: ArrayLike) -> float:
    """H(x) + H(y) − H(x, y), in bits, from the contingency table of x and y.

    Parameters
    ----------
    table : array-like of shape (n_values, n_classes)
        Counts, such as ``contingency_table`` gives. None may be negative, and not all may be 0.

    Returns
    -------
    bits : float
        From 0, if x and y are independent, to the smaller of H(x) and H(y).

    Examples
    --------
    >>> from mlnotes import features
    >>> features.mutual_information([[5, 0], [0, 5]])  # x gives y away
    1.0
    >>> features.mutual_information([[5, 5], [5, 5]])  # x says nothing
    0.0
    """
    table = _as_counts(table, "table", ndim=2)
    return max(0.0, entropy(table.sum(axis=1)) + entropy(table.sum(axis=0)) - entropy(table))


def _as_counts(values: ArrayLike, name: str, ndim: int | None = None) -> Floats:
    counts = as_floats(values, name, ndim)
    if (counts < 0).any():
        raise ValueError(_("{name} has a negative count").format(name=name))
    if not counts.any():
        raise ValueError(_("{name} has no samples: every count is 0").format(name=name))
    return counts
