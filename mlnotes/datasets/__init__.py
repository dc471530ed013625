"""Small bundled data sets, each with its origin and licence. Nothing is downloaded."""

from mlnotes.datasets._workbook import sheet_names
from mlnotes.datasets.demsar import Benchmark, demsar_table
from mlnotes.datasets.images import read_image
from mlnotes.datasets.lbp_example import lbp_window
from mlnotes.datasets.mnist import lenet_parameters, mnist_rivals, mnist_sample
from mlnotes.datasets.outdoor_example import LabeledRows, outdoor_exercise
from mlnotes.datasets.palmer import penguins
from mlnotes.datasets.photographs import PHOTOGRAPHS, TEXTURES, photograph
from mlnotes.datasets.rings import noisy_rings
from mlnotes.datasets.selection_example import feature_tables
from mlnotes.datasets.staff_example import staff
from mlnotes.datasets.tables import DataTable, FileError, read_table
from mlnotes.datasets.texts import (
    EIGHT_WORDS,
    TWO_SENTENCES,
    WordCounts,
    license_counts,
    passage_counts,
)
from mlnotes.datasets.uci import Dataset, breast_cancer, digits, example_file, iris, wine

__all__ = [
    "EIGHT_WORDS",
    "PHOTOGRAPHS",
    "TEXTURES",
    "TWO_SENTENCES",
    "Benchmark",
    "DataTable",
    "Dataset",
    "FileError",
    "LabeledRows",
    "WordCounts",
    "breast_cancer",
    "demsar_table",
    "digits",
    "example_file",
    "feature_tables",
    "iris",
    "lbp_window",
    "lenet_parameters",
    "license_counts",
    "mnist_rivals",
    "mnist_sample",
    "noisy_rings",
    "outdoor_exercise",
    "passage_counts",
    "penguins",
    "photograph",
    "read_image",
    "read_table",
    "sheet_names",
    "staff",
    "wine",
]
