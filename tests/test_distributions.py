import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mlnotes._distributions import binomial_cdf, chi2_sf, f_sf, normal_sf, t_sf

degrees = st.integers(1, 2000)


def close(expected):
    return pytest.approx(expected, rel=1e-8, abs=1e-250)


@given(st.floats(-30, 30))
def test_normal(z):
    assert normal_sf(z) == close(stats.norm.sf(z))


@given(st.floats(0, 3000, allow_subnormal=False), degrees)
def test_chi_square(statistic, count):
    assert chi2_sf(statistic, count) == close(stats.chi2.sf(statistic, count))


@given(st.floats(-50, 50), degrees)
def test_student(statistic, count):
    assert t_sf(statistic, count) == close(stats.t.sf(statistic, count))


@given(st.floats(0, 200), degrees, degrees)
def test_fisher(statistic, above, below):
    assert f_sf(statistic, above, below) == close(stats.f.sf(statistic, above, below))


@given(st.integers(-1, 600), st.integers(0, 500), st.integers(0, 100))
def test_binomial(successes, trials, percent):
    expected = stats.binom.cdf(successes, trials, percent / 100)
    assert binomial_cdf(successes, trials, percent / 100) == close(expected)


def test_infinite_statistics():
    assert chi2_sf(math.inf, 3) == f_sf(math.inf, 2, 5) == t_sf(math.inf, 4) == 0
    assert t_sf(-math.inf, 4) == 1
