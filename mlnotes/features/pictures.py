"""Preparing pictures for feature extraction."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array
from mlnotes._checks import as_picture, check_integer

__all__ = ["patches", "to_gray"]

# How bright red, green and blue look to the eye (ITU-R BT.709, as scikit-image rounds it).
_LUMINANCE = np.array([0.2125, 0.7154, 0.0721])


def to_gray(image: ArrayLike) -> Array:
    """The brightness of an RGB picture, in its own range. A grey picture is returned as it is.

    Parameters
    ----------
    image : array-like of shape (height, width) or (height, width, 3)
        A grey or RGB picture.

    Returns
    -------
    gray : ndarray of shape (height, width)
        0.2125 red + 0.7154 green + 0.0721 blue. An RGB picture of integers is rounded and keeps its
        dtype.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.to_gray([[[255, 0, 0], [0, 255, 0], [0, 0, 255]]]).tolist()
    [[54, 182, 18]]
    """
    pixels = as_picture(image)
    if pixels.ndim == 2:
        return pixels
    gray: Array = pixels @ _LUMINANCE
    return gray if pixels.dtype.kind == "f" else gray.round().astype(pixels.dtype)


def patches(image: ArrayLike, size: int) -> Array:
    """Cut a picture into squares that do not overlap, row by row. Leftover edges are dropped.

    Parameters
    ----------
    image : array-like of shape (height, width) or (height, width, 3)
        A grey or RGB picture.
    size : int
        The side of a square in pixels, from 1 to the picture's shorter side.

    Returns
    -------
    squares : ndarray of shape (n_patches, size, size) or (n_patches, size, size, 3)
        Copies of the squares, in the picture's dtype.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.patches([[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]], size=2).tolist()
    [[[0, 1], [5, 6]], [[2, 3], [7, 8]]]
    """
    pixels = as_picture(image)
    check_integer(size, "size", 1, min(pixels.shape[:2]))
    tops, lefts = (range(0, side - size + 1, size) for side in pixels.shape[:2])
    return np.array(
        [pixels[top : top + size, left : left + size] for top in tops for left in lefts]
    )
