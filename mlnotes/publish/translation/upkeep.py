"""Keeping the catalogues in step with the English, and finding where they are not."""

import ast
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from babel.messages import Catalog, pofile

from mlnotes._catalogues import overrides_path
from mlnotes._chinese import INTRODUCED_TERM
from mlnotes._traditional import to_traditional
from mlnotes.publish.copying import recipes_file
from mlnotes.publish.translation.editions import catalogue_path, english_files, translated
from mlnotes.publish.translation.passages import markdown_in

PACKAGE_CATALOGUE = "mlnotes/locale/zh-Hans.po"
# Apart from that one, which every reader's browser downloads.
RECIPES_CATALOGUE = "mlnotes/publish/locale/zh-Hans/teaching.md.po"

_KEPT = {
    "formulas": r"\$\$[\s\S]*?\$\$|\$[^$]+\$",
    "code": r"`[^`]+`",
    "links": r"\]\([^)]*\)",
    "placeholders": r"\{[^{}]*\}",
    "numbers": r"\d+(?:[.,]\d+)*%?",
}


def wanted_passages(root: Path) -> dict[str, list[str]]:
    """For each catalogue, the English passages that it must translate, in reading order."""
    wanted: dict[str, list[str]] = {}

    def collect(path: str, text: str) -> str:
        wanted.setdefault(path, []).append(text)
        return text

    for name, content in english_files(root).items():
        translated(name, content, partial(collect, catalogue_path(name)), "zh-Hans")
    if (root / PACKAGE_CATALOGUE).parent.is_dir():
        modules = sorted((root / "mlnotes").rglob("*.py"))
        wanted[PACKAGE_CATALOGUE] = [text for module in modules for text in messages_in(module)]
    if (root / RECIPES_CATALOGUE).parent.is_dir():
        recipes = recipes_file(root / "mlnotes").read_text("utf-8")
        markdown_in(recipes, partial(collect, RECIPES_CATALOGUE))
    return {path: list(dict.fromkeys(texts)) for path, texts in wanted.items()}


def messages_in(module: Path) -> Iterator[str]:
    """What a module passes to ``_`` or names ``why``, and the invitations of its explorers."""
    nodes = ast.walk(ast.parse(module.read_text(encoding="utf-8")))
    for node in sorted(nodes, key=lambda each: getattr(each, "lineno", 0)):
        match node:
            case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=str(text))]):
                yield text
            # A listing has no ``_``, which a reader may well use for a loop: its helper translates.
            case ast.Assign(targets=[ast.Name(id="why")], value=ast.Constant(value=str(text))):
                yield text
            case ast.FunctionDef(decorator_list=[ast.Call(func=ast.Name(id="explorer"))]):
                yield " ".join((ast.get_docstring(node) or "").split("\n\n")[0].split())


def load(path: Path) -> Catalog:
    """A catalogue with its comments and flags, or an empty one."""
    if not path.exists():
        return Catalog(locale="zh_Hans", fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def save(catalogue: Catalog, path: Path) -> None:
    """Write a catalogue, under a header that has no dates to go stale."""
    traditional = "zh-Hant" in path.parts or path.name.startswith("zh-Hant")
    header = b'msgid ""\nmsgstr ""\n"Language: zh_%s\\n"\n' % (b"Hant" if traditional else b"Hans")
    header += b'"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "5% of" for a format
    body = "".join(pofile.generate_po(catalogue, omit_header=True, include_previous=True, width=0))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header + body.rstrip().encode("utf-8") + b"\n")


def update_catalogues(root: Path) -> None:
    """Add the new passages. A changed one keeps its old translation, marked as fuzzy."""
    for path, texts in wanted_passages(root).items():
        template, catalogue = Catalog(), load(root / path)
        for text in texts:
            template.add(text)
        catalogue.update(template)
        save(catalogue, root / path)


def problems(root: Path) -> Iterator[str]:
    """Each passage whose translation is missing, is out of date, or says something else."""
    wanted = wanted_passages(root)
    yield from _override_problems(root, wanted)
    for path, texts in wanted.items():
        catalogue = load(root / path)
        for text in texts:
            message = catalogue.get(text)
            if message is None or not message.string or message.fuzzy:
                yield f"{path}: no current translation of {text[:70]!r}"
            else:
                for fault in differences(text, str(message.string)):
                    yield f"{path}: {fault} in {text[:70]!r}"
        for stale in {message.id for message in catalogue if message.id} - set(texts):
            yield f"{path}: the English no longer has {stale[:70]!r}"


def _override_problems(root: Path, wanted: dict[str, list[str]]) -> Iterator[str]:
    """Each Traditional passage written by hand whose English is gone, or says something else."""
    english = {overrides_path(root / path): texts for path, texts in wanted.items()}
    for file in sorted({*english, *(root / "book/locale/zh-Hant").rglob("*.po")}):
        path = file.relative_to(root).as_posix()
        for message in load(file):
            text = str(message.id)
            if text and text not in english.get(file, ()):
                yield f"{path}: the English no longer has {text[:70]!r}"
            elif text and message.string and not message.fuzzy:
                for fault in differences(text, str(message.string), "zh-Hant"):
                    yield f"{path}: {fault} in {text[:70]!r}"


def differences(english: str, chinese: str, language: str = "zh-Hans") -> Iterator[str]:
    """What a translation should have kept and did not."""
    terms = re.findall(INTRODUCED_TERM, english)
    for term in map(to_traditional, terms) if language == "zh-Hant" else terms:
        if f"**{term}**" not in chinese:
            yield f"the glossary's term {term} is not in bold"
    pair = [re.sub(r"\\text\{[^{}]*\}", "", text) for text in (english, chinese)]
    for kind, pattern in _KEPT.items():
        before, after = ({re.sub(r"\s", "", each) for each in re.findall(pattern, t)} for t in pair)
        if before != after:
            yield f"the {kind} differ: {sorted(before ^ after)}"
        pair = [re.sub(pattern, " ", text) for text in pair]
