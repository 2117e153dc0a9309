"""How late a submission is, and what that costs."""

from datetime import datetime

from msgspec.structs import replace

from grader.classroom.collecting import Submission
from grader.course.assignment import Assignment, LatePolicy
from grader.language import _
from grader.marking.results import Result


def class_notes(submissions: list[Submission], assignment: Assignment) -> list[str]:
    if assignment.late and not any(each.time or each.late is not None for each in submissions):
        return ["The download has no times, so only a 'submitted' decision makes work late."]
    return []


def with_penalty(
    result: Result,
    submission: Submission,
    assignment: Assignment,
    extension: datetime | None,
    submitted: datetime | None,
) -> Result:
    """The total after any late penalty. The two times are those that the instructor decided."""
    earned = sum(mark.score for mark in result.problems)
    days, flags = _days_late(submission, assignment, extension, submitted)
    penalty = round(earned * assignment.late.share_lost(days), 6) if assignment.late else 0
    notice = _(
        "Days late: {days}. Points taken off: {penalty:g}.", days=days, penalty=round(penalty, 2)
    )
    return replace(
        result,
        score=round(earned - penalty, 6),
        penalty=penalty,
        notices=result.notices + [notice] * bool(days),
        flags=result.flags + flags,
    )


def _days_late(
    submission: Submission,
    assignment: Assignment,
    extension: datetime | None,
    submitted: datetime | None,
) -> tuple[int, list[str]]:
    due, time = extension or assignment.due, submitted or submission.time
    policy = assignment.late or LatePolicy()
    if due and time:
        return policy.days(time.replace(microsecond=0) - due), []
    if not submission.late:
        return 0, []
    # Canvas says that work was late, but not by how much. Only what is certain is taken off.
    certain = int(bool(assignment.late) and not policy.grace_minutes and not extension)
    counted = "It counts as one day" if certain else "Nothing is taken off"
    return certain, [f"Canvas marks this late, with no time. {counted} until you give 'submitted'."]
