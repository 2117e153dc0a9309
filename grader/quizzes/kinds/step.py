"""What the engine asks of every kind of question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from grader.course.draws import Draws
from grader.course.expressions import Expression, Scope, Values
from grader.course.text import Text, optional_text
from grader.course.yamlfile import Node
from grader.language import _
from grader.quizzes.typed.blanks import Answer, Blank
from grader.results import Finding


@dataclass(frozen=True)
class Shown:
    """One step of one student's variant."""

    key: Any
    values: Values
    order: tuple[str, ...]  # option ids, in the order of their letters
    public: frozenset[str] = frozenset()  # the values that the prompt shows

    def finding(self, text: Text, id: str, lead: str = "") -> Finding:
        return Finding(lead + text.plain(self.values), id, private=not text.names <= self.public)


class Step(ABC):
    """A named link in a quiz's chain. It is asked unless its name starts with `_`."""

    extra_keys: ClassVar[tuple[str, ...]] = ()
    guessable: ClassVar[bool] = False
    shows_copying: ClassVar[bool] = False
    option_ids: tuple[str, ...] = ()
    definition: Expression

    def __init__(self, name: str, fields: dict[str, Node], scope: Scope) -> None:
        self.name = name
        self.asked = not name.startswith("_")
        self.ask = optional_text(fields.get("ask"), scope)
        self.how = optional_text(fields.get("how"), scope.plus([name]))

    def define(self, node: Node, scope: Scope) -> Expression:
        """A formula for this step: its own, or a mistake's."""
        return Expression(node, scope)

    def normalised(self, value: Any) -> Any:
        """A formula's raw value in the form that this kind compares."""
        return value

    def roundings(self, value: Any) -> list[Any]:
        """What a person might take forward from this value: itself, then coarse to fine."""
        return [value]

    def unfair(self, key: Any, reachable: Sequence[Any]) -> str | None:
        """Why this variant should be drawn again, if it should."""
        return None

    def shuffle(self, draws: Draws, key: Any) -> tuple[str, ...]:
        return ()

    def listing(self, shown: Shown) -> list[str]:
        """Lines to show under the question."""
        return []

    @abstractmethod
    def instruction(self, shown: Shown) -> str:
        """How to answer, with the precision that is applied."""

    @abstractmethod
    def blank(self, shown: Shown) -> Blank:
        """The form of the answer. It goes into handouts, so it says nothing of the key."""

    def read(self, text: str, shown: Shown) -> list[Answer]:
        """Every reading of the text. Raises Unreadable if there is none."""
        return self.blank(shown).read(text)

    @abstractmethod
    def write(self, value: Any, shown: Shown) -> str:
        """The value as a student would type it, with any alternatives that it allows."""

    def an_answer(self, value: Any, shown: Shown) -> str:
        """One text that a student could type for the value."""
        return self.write(value, shown)

    @abstractmethod
    def accepts(self, answer: Any, values: Sequence[Any]) -> bool:
        """Whether the answer is right, if any of these values is."""

    @abstractmethod
    def made_up(self, shown: Shown) -> list[str]:
        """Answers that take no work."""

    def differs(self, value: Any, key: Any) -> bool:
        """Whether the two are different at all, however little."""
        return not self.accepts(value, [key])

    def can_be_typed(self, value: Any, key: Any) -> bool:
        """Whether a mistake's value makes an answer of the form asked for."""
        return bool(value)

    def carry(self, answer: Any, shown: Shown) -> Any:
        """The answer as later steps would use it, or None if they cannot."""
        return answer

    def is_near_miss(self, answer: Any, values: Sequence[Any]) -> bool:
        return False

    def findings(self, answer: Any, values: Sequence[Any], shown: Shown) -> list[Finding]:
        """What can be said of a wrong answer that no authored mistake explains."""
        return []

    def wrong_sign(self) -> Finding:
        return Finding(_("{step} has the right size but the wrong sign.", step=self.name), "sign")

    def likeness(self, answer: Answer, shown: Shown) -> str:
        """A label that wrong answers of one cause share, whatever each student's numbers."""
        return answer.read_as

    def pointer(self, answer: Any, values: Sequence[Any]) -> str:
        """Which part of a wrong answer to look at."""
        return ""

    def solution(self, shown: Shown) -> list[str]:
        """The step, worked."""
        return [f"{self.name.lstrip('_')} = {self.write(shown.key, shown)}"]

    def mistake_ids(self) -> list[str]:
        return []

    def texts(self) -> list[Text]:
        return [text for text in (self.ask, self.how) if text]

    def comparable(self, read_as: str, shown: Shown) -> str:
        return read_as

    def released_form(self, shown: Shown) -> dict[str, str]:
        return {}

    def released_texts(self) -> dict[tuple[str, str], Text]:
        return {(f"the question of '{self.name}'", "questions"): self.ask} if self.ask else {}
