"""What the readers of a user's files share: size limits, and naming a file's real format."""

import codecs
import os
import re
from pathlib import Path
from typing import TypeAlias

from mlnotes.i18n import _

FilePath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 100 * 2**20
# A column's name can begin with any letters, so each pattern goes on to what no name would hold.
_SIGNATURES = {
    rb"%PDF-\d\.\d *(?:[\r\n%]|$)": "PDF",
    rb"\xd0\xcf\x11\xe0": "Office",
    rb"PK\x03\x04": "ZIP",
    rb"\x1f\x8b": "gzip",
    rb"BZh\d1AY&SY": "bzip2",
    rb"\xfd7zXZ\0": "xz",
    rb"7z\xbc\xaf\x27\x1c": "7z",
    rb"Rar!\x1a\x07": "RAR",
    rb"\x89PNG\r\n": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a.{0,6}[\0-\x08]": "GIF",
    rb"\0...ftypavif": "AVIF",
    rb"\0...ftyphei[cx]": "HEIC",
    rb"\0...ftypmif1": "HEIF",
    rb"\0...ftyp": "MP4",
    rb"PAR1[\0-\x08\x15]": "Parquet",
    rb"SQLite format 3\0": "SQLite",
    rb"\$FL[23]@\(#\)": "SPSS",
    rb"<stata_dta>": "Stata",
    rb"\s*<svg[\s/>]": "SVG",
    rb"\s*<\?xml\s": "XML",
    rb"(?i)\s*<(?:html[\s>]|!doctype\s)": "HTML",
    rb'\s*(?:\[\s*)?\{\s*"[^"]*"\s*:': "JSON",
}
_WEB_ADDRESS = re.compile(r"\s*(?:(?:https?|ftps?|s3|gs):[/\\]|www\.[^/\\]+\.\w+[/\\])", re.I)


class FileError(ValueError):
    """A file cannot be read, or could be read in more than one way.

    Examples
    --------
    >>> from mlnotes import datasets
    >>> try:
    ...     datasets.read_table("lost.csv")
    ... except datasets.FileError as error:
    ...     print(error)
    There is no file at lost.csv.
    """


def read_bytes(path: FilePath) -> bytes:
    """The whole of an ordinary file that is neither empty nor above the limit."""
    if not isinstance(path, str | os.PathLike):
        message = _("path must be a file's path, not {kind}")
        raise ValueError(message.format(kind=type(path).__name__))
    if _WEB_ADDRESS.match(str(path)) and not os.path.isfile(path):  # noqa: PTH113 (never raises)
        raise FileError(_("This is a web address. Download it first, then give the saved file."))
    try:
        file = Path(path).expanduser()
        if not file.is_file():
            message = _("There is no file at {path}.").format(path=file)
            raise FileError(message) from FileNotFoundError(file)  # a live page says why
        if file.stat().st_size > MOST_BYTES:
            raise FileError(_("The file is larger than the limit of 100 MB."))
        data = file.read_bytes()
    except (OSError, RuntimeError) as error:  # the latter for ~ with an unknown user
        raise FileError(_("The file cannot be opened: {cause}").format(cause=error)) from None
    if not data:
        raise FileError(_("The file is empty."))
    return data


def format_of(data: bytes) -> str | None:
    """The name of the format that the first bytes announce, if they announce one."""
    start = data[:1000].removeprefix(codecs.BOM_UTF8)
    found = (name for mark, name in _SIGNATURES.items() if re.match(mark, start, re.DOTALL))
    name = next(found, None)
    return _("old or password-protected Office (.xls, .doc)") if name == "Office" else name
