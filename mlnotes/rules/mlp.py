"""Training a multilayer perceptron: descent with momentum, on cross-entropy plus an L¹ penalty."""

import warnings
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats
from mlnotes._checks import (
    check_choice,
    check_fitted,
    check_integer,
    check_number,
    check_several_classes,
)
from mlnotes._models import Classifier
from mlnotes.i18n import _
from mlnotes.rules._classifier import training_set
from mlnotes.rules.network import Network, backpropagate, ideal_outputs

__all__ = ["MLPClassifier", "momentum_step", "shrink"]


def momentum_step(
    parameters: Floats, mean: Floats, gradient: Floats, learning_rate: float, momentum: float
) -> None:
    """Move ``mean`` towards the latest gradient, and step against it. Both change in place.

    Parameters
    ----------
    parameters : ndarray of shape (n_parameters,)
        The weights and biases.
    mean : ndarray of shape (n_parameters,)
        The running mean of the gradients so far, which starts at 0.
    gradient : ndarray of shape (n_parameters,)
        The gradient at ``parameters``.
    learning_rate : float
        What the mean is multiplied by to give the step.
    momentum : float
        The share of the past in the mean. With 0 this is plain gradient descent.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.mlp import momentum_step
    >>> parameters, mean = np.array([5.0]), np.array([0.0])
    >>> momentum_step(parameters, mean, np.array([4.0]), learning_rate=2, momentum=0.75)
    >>> mean.tolist(), parameters.tolist()
    ([1.0], [3.0])
    """
    mean += (1 - momentum) * (gradient - mean)
    parameters -= learning_rate * mean


def shrink(weights: Floats, amount: float) -> None:
    """Move each weight towards zero by ``amount``, in place, but never past zero.

    Parameters
    ----------
    weights : ndarray
        The weights, without the biases.
    amount : float
        The learning rate times the strength of the L¹ penalty, from 0.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.mlp import shrink
    >>> weights = np.array([-2, 0.25, 1])
    >>> shrink(weights, 0.5)
    >>> weights.tolist()
    [-1.5, 0.0, 0.5]
    """
    weights -= weights.clip(-amount, amount)


class MLPClassifier(Classifier):
    """Lowers (1/m)·Σ −ln p(yᵢ | xᵢ) + penalty·Σ|w| for a fixed number of ``epochs``.

    Each step goes against a running mean of the gradient, in which the past has the share
    ``momentum``, and then shrinks the weights, so that some become exactly zero. A step uses all
    the samples, or up to ``batch_size`` shuffled ones; noisy batches leave fewer exact zeros. The
    default ``learning_rate`` suits standardised features.

    Parameters
    ----------
    hidden_layer_sizes : int or sequence of int, default=(16,)
        The number of neurons in each hidden layer. One number gives one layer, and ``()`` none.
    activation : {"sigmoid", "tanh", "relu"}, default="tanh"
        The function that the hidden neurons apply.
    penalty : float, default=0.0
        The strength of the L¹ penalty, from 0. Biases are not penalised.
    learning_rate : float, default=1.0
        What the running mean of the gradient is multiplied by to give a step. Above 0.
    momentum : float, default=0.9
        The share of the past in that mean: at least 0, which is plain descent, and below 1.
    epochs : int, default=200
        The number of passes through the training set. At least 1.
    batch_size : int or None, default=None
        The most samples in one step; batches differ in size by at most one. None uses them all.
    keep_history : bool, default=False
        Whether to keep a copy of the network after every epoch.
    random_state : int, default=0
        The seed, from 0, for the starting weights and for shuffling.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    network_ : Network
        The trained network, whose class k is ``classes_[k]``. It has one output neuron for two
        classes, and otherwise one for each.
    history_ : list of Network
        With ``keep_history``, ``history_[i]`` is the network after i epochs, for i from 0 to
        ``epochs``. Otherwise it is empty.

    Examples
    --------
    A hidden layer learns exclusive or, which no straight line can separate.

    >>> from mlnotes import rules
    >>> X = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
    >>> model = rules.MLPClassifier(8).fit(X, ["same", "differ", "differ", "same"])
    >>> model.predict(X).tolist(), model.network_.sizes
    (['same', 'differ', 'differ', 'same'], (2, 8, 1))
    """

    def __init__(
        self,
        hidden_layer_sizes: int | Sequence[int] = (16,),
        *,
        activation: str = "tanh",
        penalty: float = 0.0,
        learning_rate: float = 1.0,
        momentum: float = 0.9,
        epochs: int = 200,
        batch_size: int | None = None,
        keep_history: bool = False,
        random_state: int = 0,
    ) -> None:
        self.hidden_layer_sizes = hidden_layer_sizes
        self.activation = activation
        self.penalty = penalty
        self.learning_rate = learning_rate
        self.momentum = momentum
        self.epochs = epochs
        self.batch_size = batch_size
        self.keep_history = keep_history
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Train from random weights. Warns if training leaves the objective higher than it was.

        It also warns if little was learnt from columns that are far from standardised.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers, and best standardised.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text, with at least two classes.

        Returns
        -------
        self : object
            This model, fitted.

        Raises
        ------
        ValueError
            If the weights overflow, which a lower ``learning_rate`` may prevent.
        """
        self._check_settings()
        X, classes, positions = training_set(X, y)
        check_several_classes(classes)
        neurons = 1 if len(classes) == 2 else len(classes)
        generator = np.random.default_rng(self.random_state)
        network = start = self._start([X.shape[1], *self._hidden(), neurons], generator)
        history = [start] if self.keep_history else []
        with np.errstate(over="ignore", invalid="ignore"):
            epochs = self._descend(start, X, ideal_outputs(positions, neurons), generator)
            for epoch, network in enumerate(epochs, start=1):
                parameters = network.parameters
                if not np.isfinite(parameters).all():
                    message = _(
                        "the weights overflowed in epoch {epoch}: lower learning_rate, or "
                        "standardise X with features.Standardizer"
                    )
                    raise ValueError(message.format(epoch=epoch))
                if self.keep_history:
                    history.append(network.with_parameters(parameters))
            before, after = (n.risk(X, positions, penalty=self.penalty) for n in (start, network))
        if not after <= before + 1e-9:
            message = _(
                "training raised the objective from {before:.3g} to {after:.3g}: lower "
                "learning_rate, or standardise X with features.Standardizer"
            )
            warnings.warn(message.format(before=before, after=after), RuntimeWarning, stacklevel=3)
        elif _far_from_standard(X) and network.risk(X, positions) > 0.8 * _guessing_risk(positions):
            message = _(
                "the network has learnt little, and the columns of X are very large or very "
                "narrow: standardise X with features.Standardizer"
            )
            warnings.warn(message, RuntimeWarning, stacklevel=3)
        self.classes_, self.network_, self.history_ = classes, network, history
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The probability of each class, in the order of ``classes_``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            A column for each of ``classes_``. Each row adds up to 1.
        """
        check_fitted(self, "network_")
        return self.network_.predict_proba(X)

    def predict(self, X: ArrayLike) -> Array:
        """The most probable class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            A label from ``classes_`` for each sample.
        """
        check_fitted(self, "network_")
        return np.asarray(self.classes_[self.network_.predict(X)])

    def _descend(
        self, start: Network, X: Floats, targets: Floats, generator: np.random.Generator
    ) -> Iterator[Network]:
        """Improve a copy of ``start`` in place, and yield it after each epoch."""
        theta = start.parameters
        network = start.with_parameters(theta)  # changes whenever theta does
        weights = theta[: sum(w.size for w in start.weights)]  # a view, without the biases
        mean_gradient = np.zeros_like(theta)
        for _epoch in range(self.epochs):
            for rows in self._batches(len(X), generator):
                gradient = backpropagate(network, X[rows], targets[rows])
                momentum_step(theta, mean_gradient, gradient, self.learning_rate, self.momentum)
                if self.penalty > 0:
                    shrink(weights, self.learning_rate * self.penalty)
            yield network

    def _batches(self, count: int, generator: np.random.Generator) -> Sequence[slice | Array]:
        if self.batch_size is None or self.batch_size >= count:
            return [slice(None)]
        # Sizes differ by one at most: a last batch of a few samples would give a wild step.
        return np.array_split(generator.permutation(count), -(-count // self.batch_size))

    def _start(self, sizes: list[int], generator: np.random.Generator) -> Network:
        """Glorot and Bengio's range, which keeps signals of one size from layer to layer."""
        shapes = list(pairwise(sizes))
        weights = [generator.uniform(-1, 1, shape) * np.sqrt(6 / sum(shape)) for shape in shapes]
        # Without biases a tanh network is an odd function, and on XOR it would stay one.
        biases = [generator.uniform(-1, 1, shape[1]) * np.sqrt(6 / sum(shape)) for shape in shapes]
        return Network(weights, biases, self.activation)

    def _hidden(self) -> list[int]:
        sizes: list[int] = np.atleast_1d(np.asarray(self.hidden_layer_sizes, dtype=object)).tolist()
        for size in sizes:
            check_integer(size, "hidden_layer_sizes")
        return sizes

    def _check_settings(self) -> None:
        check_number(self.penalty, "penalty", 0)
        check_number(self.learning_rate, "learning_rate", 0, exclusive=True)
        check_number(self.momentum, "momentum", 0)
        if self.momentum >= 1:
            message = _("momentum must be below 1: {momentum}")
            raise ValueError(message.format(momentum=self.momentum))
        check_integer(self.epochs, "epochs")
        check_choice(self.keep_history, "keep_history", [False, True])
        if self.batch_size is not None:
            check_integer(self.batch_size, "batch_size")
        check_integer(self.random_state, "random_state", 0)


def _far_from_standard(X: Floats) -> bool:
    return bool(np.abs(X).max() > 100 or 0 < np.ptp(X, axis=0).max() < 0.01)


def _guessing_risk(positions: Array) -> float:
    """The cross-entropy of answering with each class's share, whatever the sample."""
    shares = np.bincount(positions) / len(positions)
    return float(-shares @ np.log(shares))
