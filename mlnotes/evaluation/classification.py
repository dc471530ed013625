"""The share of a classifier's answers that are wrong, and the share that are right."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes.evaluation._class_labels import label_pair

__all__ = ["accuracy", "error_rate"]


def error_rate(y: ArrayLike, predicted: ArrayLike) -> float:
    """The share of samples given the wrong class: (1/m) Σ 𝕀(f(xᵢ) ≠ yᵢ)."""
    y, predicted = label_pair(y, predicted)
    return float(np.mean(predicted != y))


def accuracy(y: ArrayLike, predicted: ArrayLike) -> float:
    """The share of samples given the right class: (1/m) Σ 𝕀(f(xᵢ) = yᵢ)."""
    y, predicted = label_pair(y, predicted)
    return float(np.mean(predicted == y))
