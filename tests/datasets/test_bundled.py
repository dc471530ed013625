import numpy as np
import pytest
from sklearn import datasets as reference

from mlnotes import datasets
from mlnotes.datasets._bundle import DATA_FOLDER


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
def test_tables_are_scikit_learns(name):
    ours, theirs = getattr(datasets, name)(), getattr(reference, f"load_{name}")()
    np.testing.assert_array_equal(ours.X, theirs.data)
    np.testing.assert_array_equal(
        np.array(ours.class_names)[ours.y], theirs.target_names[theirs.target].astype(str)
    )


def test_every_file_is_credited():
    credits = (DATA_FOLDER / "README.md").read_text(encoding="utf-8")
    files = [path.name for path in DATA_FOLDER.iterdir() if path.suffix in (".npz", ".csv")]
    assert [name for name in files if f"`{name}`" not in credits] == []


def test_changing_a_copy_leaves_the_data_alone():
    datasets.photograph("camera")[:] = 0
    assert datasets.photograph("camera").any()
