"""Tables in which the label has nothing to do with the features.

``python -m tests.support.noise_tables SEEDS`` prints how often each kind is called a finding.
"""

import sys

import numpy as np

from mlnotes import datasets, study


def _classes(*counts):
    return np.repeat(np.arange(len(counts)), counts)


def _numbered(rng, y):
    columns = {"CustomerID": rng.integers(1, 9, len(y)).cumsum(), "x": rng.normal(size=len(y))}
    return {
        "data": datasets.DataTable({**columns, "y": y}, rows=np.arange(len(y)) + 2),
        "label": "y",
    }


def _plain(rng, y, width, **options):
    return {"data": rng.normal(size=(len(y), width)), "label": y, **options}


def _coins(rng, y, width, **options):
    return {"data": rng.integers(2, size=(len(y), width)), "label": y, **options}


def _repeated(rng, y):
    return {"data": rng.normal(size=(len(y), 4)).repeat(4, axis=0), "label": y.repeat(4)}


def _grouped(rng, y, *, mixed=False):
    """Groups of very different sizes, whose rows are alike. In ``mixed`` ones labels vary too."""
    groups = np.repeat(np.arange(len(y)), rng.geometric(0.25, len(y)))
    X = rng.normal(size=(len(y), 3))[groups] + rng.normal(0, 0.3, (len(groups), 3))
    labels = np.where(
        mixed & (rng.random(len(groups)) < 0.3), rng.choice(y, len(groups)), y[groups]
    )
    return {"data": X, "label": labels, "groups": groups}


NOISE = {
    "5 against 5": lambda rng: _plain(rng, _classes(5, 5), 2),
    "6 against 6, 50 coins": lambda rng: _coins(rng, _classes(6, 6), 50),
    "sorted, one column": lambda rng: _plain(rng, _classes(30, 30), 1),
    "sorted, one coin": lambda rng: _coins(rng, _classes(30, 30), 1),
    "sorted, 30 columns": lambda rng: _plain(rng, _classes(30, 30), 30),
    "the best of 100 coins": lambda rng: _coins(rng, _classes(20, 20), 100, select=1, folds=5),
    "numbered": lambda rng: _numbered(rng, _classes(30, 30)),
    "repeated": lambda rng: _repeated(rng, _classes(15, 15)),
    "6 in 200": lambda rng: _plain(rng, _classes(194, 6), 3),
    "grouped": lambda rng: _grouped(rng, _classes(12, 12)),
    "mixed groups": lambda rng: _grouped(rng, _classes(12, 12), mixed=True),
    "3 classes": lambda rng: _plain(rng, _classes(20, 20, 20), 10),
    "4 unequal classes": lambda rng: _plain(rng, _classes(60, 10, 5, 5), 1),
    "3 classes, repeated": lambda rng: _repeated(rng, _classes(8, 8, 8)),
    "3 classes, grouped": lambda rng: _grouped(rng, _classes(8, 8, 8)),
    "number, one column": lambda rng: _plain(rng, rng.normal(size=30), 1),
    "number, 30 columns": lambda rng: _plain(rng, rng.normal(size=60), 30),
    "number, heavy tails": lambda rng: _plain(rng, rng.standard_cauchy(60), 3),
    "number, mostly 0": lambda rng: _plain(rng, rng.lognormal(0, 2, 80) * _classes(65, 15), 2),
    "number, numbered": lambda rng: _numbered(rng, np.sort(rng.normal(size=60))),
    "number, repeated": lambda rng: _repeated(rng, rng.normal(size=25)),
    "number, grouped": lambda rng: _grouped(rng, rng.normal(size=20)),
}


def findings(kind, seeds, **options):
    """How many of the seeds give a table of this kind in which the study finds something."""
    tables = (NOISE[kind](np.random.default_rng(seed)) for seed in seeds)
    return sum(
        study.compare_learners(**table | options, progress=lambda *_: None).clear
        for table in tables
    )


if __name__ == "__main__":
    for name in NOISE:
        print(f"{name}: {findings(name, range(int(sys.argv[1])), folds=5)}", flush=True)
