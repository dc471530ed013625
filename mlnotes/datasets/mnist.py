"""Held-out MNIST digits, and what was learnt from the other digits. ``make lenet`` remakes both."""

import numpy as np

from mlnotes._arrays import Floats, Ints, Pixels
from mlnotes._checks import check_integer
from mlnotes.datasets._bundle import load_arrays
from mlnotes.i18n import _

__all__ = ["lenet_parameters", "mnist_rivals", "mnist_sample"]

_STARTS = 5


def mnist_sample() -> tuple[Pixels, Ints]:
    """1,000 pictures of 28×28 pixels that the bundled LeNet-5 never saw, and their digits.

    Returns
    -------
    images : ndarray of uint8, shape (1000, 28, 28)
        Light digits on a dark ground, with levels from 0 to 255.
    digits : ndarray of int, shape (1000,)
        The true digits. There are 100 of each, in rising order.

    Examples
    --------
    >>> from mlnotes import datasets
    >>> images, digits = datasets.mnist_sample()
    >>> images.shape, digits[::100].tolist()
    ((1000, 28, 28), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
    """
    arrays = load_arrays("mnist")
    return arrays["images"], arrays["digits"].astype(np.int64)


def lenet_parameters() -> Floats:
    """The parameters for ``features.LeNet5``, trained on 4,000 other MNIST digits.

    Returns
    -------
    parameters : ndarray of shape (61706,)
        Every weight and bias, as float64. They are stored with the precision of float16.

    Examples
    --------
    >>> from mlnotes import datasets, features
    >>> network = features.LeNet5(datasets.lenet_parameters())
    >>> images, digits = datasets.mnist_sample()
    >>> network.predict(images[digits == 7][:3]).tolist()
    [7, 7, 7]
    """
    return load_arrays("lenet")["parameters"].astype(np.float64)


def mnist_rivals(start: int = 0) -> dict[str, Ints]:
    """The answers for ``mnist_sample`` of a softmax layer that reads each kind of feature.

    Each was trained on the same 4,000 digits as the bundled LeNet-5, with a penalty that was
    chosen on those digits alone.

    Parameters
    ----------
    start : int, default=0
        Which of five random starts, from 0 to 4, for the hidden layers and the untrained LeNet-5.
        The other features are the same for all.

    Returns
    -------
    answers : dict of str to ndarray of int, shape (1000,)
        The predicted digits. Five kinds are made by hand: "pixels", "LBP histogram", "LBP in 3×3
        cells", "Haar features" and "SIFT descriptor". "hidden layer, untrained" and "hidden layer,
        trained" are 400 neurons that each see every pixel. "S4, untrained" and "S4, trained" are
        that layer of LeNet-5, and "LeNet-5, untrained" is its F6. The names follow the reader's
        language.

    Examples
    --------
    >>> from mlnotes import datasets
    >>> images, digits = datasets.mnist_sample()
    >>> int((datasets.mnist_rivals()["pixels"] == digits).sum())  # right answers in 1,000
    903
    """
    check_integer(start, "start", 0)
    if start >= _STARTS:
        message = _("start must be below {limit}: {start}")
        raise ValueError(message.format(limit=_STARTS, start=start))
    names = [
        _("pixels"),
        _("LBP histogram"),
        _("LBP in 3×3 cells"),
        _("Haar features"),
        _("SIFT descriptor"),
        _("hidden layer, untrained"),
        _("hidden layer, trained"),
        _("S4, untrained"),
        _("S4, trained"),
        _("LeNet-5, untrained"),
    ]
    pairs = zip(names, load_arrays("rivals").values(), strict=True)
    return {name: rows[start if len(rows) > 1 else 0].astype(np.int64) for name, rows in pairs}
