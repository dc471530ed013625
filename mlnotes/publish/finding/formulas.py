"""A formula as one line of plain text, for a search result."""

from bs4 import Tag

_RAISED = dict(zip("0123456789+−-niT⊤′*∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿⁱᵀᵀ′**", strict=True))
_LOWERED = dict(zip("0123456789+−-aehijklmnoprstxβ", "₀₁₂₃₄₅₆₇₈₉₊₋₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜₓᵦ", strict=True))
_ACCENTS = {"^": "\u0302", "ˉ": "\u0304", "¯": "\u0304", "‾": "\u0304", "~": "\u0303"}
_SPACED = set("=≈≠<>≤≥+−×→⇒∈∧∨±")
_INVISIBLE = dict.fromkeys([*range(0x2061, 0x2065), 0x200B], " ")


def formula_text(mathml: Tag) -> str:
    """Scripts become Unicode's where it has them, and fractions and roots get brackets."""
    if mathml.name == "annotation":  # the LaTeX
        return ""
    parts = [formula_text(child) for child in mathml.children if isinstance(child, Tag)]
    match mathml.name, parts:
        case "mspace", _:
            return " "
        case _, []:
            text = mathml.get_text().translate(_INVISIBLE)
            is_binary = text in _SPACED and mathml.find_previous_sibling()
            return f" {text} " if is_binary else ", " if text == "," else text
        case "mfrac", [above, below]:
            return f"{_whole(above)}/{_whole(below)}"
        case "msqrt", _:
            return f"√{_whole(''.join(parts))}"
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case "msup" | "mover", [base, above]:
            return base + _script(above, _RAISED)
        case "msub" | "munder", [base, below]:
            return base + _script(below, _LOWERED)
        case "msubsup" | "munderover", [base, below, above]:
            return base + _script(below, _LOWERED) + _script(above, _RAISED)
    return (" " if mathml.name in ("mtable", "mtr") else "").join(parts)


def _whole(part: str) -> str:
    return part if len(part) == 1 or part.isalnum() else f"({part.strip()})"


def _script(part: str, small: dict[str, str]) -> str:
    part = part.replace(" ", "")
    if all(each in small for each in part):
        return "".join(map(small.__getitem__, part))
    return f"^{_whole(part)}" if small is _RAISED else f"[{part}]"
