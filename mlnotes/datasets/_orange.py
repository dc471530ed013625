"""Orange's declarations: two rows of types and roles under the names, or prefixes such as cD#."""

import re
from typing import NamedTuple

from mlnotes.datasets._kinds import kind
from mlnotes.datasets._sheets import Rows

_TYPE = re.compile("[cdst]|continuous|discrete|string|text|time|numeric|categorical")
_ROLES = re.compile(r"(?:(?:[cmiw]|class|meta|ignore|weight|[^\s=]++=(?:\\ |\S)*+)(?: +|$))*+")
_NO_FEATURE = {"i", "ignore", "m", "meta", "w", "weight"}
_PREFIXED = re.compile(r"(?:[cmi]?([CDST])|[cmi])#(\S.*)")


class Declared(NamedTuple):
    """The bare names, the places of text and of what is no feature, and the rows that declare."""

    names: list[str]
    text: set[int]
    ignore: set[int]
    rows: list[int]


NOTHING = Declared([], set(), set(), [])


def declared(names: list[str], rows: Rows, header: int) -> Declared:
    """What the file says of its columns, which is nothing unless it is Orange's."""
    types, roles = rows.get(header + 1, []), rows.get(header + 2, [])
    known = [cell for cell in types if _TYPE.fullmatch(cell)]
    listed = [cell for cell in types if " " in cell]  # a discrete column may list its values
    typed = known and len(known) + len(listed) + types.count("") == len(types)
    first = rows.get(header + 3, [])
    spelt_out = "class" in roles or "continuous" in known or "discrete" in known
    # Letters such as c and d may be answers, so the first sample must bear them out.
    borne_out = first and not any(
        letter == "c" and kind(cell) == "word" for letter, cell in zip(types, first, strict=False)
    )
    unlike_data = any(len(cell) > 1 for cell in known) or not all(roles) or len(roles) < len(types)
    declares = (spelt_out and (first or roles)) or (unlike_data and borne_out)
    if typed and declares and all(map(_ROLES.fullmatch, roles)):
        numeric = ("", "c", "continuous", "numeric")
        text = {at for at, cell in enumerate(types) if cell not in numeric}
        ignore = {at for at, cell in enumerate(roles) if _NO_FEATURE.intersection(cell.split())}
        return Declared(names, text, ignore, [at for at in (header + 1, header + 2) if at in rows])
    matches = [_PREFIXED.fullmatch(name) for name in names]
    text = {at for at, match in enumerate(matches) if match and match[1] in ("D", "S")}
    ignore = {at for at, match in enumerate(matches) if match and match[0][0] in _NO_FEATURE}
    bare = [match[2] if match else name for match, name in zip(matches, names, strict=True)]
    return Declared(bare, text, ignore, [])
