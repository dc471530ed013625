import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import ndimage
from skimage.feature import local_binary_pattern

from mlnotes import datasets, features

pictures = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, min_side=3, max_side=9))


def test_figure_1_21():
    assert features.lbp_codes(datasets.lbp_window()).tolist() == [[0b10011101]] == [[157]]


@pytest.mark.parametrize(("comparison", "code"), [(">", 176), (">=", 180)])
def test_a_tie_follows_the_named_comparison(comparison, code):
    window = [[110, 20, 200], [30, 100, 150], [40, 100, 60]]
    assert features.lbp_codes(window, comparison=comparison).tolist() == [[code]]


@given(pictures)
def test_agrees_with_a_window_by_window_filter(picture):
    weights = np.array([128, 64, 32, 1, 0, 16, 2, 4, 8])
    expected = ndimage.generic_filter(picture, lambda w: weights @ (w > w[4]), size=3)
    np.testing.assert_array_equal(features.lbp_codes(picture), expected[1:-1, 1:-1])


def test_side_neighbors_agree_with_scikit_image():
    # scikit-image interpolates the corners, so only the four sides can be compared.
    camera = datasets.photograph("camera")
    ours = features.lbp_codes(camera, comparison=">=")
    right, top, left, bottom = ((ours >> bit) & 1 for bit in (4, 6, 0, 2))
    theirs = local_binary_pattern(camera, P=4, R=1)[1:-1, 1:-1]
    np.testing.assert_array_equal(right + 2 * top + 4 * left + 8 * bottom, theirs)


@given(pictures)
def test_invariant_to_an_increasing_change_of_light(picture):
    relit = 3 * np.sqrt(picture.astype(float)) - 7
    np.testing.assert_array_equal(features.lbp_codes(relit), features.lbp_codes(picture))


@given(pictures)
def test_histogram_holds_the_share_of_each_code(picture):
    counts, _ = np.histogram(features.lbp_codes(picture), bins=256, range=(0, 256))
    np.testing.assert_allclose(features.lbp_histogram(picture), counts / counts.sum())


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ([], "image is empty"),
        (np.zeros((2, 5)), "at least 3×3"),
        (np.zeros((4, 4, 3)), "to_gray"),
        (np.full((3, 3), np.nan), "image contains NaN"),
        ([[1, 2, 3], [4, 5]], "unequal length"),
    ],
)
def test_bad_pictures_are_refused(image, cause):
    with pytest.raises(ValueError, match=cause):
        features.lbp_codes(image)
