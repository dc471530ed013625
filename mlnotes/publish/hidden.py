"""Which of a notebook's hidden code the visible cells need, going by the names that they use."""

import ast
import builtins
import dis
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

SOLUTION_TAG = "solution"
_AS_TAGS = {"remove_code_source": "remove-input", "remove_code_outputs": "remove-output"}

_CHANGES_ITS_OBJECT = re.compile(
    r"append|extend|insert|add|update|setdefault|remove|discard|pop|clear|sort|reverse|fill"
    r"|resize|(partial_)?fit|(set|add|load)_\w+"
)
# Lines that act on everything after them, through no name that a later cell uses.
_SETTING = re.compile(
    r"([\w.]+\.)?(seed|manual_seed|set_printoptions|seterr|set_option|set_language|set_theme"
    r"|filterwarnings|simplefilter|chdir|style\.use)\(|(sys\.path|os\.environ|[\w.]*rcParams)\b"
    r"|%(matplotlib|load_ext|config|precision|pip|cd)\b"
)
_MAY_BE_STUB = re.compile(r"def |class |.*= *[(\[]?(\.\.\.|None\b|NotImplemented)")


def tags_of(cell: Mapping[str, Any]) -> set[str]:
    """A cell's tags, with ``remove_cell`` and its like spelt ``remove-cell``."""
    about = cell.get("metadata", {})
    tags = {tag.replace("_", "-") for tag in about.get("tags", [])}
    return tags | {tag for key, tag in _AS_TAGS.items() if about.get("mystnb", {}).get(key)}


def is_hidden(cell: Mapping[str, Any]) -> bool:
    """Whether the author has removed a cell's source from the page."""
    return bool(tags_of(cell) & {"remove-cell", "remove-input"})


@dataclass(eq=False)
class _Statement:
    cell: int
    text: str
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    reads_when_called: set[str] = field(default_factory=set)
    is_import: bool = False
    needs: set["_Statement"] = field(default_factory=set)

    @property
    def is_setting(self) -> bool:
        return bool(_SETTING.match(self.text))


_Makers = dict[str, set[_Statement]]


def needed_hidden_cells(
    cells: Sequence[Mapping[str, Any]], shown: Collection[int] = ()
) -> dict[int, str]:
    """The hidden code that must travel with the visible cells, by the index of its cell.

    Publish the code given here, never the cell's own source. A cell travels whole if it defines or
    changes something that a visible cell uses. Of any other, only needed imports and settings such
    as a seed do. A hidden cell never takes over a name from a visible one, such as a student's
    stub, and one tagged "solution" never travels. The cells at ``shown`` count as visible.
    """
    code = {
        index: "".join(cell["source"])
        for index, cell in enumerate(cells)
        if cell["cell_type"] == "code" and not (is_hidden(cell) and SOLUTION_TAG in tags_of(cell))
    }
    visible = {index for index in code if index in shown or not is_hidden(cells[index])}
    statements = {index: list(_statements(index, source)) for index, source in code.items()}
    waiting = _link(statements, visible)
    needed: set[_Statement] = set()
    while waiting:
        needed.add(each := waiting.pop())
        alone = each.is_import or each.is_setting
        waiting |= each.needs.union([] if alone else statements[each.cell]) - needed
    return {
        index: code[index] if kept == all_of_it else "\n".join(each.text for each in kept)
        for index, all_of_it in statements.items()
        if is_hidden(cells[index]) and (kept := [each for each in all_of_it if each in needed])
    }


def cells_showing_answers(cells: Sequence[Mapping[str, Any]]) -> set[int]:
    """The other cells whose outputs rest on a solution: a tagged cell, or a stub's hidden rival."""
    tagged = {index for index, cell in enumerate(cells) if SOLUTION_TAG in tags_of(cell)}
    statements = {
        index: list(_statements(index, "".join(cell["source"])))
        for index, cell in enumerate(cells)
        if cell["cell_type"] == "code"
    }
    _link(statements, set(statements))  # as the notebook runs, with nothing left out
    answers: set[_Statement] = set()
    stubs: set[str] = set()
    for index, in_cell in statements.items():
        for each in in_cell:
            rival = is_hidden(cells[index]) and (each.binds - each.reads) & stubs
            if not each.is_import and (index in tagged or rival or each.needs & answers):
                answers.add(each)
        if index not in tagged and not is_hidden(cells[index]):
            stubs.update(*(each.binds for each in in_cell if _MAY_BE_STUB.match(each.text)))
    return {each.cell for each in answers} - tagged


def _link(cells: Mapping[int, list[_Statement]], visible: set[int]) -> set[_Statement]:
    """Note what each statement needs. Return those that are needed whatever else is."""
    as_run: _Makers = {}
    as_seen: _Makers = {}  # without what hidden cells put in place of the visible ones' names
    owned: set[str] = set()
    roots: set[_Statement] = set()
    for index, statements in cells.items():
        seen = index in visible
        taken = {name for each in statements for name in (each.binds - each.reads) & owned}
        rival = not seen and any(each.binds & taken and not each.is_import for each in statements)
        for each in statements:
            each.needs = _makers_of(each.reads, as_seen if seen else as_run)
            if seen or (each.is_setting and index < max(visible, default=0)):
                roots.add(each)
            for name in each.binds:
                as_run[name] = {each}
                if seen or name not in taken:
                    as_seen[name] = {each}
            for name in each.changes:
                for makers in [as_run] if rival else [as_run, as_seen]:
                    makers[name] = makers.get(name, set()) | {each}
            owned |= each.binds if seen else set()
    # A reader may call a function that no cell does.
    uncalled = {name for each in roots for name in each.reads_when_called}
    return roots | _makers_of(uncalled, as_seen)


def _makers_of(names: set[str], makers: _Makers) -> set[_Statement]:
    found: set[_Statement] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        known = name in makers or hasattr(builtins, name)
        for maker in makers.get(name if known else "*", set()) - found:
            found.add(maker)
            waiting += maker.reads_when_called
    return found


def _statements(cell: int, source: str) -> Iterator[_Statement]:
    lines = re.sub(r"(?m)^%%?(time|capture)\b *", "", source).replace("\r\n", "\n")
    try:
        try:
            tree = ast.parse(lines)
        except SyntaxError:  # IPython's own lines become strings
            magic = re.compile(r"(?m)^([ \t]*)([%!].*)")
            lines = magic.sub(lambda line: line[1] + repr(line[2]), lines)
            tree = ast.parse(lines)
        yield from [_read(cell, node, lines) for node in tree.body]
    except (SyntaxError, ValueError):  # a stub with gaps to fill, for one
        defined = re.findall(r"(?m)^(?:def|class) (\w+)|^(\w+) *=", source)
        binds = {function or variable for function, variable in defined}
        yield _Statement(cell, source, binds, reads=set(re.findall(r"\w+", source)) - binds)


def _read(cell: int, node: ast.stmt, source: str) -> _Statement:
    found = _Statement(cell, ast.get_source_segment(source, node) or "")
    match node:
        case ast.Expr(ast.Constant(str(line))) if line.startswith(("%", "!")):
            found.text, found.reads = line, set(re.findall(r"\w+", line))
            found.binds = {"*"} if line.startswith("%run") else set()
        case ast.ImportFrom(names=[ast.alias("*")]):
            found.changes = {"*"}
    found.is_import = isinstance(node, ast.Import | ast.ImportFrom)
    program = compile(ast.Module([node], []), "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    for step in dis.get_instructions(program):
        if step.opname in {"STORE_NAME", "STORE_GLOBAL"}:
            found.binds.add(step.argval)
        elif step.opname in {"LOAD_NAME", "LOAD_GLOBAL"} and step.argval not in found.binds:
            found.reads.add(step.argval)
    found.reads_when_called = set(_inner_reads(program))
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        found.reads |= found.reads_when_called - found.binds
        found.changes |= {name for part in ast.walk(node) for name in _changed_by(part)}
    return found


def _inner_reads(code: CodeType) -> Iterator[str]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            steps = dis.get_instructions(inner)
            yield from (
                step.argval for step in steps if step.opname in {"LOAD_NAME", "LOAD_GLOBAL"}
            )
            yield from _inner_reads(inner)


def _changed_by(node: ast.AST) -> list[str]:
    target: ast.expr
    match node:
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            target = node
        case ast.Expr(ast.Call(ast.Attribute(attr="shuffle"), [first, *_])):
            target = first
        case ast.Expr(ast.Call(ast.Attribute(owner, method), _, options)) if (
            _CHANGES_ITS_OBJECT.fullmatch(method) or any(each.arg == "inplace" for each in options)
        ):
            target = owner
        case _:
            return []
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return [target.id] if isinstance(target, ast.Name) else []


def names_in(node: ast.stmt, source: str) -> tuple[set[str], set[str], set[str]]:
    """The names that a statement reads, at once or when called; that it binds; that it changes."""
    found = _read(0, node, source)
    return found.reads | found.reads_when_called, found.binds, found.changes
