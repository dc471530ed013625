"""How often a study's intervals hold the score that its models get on 4,000 new samples.

``python -m tests.support.interval_coverage SEEDS`` prints the share for each table and measure.
"""

import sys

import numpy as np

from mlnotes import rules, study
from mlnotes.study import _measures
from mlnotes.study._training import try_learner
from mlnotes.study.comparison import prepare


def _classes(shares, gap):
    def draw(rng, n):
        y = np.repeat(np.arange(len(shares)), np.round(n * np.array(shares)).astype(int))
        return rng.normal(size=(len(y), 3)) + gap * np.eye(3)[y], y

    return draw


def _numbers(degrees):
    def draw(rng, n):
        X = rng.normal(size=(n, 3))
        return X, X[:, 0] + rng.standard_t(degrees, n)

    return draw


KINDS = {
    "two classes, 40 rows": (_classes([0.5, 0.5], 1), 40, rules.LogisticRegression()),
    "nearly separate, 40 rows": (_classes([0.5, 0.5], 3), 40, rules.NearestNeighbors()),
    "10 in 200": (_classes([0.95, 0.05], 1.5), 200, rules.LogisticRegression()),
    "three classes, 90 rows": (_classes([0.5, 0.3, 0.2], 1.5), 90, rules.NearestNeighbors()),
    "a number, 40 rows": (_numbers(1000), 40, rules.Ridge()),
    "heavy tails, 100 rows": (_numbers(3), 100, rules.Ridge()),
}


def coverage(kind, seeds):
    """For each measure, the share of the seeds on which the interval holds the true score."""
    draw, n, model = KINDS[kind]
    held = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        (X, y), (new, truth) = draw(rng, n), draw(rng, 4000)
        found = study.compare_learners(X, y, learners={"it": model}, progress=lambda *_: None)
        known, unseen = prepare(X, y, new, None)
        classes = 0 if found.task == "number" else y.max() + 1
        answers, scores = try_learner(model, known, y, unseen, classes)
        true = {
            name: _measures.of_classes(name, truth, answers, scores)
            if classes
            else _measures.of_numbers(name, truth, answers, truth.var())
            for name in found.measure_names
        }
        held.append([value in found.interval("it", name) for name, value in true.items()])
    return dict(zip(true, np.mean(held, axis=0).round(3).tolist(), strict=True))


if __name__ == "__main__":
    for name in KINDS:
        print(name, coverage(name, range(1000, 1000 + int(sys.argv[1]))), flush=True)
