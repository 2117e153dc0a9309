"""Moodle's grading worksheet. Its headings follow the teacher's language; its order does not.

The columns are: identifier, [full name, other identities], status, [group], [marker], grade,
maximum grade, [workflow], can be changed, time submitted, [online text], time graded, [comments].
"""

import re

from grader.classroom.intake.tables import Rows
from grader.course.names import plain_name

_NUMBER = r"\d+(?:[.,]\d+)?"
_TIME_OR_DASH = r"-|(?=.*\d{4}).{0,60}\d[:.h]\d\d.{0,20}"
_FEWEST_COLUMNS = 7


def english_headings(table: Rows) -> list[str] | None:
    """The plain English name of each column, or None if this is no worksheet."""
    headings = list(map(plain_name, table[0]))
    if {"identifier", "grade"} <= set(headings):
        return headings
    if len(headings) < _FEWEST_COLUMNS:
        return None
    below = [row for row in table[1:] if any(row)]
    rows = [row for row in below if re.fullmatch(r"\D+\d+", row[0].strip())]
    if not rows or rows[0] is not below[0]:
        return None
    columns = [
        [row[place].strip() if place < len(row) else "" for row in rows]
        for place in range(len(headings))
    ]

    def all_like(place: int, pattern: str) -> bool:
        return all(re.fullmatch(pattern, cell) for cell in columns[place])

    times = [place for place in range(5, len(headings)) if all_like(place, _TIME_OR_DASH)]
    if len(times) < 2:
        return None
    # A workflow column may stand between the maximum and "can be changed".
    maximum = times[0] - 2
    if not all_like(maximum, _NUMBER) and all_like(maximum - 1, _NUMBER):
        maximum -= 1
    status = _status_column(headings, columns[: maximum - 1])
    if status is None or len(set(columns[maximum])) > 1:
        return None
    names = {0: "identifier", status: "status", maximum - 1: "grade", maximum: "maximumgrade"}
    names |= {times[0]: "lastmodifiedsubmission", times[-1]: "lastmodifiedgrade"}
    if status > 1:  # anonymous marking leaves out all that names a student
        names[1] = "fullname"
    if status + 1 not in names and all(columns[status + 1]):
        names[status + 1] = "group"
    numbers = []
    for place in range(2, status):
        if all_like(place, r"\S+@\S+|") and any(columns[place]):
            names[place] = "emailaddress"
        elif all_like(place, r"\w*\d\w*") and len(set(columns[place])) == len(rows):
            numbers.append(place)
    if len(numbers) == 1:
        names[numbers[0]] = "idnumber"
    return [names.get(place, heading) for place, heading in enumerate(headings)]


def _status_column(headings: list[str], columns: list[list[str]]) -> int | None:
    """Moodle joins the parts of a status with dashes. A group's name, further on, may have one."""
    for place in range(1, len(columns)):
        if headings[place] in ("status", "状态"):
            return place
    dashed = {
        place: sum(" -" in cell for cell in columns[place]) for place in range(1, len(columns))
    }
    return max(dashed, key=lambda place: dashed[place]) if any(dashed.values()) else None


def participant(identifier: str) -> str:
    return re.sub(r"\D", "", identifier)
