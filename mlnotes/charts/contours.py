"""Level curves by marching squares. The browser has no contouring library for Python."""

import numpy as np

from mlnotes._arrays import Floats


def level_curve(x: Floats, y: Floats, z: Floats, level: float) -> tuple[Floats, Floats]:
    """The segments along which z equals ``level``, as x and y with nan between segments."""
    grid = np.stack([*np.meshgrid(x, y), z - level], axis=-1)
    corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    following = np.roll(corners, -1, axis=2)
    # Walking round a cell crosses the level an even number of times, so crossings pair up.
    crossed = (corners[..., 2] > 0) != (following[..., 2] > 0)
    start, end = corners[crossed], following[crossed]
    share = start[:, 2:] / (start[:, 2:] - end[:, 2:])
    segments = (start + share * (end - start))[:, :2].reshape(-1, 2, 2)
    path = np.concatenate([segments, np.full((len(segments), 1, 2), np.nan)], axis=1)
    return path[..., 0].ravel(), path[..., 1].ravel()
