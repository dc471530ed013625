"""Taking an assignment through nbgrader, or through a quick likeness of it in this process."""

import contextlib
import csv
import io
import os
import re
import shutil
import subprocess

import nbformat

_SOLUTION = re.compile(r"(?ms)^( *)(?:###|===) BEGIN SOLUTION$.*?END SOLUTION$")
_HIDDEN = re.compile(r"(?ms)^### BEGIN HIDDEN TESTS$.*?END HIDDEN TESTS$")


def stubbed(source):
    return _SOLUTION.sub(r"\1raise NotImplementedError()", source)


def released(notebook):
    """All the text that a student gets."""
    return "\n".join(_HIDDEN.sub("", stubbed(cell.source)) for cell in notebook.cells)


def failures(notebook, answer=lambda cell: cell.source):
    """What each test cell raises, or None, when ``answer`` gives the code of each answer cell."""
    names, found = {"__name__": "__main__"}, {}
    for cell in notebook.cells:
        marks = cell.metadata.nbgrader
        if cell.cell_type != "code":
            continue
        raised = None
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(answer(cell) if marks.solution else cell.source, names)
        except (AssertionError, NotImplementedError) as error:
            assert marks.solution or marks.grade, cell.source
            raised = error
        if marks.grade and not marks.solution:
            found[marks.grade_id] = raised
    return found


def marks_from_nbgrader(course, name, wrong, programs, env):
    """Release, hand in, autograde and export. Gives each student's (score, most possible).

    The students are "right", "empty" and "wrong". The last is right too, except in the answer
    cells whose code ``wrong`` gives by grade id. ``programs`` is the folder that holds nbgrader.
    """
    env = env | {"PATH": f"{programs}{os.pathsep}{env['PATH']}"}  # it runs alembic by name

    def nbgrader(*arguments):
        command = [shutil.which("nbgrader", path=programs), *arguments]
        done = subprocess.run(command, cwd=course, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    nbgrader("generate_assignment", name)
    for student in ("right", "wrong", "empty"):
        folder = shutil.copytree(course / "release" / name, course / "submitted" / student / name)
        for path in [] if student == "empty" else folder.glob("*.ipynb"):
            notebook = nbformat.read(path, 4)
            source = nbformat.read(course / "source" / name / path.name, 4)
            answers = {cell.id: cell.source for cell in source.cells}
            answers |= wrong if student == "wrong" else {}
            for cell in notebook.cells:
                if cell.metadata.nbgrader.solution:
                    cell.source = answers[cell.metadata.nbgrader.grade_id]
            nbformat.write(notebook, path)
    nbgrader("autograde", name)
    nbgrader("export")
    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["assignment"] == name]
    return {row["student_id"]: (float(row["score"]), float(row["max_score"])) for row in rows}
