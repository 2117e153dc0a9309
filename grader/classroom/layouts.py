"""How each system names what it puts in a download."""

import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import yaml

from grader.classroom.roster import Person
from grader.course.names import plain_name
from grader.errors import GraderError
from grader.practice.contents import name_parts

GRADESCOPE_INDEX = "submission_metadata.yml"
_CANVAS = re.compile(
    r"(?:(?P<name>.*?)_(?P<late>late_)??(?P<id>\d+)|(?P<anonymous_late>late_)?(?P<anonymous>anon_\w+?))"
    r"_(?:\d+_(?P<file>.+)|(?P<page>(?:text|link)\.html))",
    re.IGNORECASE,
)
_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_FIELDS = {"id": "[^/]+?", "name": ".*?", "time": ".+?", "file": ".+"}


class Claim(NamedTuple):
    """Whose a file or folder is, going by its name."""

    people: list[Person]
    file: str = ""  # its own name, without what the system added
    time: str = ""
    late: bool | None = None  # where the system says that, and not when


Layout = Callable[[str, bool], Claim | None]  # given a name, and whether it is a folder's


def to_try(pattern: str | None, problems: Collection[str]) -> list[Layout]:
    return [by_pattern(pattern)] if pattern else [moodle, canvas, by_name(problems)]


def canvas(name: str, is_folder: bool) -> Claim | None:
    if is_folder or not (match := _CANVAS.fullmatch(name)):
        return None
    id = match["id"] or match["anonymous"]
    late = bool(match["late"] or match["anonymous_late"])
    person = Person(id, match["name"] or "", canvas=match["id"] or "")
    return Claim([person], match["file"] or match["page"], late=late)


def moodle(name: str, is_folder: bool) -> Claim | None:
    match = _MOODLE.fullmatch(name)
    return (
        Claim([Person(match["id"], match["name"], moodle=match["id"])], match["file"])
        if match
        else None
    )


def gradescope(index: bytes) -> Layout:
    try:
        # The base loader keeps an id such as 007 as text, and builds no object from a Ruby tag.
        records = yaml.load(index, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        claims = {
            name: Claim(
                list(map(_submitter, record[":submitters"])) or [Person(name)],
                time=record.get(":created_at", ""),
            )
            for name, record in records.items()
        }
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise GraderError(f"{GRADESCOPE_INDEX} is not as Gradescope writes it: {error}.") from error
    return lambda name, _is_folder: claims.get(name)


def _submitter(record: dict[str, Any]) -> Person:
    sid, name, email = (record.get(key, "") for key in (":sid", ":name", ":email"))
    return Person(sid if sid not in ("", "~", "null") else email or name, name, email)


def by_pattern(pattern: str) -> Layout:
    if "{id}" not in pattern:
        raise GraderError("A pattern needs {id}, as in '*_{id}_attempt_{time}_{file}'.")
    expression = re.escape(pattern).replace(r"\*", ".*?")
    for field, form in _FIELDS.items():
        expression = expression.replace(re.escape(f"{{{field}}}"), f"(?P<{field}>{form})", 1)

    def claim(name: str, is_folder: bool) -> Claim | None:
        if not (match := re.fullmatch(expression, name)):
            return None
        found = match.groupdict()
        file = found.get("file", "" if is_folder else name)
        return Claim([Person(found["id"], found.get("name", ""))], file, found.get("time", ""))

    return claim


def by_name(problems: Collection[str]) -> Layout:
    """A folder or a single file that is named after the student."""
    not_students = {"answers", *map(plain_name, problems)}

    def claim(name: str, is_folder: bool) -> Claim | None:
        if is_folder:
            return Claim([Person(name)])
        stem = re.sub(r"\s*\(\d+\)$", "", name.rpartition(".")[0])
        is_work = name_parts(name) or name.lower().endswith(".zip")
        return (
            Claim([Person(stem)], name)
            if is_work and stem and plain_name(stem) not in not_students
            else None
        )

    return claim
