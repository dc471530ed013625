"""The numbered exercises of a chapter, read from its notebook without running it."""

import ast
import re
from dataclasses import dataclass, field
from typing import Any

from mlnotes.publish.hidden import SOLUTION_TAG, tags_of
from mlnotes.publish.homework.needs import Statement, code_of, needed_for, statements_in
from mlnotes.publish.solutions import HINTS_TAG

# The second form is that of version 0.1.
_HEADING = re.compile(r"(?m)^(?:#{2,4} +(\d+)[.．] *(.*)|(?:\*\*|<strong>)(\d+)[.．] *([^*<]*))")
_SECTION = re.compile(r"(?m)^#{1,2} ")
_EXERCISES = re.compile(r"(?mi)^#{1,3} .*(exercise|problem|homework|练习|習題|习题|練習)")
_FOLD = re.compile(r"<details\b")
_SOLUTION = re.compile(r"(?i)<summary>\s*(?:solution|answer|解答|答案)\s*</summary>")
_HIDDEN = {"remove-cell", "remove-input", "hide-cell", "hide-input"}


@dataclass
class Part:
    """A stretch of a question, the cell that follows it if any, and the stored solution.

    ``checker`` is the expression that gives the exercise and ``argument`` what its check is
    passed. A cell that ends in a bare name has only the first, and may be a card.
    """

    text: str = ""
    attachments: dict[str, Any] = field(default_factory=dict)
    code: str | None = None
    checker: str = ""
    argument: str = ""
    before: list[Statement] = field(default_factory=list)
    model_answer: str = ""
    solutions: list[str] = field(default_factory=list)


@dataclass
class Task:
    """A numbered exercise."""

    number: int
    title: str
    parts: list[Part]


def tasks_in(cells: list[Any]) -> list[Task]:
    """The exercises under a chapter's heading for them, or anywhere if it has no such heading."""
    headed = (i for i, cell in enumerate(cells) if _opens_exercises(cell))
    start = next(headed, 0)
    tasks: list[Task] = []
    chapter: list[Statement] = []
    parts: list[Part] = []  # of the exercise that is being read
    for index, cell in enumerate(cells):
        source, tags = cell.source.replace("\r\n", "\n"), tags_of(cell)
        if SOLUTION_TAG in tags:
            if parts:
                _add_old_solution(parts[-1], cell.cell_type, source)
        elif cell.cell_type == "code":
            try:
                statements = statements_in(source)
            except SyntaxError:  # a cell may show an error on purpose
                statements = []
            if parts and source.strip() and not tags & _HIDDEN:
                statements = _add_code(parts, source, statements, chapter)
            chapter += statements
        elif cell.cell_type == "markdown" and index >= start and not tags & _HIDDEN:
            headings = [] if HINTS_TAG in tags else list(_HEADING.finditer(source))
            edges = [0, *(heading.start() for heading in headings), len(source)]
            for heading, begin, end in zip([None, *headings], edges, edges[1:], strict=False):
                text = source[begin:end]
                if heading:
                    title = (heading[2] or heading[4] or "").strip(" .。")
                    tasks.append(Task(int(heading[1] or heading[3]), title, parts := [Part()]))
                elif HINTS_TAG not in tags and _SECTION.match(text):
                    parts = []
                if parts:
                    _add_text(parts, text, HINTS_TAG in tags, cell.get("attachments", {}))
    return tasks


def _opens_exercises(cell: Any) -> bool:
    found = _EXERCISES.search(cell.source) if cell.cell_type == "markdown" else None
    return bool(found and found[0].startswith("##"))


def _add_text(parts: list[Part], text: str, folded: bool, attachments: dict[str, Any]) -> None:
    question = "" if folded else _FOLD.split(text)[0]
    if question.strip():
        if parts[-1].code is not None or parts[-1].model_answer:
            parts.append(Part())
        parts[-1].text = f"{parts[-1].text}\n\n{question.strip()}".strip()
        parts[-1].attachments |= {name: data for name, data in attachments.items() if name in text}
    _hints, *solution = _SOLUTION.split(text, maxsplit=1)
    if solution:
        parts[-1].model_answer = solution[0].replace("</details>", "").strip()
        parts[-1].solutions += re.findall(r"(?ms)^```python\n(.*?)\n```", solution[0])


def _add_old_solution(part: Part, cell_type: str, source: str) -> None:
    if cell_type == "code":
        part.solutions.append(source)
        source = f"```python\n{source}\n```"
    part.model_answer = f"{part.model_answer}\n\n{source}".strip()


def _add_code(
    parts: list[Part], source: str, statements: list[Statement], chapter: list[Statement]
) -> list[Statement]:
    """Add a cell to an exercise, and return what later cells may take from it."""
    checker, argument = _ending(statements[-1].node) if statements else ("", "")
    if checker.endswith(".drive"):  # a reward, with nothing to mark
        if len(parts) > 1 and parts[-1].code is None:
            parts.pop()
        return []
    body = statements[:-1] if checker else statements
    made = {name for each in body if each.makes_exercise for name in each.sets}
    defining = needed_for(made, body) if made else []
    shown = [each for each in body if each not in defining and not each.makes_exercise]
    if made and not checker:
        return statements
    if parts[-1].code is not None:
        parts.append(Part())
    part = parts[-1]
    part.checker, part.argument, part.before = checker, argument, [*chapter, *defining]
    if made:
        part.code = code_of(shown)
    elif checker:
        part.code = "\n".join(source.split("\n")[: _last_line(source, statements[-1])]).rstrip()
    else:
        part.code = source
    return [each for each in body if argument not in each.sets]


def _last_line(source: str, last: Statement) -> int:
    return source[: source.rindex(last.text)].count("\n")


def _ending(node: ast.stmt) -> tuple[str, str]:
    """The exercise that a cell's last statement shows or checks, and what it checks."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(exercise, "check"), [argument])):
            return ast.unparse(exercise), ast.unparse(argument)
        case ast.Expr(ast.Call(ast.Attribute(_, "drive") as drive)):
            return ast.unparse(drive), ""
        case ast.Expr(ast.Name() | ast.Attribute() as shown):
            return ast.unparse(shown), ""
        case ast.Expr(ast.Call(ast.Attribute(_, "new_numbers")) as card):
            return ast.unparse(card), ""
    return "", ""
