"""Counts the best of a student's attempts, so that handing in again never costs them marks."""

import math
import posixpath
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader.classroom.decisions import Decided, decide
from grader.classroom.intake.collecting import Attempt, Submission
from grader.classroom.intake.sheet_ids import with_id_checked
from grader.course.assignment import Assignment
from grader.language import _
from grader.results import Result
from grader.submission.contents import Contents, read_contents
from grader.submission.filenames import kind_of
from grader.submission.files import File
from grader.submission.work import Work

MOST_ATTEMPTS = 10
_MOST_NAMED = 3


class Version(NamedTuple):
    """What a student had handed in at one time."""

    attempt: Attempt
    number: int
    contents: Contents
    is_combined: bool  # with the files of earlier attempts that this one did not replace


class Marked(NamedTuple):
    version: Version
    submission: Submission  # as it stood at that attempt
    work: Work
    computed: Result
    decided: Result
    most: float  # the total if all that is held went the student's way


def versions(
    submission: Submission, ignored: Collection[Path], quizzes: Collection[str]
) -> list[Version]:
    """The latest first. An attempt may replace the earlier work or add to it, so both are tried."""
    attempts = submission.attempts or [Attempt(submission.uploads, submission.time)]
    found = []
    so_far: list[File] = []
    for number, attempt in list(enumerate(attempts, start=1))[-MOST_ATTEMPTS:]:
        files = list(submission.at(attempt).files(ignored))
        names = {posixpath.basename(file.name) for file in files}
        kept = [file for file in so_far if posixpath.basename(file.name) not in names]
        so_far = files + kept
        if kept:
            found.append(Version(attempt, number, read_contents(so_far, quizzes), True))
        found.append(Version(attempt, number, read_contents(files, quizzes), False))
    return found[::-1]


def _with_documents_named(result: Result, contents: Contents) -> Result:
    """Where a problem was skipped, both people should know that a report was not searched."""
    if not any(mark.marked and mark.status == "unanswered" for mark in result.problems):
        return result
    causes = [file.cause for file in contents.unread if kind_of(file.name) == "document"]
    return replace(result, notices=list(dict.fromkeys([*result.notices, *causes[:_MOST_NAMED]])))


class Choice:
    """The best version so far. One with held marks ranks by what it may prove to be worth."""

    def __init__(self, submission: Submission, assignment: Assignment, decided: Decided) -> None:
        self._submission, self._assignment, self._decided = submission, assignment, decided
        self._marked: list[Marked] = []

    @property
    def best(self) -> Marked:
        return max(self._marked, key=lambda each: (each.most, each.decided.marked))

    def could_gain(self, version: Version) -> bool:
        if not self._marked or not self.best.decided.marked:
            return True
        return self._full_marks(version.attempt) > self.best.most

    def offer(self, version: Version, work: Work, computed: Result) -> None:
        submission = self._submission.at(version.attempt)
        result = with_id_checked(computed, submission, work.sheet)
        if cause := submission.held:
            marks = [mark.holding(cause) if mark.marked else mark for mark in result.problems]
            result = replace(result, problems=marks)
        decided = self._decide(result, submission)
        most = decided.score
        if not decided.marked and not computed.marked:
            hoped = [
                mark if mark.marked else replace(mark, score=mark.max_score)
                for mark in computed.problems
            ]
            most = self._decide(replace(computed, problems=hoped), submission).score
        self._marked.append(Marked(version, submission, work, computed, decided, most))

    def result(self) -> Result:
        """The best version's result, which says which that was."""
        version, result = self.best.version, self.best.decided
        if (count := len(self._submission.attempts)) > 1:
            notices = [
                _(
                    "Of several attempts, the best counts: {number} of {count}, handed in {time}.",
                    number=version.number,
                    count=count,
                    time=version.attempt.stated,
                )
            ]
            if version.is_combined:
                notices.append(_("Earlier files that it did not replace were marked with it."))
            result = replace(result, notices=notices + result.notices)
        cause = "" if result.held else self._unmarked_rival(result)
        if cause and not self._decided.accepts("", cause):
            advice = (
                "In decisions.yaml, write `{accept: true, reason: …}` to keep this total, or give "
                "the other attempt's scores and its 'submitted' time."
            )
            result = replace(result, held=cause, flags=[*result.flags, advice])
        if self._decided.acceptances and not result.marked:
            advice = "This hold came after your `accept`. To accept it, add one with a new reason."
            result = replace(result, flags=[*result.flags, advice])
        return _with_documents_named(result, version.contents)

    def _unmarked_rival(self, result: Result) -> str:
        """Why an attempt that was not marked could be worth more than this result, if one could."""
        submission, decided = self._submission, self._decided
        skipped = submission.attempts[:-MOST_ATTEMPTS]
        is_set = decided.scores.keys() == self._assignment.points.keys()
        if skipped and not is_set and self._full_marks(skipped[0]) > result.score:
            return _("Only the last {count} attempts were marked.", count=MOST_ATTEMPTS)
        if not submission.unseen:
            return ""
        # Gradescope's scores are a guide only where its autograder agrees with this run.
        is_guide = not decided.extension and any(
            submission.lms_score and math.isclose(submission.lms_score, ours, abs_tol=0.01)
            for ours in (result.score, result.score + result.penalty)
        )
        ceiling = self._full_marks(self.best.version.attempt)
        for time, score in submission.unseen:
            was_worse = is_guide and score is not None and score <= result.score
            if not was_worse and self._full_marks(Attempt(submission.uploads, time)) > ceiling:
                return _(
                    "An earlier attempt was less late and could be worth more, "
                    "but Gradescope's export leaves its files out."
                )
        return ""

    def _full_marks(self, attempt: Attempt) -> float:
        """The most that work handed in at this time could earn."""
        result = self._marked[0].computed
        perfect = [replace(mark, score=mark.max_score) for mark in result.problems]
        return self._decide(replace(result, problems=perfect), self._submission.at(attempt)).score

    def _decide(self, result: Result, submission: Submission) -> Result:
        return decide(result, submission, self._assignment, self._decided)
