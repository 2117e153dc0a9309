"""The instructor's record of a release: the numbers that students were shown, fixed for good."""

from contextlib import suppress
from typing import Any

import msgspec

from grader.course.assignment import Assignment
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

    @classmethod
    def of(cls, variant: Variant) -> "Frozen":
        given = {}
        for name, value in variant.given.items():
            with suppress(TypeError):  # a function is taken from the course again
                given[name] = stored(value)
        return cls(given, variant.attempt, variant.letters, variant.fingerprint)

    def variant(self, quiz: Quiz, slot: int) -> Variant:
        """These numbers, with the keys and mistakes that the quiz has now."""
        for name, step in quiz.steps.items():
            if isinstance(step, Lettered) and set(step.options) != set(self.orders.get(name, ())):
                fix = "Put their ids back. Their text, and which are right, may change."
                raise step.definition.node.error("These options were not released.", fix)
        fixed = {name: _always(restored(value)) for name, value in self.given.items()}
        given = draw_given(quiz, pool_seed(slot), self.attempt, fixed)
        if lost := self.given.keys() - given.keys():
            raise quiz.error(f"The release has a given value '{min(lost)}'.", "Put it back.")
        return Variant(quiz, pool_seed(slot), given, self.attempt, self.orders, self.fingerprint)


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    assignment: Assignment
    own: list[str]  # the problems that came from the instructor's course, not the built-in one
    secret: str  # hidden inputs follow from this, so that every place grades alike
    language: str
    variants: dict[str, list[Frozen]]


def _always(value: Any) -> Any:
    return lambda _given: value
