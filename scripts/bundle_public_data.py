"""Rebuild the bundled photographs and UCI tables from scikit-image and scikit-learn."""

from pathlib import Path

import numpy as np
from skimage import data, transform
from sklearn import datasets

FOLDER = Path(__file__).parents[1] / "mlnotes" / "datasets" / "data"


def halved(picture):
    height, width = (side // 2 * 2 for side in picture.shape[:2])
    factors = (2, 2, 1)[: picture.ndim]
    return transform.downscale_local_mean(picture[:height, :width], factors).round()


def main():
    for name in ["camera", "coffee", "chelsea", "brick", "grass", "gravel"]:
        pixels = halved(getattr(data, name)()).astype(np.uint8)
        np.savez_compressed(FOLDER / f"{name}.npz", pixels=pixels)
    for name in ["iris", "wine", "breast_cancer", "digits"]:
        table = getattr(datasets, f"load_{name}")()
        np.savez_compressed(
            FOLDER / f"{name}.npz",
            X=table.data.astype(np.uint8) if name == "digits" else table.data,
            y=table.target.astype(np.uint8),
            feature_names=np.array(table.feature_names, dtype=str),
            class_names=np.array(table.target_names, dtype=str),
        )


if __name__ == "__main__":
    main()
