"""Runs a lab on a student's functions, in a sandbox child."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from grader import language
from grader.errors import GraderError
from grader.exercises.diagnosis.crashes import crash_lines, fault_finding
from grader.language import _
from grader.plaintext import printable
from grader.results import Mark
from grader.sandbox.driven import DrivenJob, Failure, Load
from grader.sandbox.launch import Launcher
from grader.sandbox.lending.peer import Loan
from grader.sandbox.protocol import Fault, Job, Place, Program, Task
from grader.sandbox.session import Run, run_tasks
from grader.sandbox.supervising import Halt, supervise
from grader.student.labs.bench import Stopped
from grader.student.labs.catalogue import Lab, read_lab
from grader.student.labs.outcome import Outcome
from grader.student.labs.settings import Values


class _Refusal(msgspec.Struct, tag=True):
    message: str
    is_students: bool  # or else the lab's own fault


class _Driver(msgspec.Struct):
    """The part that runs in the child. Measuring and drawing both do, so only bytes come back."""

    path: Path
    changed: Values
    language: str
    suffixes: list[str]

    def __call__(self, load: Load, tick: Callable[[int], None]) -> Outcome | _Refusal:
        from grader.student.labs.experiment import Experiment  # the parent needs no Matplotlib

        language.current.set(self.language)
        try:
            experiment = Experiment(read_lab(self.path), self.changed)
            return experiment.present(experiment.measure(load(), tick), self.suffixes)
        except GraderError as error:
            return _Refusal(str(error), isinstance(error, Stopped))


class RecordingRunner:
    """Runs the tasks of marking, and notes how each function had to be loaded."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._tasks: dict[tuple[str, str | None], Task] = {}
        self._skipped: frozenset[Place] = frozenset()  # top-level statements that hang or crash

    def __call__(
        self, program: Program, tasks: list[Task], loan: Loan | None = None
    ) -> list[Run | Fault]:
        runs = run_tasks(self._launcher, program, tasks, loan)
        if loan:  # a lab runs on the student's own code alone
            return runs
        for task, run in zip(tasks, runs, strict=True):
            self._tasks.setdefault((task.exercise, task.file), task)
            if isinstance(run, Run):
                self._tasks[task.exercise, task.file] = task  # a later try runs the whole file
                self._skipped |= run.skipped
        return runs

    def job(self, program: Program, marks: list[Mark]) -> Job:
        """For the copy of each function that its mark is of."""
        return Job(program, [self._tasks[mark.id, mark.file] for mark in marks], self._skipped)

    def has_run(self, mark: Mark) -> bool:
        return (mark.id, mark.file) in self._tasks


def run_lab(
    lab: Lab,
    changed: Values,
    job: Job,
    launcher: Launcher,
    suffixes: list[str],
    tick: Callable[[int], None],
) -> Outcome:
    driven = DrivenJob(job, _Driver(lab.path, changed, language.current.get(), suffixes))
    ending = supervise(launcher, driven, Outcome | _Refusal, tick)
    if isinstance(ending, Failure):
        if ending.cause is None:
            raise Stopped(_("No file defines {name}.", name=ending.function))
        raise _stopped(ending.function, crash_lines(ending.cause, job.program.sources))
    if isinstance(ending, Halt):
        raise _stopped(ending.function, [fault_finding(ending.fault, ending.seconds).text])
    if isinstance(ending, _Refusal):
        raise Stopped(ending.message) if ending.is_students else GraderError(ending.message)
    assert isinstance(ending, Outcome)
    return ending


def _stopped(function: str, lines: list[str]) -> Stopped:
    if function:
        heading = _("Your {name} stopped the lab.", name=function)
    else:
        heading = _("The lab stopped while none of your functions was running.")
    return Stopped(printable("\n  ".join([heading, *lines])))
