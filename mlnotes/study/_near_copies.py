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
    knotted = [probe for probe in probes if _is_blurred(points, probe)]
    # In a plane about one row in nine is in a knot by chance, and in more dimensions fewer.
    if len(knotted) < len(probes) / 5 + 2 * np.sqrt(len(probes)):
        return alone
    # Knots that lie side by side do not stand out, but are as small as those that do.
    reach = 2 * np.median([_squares(points, each)[_knot(points, each)].max() for each in knotted])
    knot_of = np.arange(len(points), dtype=np.int64)
    for each in range(len(points)):
        near = np.union1d(_knot(points, each), np.flatnonzero(_squares(points, each) <= reach))
        knot_of[np.isin(knot_of, knot_of[near])] = knot_of[each]
    groups = knot_of[point_of]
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


def _squares(points: Floats, place: int) -> Floats:
    return np.asarray(((points - points[place]) ** 2).sum(axis=1))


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
    squares = _squares(points, place)
    nearest = np.sort(np.partition(squares, most)[: most + 1])
    edges = nearest[:-1][nearest[1:] >= _APART**2 * nearest[:-1]]
    return np.flatnonzero(squares <= edges[-1]).astype(np.int64)
