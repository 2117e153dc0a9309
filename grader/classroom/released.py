"""What a class is graded on: a release, or problems that are named outright."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from grader.course.assignment import Assignment, select
from grader.course.catalogue import Course
from grader.course.frozen import RECORD_NAME, Record
from grader.errors import GraderError
from grader.output.records import read_record


def chosen(course: Course, words: Sequence[str]) -> tuple[Assignment, Record | None]:
    """As `select`, but a word may also be a release's folder or its record."""
    paths = {
        word: Path(word) if word.endswith(RECORD_NAME) else Path(word, RECORD_NAME)
        for word in words
    }
    releases = [word for word, path in paths.items() if path.is_file()]
    if len(releases) > 1:
        raise GraderError("Grade one release at a time.")
    record = read_record(paths[releases[0]], Record) if releases else None
    for id in record.assignment.points if record else ():
        if record and (id not in course.ids() or (id in record.own) != course.is_own(id)):
            raise GraderError(
                f"The release took '{id}' from another course. Pass the same --course."
            )
    others = [word for word in words if word not in releases]
    assignment = select(others, course.topics(), record.assignment if record else None)
    order = course.problems(assignment.points)
    return replace(
        assignment, points={each.id: assignment.points[each.id] for each in order}
    ), record
