"""Marks a function object, as in a notebook. It is the student's own, and runs in their process."""

import html
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from grader import language
from grader.course.assignment import named
from grader.engine.function_runner import FunctionRunner, FunctionWork
from grader.engine.live_variants import is_as_written
from grader.engine.locating import located, names_in
from grader.engine.stages import Engine
from grader.errors import GraderError
from grader.language import _
from grader.render.terminal import mark_text
from grader.results import Mark
from grader.student.folder import open_problem_set, remember

_COLOURS = {"correct": "#2e9e5b", "partial": "#d19a00"}


class Checked:
    """A mark that displays itself. It has every field of a problem in the result record."""

    def __init__(self, mark: Mark) -> None:
        self.mark, self._text = mark, click.unstyle(mark_text(mark)).rstrip()

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("mark"), name)

    def __bool__(self) -> bool:
        return self.mark.status == "correct"

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        style = f"border-left: 4px solid {_COLOURS.get(self.status, '#d0453a')}; padding: .4em .8em"
        heading, _newline, rest = html.escape(self._text).partition("\n")
        unwrapped = "white-space: pre; overflow-x: auto"  # so an underline stays under its line
        return f'<pre style="{style}; {unwrapped}"><b>{heading}</b>\n{rest}</pre>'


def check_function(
    function: Callable[..., Any], id: str | None, course: Path | None, lang: str | None
) -> Checked:
    with language.using(lang or language.of_system()):
        problem_set = open_problem_set(course, Path())
        name = getattr(function, "__name__", "?")
        id, *others = named(id or problem_set.asked().get(name, name), problem_set.topics)
        if others or id not in problem_set.exercises or not callable(function):
            raise GraderError(_("Pass the function for one coding exercise."))
        engine = Engine(problem_set, {id: 1})
        names = problem_set.exercise(id).trials.terms.names
        runner, work = FunctionRunner(function, names), FunctionWork(function, id)
        result = engine.mark_with(runner, work)
        remember(Path(), result.problems)
        if is_as_written(function, {*names, *names_in(work, *work.sources)}):
            result = located(problem_set, result, work, runner)
        return Checked(result.problems[0])
