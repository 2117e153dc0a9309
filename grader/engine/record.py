"""The instructor's record of a release: what students were shown, and what marks it."""

from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from grader.course.assignment import Assignment
from grader.course.catalogue import Course
from grader.course.layer import Files, Layer, built_in_as_released
from grader.course.problem import Problem
from grader.quizzes.frozen import FrozenVariant

RECORD_NAME = "record.json"


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """What was shown is kept as its sources and numbers, which no change of layout can disturb."""

    NEWEST_FORMAT: ClassVar[int] = 2
    format: int = 2
    assignment: Assignment
    own: list[str]  # the problems that came from the instructor's course, not the built-in one
    secret: str  # hidden inputs follow from this, so that every place grades alike
    language: str
    variants: dict[str, list[FrozenVariant]]
    built_in: Files = {}  # marking uses these, whatever is installed
    own_files: dict[str, Files] = {}  # each problem's other sources, to tell what an edit changed
    whole_cases: bool = True  # a case earns all or nothing, as a release of format 1 promised

    def problem_as_released(self, id: str) -> Problem:
        """Loaded from the sources that are kept here."""
        built_in = built_in_as_released(self.built_in)
        own = Layer.in_memory(self.own_files[id], built_in)
        return next(layer for layer in own.downwards() if id in layer.entries).problem(id)

    def with_sources(self, course: Course, ids: Iterable[str]) -> "Record":
        """With these problems as the course has them. A built-in file is copied only once."""
        built_in, own_files = dict(self.built_in), dict(self.own_files)
        copied = set(map(_identity, built_in))
        for id in ids:
            own_files[id], needed = course.sources(id)
            built_in |= {
                name: text for name, text in needed.items() if _identity(name) not in copied
            }
        return replace(self, built_in=built_in, own_files=own_files)


def _identity(name: str) -> tuple[str, str]:
    """The same for a file that has moved to another topic."""
    path = PurePosixPath(name)
    return path.parts[0], path.stem
