"""LeNet-5 (LeCun and others, 1998), with ReLU, fully connected maps and a softmax output."""

import math
from types import MappingProxyType
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Floats, Ints
from mlnotes._checks import as_floats, as_vector, check_integer, check_same_length
from mlnotes._models import Classifier
from mlnotes.features.convolution import blame_kernels, blame_maps, convolve, pool, unpool
from mlnotes.i18n import _

__all__ = ["LeNet5", "log_softmax"]

# A kernel as large as its input makes an ordinary layer, so one kind of layer is enough.
_KERNELS = {
    "C1": (1, 5, 5, 6),
    "C3": (6, 5, 5, 16),
    "C5": (16, 5, 5, 120),
    "F6": (120, 1, 1, 84),
    "output": (84, 1, 1, 10),
}
_POOLS = {"C1": "S2", "C3": "S4"}
_SIZES = [size for shape in _KERNELS.values() for size in (math.prod(shape), shape[-1])]


class LeNet5(Classifier):
    """A reader of 28×28 digits, light on dark, with levels from 0 to 255.

    ``parameters`` is one vector of every weight and bias, by default random. ``layers`` maps each
    layer's name to its kernels and biases, which are views of that vector.

    Parameters
    ----------
    parameters : array-like of shape (61706,), default=None
        The weights and biases to start from, such as ``datasets.lenet_parameters()``. They are
        copied. By default the biases are 0 and the weights are normal, with variance 2 / inputs.
    random_state : int, default=0
        The seed of the random weights, and of the order and the shifts in ``fit``; at least 0.

    Attributes
    ----------
    parameters : ndarray of shape (61706,)
        The kernels and then the biases of each layer in turn: C1, C3, C5, F6 and the output.
        ``fit`` changes them in place.

    Examples
    --------
    >>> from mlnotes import datasets, features
    >>> images, digits = datasets.mnist_sample()
    >>> network = features.LeNet5(datasets.lenet_parameters())
    >>> network.predict(images[::200]).tolist(), digits[::200].tolist()
    ([0, 2, 4, 6, 8], [0, 2, 4, 6, 8])
    """

    _takes = MappingProxyType({"two_d_array": False, "three_d_array": True})
    _needs_fit = False

    def __init__(self, parameters: ArrayLike | None = None, *, random_state: int = 0) -> None:
        check_integer(random_state, "random_state", 0)
        self.random_state, self._given = random_state, parameters
        given = np.zeros(sum(_SIZES)) if parameters is None else parameters
        self.parameters = as_vector(given, "parameters").copy()
        if len(self.parameters) != sum(_SIZES):
            raise ValueError(_("parameters must have {count} values").format(count=sum(_SIZES)))
        if parameters is None:
            generator = np.random.default_rng(random_state)
            for kernels, _biases in self.layers.values():
                inputs = kernels[..., 0].size
                kernels += generator.normal(0, math.sqrt(2 / inputs), kernels.shape)

    @property
    def classes_(self) -> Ints:
        """The ten digits, whichever of them ``fit`` has seen."""
        return np.arange(10, dtype=np.int64)

    @property
    def layers(self) -> dict[str, tuple[Floats, Floats]]:
        """Each layer's kernels and biases."""
        parts = iter(np.split(self.parameters, np.cumsum(_SIZES)[:-1]))
        return {name: (next(parts).reshape(shape), next(parts)) for name, shape in _KERNELS.items()}

    def feature_maps(self, images: ArrayLike) -> dict[str, Floats]:
        """What each layer puts out, in the shape (pictures, rows, columns, channels).

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.

        Returns
        -------
        maps : dict of str to ndarray
            In order, with the rows, columns and channels of each: "input" (32, 32, 1), which is
            padded and divided by 255; "C1" (28, 28, 6); "S2" (14, 14, 6); "C3" (10, 10, 16); "S4"
            (5, 5, 16); "C5" (1, 1, 120); "F6" (1, 1, 84); and "output" (1, 1, 10), which holds the
            scores before the softmax.
        """
        signal = np.pad(_as_digits(images) / 255, [(0, 0), (2, 2), (2, 2)])[..., None]
        maps = {"input": signal}
        for name, (kernels, biases) in self.layers.items():
            signal = convolve(signal, kernels, biases)
            if name != "output":
                signal = np.maximum(signal, 0)
            maps[name] = signal
            if name in _POOLS:  # S2 follows C1, and S4 follows C3
                signal = pool(signal)
                maps[_POOLS[name]] = signal
        return maps

    def transform(self, images: ArrayLike) -> Floats:
        """The 84 learnt features of each picture: the layer F6.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.

        Returns
        -------
        features : ndarray of shape (n_images, 84)
            The layer's outputs after the ReLU, so none is negative.
        """
        return self._layer(images, "F6")

    def predict_proba(self, images: ArrayLike) -> Floats:
        """The probability of each digit.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.

        Returns
        -------
        probabilities : ndarray of shape (n_images, 10)
            A column for each digit from 0 to 9. Each row adds up to 1.
        """
        return np.exp(log_softmax(self._layer(images, "output")))

    def predict(self, images: ArrayLike) -> Ints:
        """The most probable digit.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.

        Returns
        -------
        digits : ndarray of int, shape (n_images,)
            A digit from 0 to 9 for each picture.
        """
        return np.asarray(self._layer(images, "output").argmax(axis=1), dtype=np.int64)

    def loss(self, images: ArrayLike, y: ArrayLike) -> float:
        """The mean cross-entropy.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.
        y : array-like of shape (n_images,)
            The true digit of each picture, from 0 to 9.

        Returns
        -------
        loss : float
            The mean of −ln p, where p is the probability given to the true digit.
        """
        logs = log_softmax(self._layer(images, "output"))
        return float(-logs[np.arange(len(logs)), _as_classes(y, logs)].mean())

    def gradient(self, images: ArrayLike, y: ArrayLike) -> Floats:
        """The gradient of ``loss``, in the order of ``parameters``.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.
        y : array-like of shape (n_images,)
            The true digit of each picture, from 0 to 9.

        Returns
        -------
        slopes : ndarray of shape (61706,)
            The slope of the loss for each weight and bias, by backpropagation.
        """
        maps = self.feature_maps(images)
        feeder = {"C1": "input", "C3": "S2", "C5": "S4", "F6": "C5", "output": "F6"}
        ideal = np.eye(10)[_as_classes(y, maps["input"])][:, None, None]  # 1 at the true digit
        delta = (np.exp(log_softmax(maps["output"])) - ideal) / len(ideal)
        slopes: list[Floats] = []
        for name, (kernels, _biases) in reversed(self.layers.items()):
            if name in _POOLS:
                delta = unpool(delta)
            if name != "output":
                delta = delta * (maps[name] > 0)  # the slope of ReLU
            for_kernels = blame_kernels(maps[feeder[name]], delta, side=kernels.shape[1])
            for_biases = delta.sum(axis=(0, 1, 2))
            slopes = [for_kernels, for_biases, *slopes]
            if name != "C1":
                delta = blame_maps(kernels, delta)
        return np.concatenate(slopes, axis=None)

    def fit(self, images: ArrayLike, y: ArrayLike, *, epochs: int = 20) -> Self:
        """Go on from the present weights, in batches of 32, each shifted by up to two pixels.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.
        y : array-like of shape (n_images,)
            The true digit of each picture, from 0 to 9.
        epochs : int, default=20
            The number of passes over the pictures; at least 1. The descent has a momentum of 0.9,
            and a learning rate that starts at 0.03 and falls by equal steps towards 0.

        Returns
        -------
        self : LeNet5
            This network, trained.
        """
        images = _as_digits(images)
        y = _as_classes(y, images)
        check_integer(epochs, "epochs")
        generator = np.random.default_rng(self.random_state)
        velocity = np.zeros_like(self.parameters)
        for epoch in range(epochs):
            rate = 0.03 * (1 - epoch / epochs)
            for rows in np.array_split(generator.permutation(len(y)), math.ceil(len(y) / 32)):
                shift = generator.integers(-2, 3, 2).tolist()
                batch = np.roll(images[rows], shift, axis=(1, 2))
                velocity = 0.9 * velocity - rate * self.gradient(batch, y[rows])
                self.parameters += velocity
        return self

    def fit_transform(self, images: ArrayLike, y: ArrayLike) -> Floats:
        """Train on the pictures, and give their learnt features.

        Parameters
        ----------
        images : array-like of shape (n_images, 28, 28) or (n_images, 784)
            Light digits on a dark ground, with levels from 0 to 255.
        y : array-like of shape (n_images,)
            The true digit of each picture, from 0 to 9.

        Returns
        -------
        features : ndarray of shape (n_images, 84)
            What ``transform`` makes of them.
        """
        return self.fit(images, y).transform(images)

    # The attribute ``parameters`` changes in training; the setting is where training starts.
    def _get(self, name: str) -> Any:
        return self._given if name == "parameters" else super()._get(name)

    def _set(self, name: str, value: Any) -> None:
        super()._set("_given" if name == "parameters" else name, value)
        self._restart()

    def __sklearn_clone__(self) -> Self:
        twin = super().__sklearn_clone__()
        if self._learnt():
            twin._restart()
        return twin

    def _restart(self) -> None:
        LeNet5.__init__(self, self._given, random_state=self.random_state)

    def _note_width(self, X: object) -> None:
        self.n_features_in_ = 28 * 28

    def _layer(self, images: ArrayLike, name: str) -> Floats:
        images = _as_digits(images)
        batches = (images[start : start + 100] for start in range(0, len(images), 100))
        return np.vstack([self.feature_maps(batch)[name][:, 0, 0] for batch in batches])


def log_softmax(scores: Floats) -> Floats:
    """The logarithm of the softmax, which stays finite however small a probability is.

    Parameters
    ----------
    scores : ndarray of shape (..., n_classes)
        Finite scores, with the classes along the last axis.

    Returns
    -------
    logs : ndarray of shape (..., n_classes)
        The natural logarithm of each class's probability.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.lenet import log_softmax
    >>> np.exp(log_softmax(np.log([1, 3]))).round(2).tolist()
    [0.25, 0.75]
    """
    scores = scores - scores.max(axis=-1, keepdims=True)
    return np.asarray(scores - np.log(np.exp(scores).sum(axis=-1, keepdims=True)))


def _as_digits(images: ArrayLike) -> Floats:
    pictures = as_floats(images, "images")
    if pictures.shape[1:] not in [(28, 28), (784,)]:
        message = _("images must have shape (n, 28, 28) or (n, 784), not {shape}")
        raise ValueError(message.format(shape=pictures.shape))
    return pictures.reshape(-1, 28, 28)


def _as_classes(y: ArrayLike, images: Array) -> Ints:
    digits = as_vector(y, "y")
    check_same_length(images=images, y=digits)
    if not np.isin(digits, range(10)).all():
        raise ValueError(_("y must hold the digits 0 to 9"))
    return digits.astype(np.int64)
