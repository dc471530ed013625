import contextlib
import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from mlnotes import datasets

ROUNDS = 25
RAMP = np.arange(256).reshape(16, 16)


def deep_color_png(levels):
    """Pillow cannot write 16-bit colour."""
    header = struct.pack(">IIBBBBB", levels.shape[1], levels.shape[0], 16, 2, 0, 0, 0)
    rows = b"".join(b"\0" + row.astype(">u2").tobytes() for row in levels)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each))
        for each in chunks
    )


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("name", ["grey.png", "grey.tif", "color.png"])
def test_fewer_bits_stored_in_sixteen(tmp_path, recwarn, bits, name):
    expected = np.dstack([RAMP, RAMP.T, 255 - RAMP]) if name == "color.png" else RAMP
    levels = (expected * (2**bits - 1) / 255).round().astype(np.uint16)
    if name == "color.png":
        (tmp_path / name).write_bytes(deep_color_png(levels))
    else:
        Image.fromarray(levels).save(tmp_path / name)
    np.testing.assert_array_equal(datasets.read_image(tmp_path / name), expected)
    assert [f"fit in {bits}" in str(each.message) for each in recwarn] == [True] * (bits < 16)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "BMP", "TIFF", "WEBP", "PPM", "ICO"])
def test_damage_brings_only_file_errors(tmp_path, kind):
    whole, chance, refused = io.BytesIO(), random.Random(0), ROUNDS
    Image.fromarray(RAMP.astype(np.uint8)).save(whole, kind)
    for _round in range(ROUNDS):
        data = bytearray(whole.getvalue())
        data[chance.randrange(min(len(data), 150))] = chance.randrange(256)
        (tmp_path / "p").write_bytes(data[: chance.choice([None, chance.randrange(len(data))])])
        with contextlib.suppress(datasets.FileError):
            assert datasets.read_image(tmp_path / "p").dtype == np.uint8
            refused -= 1
    assert refused
