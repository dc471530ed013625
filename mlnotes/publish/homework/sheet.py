"""One chapter's chosen exercises as a notebook, with the files that it needs."""

import ast
import contextlib
import io
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from nbformat.v4 import new_notebook

from mlnotes.exercises import CodeExercise, HandExercise, ValueExercise, run_apart
from mlnotes.exercises._card import text_html
from mlnotes.i18n import _, current_language
from mlnotes.publish.homework import cells, needs
from mlnotes.publish.homework.needs import Statement, code_of, names_read, needed_for
from mlnotes.publish.homework.reading import Part, Task

_POINTS = {"easy|易": 2, "hard|难|難": 4}
_USUAL_POINTS, _STEP_POINTS = 3, 2
_LINK = re.compile(r"(?s)(```.*?```|`[^`]*`|\$\$.*?\$\$)|(!?)\[([^\]]*)\]\(([^)]*)\)")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Sheet:
    """Gathers cells and files. ``folder`` is the chapter's, where its code expects to run."""

    def __init__(self, folder: Path, numbers: int = 0) -> None:
        self.folder, self.numbers = folder, numbers
        self.cells: list[Any] = []
        self.files: set[str] = set()
        self._given: list[Statement] = []
        self._shown: list[str] = []  # all the code that runs outside hidden tests
        self._solved: dict[str, str] = {}  # the right code for each function so far
        self._asked: set[str] = set()

    def add(self, tasks: list[Task], chosen: Collection[int]) -> None:
        """Add the chosen ones among all the chapter's exercises."""
        for task in tasks:
            if task.number in chosen:
                try:
                    self._add_task(task)
                except Exception as error:  # the teacher's own code runs here
                    kind = "" if type(error) is RuntimeError else f"{type(error).__name__}: "
                    raise RuntimeError(f"exercise {task.number}: {kind}{error}") from error
            else:
                with contextlib.suppress(SyntaxError):
                    self._solved |= {p.argument: s for p in task.parts if (s := _stored(p))}

    def notebook(self, title: str) -> Any:
        """The source notebook."""
        opening = _(
            "These exercises keep their numbers from the chapter. Run the cells in order. Write "
            "each answer where it says `YOUR CODE HERE` or `YOUR ANSWER HERE`, and delete the "
            "line `raise NotImplementedError()`. A test that fails says why. Before you hand in, "
            "restart the kernel and run all the cells."
        )
        first = [cells.cell("title", f"# {title}\n\n{opening}", code=False)]
        if (language := current_language()) != "en":
            choice = f'from mlnotes.i18n import set_language\n\nset_language("{language}")'
            first.append(cells.cell("language", choice, code=True))
        metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
        return new_notebook(cells=[*first, *self.cells], metadata=metadata)

    def beside(self) -> dict[str, bytes]:
        """The files that students get. A module with exercises is cut to what they use of it."""
        shown = "\n".join(self._shown)
        modules = needs.modules_for(shown, self.folder)
        open_modules = {}
        for name, source in modules.items():
            statements = needs.statements_in(source)
            if any(each.makes_exercise for each in statements):
                others = "\n".join([shown, *(modules[key] for key in modules if key != name)])
                used = needs.words_in(others) - self._asked
                source = code_of(_without_answers(needed_for(used, statements))) + "\n"
            open_modules[needs.module_file(name, self.folder)] = source
        data = self.files | needs.data_for([shown, *open_modules.values()], self.folder)
        for name in data:
            if ".." in Path(name).parts:
                raise RuntimeError(f"{name} is outside the chapter's folder: move it inside")
        files = {name: (self.folder / name).read_bytes() for name in sorted(data)}
        return files | {name: source.encode() for name, source in open_modules.items()}

    def _add_task(self, task: Task) -> None:
        found = [self._exercise(part) for part in task.parts]
        checked = sum(exercise is not None for exercise in found)
        levels = (points for words, points in _POINTS.items() if _has_level(task, words))
        points = _STEP_POINTS if checked > 1 else next(levels, _USUAL_POINTS)
        marked = False
        for index, (part, exercise) in enumerate(zip(task.parts, found, strict=True), 1):
            name = f"{task.number}_{index}" if len(task.parts) > 1 else str(task.number)
            text, open_code = self._without_dead_links(part.text), _is_open(part)
            asks = part.code is None and bool(part.model_answer)
            last_chance = part is task.parts[-1] and not (marked or checked)
            is_marked = exercise is not None or open_code or asks or last_chance
            card = isinstance(exercise, HandExercise) and not part.argument
            if card:
                exercise = exercise.new_numbers(self.numbers) if self.numbers else exercise
                text += f"\n\n{text_html(exercise.problem.given)}"
            if is_marked:
                text += "\n\n*" + _("Points: {points}").format(points=points) + "*"
            if text.strip():
                self.cells.append(cells.cell(f"question_{name}", text, code=False))
                if part.attachments:
                    self.cells[-1].attachments = part.attachments
            if isinstance(exercise, CodeExercise):
                self._add_function(name, part, points)
            elif exercise is not None:
                self._add_value(name, part, exercise, points)
            else:
                self._add_unchecked(name, part, points if is_marked else 0)
            marked |= is_marked

    def _exercise(self, part: Part) -> Any:
        if not part.checker:
            return None
        if not part.argument and part.checker in names_set(part.code or ""):
            return None
        code = self._definition(part)
        with contextlib.chdir(self.folder), contextlib.redirect_stdout(io.StringIO()):
            found = eval(part.checker, run_apart(code, needs.modules_for(code, self.folder)))
        return found if isinstance(found, CodeExercise | ValueExercise) else None

    def _definition(self, part: Part) -> str:
        return code_of(needed_for(names_read(part.checker), part.before))

    def _is_public(self, part: Part) -> bool:
        """Whether the exercise comes with the package, so that a student can run its check."""
        used = needed_for(names_read(part.checker), part.before)
        return all(each.is_import and re.match(r"\w+ mlnotes\b", each.text) for each in used)

    def _apart(self, code: str) -> str:
        """Code that runs ``code`` apart, and keeps its names in ``_teacher``."""
        modules = needs.modules_for(code, self.folder)
        self.files |= needs.data_for([code, *modules.values()], self.folder)
        listed = ", ".join(f"{name!r}: {cells.quoted(text)}" for name, text in modules.items())
        arguments = cells.quoted(code) + (f", {{{listed}}}" if modules else "")
        return f"from mlnotes.exercises import run_apart\n_teacher = run_apart({arguments})"

    def _reach(self, part: Part) -> tuple[str, str]:
        """Code that must stay hidden, and then the expression that gives the exercise."""
        if self._is_public(part):
            return "", part.checker
        code = f"{self._definition(part)}\nexercise = {part.checker}"
        return f"{self._apart(code)}\n", '_teacher["exercise"]'

    def _give(self, name: str, part: Part, *codes: str) -> None:
        """Add a locked cell with what the chapter has defined for this part."""
        read = {"np"}.union(*map(names_read, codes))
        if part.checker and self._is_public(part):
            read |= names_read(part.checker)
        mentioned = needs.words_in(" ".join(re.findall("`([^`]+)`", part.text)))
        mentioned -= needs.words_in(part.code or "")
        borrowed = self._borrowed(names_read(part.code or "") | mentioned, part)
        read |= names_read("\n".join(borrowed.values()))
        # A name in the question brings an import along, but no variable: most are parameters.
        read |= mentioned & {name for s in part.before if s.is_import for name in s.sets}
        used = needed_for(read - self._solved.keys() - {part.argument}, part.before)
        new = [each for each in _without_answers(used) if each not in self._given]
        self._given += new
        self._asked |= borrowed.keys()
        if code := "\n\n\n".join(filter(None, [code_of(new), *borrowed.values()])):
            self.cells.append(cells.cell(f"given_{name}", code, code=True))
        self._shown += [code, *codes]

    def _borrowed(self, names: set[str], part: Part) -> dict[str, str]:
        """The functions among these names that belong to exercises that were not chosen."""
        found: dict[str, str] = {}
        for name, code in reversed(self._solved.items()):
            if name in names - self._asked - {part.argument}:
                found, names = {name: code, **found}, names | names_read(code)
        return found

    def _add_function(self, name: str, part: Part, points: int) -> None:
        function, starter = part.argument, part.code or ""
        if not function.isidentifier():
            function, starter = f"answer_{name}", f"{starter}\nanswer_{name} = {function}".strip()
        hidden, exercise = self._reach(part)
        stored = _stored(part)
        self._give(name, part, starter, *self._borrowed(names_read(stored), part).values(), stored)
        helpers = list(self._borrowed(names_read(stored), part).values())
        solution = "\n\n\n".join([*helpers, stored or f"{hidden}{function} = {exercise}.solution"])
        answer = cells.with_solution(starter, solution)
        self.cells.append(cells.cell(f"answer_{name}", answer, code=True, answer=True))
        check = f"_feedback = {exercise}.check({function})"
        again = self._with_right_steps(part, exercise, function)
        self._add_test(name, points, hidden, check, again, f"assert callable({function})")
        fallback = f"{self._definition(part)}\n{function} = {part.checker}.solution"
        self._solved[function] = stored or fallback
        self._asked.add(function)

    def _with_right_steps(self, part: Part, exercise: str, function: str) -> str:
        """A second check, for an answer that may be wrong only because an earlier one is."""
        earlier = [name for name in self._solved if name in self._asked and name != function]
        if not earlier:
            return ""
        right = "\n\n".join(self._solved.values())
        code = f"{code_of(needed_for(names_read(right), part.before))}\n\n{right}"
        steps = ", ".join(f'{name}=_teacher["{name}"]' for name in earlier)
        return (
            "# A wrong earlier answer is not held against this one.\n"
            f"_exercise = {exercise}\n{self._apart(code)}\n"
            "from mlnotes.exercises import check_step\n"
            f"_feedback = _feedback or check_step(_exercise, {function}, {steps})"
        )

    def _add_value(self, name: str, part: Part, exercise: Any, points: int) -> None:
        named = part.argument.isidentifier()
        variable = part.argument if named else f"answer_{name}"
        starter = part.code or ""
        if not named:
            starter = f"{starter}\n{variable} = {part.argument or '...'}".strip()
        self._give(name, part, starter)
        with contextlib.chdir(self.folder):
            right = cells.solution_region(f"{variable} = {cells.literal(exercise.solution())}")
        self.cells.append(
            cells.cell(f"answer_{name}", f"{starter}\n{right}", code=True, answer=True)
        )
        hidden, reached = self._reach(part)
        if self.numbers and not part.argument:
            reached += f".new_numbers({self.numbers})"
        check = f"_feedback = {reached}.check({variable})"
        self._add_test(name, points, hidden, check, "", f"assert {variable} is not ...")

    def _add_test(
        self, name: str, points: int, hidden: str, check: str, again: str, glance: str
    ) -> None:
        verdict = "assert _feedback, _feedback.message"
        if hidden:
            note = _("The rest of this test is run when your work is marked.")
            rest = "\n".join(filter(None, [hidden + check, again, verdict]))
            lines = [glance, f"# {note}", cells.hidden_region(rest)]
        else:
            lines = [check, again and cells.hidden_region(again), verdict, "print(_feedback)"]
        source = "\n".join(filter(None, lines))
        self.cells.append(cells.cell(f"test_{name}", source, code=True, points=points))

    def _add_unchecked(self, name: str, part: Part, points: int) -> None:
        """Code that is only shown, and an answer that the teacher marks."""
        missing = _("The book stores no answer.")
        code = "\n".join(filter(None, [part.code, part.checker]))
        if part.argument:
            raise RuntimeError(f"{part.checker} is not one of mlnotes.exercises' kinds of exercise")
        if _is_open(part):
            solution = part.solutions[0] if part.solutions else f"# {missing}"
            self._give(name, part, code, solution)
            source = cells.with_solution(code, solution)
            self.cells.append(
                cells.cell(f"answer_{name}", source, code=True, answer=True, points=points)
            )
            return
        if code:
            self._give(name, part, code_of(statements := needs.statements_in(code)))
            self._given += statements
            self.cells.append(cells.cell(f"shown_{name}", code, code=True))
        if points:
            model = self._without_dead_links(part.model_answer, with_pictures=False) or missing
            source = cells.solution_region(model, "===")
            self.cells.append(
                cells.cell(f"answer_{name}", source, code=False, answer=True, points=points)
            )

    def _without_dead_links(self, text: str, with_pictures: bool = True) -> str:
        """A link to a page of the book becomes its words. A file that is linked comes along."""

        def mended(link: re.Match[str]) -> str:
            if link[1] or re.match(r"[a-zA-Z][\w+.-]*:", link[4]):
                return link[0]
            target = unquote(link[4].split(' "')[0].strip("<> "))
            is_page = Path(target).suffix in {".ipynb", ".md", ".py"}
            if with_pictures and not is_page and (self.folder / target).is_file():
                self.files.add(Path(target).as_posix())
                return link[0]
            return link[3]

        return _LINK.sub(mended, text)


def names_set(code: str) -> set[str]:
    """The global names that code defines."""
    return {name for each in needs.statements_in(code) for name in each.sets}


def _stored(part: Part) -> str:
    """The stored code that defines the part's function, without any call of its check."""
    for code in part.solutions:
        if part.argument in names_set(code):
            last = ast.parse(code).body[-1]
            end = last.lineno - 1 if isinstance(last, ast.Expr) else None
            return "\n".join(code.split("\n")[:end]).strip()
    return ""


def _is_open(part: Part) -> bool:
    """Whether a cell with no check leaves something to fill in."""
    trees = [each.node for each in needs.statements_in(part.code or "")]
    nodes = (node for tree in trees for node in ast.walk(tree))
    dots = any(isinstance(node, ast.Constant) and node.value is ... for node in nodes)
    return dots or bool(part.code and not trees)


def _has_level(task: Task, words: str) -> bool:
    return bool(re.search(f"· *({words})$", task.title))


def _without_answers(statements: list[Statement]) -> list[Statement]:
    for each in statements:
        if each.makes_exercise:
            name = min(each.sets, default="an exercise")
            raise RuntimeError(f"the students' code uses {name}, which would show them its answer")
    return statements
