"""Find numbers in a chapter's prose that none of its cells gives.

A number is given if it is a literal in a code cell, or if an output shows it, perhaps with more
decimals or as a share rather than a percentage. Sentences typed into a cell, such as captions,
are prose as well. Counts up to ten, references ("Table 1-6"), cited years, subscripts, list
markers, link targets and `settings in code font` are not results.
"""

import ast
import re
from collections.abc import Iterator
from typing import Any

_NOT_RESULTS = re.compile(
    r"""`[^`]*` | \]\([^)]*\) | ^\s*\d+\.\s | \bCC\ BY\ 4\.0 | ^\(\S+\)=$
    | \b(?:Figure|Table|Example|Section|section|example)s?\s\d+(?:[-.]\d+)*
        (?:(?:,\s|\sand\s|\sto\s)\d+(?:[-.]\d+)+)*
    | (?:\(|,\s|\bin\s)(?:1[89]|20)\d\d(?=[).,;\s])
    | \\[dt]?frac\d\d | (?<=[a-z])_\{\d+\} | \b\d+N\b""",
    re.VERBOSE | re.MULTILINE,
)
_NUMBER = re.compile(
    r"""(?P<minus>(?<![\w)}\]])[-−])? (?<![A-Za-z\d.])
    (?P<digits>\d{1,3}(?:,\d{3})+(?![\d,]\d)|\d+) (?:\.(?P<decimals>\d+))?
    (?:e(?P<power>[-+]?\d+) | \s*\\times\s*10\^\{?(?P<tex_power>-?\d+))?
    (?P<percent>\\?%)?""",
    re.VERBOSE,
)


def _numbers(text: str) -> Iterator[tuple[str, float, float]]:
    """Each number as written, its value, and half a unit in its last place."""
    for match in _NUMBER.finditer(text.replace("{,}", ",")):
        decimals = match["decimals"] or ""
        power = int(match["power"] or match["tex_power"] or 0) - (2 if match["percent"] else 0)
        value = float(f"{match['digits'].replace(',', '')}.{decimals}e{power}")
        yield match[0], -value if match["minus"] else value, 0.5 * 10.0 ** (power - len(decimals))


def _constants(source: str) -> list[Any]:
    return [node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)]


def _output_text(cell: dict[str, Any]) -> str:
    if "show_source(" in cell["source"]:
        return ""
    return "\n".join(out.get("text") or out["data"]["text/plain"] for out in cell["outputs"])


def unsupported_numbers(cells: list[dict[str, Any]]) -> list[str]:
    """The numbers quoted in these notebook cells that no cell gives, each as it is written."""
    prose = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
    given: list[float] = []
    for cell in cells:
        if cell["cell_type"] != "code":
            continue
        output = _output_text(cell)
        for constant in _constants(cell["source"]):
            if isinstance(constant, int | float):
                given += [constant, -constant]
            elif isinstance(constant, str) and len(re.findall(r"[A-Za-z]{2,}", constant)) > 2:
                prose.append(constant)
                output = output.replace(constant.strip(), " ")
        given += [value for _text, value, _half in _numbers(_NOT_RESULTS.sub(" ", output))]

    def is_given(text: str, value: float, half_unit: float) -> bool:
        if re.fullmatch(r"[-−]?(\d|10)|100\\?%", text):
            return True
        # Prose may drop a minus sign ("falls by 0.3"), but may not add one.
        candidates = given if value < 0 else map(abs, given)
        return any(abs(number - value) <= half_unit * (1 + 1e-9) for number in candidates)

    quoted = _numbers(_NOT_RESULTS.sub(" ", "\n".join(prose)))
    return list(dict.fromkeys(number[0] for number in quoted if not is_given(*number)))
