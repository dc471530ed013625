"""Rules: the logical, association and mapping rules that models are made of."""

from mlnotes.rules.averaging import MeanRegressor, NeighborsRegressor
from mlnotes.rules.baselines import MajorityClassifier, NearestCentroid, NearestNeighbors
from mlnotes.rules.conjunctions import Rule, RuleSet, SearchLimitError, Trial
from mlnotes.rules.covering import sequential_covering
from mlnotes.rules.descent import gradient_descent
from mlnotes.rules.gradients import numerical_gradient
from mlnotes.rules.greedy import aq, cn2
from mlnotes.rules.hypotheses import HypothesisSpace, hypothesis_space
from mlnotes.rules.kmeans import KMeans, Round, sum_of_squares
from mlnotes.rules.least_absolute import least_absolute_line
from mlnotes.rules.least_squares import LeastSquares, squared_error_gradient
from mlnotes.rules.logic import (
    Deduction,
    Implication,
    TruthTable,
    forward_chain,
    implies,
    truth_table,
)
from mlnotes.rules.logistic import LogisticRegression, cross_entropy_gradient, sigmoid
from mlnotes.rules.mlp import MLPClassifier
from mlnotes.rules.network import Network
from mlnotes.rules.pipeline import Pipeline
from mlnotes.rules.predicates import for_all
from mlnotes.rules.regression_tree import RegressionTree
from mlnotes.rules.ridge import Ridge
from mlnotes.rules.soft_margin import SoftMarginSVM
from mlnotes.rules.svm import HardMarginSVM, KKTResiduals, NotSeparableError
from mlnotes.rules.trees import DecisionTree
from mlnotes.rules.widest import widest_covering

__all__ = [
    "DecisionTree",
    "Deduction",
    "HardMarginSVM",
    "HypothesisSpace",
    "Implication",
    "KKTResiduals",
    "KMeans",
    "LeastSquares",
    "LogisticRegression",
    "MLPClassifier",
    "MajorityClassifier",
    "MeanRegressor",
    "NearestCentroid",
    "NearestNeighbors",
    "NeighborsRegressor",
    "Network",
    "NotSeparableError",
    "Pipeline",
    "RegressionTree",
    "Ridge",
    "Round",
    "Rule",
    "RuleSet",
    "SearchLimitError",
    "SoftMarginSVM",
    "Trial",
    "TruthTable",
    "aq",
    "cn2",
    "cross_entropy_gradient",
    "for_all",
    "forward_chain",
    "gradient_descent",
    "hypothesis_space",
    "implies",
    "least_absolute_line",
    "numerical_gradient",
    "sequential_covering",
    "sigmoid",
    "squared_error_gradient",
    "sum_of_squares",
    "truth_table",
    "widest_covering",
]
