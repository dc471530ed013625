"""Every exported class with ``fit``, each with an instance and data that it can learn from."""

import inspect
from functools import partial

import numpy as np

from mlnotes import datasets, evaluation, features, rules
from tests.support.public import DEFINITIONS

CLASSES = {
    value.__name__: value
    for path, value in DEFINITIONS.items()
    if path.split(".")[1] in ("features", "rules", "evaluation")
    and inspect.isclass(value)
    and hasattr(value, "fit")
}
every_model = sorted(CLASSES)

# Any other class is made with no arguments.
_MAKERS = {
    "ByColumns": lambda: features.ByColumns(([0], features.Imputer())),
    "GridSearch": lambda: evaluation.GridSearch(
        rules.NearestNeighbors, {"n_neighbors": [1, 3]}, splitter=partial(evaluation.k_fold, k=2)
    ),
    "KMeans": lambda: rules.KMeans(2, n_init=2),
    "MLPClassifier": lambda: rules.MLPClassifier(epochs=30),
    "Pipeline": lambda: rules.Pipeline(features.Standardizer(), rules.LogisticRegression()),
    "SelectBest": lambda: features.SelectBest(1),
}


def make(name):
    return _MAKERS.get(name, CLASSES[name])()


def data_for(name):
    """Two classes that lie well apart. They are sorted, so folds that ignore them do badly."""
    if name == "LeNet5":
        images, digits = datasets.mnist_sample()
        rows = np.concatenate([np.flatnonzero(digits == digit)[:2] for digit in (0, 1)])
        return images[rows].reshape(4, -1), digits[rows]
    y = np.repeat([0, 1], 12)
    if name == "BagOfWords":
        return [["a", "fish"]] * 12 + [["a", "red", "hen"]] * 12, y
    return np.random.default_rng(0).integers(0, 3, (24, 3)) + 10.0 * y[:, None], y
