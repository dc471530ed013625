"""The flat (point, line, plane and so on) through a set of points that changes one at a time."""

import numpy as np

from mlnotes._arrays import Floats

# Lengths below this share of the coordinates that gave them are rounding errors.
ROUNDING = 16 * float(np.finfo(np.float64).eps)
SHORTEST = 1e-100


class Flat:
    """The affine hull of ``X[members]``, which must stay affinely independent.

    It keeps orthonormal directions within the flat, and each one's recipe as a combination of
    the members. Adding or removing a member updates both, which is far cheaper than starting anew.
    """

    def __init__(self, X: Floats, first: int) -> None:
        self.X, self.members = X, [first]
        self._directions, self._recipes = np.empty((0, X.shape[1])), np.empty((0, 1))

    def project(self, index: int) -> tuple[Floats, Floats]:
        """Weights that sum to 1, and a perpendicular: X[index] = weights·X[members] + gap."""
        corners, point = self.X[self.members], self.X[index]
        weights = np.eye(1, len(corners))[0]
        edges, offset = corners - corners[0], point - corners[0]
        for _ in range(3):  # each pass removes the rounding error of the one before
            weights += self._directions @ (offset - weights @ edges) @ self._recipes
        gap = offset - weights @ edges
        for _ in range(3):
            gap -= self._directions @ gap @ self._directions
        # Judged feature by feature, so that one in large units cannot drown the rest.
        sizes = np.maximum(np.abs(corners).max(axis=0), np.abs(point))
        noise = ROUNDING * np.abs(weights).sum() * sizes + SHORTEST
        if len(corners) > len(point) or (np.abs(gap) <= noise).all():
            gap[:] = 0
        return weights, gap

    def add(self, index: int, weights: Floats, gap: Floats) -> None:
        """Take in a point off the flat, given what ``project`` returned for it."""
        length = np.linalg.norm(gap)
        recipes = np.zeros((len(weights), len(weights) + 1))
        recipes[:-1, :-1], recipes[-1] = self._recipes, np.append(-weights, 1) / length
        self._directions, self._recipes = np.vstack([self._directions, gap / length]), recipes
        self.members.append(index)

    def remove(self, index: int) -> None:
        """Let a member go, and the one direction that depends on it."""
        place = self.members.index(index)
        # A Householder reflection leaves the member in one recipe only.
        mirror = self._recipes[:, place] / np.linalg.norm(self._recipes[:, place])
        lost = int(np.abs(mirror).argmax())
        mirror[lost] += np.sign(mirror[lost])
        for rows in (self._directions, self._recipes):
            rows -= np.outer(mirror, mirror @ rows / abs(mirror[lost]))
        self._directions = np.delete(self._directions, lost, axis=0)
        self._recipes = np.delete(np.delete(self._recipes, lost, axis=0), place, axis=1)
        del self.members[place]

    def slope(self, heights: Floats) -> Floats:
        """The shortest w for which wᵀx + b takes the given values at the members."""
        corners = self.X[self.members]
        w = np.zeros(self.X.shape[1])
        for _ in range(3):
            errors = heights - heights[0] - (corners - corners[0]) @ w
            w += self._recipes @ errors @ self._directions
        return w
