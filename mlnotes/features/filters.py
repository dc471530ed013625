"""Filters: each output pixel is a weighted sum of the pixels around it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from mlnotes._arrays import Bools, Floats
from mlnotes._checks import as_gray_image, as_matrix, check_number
from mlnotes.i18n import _

__all__ = ["correlate", "gaussian_blur", "laplacian", "sobel", "zero_crossings"]


def correlate(image: ArrayLike, kernel: ArrayLike) -> Floats:
    """Centre the kernel on each pixel, multiply and add. Beyond the border, pixels repeat.

    Parameters
    ----------
    image : array-like of shape (height, width)
        A grey picture.
    kernel : array-like of shape (rows, columns)
        The weights, with an odd number of rows and of columns. They are not flipped, as they would
        be in a convolution.

    Returns
    -------
    sums : ndarray of shape (height, width)
        The weighted sum around each pixel, as floats.

    Examples
    --------
    This kernel gives the right-hand neighbour less the left-hand one.

    >>> from mlnotes import features
    >>> features.correlate([[1, 2, 4, 8]], [[-1, 0, 1]]).tolist()
    [[1.0, 3.0, 6.0, 4.0]]
    """
    image, kernel = as_gray_image(image), as_matrix(kernel, "kernel")
    _check_odd_sides(kernel)
    height, width = image.shape
    padded = np.pad(image, [(side // 2, side // 2) for side in kernel.shape], mode="edge")
    result = np.zeros((height, width))
    for (row, column), weight in np.ndenumerate(kernel):
        if weight:
            result += weight * padded[row : row + height, column : column + width]
    return result


def gaussian_blur(image: ArrayLike, sigma: float = 1.0) -> Floats:
    """Average with weights exp(−d² / 2σ²), out to 4σ: along the rows, then down the columns.

    Parameters
    ----------
    image : array-like of shape (height, width)
        A grey picture.
    sigma : float, default=1.0
        The standard deviation σ in pixels, from 0 (no blur) to 1000.

    Returns
    -------
    blurred : ndarray of shape (height, width)
        Floats in the picture's own range, since the weights add up to 1. Beyond the border, pixels
        repeat.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.gaussian_blur([[0, 0, 100, 0, 0]], sigma=1).round(1).tolist()
    [[5.4, 24.2, 39.9, 24.2, 5.4]]
    """
    check_number(sigma, "sigma", 0, 1000)
    reach = int(4 * sigma + 0.5)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (sigma or 1)) ** 2)
    bell /= bell.sum()
    levels = as_gray_image(image).astype(np.float64, copy=False)
    return _down_columns(_along_rows(levels, bell), bell)


def _along_rows(image: Floats, weights: Floats) -> Floats:
    """``correlate`` for a kernel of one row, in one pass over the padded rows laid end to end."""
    reach, width = len(weights) // 2, image.shape[1]
    if reach > width:  # most of that pass would be spent on the padding
        return _down_columns(image.T, weights).T
    padded = image.take(np.arange(-reach, width + reach), axis=1, mode="clip")
    sums = np.correlate(padded.ravel(), weights, "same").reshape(padded.shape)
    return sums[:, reach : reach + width]


def _down_columns(image: Floats, weights: Floats) -> Floats:
    """``correlate`` for a kernel of one column, without a new picture for every weight."""
    reach = len(weights) // 2
    padded = image.take(np.arange(-reach, len(image) + reach), axis=0, mode="clip")
    windows = sliding_window_view(padded, len(weights), axis=0)
    return np.asarray(np.einsum("ijk,k->ij", windows, weights))


def sobel(image: ArrayLike) -> tuple[Floats, Floats]:
    """The rise in brightness towards the right and towards the bottom, times 8.

    Parameters
    ----------
    image : array-like of shape (height, width)
        A grey picture.

    Returns
    -------
    across : ndarray of shape (height, width)
        Positive where the picture brightens towards the right. Beyond the border, pixels repeat.
    down : ndarray of shape (height, width)
        Positive where the picture brightens towards the bottom.

    Examples
    --------
    This picture rises by 1 with each column and by 3 with each row.

    >>> from mlnotes import features
    >>> across, down = features.sobel([[0, 1, 2], [3, 4, 5], [6, 7, 8]])
    >>> float(across[1, 1]), float(down[1, 1])
    (8.0, 24.0)
    """
    padded = np.pad(as_gray_image(image).astype(np.float64, copy=False), 1, mode="edge")
    # Each kernel is a difference in one direction, summed with weights 1, 2, 1 in the other.
    across, down = padded[:, 2:] - padded[:, :-2], padded[2:] - padded[:-2]
    return (
        2 * across[1:-1] + across[:-2] + across[2:],
        2 * down[:, 1:-1] + down[:, :-2] + down[:, 2:],
    )


def laplacian(image: ArrayLike, sigma: float = 0.0) -> Floats:
    """The four neighbours less four times the pixel, after a blur of ``sigma``.

    Parameters
    ----------
    image : array-like of shape (height, width)
        A grey picture.
    sigma : float, default=0.0
        The standard deviation of the blur in pixels, from 0 (no blur) to 1000.

    Returns
    -------
    response : ndarray of shape (height, width)
        Positive where a pixel is darker than the mean of its four neighbours, and negative where it
        is brighter. Beyond the border, pixels repeat.

    Examples
    --------
    The sign changes across a step.

    >>> from mlnotes import features
    >>> features.laplacian([[0, 0, 5, 5]]).tolist()
    [[0.0, 5.0, -5.0, 0.0]]
    """
    return correlate(gaussian_blur(image, sigma), [[0, 1, 0], [1, -4, 1], [0, 1, 0]])


def zero_crossings(response: ArrayLike, threshold: float = 0.0) -> Bools:
    """Where the sign changes towards the right or below, in a jump above ``threshold``.

    Parameters
    ----------
    response : array-like of shape (height, width)
        A filter's output, such as that of ``laplacian``. A value of at most a billionth of the
        largest in size counts as 0.
    threshold : float, default=0.0
        The change per pixel that a crossing must exceed; at least 0.

    Returns
    -------
    crossings : ndarray of bool, shape (height, width)
        True at the left or upper pixel of each crossing, or at a single 0 between opposite signs.

    Examples
    --------
    The sign changes twice, but the second jump is too small.

    >>> from mlnotes import features
    >>> features.zero_crossings([[5, -5, -1, 1]], threshold=3).tolist()
    [[True, False, False, False]]
    """
    response = as_matrix(response, "response")
    check_number(threshold, "threshold", 0)
    rounding = 1e-9 * np.abs(response).max()
    signs = np.sign(response) * (np.abs(response) > rounding)
    crossing = np.zeros(response.shape, dtype=bool)
    for values, sign, marks in ((response, signs, crossing), (response.T, signs.T, crossing.T)):
        marks[:-1] |= (sign[:-1] * sign[1:] < 0) & (np.abs(values[1:] - values[:-1]) > threshold)
        # The zero may also fall exactly on a pixel.
        across = (sign[:-2] * sign[2:] < 0) & (np.abs(values[2:] - values[:-2]) > 2 * threshold)
        marks[1:-1] |= across & (sign[1:-1] == 0)
    return crossing


def _check_odd_sides(kernel: Floats) -> None:
    if not all(side % 2 for side in kernel.shape):
        message = _("kernel must have odd sides, but has shape {shape}")
        raise ValueError(message.format(shape=kernel.shape))
