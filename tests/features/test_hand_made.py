import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import signal, spatial
from skimage import feature, transform

from mlnotes import datasets, features


@given(arrays(np.uint8, (5, 4, 3)), st.sampled_from([1, 2, 4, 8]))
def test_color_histogram_agrees_with_numpy(picture, bins):
    counts = np.histogramdd(picture.reshape(-1, 3), bins, range=[(0, 256)] * 3)[0]
    np.testing.assert_allclose(features.color_histogram(picture, bins), counts.ravel() / 20)


@given(arrays(np.uint8, (9, 11)), st.sampled_from(list(features.HAAR_PATTERNS)), st.integers(1, 3))
def test_haar_features_agree_with_adding_up_the_boxes(picture, pattern, size):
    kernel = np.kron(features.HAAR_PATTERNS[pattern], np.ones((size, size)))
    direct = signal.correlate2d(picture, kernel, mode="valid")
    np.testing.assert_array_equal(features.haar_map(picture, pattern, size), direct)
    total = transform.integral_image(picture)
    np.testing.assert_array_equal(features.integral_image(picture)[1:, 1:], total)


def test_turning_agrees_with_scikit_image():
    picture = datasets.photograph("camera").astype(float)
    ours, theirs = features.turn_and_scale(picture, 30), transform.rotate(picture, 30, order=1)
    np.testing.assert_allclose(ours[60:-60, 60:-60], theirs[60:-60, 60:-60], atol=1e-6)


@pytest.mark.parametrize(("angle", "scale"), [(35, 0.8), (-120, 1.3), (90, 1), (10, 0.5)])
def test_sift_matches_a_turned_and_scaled_photograph(angle, scale):
    picture = datasets.photograph("camera")
    # A camera further away averages over its larger pixels, rather than skipping some.
    farther = features.gaussian_blur(picture, 0.5 * np.sqrt(max(0, scale**-2 - 1)))
    before, after = map(features.sift, (picture, features.turn_and_scale(farther, angle, scale)))
    first, second = features.match_keypoints(before, after).T
    truth = features.move_points(before.positions[first], picture.shape, angle, scale)
    right = np.linalg.norm(after.positions[second] - truth, axis=1) < 2
    assert right.sum() >= 15
    assert right.mean() >= 0.8
    assert np.median(after.scales[second] / before.scales[first]) == pytest.approx(scale, rel=0.05)
    turned = np.angle(np.exp(1j * (before.angles[first] - after.angles[second]))[right].mean())
    assert np.degrees(turned) == pytest.approx(angle, abs=4)


def test_sift_finds_the_keypoints_that_scikit_image_finds():
    picture = features.edges.stretched(datasets.photograph("camera"))
    ours, theirs = features.sift(picture), feature.SIFT(upsampling=1)
    theirs.detect(picture)
    distances, nearest = spatial.KDTree(theirs.positions[:, ::-1]).query(ours.positions)
    assert np.mean(distances < 1) > 0.85
    assert np.median(ours.scales / theirs.sigmas[nearest]) == pytest.approx(1, abs=0.05)


@given(st.floats(0.1, 10), st.floats(-100, 100))
def test_sift_ignores_gain_and_offset(gain, offset):
    picture = datasets.photograph("camera")[40:90, 90:140]
    before, after = features.sift(picture), features.sift(gain * picture + offset)
    assert len(before.scales) > 0
    np.testing.assert_allclose(after.descriptors, before.descriptors, atol=1e-6)


def test_a_flat_or_tiny_picture_has_no_keypoints():
    for shape in [(40, 40), (5, 5)]:
        none = features.sift(np.zeros(shape))
        assert none.descriptors.shape == (0, 128)
        assert features.match_keypoints(none, none).shape == (0, 2)
