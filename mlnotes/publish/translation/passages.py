"""Finding the passages of a page, and putting other words in their place.

A passage is a paragraph of Markdown or a string in a code cell. Each function here takes a
``Translate``, so that one walk serves both to collect the passages and to replace them.
"""

import ast
import copy
import csv
import io
import json
import re
import string
import unicodedata
from collections.abc import Callable
from typing import Any

import nbformat

from mlnotes._traditional import to_traditional
from mlnotes.publish.contents import GENERATED, HEADER_ROW
from mlnotes.publish.notebooks import without_setup

Translate = Callable[[str], str]

# The strings given to these keywords and functions are code, not words for a reader.
_CODE_KEYWORDS = {"action", "color", "colors", "dash", "encoding", "kind", "mode", "shape", "size"}
_CODE_KEYWORDS |= {"activation", "loss", "positive", "score", "search"}
_CODE_KEYWORDS |= {"axes", "equal", "folds", "height", "learners", "progress"}
_CODE_CALLS = re.compile(r"datasets\.\w+|.*\.columns")  # the names of data sets and columns
_MUST_BE_FIRST = re.compile(r"(?m)\A\s*%%|^from __future__ ")
# What follows this line is a list of works, which keep their own language.
_WORKS = '<div class="mlnotes-works"></div>'


def markdown_in(text: str, translate: Translate) -> str:
    """The text with each paragraph translated. Code, and formulas without words, are kept."""
    text, *works = text.partition(_WORKS)
    blocks = re.split(rf"(^```[\s\S]*?^```|{GENERATED}|\n\n+)", text, flags=re.MULTILINE)
    return "".join([*(_paragraph(block, translate) for block in blocks), *works])


def _paragraph(block: str, translate: Translate) -> str:
    if re.fullmatch(GENERATED, block):  # made again later, from the translated chapters
        return re.sub(HEADER_ROW, lambda row: translate(row[0]), block, count=1)
    words = block.strip()
    formula = words.startswith("$$") and "\\text{" not in words
    if (
        formula
        or not re.sub(r"</details>|\s", "", words)
        or words.startswith(("```", "# mlnotes."))
    ):
        return block
    return block.replace(words, with_safe_bold(translate(words)))


def with_safe_bold(text: str) -> str:
    """Markdown does not see ``**`` between punctuation and a letter, as in ``**注意：**样本``."""

    def safe(match: re.Match[str]) -> str:
        ends = match[1][0] + match[1][-1]
        punctuated = any(unicodedata.category(end)[0] in "PS" for end in ends)
        return f"<strong>{match[1]}</strong>" if punctuated else match[0]

    return re.sub(r"\*\*(\S(?:.*?\S)??)\*\*", safe, text)


class _Strings(ast.NodeTransformer):
    """Translates the strings of a cell, and notes each outermost one that changed."""

    def __init__(self, translate: Translate) -> None:
        self.translate = translate
        self.changes: list[tuple[ast.expr, ast.expr]] = []

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        return node if node.arg in _CODE_KEYWORDS else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return node if _CODE_CALLS.fullmatch(ast.unparse(node.func)) else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if not isinstance(node.value, str) or not _has_words(node.value):
            return node
        if node.value in _CODE_KEYWORDS or re.fullmatch("[xy]_[a-z]+", node.value):
            return node  # a keyword, as the key of a dict of options
        return self._changed(node, ast.Constant(self.translate(node.value)))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        fields: list[ast.expr] = []
        template = ""
        for part in copy.deepcopy(node.values):
            if isinstance(part, ast.FormattedValue):
                part.value = _Strings(self.translate).visit(part.value)
                template += f"{{{len(fields)}}}"
                fields.append(part)
            elif isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
        template = self.translate(template) if _has_words(template) else template
        values: list[ast.expr] = []
        for text, field, _spec, _conversion in string.Formatter().parse(template):
            values += [ast.Constant(text)] * bool(text) + ([fields[int(field)]] if field else [])
        return self._changed(node, ast.JoinedStr(values))

    def _changed(self, old: ast.expr, new: ast.expr) -> ast.expr:
        if ast.unparse(old) != ast.unparse(new):
            self.changes.append((old, new))
        return new


def _has_words(text: str) -> bool:
    return bool(re.search("[A-Za-z][a-z]", text))


def code_in(source: str, translate: Translate) -> str:
    """The cell with its strings translated, and everything else exactly as it was.

    An f-string is one passage, with {0}, {1} and so on for its fields.
    """
    strings = _Strings(translate)
    try:
        strings.visit(ast.parse(source))
    except SyntaxError:  # IPython's own syntax, or a mistake that the build will name
        return source
    code = source.encode("utf-8")  # ast counts columns in bytes
    starts = [0, *(match.end() for match in re.finditer(b"\n", code))]
    for old, new in sorted(strings.changes, key=lambda c: (-c[0].lineno, -c[0].col_offset)):
        text = ast.unparse(new)
        text = text.replace("'", '"') if text.count("'") == 2 and '"' not in text else text
        end = starts[(old.end_lineno or 1) - 1] + (old.end_col_offset or 0)
        code = code[: starts[old.lineno - 1] + old.col_offset] + text.encode("utf-8") + code[end:]
    return code.decode("utf-8")


def notebook_in(text: str, translate: Translate, language: str) -> str:
    """The notebook translated and without outputs. Its first cell chooses the language."""
    notebook: Any = nbformat.reads(without_setup(text), as_version=4)
    opening = f'from mlnotes.i18n import set_language\n\nset_language("{language}")\n\n'
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = markdown_in(cell.source, translate)
        elif cell.cell_type == "code":
            cell.source = code_in(cell.source, translate)
            if not _MUST_BE_FIRST.search(cell.source):
                cell.source, opening = opening + cell.source, ""
            cell.outputs, cell.execution_count = [], None
    about = notebook.metadata.get("mlnotes") or {}
    if description := about.get("description"):
        about["description"] = translate(str(description))
    return str(nbformat.writes(notebook)) + "\n"


def glossary_in(text: str, translate: Translate, language: str) -> str:
    """The glossary with its meanings translated, and the edition's terms as the Chinese ones."""
    header, *rows = filter(None, csv.reader(io.StringIO(text)))
    if language == "zh-Hant" and "also" not in header:
        header += [column for column in ("taiwan", "also") if column not in header]
    for row in rows:
        row[2] = translate(row[2])
        if language == "zh-Hant":
            row += [""] * (len(header) - len(row))
            term, mainland = dict(zip(header, row, strict=False)), row[1]
            row[1] = term.get("taiwan", "").strip() or to_traditional(mainland, row[0])
            if row[1] != mainland:  # by which the search must still find it
                row[header.index("also")] = "; ".join(filter(None, [mainland, term["also"]]))
    return _csv([header, *rows])


def glossary_sections_in(text: str, moved: Callable[[str, str], str]) -> str:
    """The glossary with each section that it names as ``moved(chapter, section)`` has it."""
    header, *rows = filter(None, csv.reader(io.StringIO(text)))
    for row in rows:
        if section := dict(zip(header, row, strict=False)).get("section"):
            row[header.index("section")] = moved(row[3], section)
    return _csv([header, *rows])


def _csv(rows: list[list[str]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(rows)
    return buffer.getvalue()


def settings_in(text: str, translate: Translate) -> str:
    """``_toc.yml`` or ``_config.yml``, with the settings that a reader sees translated."""

    def setting(match: re.Match[str]) -> str:
        words = match[2].partition(" #")[0].strip().strip("\"'")
        new = translate(words)
        return match[0] if new == words else match[1] + json.dumps(new, ensure_ascii=False)

    return re.sub(r"((?:caption|nb_code_prompt_show|nb_code_prompt_hide): )(.+)", setting, text)
