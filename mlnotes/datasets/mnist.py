"""Held-out MNIST digits, and what was learnt from the other digits. ``make lenet`` remakes both."""

import numpy as np

from mlnotes._arrays import Floats, Ints, Pixels
from mlnotes.datasets._bundle import load_arrays
from mlnotes.i18n import _

__all__ = ["lenet_parameters", "mnist_rivals", "mnist_sample"]


def mnist_sample() -> tuple[Pixels, Ints]:
    """1,000 pictures of 28×28 pixels that the bundled LeNet-5 never saw, and their digits."""
    arrays = load_arrays("mnist")
    return arrays["images"], arrays["digits"].astype(np.int64)


def lenet_parameters() -> Floats:
    """The parameters for ``features.LeNet5``, trained on 4,000 other MNIST digits."""
    return load_arrays("lenet")["parameters"].astype(np.float64)


def mnist_rivals() -> dict[str, Ints]:
    """The answers for ``mnist_sample`` of logistic regressions on features not learnt.

    Each was trained on the same 4,000 digits as the bundled LeNet-5.
    """
    names = [_("pixels"), _("LBP histogram"), _("Haar features"), _("SIFT descriptor")]
    pairs = zip([*names, _("LeNet-5, untrained")], load_arrays("rivals").values(), strict=True)
    return {name: answers.astype(np.int64) for name, answers in pairs}
