"""Reading a user's picture."""

import io
import re
import sys
import warnings
from typing import TYPE_CHECKING

import numpy as np

from mlnotes._arrays import Pixels
from mlnotes._checks import check_integer
from mlnotes._extras import needing
from mlnotes.datasets._files import FileError, FilePath, format_of, read_bytes
from mlnotes.i18n import _

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

__all__ = ["read_image"]

_MOST_PIXELS = 120_000_000
# Pillow knows more, some of which it would hand to outside programs.
_FORMATS = ["JPEG", "PNG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "PPM", "ICO", "JPEG2000"]


def read_image(path: FilePath, *, longest_side: int | None = None) -> Pixels:
    """A picture of up to 100 MB and 120 million pixels, upright and on white, as uint8.

    A grey picture has two dimensions, and any other is RGB. Of several frames, the first is read.
    A picture is shrunk to ``longest_side``, if that is given and it is larger. A picture of
    16 bits whose levels all fit in 8, 10, 12 or 14 is read at that depth, with a warning.

    Parameters
    ----------
    path : str or path-like
        A JPEG, PNG, GIF, BMP, TIFF, WebP, AVIF, PPM, ICO or JPEG 2000 file, as far as the installed
        Pillow reads them. The contents decide the format, not the suffix.
    longest_side : int, default=None
        The most pixels that either side may have; at least 1. The proportions are kept.

    Returns
    -------
    pixels : ndarray of uint8, shape (height, width) or (height, width, 3)
        Levels from 0 to 255.

    Raises
    ------
    FileError
        If the file is missing, too large, damaged or in another format.
    ImportError
        If Pillow, which comes with the ``files`` extra, is not installed.

    Examples
    --------
    >>> from PIL import Image
    >>> from mlnotes import datasets
    >>> Image.new("RGB", (40, 20), "red").save("flag.png")
    >>> pixels = datasets.read_image("flag.png", longest_side=10)
    >>> pixels.shape, pixels[0, 0].tolist()
    ((5, 10, 3), [255, 0, 0])
    """
    if longest_side is not None:
        check_integer(longest_side, "longest_side")
    with needing("Pillow", _("reading a picture")):
        from PIL import Image, ImageOps, UnidentifiedImageError
    data = read_bytes(path)
    too_large = FileError(_("The picture has more than the limit of 120 million pixels."))
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):  # about size and about odd metadata
            formats = [name for name in _FORMATS if name in Image.OPEN]
            opened = Image.open(io.BytesIO(data), formats=formats)
            if opened.width * opened.height > _MOST_PIXELS:
                raise too_large
            low_bytes = _low_bytes(Image.open(io.BytesIO(data), formats=formats))
            picture, bits = _eight_bits(ImageOps.exif_transpose(opened), low_bytes)
            picture = _on_white(picture)
    except Image.DecompressionBombError:
        raise too_large from None
    except FileError:
        raise
    except UnidentifiedImageError:
        message = _(
            "This file cannot be read as a picture. Its format is {kind}. Save it as JPEG or PNG."
        )
        raise FileError(message.format(kind=format_of(data) or _("unknown"))) from None
    except Exception as error:  # each of Pillow's decoders has errors of its own
        raise FileError(_("The picture is damaged: {cause}").format(cause=error)) from None
    if bits < 16:
        note = _(
            "The picture is stored in 16 bits, but its levels fit in {bits}. It was read as a "
            "picture of {bits} bits, or it would be nearly black."
        )
        warnings.warn(note.format(bits=bits), stacklevel=2)
    if longest_side is not None:
        picture.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    return np.array(picture, dtype=np.uint8)


def _low_bytes(opened: "ImageFile") -> "Image | None":
    """Of 16-bit colour Pillow keeps the high bytes. Told the other byte order, it gives the low."""
    from PIL import ImageOps

    tiles = []
    for tile in opened.tile:
        layout, *rest = tile.args if isinstance(tile.args, tuple) and tile.args else [tile.args]
        if not re.fullmatch("RGBA?;16[BLN]", str(layout)):
            return None
        big = str(layout)[-1] == "B" or (str(layout)[-1] == "N" and sys.byteorder == "big")
        swapped = str(layout)[:-1] + ("L" if big else "B")
        tiles.append(tile._replace(args=(swapped, *rest) if rest else swapped))
    opened.tile = tiles
    return ImageOps.exif_transpose(opened) if tiles else None


def _eight_bits(picture: "Image", low_bytes: "Image | None") -> tuple["Image", int]:
    """Scale deep levels down, which Pillow would cut off; and the depth assumed, if below 16."""
    from PIL import Image

    if low_bytes is not None:
        levels = np.asarray(picture)[..., :3] * np.uint16(256) + np.asarray(low_bytes)[..., :3]
        if (bits := _depth(levels.max())) < 16:
            pixels = np.array(picture)
            pixels[..., :3] = (levels * np.float32(255 / (2**bits - 1))).round()
            picture = Image.fromarray(pixels)
        return picture, bits
    if picture.mode[0] not in "IF":
        return picture, 16
    levels = np.asarray(picture, dtype=np.float32)
    top = 1 if picture.mode == "F" else 65535
    if not 0 <= levels.min() <= levels.max() <= top:
        message = _(
            "The picture's levels do not lie between 0 and {top}. Save it with 8 or 16 bits."
        )
        raise FileError(message.format(top=top))
    clear = levels == picture.info.get("transparency", -1)
    bits = 16 if picture.mode == "F" else _depth(levels.max(where=~clear, initial=0))
    top = min(top, 2**bits - 1)
    levels = np.where(clear, top, levels)
    return Image.fromarray((levels * (255 / top)).round().astype(np.uint8)), bits


def _depth(brightest: float) -> int:
    """Cameras and scanners often store 10, 12 or 14 bits in 16 without scaling them up."""
    return next((bits for bits in (8, 10, 12, 14) if 0 < brightest < 2**bits), 16)


def _on_white(picture: "Image") -> "Image":
    from PIL import Image

    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    if picture.has_transparency_data:
        picture = Image.alpha_composite(
            Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")
        )
    return picture.convert(mode)
