"""Every name by which a reader may look for a term."""

from mlnotes._traditional import converter, to_traditional
from mlnotes.publish.glossary import Term, bare, other_names


def names_of(term: Term) -> list[list[str]]:
    """In three ranks: the term's own, those in the other script, and its other names in both."""
    own, others = [term["english"], term["chinese"], term["taiwan"]], other_names(term)
    own += map(bare, own.copy())
    ranks: list[list[str]] = []
    for names in (own, _respelt(own), others + _respelt(others)):
        seen = {"", *(name for rank in ranks for name in rank)}
        ranks.append([name for name in dict.fromkeys(names) if name not in seen])
    return ranks


def _respelt(names: list[str]) -> list[str]:
    ways = (simplified, converter("s2tw"), to_traditional)
    return [way(name) for name in names if not name.isascii() for way in ways]


def simplified(text: str) -> str:
    """The same words in Simplified characters."""
    return converter("tw2s")(text)
