import numpy as np
import pytest
from PIL import Image

from mlnotes import datasets

CAT = datasets.photograph("chelsea")


@pytest.fixture
def read(tmp_path):
    def save_and_read(picture, suffix, **options):
        path = tmp_path / f"照 片.{suffix}"
        picture.save(path, **options)
        pixels = datasets.read_image(path)
        assert pixels.dtype == np.uint8
        return pixels

    return save_and_read


def distance(first, second):
    assert first.shape == second.shape
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.parametrize(("orientation", "turns"), [(1, 0), (3, 2), (6, 1), (8, 3)])
def test_exif_rotation(read, orientation, turns):
    exif = Image.Exif()
    exif[0x0112] = orientation
    assert (
        distance(read(Image.fromarray(np.rot90(CAT, turns)), "jpg", exif=exif, quality=95), CAT) < 4
    )


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [("P", "png"), ("P", "gif"), ("CMYK", "jpg"), ("CMYK", "tif"), ("RGBA", "webp")],
)
def test_color_modes(read, mode, suffix):
    assert (
        distance(
            read(Image.fromarray(CAT).convert(mode, palette=Image.Palette.ADAPTIVE), suffix), CAT
        )
        < 6
    )


def test_transparency_becomes_white(read):
    black = Image.fromarray(np.uint8([[[0, 0, 0, 255], [0, 0, 0, 0], [0, 0, 0, 128]]]))
    assert read(black, "png").tolist() == [[[0] * 3, [255] * 3, [127] * 3]]
    assert read(black.convert("LA"), "png").tolist() == [[0, 255, 127]]
    assert read(Image.new("P", (1, 1)), "png", transparency=0).tolist() == [[[255] * 3]]


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_sixteen_bits_are_scaled_not_clipped(read, suffix):
    camera = datasets.photograph("camera")
    np.testing.assert_array_equal(
        read(Image.fromarray(camera.astype(np.uint16) * 257), suffix), camera
    )


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (b"%PDF-1.7", "PDF"),
        (b"<svg/>", "SVG"),
        (b"a,b", "unknown"),
    ],
)
def test_an_unreadable_format_is_named(tmp_path, content, name):
    (tmp_path / "photo.jpg").write_bytes(content)
    with pytest.raises(datasets.FileError, match=name):
        datasets.read_image(tmp_path / "photo.jpg")


def test_damage_limits_and_shrinking(read, tmp_path):
    path = tmp_path / "cat.jpg"
    Image.fromarray(CAT).save(path)
    assert datasets.read_image(path, longest_side=45).shape == (30, 45, 3)
    path.write_bytes(path.read_bytes()[:3000])
    with pytest.raises(datasets.FileError, match="damaged"):
        datasets.read_image(path)
    with pytest.raises(datasets.FileError, match="120 million"):
        read(Image.new("1", (11_000, 11_000)), "png")
