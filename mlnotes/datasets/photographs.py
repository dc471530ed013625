"""Six CC0 photographs from scikit-image, at half their original size."""

from mlnotes._arrays import Pixels
from mlnotes._checks import check_choice
from mlnotes.datasets._bundle import load_arrays

__all__ = ["PHOTOGRAPHS", "TEXTURES", "photograph"]

TEXTURES = ("brick", "grass", "gravel")
PHOTOGRAPHS = ("camera", "coffee", "chelsea", *TEXTURES)


def photograph(name: str) -> Pixels:
    """A picture as uint8: camera, coffee, chelsea (a cat), brick, grass or gravel.

    Coffee (200×300) and chelsea (150×225) are RGB. The others are grey and 256×256.
    """
    check_choice(name, "name", PHOTOGRAPHS)
    return load_arrays(name)["pixels"]
