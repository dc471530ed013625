"""The penguins of the front page."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlnotes import datasets

__all__ = ["measured_birds"]


@cache
def measured_birds() -> dict[str, NDArray[Any]]:
    """The columns of the Palmer penguins, without the two birds that were not measured.

    Returns
    -------
    dict of str to ndarray
        The species and the four measurements, by name.

    Examples
    --------
    >>> from mlnotes.chapters.front_page.birds import measured_birds
    >>> len(measured_birds()["mass"])
    342
    """
    table = datasets.penguins()
    known = ~np.isnan(table["flipper"])
    names = ("species", "flipper", "mass", "bill_length", "bill_depth")
    return {name: table[name][known] for name in names}
