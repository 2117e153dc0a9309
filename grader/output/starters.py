"""What a student starts from: a function to fill in, or a section of the answer sheet."""

from __future__ import annotations

import ast
import textwrap
from typing import TYPE_CHECKING

from grader.course.exercise import Exercise
from grader.language import _
from grader.output.statements import exercise_statement, quiz_introduction, step_lines
from grader.output.wrapping import wrapped

if TYPE_CHECKING:
    from grader.course.variants import Variant

_TYPES = {"Array": "np.ndarray", "Integers": "np.ndarray"}
_WIDTH = 88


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


def sheet_heading(student: str) -> str:
    advice = _(
        "Type each answer after its = sign, then run `grader check`. Your id selects your "
        "numbers, and each fingerprint records them: leave both as they are."
    )
    return f"{_commented(advice)}\n[student]\nid = {student.strip()}"


def _commented(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in wrapped(text, _WIDTH - 2).split("\n"))
