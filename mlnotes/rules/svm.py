"""The hard-margin support vector machine."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_labels, as_matrix, check_fitted, check_integer, check_same_length
from mlnotes.display import Result
from mlnotes.rules._classifier import training_set
from mlnotes.rules.hulls import shortest_bridge

__all__ = ["HardMarginSVM", "KKTResiduals", "NotSeparableError"]

# A gap below this share of the data's extent cannot be told from rounding.
_TOUCHING = 1e-12


class NotSeparableError(ValueError):
    """No hyperplane has one class on each side."""


@dataclass(frozen=True)
class KKTResiduals(Result):
    """How far each condition for an optimum is from holding, as a share of its natural size."""

    feasibility: float
    nonnegativity: float
    stationarity: float
    balance: float
    slackness: float


class HardMarginSVM:
    """Minimises ½‖w‖² subject to y(wᵀx + b) ≥ 1, where y is +1 for the later of two classes.

    ``fit`` sets the vector ``coef_`` (w), the number ``intercept_`` (b), ``margin_`` (1/‖w‖),
    ``alpha_`` (a multiplier for each sample) and ``support_`` (the rows where that is not 0).
    """

    def __init__(self, max_iter: int = 10_000) -> None:
        self.max_iter = max_iter

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the widest margin, or raise ``NotSeparableError``."""
        X, classes, side = self._checked(X, y)
        middle = X.mean(axis=0)
        extent = np.abs(X - middle).max() or 1.0
        plus, minus = np.flatnonzero(side == 1), np.flatnonzero(side == 0)
        positives, negatives = (X[plus] - middle) / extent, (X[minus] - middle) / extent
        bridge, pairs, shares = shortest_bridge(positives, negatives, _TOUCHING, self.max_iter)
        low, high = (negatives @ bridge).max(), (positives @ bridge).min()
        if np.linalg.norm(bridge) <= _TOUCHING or high <= low:
            raise NotSeparableError(
                "X is not linearly separable: the convex hulls of the two classes meet, so no "
                "hard margin exists"
            )
        self.coef_ = 2 * bridge / (high - low) / extent
        self.intercept_ = float(-(high + low) / (high - low) - self.coef_ @ middle)
        self.classes_, self.margin_ = classes, float(1 / np.linalg.norm(self.coef_))
        ends = np.append(plus[pairs[:, 0]], minus[pairs[:, 1]])
        self.alpha_ = np.bincount(ends, np.tile(shares, 2), len(X)) / (2 * self.margin_**2)
        self.support_ = np.flatnonzero(self.alpha_ > 1e-12 * self.alpha_.max())
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """wᵀx + b, which is ±1 on the edges of the margin."""
        check_fitted(self, "coef_")
        return np.asarray(as_matrix(X, "X", columns=len(self.coef_)) @ self.coef_ + self.intercept_)

    def predict(self, X: ArrayLike) -> Array:
        """The class on whose side each sample lies."""
        sides = (self.decision_function(X) > 0).astype(int)
        return np.asarray(self.classes_[sides])

    def kkt(self, X: ArrayLike, y: ArrayLike) -> KKTResiduals:
        """Check the fit on its training set, without trusting the solver."""
        scores, X, y = self.decision_function(X), as_matrix(X, "X"), as_labels(y, "y")
        check_same_length(X=X, y=y, alpha_=self.alpha_)
        alpha, w, signs = self.alpha_, self.coef_, np.where(y == self.classes_[1], 1, -1)
        slack = signs * scores - 1
        rebuilt = (alpha * signs) @ (X - X.mean(axis=0))
        return KKTResiduals(
            feasibility=float(max(0, -slack.min())),
            nonnegativity=float(max(0, -alpha.min()) / alpha.sum()),
            stationarity=float(np.linalg.norm(w - rebuilt) / np.linalg.norm(w)),
            balance=float(abs(alpha @ signs) / alpha.sum()),
            slackness=float(np.abs(alpha * slack).max() / alpha.sum()),
        )

    def _checked(self, X: ArrayLike, y: ArrayLike) -> tuple[Floats, Array, Array]:
        check_integer(self.max_iter, "max_iter")
        X, classes, side = training_set(X, y)
        if len(classes) != 2:
            raise ValueError(f"y must have exactly two classes, but has {len(classes)}")
        return X, classes, side
