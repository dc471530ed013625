"""The layers of a convolutional network, forwards and backwards.

Maps have the shape (pictures, rows, columns, channels). Kernels have the shape (channels in,
side, side, channels out).
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mlnotes._arrays import Floats
from mlnotes.i18n import _

__all__ = ["blame_kernels", "blame_maps", "convolve", "pool", "unpool"]


def convolve(maps: Floats, kernels: Floats, biases: Floats) -> Floats:
    """Apply every kernel at every place where it fits.

    Parameters
    ----------
    maps : ndarray of shape (n_images, height, width, channels_in)
        The input of the layer.
    kernels : ndarray of shape (channels_in, side, side, channels_out)
        The weights. As is usual in networks, they are not flipped.
    biases : ndarray of shape (channels_out,)
        A number to add to each output channel.

    Returns
    -------
    sums : ndarray of shape (n_images, height - side + 1, width - side + 1, channels_out)
        The weighted sums plus the biases, before any activation function.

    Examples
    --------
    A kernel of ones adds up each 2×2 window: 0 + 1 + 3 + 4 = 8 for the first.

    >>> import numpy as np
    >>> from mlnotes.features.convolution import convolve
    >>> maps = np.arange(9.0).reshape(1, 3, 3, 1)
    >>> convolve(maps, np.ones((1, 2, 2, 1)), np.zeros(1))[0, :, :, 0].tolist()
    [[8.0, 12.0], [20.0, 24.0]]
    """
    maps = np.asarray(maps, float)  # products of 8-bit grey levels would overflow
    windows = sliding_window_view(maps, kernels.shape[1:3], axis=(1, 2))
    return np.asarray(np.tensordot(windows, kernels, axes=3) + biases)


def pool(maps: Floats) -> Floats:
    """Halve each map, by taking the mean of each 2×2 block.

    Parameters
    ----------
    maps : ndarray of shape (n_images, height, width, channels)
        The input of the layer. Its height and width must be even.

    Returns
    -------
    means : ndarray of shape (n_images, height // 2, width // 2, channels)
        The mean of each block. The blocks do not overlap.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.convolution import pool
    >>> picture = np.array([[1.0, 3.0, 0.0, 0.0], [1.0, 3.0, 0.0, 4.0]])
    >>> pool(picture.reshape(1, 2, 4, 1))[0, :, :, 0].tolist()
    [[2.0, 1.0]]
    """
    _check_even_sides(maps)
    maps = np.asarray(maps, float)  # a sum of 8-bit grey levels would overflow
    corners = [maps[:, row::2, column::2] for row in (0, 1) for column in (0, 1)]
    return np.asarray(sum(corners) / 4)


def blame_kernels(maps: Floats, delta: Floats, side: int) -> Floats:
    """The slope for each weight: its input times ``delta``, summed over every place it is used.

    Parameters
    ----------
    maps : ndarray of shape (n_images, height, width, channels_in)
        The input of the layer.
    delta : ndarray of shape (n_images, height - side + 1, width - side + 1, channels_out)
        The slope of the loss for each output of ``convolve``.
    side : int
        The side of a kernel.

    Returns
    -------
    slopes : ndarray of shape (channels_in, side, side, channels_out)
        The slope of the loss for each weight.

    Examples
    --------
    The first weight meets the inputs 0, 1, 3 and 4.

    >>> import numpy as np
    >>> from mlnotes.features.convolution import blame_kernels
    >>> maps = np.arange(9.0).reshape(1, 3, 3, 1)
    >>> blame_kernels(maps, np.ones((1, 2, 2, 1)), side=2)[0, :, :, 0].tolist()
    [[8.0, 12.0], [20.0, 24.0]]
    """
    windows = sliding_window_view(maps, (side, side), axis=(1, 2))
    return np.asarray(np.tensordot(windows, delta, axes=([0, 1, 2], [0, 1, 2])))


def blame_maps(kernels: Floats, delta: Floats) -> Floats:
    """Carry ``delta`` back along the weights to the maps that went in.

    Parameters
    ----------
    kernels : ndarray of shape (channels_in, side, side, channels_out)
        The weights of the layer.
    delta : ndarray of shape (n_images, rows, columns, channels_out)
        The slope of the loss for each output of ``convolve``.

    Returns
    -------
    slopes : ndarray of shape (n_images, rows + side - 1, columns + side - 1, channels_in)
        The slope of the loss for each input.

    Examples
    --------
    The middle pixel lies in all four windows, and a corner in only one.

    >>> import numpy as np
    >>> from mlnotes.features.convolution import blame_maps
    >>> blame_maps(np.ones((1, 2, 2, 1)), np.ones((1, 2, 2, 1)))[0, :, :, 0].tolist()
    [[1.0, 2.0, 1.0], [2.0, 4.0, 2.0], [1.0, 2.0, 1.0]]
    """
    (count, rows, columns, _), (channels, side) = delta.shape, kernels.shape[:2]
    shares = np.tensordot(delta, kernels, axes=(3, 3))
    blame = np.zeros((count, rows + side - 1, columns + side - 1, channels))
    for row, column in np.ndindex(side, side):
        blame[:, row : row + rows, column : column + columns] += shares[..., row, column]
    return blame


def unpool(delta: Floats) -> Floats:
    """Give each pixel of a pooled block a quarter of the block's ``delta``.

    Parameters
    ----------
    delta : ndarray of shape (n_images, rows, columns, channels)
        The slope of the loss for each output of ``pool``.

    Returns
    -------
    slopes : ndarray of shape (n_images, 2 * rows, 2 * columns, channels)
        The slope of the loss for each input of ``pool``.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.features.convolution import unpool
    >>> unpool(np.full((1, 1, 1, 1), 8.0))[0, :, :, 0].tolist()
    [[2.0, 2.0], [2.0, 2.0]]
    """
    return delta.repeat(2, axis=1).repeat(2, axis=2) / 4


def _check_even_sides(maps: Floats) -> None:
    if maps.shape[1] % 2 or maps.shape[2] % 2:
        message = _("maps must have an even height and width, not {shape}")
        raise ValueError(message.format(shape=maps.shape[1:3]))
