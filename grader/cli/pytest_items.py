"""A student's problems as pytest's tests."""

from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import click
import pytest

from grader import language
from grader.engine.locating import located
from grader.engine.stages import Engine
from grader.errors import GraderError
from grader.render.terminal import mark_text
from grader.results import Mark
from grader.sandbox.launch import open_launcher
from grader.sandbox.session import run_tasks
from grader.student.folder import open_problem_set, remember
from grader.student.origin import unplaced


class Folder(pytest.File):
    def collect(self) -> Iterator["Problem"]:
        try:
            self.problem_set = open_problem_set(None, self.path.parent)
            self.work = self.problem_set.own_work(self.path.parent)
            ids = self.problem_set.in_order(self.problem_set.attempted(self.work))
            if cause := unplaced(self.problem_set, self.work):
                raise GraderError(cause)
        except GraderError as error:
            raise self.CollectError(str(error)) from error
        for id in ids:
            yield Problem.from_parent(self, name=id)

    @cached_property
    def marks(self) -> dict[str, Mark]:
        """The selected problems, marked together."""
        ids = [item.name for item in self.session.items if item.parent is self]
        with language.using(language.of_system()), open_launcher() as launcher:
            try:
                result = Engine(self.problem_set, dict.fromkeys(ids, 1)).mark(self.work, launcher)
                runner = partial(run_tasks, launcher)
                marks = located(self.problem_set, result, self.work, runner).problems
            except GraderError as error:
                pytest.exit(str(error), returncode=2)
            remember(self.path.parent, marks)
        return {mark.id: mark for mark in marks}


class Problem(pytest.Item):
    parent: Any

    def runtest(self) -> None:
        if not (mark := self.parent.marks[self.name]).done:
            with language.using(language.of_system()):
                pytest.fail(click.unstyle(mark_text(mark)).rstrip(), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        """So that an editor's test panel opens the student's own file."""
        file, line = self.parent.problem_set.problem(self.name).place_in(self.parent.work)
        return self.path.parent / file, line - 1, self.name
