"""An exercise as a student reads it: its statement, starter and worked solution."""

import ast
import textwrap
from dataclasses import dataclass

from grader.exercises.diagnosis.evidence import call_text, value_text
from grader.exercises.drawn_trials import draw_example
from grader.exercises.spec import Exercise
from grader.language import _
from grader.render.wrapping import unwrapped, wrapped
from grader.values import written


def exercise_statement(exercise: Exercise) -> str:
    return f"{unwrapped(exercise.prompt.plain())}\n\n{example_text(exercise)}"


def example_text(exercise: Exercise) -> str:
    trial, result = draw_example(exercise)
    heading = _("Example (one of many right results):") if exercise.properties else _("Example:")
    example = f"    {call_text(exercise.id, trial)}\n    → {written(result, figures=4, most=12)}"
    return "\n\n".join(filter(None, [_array_types(exercise), f"{heading}\n{example}"]))


def _array_types(exercise: Exercise) -> str:
    """An example shows 2.0 as 2, and code that is right for floats may be wrong for integers."""
    types = exercise.reference.annotations
    floats, integers = (
        _(", ").join(f"`{name}`" for name in types if types[name] in (kind, f"list[{kind}]"))
        for kind in ("Array", "Integers")
    )
    sentences = (
        floats and _("The entries of {names} are always floats.", names=floats),
        integers and _("The entries of {names} are integers.", names=integers),
    )
    return unwrapped("\n".join(filter(None, sentences)))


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
    imports = ["import numpy as np"]
    if "Callable" in header:
        imports.insert(0, "from collections.abc import Callable\n")
    statement = (
        wrapped(exercise_statement(exercise), _WIDTH - 4)
        .replace("\\", "\\\\")
        .replace('"""', "'''")
    )
    docstring = textwrap.indent(f'"""{statement}\n"""', "    ")
    return "\n".join([*imports, "", "", header, docstring, "    raise NotImplementedError", ""])


def exercise_solution(exercise: Exercise) -> str:
    """The reference, and the values that its names end with on the example."""
    reference = exercise.reference
    rows = dict(enumerate(reference.source.split("\n"), start=1))
    left_out: list[ast.stmt] = [
        each for each in reference.module.body if isinstance(each, ast.Import | ast.ImportFrom)
    ]
    if ast.get_docstring(reference.definition):
        left_out.append(reference.definition.body[0])
    for statement in left_out:
        for row in range(statement.lineno, (statement.end_lineno or 0) + 1):
            rows.pop(row, None)
    code = "\n".join(rows.values()).strip()
    trial, result = draw_example(exercise)
    names = reference.final_values(trial.copy())
    steps = [
        f"{name} = {value_text(value)}"
        for name, value in names.items()
        if name not in (*trial.arguments, "_") and not callable(value)
    ]
    worked = "\n".join([call_text(exercise.id, trial), *steps, f"→ {value_text(result)}"])
    return "\n".join(
        [
            textwrap.indent(code.rstrip(), "    "),
            "",
            _("On the example:"),
            textwrap.indent(worked, "    "),
        ]
    )


@dataclass(frozen=True)
class ExercisePage:
    exercise: Exercise
    plot = None
    has_solution = True

    @property
    def title(self) -> str:
        return self.exercise.title.plain()

    @property
    def statement(self) -> str:
        return f"    {signature(self.exercise)}\n\n{exercise_statement(self.exercise)}"

    @property
    def marked_up(self) -> str:
        header, prompt = signature(self.exercise), self.exercise.prompt.source()
        return f"    {header}\n\n{prompt}\n\n{example_text(self.exercise)}"

    @property
    def start(self) -> str:
        return starter(self.exercise)

    @property
    def hints(self) -> list[str]:
        return [unwrapped(hint.plain()) for hint in self.exercise.hints]

    @property
    def solution(self) -> str:
        return exercise_solution(self.exercise)
