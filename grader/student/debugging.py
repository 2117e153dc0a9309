"""Runs a failing call in the student's own process, where `print` and `breakpoint()` work."""

import bdb
import linecache
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Any

from grader.engine.rounds import run_together
from grader.errors import GraderError
from grader.exercises.attempt import ExerciseAttempt
from grader.exercises.diagnosis.causes import explain
from grader.exercises.diagnosis.crashes import file_trouble
from grader.exercises.diagnosis.evidence import labelled, result_rows, scenario_lines, steps_until
from grader.exercises.diagnosis.feedback import diagnose
from grader.exercises.diagnosis.seen import plainest_first
from grader.exercises.judging import Verdict
from grader.exercises.scenarios import Trial
from grader.exercises.trials import Trials
from grader.language import _
from grader.sandbox.launch import Launcher
from grader.sandbox.modules import Modules
from grader.sandbox.protocol import Fault, Job, Raised, Task
from grader.sandbox.scenarios import run_script, step_scope
from grader.sandbox.session import Run, run_tasks
from grader.sandbox.shared_state import seed_generators
from grader.submission.work import Work
from grader.values import Converter


def judged(trials: Trials, work: Work, launcher: Launcher) -> tuple[Task, Verdict]:
    """The copy that `check` marks, and how it fares. Raises GraderError if there is none to run."""
    attempt = ExerciseAttempt(trials, work)
    mark = run_together({trials.id: attempt.judge()}, partial(run_tasks, launcher), work)[trials.id]
    if (counted := attempt.counted) is None:
        raise GraderError(mark.feedback)
    task, verdict = counted.task, counted.verdict
    if isinstance(verdict.run, Run) and not verdict.ran:
        raise GraderError(diagnose(verdict).feedback)
    return task, verdict


class _OwnModules(Modules):
    """Loads the code as marking does, under names by which a traceback and pdb find its lines."""

    def __init__(self, job: Job, folder: Path) -> None:
        super().__init__(job, lambda _progress: None, lambda _module: None, folder)
        self._sources, self._folder = job.program.sources, folder

    def label(self, file: str, cell: int) -> str:
        label = f"<{file}, cell {cell}>" if cell else str(self._folder / file)
        text = next(each.text for each in self._sources[file] if each.number == cell)
        linecache.cache[label] = len(text), None, [f"{row}\n" for row in text.split("\n")], label
        return label


class Session:
    def __init__(
        self, task: Task, verdict: Verdict, work: Work, folder: Path, say: Callable[[str], None]
    ) -> None:
        self._task, self._verdict, self._say = task, verdict, say
        skipped = verdict.run.skipped if isinstance(verdict.run, Run) else frozenset()
        self._folder = folder.resolve()
        self._modules = _OwnModules(Job(work.program, [task], skipped), self._folder)
        self._errors: list[BaseException] = []

    def run(self, post_mortem: bool) -> None:
        heading, trials = self._chosen()
        self._say(heading)
        scope = self._loaded()
        for trial in trials:
            self._say("\n" + "\n".join(scenario_lines(trial.scenario, trial.step)))
            if error := self._error_in(trial, scope):
                self._show(error)
                if post_mortem:
                    import pdb

                    pdb.post_mortem(self._own_part(error))
                return

    def _chosen(self) -> tuple[str, list[Trial]]:
        verdict, trials = self._verdict, self._verdict.trials
        lasts = plainest_first(trials, (listed[-1] for listed in trials.by_scenario.values()))
        if isinstance(verdict.run, Fault):
            return _(
                "Your code did not finish, so each call is run in turn. Ctrl-C stops it."
            ), lasts
        if verdict.passes or not verdict.failed:
            return _("No call gives a wrong result, so this runs the first."), lasts[:1]
        return _("This is the call that fails."), [explain(verdict, verdict.run.report).shown]

    def _loaded(self) -> dict[str, Any]:
        home = (self._folder / self._task.file).parent
        os.chdir(home if home.is_dir() else self._folder)  # where their data files are
        sys.meta_path.insert(0, self._modules)
        scope = step_scope({}, self._task.requires)
        seed_generators()
        scope |= self._modules.load(self._task)
        if isinstance(self._verdict.run, Run):
            for finding in file_trouble(self._verdict.run, self._verdict.sources, passed=False):
                self._say(finding.text)
        return scope

    def _error_in(self, trial: Trial, scope: dict[str, Any]) -> BaseException | None:
        """Runs its scenario once, as far as its step, and shows the result if there is one."""
        steps = steps_until(trial.scenario, trial.step)
        script = replace(trial.scenario, steps=steps, times=1).script()
        self._errors = []
        result = run_script(script, scope, Converter(), self._blame)[-1]
        sys.settrace(None)  # so that pdb does not step on into the grader
        if isinstance(result, Raised):
            return self._errors[0]
        self._say("\n".join(labelled(result_rows(trial, result))))
        return None

    def _blame(self, error: BaseException) -> Raised:
        if isinstance(error, KeyboardInterrupt):
            self._show(error)
        if isinstance(error, KeyboardInterrupt | bdb.BdbQuit):
            raise error
        self._errors.append(error)
        return Raised.of(error, None)

    def _show(self, error: BaseException) -> None:
        sys.stdout.flush()
        traceback.print_exception(type(error), error, self._own_part(error))

    def _own_part(self, error: BaseException) -> TracebackType | None:
        """The traceback from the student's first line on, or else just the step that raised."""
        entry = error.__traceback__
        while entry and entry.tb_next:
            if entry.tb_frame.f_code.co_filename in self._modules.places:
                break
            entry = entry.tb_next
        return entry
