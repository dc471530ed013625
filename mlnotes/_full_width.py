"""Advice for code that was typed with a Chinese keyboard's punctuation."""

import re
import unicodedata

from mlnotes.i18n import _

# The marks that NFKC leaves as they are, and what the same key types in English.
_SAME_KEY = str.maketrans("“”‘’。、【】《》—", "\"\"''.,[]<>-")
_CLOSING_QUOTES = {'"': "”“＂」", "'": "’‘＇』"}
_CORNER_QUOTES = str.maketrans("「」『』", "\"\"''")


def syntax_message(error: SyntaxError) -> str:
    """Python's message, or what to type instead if a full-width character is the cause."""
    line = error.text or ""
    found = _culprit(error.msg or "", line, (error.offset or 1) - 1)
    if found is None:
        return error.msg
    character, plain = line[found], _plain(line[found])
    if plain == " ":
        fault = _(
            "Line {line} has a full-width space at character {place}. Type an ordinary space."
        )
    else:
        fault = _(
            "Line {line} has the full-width {character} at character {place}. "
            "Type {plain} in its place."
        )
    advice = _(
        "Outside strings and comments, Python takes only half-width marks: switch your input "
        "method to English."
    )
    where = fault.format(line=error.lineno, place=found + 1, character=character, plain=plain)
    return f"{where}\n{advice}"


def _plain(character: str) -> str:
    return unicodedata.normalize("NFKC", character.translate(_SAME_KEY | _CORNER_QUOTES))


def _culprit(message: str, line: str, start: int) -> int | None:
    """Where in the line it is. Python has already passed over the strings and comments."""
    if named := re.match(r"invalid (?:non-printable )?character.*U\+([0-9A-F]+)", message):
        character = chr(int(named[1], 16))
        is_typable = _plain(character).isascii() and _is_wide(character)
        return _first_of(character, line, start) if is_typable else None
    if re.match("unterminated (f-)?string", message) and (
        quote := re.search("['\"]", line[start:])
    ):
        place = max(line.rfind(mark, start) for mark in _CLOSING_QUOTES[quote[0]])
        return place if place >= 0 else None
    return None


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "FW" or ord(character) in _SAME_KEY


def _first_of(character: str, line: str, start: int) -> int | None:
    # Before Python 3.12, a place inside an f-string is counted from its field.
    places = (line.find(character, start), line.find(character))
    return next((place for place in places if place >= 0), None)
