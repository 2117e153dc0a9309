"""Sets up a student's folder. It only ever adds."""

import ast
import textwrap
from pathlib import Path

from grader.course.catalogue import Course
from grader.course.exercise import Exercise
from grader.course.problem import Problem
from grader.course.quiz import Quiz
from grader.course.variants import Variant, draw_variant, normal_id, textbook_variant, variant_shown
from grader.errors import GraderError
from grader.language import _
from grader.output.statements import exercise_statement, quiz_introduction, step_lines
from grader.output.wrapping import wrapped
from grader.practice.marker import DEFAULT_STUDENT, quiz_ids
from grader.practice.sheet import Sheet
from grader.practice.work import Work
from grader.textfiles import read_text, write_whole

_TYPES = {"Array": "np.ndarray", "Integers": "np.ndarray"}
_WIDTH = 88


def own_work(course: Course, folder: Path) -> Work:
    return Work(folder, quiz_ids(course), own=True, ignored=course.folders())


def variant_for(
    quiz: Quiz, sheet: Sheet, student: str | None = None, textbook: bool = False
) -> Variant:
    """The numbers that `check` would mark this sheet on."""
    if textbook:
        return textbook_variant(quiz)
    fingerprint = "" if student else sheet.typed(quiz.id, []).fingerprint
    student = student or sheet.student or DEFAULT_STUDENT
    return (variant_shown(quiz, student, fingerprint) if fingerprint else None) or draw_variant(
        quiz, student
    )


def set_up(course: Course, folder: Path, problems: list[Problem], student: str | None) -> list[str]:
    """Returns the ids of the problems that were added."""
    path = next(
        (p for p in folder.glob("*") if p.name.lower() == "answers.ini"), folder / "answers.ini"
    )
    before = read_text(path) if path.exists() else ""
    sheet = Sheet(before, quiz_ids(course))
    if student and Sheet(f"id = {student}").student != student.strip():
        raise GraderError(_("An id is one line of up to 100 characters, without # or ;."))
    owner = sheet.student or (DEFAULT_STUDENT if sheet.quizzes() else student or DEFAULT_STUDENT)
    if student and normal_id(student) != normal_id(owner):
        raise GraderError(
            _(
                "{file} is for the id {owner}. Use another folder for {student}.",
                file=path,
                owner=owner,
                student=student,
            )
        )

    # Everything is built before anything is written, so that a course fault leaves no half folder.
    present = sheet.quizzes()
    quizzes = [each for each in problems if isinstance(each, Quiz) and each.id not in present]
    sections = [sheet_section(draw_variant(quiz, owner)) for quiz in quizzes]
    starters = {each.id: starter(each) for each in problems if isinstance(each, Exercise)}
    folder.mkdir(parents=True, exist_ok=True)
    added = [quiz.id for quiz in quizzes]
    for id, text in starters.items():
        try:
            with (folder / f"{id}.py").open("x", encoding="utf-8") as file:
                file.write(text)
            added.append(id)
        except FileExistsError:
            continue
    if sections or not sheet.student:
        blocks = [before.rstrip("\n"), "" if sheet.student else _heading(owner), *sections]
        write_whole(path.resolve(), ("\n\n\n".join(filter(None, blocks)) + "\n").encode())
    return added


def signature(exercise: Exercise) -> str:
    """The `def` line, with types that need no import from the grader."""

    class PlainTypes(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.Name:
            return ast.Name(_TYPES.get(node.id, node.id))

    bare = exercise.reference.copy()
    bare.body, bare.decorator_list = [ast.Pass()], []
    return ast.unparse(PlainTypes().visit(bare)).partition("\n")[0]


def starter(exercise: Exercise) -> str:
    header = signature(exercise)
    imports = ["from collections.abc import Callable\n"] * ("Callable" in header) + [
        "import numpy as np"
    ]
    statement = (
        wrapped(exercise_statement(exercise), _WIDTH - 4)
        .replace("\\", "\\\\")
        .replace('"""', "'''")
    )
    docstring = textwrap.indent(f'"""{statement}\n"""', "    ")
    return "\n".join([*imports, "", "", header, docstring, "    raise NotImplementedError", ""])


def sheet_section(variant: Variant) -> str:
    quiz = variant.quiz
    lines = [_commented(f"{quiz.title.plain()}\n\n{quiz_introduction(variant)}"), f"[{quiz.id}]"]
    lines.append(f"fingerprint = {variant.fingerprint}")
    for step in quiz.asked:
        lines += [_commented("\n".join(step_lines(step, variant))), f"{step.name} = "]
    return "\n".join(lines)


def _heading(student: str) -> str:
    advice = _(
        "Type each answer after its = sign, then run `grader check`. Your id selects your "
        "numbers, and each fingerprint records them: leave both as they are."
    )
    return f"{_commented(advice)}\n[student]\nid = {student.strip()}"


def _commented(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in wrapped(text, _WIDTH - 2).split("\n"))
