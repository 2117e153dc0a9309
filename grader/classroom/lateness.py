"""How late a submission is, and what that costs."""

from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from grader.classroom.intake.collecting import Submission
from grader.course.assignment import Assignment
from grader.language import _
from grader.results import Result

_MOST_NAMED = 10


class _Lateness(NamedTuple):
    days: int = 0
    share_lost: float = 0
    note: str = ""  # for the instructor
    unclear: str = ""  # the time as it was written, where it could cost more than this


def class_notes(submissions: list[Submission], assignment: Assignment) -> list[str]:
    if not assignment.late:
        return []
    handed_in = [each for each in submissions if each.uploads]
    timeless = [each for each in handed_in if not (each.time or each.person.unclear_time)]
    unknown = [each.person.id for each in timeless if each.late is None]
    only_late = [each.person.id for each in timeless if each.late]
    notes = []
    if unknown and len(unknown) == len(handed_in):
        notes.append(
            "The late policy was not applied: the download has no times. Give them in a roster's "
            "'submitted' column, or as 'submitted' decisions."
        )
    elif unknown:
        notes.append(f"The late policy has no time of handing in for {some_of(unknown)}.")
    if only_late:
        notes.append(
            f"Canvas says that work was late, but not how late, for {some_of(only_late)}. It costs "
            "one day at most, until a roster's 'submitted' column or a decision gives the time."
        )
    return notes


def some_of(names: list[str]) -> str:
    listed = ", ".join(names[:_MOST_NAMED])
    return f"{listed} and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else listed


def with_penalty(
    result: Result,
    submission: Submission,
    assignment: Assignment,
    extension: datetime | None,
    submitted: datetime | None,
) -> Result:
    """The total after any late penalty. The two times are those that the instructor decided."""
    earned = sum(mark.score for mark in result.problems)
    late = _lateness(submission, assignment, extension, submitted)
    penalty = round(earned * late.share_lost, 6)
    notices, flags, held = list(result.notices), list(result.flags), None
    if late.note and assignment.late:
        flags.append(late.note)
    if submission.person.draft and submission.uploads and not submitted:
        held = _("Moodle has this work as a draft, which was never submitted.")
    elif late.unclear and (earned or not result.marked):
        held = _("It is not clear from '{time}' how late this work was.", time=late.unclear)
    if late.days:
        taken = round(penalty, 2)
        notices.append(
            _("Days late: {days}. Points taken off: {penalty:g}.", days=late.days, penalty=taken)
        )
    if held:
        flags.append("A 'submitted' decision settles it.")
    return replace(
        result,
        score=round(earned - penalty, 6),
        penalty=penalty,
        notices=notices,
        flags=flags,
        held=" ".join(filter(None, [result.held, held])) or None,
    )


def _lateness(
    submission: Submission,
    assignment: Assignment,
    extension: datetime | None,
    submitted: datetime | None,
) -> _Lateness:
    person = submission.person
    granted = datetime.fromisoformat(person.extension) if person.extension else None
    due = max(filter(None, (assignment.due, granted, extension)), default=None)
    if due is None or not (submission.uploads or submitted):
        return _Lateness()
    if submitted:
        return _Lateness(*assignment.lateness(submitted, due))
    if submission.time:
        note = person.time_note if person.submitted else ""
        return _Lateness(*assignment.lateness(submission.time, due), note)
    if submission.late is False:  # Canvas has it as on time
        return _Lateness()
    if person.unclear_time:
        times = list(map(datetime.fromisoformat, person.possible_times))
        # Unreadable, it could be anything from on time to long after.
        times = times or [due, due.replace(year=due.year + 4)]
        least, most = (assignment.lateness(time, due) for time in (min(times), max(times)))
        unclear = person.unclear_time if least[1] != most[1] else ""
        return _Lateness(*least, person.time_note, unclear)
    if submission.late and assignment.late:
        # Canvas says that work was late, but not by how much. Only what is certain is taken off.
        said = "Canvas marks this late, with no time. {} until you give 'submitted'."
        if assignment.late.grace_minutes or due != assignment.due:
            return _Lateness(note=said.format("Nothing is taken off"))
        share = 1 if assignment.late.max_days == 0 else assignment.late.per_day
        return _Lateness(1, share, said.format("It counts as one day"))
    return _Lateness(note=person.time_note)
