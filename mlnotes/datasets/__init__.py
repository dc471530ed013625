"""Small bundled data sets, each with its origin and licence. Nothing is downloaded."""

from mlnotes.datasets.lbp_example import lbp_window
from mlnotes.datasets.outdoor_example import LabeledRows, outdoor_exercise
from mlnotes.datasets.photographs import PHOTOGRAPHS, TEXTURES, photograph
from mlnotes.datasets.uci import Dataset, breast_cancer, digits, iris, wine

__all__ = [
    "PHOTOGRAPHS",
    "TEXTURES",
    "Dataset",
    "LabeledRows",
    "breast_cancer",
    "digits",
    "iris",
    "lbp_window",
    "outdoor_exercise",
    "photograph",
    "wine",
]
