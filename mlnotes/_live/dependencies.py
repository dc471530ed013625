"""Which earlier cells a cell needs, judged from the names that each reads and writes."""

import ast
from dataclasses import dataclass, field

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Names:
    """The global names that a cell reads, binds, imports and perhaps changes in place."""

    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    imports: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)


def names_in(source: str) -> Names:
    """The names of a cell. One that does not parse has none."""
    names = Names()
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return names
    settled: set[str] = set()
    for statement in statements:
        own = Names()
        _collect(statement, own)
        loop = _stored(statement.target) if isinstance(statement, ast.For) else set()
        names.reads |= own.reads - settled - loop
        names.binds |= own.binds | own.imports
        names.imports |= own.imports
        names.changes |= own.changes
        settled |= own.binds | own.imports
    return names


def _stored(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def _root(node: ast.expr) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _collect(node: ast.AST, names: Names) -> None:
    inner = Names() if isinstance(node, _SCOPES + _COMPREHENSIONS) else names
    for child in ast.iter_child_nodes(node):
        _collect(child, inner)
    if inner is not names:
        names.reads |= inner.reads - inner.binds - inner.imports
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            names.reads.add(name)
        case ast.Name(id=name) | ast.arg(arg=name) | ast.ExceptHandler(name=str(name)):
            names.binds.add(name)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            names.binds.add(node.name)
        case ast.alias():
            names.imports.add(node.asname or node.name.partition(".")[0])
        case ast.AugAssign():
            names.reads |= _root(node.target)
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            names.changes |= _root(node)
        case ast.Call(func=ast.Attribute() as method) if method.attr in _CHANGING_METHODS:
            names.changes |= _root(method)


_CHANGING_METHODS = frozenset(
    {"fit", "fit_transform", "append", "extend", "insert", "update", "add", "pop", "remove"}
    | {"clear", "sort", "reverse", "fill", "setdefault", "shuffle", "permutation", "choice"}
    | {"random", "normal", "standard_normal", "uniform", "integers", "binomial"}
)


def needs(cells: list[Names], index: int) -> dict[int, set[str]]:
    """The cells that cell ``index`` reads from directly, each with the names that it supplies."""
    modules = set().union(*(cell.imports for cell in cells))
    wanted = set(cells[index].reads)
    found = {}
    for earlier in reversed(range(index)):
        cell = cells[earlier]
        if supplied := wanted & (cell.binds | (cell.changes - modules)):
            found[earlier] = supplied
            wanted -= cell.binds
    return found
