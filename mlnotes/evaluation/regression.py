"""How far predicted numbers lie from the true ones."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_vector, check_same_length
from mlnotes._rounding import as_steady_floats
from mlnotes.evaluation.ratios import ratio_or_nan

__all__ = ["mean_absolute_error", "mean_squared_error", "r2_score"]


def mean_squared_error(y: ArrayLike, predicted: ArrayLike) -> float:
    """(1/m) Σ (f(xᵢ) − yᵢ)².

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true values, as finite numbers.
    predicted : array-like of shape (n_samples,)
        The predicted values, as finite numbers.

    Returns
    -------
    float
        The error, in the squared units of ``y``. A perfect fit gets 0.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.mean_squared_error([1, 2, 3, 4], [1, 2, 4, 1])
    2.5
    """
    y, predicted = _as_float_pair(y, predicted)
    return float(np.mean((predicted - y) ** 2))


def mean_absolute_error(y: ArrayLike, predicted: ArrayLike) -> float:
    """(1/m) Σ abs(f(xᵢ) − yᵢ).

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true values, as finite numbers.
    predicted : array-like of shape (n_samples,)
        The predicted values, as finite numbers.

    Returns
    -------
    float
        The error, in the units of ``y``. A perfect fit gets 0.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> evaluation.mean_absolute_error([1, 2, 3, 4], [1, 2, 4, 1])
    1.0
    """
    y, predicted = _as_float_pair(y, predicted)
    return float(np.mean(np.abs(predicted - y)))


def r2_score(y: ArrayLike, predicted: ArrayLike) -> float:
    """1 − Σ (f(xᵢ) − yᵢ)² / Σ (yᵢ − ȳ)², where ȳ is the mean of these same labels.

    Parameters
    ----------
    y : array-like of shape (n_samples,)
        The true values, as finite numbers.
    predicted : array-like of shape (n_samples,)
        The predicted values, as finite numbers.

    Returns
    -------
    float
        1 for a perfect fit, 0 for one as good as always answering ȳ, and below 0 for a worse one.
        If ``y`` is constant it is nan, with a RuntimeWarning.

    Examples
    --------
    >>> from mlnotes import evaluation
    >>> round(evaluation.r2_score([1, 2, 3, 4], [1, 2, 3, 5]), 6)
    0.8
    """
    error = mean_squared_error(y, predicted)
    y = as_steady_floats(y, "y", ndim=1)  # labels that differ only by rounding count as equal
    spread = np.var(y - y[0])  # the shift makes it exactly 0 for equal labels
    why = "R² is undefined: y is constant"
    return 1 - ratio_or_nan(error, float(spread), why)


def _as_float_pair(y: ArrayLike, predicted: ArrayLike) -> tuple[Floats, Floats]:
    y, predicted = as_vector(y, "y"), as_vector(predicted, "predicted")
    check_same_length(y=y, predicted=predicted)
    return y, predicted
