"""Finds whose work is where."""

import re
from pathlib import Path
from typing import NamedTuple

from grader.course.catalogue import Course, plain_name
from grader.course.variants import normal_id
from grader.errors import GraderError
from grader.practice.work import Work
from grader.textfiles import printable

_LONE_FILES = (".py", ".ipynb", ".ini")


class Submission(NamedTuple):
    student: str
    path: Path


def collect_one(path: Path) -> tuple[list[Submission], list[str]]:
    """One student's work, under the id on its sheet if that can name a file."""
    student = Work(path, ()).sheet.student
    if not re.fullmatch(r"\w[\w .@-]{0,60}", student):
        student = printable(path.resolve().stem if path.is_file() else path.resolve().name)
    return [Submission(student, path)], []


def collect(root: Path, course: Course, skipped: list[Path]) -> tuple[list[Submission], list[str]]:
    """A folder for each student, or one file named after them; and what was neither."""
    if not root.is_dir():
        raise GraderError(
            f"{root} is not a folder. Unpack it first, into a folder for each student."
        )
    found: dict[str, Submission] = {}
    strays = []
    not_students = {"answers", *map(plain_name, course.ids())}
    skipped = [path.resolve() for path in skipped]
    for path in sorted(root.iterdir(), key=lambda path: (not path.is_dir(), path.name)):
        if (
            path.name.startswith(".")
            or path.name in ("__MACOSX", "__pycache__", "Thumbs.db")
            or path.resolve() in skipped
        ):
            continue
        student = printable(path.name if path.is_dir() else path.stem)
        if path.is_symlink():
            strays.append(f"{printable(path.name)} was not marked: it is a link.")
        elif not path.is_dir() and path.suffix.lower() not in _LONE_FILES:
            strays.append(f"{printable(path.name)} was not marked: it is not a student's folder.")
        elif not path.is_dir() and plain_name(path.stem) in not_students:
            strays.append(
                f"{student}{path.suffix} is in no student's folder. For one student, pass --single."
            )
        elif (
            first := found.setdefault(normal_id(student), Submission(student, path))
        ).path != path:
            raise GraderError(printable(f"{first.path} and {path} are the same student. Keep one."))
    return sorted(found.values()), strays
