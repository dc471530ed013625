"""Comparing histograms."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_matrix

__all__ = ["histogram_distances"]


def histogram_distances(histograms: ArrayLike, references: ArrayLike) -> Floats:
    """The distance ½ Σ abs(p − q) from each histogram (a row) to each reference (a column).

    For shares that add up to 1, it runs from 0 (the same) to 1 (no bin in common).
    """
    histograms = as_matrix(histograms, "histograms")
    references = as_matrix(references, "references", columns=histograms.shape[1])
    return np.column_stack([np.abs(histograms - q).sum(axis=1) / 2 for q in references])
