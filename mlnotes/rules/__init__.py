"""Rules: the logical, association and mapping rules that models are made of."""

from mlnotes.rules.baselines import MajorityClassifier, NearestCentroid, NearestNeighbors
from mlnotes.rules.gradients import numerical_gradient
from mlnotes.rules.least_squares import LeastSquares
from mlnotes.rules.logistic import LogisticRegression
from mlnotes.rules.mlp import MLPClassifier
from mlnotes.rules.network import Network

__all__ = [
    "LeastSquares",
    "LogisticRegression",
    "MLPClassifier",
    "MajorityClassifier",
    "NearestCentroid",
    "NearestNeighbors",
    "Network",
    "numerical_gradient",
]
