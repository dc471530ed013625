"""A cell's top-level statements, with the names that each reads and sets."""

import ast
from dataclasses import dataclass, field

from IPython.core.inputtransformer2 import TransformerManager

from mlnotes.publish.hidden import names_in


@dataclass(eq=False)
class Statement:
    """Lines are counted as IPython counts them, after it has rewritten its own syntax."""

    lines: range
    text: str
    is_magic: bool = False
    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)


def statements_in(source: str) -> list[Statement]:
    """The statements. A cell that is not Python at all counts as one."""
    code = TransformerManager().transform_cell(source)  # type: ignore[no-untyped-call]
    try:
        return [_statement(node, code) for node in ast.parse(code).body]
    except (SyntaxError, ValueError):
        return [Statement(range(code.count("\n") + 2), source, source.startswith(("pip", "conda")))]


def _statement(node: ast.stmt, code: str) -> Statement:
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    decorators = code.split("\n")[first - 1 : node.lineno - 1]
    text = "\n".join([*decorators, ast.get_source_segment(code, node) or ""])
    reads, binds, changes = names_in(node, code)
    lines = range(first, (node.end_lineno or first) + 1)
    return Statement(lines, text, "get_ipython" in reads, reads, binds, changes)
