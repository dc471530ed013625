import numpy as np
import pytest
from scipy.spatial.distance import cdist
from skimage.color import rgb2gray
from skimage.util import view_as_blocks

from mlnotes import datasets, features


def test_gray_agrees_with_scikit_image():
    coffee = datasets.photograph("coffee")
    np.testing.assert_allclose(features.to_gray(coffee / 255), rgb2gray(coffee))
    np.testing.assert_allclose(features.to_gray(coffee), 255 * rgb2gray(coffee), atol=0.5001)
    assert features.to_gray(coffee).dtype == np.uint8


def test_patches_agree_with_scikit_image_and_drop_the_leftover():
    picture = np.arange(70).reshape(7, 10)
    expected = view_as_blocks(picture[:6, :9], (3, 3)).reshape(-1, 3, 3)
    np.testing.assert_array_equal(features.patches(picture, 3), expected)


def test_histogram_distance_is_half_the_city_block_distance():
    p, q = np.split(np.random.default_rng(0).dirichlet(np.ones(6), size=7), [4])
    np.testing.assert_allclose(features.histogram_distances(p, q), cdist(p, q, "cityblock") / 2)


def test_wrong_shapes_are_refused():
    with pytest.raises(ValueError, match="grey or RGB"):
        features.to_gray(np.zeros((4, 4, 2)))
    with pytest.raises(ValueError, match="size must be at most 4"):
        features.patches(np.zeros((4, 4)), 5)
    with pytest.raises(ValueError, match="references must have 2 columns"):
        features.histogram_distances([[0.5, 0.5]], [[1.0]])
