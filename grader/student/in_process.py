"""Marks a function object, as in a notebook. It is the student's own, and runs in their process."""

import html
import linecache
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import click
import numpy as np

from grader import language
from grader.course.assignment import named
from grader.errors import GraderError
from grader.exercises.marking import mark_exercise
from grader.language import _
from grader.render.terminal import mark_text
from grader.results import Mark
from grader.sandbox.calls import Printed, run_calls
from grader.sandbox.protocol import Cell, Place, Raised
from grader.sandbox.session import as_run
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
        return f'<pre style="{style}; white-space: pre-wrap"><b>{heading}</b>\n{rest}</pre>'


def check_function(
    function: Callable[..., Any], id: str | None, course: Path | None, lang: str | None
) -> Checked:
    with language.using(lang or language.of_system()):
        problem_set = open_problem_set(course, Path())
        id, *others = named(id or getattr(function, "__name__", "?"), problem_set.topics)
        if others or problem_set.kinds[id] != "exercise" or not callable(function):
            raise GraderError(_("Pass the function for one coding exercise."))
        trials = problem_set.trials(id)
        path = getattr(getattr(function, "__code__", None), "co_filename", "")
        file = Path(path).name if Path(path).is_file() else id

        def raised(error: BaseException) -> Raised:
            if isinstance(error, KeyboardInterrupt):
                raise error
            frames = traceback.walk_tb(error.__traceback__)
            lines = [line for frame, line in frames if frame.f_code.co_filename == path]
            return Raised.of(error, Place(file, 0, lines[-1]) if lines else None)

        printed = Printed()
        with (
            redirect_stdout(printed),
            warnings.catch_warnings(action="ignore"),
            np.errstate(all="ignore"),
        ):
            report = run_calls(function, trials.task(file), printed, raised)
        mark = mark_exercise(
            trials, as_run(report), {file: (Cell("".join(linecache.getlines(path))),)}
        )
        remember(Path(), [mark])
        return Checked(mark)
