"""A layered network with given weights: its outputs, its risks and their gradient."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools, Floats, Ints
from mlnotes._checks import (
    as_matrix,
    as_vector,
    check_choice,
    check_number,
    check_same_length,
)
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["Network", "backpropagate", "forward", "sigmoid", "softmax"]


def sigmoid(z: Floats) -> Floats:
    """1 / (1 + exp(−z)), for inner loops: ``rules.sigmoid`` is this with its input checked.

    Parameters
    ----------
    z : ndarray
        Weighted sums, of any shape.

    Returns
    -------
    ndarray
        A number from 0 to 1 for each.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.network import sigmoid
    >>> sigmoid(np.array([-1000, 0, np.log(3)])).round(6).tolist()
    [0.0, 0.5, 0.75]
    """
    return np.asarray(1 / (1 + np.exp(-np.maximum(z, -700.0))))  # further out, exp would overflow


def softmax(z: Floats) -> Floats:
    """exp(z), scaled so that each row adds up to 1.

    Parameters
    ----------
    z : ndarray of shape (n_samples, n_classes)
        Finite scores. Each row's largest is subtracted first, so that exp cannot overflow.

    Returns
    -------
    ndarray of shape (n_samples, n_classes)
        The probabilities.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.network import softmax
    >>> softmax(np.array([[0, np.log(3)], [1000, 1000]])).round(6).tolist()
    [[0.25, 0.75], [0.5, 0.5]]
    """
    powers = np.exp(z - z.max(axis=1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True))


class Activation(NamedTuple):
    """A function h = φ(z), and its slope φ′(z) written in terms of h."""

    function: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats | Bools]


ACTIVATIONS = {
    "sigmoid": Activation(sigmoid, lambda h: h * (1 - h)),
    "tanh": Activation(np.tanh, lambda h: 1 - h * h),
    "relu": Activation(lambda z: np.maximum(z, 0), lambda h: h > 0),
}


@dataclass(frozen=True, eq=False, init=False)
class Network(Result):
    """A multilayer perceptron's parameters. ``weights[l][i, k]`` joins neuron i to neuron k.

    The hidden layers use ``activation``: "sigmoid", "tanh" or "relu". A single output neuron
    gives the probability of class 1 by the sigmoid; several give one a class by the softmax.
    Here the classes ``y`` are numbered from 0.

    Parameters
    ----------
    weights : sequence of array-like
        A matrix for each layer after the input, with a row for each neuron of the layer before and
        a column for each of its own. They are stored as a tuple of float arrays, and an array that
        is already float64 is not copied.
    biases : sequence of array-like
        A vector for each of those layers, with a number for each neuron, stored in the same way.
    activation : {"sigmoid", "tanh", "relu"}, default="sigmoid"
        The function that the hidden neurons apply.

    Examples
    --------
    Exclusive or, by hand: one hidden neuron counts the ones, and the other fires if there are two.

    >>> from mlnotes import rules
    >>> network = rules.Network([[[1, 1], [1, 1]], [[2], [-4]]], [[0, -1], [-1]], "relu")
    >>> network.predict([[0, 0], [0, 1], [1, 0], [1, 1]]).tolist()
    [0, 1, 1, 0]
    >>> network.sizes, network.l1_norm
    ((2, 2, 1), 10.0)
    """

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]
    activation: str

    def __init__(
        self, weights: Sequence[ArrayLike], biases: Sequence[ArrayLike], activation: str = "sigmoid"
    ) -> None:
        check_choice(activation, "activation", ACTIVATIONS)
        check_same_length(weights=weights, biases=biases)
        if len(weights) == 0:
            raise ValueError(_("weights is empty"))
        matrices = tuple(as_matrix(w, f"weights[{layer}]") for layer, w in enumerate(weights))
        vectors = tuple(as_vector(b, f"biases[{layer}]") for layer, b in enumerate(biases))
        for layer, (w, b) in enumerate(zip(matrices, vectors, strict=True)):
            shape = (len(vectors[layer - 1]) if layer else len(w), len(b))
            if w.shape != shape:
                message = _(
                    "weights[{layer}] must have shape {shape} to match the biases, not {given}"
                )
                raise ValueError(message.format(layer=layer, shape=shape, given=w.shape))
        vars(self).update(weights=matrices, biases=vectors, activation=activation)

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of neurons in each layer, from the input to the output."""
        return (len(self.weights[0]), *map(len, self.biases))

    @property
    def parameters(self) -> Floats:
        """One new vector of all the weights, row by row, followed by all the biases."""
        return np.concatenate([*self.weights, *self.biases], axis=None)

    @property
    def l1_norm(self) -> float:
        """Σ|w| over the weights. Biases are not counted."""
        return float(sum(np.abs(w).sum() for w in self.weights))

    def with_parameters(self, parameters: ArrayLike) -> "Network":
        """A network of this shape, whose arrays are views of the vector ``parameters``.

        Parameters
        ----------
        parameters : array-like of shape (n_parameters,)
            All the weights and then all the biases, in the order of the property ``parameters``.
            If it is a float64 array, changing it later changes the new network.

        Returns
        -------
        Network
            A new network with the same activation. This one is left as it was.
        """
        vector = as_vector(parameters, "parameters")
        parts, start = [], 0
        check_same_length(parameters=vector, network=self.parameters)
        for old in (*self.weights, *self.biases):
            parts.append(vector[start : start + old.size].reshape(old.shape))
            start += old.size
        return Network(parts[: len(self.weights)], parts[len(self.weights) :], self.activation)

    def outputs(self, X: ArrayLike) -> list[Floats]:
        """What every layer puts out, from ``X`` itself to the last, with a row for each sample.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with a column for each input neuron.

        Returns
        -------
        list of ndarray
            An array of shape (n_samples, size) for each of ``sizes``. The last holds probabilities.
        """
        return forward(self, self._samples(X))[0]

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The probability of each class.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with a column for each input neuron.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            Rows that add up to 1. A single output neuron gives two columns, for classes 0 and 1.
        """
        return softmax(self._class_scores(X))

    def predict(self, X: ArrayLike) -> Ints:
        """The number of the most probable class; in a tie, the lowest.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with a column for each input neuron.

        Returns
        -------
        ndarray of int of shape (n_samples,)
            A class number, from 0, for each sample.
        """
        return np.asarray(self._class_scores(X).argmax(axis=1), dtype=np.int64)

    def risk(
        self, X: ArrayLike, y: ArrayLike, *, loss: str = "cross-entropy", penalty: float = 0.0
    ) -> float:
        """The mean loss plus penalty·Σ|w|. The loss is "cross-entropy", −ln p(y), or "0-1".

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with a column for each input neuron.
        y : array-like of shape (n_samples,)
            The class of each sample, numbered from 0. With one output neuron, it is 0 or 1.
        loss : {"cross-entropy", "0-1"}, default="cross-entropy"
            The cost of one answer. The mean of the 0-1 loss is the error rate.
        penalty : float, default=0.0
            What ``l1_norm`` is multiplied by, from 0.

        Returns
        -------
        float
            The empirical risk, or with a penalty the structural risk.
        """
        check_choice(loss, "loss", ["cross-entropy", "0-1"])
        check_number(penalty, "penalty", 0)
        scores = self._class_scores(X)
        y = self._classes(y, scores)
        if loss == "0-1":
            losses = scores.argmax(axis=1) != y
        else:
            # From the scores, since a probability can round to 0.
            scores = scores - scores.max(axis=1, keepdims=True)
            losses = np.log(np.exp(scores).sum(axis=1)) - scores[np.arange(len(y)), y]
        return float(losses.mean() + penalty * self.l1_norm)

    def gradient(self, X: ArrayLike, y: ArrayLike) -> Floats:
        """The gradient of the mean cross-entropy, in the order of ``parameters``.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with a column for each input neuron.
        y : array-like of shape (n_samples,)
            The class of each sample, numbered from 0. With one output neuron, it is 0 or 1.

        Returns
        -------
        ndarray of shape (n_parameters,)
            The partial derivative for each weight and each bias. No penalty is included.
        """
        X = self._samples(X)
        return backpropagate(self, X, ideal_outputs(self._classes(y, X), self.sizes[-1]))

    def to_table(self) -> Table:
        """The size of each layer after the input, and how many of its weights are in use.

        Returns
        -------
        Table
            A row for each layer, numbered from 2: its neurons, its weights, and those not zero.
        """
        return Table(
            {
                _("Layer"): range(2, len(self.sizes) + 1),
                _("Neurons"): self.sizes[1:],
                _("Weights"): [w.size for w in self.weights],
                _("Not zero"): [int(np.count_nonzero(w)) for w in self.weights],
            }
        )

    def _samples(self, X: ArrayLike) -> Floats:
        return as_matrix(X, "X", columns=self.sizes[0])

    def _class_scores(self, X: ArrayLike) -> Floats:
        scores = forward(self, self._samples(X))[1]
        # The sigmoid of z is the softmax of (0, z).
        return np.asarray(np.pad(scores, [(0, 0), (int(self.sizes[-1] == 1), 0)]))

    def _classes(self, y: ArrayLike, X: Floats) -> Ints:
        numbers, count = as_vector(y, "y"), max(2, self.sizes[-1])
        check_same_length(X=X, y=numbers)
        if numbers.min() < 0 or numbers.max() >= count or (numbers % 1).any():
            raise ValueError(_("y must hold class numbers from 0 to {last}").format(last=count - 1))
        return numbers.astype(np.int64)


def ideal_outputs(y: Ints, neurons: int) -> Floats:
    """What a perfect output layer would say: y itself, or a 1 at each sample's class."""
    return np.asarray(y[:, None] == (1 if neurons == 1 else np.arange(neurons)), dtype=np.float64)


def forward(network: Network, X: Floats) -> tuple[list[Floats], Floats]:
    """The outputs of every layer, starting with X, and the last layer's weighted sums.

    Parameters
    ----------
    network : Network
        The weights, the biases and the activation.
    X : ndarray of shape (n_samples, n_features)
        The samples, with a column for each input neuron. They are not checked.

    Returns
    -------
    outputs : list of ndarray
        An array of shape (n_samples, size) for each of ``network.sizes``.
    z : ndarray of shape (n_samples, n_outputs)
        The output layer's sums, before the sigmoid or the softmax.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.network import Network, forward
    >>> network = Network([[[2]], [[1]]], [[1], [-7]], "relu")
    >>> outputs, z = forward(network, np.array([[3.0]]))
    >>> [layer.tolist() for layer in outputs], z.tolist()
    ([[[3.0]], [[7.0]], [[0.5]]], [[0.0]])
    """
    phi = ACTIVATIONS[network.activation].function
    outputs = [X]
    for w, b in zip(network.weights[:-1], network.biases[:-1], strict=True):
        outputs.append(phi(outputs[-1] @ w + b))
    z = outputs[-1] @ network.weights[-1] + network.biases[-1]
    outputs.append(sigmoid(z) if z.shape[1] == 1 else softmax(z))
    return outputs, z


def backpropagate(network: Network, X: Floats, targets: Floats) -> Floats:
    """The gradient of the mean cross-entropy: for all the weights, then all the biases.

    Parameters
    ----------
    network : Network
        The weights, the biases and the activation.
    X : ndarray of shape (n_samples, n_features)
        The samples, with a column for each input neuron. They are not checked.
    targets : ndarray of shape (n_samples, n_outputs)
        The ideal outputs: 0 or 1 for a single output neuron, and otherwise a 1 in the column of
        each sample's class and 0 in the rest.

    Returns
    -------
    ndarray of shape (n_parameters,)
        The partial derivatives, in the order of ``network.parameters``.

    Examples
    --------
    A lone neuron says 0.5 where 1 is wanted. The error of −0.5 is the slope for its bias, and that
    times the input is the slope for its weight.

    >>> import numpy as np
    >>> from mlnotes.rules.network import Network, backpropagate
    >>> neuron = Network([[[0]]], [[0]])
    >>> backpropagate(neuron, np.array([[2.0]]), np.array([[1.0]])).tolist()
    [-1.0, -0.5]
    """
    slope = ACTIVATIONS[network.activation].slope
    outputs = forward(network, X)[0]
    delta = (outputs[-1] - targets) / len(X)
    for_weights: list[Floats] = []
    for_biases: list[Floats] = []
    for layer in reversed(range(len(network.weights))):
        for_weights.insert(0, outputs[layer].T @ delta)
        for_biases.insert(0, delta.sum(axis=0))
        if layer > 0:
            delta = delta @ network.weights[layer].T
            delta *= slope(outputs[layer])
    return np.concatenate(for_weights + for_biases, axis=None)
