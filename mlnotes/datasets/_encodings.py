"""Working out how a text file was encoded.

The words that are not ASCII are decoded in each likely encoding, and the reading that is least
surprising as writing wins. If another comes close, the reader is asked. General detectors are
made for running text, and on a short table mostly guess wrong.
"""

import codecs
import itertools
import re

from mlnotes.datasets import _writing as writing
from mlnotes.datasets._files import FileError
from mlnotes.i18n import _

_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Supersets of GBK and Big5, as Windows writes them.
_WIDER = {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950"}


def _latin(alphabets: str) -> list[writing.Language]:
    return [writing.alphabet(letters, latin=True) for letters in alphabets.split()]


def _script(letters: str) -> list[writing.Language]:
    return [writing.alphabet(letters, latin=False)]


# The last is for a table of names, which mixes the languages of western Europe.
_WESTERN = _latin(
    "äöüß àâçèéêëîïôùûœ áéíñóúü àáâãçéêíóôõú àèéìòù äåéö åæéø áæéíðóöúýþ "
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœšž"
)
_CENTRAL = _latin("łęąóżśćńź íáéěřýčžšůúňťďôľä áéóöőíüúű ăţşîâ čšžćđ")
_CYRILLIC = _script("оаеинтрслвкпмдуяыізьбгйчюхжцшщфэъёїєјљњћђўґџ")
# Each encoding, the bits by which it is less expected than GBK, and the languages written in it.
_CANDIDATES: dict[str, tuple[int, list[writing.Language]]] = {
    "cp1252": (0, _WESTERN),
    "gbk": (0, [writing.simplified, writing.traditional]),
    "big5": (2, [writing.traditional]),
    "cp932": (4, [writing.japanese]),
    "cp949": (4, [writing.korean]),
    "cp1251": (5, _CYRILLIC),
    "cp1250": (7, _CENTRAL),
    "cp1254": (5, _latin("ıüşçğöâ")),
    "cp1257": (9, _latin("āīēšņļūžķģč ėšųįžąūčę äõüöšž")),
    "iso8859-2": (11, _CENTRAL),
    "mac-roman": (9, _WESTERN),
    "cp850": (9, _WESTERN),
    "euc-jp": (10, [writing.japanese]),
    "koi8-u": (12, _CYRILLIC),
    "cp866": (12, _CYRILLIC),
    "cp1253": (10, _script("αοιετνρσκηπμυλςίόάέδγήωχθύφβώξζψϊΐϋ")),
    "cp1255": (12, _script("יוהלארתבמנשםעדקחפסכגטצןזךףץ")),
    "cp1256": (10, _script("اليمونرتبةدعسفكهقأحجشطصخىإزغضذثئءآظؤپچگژک")),
    "cp874": (12, _script("านรอกเงม่ยลวัี้ดทสติบะปคหแพขจชไใโูุื์็ำศถณษธผซึภญฟฐฉฮฝฤฏฎๆฯ๊๋ฬฒฑฆฌ")),
}
_CLEAR_LEAD = 3  # bits, so eight times as likely
# Latin, phonetic, Greek, Cyrillic, Armenian, Hebrew and Arabic letters in present use.
_LIVING = re.compile(
    "[\0-\x7f\xa0-ſƏƒƠơƯưǍ-ǜȘ-țɐ-ʞʣ-ʨʰʲʷʻʼˆ-ˑ\u0300-\u030cΆ-ΩΫ-ώϑϕϵЀ-џҐ-ғҚқҢңҮ-ұӘәӨөա-ևא-ת،-۹]*"
)


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    name = encoding or marked or _guess(data)
    try:
        text = data.decode(_WIDER.get(name.lower(), name))
    except LookupError:
        raise ValueError(_("encoding is not known: {name!r}").format(name=name)) from None
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(_WIDER.get(name.lower(), name), "ignore")
        message = _("Row {row} is not valid {encoding}: the file is damaged or mixes encodings.")
        raise FileError(message.format(row=before.count("\n") + 1, encoding=name)) from None
    text = text.removeprefix("\ufeff").rstrip("\0\x1a")
    if control := _CONTROL.search(text):
        mended, count = _CONTROL.subn("\ufffd", text)
        if "\0" not in text and 1000 * count < len(text):  # strays, as pasted text has
            return mended, name
        message = _("Row {row} holds binary data, so this is not a text table.")
        raise FileError(message.format(row=text.count("\n", 0, control.start()) + 1))
    return text, name


def encoding_notes(text: str, name: str) -> list[str]:
    """For an encoding that was worked out but is not beyond doubt, a word by which to check it."""
    first = re.search("[^\0-\x7f]", text)
    sample = text[max(0, first.start() - 15) :][:2000] if first else ""
    if not (word := re.search(r"\w{0,15}[^\0-\x7f]\w{0,15}", sample)):
        return []
    letters = re.sub("[\0-\x7f]", "", sample)
    if name == "utf-8":
        as_gbk = letters.encode().decode("gbk", "replace")
        doubtful = all(writing.simplified(each) == writing.COMMON for each in as_gbk)
    elif name in _WIDER:
        common = sum(writing.traditional(each) == writing.COMMON for each in letters)
        doubtful = 3 * common < len(letters)
    else:
        doubtful = name in _CANDIDATES
    note = _("The text was read as {encoding}. If “{word}” looks wrong, choose the encoding.")
    return [note.format(encoding=name, word=word[0])] * doubtful


def _guess(data: bytes) -> str:
    even, odd = (data[start:4000:2].count(0) for start in (0, 1))
    if max(even, odd) > 3 * min(even, odd) + len(data[:4000]) / 40 and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    words = _foreign_words(data)
    likely = _utf8_or_rivals(data, words) or _least_surprising(words)
    if len(likely) == 1:
        return likely[0]
    message = _(
        "The encoding is unclear from row {row}, column {column} on: it may be {names}. "
        "Choose the encoding, or save the file as UTF-8."
    )
    lines = re.split(rb"[\x80-\xff]", data, maxsplit=1)[0].split(b"\n")
    column = len(re.split(rb"[,;\t]", lines[-1]))
    names = " / ".join(likely) or _("a rare one")
    raise FileError(message.format(row=len(lines), column=column, names=names))


def _foreign_words(data: bytes) -> list[bytes]:
    """The first different words that are not ASCII. No candidate has a byte below "0" in one."""
    found = re.finditer(rb"[0-9@-~]?[\x80-\xff][0-9@-\xff]*", data)
    words = dict.fromkeys(word[0][:60] for word in itertools.islice(found, 50_000))
    return list(words)[:100]


def _decoded(words: list[bytes], name: str) -> list[str]:
    decoder = codecs.getincrementaldecoder(_WIDER.get(name, name))
    return [decoder("replace").decode(word, final=len(word) < 60) for word in words]


def _utf8_or_rivals(data: bytes, words: list[bytes]) -> list[str]:
    """Other encodings are seldom valid UTF-8, except for a Chinese character or two in GBK."""
    texts = _decoded(words, "utf-8")
    letters = re.sub("[\0-\x7f]", "", "".join(texts))
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return ["utf-8"] * (5 * letters.count("\ufffd") < len(letters))  # damaged, if anything
    is_writing = all(_LIVING.fullmatch(text) and not writing.starts_badly(text) for text in texts)
    if is_writing or max(letters) >= "\u0800" or re.search("[A-Za-z]", "".join(texts)):
        return ["utf-8"]
    chinese = [each for each in "".join(_decoded(words, "gbk")) if not each.isascii()]
    rarest = max(map(writing.simplified, chinese))
    if rarest == writing.COMMON:
        return ["gbk"]
    return ["utf-8", "gbk"] if rarest == writing.EVERYDAY else ["utf-8"]


def _least_surprising(words: list[bytes]) -> list[str]:
    """The best encoding and any close to it that read differently. None if all give nonsense."""
    readings: dict[tuple[str, ...], tuple[float, str]] = {}
    for name, (rarity, languages) in _CANDIDATES.items():
        texts = tuple(_decoded(words, name))
        bits = min(sum(writing.surprise(text, each) for text in texts) for each in languages)
        score = rarity + bits + writing.NONSENSE * "".join(texts).count("\ufffd"), name
        readings[texts] = min(score, readings.get(texts, score))
    ranked = sorted(readings.values())
    least = ranked[0][0]
    if least > writing.NONSENSE + writing.COMMON * sum(map(len, words)):
        return []
    lead = 1 if ranked[0][1] == "cp1252" else _CLEAR_LEAD  # by far the commonest of its kin
    return [name for bits, name in ranked if bits < least + lead]
