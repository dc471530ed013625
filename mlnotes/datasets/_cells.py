"""What one cell says: nothing, a number with perhaps a unit, or something else."""

import re
import unicodedata
from typing import NamedTuple

from mlnotes.datasets._sheets import StoredNumber

# What programs write for a missing value. These are gaps among text too, so case matters.
MISSING_MARKS = frozenset(
    r"""NA N/A n/a <NA> NaN nan NaT NULL null (null) \N ? ？ #N/A #NULL! #DIV/0! #VALUE! #REF!
    #NAME? #NUM! #SPILL! #CALC! #FIELD! #BLOCKED! #CONNECT! #BUSY! #UNKNOWN! #PYTHON! #ERROR!
    #GETTING_DATA #NV #WERT! #N/D #VALEUR! #¡VALOR! #Н/Д #ЗНАЧ!""".split()  # noqa: SIM905
)
# Among numbers these are gaps as well. Among text they may be real labels.
_GAP = re.compile(
    r"""[-—–−.…?*/:]* | n[./]?[ad]\.? | k\.\ ?a\. | [-+]?nan%? | <null> | none | nil | missing
    | unknown | undefined | 无 | 無 | 暂无 | 空 | 缺失 | 未知
    | \#[¡¿]?[^\W\d][\w/]*[!?] | \#\w/\w | \#na | \#{3,} | err:\d{3} | -?1\.\#(?:ind|qnan)""",
    re.VERBOSE | re.IGNORECASE,
)
_LOWER_MARKS = {mark.lower() for mark in MISSING_MARKS}
_INFINITY = re.compile(r"[-+−]?(?:inf|infinity|∞|1\.#inf)%?", re.IGNORECASE)

CURRENCY = r"\$(?:US|CA)|£GB|(?:[A-Z]{1,2})?\$|[¢£¥฿₠-₿]|[万亿]?元|円|원|zł|Kč|kr\.?"
_CODES = "USD|EUR|GBP|CNY|RMB|JPY|CHF|INR|CAD|AUD|HKD"
_SAME_UNIT = {"EUR": "€", "GBP": "£", "£GB": "£", "INR": "₹", "kr.": "kr"}
_SAME_UNIT |= dict.fromkeys(["USD", "US$", "$US"], "$")
_SAME_UNIT |= dict.fromkeys(["元", "CNY", "RMB"], "¥")
# A code needs a space or a fraction after it, since CAD101 is more likely a course than a price.
_UNIT = re.compile(
    rf"^[-+(]?\s?(?P<before>%|{CURRENCY}|(?:{_CODES})(?= |\S+[.,]))\s*"
    rf"|\s?(?P<after>[%‰]|{CURRENCY}|{_CODES})(?=\)?$)"
)
_LONGEST_AMOUNT = 60


def _pattern(point: str, group: str) -> re.Pattern[str]:
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if group == "," else ""
    whole = rf"\d+|[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+{lakhs}"
    number = rf"[-+]?(?:(?:{whole})(?:[{point}]\d*)?|[{point}]\d+)(?:[eE][-+]?\d+)?"
    return re.compile(number, re.ASCII)


_NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}


class Amount(NamedTuple):
    """A cell that is a number. ``marks`` are the decimal marks under which it is one."""

    digits: str
    marks: str
    unit: str = ""
    bracketed: bool = False
    stored: bool = False

    def value(self, mark: str) -> float:
        """The number, if ``mark`` is the decimal mark."""
        if self.stored:
            return float(self.digits)
        digits = self.digits.replace("," if mark == "." else ".", "").replace(",", ".")
        return float(digits.replace(" ", "").replace("'", ""))


def is_gap(cell: str) -> bool:
    """Whether the cell would be missing in a column of numbers."""
    if cell[-1:].isdigit() and cell[:1] not in "Ee":  # the usual case, quickly
        return False
    return cell.lower() in _LOWER_MARKS or bool(_GAP.fullmatch(cell)) or is_infinite(cell)


def is_infinite(cell: str) -> bool:
    """Whether the cell is a way of writing infinity."""
    return bool(_INFINITY.fullmatch(cell))


def readings(cell: str) -> str:
    """The decimal marks under which the cell is a number: ".", ",", both or neither."""
    return amount.marks if (amount := amount_in(cell)) else ""


def amount_in(cell: str) -> Amount | None:
    """The number in a cell such as 12, 1.5e3, 85%, 1.234,50 € or ($5), or None."""
    if isinstance(cell, StoredNumber):
        digits, unit = (cell, "") if cell[-1].isdigit() else _without_unit(cell)
        return Amount(digits, ".,", unit, stored=True)
    if cell.isascii() and cell.isdigit():  # the usual case, quickly
        return Amount(cell, ".,")
    text = _plain(cell)
    if marks := _marks(text):
        return Amount(text, marks)
    if len(text) > _LONGEST_AMOUNT:
        return None
    digits, unit = _without_unit(text)
    if bracketed := bool(re.fullmatch(r"\(.*\)", digits)):
        digits = "-" + digits[1:-1].strip()
    elif unit not in "%‰":  # accounts write nought as a dash, and whole sums as 5,-
        digits = "0" if digits == "-" else re.sub("(?<=[0-9])[.,][-–]$", "", digits)
    return Amount(digits, marks, unit, bracketed) if (marks := _marks(digits)) else None


def _marks(digits: str) -> str:
    return "".join([mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(digits)])


def _without_unit(text: str) -> tuple[str, str]:
    if not (found := _UNIT.search(text)):
        return text, ""
    side = "before" if found["before"] else "after"
    rest = text[: found.start(side)].strip() + text[found.end() :]
    return rest, _SAME_UNIT.get(found[side], found[side])


def _plain(cell: str) -> str:
    if cell.isascii() or re.search("[²³¹⁰-₉①-⒛]", cell):  # 10² must not become 102
        return cell
    return unicodedata.normalize("NFKC", cell).replace("−", "-").replace("’", "'")
