"""Features: turning a sample into numbers, and choosing among those numbers."""

from mlnotes.features.histograms import histogram_distances
from mlnotes.features.lbp import LBP_NEIGHBORS, lbp_codes, lbp_histogram
from mlnotes.features.pictures import patches, to_gray
from mlnotes.features.scaling import Standardizer

__all__ = [
    "LBP_NEIGHBORS",
    "Standardizer",
    "histogram_distances",
    "lbp_codes",
    "lbp_histogram",
    "patches",
    "to_gray",
]
