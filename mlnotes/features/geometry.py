"""Reading a picture between its pixels, and turning and scaling it."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes._checks import as_floats, as_gray_image, check_number
from mlnotes.i18n import _

__all__ = ["levels_at", "move_points", "turn_and_scale"]


def levels_at(image: Floats, x: Floats, y: Floats) -> Floats:
    """A blend of the four pixels around each point. Beyond the border, pixels repeat.

    Parameters
    ----------
    image : ndarray of shape (height, width)
        A grey picture of at least 2×2 pixels.
    x, y : ndarray
        The column and the row of each point, in two arrays of the same shape. Whole numbers are the
        centres of pixels.

    Returns
    -------
    levels : ndarray
        The level at each point by bilinear interpolation, in the shape of ``x``.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.geometry import levels_at
    >>> image = np.array([[0.0, 10.0], [20.0, 30.0]])
    >>> levels_at(image, x=np.array([0.5, 0.5, 7.0]), y=np.array([0.0, 0.5, 0.0])).tolist()
    [5.0, 15.0, 10.0]
    """
    height, width = image.shape
    x, y = np.clip(x, 0, width - 1), np.clip(y, 0, height - 1)
    left, top = np.minimum(x.astype(np.intp), width - 2), np.minimum(y.astype(np.intp), height - 2)
    across, down, corner = x - left, y - top, top * width + left
    upper = (1 - across) * image.take(corner) + across * image.take(corner + 1)
    lower = (1 - across) * image.take(corner + width) + across * image.take(corner + width + 1)
    return np.asarray((1 - down) * upper + down * lower)


def move_points(points: ArrayLike, shape: tuple[int, ...], angle: float, scale: float) -> Floats:
    """Where ``turn_and_scale`` takes each (x, y) of a picture of this ``shape``.

    Parameters
    ----------
    points : array-like of shape (..., 2)
        Pairs (x, y) in pixels, with x running to the right and y downwards.
    shape : tuple of int
        The picture's shape, which starts with its height and width.
    angle : float
        The turn about the picture's middle, in degrees anticlockwise.
    scale : float
        The factor by which distances from the middle grow; above 0.

    Returns
    -------
    moved : ndarray of shape (..., 2)
        The new (x, y) of each point, which may lie outside the picture.

    Examples
    --------
    A point one pixel to the right of the middle, (3, 3), ends up two pixels above it.

    >>> from mlnotes import features
    >>> features.move_points([[4, 3]], (7, 7), angle=90, scale=2).round(6).tolist()
    [[3.0, 1.0]]
    """
    check_number(angle, "angle")
    check_number(scale, "scale", 0, exclusive=True)
    points = as_floats(points, "points")
    if points.shape[-1:] != (2,):
        message = _("points must be pairs (x, y), but has shape {shape}")
        raise ValueError(message.format(shape=points.shape))
    middle = (np.array([shape[1], shape[0]]) - 1) / 2
    cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
    return np.asarray(middle + scale * (points - middle) @ np.array([[cos, -sin], [sin, cos]]))


def turn_and_scale(image: ArrayLike, angle: float = 0.0, scale: float = 1.0) -> Floats:
    """A grey picture turned anticlockwise by ``angle`` degrees and scaled, about its middle.

    The frame keeps its size, and what comes in from outside has the mean level.

    Parameters
    ----------
    image : array-like of shape (height, width)
        A grey picture of at least 2×2 pixels.
    angle : float, default=0.0
        The turn in degrees. A negative one is clockwise.
    scale : float, default=1.0
        The magnification; above 0. The picture is not blurred before it is shrunk.

    Returns
    -------
    moved : ndarray of shape (height, width)
        Floats in the picture's own range, by bilinear interpolation.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.turn_and_scale([[1, 2], [3, 4]], angle=90).round(6).tolist()
    [[2.0, 4.0], [1.0, 3.0]]
    """
    image = as_gray_image(image, smallest=2).astype(np.float64)
    check_number(angle, "angle")
    check_number(scale, "scale", 0, exclusive=True)
    pixels = np.moveaxis(np.indices(image.shape)[::-1], 0, 2)
    x, y = np.moveaxis(move_points(pixels, image.shape, -angle, 1 / scale), 2, 0)
    inside = (x > -0.5) & (y > -0.5) & (x < image.shape[1] - 0.5) & (y < image.shape[0] - 0.5)
    return np.where(inside, levels_at(image, x, y), image.mean())
