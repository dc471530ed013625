"""Models that make new features."""

from collections.abc import Callable
from typing import Self

from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._models.base import Model


class Transformer(Model):
    """A step of a pipeline, which learns in ``fit`` and applies that in ``transform``."""

    fit: Callable[..., Self]
    transform: Callable[..., Floats]

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """Fit to ``X`` and transform it.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_columns)
            The training samples, one in each row.
        y : object, default=None
            Passed on to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_features)
            What ``transform`` makes of the training samples.
        """
        return self.fit(X, y).transform(X)
