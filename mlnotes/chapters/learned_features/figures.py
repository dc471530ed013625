"""Drawings of LeNet-5's feature maps."""

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats
from mlnotes.charts import Bars, Image, Panel
from mlnotes.i18n import _

__all__ = ["layer_panels", "mosaic", "verdict_panel"]


def mosaic(tiles: ArrayLike, columns: int, gap: float = 0.0) -> Floats:
    """Pictures of one size laid out in rows, with a line of the level ``gap`` between them.

    Parameters
    ----------
    tiles : array-like of shape (n_tiles, height, width)
        Grey pictures, in reading order.
    columns : int
        The number of tiles in a row, which must divide ``n_tiles``.
    gap : float, default=0.0
        The grey level of the lines, which are one pixel wide.

    Returns
    -------
    ndarray of shape (n_rows * (height + 1) - 1, columns * (width + 1) - 1)
        One picture, with no line round its edge.

    Examples
    --------
    >>> from mlnotes.chapters.learned_features.figures import mosaic
    >>> mosaic([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], columns=2)
    array([[1., 2., 0., 5., 6.],
           [3., 4., 0., 7., 8.]])
    """
    framed = np.pad(np.asarray(tiles, float), [(0, 0), (1, 0), (1, 0)], constant_values=gap)
    if len(framed) % columns:
        message = _("columns must divide the number of tiles, {count}: {columns}")
        raise ValueError(message.format(count=len(framed), columns=columns))
    rows = [np.hstack(list(row)) for row in np.split(framed, len(framed) // columns)]
    return np.vstack(rows)[1:, 1:]


def layer_panels(maps: dict[str, Floats]) -> list[Panel]:
    """The first picture's maps in each hidden layer, each layer scaled to its brightest value.

    Parameters
    ----------
    maps : dict of str to ndarray of shape (n_pictures, n_rows, n_columns, n_channels)
        What each layer puts out, as ``LeNet5.feature_maps`` gives it.

    Returns
    -------
    list of Panel
        Six small panels, for C1, S2, C3, S4, C5 and F6. Each title gives the number of maps and
        their size.

    Examples
    --------
    >>> from mlnotes import datasets, features
    >>> from mlnotes.chapters.learned_features.figures import layer_panels
    >>> network = features.LeNet5(datasets.lenet_parameters())
    >>> maps = network.feature_maps(datasets.mnist_sample()[0][:1])
    >>> [panel.title for panel in layer_panels(maps)[:3]]
    ['C1: 6 × 28 × 28', 'S2: 6 × 14 × 14', 'C3: 16 × 10 × 10']
    """
    panels = []
    for name, columns in {"C1": 3, "S2": 3, "C3": 4, "S4": 4, "C5": 12, "F6": 12}.items():
        tiles = np.moveaxis(maps[name][0], 2, 0)
        tiles = tiles / max(tiles.max(), 1e-9)
        count, side = tiles.shape[:2]
        picture = mosaic(tiles, columns, gap=0.35) if side > 1 else tiles.reshape(-1, columns)
        title = f"{name}: {count} × {side} × {side}"
        panels.append(Panel(Image(picture, limits=(0, 1)), title=title, size="small"))
    return panels


def verdict_panel(chances: ArrayLike) -> Panel:
    """The probability of each digit.

    Parameters
    ----------
    chances : array-like of shape (10,)
        The probabilities of the digits 0 to 9.

    Returns
    -------
    Panel
        A small panel of ten bars, on an axis from 0 to 1.

    Examples
    --------
    >>> from mlnotes.chapters.learned_features.figures import verdict_panel
    >>> from mlnotes.charts import Chart
    >>> Chart(verdict_panel([0, 0.2, 0, 0, 0, 0, 0, 0.8, 0, 0]), caption="Probably a 7.")
    [Figure] Probably a 7.
    """
    frame = {"x_ticks": range(10), "y_ticks": [0, 0.5, 1], "y_limits": (0, 1), "height": 140}
    return Panel(Bars(range(10), chances), title=_("Output"), size="small", **frame)
