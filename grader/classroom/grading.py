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
from grader.engine.course_book import CourseBook
from grader.engine.marker import Marker
from grader.engine.record import Record
from grader.errors import GraderError
from grader.results import Result
from grader.sandbox.launch import Launcher, launcher
from grader.submission.work import Work

_MOST_IGNORED = 50


class Graded(NamedTuple):
    result: Result
    work: bytes  # what was read of the submission, kept for `replay`
    trace: flags.Trace
    has_work: bool


@dataclass
class Grading:
    """All that marking needs. A spawned worker builds the book again from this."""

    course: Course
    assignment: Assignment
    record: Record | None
    secret: str
    private: list[Path]  # kept from student code, as the course is
    needed: tuple[str, ...]  # the protections without which no code is run
    language: str

    @cached_property
    def book(self) -> CourseBook:
        return CourseBook(self.course, self.secret, record=self.record)

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.book, self.assignment.points)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def launcher(self) -> Launcher:
        return launcher([*self.book.key_folders, *self.private])

    def read(self, submission: Submission) -> list[attempts.Version]:
        ignored = [*self.book.key_folders, *self.private]
        return attempts.versions(submission, ignored, self.book.of_kind("quiz"))

    def grade(self, submission: Submission, decided: Decided, children: Launcher) -> Graded:
        return self.grade_contents(self.read(submission), submission, decided, children)

    def grade_contents(
        self,
        versions: list[attempts.Version],
        submission: Submission,
        decided: Decided,
        children: Launcher,
    ) -> Graded:
        """Marks each version of the work that could be the best, and counts the best."""
        choice = attempts.Choice(submission, self.assignment, decided)
        for version in versions:
            if choice.could_gain(version):
                work = Work(version.contents, self.book.of_kind("quiz"))
                choice.offer(version, work, self.mark(work, submission.person.id, children))
        best = choice.best
        result, contents = choice.result(), best.work.contents
        result = replace(
            result,
            student=submission.person.id,
            flags=flags.own_flags(best.submission, best.work, result, best.computed.student)
            + result.flags,
            ignored=contents.ignored[:_MOST_IGNORED],
        )
        trace = flags.trace(self.book, submission, best.work, best.computed)
        # Files that had to be refused were handed in all the same.
        has_work = bool(contents.sources or contents.sheet_name) or not best.computed.marked
        return Graded(result, msgspec.json.encode(contents), trace, has_work)

    def mark(self, work: Work, student: str, children: Launcher) -> Result:
        in_force = children.in_force() if any(map(work.files_for, self.marker.trials)) else None
        if in_force and (missing := ", ".join(name for name in self.needed if not in_force[name])):
            raise GraderError(
                f"Student code cannot be confined on this machine (not in force: {missing}), so it "
                "could read the keys and your files. Grade on Linux 5.13 or later with libseccomp, "
                "in a container or in CI. To run it here anyway, pass --unconfined."
            )
        return replace(self.marker.mark(work, children, student), confinement=in_force)
