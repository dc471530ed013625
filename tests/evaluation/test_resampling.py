import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import model_selection
from sklearn.naive_bayes import GaussianNB

from mlnotes import datasets, evaluation

labels = st.lists(st.integers(5, 30), min_size=1, max_size=4).map(
    lambda sizes: np.repeat(range(len(sizes)), sizes)
)


@given(labels, st.integers(2, 5), st.integers(0, 99))
def test_k_fold_tests_once_trains_k_less_one_times_and_stratifies_as_scikit_learn(y, k, seed):
    folds = evaluation.k_fold(y, k, random_state=seed)
    assert set(np.bincount(np.concatenate([fold.test for fold in folds]))) == {1}
    assert set(np.bincount(np.concatenate([fold.train for fold in folds]))) == {k - 1}
    theirs = model_selection.StratifiedKFold(k).split(y, y)
    assert [np.bincount(y[f.test]).tolist() for f in folds] == [
        np.bincount(y[t]).tolist() for _, t in theirs
    ]


@given(labels, st.floats(0.25, 0.75))
def test_hold_out_parts_the_rows_and_keeps_the_shares(y, share):
    train, test = evaluation.hold_out(y, share)
    assert sorted([*train, *test]) == list(range(len(y)))
    assert abs(len(test) - share * len(y)) <= 0.5 + 1e-9
    assert np.abs(np.bincount(y[test]) - np.bincount(y) * len(test) / len(y)).max() <= 1


def test_a_tiny_class_is_on_both_sides_or_is_warned_of():
    y = np.repeat([0, 1], [18, 2])
    for train, test in evaluation.repeated_hold_out(y, 0.2, repeats=20):
        assert (y[train].sum(), y[test].sum(), len(test)) == (1, 1, 4)
    with pytest.warns(UserWarning, match="only 1"):
        evaluation.hold_out(y[:-1], 0.2)


def test_table_1_10():
    splits = evaluation.five_by_two(np.arange(20) % 2)
    assert len(splits) == len({tuple(split.test) for split in splits}) == 10
    for first, swapped in zip(splits[::2], splits[1::2], strict=True):
        np.testing.assert_array_equal(first, swapped[::-1])


def test_out_of_bag_share_tends_to_one_over_e_and_is_never_empty():
    splits = evaluation.bootstrap(np.zeros(2000))
    assert np.mean([len(test) for _, test in splits]) / 2000 == pytest.approx(1 / np.e, abs=0.003)
    for train, test in evaluation.bootstrap([0, 1]):
        assert (len(train), len(test)) == (2, 1)
        assert test[0] not in train


def test_cross_validation_agrees_with_scikit_learn_and_leaves_the_model_alone():
    iris, model = datasets.iris(), GaussianNB()
    ours = evaluation.cross_validate(model, iris.X, iris.y, evaluation.leave_one_out(iris.y))
    theirs = model_selection.cross_val_score(
        model, iris.X, iris.y, cv=model_selection.LeaveOneOut()
    )
    np.testing.assert_array_equal(ours.scores, theirs)
    assert not hasattr(model, "classes_")


def test_a_split_that_leaks_is_refused():
    with pytest.raises(ValueError, match="tests row 1 and trains on it"):
        evaluation.cross_validate(GaussianNB(), [[0], [1], [2]], [0, 1, 0], [([0, 1], [1, 2])])
