"""The front page's challenge can be won with one feature only, for the reason that it gives."""

import itertools

import numpy as np
import pytest
from scipy.optimize import linprog

from mlnotes.chapters.front_page.birds import measured_birds
from mlnotes.chapters.front_page.explorers import part_the_penguins

SHOWN = {name: column[::3] for name, column in measured_birds().items()}


def has_a_line(*features):
    X = np.column_stack([*(SHOWN[name] for name in features), np.ones(len(SHOWN["mass"]))])
    signs = np.where(SHOWN["species"] == "Gentoo", 1, -1)[:, None]
    return linprog(np.zeros(X.shape[1]), -signs * X, -np.ones(len(X)), bounds=(None, None)).success


@pytest.mark.parametrize("feature", ["mass", "bill_length", "bill_depth"])
def test_only_the_bills_thickness_wins_and_not_alone(feature):
    assert has_a_line("flipper", feature) == (feature == "bill_depth")
    assert not has_a_line(feature)
    assert not has_a_line("flipper")


def test_the_sliders_reach_many_winning_lines_and_start_at_none():
    captions = [
        part_the_penguins(feature="bill_depth", left=left, right=right).caption
        for left, right in itertools.product(range(170, 241, 4), repeat=2)
    ]
    assert sum(caption.startswith("You have won") for caption in captions) >= 10
    assert part_the_penguins(feature="bill_depth").caption.startswith("Not yet")


def test_mass_mostly_repeats_the_flipper():
    assert np.corrcoef(SHOWN["mass"], SHOWN["flipper"])[0, 1] ** 2 > 0.5
