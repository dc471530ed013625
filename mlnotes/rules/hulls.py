"""The shortest gap between the convex hulls of two sets of points (Wolfe, 1976)."""

import numpy as np

from mlnotes._arrays import Array, Floats
from mlnotes._old_names import old_attributes
from mlnotes.i18n import _
from mlnotes.rules.conjunctions import SearchLimitError

__all__ = ["can_shorten", "shortest_blend", "shortest_gap"]
__getattr__ = old_attributes(__name__)

# Among coordinates between −1 and 1, a gap below this cannot be told from rounding.
TOUCHING = 1e-12


def shortest_gap(
    positives: Floats, negatives: Floats, max_steps: int
) -> tuple[Floats, Array, Floats]:
    """The shortest p − q between two hulls, with the pairs of rows that it blends and their shares.

    Parameters
    ----------
    positives : ndarray of shape (n_positives, n_features)
        The points of one set. Coordinates must lie between −1 and 1.
    negatives : ndarray of shape (n_negatives, n_features)
        The points of the other, on the same scale.
    max_steps : int
        The most steps to take. Each brings in one pair of points, or finds that none would help.

    Returns
    -------
    gap : ndarray of shape (n_features,)
        The shortest vector from the hull of ``negatives`` to the hull of ``positives``.
    pairs : ndarray of int of shape (n_pairs, 2)
        For each difference in the blend, its row of ``positives`` and its row of ``negatives``.
    shares : ndarray of shape (n_pairs,)
        The weight of each difference. They are positive and add up to 1.

    Raises
    ------
    SearchLimitError
        If the search has not ended after ``max_steps`` steps.

    Examples
    --------
    The point of a segment that is nearest the origin is here halfway along it.

    >>> import numpy as np
    >>> from mlnotes.rules.hulls import shortest_gap
    >>> segment, origin = np.array([[1.0, 0.0], [0.0, 1.0]]), np.zeros((1, 2))
    >>> gap, pairs, shares = shortest_gap(segment, origin, max_steps=100)
    >>> gap.round(6).tolist(), pairs.tolist(), shares.round(6).tolist()
    ([0.5, 0.5], [[0, 0], [1, 0]], [0.5, 0.5])
    """
    pairs, shares = np.array([[0, 0]]), np.ones(1)
    gap, steps = positives[0] - negatives[0], 0
    while True:
        steps += 1
        _check_steps(steps, max_steps)
        # The sample of each class that reaches furthest towards the other, along the gap.
        i, j = np.argmin(positives @ gap), np.argmax(negatives @ gap)
        new = positives[i] - negatives[j]
        held = positives[pairs[:, 0]] - negatives[pairs[:, 1]]
        if not can_shorten(gap, new, held):
            return gap, pairs, shares
        # Blend the new pair in, and forget any pair whose share falls to zero.
        gap, shares = shortest_blend(np.vstack([held, new]), np.append(shares, 0.0))
        pairs = np.vstack([pairs, [i, j]])
        pairs, shares = pairs[shares > 0], shares[shares > 0]


def can_shorten(gap: Floats, new: Floats, held: Floats) -> bool:
    """Whether blending ``new`` into ``gap`` would shorten it by more than rounding.

    Parameters
    ----------
    gap : ndarray of shape (n_features,)
        The shortest blend of the rows of ``held``.
    new : ndarray of shape (n_features,)
        Another difference between two points whose coordinates lie between −1 and 1.
    held : ndarray of shape (n_pairs, n_features)
        The differences in the blend.

    Returns
    -------
    bool
        True if ``new`` reaches less far along ``gap`` than all of ``held``, and ``gap`` is not
        already as good as zero.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.hulls import can_shorten
    >>> gap = np.array([1.0, 0.0])
    >>> [can_shorten(gap, np.array(new), gap[None]) for new in ([0.5, 1.0], [1.0, 1.0])]
    [True, False]
    """
    length = np.linalg.norm(gap)
    rounding = 1e-10 * length**2 + 1e-14 * length
    return bool(length > TOUCHING and new @ gap < np.min(held @ gap) - rounding)


def shortest_blend(corners: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """Move ``shares`` towards the shortest blend, dropping each corner whose share runs out.

    Parameters
    ----------
    corners : ndarray of shape (n_corners, n_features)
        The vectors to blend.
    shares : ndarray of shape (n_corners,)
        The weight of each at the start. None is negative, and they add up to 1.

    Returns
    -------
    blend : ndarray of shape (n_features,)
        The shortest weighted average of the corners that were not dropped.
    shares : ndarray of shape (n_corners,)
        Its weights, which are 0 for the corners that were.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.hulls import shortest_blend
    >>> blend, shares = shortest_blend(np.array([[2.0, 0.0], [0.0, 2.0]]), np.array([1.0, 0.0]))
    >>> blend.round(6).tolist(), shares.round(6).tolist()
    ([1.0, 1.0], [0.5, 0.5])
    """
    used = np.ones(len(corners), dtype=bool)
    while True:
        target = np.zeros(len(corners))
        point, target[used] = _nearest_in_flat(corners[used])
        falling = np.flatnonzero(target < 0)
        if len(falling) == 0:
            return point, target
        reach = shares[falling] / (shares[falling] - target[falling])
        shares = np.maximum(shares + reach.min() * (target - shares), 0)
        used[falling[reach.argmin()]] = False


def _nearest_in_flat(corners: Floats) -> tuple[Floats, Floats]:
    """The point nearest the origin on the flat through ``corners``, and its weights."""
    edges, point, along = (corners[1:] - corners[0]).T, corners[0], np.zeros(len(corners) - 1)
    directions, lengths, recipes = np.linalg.svd(edges, full_matrices=False)
    real = lengths > 1e-15 * lengths.max(initial=0)
    directions, recipes = directions[:, real], recipes[real] / lengths[real, None]
    for _pass in range(3):  # each pass removes the rounding error of the one before
        step = point @ directions
        point, along = point - directions @ step, along - step @ recipes
    return point, np.append(1 - along.sum(), along)


def _check_steps(steps: int, max_steps: int) -> None:
    if steps > max_steps:
        message = _("the solver had not finished after max_iter={max_steps} steps")
        raise SearchLimitError(message.format(max_steps=max_steps))
