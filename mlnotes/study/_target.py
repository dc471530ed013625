"""From the labels as given to what the learners predict: 0 or 1, a class's number, or a number."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlnotes import features
from mlnotes._arrays import Array, Bools
from mlnotes.i18n import _
from mlnotes.study._writing import listed

_FEWEST_IN_A_CLASS = 5
_FEWEST_NUMBERS = 10


@dataclass(frozen=True, eq=False)
class Target:
    """``y`` and ``strata`` are for the samples that are ``kept``. Folds balance the strata."""

    y: Array
    strata: Array
    kept: Bools
    positive: str = ""
    classes: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def target_of(labels: Array, groups: Array, task: str, positive: Any) -> Target:
    """Settle which of the three tasks this is, and check that there is enough to learn from."""
    if task == "number":
        return _numbers(labels)
    classes, places = np.unique(labels, return_inverse=True)
    names = [str(each) for each in classes.tolist()]
    if positive is not None:
        return _one_class(labels == positive, str(positive))
    # A class that lies in one group cannot be both learnt and tested.
    usable = np.array([len(np.unique(groups[places == k])) > 1 for k in range(len(names))])
    if len(names) == 2 or usable.sum() < 2:
        usable[:] = True
    kept, notes = usable[places], []
    if not usable.all():
        note = _("Classes that lie in one group cannot be tested, and were left out: {names}.")
        notes.append(note.format(names=listed([names[k] for k in np.flatnonzero(~usable)])))
    names = [names[k] for k in np.flatnonzero(usable)]
    y = (np.cumsum(usable) - 1)[places[kept]].astype(np.int64)
    counts = np.bincount(y, minlength=2)
    _check_size(int(np.sort(counts)[-2]))
    if len(names) == 2:
        rarer = int(counts[1] <= counts[0])
        note = _("“{positive}” was taken as the positive class, being the rarer of the two.")
        if counts[0] == counts[1]:
            note = _("The two classes are equally common. “{positive}” was taken as the positive.")
        y = (y == rarer).astype(np.int64)
        return Target(y, y, kept, names[rarer], (), (*notes, note.format(positive=names[rarer])))
    return Target(y, y, kept, "", tuple(names), tuple(notes))


def _one_class(members: Bools, name: str) -> Target:
    y = np.asarray(members, dtype=np.int64)
    _check_size(int(np.bincount(y, minlength=2).min()))
    return Target(y, y, np.ones(len(y), dtype=bool), name)


def _check_size(count: int) -> None:
    if count < _FEWEST_IN_A_CLASS:
        message = _("Each class needs at least 5 samples, but one has only {count}.")
        raise ValueError(message.format(count=count))


def _numbers(labels: Array) -> Target:
    y = np.asarray(labels, dtype=np.float64)
    if len(y) < _FEWEST_NUMBERS:
        message = _("Predicting a number needs at least 10 samples, but there are only {count}.")
        raise ValueError(message.format(count=len(y)))
    if np.abs(y).max() > 1e100 or np.ptp(y) < 1e-100:
        raise ValueError(_("The label's numbers are too large or too small to square."))
    return Target(y, features.quantile_bins(y, 4), np.ones(len(y), dtype=bool))
