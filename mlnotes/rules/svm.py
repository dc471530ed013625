"""The hard-margin support vector machine."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_labels, as_matrix, check_fitted, check_integer, check_same_length
from mlnotes._models import Classifier
from mlnotes._rounding import check_squares
from mlnotes.display import Result
from mlnotes.i18n import _
from mlnotes.rules._classifier import two_class_set
from mlnotes.rules.hulls import TOUCHING, shortest_gap

__all__ = ["HardMarginSVM", "KKTResiduals", "NotSeparableError"]


class NotSeparableError(ValueError):
    """No hyperplane has one class on each side.

    Examples
    --------
    >>> from mlnotes import rules
    >>> try:
    ...     rules.HardMarginSVM().fit([[0], [1], [2]], ["out", "in", "out"])
    ... except rules.NotSeparableError:
    ...     print("no threshold parts them")
    no threshold parts them
    """


@dataclass(frozen=True)
class KKTResiduals(Result):
    """How far each condition for an optimum is from holding, as a share of its natural size.

    Attributes
    ----------
    feasibility : float
        The most by which any y(wᵀx + b) falls short of 1, or 0 if none does.
    nonnegativity : float
        The most by which any multiplier α is below 0, over Σα.
    stationarity : float
        The length of w − Σαyx, over that of w. The samples x are measured from their mean.
    balance : float
        The absolute value of Σαy, over Σα.
    slackness : float
        The largest absolute value of α(y(wᵀx + b) − 1), over Σα.

    Examples
    --------
    At the optimum, all five are zero but for rounding.

    >>> from mlnotes import rules
    >>> X, y = [[0, 0], [2, 2], [4, 3]], [-1, 1, 1]
    >>> residuals = rules.HardMarginSVM().fit(X, y).kkt(X, y)
    >>> max(vars(residuals).values()) < 1e-9
    True
    """

    feasibility: float
    nonnegativity: float
    stationarity: float
    balance: float
    slackness: float

    def _meanings(self) -> dict[str, str]:
        return {
            "feasibility": _("Feasibility"),
            "nonnegativity": _("Nonnegativity"),
            "stationarity": _("Stationarity"),
            "balance": _("Balance"),
            "slackness": _("Complementary slackness"),
        }


class HardMarginSVM(Classifier):
    """Minimises ½‖w‖² subject to y(wᵀx + b) ≥ 1, where y is +1 for the later of two classes.

    Parameters
    ----------
    max_iter : int, default=10_000
        The most steps that the solver may take. At least 1.

    Attributes
    ----------
    classes_ : ndarray of shape (2,)
        The two labels, sorted. The first has y = −1 and the second y = +1.
    coef_ : ndarray of shape (n_features,)
        The vector w, which points towards ``classes_[1]``.
    intercept_ : float
        The number b.
    margin_ : float
        1/‖w‖: the distance from the hyperplane to the nearest sample, or half the gap's width.
    alpha_ : ndarray of shape (n_samples,)
        The Lagrange multiplier of each training sample. None is negative.
    support_ : ndarray of int of shape (n_support,)
        The rows of the support vectors, whose multipliers are above 0, in ascending order.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.HardMarginSVM().fit([[0, 0], [2, 2], [4, 3]], ["no", "yes", "yes"])
    >>> model.coef_.round(6).tolist(), round(model.intercept_, 6), model.support_.tolist()
    ([0.5, 0.5], -1.0, [0, 1])
    >>> model.predict([[1, 0], [3, 0]]).tolist()
    ['no', 'yes']
    """

    _many_classes = False

    def __init__(self, max_iter: int = 10_000) -> None:
        self.max_iter = max_iter

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the widest margin, or raise ``NotSeparableError``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text, with exactly two classes.

        Returns
        -------
        self : object
            This model, fitted.

        Raises
        ------
        NotSeparableError
            If the convex hulls of the classes meet, or are too close to tell apart from rounding.
        ValueError
            If the classes are separable, but only by columns too small beside the others.
        SearchLimitError
            If the solver has not finished after ``max_iter`` steps.
        """
        check_integer(self.max_iter, "max_iter")
        X, classes, side = two_class_set(X, y)
        check_squares(X)
        middle = X.mean(axis=0)
        extent = np.abs(X - middle).max() or 1.0
        plus, minus = np.flatnonzero(side == 1), np.flatnonzero(side == 0)
        positives, negatives = (X[plus] - middle) / extent, (X[minus] - middle) / extent
        gap, pairs, shares = shortest_gap(positives, negatives, self.max_iter)
        low, high = (negatives @ gap).max(), (positives @ gap).min()
        if np.linalg.norm(gap) <= TOUCHING or high <= low:
            _check_scales(X, side, self.max_iter)
            raise NotSeparableError(
                _(
                    "X is not linearly separable: the convex hulls of the two classes meet, so no "
                    "hard margin exists"
                )
            )
        self.coef_ = 2 * gap / (high - low) / extent
        self.intercept_ = float(-(high + low) / (high - low) - self.coef_ @ middle)
        self.classes_, self.margin_ = classes, float(1 / np.linalg.norm(self.coef_))
        ends = np.append(plus[pairs[:, 0]], minus[pairs[:, 1]])
        self.alpha_ = np.bincount(ends, np.tile(shares, 2), len(X)) / (2 * self.margin_**2)
        self.support_ = np.flatnonzero(self.alpha_ > 1e-12 * self.alpha_.max())
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """wᵀx + b, which is ±1 on the edges of the margin.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            Each sample's distance from the hyperplane in units of ``margin_``, positive on the side
            of ``classes_[1]``.
        """
        check_fitted(self, "coef_")
        return np.asarray(as_matrix(X, "X", columns=len(self.coef_)) @ self.coef_ + self.intercept_)

    def predict(self, X: ArrayLike) -> Array:
        """The class on whose side each sample lies.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            ``classes_[1]`` where wᵀx + b is above 0, and otherwise ``classes_[0]``.
        """
        sides = (self.decision_function(X) > 0).astype(int)
        return np.asarray(self.classes_[sides])

    def kkt(self, X: ArrayLike, y: ArrayLike) -> KKTResiduals:
        """Check the fit on its training set, without trusting the solver.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples that ``fit`` was given, in the same order.
        y : array-like of shape (n_samples,)
            Their classes.

        Returns
        -------
        KKTResiduals
            A residual for each of the Karush–Kuhn–Tucker conditions. All are near 0 at the optimum.
        """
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


def _check_scales(X: Floats, side: Array, max_steps: int) -> None:
    """Units cannot make hulls meet, but a wide column can hide a narrow one's gap in rounding."""
    ranges = np.ptp(X, axis=0)
    varying = ranges > 0
    if not varying.any() or ranges.max() < 1000 * ranges[varying].min():
        return
    scaled = (X - X.min(axis=0))[:, varying] / ranges[varying]
    positives, negatives = scaled[side == 1], scaled[side == 0]
    gap = shortest_gap(positives, negatives, max_steps)[0]
    if np.linalg.norm(gap) > TOUCHING and (positives @ gap).min() > (negatives @ gap).max():
        raise ValueError(
            _(
                "X is linearly separable, but its columns differ too much in scale for the margin "
                "to be found: standardise it"
            )
        )
