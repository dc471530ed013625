"""Finding copies that were rounded or jittered: small knots of rows, far from all the others."""

import numpy as np

from mlnotes._arrays import Floats, Ints
from mlnotes.study._copies import equal_rows, sizes_of

_APART = 3  # the next row is so many times as far away as the furthest of the knot
_LARGEST_KNOT = 30
_PROBES = 200


def near_copies(numbers: Floats, classes: Ints | None) -> Ints:
    """A grouping of the rows whose measurements nearly coincide, if too many do for chance."""
    alone = np.arange(len(numbers), dtype=np.int64)
    fine = [each for each in numbers.T if len(np.unique(each[np.isfinite(each)])) > 10]
    if len(fine) < 2:  # along a single line, chance ties many knots
        return alone
    scaled = np.column_stack([_scaled(column) for column in fine])
    points, point_of = np.unique(scaled, axis=0, return_inverse=True)
    probes = range(0, len(points), len(points) // _PROBES + 1)
    knotted = sum(_is_blurred(points, probe) for probe in probes)
    # In a plane about one row in nine is in a knot by chance, and in more dimensions fewer.
    if knotted < len(probes) / 5 + 2 * np.sqrt(len(probes)):
        return alone
    knots = [_knot(points, each) for each in range(len(points))]
    groups = np.array([knot.min() for knot in knots], dtype=np.int64)[point_of]
    if classes is None:
        return groups
    # A knot that holds most of a class is what that class looks like.
    is_class = sizes_of(equal_rows(np.column_stack([groups, classes]))) > sizes_of(classes) / 2
    return np.where(is_class, len(alone) + alone, groups)


def _scaled(column: Floats) -> Floats:
    known = column[np.isfinite(column)]
    low, middle, high = np.percentile(known, [25, 50, 75])
    spread = high - low or np.ptp(known)
    scaled = (np.where(np.isfinite(column), column, middle) - middle) / spread
    return np.asarray(scaled.clip(-1e100, 1e100))  # so that squares stay finite


def _is_blurred(points: Floats, place: int) -> bool:
    """Whether a point is in a knot, and not just on a curve, as when one column follows another."""
    size = len(_knot(points, place))
    if size == 1:
        return False
    offsets = points - points[place]
    inside, outside = offsets[np.argsort((offsets**2).sum(axis=1))[[1, size]]]
    return bool(abs(inside @ outside) < 0.95 * np.linalg.norm(inside) * np.linalg.norm(outside))


def _knot(points: Floats, place: int) -> Ints:
    """The points that lie with this one, apart from the rest. It may be alone."""
    most = min(max(len(points) // 10, 4), _LARGEST_KNOT)
    squares = ((points - points[place]) ** 2).sum(axis=1)
    nearest = np.sort(np.partition(squares, most)[: most + 1])
    edges = nearest[:-1][nearest[1:] >= _APART**2 * nearest[:-1]]
    return np.flatnonzero(squares <= edges[-1]).astype(np.int64)
