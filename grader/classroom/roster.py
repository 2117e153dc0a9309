"""A class list, as a spreadsheet or an LMS saves it."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

import msgspec

from grader import limits
from grader.course.assignment import Assignment
from grader.course.names import normal_id, plain_name
from grader.errors import GraderError
from grader.plaintext import printable
from grader.textfiles import read_text

_DELIMITERS = ",;\t|"
# For each fact, the headings that give it, the best first.
_HEADINGS = {
    "id": (
        *("studentid", "studentnumber", "sisuserid", "idnumber", "学号", "sid", "id"),
        *("username", "sisloginid", "emailaddress", "email", "canvasid", "identifier"),
    ),
    "name": ("name", "fullname", "studentname", "姓名", "student"),
    "email": ("emailaddress", "email"),
    "login": ("username", "sisloginid"),
    "canvas": ("canvasid",),
    "moodle": ("identifier",),
    "repository": ("repository", "repo"),
    "commit": ("commit",),
    "group": ("group",),
    "submitted": ("submitted", "lastmodifiedsubmission"),
}


class Person(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    canvas: str = ""  # Canvas's own number for the user
    moodle: str = ""  # Moodle's number for the participant, in one assignment
    submitted: str = ""
    repository: str = ""
    commit: str = ""
    group: str = ""  # the team that they hand in with, where Moodle's worksheet names one

    @property
    def aliases(self) -> set[str]:
        """What this person might give as their id."""
        names = (self.id, self.login, self.email, self.email.partition("@")[0])
        return set(map(normal_id, filter(None, names)))


class Roster(NamedTuple):
    people: list[Person]
    table: list[list[str]]  # as it was read, from its headings down


def read_roster(path: Path, assignment: Assignment | None = None) -> Roster:
    text = read_text(path, limits.ROSTER_BYTES)
    try:
        for delimiter in _DELIMITERS:
            table = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
            for top, row in enumerate(table[:50]):  # a title may stand above the headings
                is_split = len(row) > 1 or not any(mark in "".join(row) for mark in _DELIMITERS)
                if is_split and set(map(plain_name, row)) & set(_HEADINGS["id"]):
                    return Roster(_people(path, table, top), table[top:])
    except csv.Error as error:
        raise GraderError(f"{path} is not a CSV file: {error}.") from error
    raise GraderError(f"{path} has no column of ids. Head one 'id', 'student id' or '学号'.")


def _people(path: Path, table: list[list[str]], top: int) -> list[Person]:
    headings = list(map(plain_name, table[top]))
    if {"student", "id", "section"} <= set(headings):  # there, ID is not the student's number
        headings[headings.index("id")] = "canvasid"
    people: dict[str, Person] = {}
    for line, row in enumerate(table[top + 1 :], start=top + 2):
        cells = dict(zip(headings, (printable(" ".join(c.split())) for c in row), strict=False))
        facts = {
            fact: next(filter(plain_name, (cells.get(name, "") for name in names)), "")
            for fact, names in _HEADINGS.items()
        }
        facts["name"] = facts["name"] or " ".join(
            filter(None, map(cells.get, ("firstname", "lastname")))
        )
        person = Person(**facts | {"moodle": re.sub(r"\D", "", facts["moodle"])})
        if not person.id or row == table[top] or row[0].lstrip().startswith("#"):
            continue
        if re.fullmatch(r"\d[.,]\d+E\+\d+", person.id):
            fix = "Format the column as text."
            raise GraderError(f"{path}:{line}: the id was rounded to {person.id}. {fix}")
        if people.setdefault(normal_id(person.id), person).name != person.name:
            raise GraderError(f"{path}:{line}: the id {person.id} is listed twice, with two names.")
    return list(people.values())
