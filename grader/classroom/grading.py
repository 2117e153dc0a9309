"""Grades one submission. This is all that a worker does."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from grader.classroom import attempts, flags
from grader.classroom.decisions import Decided
from grader.classroom.intake.collecting import Submission
from grader.course.assignment import Assignment
from grader.course.catalogue import Course
from grader.engine.course_problems import CourseProblems
from grader.engine.record import Record
from grader.engine.stages import Engine
from grader.errors import GraderError
from grader.results import Result
from grader.sandbox.launch import Launcher, open_launcher
from grader.submission.work import Work

_MOST_IGNORED = 50


class Graded(NamedTuple):
    result: Result
    work: bytes  # what was read of the submission, kept for `replay`
    trace: flags.Trace
    has_work: bool


@dataclass
class Grading:
    """All that marking needs. A spawned worker builds the problem set again from this."""

    course: Course
    assignment: Assignment
    record: Record | None
    secret: str
    private: list[Path]  # kept from student code, as the course is
    needed: tuple[str, ...]  # the protections without which no code is run
    language: str

    @cached_property
    def problem_set(self) -> CourseProblems:
        return CourseProblems(self.course, self.secret, record=self.record)

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.problem_set, self.assignment.points)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def launcher(self) -> Launcher:
        return open_launcher([*self.problem_set.key_folders, *self.private])

    def read(self, submission: Submission) -> list[attempts.Version]:
        ignored = [*self.problem_set.key_folders, *self.private]
        return attempts.versions(submission, ignored, self.problem_set.quizzes)

    def grade(self, submission: Submission, decided: Decided, launcher: Launcher) -> Graded:
        return self.grade_contents(self.read(submission), submission, decided, launcher)

    def grade_contents(
        self,
        versions: list[attempts.Version],
        submission: Submission,
        decided: Decided,
        launcher: Launcher,
    ) -> Graded:
        """Marks each version of the work that could be the best, and counts the best."""
        choice = attempts.Choice(submission, self.assignment, decided)
        for version in versions:
            if choice.could_gain(version):
                work = Work(version.contents, self.problem_set.quizzes)
                choice.offer(version, work, self.mark(work, submission.person.id, launcher))
        best = choice.best
        result, contents = choice.result(), best.work.contents
        result = replace(
            result,
            student=submission.person.id,
            flags=flags.own_flags(best.submission, best.work, result, best.computed.student)
            + result.flags,
            ignored=contents.ignored[:_MOST_IGNORED],
        )
        trace = flags.trace(self.problem_set, submission, best.work, best.computed)
        # Files that had to be refused were handed in all the same.
        has_work = bool(contents.sources or contents.sheet_name) or not best.computed.marked
        return Graded(result, msgspec.json.encode(contents), trace, has_work)

    def missing_protections(self, launcher: Launcher) -> str:
        return ", ".join(name for name in self.needed if not launcher.in_force()[name])

    def mark(self, work: Work, student: str, launcher: Launcher) -> Result:
        runs_code = any(problem.runs_code(work) for problem in self.engine.problems.values())
        in_force = launcher.in_force() if runs_code else None
        if in_force and (missing := self.missing_protections(launcher)):
            raise GraderError(
                f"Student code cannot be confined on this machine (not in force: {missing}), so it "
                "could read the keys and your files. Grade on Linux 5.13 or later with libseccomp, "
                "in a container or in CI. To run it here anyway, pass --unconfined."
            )
        return replace(self.engine.mark(work, launcher, student), confinement=in_force)
