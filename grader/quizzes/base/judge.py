"""Marking: whether an answer to one step is right, and what can be said if it is not.

`answer` is the value of one reading of what was typed. `right` lists the values that count as
right: the key first, then what other roundings and other right working make of it.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from grader.language import _
from grader.quizzes.base.blank import Answer
from grader.quizzes.base.question import Question
from grader.results import Finding

if TYPE_CHECKING:
    from grader.quizzes.base.step import Step


class Judge:
    """A kind need supply nothing: by default an answer is right if it equals a right value."""

    guessable: ClassVar[bool] = False  # if so, a right answer is no sign of work

    def __init__(self, step: "Step") -> None:
        self.step = step

    # The mark

    def accepts(self, answer: Any, right: Sequence[Any]) -> bool:
        """Also called with a mistake's value in place of an answer."""
        return answer in right

    def roundings(self, value: Any) -> list[Any]:
        """What a person might take forward from this value: itself, then coarse to fine."""
        return [value]

    def carry(self, answer: Any, question: Question) -> Any:
        """The answer as later steps would use it, or None if they cannot."""
        return answer

    def is_near_miss(self, answer: Any, right: Sequence[Any]) -> bool:
        """Whether a wrong first answer shows enough work for later steps to be carried."""
        return False

    # The feedback

    def findings(self, answer: Any, right: Sequence[Any], question: Question) -> list[Finding]:
        """What can be said of a wrong answer that no authored mistake explains."""
        return []

    def pointer(self, answer: Any, right: Sequence[Any]) -> str:
        """Which part of a wrong answer to look at."""
        return ""

    def likeness(self, answer: Answer, question: Question) -> str:
        """A label that wrong answers of one cause share, whatever each student's numbers."""
        return answer.read_as

    # Fair variants, and `verify`

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        """Why this variant should be drawn again, if it should. It follows the step's name."""
        if any(self.differs(value, key) for value in reachable):
            return "changes when earlier steps are rounded"
        return None

    def differs(self, value: Any, key: Any) -> bool:
        """Whether the two are different at all, however little."""
        return not self.accepts(value, [key])

    def can_be_typed(self, value: Any, key: Any) -> bool:
        """Whether a mistake's value makes an answer of the form asked for."""
        return value is not None

    def made_up(self, question: Question) -> list[str]:
        """Texts that take no work, and so must not earn the later steps' marks."""
        return []

    def giveaway(self, questions: Sequence[Question]) -> tuple[str, str] | None:
        """If these variants all betray their answer: how they do, and what the author can do."""
        return None

    # For subclasses and callers

    def passes_for(self, value: Any, right: Sequence[Any]) -> bool:
        """Whether the value would be accepted, typed in full or rounded as asked."""
        return any(self.accepts(typed, right) for typed in self.roundings(value)[:2])

    def wrong_sign(self) -> Finding:
        say = _("{step} has the right size but the wrong sign.", step=self.step.name)
        return Finding(say, "sign", symptom=True)
