"""Features: turning a sample into numbers, and choosing among those numbers."""

from mlnotes.features.bag_of_words import (
    BagOfWords,
    cosine_similarity,
    inverse_document_frequency,
    term_frequency,
    tf_idf,
)
from mlnotes.features.color import color_histogram
from mlnotes.features.dependence import (
    ChiSquare,
    chi_square,
    contingency_table,
    entropy,
    mutual_information,
)
from mlnotes.features.edges import CannyStages, canny, canny_stages
from mlnotes.features.filters import correlate, gaussian_blur, laplacian, sobel, zero_crossings
from mlnotes.features.histograms import histogram_distances
from mlnotes.features.lbp import LBP_NEIGHBORS, lbp_codes, lbp_histogram
from mlnotes.features.pictures import patches, to_gray
from mlnotes.features.ranking import SelectBest, quantile_bins
from mlnotes.features.scaling import Standardizer
from mlnotes.features.segmentation import jieba_words, longest_match
from mlnotes.features.subsets import SubsetSearch, exhaustive_search, forward_search

__all__ = [
    "LBP_NEIGHBORS",
    "BagOfWords",
    "CannyStages",
    "ChiSquare",
    "SelectBest",
    "Standardizer",
    "SubsetSearch",
    "canny",
    "canny_stages",
    "chi_square",
    "color_histogram",
    "contingency_table",
    "correlate",
    "cosine_similarity",
    "entropy",
    "exhaustive_search",
    "forward_search",
    "gaussian_blur",
    "histogram_distances",
    "inverse_document_frequency",
    "jieba_words",
    "laplacian",
    "lbp_codes",
    "lbp_histogram",
    "longest_match",
    "mutual_information",
    "patches",
    "quantile_bins",
    "sobel",
    "term_frequency",
    "tf_idf",
    "to_gray",
    "zero_crossings",
]
