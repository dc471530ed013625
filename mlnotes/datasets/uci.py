"""Four labelled tables of the UCI Machine Learning Repository (CC BY 4.0), via scikit-learn."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import check_choice
from mlnotes.datasets._bundle import DATA_FOLDER, load_arrays
from mlnotes.display import Result, Table
from mlnotes.i18n import _

__all__ = ["Dataset", "breast_cancer", "digits", "example_file", "iris", "wine"]


@dataclass(frozen=True, eq=False)
class Dataset(Result):
    """Samples in the rows of ``X``, and in ``y`` the position of each class in ``class_names``."""

    X: Floats
    y: Ints
    feature_names: tuple[str, ...]
    class_names: tuple[str, ...]

    def columns(self, *names: str) -> Floats:
        """The named features, as the columns of a matrix."""
        for name in names:
            check_choice(name, "names", self.feature_names)
        return self.X[:, [self.feature_names.index(name) for name in names]]

    def to_table(self) -> Table:
        """How many samples each class has."""
        counts = [int(np.sum(self.y == label)) for label in range(len(self.class_names))]
        caption = _("{samples} samples with {features} features.")
        return Table(
            {"y": range(len(counts)), _("Class"): self.class_names, _("Samples"): counts},
            caption=caption.format(samples=len(self.X), features=self.X.shape[1]),
        )


def _load(name: str) -> Dataset:
    arrays = load_arrays(name)
    return Dataset(
        arrays["X"].astype(np.float64),
        arrays["y"].astype(np.int64),
        tuple(arrays["feature_names"].tolist()),
        tuple(arrays["class_names"].tolist()),
    )


def iris() -> Dataset:
    """Four measurements of 150 flowers of three species (Anderson; Fisher, 1936)."""
    return _load("iris")


def example_file() -> Path:
    """The irises as an awkward CSV file: GBK, a title, semicolons, decimal commas and ids."""
    return DATA_FOLDER / "iris.csv"


def wine() -> Dataset:
    """Thirteen chemical measurements of 178 wines of three cultivars (Forina and others)."""
    return _load("wine")


def breast_cancer() -> Dataset:
    """Thirty measurements of cell nuclei in 569 biopsies (Wolberg, Street and Mangasarian).

    Malignant is class 1, the positive class. scikit-learn numbers the classes the other way.
    """
    stored = _load("breast_cancer")
    return Dataset(stored.X, 1 - stored.y, stored.feature_names, stored.class_names[::-1])


def digits() -> Dataset:
    """1,797 handwritten digits of 8×8 pixels with values 0 to 16 (Alpaydin and Kaynak)."""
    return _load("digits")
