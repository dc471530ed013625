"""nbgrader's kinds of cell, and its markers."""

import ast
import textwrap
from collections.abc import Mapping
from typing import Any

import numpy as np
from nbformat.v4 import new_code_cell, new_markdown_cell


def cell(name: str, source: str, *, code: bool, answer: bool = False, points: int = 0) -> Any:
    """A cell that is locked unless it takes an answer, and is marked if it has points."""
    marks = {"schema_version": 3, "grade_id": name, "task": False}
    marks |= {"grade": bool(points), "solution": answer, "locked": not answer}
    marks |= {"points": points} if points else {}
    new: Any = new_code_cell if code else new_markdown_cell
    return new(source.strip(), id=name, metadata={"nbgrader": marks})


def solution_region(text: str, mark: str = "###") -> str:
    """What ``generate_assignment`` replaces with a stub."""
    return f"{mark} BEGIN SOLUTION\n{text}\n{mark} END SOLUTION"


def hidden_region(code: str) -> str:
    """What ``generate_assignment`` removes and ``autograde`` puts back."""
    return f"### BEGIN HIDDEN TESTS\n{code}\n### END HIDDEN TESTS"


def with_solution(starter: str, solution: str) -> str:
    """The solution as the body of an empty function, or else below the code that it mends."""
    match ast.parse(starter).body, ast.parse(solution).body:
        case [
            [ast.FunctionDef(body=[ast.Return(ast.Constant(value)) as dots]) as empty],
            [ast.FunctionDef(decorator_list=[]) as full],
        ] if (
            value is ...
            and (empty.name, ast.dump(empty.args)) == (full.name, ast.dump(full.args))
            and dots.lineno > empty.lineno
            and full.body[0].lineno > full.lineno
        ):
            head = starter.split("\n")[: dots.lineno - 1]
            body = solution.split("\n")[full.body[0].lineno - 1 :]
            region = solution_region(textwrap.dedent("\n".join(body)))
            return "\n".join([*head, textwrap.indent(region, " " * dots.col_offset)])
    return f"{starter}\n\n\n{solution_region(solution)}"


def quoted(code: str) -> str:
    """Code as a literal that a teacher can still read and edit."""
    return repr(code) if "'''" in code else f"r'''\n{code}\n'''"


def literal(value: Any) -> str:
    """An answer as a student would type it."""
    return repr(_plain(value))


def _plain(value: Any) -> Any:
    match value.tolist() if isinstance(value, np.ndarray | np.generic) else value:
        case Mapping() as items:
            return {_plain(key): _plain(item) for key, item in items.items()}
        case list() | tuple() | set() | frozenset() as items:
            kind = next(each for each in (list, tuple, set, frozenset) if isinstance(items, each))
            return kind(map(_plain, items))
        case other:
            return other
