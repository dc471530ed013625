"""Splitting a learner's squared error into bias, variance and noise."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import as_matrix, as_vector, check_same_length
from mlnotes.display import Result

__all__ = ["Decomposition", "bias_variance"]


@dataclass(frozen=True)
class Decomposition(Result):
    """Three parts, and the ``error`` measured by itself, to which they add up in the long run."""

    bias_squared: float
    variance: float
    noise: float
    error: float


def bias_variance(predicted: ArrayLike, truth: ArrayLike, observed: ArrayLike) -> Decomposition:
    """Average the parts over some test points, which are the columns.

    Each row of ``predicted`` comes from another training set, and each row of ``observed`` is
    the noiseless ``truth`` with fresh noise.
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
