"""The soft-margin support vector machine, with a choice of kernel function."""

import warnings
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_matrix, check_choice, check_fitted, check_integer, check_number
from mlnotes._models import Classifier
from mlnotes._rounding import check_squares
from mlnotes.i18n import _
from mlnotes.rules._classifier import two_class_set
from mlnotes.rules.kernels import linear_kernel, rbf_kernel
from mlnotes.rules.smo import bias_limits, solve_dual

__all__ = ["SoftMarginSVM"]

# The solver holds a number for every pair of samples: 200 MB at this limit.
_MOST_SAMPLES = 5000


class SoftMarginSVM(Classifier):
    """Minimises ½‖w‖² + C Σ max(0, 1 − y f(x)), where y is +1 for the later of two classes.

    Parameters
    ----------
    C : float, default=1.0
        The price of each unit by which a sample falls short of the margin. Above 0.
    kernel : {"linear", "rbf"}, default="linear"
        The kernel function: the dot product, or exp(−γ‖x − z‖²).
    gamma : float, default=1.0
        The γ of "rbf". Above 0. A larger one lets the boundary bend more sharply.
    tol : float, default=1e-5
        How far the KKT conditions may be from holding, in the units of ``decision_function``.
    max_iter : int, default=100_000
        The most steps that the solver may take. At least 1.

    Attributes
    ----------
    classes_ : ndarray of shape (2,)
        The two labels, sorted. The first has y = −1 and the second y = +1.
    alpha_ : ndarray of shape (n_samples,)
        The Lagrange multiplier of each training sample, from 0 to ``C``.
    support_ : ndarray of int of shape (n_support,)
        The rows of the support vectors, whose multipliers are above 0, in ascending order.
    coef_ : ndarray of shape (n_features,) or None
        The vector w for the linear kernel, and otherwise None.
    intercept_ : float
        The number b. Where a range of values is equally good, it is the middle one.
    margin_ : float
        1/‖w‖, measured in the kernel's space of features. It is infinite if w is 0.
    converged_ : bool
        Whether the KKT conditions hold. If they do not, ``fit`` warns.
    n_iter_ : int
        The number of steps that the solver took.

    Examples
    --------
    No threshold parts these classes, but a boundary that bends can.

    >>> from mlnotes import rules
    >>> X, y = [[0], [1], [2], [3], [4]], ["out", "out", "in", "out", "out"]
    >>> rules.SoftMarginSVM(C=10).fit(X, y).predict([[2], [4]]).tolist()
    ['out', 'out']
    >>> rules.SoftMarginSVM(C=10, kernel="rbf").fit(X, y).predict([[2], [4]]).tolist()
    ['in', 'out']
    """

    _many_classes = False

    def __init__(
        self,
        C: float = 1.0,
        kernel: str = "linear",
        gamma: float = 1.0,
        *,
        tol: float = 1e-5,
        max_iter: int = 100_000,
    ) -> None:
        self.C = C
        self.kernel = kernel
        self.gamma = gamma
        self.tol = tol
        self.max_iter = max_iter

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Solve the dual problem. Warns if the solver stops short of the optimum.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            At most 5,000 training samples, as numbers of size at most 1e100.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text, with exactly two classes.

        Returns
        -------
        self : object
            This model, fitted.
        """
        X, self.classes_, side = self._checked(X, y)
        signs, C = 2.0 * side - 1, float(self.C)
        # Moving the origin changes no answer, and keeps a large offset out of the dot products.
        self._middle = X.mean(axis=0)
        X = X - self._middle
        K = self._kernel(X, X)
        beta, self.n_iter_ = solve_dual(K, signs, C, self.tol, self.max_iter)
        self.alpha_ = _onto_bounds(np.abs(beta), C)
        beta = self.alpha_ * signs
        least, greatest = bias_limits(K, signs, C, beta)
        self.support_ = np.flatnonzero(self.alpha_)
        self._vectors, self._beta = X[self.support_], beta[self.support_]
        self.intercept_ = self._bias = (least + greatest) / 2
        self.coef_ = beta @ X if self.kernel == "linear" else None
        if self.coef_ is not None:
            self.intercept_ -= float(self.coef_ @ self._middle)
        squared_length = float(beta @ K @ beta)
        self.margin_ = squared_length**-0.5 if squared_length > 0 else np.inf
        # Twice tol leaves room for the rounding that the solver's running slopes gather.
        self.converged_ = bool(least - greatest <= 2 * self.tol)
        if not self.converged_:
            message = _(
                "the SVM had not converged after {steps} steps: standardise X, lower C or raise "
                "max_iter"
            )
            warnings.warn(message.format(steps=self.n_iter_), stacklevel=3)
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x) = Σ αᵢ yᵢ k(xᵢ, x) + b, which is ±1 on the edges of the margin.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            Each sample's score, positive on the side of ``classes_[1]``.
        """
        check_fitted(self, "alpha_")
        X = as_matrix(X, "X", columns=len(self._middle)) - self._middle
        return np.asarray(self._beta @ self._kernel(self._vectors, X) + self._bias)

    def predict(self, X: ArrayLike) -> Array:
        """The class on whose side each sample lies.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            ``classes_[1]`` where the score is above 0, and otherwise ``classes_[0]``.
        """
        sides = (self.decision_function(X) > 0).astype(int)
        return np.asarray(self.classes_[sides])

    def _kernel(self, A: Floats, B: Floats) -> Floats:
        return linear_kernel(A, B) if self.kernel == "linear" else rbf_kernel(A, B, self.gamma)

    def _checked(self, X: ArrayLike, y: ArrayLike) -> tuple[Floats, Array, Array]:
        for name in ("C", "gamma", "tol"):
            check_number(getattr(self, name), name, 0, 1e100, exclusive=True)
        check_choice(self.kernel, "kernel", ["linear", "rbf"])
        check_integer(self.max_iter, "max_iter")
        X, classes, side = two_class_set(X, y)
        if len(X) > _MOST_SAMPLES:
            message = _(
                "X has {count:,} rows, but the solver holds every pair of them and takes at most "
                "{limit:,}: fit a random subset, or use sklearn.svm.SVC"
            )
            raise ValueError(message.format(count=len(X), limit=_MOST_SAMPLES))
        check_squares(X, largest=1e100)
        return X, classes, side


def _onto_bounds(alpha: Floats, C: float) -> Floats:
    """A multiplier that misses 0 or C only by rounding must not pass for one on the edge."""
    rounding = 1e-13 * alpha.max()
    return np.where(alpha <= rounding, 0, np.where(alpha >= C - rounding, C, alpha))
