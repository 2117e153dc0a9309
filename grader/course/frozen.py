"""The instructor's record of a release: what students were shown, and what marks it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from grader.course.assignment import Assignment
from grader.course.catalogue import Course, Files
from grader.course.kinds.options import Lettered
from grader.course.quiz import Quiz
from grader.course.storage import restored, stored
from grader.course.variants import Variant, draw_given, pool_seed

RECORD_NAME = "record.json"


class Frozen(msgspec.Struct, frozen=True):
    given: dict[str, Any]
    attempt: int
    orders: dict[str, tuple[str, ...]]
    fingerprint: str
    seed: str = ""  # format 1 had none but the slot's public one

    @classmethod
    def of(cls, variant: Variant) -> "Frozen":
        given = {}
        for name, value in variant.given.items():
            with suppress(TypeError):  # a function is taken from the course again
                given[name] = stored(value)
        return cls(given, variant.attempt, variant.letters, variant.fingerprint, variant.seed)

    def variant(self, quiz: Quiz, slot: int, afresh: Iterable[str] = ()) -> Variant:
        """These numbers, but for those to work out `afresh`, with the quiz's keys as it is now."""
        for step in quiz.asked:
            released = self.orders.get(step.name, ())
            if isinstance(step, Lettered) and set(step.options) != set(released):
                cause = f"The options of '{step.name}' are not those that were released."
                fix = "Put their ids back. Which of them are right may change."
                raise step.definition.node.error(cause, fix)
        fixed = {name: _always(restored(self.given[name])) for name in self.given.keys() - afresh}
        seed = self.seed or pool_seed(slot)
        given = draw_given(quiz, seed, self.attempt, fixed)
        return Variant(quiz, seed, given, self.attempt, self.orders, self.fingerprint)


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """What was shown is kept as its sources and numbers, which no change of layout can disturb."""

    NEWEST_FORMAT: ClassVar[int] = 2
    format: int = 2
    assignment: Assignment
    own: list[str]  # the problems that came from the instructor's course, not the built-in one
    secret: str  # hidden inputs follow from this, so that every place grades alike
    language: str
    variants: dict[str, list[Frozen]]
    built_in: Files = {}  # marking uses these, whatever is installed
    own_files: dict[str, Files] = {}  # each problem's other sources, to tell what an edit changed

    def with_sources(self, course: Course, ids: Iterable[str]) -> "Record":
        """With these problems as the course has them. A built-in file is frozen only once."""
        built_in, own_files = dict(self.built_in), dict(self.own_files)
        held = set(map(_identity, built_in))
        for id in ids:
            own_files[id], needed = course.sources(id)
            built_in |= {name: text for name, text in needed.items() if _identity(name) not in held}
        return replace(self, built_in=built_in, own_files=own_files)


def _identity(name: str) -> tuple[str, str]:
    """The same for a file that has moved to another topic."""
    path = PurePosixPath(name)
    return path.parts[0], path.stem


def _always(value: Any) -> Any:
    return lambda _given: value
