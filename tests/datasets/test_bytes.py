import random

import pytest
from babel import Locale

from mlnotes import datasets
from mlnotes.datasets._encodings import decode

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def read(tmp_path):
    def write_and_read(data, **options):
        (tmp_path / "t.csv").write_bytes(data)
        return datasets.read_table(tmp_path / "t.csv", **options)

    return write_and_read


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "Größe °C µg/m³ été AÇÃO € it’s José-Müller-Søren"),
        ("utf-8", "ʤ é μ я ǎ Ł ²"),
        ("gbk", "女 男 元 学校 职业 张伟 苹果"),
        ("big5", "女 姓名 台北"),
        ("shift_jis", "名前 東京 はい"),
        ("euc_kr", "이름 서울 성별"),
        ("cp1251", "Имя Москва нет"),
    ],
)
def test_one_word_is_enough(read, encoding, words):
    for word in words.split():
        assert read(f"{word};Klasse\n1;a\n2;b\n".encode(encoding)).columns == [word, "Klasse"]


@pytest.mark.parametrize(
    ("language", "encoding"),
    {
        **dict.fromkeys(["de", "fr", "es", "pt", "is"], "cp1252"),
        **{"zh": "gbk", "zh_Hant": "big5", "ja": "shift_jis", "ko": "euc_kr", "ru": "cp1251"},
        **{"pl": "cp1250", "cs": "cp1250", "tr": "cp1254", "el": "cp1253", "he": "cp1255"},
        **{"ar": "cp1256", "th": "cp874", "uk": "koi8-u", "vi": "utf-8"},
    }.items(),
)
def test_a_list_of_countries_in_its_own_encoding(language, encoding):
    names = [name for name in Locale.parse(language).territories.values() if not name.isascii()]
    data = "\n".join(random.Random(0).sample(names, 20)).encode(encoding, "ignore")
    assert decode(data, None)[0] == data.decode(encoding)


def test_doubt_is_a_note_or_a_question(read):
    assert "cp1251. If “Имя” looks wrong" in read("Имя,x\na,1\nb,2\n".encode("cp1251")).notes[0]
    assert "utf-8. If “δ” looks wrong" in read("a,x\n未,1\nb,2\n".encode("gbk")).notes[0]
    assert not read("姓名,x\né,1\nb,2\n".encode()).notes
    pets = "a,b\n猫,1\n狗,2\n".encode("gbk")
    with pytest.raises(datasets.FileError, match=r"row 2, column 1.*gbk / big5"):
        read(pets)
    assert read(pets, encoding="gbk")["a"].tolist() == ["猫", "狗"]


@pytest.mark.parametrize("name", ["stafftype", "par1", "PAR1", "GIF89a", "%PDF", "%PDF-1.4 share"])
def test_a_name_is_not_a_signature(read, name):
    assert read(f"{name},y\n1,a\n2,b\n".encode()).columns == [name, "y"]


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        (b"PAR1\x15\x04", "Parquet"),
        (b"\0\0\0\x20ftypisom", "MP4"),
        (b"GIF89a\x40\x01\xf0\0", "GIF"),
        (b'[\n  {\n    "a": 1', "JSON"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html>", "HTML"),
    ],
)
def test_a_signature_is_named(read, start, kind):
    with pytest.raises(datasets.FileError, match=kind):
        read(start)


@pytest.mark.parametrize("reader", [datasets.read_table, datasets.read_image, datasets.sheet_names])
@pytest.mark.parametrize("address", ["https://example.invalid/a.csv", "www.example.invalid/a"])
def test_a_web_address_is_not_a_file(reader, address):
    with pytest.raises(datasets.FileError, match="Download it first"):
        reader(address)
