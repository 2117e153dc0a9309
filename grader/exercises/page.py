"""An exercise as a student reads it: its statement, starter and worked solution."""

import ast
import textwrap
from dataclasses import dataclass
from typing import TYPE_CHECKING

from grader.exercises.examples import example_lines, worked_lines
from grader.exercises.forbidding import rules_stated
from grader.exercises.rewriting import parameters_of
from grader.exercises.spec import Exercise
from grader.exercises.starters import given_bases, headers, outline, with_imports
from grader.language import _
from grader.render.wrapping import unwrapped, wrapped

if TYPE_CHECKING:
    from grader.render.plot import Plot

_WIDTH = 88


def exercise_statement(exercise: Exercise) -> str:
    parts = [unwrapped(exercise.prompt.plain()), _after_prompt(exercise)]
    if plot := _plot(exercise):
        from grader.render.plot import plot_in_words

        parts.insert(1, plot_in_words(plot))
    return "\n\n".join(parts)


def _plot(exercise: Exercise) -> "Plot | None":
    from grader.exercises.plotting import exercise_plot  # late, as marking needs none

    return exercise_plot(exercise)


def _after_prompt(exercise: Exercise) -> str:
    rules = rules_stated(exercise.stated.forbid)
    if lacking := exercise.stated.lacking():
        return "\n\n".join(filter(None, [rules, lacking]))
    heading = _("Example (one of many right results):") if exercise.properties else _("Example:")
    example = _indented("\n".join(example_lines(exercise)))
    return "\n\n".join(filter(None, [rules, _array_types(exercise), f"{heading}\n{example}"]))


def _array_types(exercise: Exercise) -> str:
    """An example shows 2.0 as 2, and code that is right for floats may be wrong for integers."""
    definitions = map(exercise.reference.definition, exercise.stated.defines)
    types = {
        parameter.arg: ast.unparse(parameter.annotation)
        for each in definitions
        for parameter in (parameters_of(each) if isinstance(each, ast.FunctionDef) else ())
        if parameter.annotation
    }
    floats, integers = (
        _(", ").join(f"`{name}`" for name in types if types[name] in (kind, f"list[{kind}]"))
        for kind in ("Array", "Integers")
    )
    sentences = (
        floats and _("The entries of {names} are always floats.", names=floats),
        integers and _("The entries of {names} are integers.", names=integers),
    )
    return unwrapped("\n".join(filter(None, sentences)))


def signature(exercise: Exercise) -> str:
    """The `def` and `class` lines of what is asked for."""
    return headers(outline(exercise.reference, exercise.stated.defines))


def starter(exercise: Exercise) -> str:
    """The statement is a lone function's docstring, and otherwise the file's."""
    reference, statement = exercise.reference, exercise_statement(exercise)
    if code := exercise.terms.starter:
        return f"{_docstring(statement, _WIDTH)}\n\n{code}"
    definitions = outline(reference, exercise.stated.defines)
    if len(definitions) == 1 and isinstance(definitions[0], ast.FunctionDef):
        docstring = _indented(_docstring(statement, _WIDTH - 4))
        code = f"{headers(definitions)}\n{docstring}\n    raise NotImplementedError\n"
        return with_imports(code, reference, exercise.references)
    parts = [*given_bases(reference, definitions), *(f"{ast.unparse(d)}\n" for d in definitions)]
    code = with_imports("\n\n".join(parts), reference, exercise.references)
    return f"{_docstring(statement, _WIDTH)}\n\n{code}"


def _docstring(statement: str, width: int) -> str:
    text = wrapped(statement, width).replace("\\", "\\\\").replace('"""', "'''")
    return f'"""{text}\n"""'


def exercise_solution(exercise: Exercise) -> str:
    """The reference, and the values that its names end with on the example."""
    reference = exercise.reference
    rows = dict(enumerate(reference.source.split("\n"), start=1))
    left_out: list[ast.stmt] = [
        each for each in reference.module.body if isinstance(each, ast.Import | ast.ImportFrom)
    ]
    definitions = map(reference.definition, exercise.stated.defines)
    left_out += [each.body[0] for each in definitions if ast.get_docstring(each)]
    for statement in left_out:
        for row in range(statement.lineno, (statement.end_lineno or 0) + 1):
            rows.pop(row, None)
    code = _indented("\n".join(rows.values()).strip())
    if lacking := exercise.stated.lacking():
        return f"{code}\n\n{lacking}"
    return "\n".join([code, "", _("On the example:"), _indented("\n".join(worked_lines(exercise)))])


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


@dataclass(frozen=True)
class ExercisePage:
    exercise: Exercise
    has_solution = True

    @property
    def title(self) -> str:
        return self.exercise.title.plain()

    @property
    def statement(self) -> str:
        return f"{_indented(signature(self.exercise))}\n\n{exercise_statement(self.exercise)}"

    @property
    def marked_up(self) -> str:
        header, prompt = _indented(signature(self.exercise)), self.exercise.prompt.source()
        return f"{header}\n\n{prompt}\n\n{_after_prompt(self.exercise)}"

    @property
    def plot(self) -> "Plot | None":
        return _plot(self.exercise)

    @property
    def start(self) -> str:
        return starter(self.exercise)

    @property
    def hints(self) -> list[str]:
        return [unwrapped(hint.plain()) for hint in self.exercise.hints]

    @property
    def solution(self) -> str:
        return exercise_solution(self.exercise)
