"""Logistic regression: a linear score for each class, turned into probabilities."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import as_floats, as_matrix, check_fitted, check_number, check_several_classes
from mlnotes._models import Classifier
from mlnotes._rounding import check_squares
from mlnotes.i18n import _
from mlnotes.rules._classifier import training_set
from mlnotes.rules._linear import as_linear_model
from mlnotes.rules.network import sigmoid as unchecked_sigmoid

__all__ = ["LogisticRegression", "cross_entropy_gradient", "sigmoid"]

_MAX_STEPS = 100


class LogisticRegression(Classifier):
    """Minimises Σ log(1 + exp(−y(wᵀx + b))) + ½·penalty·‖w‖² by Newton's method.

    With more than two classes, each is fitted against the rest.

    Parameters
    ----------
    penalty : float, default=1.0
        How strongly the weights, but not the intercept, are drawn towards zero. Above 0. It is the
        reciprocal of scikit-learn's ``C``.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    coef_ : ndarray of shape (1, n_features) or (n_classes, n_features)
        The weights w. With two classes there is one row, for which y is +1 for ``classes_[1]``.
    intercept_ : ndarray of shape (1,) or (n_classes,)
        The intercept b for each row of ``coef_``.

    Examples
    --------
    >>> from mlnotes import rules
    >>> model = rules.LogisticRegression().fit([[1], [2], [3], [4]], ["no", "no", "yes", "yes"])
    >>> model.predict([[0], [5]]).tolist()
    ['no', 'yes']
    >>> model.predict_proba([[2.5]]).round(3).tolist()
    [[0.5, 0.5]]
    """

    def __init__(self, penalty: float = 1.0) -> None:
        self.penalty = penalty

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find ``coef_`` and ``intercept_``: one row for two classes, otherwise one a class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text, with at least two classes.

        Returns
        -------
        self : object
            This model, fitted.
        """
        check_number(self.penalty, "penalty", 0, exclusive=True)
        X, classes, positions = training_set(X, y)
        check_several_classes(classes)
        check_squares(X)
        center = X.mean(axis=0)
        design = np.column_stack([X - center, np.ones(len(X))])
        wanted = [1] if len(classes) == 2 else range(len(classes))
        design, ridge, change = _untangled(design, self.penalty)
        found = [_newton(design, ridge, np.where(positions == k, 1, -1)) for k in wanted]
        weights = np.linalg.solve(change, np.transpose(found)).T
        self.classes_, self.coef_ = classes, weights[:, :-1]
        self.intercept_ = weights[:, -1] - self.coef_ @ center
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """wᵀx + b: one score a sample for two classes, otherwise one for each class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,) or (n_samples, n_classes)
            The log-odds of ``classes_[1]`` if there are two classes, and otherwise of each class
            against the rest.
        """
        check_fitted(self, "coef_")
        X = as_matrix(X, "X", columns=self.coef_.shape[1])
        scores: Floats = X @ self.coef_.T + self.intercept_
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The probability of each class, in the order of ``classes_``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            Rows that add up to 1. With more than two classes, each is the sigmoids of the scores,
            divided by their sum.
        """
        scores = self.decision_function(X)
        logs = -np.logaddexp(0, np.column_stack([scores, -scores]) if scores.ndim == 1 else -scores)
        chances = np.exp(logs - logs.max(axis=1, keepdims=True))
        return np.asarray(chances / chances.sum(axis=1, keepdims=True))

    def predict(self, X: ArrayLike) -> Array:
        """The most probable class; in a tie, the first.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            A label from ``classes_`` for each sample.
        """
        winners = self.predict_proba(X).round(12).argmax(axis=1)
        return np.asarray(self.classes_[winners])


def _untangled(design: Floats, penalty: float) -> tuple[Floats, Floats, Floats]:
    """The design and the penalty along new axes, and the matrix from weights to those axes.

    Columns that are huge, or nearly copies, make the curvature singular in floating point. Along
    the axes of a QR factorisation they are at right angles and of one size.
    """
    roots = np.append(np.full(design.shape[1] - 1, np.sqrt(penalty)), 1e-6)
    # A penalty lost in a column's rounding would leave that rounding free to be fitted.
    roots = np.maximum(roots, 1e-12 * np.linalg.norm(design, axis=0))
    axes, change = np.linalg.qr(np.vstack([design, np.diag(roots)]))
    samples, penalties = axes[: len(design)], axes[len(design) :]
    return samples, penalties.T @ penalties, change


def _newton(design: Floats, ridge: Floats, signs: Array) -> Floats:
    def objective(weights: Floats) -> float:
        loss = np.logaddexp(0, -signs * (design @ weights)).sum()
        return float(loss + weights @ ridge @ weights / 2)

    weights = np.zeros(design.shape[1])
    for _step in range(_MAX_STEPS):
        doubt = sigmoid(-signs * (design @ weights))
        gradient = ridge @ weights - design.T @ (signs * doubt)
        curvature = (design.T * doubt * (1 - doubt)) @ design + ridge
        # Where classes are wholly apart the loss is flat, and the step needs a little curvature.
        curvature += 1e-14 * curvature.max() * np.eye(len(weights))
        step = np.linalg.solve(curvature, gradient)
        arrived, ceiling = gradient @ step < 1e-10, objective(weights) * (1 + 1e-12)
        while objective(weights - step) > ceiling:
            step /= 2
        weights = weights - step
        if arrived:
            break
    return weights


def sigmoid(z: ArrayLike) -> Floats:
    """1 / (1 + exp(−z)), which turns any score into a probability.

    Parameters
    ----------
    z : array-like
        Finite scores, however large.

    Returns
    -------
    ndarray
        A number from 0 to 1 for each score.

    Examples
    --------
    >>> from mlnotes import rules
    >>> rules.sigmoid([-1000, 0, 2]).round(2).tolist()
    [0.0, 0.5, 0.88]
    """
    return unchecked_sigmoid(as_floats(z, "z"))


def cross_entropy_gradient(parameters: ArrayLike, X: ArrayLike, y: ArrayLike) -> Floats:
    """The slopes of the mean cross-entropy of sigmoid(X @ w + b), along each weight and then b.

    Parameters
    ----------
    parameters : array-like of shape (n_features + 1,)
        The weights w, followed by the constant b.
    X : array-like of shape (n_samples, n_features)
        The training samples.
    y : array-like of shape (n_samples,)
        The class of each sample, 0 or 1.

    Returns
    -------
    ndarray of shape (n_features + 1,)
        The gradient, in the order of ``parameters``.

    Examples
    --------
    With both parameters at 0 every probability is ½, and a larger weight would lower the loss.

    >>> from mlnotes import rules
    >>> rules.cross_entropy_gradient([0, 0], [[-1], [1]], [0, 1]).tolist()
    [-0.5, 0.0]
    """
    w, b, X, y = as_linear_model(parameters, X, y)
    _check_zeros_and_ones(y)
    misses = sigmoid(X @ w + b) - y
    sums: Floats = np.append(misses @ X, misses.sum())
    return sums / len(y)


def _check_zeros_and_ones(y: Floats) -> None:
    others = y[(y != 0) & (y != 1)]
    if len(others):
        message = _("y must hold only 0 and 1, but contains {value:g}")
        raise ValueError(message.format(value=others[0]))
