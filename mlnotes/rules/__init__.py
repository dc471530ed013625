"""Rules: the logical, association and mapping rules that models are made of."""

from mlnotes.rules.baselines import MajorityClassifier, NearestCentroid, NearestNeighbors
from mlnotes.rules.least_squares import LeastSquares
from mlnotes.rules.logistic import LogisticRegression

__all__ = [
    "LeastSquares",
    "LogisticRegression",
    "MajorityClassifier",
    "NearestCentroid",
    "NearestNeighbors",
]
