"""What runs inside Gradescope's container."""

from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from grader import language
from grader.classroom.collecting import Submission, Upload
from grader.classroom.decisions import Decided
from grader.classroom.grading import Grading
from grader.classroom.roster import Person
from grader.course.catalogue import Course
from grader.course.frozen import RECORD_NAME, Record
from grader.language import _
from grader.marking.results import Mark, Result
from grader.output.records import read_record
from grader.textfiles import write_whole

# The container holds one student's work and is thrown away, so only the keys need protecting.
_NEEDED = ("keys", "unprivileged")


class _User(msgspec.Struct):
    email: str = ""
    sid: str | int | None = None


class _Metadata(msgspec.Struct):
    created_at: datetime | None = None
    users: list[_User] = []


def run(root: Path) -> None:
    record = read_record(root / "source" / RECORD_NAME, Record)
    metadata = read_record(root / "submission_metadata.json", _Metadata)
    people = [Person(str(user.sid or user.email), email=user.email) for user in metadata.users]
    submission = Submission(
        (people or [Person("unknown")])[0], [Upload("", root / "submission")], metadata.created_at
    )
    if all(user.sid for user in metadata.users):
        submission.aliases = {alias for person in people for alias in person.aliases}
    course = root / "source/course"
    private = [root / name for name in ("source", "results", "submission")]
    grading = Grading(
        Course(course if course.is_dir() else None),
        record.assignment,
        record,
        record.secret,
        private,
        _NEEDED,
        record.language,
    )
    with language.using(record.language), grading.launcher() as children:
        result = grading.grade(submission, Decided(), children).result
        write_whole(root / "results/results.json", msgspec.json.encode(results(result)))


def results(result: Result) -> dict[str, Any]:
    tests = [test for mark in result.problems for test in _tests(mark)]
    if result.flags:
        tests.append(
            {
                "name": "For staff",
                "status": "failed",
                "output": "\n".join(result.flags),
                "visibility": "hidden",
            }
        )
    if result.penalty:
        # The amount is a share of the score, so it would give hidden marks away.
        late = _("Late penalty")
        tests.append(
            {
                "name": late,
                "score": -result.penalty,
                "max_score": 0,
                "output": result.notices[-1],
                "visibility": "after_published",
            }
        )
    return {
        "output": "\n".join(result.notices[: -1 if result.penalty else None]),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
        "extra_data": {"confinement": result.confinement},
    }


def _tests(mark: Mark) -> list[dict[str, Any]]:
    scored = {
        "name": mark.id,
        "score": mark.score,
        "max_score": mark.max_score,
        "output": "\n".join(finding.say for finding in mark.findings if not finding.private),
    }
    if mark.kind == "exercise":
        return [scored]
    # Told at once, whether an answer is right would give its key away to anyone who resubmits.
    unread = [part.name for part in mark.parts if part.read_as is None]
    lines = [f"{part.name} = {part.typed}" for part in mark.parts if part.read_as is not None]
    lines += [_("Blank or unreadable: {steps}.", steps=", ".join(unread))] * bool(unread)
    readable = {
        "name": _("{id}: can your answers be read?", id=mark.id),
        "status": "failed" if unread else "passed",
        "output": "\n".join(lines) if mark.marked else mark.feedback,
    }
    return [readable, scored | {"visibility": "after_published"}]
