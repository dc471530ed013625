"""Splitting a learner's squared error into bias, variance and noise."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import as_matrix, as_vector, check_same_length
from mlnotes.display import Result
from mlnotes.i18n import _

__all__ = ["Decomposition", "bias_variance"]


@dataclass(frozen=True)
class Decomposition(Result):
    """Three parts, and the ``error`` measured by itself, to which they add up in the long run.

    Attributes
    ----------
    bias_squared : float
        The mean squared gap between the average prediction and the truth.
    variance : float
        The mean squared gap between a prediction and the average prediction.
    noise : float
        The mean squared gap between an observation and the truth.
    error : float
        The mean squared gap between a prediction and the observation that goes with it.

    Examples
    --------
    A learner that always says 3 where the truth is 1 has bias, but no variance.

    >>> from mlnotes import evaluation
    >>> parts = evaluation.bias_variance([[3], [3]], truth=[1], observed=[[0], [2]])
    >>> parts.bias_squared, parts.variance, parts.noise, parts.error
    (4.0, 0.0, 1.0, 5.0)
    """

    bias_squared: float
    variance: float
    noise: float
    error: float

    def _meanings(self) -> dict[str, str]:
        return {
            "bias_squared": _("Bias²"),
            "variance": _("Variance"),
            "noise": _("Noise"),
            "error": _("Error"),
        }


def bias_variance(predicted: ArrayLike, truth: ArrayLike, observed: ArrayLike) -> Decomposition:
    """Average the parts over some test points, which are the columns.

    Each row of ``predicted`` comes from another training set, and each row of ``observed`` is
    the noiseless ``truth`` with fresh noise.

    Parameters
    ----------
    predicted : array-like of shape (n_models, n_points)
        Each model's prediction at each test point.
    truth : array-like of shape (n_points,)
        The noiseless value at each test point.
    observed : array-like of shape (n_models, n_points)
        The noisy values against which each model's error is measured.

    Returns
    -------
    Decomposition
        The three parts and the error, all in the squared units of ``truth``.

    Examples
    --------
    Four models at one test point say 2 on average, where the truth is 1.

    >>> from mlnotes import evaluation
    >>> predicted, observed = [[1], [1], [3], [3]], [[0], [2], [0], [2]]
    >>> evaluation.bias_variance(predicted, [1], observed)
    Decomposition(bias_squared=1.0, variance=1.0, noise=1.0, error=3.0)
    """
    truth = as_vector(truth, "truth")
    predicted = as_matrix(predicted, "predicted", columns=len(truth))
    observed = as_matrix(observed, "observed", columns=len(truth))
    check_same_length(predicted=predicted, observed=observed)
    average_model = predicted.mean(axis=0)
    return Decomposition(
        bias_squared=float(np.mean((average_model - truth) ** 2)),
        variance=float(np.mean((predicted - average_model) ** 2)),
        noise=float(np.mean((observed - truth) ** 2)),
        error=float(np.mean((predicted - observed) ** 2)),
    )
