"""Decision trees: growing one, pruning it, and reading it as rules."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Array, Bools, Floats, Ints
from mlnotes._checks import as_matrix, check_choice, check_fitted, check_integer, check_number
from mlnotes._models import Classifier
from mlnotes.display import Table
from mlnotes.i18n import _
from mlnotes.rules._classifier import training_set
from mlnotes.rules.splits import CRITERIA, best_split

__all__ = ["DecisionTree", "Node", "grow", "prune"]

Bounds: TypeAlias = dict[int, tuple[float, float]]


@dataclass(eq=False)
class Node:
    """A question in a tree, or a leaf if it has no ``children``.

    Attributes
    ----------
    counts : ndarray of shape (n_classes,)
        How many training samples of each class reach this node.
    depth : int
        How many questions lie above it.
    feature : int
        The column that it asks about. This means nothing in a leaf.
    threshold : float
        Samples whose value is at most this go to the first child, and the rest to the second.
    children : tuple of int
        The places of its two children in the tree's list of nodes, which are after its own. The
        nodes do not hold one another, so that a tree of any depth can be copied or pickled.

    Examples
    --------
    >>> from mlnotes import rules
    >>> root = rules.DecisionTree().fit([[1], [2], [4]], ["a", "a", "b"]).nodes_[0]
    >>> root.counts.tolist(), root.mistakes, root.threshold, root.children
    ([2, 1], 1, 3.0, (1, 2))
    """

    counts: Ints
    depth: int
    feature: int = 0
    threshold: float = math.nan
    children: tuple[int, ...] = ()

    @property
    def mistakes(self) -> int:
        """How many of its training samples it would get wrong as a leaf."""
        return int(self.counts.sum() - self.counts.max())


def grow(X: Floats, members: Bools, criterion: str, max_depth: int | None) -> list[Node]:
    """Split every node that holds more than one class, until none is left that can be split.

    Parameters
    ----------
    X : ndarray of shape (n_samples, n_features)
        The training samples.
    members : ndarray of bool of shape (n_samples, n_classes)
        Their classes, one-hot.
    criterion : {"entropy", "gini"}
        The measure of impurity.
    max_depth : int or None
        The most questions on the way to any leaf, or None for no limit.

    Returns
    -------
    list of Node
        The root first, and every node before its children.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.trees import grow
    >>> nodes = grow(np.array([[0.0], [1]]), np.eye(2, dtype=bool), "entropy", None)
    >>> [node.counts.tolist() for node in nodes]
    [[1, 1], [1, 0], [0, 1]]
    """
    nodes = [Node(members.sum(axis=0), depth=0)]
    waiting = [(nodes[0], np.arange(len(X)))]
    while waiting:
        node, rows = waiting.pop()
        if node.mistakes == 0 or node.depth == max_depth:
            continue
        gain, node.feature, node.threshold = best_split(X[rows], members[rows], criterion)
        if gain >= 0:
            low = X[rows, node.feature] <= node.threshold
            node.children = len(nodes), len(nodes) + 1
            for part in rows[low], rows[~low]:
                nodes.append(Node(members[part].sum(axis=0), node.depth + 1))
                waiting.append((nodes[-1], part))
    return nodes


def prune(nodes: list[Node], price: float) -> None:
    """From the bottom up, make a leaf of each node whose branches do not earn their price.

    Of all the ways to cut the tree back, this leaves the smallest among those with the least
    training mistakes + ``price`` × leaves.

    Parameters
    ----------
    nodes : list of Node
        A tree from ``grow``, which is changed. Nodes that are cut off stay in the list.
    price : float
        The cost of a leaf, counted in training mistakes.

    Examples
    --------
    >>> import numpy as np
    >>> from mlnotes.rules.trees import grow, prune
    >>> nodes = grow(np.array([[0.0], [1]]), np.eye(2, dtype=bool), "entropy", None)
    >>> prune(nodes, price=2)
    >>> nodes[0].children
    ()
    """
    cost: dict[int, float] = {}
    for place, node in reversed(list(enumerate(nodes))):
        as_leaf = node.mistakes + price
        as_question = sum(cost[child] for child in node.children)
        if as_leaf <= as_question:
            node.children = ()
        cost[place] = as_question if node.children else as_leaf


class DecisionTree(Classifier):
    """Classifies a sample by a series of questions, each about one feature.

    The tree does not depend on the order of the training rows. Between equally good questions it
    takes the first feature, and then the lowest threshold.

    Parameters
    ----------
    criterion : {"entropy", "gini"}, default="entropy"
        The impurity that each question lowers as far as it can.
    max_depth : int or None, default=None
        The most questions on the way to any leaf, from 1. With None, the tree grows until the
        samples in each leaf are of one class or are all alike.
    price : float, default=0.0
        If above 0, the grown tree is pruned to the least training mistakes + ``price`` × leaves.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The class labels, sorted.
    n_features_in_ : int
        The number of columns in training.
    nodes_ : list of Node
        The root first. Follow ``children`` from there, since pruned nodes stay in the list.

    Examples
    --------
    >>> from mlnotes import rules
    >>> tree = rules.DecisionTree().fit([[1], [2], [4], [8]], ["a", "a", "b", "a"])
    >>> tree.predict([[0], [5]]).tolist()
    ['a', 'b']
    >>> tree.as_rules(["size"]).columns["If"]
    ['size ≤ 3', '3 < size ≤ 6', 'size > 6']
    """

    def __init__(
        self, criterion: str = "entropy", max_depth: int | None = None, price: float = 0.0
    ) -> None:
        self.criterion = criterion
        self.max_depth = max_depth
        self.price = price

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Grow the tree, and prune it if leaves have a price.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The training samples, as finite numbers. They need no scaling.
        y : array-like of shape (n_samples,)
            The class of each sample: all numbers or all text.

        Returns
        -------
        self : object
            This model, fitted.
        """
        check_choice(self.criterion, "criterion", CRITERIA)
        if self.max_depth is not None:
            check_integer(self.max_depth, "max_depth")
        check_number(self.price, "price", 0)
        X, self.classes_, positions = training_set(X, y)
        members = positions[:, None] == np.arange(len(self.classes_))
        self.nodes_ = grow(X, members, self.criterion, self.max_depth)
        if self.price:
            prune(self.nodes_, self.price)
        return self

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The share of each class among the training samples in the leaf that a sample reaches.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            A column for each of ``classes_``. A fully grown tree gives little but 0 and 1.
        """
        check_fitted(self, "nodes_")
        X = as_matrix(X, "X", columns=self.n_features_in_)
        shares = np.empty((len(X), len(self.classes_)))
        waiting = [(0, np.arange(len(X)))]
        while waiting:
            place, rows = waiting.pop()
            node = self.nodes_[place]
            if node.children and len(rows):
                low = X[rows, node.feature] <= node.threshold
                waiting += zip(node.children, (rows[low], rows[~low]), strict=True)
            else:
                shares[rows] = node.counts / node.counts.sum()
        return shares

    def predict(self, X: ArrayLike) -> Array:
        """The commonest class in the leaf that a sample reaches; in a tie, the first.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            The samples, with the same features as in training.

        Returns
        -------
        ndarray of shape (n_samples,)
            A label from ``classes_`` for each sample.
        """
        winners = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[winners])

    def leaves(self) -> list[tuple[Node, Bounds]]:
        """Each leaf from left to right, with the box of samples that reach it.

        Returns
        -------
        list of (Node, dict)
            The dictionary maps each column asked about on the way to ``(low, high)``, which
            stands for low < value ≤ high. Either end may be infinite.
        """
        check_fitted(self, "nodes_")
        found = []
        waiting: list[tuple[int, Bounds]] = [(0, {})]
        while waiting:
            place, bounds = waiting.pop()
            node = self.nodes_[place]
            if node.children:
                low, high = bounds.get(node.feature, (-math.inf, math.inf))
                waiting.append((node.children[1], bounds | {node.feature: (node.threshold, high)}))
                waiting.append((node.children[0], bounds | {node.feature: (low, node.threshold)}))
            else:
                found.append((node, bounds))
        return found

    def as_rules(self, feature_names: Sequence[str]) -> Table:
        """The tree as if-then rules, of which exactly one covers any sample.

        Parameters
        ----------
        feature_names : sequence of str
            A name for each column.

        Returns
        -------
        Table
            For each leaf its conditions, its answer, how many training samples it covers, and how
            many of those it gets wrong.
        """
        leaves = self.leaves()
        if isinstance(feature_names, str) or len(feature_names) != self.n_features_in_:
            message = _("feature_names must be a list of {count} names")
            raise ValueError(message.format(count=self.n_features_in_))
        return Table(
            {
                _("If"): [" ∧ ".join(_conditions(box, feature_names)) or "∅" for _n, box in leaves],
                _("Then"): [str(self.classes_[leaf.counts.argmax()]) for leaf, _b in leaves],
                _("Covers"): [int(leaf.counts.sum()) for leaf, _b in leaves],
                _("Wrong"): [leaf.mistakes for leaf, _b in leaves],
            }
        )


def _conditions(bounds: Bounds, names: Sequence[str]) -> Iterator[str]:
    for feature, (low, high) in bounds.items():
        if low == -math.inf:
            yield f"{names[feature]} ≤ {high:.12g}"
        elif high == math.inf:
            yield f"{names[feature]} > {low:.12g}"
        else:
            yield f"{low:.12g} < {names[feature]} ≤ {high:.12g}"
