"""The colour histogram."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_picture, check_integer
from mlnotes.i18n import _

__all__ = ["color_histogram"]


def color_histogram(image: ArrayLike, bins: int = 4) -> Floats:
    """The share of the pixels in each of bins³ boxes of colour, with blue changing fastest.

    Levels run from 0 to 255. A grey picture counts as equal red, green and blue.

    Parameters
    ----------
    image : array-like of shape (height, width) or (height, width, 3)
        A grey or RGB picture.
    bins : int, default=4
        The number of equal ranges into which each channel is cut, from 1 to 256.

    Returns
    -------
    shares : ndarray of shape (bins ** 3,)
        Shares that add up to 1. The box of the ranges r, g and b, each numbered from 0, is at
        ``(r * bins + g) * bins + b``.

    Raises
    ------
    ValueError
        If a level is outside 0 to 255, or if the levels look like fractions from 0 to 1.

    Examples
    --------
    >>> from mlnotes import features
    >>> red, blue = [255, 0, 0], [0, 0, 255]
    >>> features.color_histogram([[red, red], [red, blue]], bins=2).tolist()
    [0.0, 0.25, 0.0, 0.0, 0.75, 0.0, 0.0, 0.0]
    """
    pixels = _as_rgb(image)
    check_integer(bins, "bins", 1, 256)
    red, green, blue = (pixels.reshape(-1, 3) * bins // 256).astype(np.intp).T
    boxes = (red * bins + green) * bins + blue
    return np.bincount(boxes, minlength=bins**3) / len(boxes)


def _as_rgb(image: ArrayLike) -> Floats:
    pixels = as_picture(image).astype(np.float64)
    if pixels.ndim == 2:
        pixels = np.dstack([pixels] * 3)
    if pixels.min() < 0 or pixels.max() > 255 or (pixels.max() <= 1 and (pixels % 1).any()):
        raise ValueError(
            _("image must have levels from 0 to 255; multiply a 0-to-1 picture by 255")
        )
    return pixels
