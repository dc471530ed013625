"""The two kinds of model that learn from labels, each with the score that scikit-learn expects."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._checks import as_labels, as_vector, check_same_length
from mlnotes._models.base import Model
from mlnotes.i18n import _


class _Predictor(Model):
    predict: Callable[..., Any]
    _needs_y = True


class Classifier(_Predictor):
    """A model that predicts one of its ``classes_``."""

    _estimator_type = "classifier"

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The accuracy of ``predict``.

        Parameters
        ----------
        X : array-like
            The samples, in the form that ``fit`` was given.
        y : array-like of shape (n_samples,)
            The true class of each.

        Returns
        -------
        float
            The share of the samples that get the right class.
        """
        predicted, y = self.predict(X), as_labels(y, "y")
        check_same_length(X=predicted, y=y)
        if (y.dtype.kind == "U") != (predicted.dtype.kind == "U"):
            raise ValueError(_("y and the model's classes must be both text or both numbers"))
        return float(np.mean(predicted == y))


class Regressor(_Predictor):
    """A model that predicts a number."""

    _estimator_type = "regressor"

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The R² of ``predict``.

        Parameters
        ----------
        X : array-like
            The samples, in the form that ``fit`` was given.
        y : array-like of shape (n_samples,)
            The true value of each.

        Returns
        -------
        float
            1 for a perfect fit, and 0 for one as good as always answering the mean of ``y``. If
            ``y`` is constant it is nan, with a RuntimeWarning.
        """
        predicted, y = self.predict(X), as_vector(y, "y")
        check_same_length(X=predicted, y=y)
        if (y == y[0]).all():
            warnings.warn(_("R² is undefined: y is constant"), RuntimeWarning, stacklevel=2)
            return np.nan
        return float(1 - np.mean((predicted - y) ** 2) / np.var(y))
