"""Folds that balance the classes and keep each group whole."""

import numpy as np

from mlnotes._arrays import Array, Ints
from mlnotes.evaluation.folds import deal
from mlnotes.i18n import _


def folds_of(strata: Array, groups: Array, most: int, seed: int, *, mixed: bool) -> Ints:
    """Each sample's fold, of at most ``most``. If ``mixed``, each holds two strata or more."""
    group_of = np.unique(groups, return_inverse=True)[1]
    counts = np.zeros((group_of.max() + 1, strata.max() + 1))
    np.add.at(counts, (group_of, strata), 1)
    enough = int(np.sort((counts > 0).sum(axis=0))[-2]) if mixed else len(counts)
    for k in range(min(most, enough), 1, -1):
        alone = len(counts) == len(strata)
        fold_of = deal(strata, k, seed) if alone else _deal_groups(counts, k, seed)[group_of]
        if all(len(np.unique(strata[fold_of == fold])) > mixed for fold in range(k)):
            return fold_of.astype(np.int64)
    raise ValueError(
        _(
            "There are too few groups to learn from some and test on others: each class must "
            "occur in at least 2 groups. Copies of a row count as one group."
        )
    )


def _deal_groups(counts: Array, k: int, seed: int) -> Ints:
    """The largest group left joins the fold that has least of its classes, or else fewest rows."""
    shares = counts / np.maximum(counts.sum(axis=0), 1)
    order = np.random.default_rng(seed).permutation(len(counts))
    held, fold_of = np.zeros((k, counts.shape[1])), np.zeros(len(counts), dtype=np.int64)
    for group in order[np.argsort(-shares.max(axis=1)[order], kind="stable")]:
        crowding = (held * shares[group]).sum(axis=1).round(12)
        fold_of[group] = np.lexsort((held.sum(axis=1).round(12), crowding))[0]
        held[fold_of[group]] += shares[group]
    return fold_of
