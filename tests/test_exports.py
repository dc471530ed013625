"""Whatever the book uses, or a public function returns, is exported."""

import ast
import dataclasses
import importlib
import inspect
import types
import typing

import pytest

from tests.support.book import NOTEBOOKS, PROJECT, cells_of
from tests.support.public import DEFINITIONS, methods_of

SOURCES = {
    **{path.stem: "\n".join(cell.source for cell in cells_of(path, "code")) for path in NOTEBOOKS},
    **{
        f"{path.parent.name}.{path.stem}": path.read_text(encoding="utf-8")
        for path in sorted((PROJECT / "mlnotes/chapters").glob("*/[a-z]*.py"))
    },
}
# A chapter's modules, though not its notebook, may share the package's private helpers.
SHARED = {"mlnotes._arrays", "mlnotes._checks", "mlnotes.chapters._photos"}
SHARED |= {"mlnotes.chapters.your_data._reading"}


def member(module, name):
    if not hasattr(module, name):
        importlib.import_module(f"{module.__name__}.{name}")
    return getattr(module, name)


def names_used(source, shared):
    """Each (module, name) that the code imports from the package or reaches with dots."""
    nodes, bound = list(ast.walk(ast.parse(source))), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mlnotes"):
            for alias in node.names * (node.module not in shared):
                module = importlib.import_module(node.module)
                bound[alias.asname or alias.name] = member(module, alias.name)
                yield module, alias.name

    def value_of(node):
        if isinstance(node, ast.Attribute) and inspect.ismodule(owner := value_of(node.value)):
            return getattr(owner, node.attr)
        return bound.get(node.id) if isinstance(node, ast.Name) else None

    for node in nodes:
        if isinstance(node, ast.Attribute) and inspect.ismodule(owner := value_of(node.value)):
            yield owner, node.attr


@pytest.mark.parametrize("name", SOURCES)
def test_the_book_uses_only_exported_names(name):
    used = set(names_used(SOURCES[name], SHARED if "." in name else ()))
    assert used
    assert [
        f"{module.__name__}.{name}"
        for module, name in used
        if name not in getattr(module, "__all__", [])
        and not isinstance(getattr(module, name), types.ModuleType)
    ] == []


def classes_in(annotation):
    if inspect.isclass(annotation) and annotation.__module__.startswith("mlnotes"):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from classes_in(argument)


def test_every_class_that_is_returned_is_exported():
    annotations = []
    for value in DEFINITIONS.values():
        functions = [value]
        if inspect.isclass(value):
            properties = inspect.getmembers(value, lambda each: isinstance(each, property))
            functions = [*methods_of(value).values(), *(each.fget for _, each in properties)]
            if dataclasses.is_dataclass(value):
                annotations += [field.type for field in dataclasses.fields(value)]
        annotations += [inspect.signature(each).return_annotation for each in functions]
    returned = {each for annotation in annotations for each in classes_in(annotation)}
    assert len(returned) > 20
    assert returned - set(DEFINITIONS.values()) == set()
