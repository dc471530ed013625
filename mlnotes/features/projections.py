"""Linear feature transforms: principal components and Fisher's discriminants."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import (
    as_labels,
    as_matrix,
    check_fitted,
    check_integer,
    check_same_length,
    check_several_classes,
)
from mlnotes._models import Model
from mlnotes._rounding import as_steady_floats, check_means
from mlnotes.i18n import _

__all__ = ["LDA", "PCA", "fix_signs", "principal_axes", "whitening"]


class _Projection(Model):
    mean_: Floats
    components_: Floats

    def __init__(self, n_components: int | None = None) -> None:
        self.n_components = n_components

    def transform(self, X: ArrayLike) -> Floats:
        """Each sample's position along each of ``components_``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            Samples with the same features as those given to ``fit``.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_components)
            The positions, measured from ``mean_``.
        """
        check_fitted(self, "components_")
        X = as_matrix(X, "X", columns=len(self.mean_))
        return np.asarray((X - self.mean_) @ self.components_.T)

    def _check_count(self, most: int) -> int:
        count = most if self.n_components is None else self.n_components
        check_integer(count, "n_components", 1, most)
        return count


class PCA(_Projection):
    """Keeps the ``n_components`` directions of greatest variance, by default all.

    Parameters
    ----------
    n_components : int, default=None
        How many directions to keep, from 1 to min(n_samples, n_features). None keeps that many.

    Attributes
    ----------
    mean_ : ndarray of shape (n_features,)
        The mean of the training samples.
    components_ : ndarray of shape (n_components, n_features)
        The directions, as rows of unit length at right angles, by falling variance. In each, the
        entry of greatest size is positive.
    explained_variance_ : ndarray of shape (n_components,)
        The variance along each direction, with the divisor n_samples − 1.
    explained_variance_ratio_ : ndarray of shape (n_components,)
        Each of those variances as a share of the total in all directions, kept or not.

    Examples
    --------
    Three points on a line need only one number each.

    >>> from mlnotes import features
    >>> pca = features.PCA(1).fit([[0, 0], [3, 4], [6, 8]])
    >>> pca.components_.round(3).tolist(), pca.explained_variance_ratio_.round(3).tolist()
    ([[0.6, 0.8]], [1.0])
    >>> pca.transform([[0, 0], [6, 8]]).round(3).tolist()
    [[-5.0], [5.0]]
    """

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Find the eigenvectors of the covariance matrix.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, which must not all be the same. They are centred but not scaled.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : PCA
            This object, fitted.
        """
        X = _as_samples(X)
        count = self._check_count(min(X.shape))
        _check_variance(X)
        self.mean_ = X.mean(axis=0)
        variances, directions = principal_axes(X - self.mean_)
        self.components_ = fix_signs(directions[:count])
        self.explained_variance_ = variances[:count]
        self.explained_variance_ratio_ = variances[:count] / variances.sum()
        return self

    def fit_transform(self, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """Fit to ``X`` and transform it.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_components)
            Each sample's position along each component, measured from ``mean_``.
        """
        return self.fit(X).transform(X)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """The samples, as far as their components can rebuild them.

        Parameters
        ----------
        Z : array-like of shape (n_samples, n_components)
            Positions along the components, such as ``transform`` gives.

        Returns
        -------
        X : ndarray of shape (n_samples, n_features)
            The points in the original features. Whatever lay along a dropped direction is lost.
        """
        check_fitted(self, "components_")
        Z = as_matrix(Z, "Z", columns=len(self.components_))
        return np.asarray(self.mean_ + Z @ self.components_)


class LDA(_Projection):
    """Keeps the directions that best part the classes: at most one fewer than there are classes.

    Parameters
    ----------
    n_components : int, default=None
        How many directions to keep, from 1 to n_classes − 1, and no more than the number of
        independent directions in which the samples vary. None keeps as many as that allows.

    Attributes
    ----------
    mean_ : ndarray of shape (n_features,)
        The mean of the training samples.
    components_ : ndarray of shape (n_components, n_features)
        The directions, as rows of unit length, best first. They need not be at right angles. In
        each, the entry of greatest size is positive.
    separation_ : ndarray of shape (n_components,)
        The share of the variance along each direction that lies between the classes, from 0 to 1.

    Examples
    --------
    The second feature varies more, but only the first tells the classes apart.

    >>> from mlnotes import features
    >>> X, y = [[0, 0], [0, 9], [1, 0], [1, 9]], ["a", "a", "b", "b"]
    >>> lda = features.LDA().fit(X, y)
    >>> lda.transform(X).round(3).tolist(), lda.separation_.round(3).tolist()
    ([[-0.5], [-0.5], [0.5], [0.5]], [1.0])
    """

    _needs_y = True

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Give every direction the same variance, then find the principal axes of the means.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, which must not all be the same.
        y : array-like of shape (n_samples,)
            The class of each sample, as numbers or as text. There must be at least two classes.

        Returns
        -------
        self : LDA
            This object, fitted.
        """
        X, y = _as_samples(X), as_labels(y, "y")
        check_same_length(X=X, y=y)
        classes, positions = np.unique(y, return_inverse=True)
        check_several_classes(classes)
        whiten = whitening(X)
        count = self._check_count(min(len(classes) - 1, whiten.shape[1]))
        self.mean_ = X.mean(axis=0)
        white = (X - self.mean_) @ whiten
        means = np.array([white[positions == k].mean(axis=0) for k in range(len(classes))])
        shares, directions = principal_axes(means[positions])
        axes = directions[:count] @ whiten.T
        self.components_ = fix_signs(axes / np.linalg.norm(axes, axis=1, keepdims=True))
        self.separation_ = shares[:count]
        return self

    def fit_transform(self, X: ArrayLike, y: ArrayLike) -> Floats:
        """Fit to ``X`` and ``y``, and transform ``X``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, one in each row.
        y : array-like of shape (n_samples,)
            The class of each sample, as numbers or as text.

        Returns
        -------
        Z : ndarray of shape (n_samples, n_components)
            Each sample's position along each direction, measured from ``mean_``.
        """
        return self.fit(X, y).transform(X)


def principal_axes(centered: Floats) -> tuple[Floats, Floats]:
    """The variances along the principal axes, largest first, and those axes as rows.

    Parameters
    ----------
    centered : ndarray of shape (n_samples, n_features)
        At least two samples, from which their mean has already been subtracted.

    Returns
    -------
    variances : ndarray of shape (n_axes,)
        The variances, with the divisor n_samples − 1. There are min(n_samples, n_features).
    axes : ndarray of shape (n_axes, n_features)
        Rows of unit length at right angles. Each may point either way.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.projections import principal_axes
    >>> variances, axes = principal_axes(np.array([[-3.0, -4.0], [0.0, 0.0], [3.0, 4.0]]))
    >>> variances.round(3).tolist(), np.abs(axes[0]).round(3).tolist()
    ([25.0, 0.0], [0.6, 0.8])
    """
    samples, features = centered.shape
    if features > samples:  # the covariance matrix would be larger than the data
        _, lengths, axes = np.linalg.svd(centered, full_matrices=False)
        return lengths**2 / (samples - 1), axes
    covariance = centered.T @ centered / (samples - 1)
    variances, axes = np.linalg.eigh(covariance)
    return np.maximum(variances[::-1], 0), axes.T[::-1]


def whitening(X: Floats) -> Floats:
    """A matrix that gives unit variance to every direction in which X varies at all.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        Samples, which must not all be the same.

    Returns
    -------
    whiten : ndarray of shape (n_features, n_directions)
        The columns of ``X @ whiten`` are uncorrelated, and have variance 1 with the divisor
        n_samples − 1.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.projections import whitening
    >>> X = np.array([[2.0, 20], [-2, -20], [1, -10], [-1, 10]])
    >>> np.allclose(np.cov((X @ whitening(X)).T), np.eye(2))
    True
    """
    _check_variance(X)
    varies = np.ptp(X, axis=0) > 0
    # Standardising first keeps a feature in tiny units from passing for a rounding error.
    scale = np.where(varies, X.std(axis=0), np.inf)
    variances, axes = principal_axes((X - X.mean(axis=0)) / scale)
    real = variances > 1e-12 * variances[0]
    return np.asarray(axes[real].T / np.sqrt(variances[real]) / scale[:, None])


def fix_signs(axes: Floats) -> Floats:
    """An axis may point either way: make its largest entry positive.

    Parameters
    ----------
    axes : ndarray of shape (n_axes, n_features)
        A direction in each row.

    Returns
    -------
    axes : ndarray of shape (n_axes, n_features)
        The same rows, some of them negated.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.projections import fix_signs
    >>> fix_signs(np.array([[0.6, -0.8], [0.8, 0.6]])).tolist()
    [[-0.6, 0.8], [0.8, 0.6]]
    """
    largest = axes[np.arange(len(axes)), np.abs(axes).round(10).argmax(axis=1)]
    return np.asarray(axes * np.sign(largest)[:, None])


def _as_samples(X: ArrayLike) -> Floats:
    samples = as_steady_floats(X, "X")
    check_means(samples)
    return samples


def _check_variance(X: Floats) -> None:
    if (X[0] == X).all():
        raise ValueError(_("X has no variance: all its rows are the same"))
