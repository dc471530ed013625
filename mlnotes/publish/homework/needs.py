"""The statements, modules and data files that a piece of a chapter's code depends on."""

import ast
import re
import symtable
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

_MAKERS = {"Build", "CodeExercise", "HandExercise", "Mistake", "ValueExercise", "by_hand"}


class Statement(NamedTuple):
    """A top-level statement, and the global names that it sets, may alter and reads."""

    text: str
    node: ast.stmt
    sets: frozenset[str]
    alters: frozenset[str]
    reads: frozenset[str]

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def makes_exercise(self) -> bool:
        """Whether it defines an exercise, and so holds an answer."""
        return not self.is_import and bool(_MAKERS & words_in(self.text))


def words_in(code: str) -> set[str]:
    """Everything in a text that could be a name."""
    return set(re.findall(r"[^\W\d]\w*", code))


def statements_in(code: str) -> list[Statement]:
    """The statements of a cell, less IPython's own. An import gives one for each name."""
    try:
        tree = ast.parse(code)
    except SyntaxError:
        tree = ast.parse(code := re.sub(r"(?m)^[%!].*", "", code))
    lines, found = code.split("\n"), []
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = ast.unparse(node).partition("import ")[0]
            found += [_statement(f"{start}import {ast.unparse(name)}") for name in node.names]
        elif decorators := getattr(node, "decorator_list", []):
            found.append(_statement("\n".join(lines[decorators[0].lineno - 1 : node.end_lineno])))
        else:
            found.append(_statement(ast.get_source_segment(code, node) or ""))
    return found


def _statement(text: str) -> Statement:
    node, table = ast.parse(text).body[0], symtable.symtable(text, "cell", "exec")
    sets = {name.get_name() for name in table.get_symbols() if name.is_local()}
    reads = set(_globals_read(table))
    if isinstance(node, ast.AugAssign):
        reads |= sets
    alters = set()
    for part in [] if isinstance(node, ast.FunctionDef | ast.ClassDef) else ast.walk(node):
        if isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            if isinstance(part.value.func, ast.Attribute):
                alters.add(_root(part.value.func))
        elif isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            alters.add(_root(part))
    return Statement(text, node, frozenset(sets), frozenset(alters), frozenset(reads))


def _root(node: ast.expr) -> str:
    return re.split(r"\W", ast.unparse(node))[0]


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    for name in table.get_symbols():
        if name.is_referenced() and (name.is_global() or table.get_type() == "module"):
            yield name.get_name()
    for child in table.get_children():
        yield from _globals_read(child)


def names_read(code: str) -> set[str]:
    """The global names that code takes from elsewhere."""
    statements = statements_in(code)
    read = {name for each in statements for name in each.reads}
    return read - {name for each in statements for name in each.sets}


def needed_for(names: Iterable[str], statements: Sequence[Statement]) -> list[Statement]:
    """Those of the statements that give these names their last values, in order."""
    imported = {name for each in statements if each.is_import for name in each.sets}
    wanted, kept = set(names), set()
    for index, each in reversed(list(enumerate(statements))):
        everything = each.is_import and each.text.endswith("*")
        if everything or wanted & (each.sets | (each.alters - imported)):
            kept.add(index)
            if isinstance(each.node, ast.Assign | ast.FunctionDef | ast.ClassDef):
                wanted -= each.sets
            wanted |= each.reads
    # A function may call one that is defined below it.
    defined = {name for index in kept for name in statements[index].sets}
    later = {name for each in statements for name in each.sets} & wanted - defined
    if later - set(names):
        return needed_for({*names, *later}, statements)
    return [statements[index] for index in sorted(kept)]


def code_of(statements: Iterable[Statement]) -> str:
    """Statements as one cell, with blank lines round each that takes several."""
    texts = (f"\n{each.text}\n" if "\n" in each.text else each.text for each in statements)
    return "\n".join(texts).strip()


def modules_for(code: str, folder: Path) -> dict[str, str]:
    """The source of each module in ``folder`` that the code imports, directly or not."""
    found: dict[str, str] = {}
    waiting = [("", code)]
    while waiting:
        for name in _imports(*waiting.pop()):
            path = folder / module_file(name, folder)
            if name not in found and (path.is_file() or any(path.parent.glob("*.py"))):
                found[name] = path.read_text("utf-8-sig") if path.is_file() else ""
                is_package = path.name == "__init__.py"
                waiting.append((name if is_package else name.rpartition(".")[0], found[name]))
    return found


def module_file(name: str, folder: Path) -> str:
    """Where a module lies, or would lie, within ``folder``."""
    path = name.replace(".", "/")
    return f"{path}.py" if (folder / f"{path}.py").is_file() else f"{path}/__init__.py"


def _imports(package: str, code: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = []
            if isinstance(node, ast.ImportFrom):
                parents = package.split(".")
                start = parents[: len(parents) + 1 - node.level] if node.level else []
                start += (node.module or "").split(".")
            for alias in node.names:
                parts = [part for part in [*start, *alias.name.split(".")] if part]
                if parts[0] != "mlnotes":
                    yield from (".".join(parts[: end + 1]) for end in range(len(parts)))


def data_for(codes: Iterable[str], folder: Path) -> set[str]:
    """The files that the code names in quotes, whole or as a folder and a name within it."""
    quoted = {
        node.value
        for code in codes
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if re.fullmatch(r"[^\0\n]+", node.value) and len(node.value.encode(errors="replace")) < 200
        if node.value.strip("./") and not Path(node.value).is_absolute()
    }
    folders = [Path(), *(Path(name) for name in quoted if (folder / name).is_dir())]
    paths = (within / name for within in folders for name in quoted)
    return {path.as_posix() for path in paths if (folder / path).is_file()}
