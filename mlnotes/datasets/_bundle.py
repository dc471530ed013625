"""Access to the files in ``data``, whose origins and licences are in ``data/README.md``."""

from functools import cache
from pathlib import Path

import numpy as np

from mlnotes._arrays import Array

DATA_FOLDER = Path(__file__).parent / "data"


@cache
def _stored(name: str) -> dict[str, Array]:
    with np.load(DATA_FOLDER / f"{name}.npz") as archive:
        return dict(archive)


def load_arrays(name: str) -> dict[str, Array]:
    """The arrays of ``data/<name>.npz``, as copies that the caller may change."""
    return {key: array.copy() for key, array in _stored(name).items()}
