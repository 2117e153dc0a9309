"""What a student typed for each step, and how it reads."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from grader.course.findings import Finding
from grader.language import _
from grader.marking.results import Part, PartStatus
from grader.plaintext import printable, shortened
from grader.typed.blanks import Answer
from grader.typed.grammar import Unreadable

# Each step's text, then any other texts to try if that one cannot be read.
Typed: TypeAlias = Mapping[str, Sequence[str] | Unreadable]
Readers: TypeAlias = Mapping[str, Callable[[str], list[Answer]]]


class Transcript:
    def __init__(self, readers: Readers, typed: Typed) -> None:
        self.answers: dict[str, list[Answer]] = {}
        self._texts: dict[str, str] = {}
        self._causes: dict[str, str] = {}
        for step, read in readers.items():
            texts = typed.get(step, ())
            if isinstance(texts, Unreadable):
                self._causes[step] = str(texts)
            else:
                self._read(step, read, texts)

    def _read(self, step: str, read: Callable[[str], list[Answer]], texts: Sequence[str]) -> None:
        for text in filter(str.strip, texts):
            try:
                self.answers[step] = read(text)
            except Unreadable as cause:
                named = {
                    "step": step,
                    "text": shortened(" ".join(text.split()), 40),
                    "cause": cause,
                }
                self._causes.setdefault(step, _("{step} = {text} cannot be read. {cause}", **named))
                self._texts.setdefault(step, text)
            else:
                self._texts[step] = text
                self._causes.pop(step, None)
                return

    def absence(self, step: str) -> PartStatus:
        """The status of a step that has no reading."""
        return "unreadable" if step in self._causes else "unanswered"

    def part(
        self, step: str, status: PartStatus, reading: Answer | None, rule: str | None = None
    ) -> Part:
        typed = printable(shortened(self._texts[step], 200)) if step in self._texts else None
        return Part(step, status, typed, reading.read_as if reading else None, rule)

    def remarks(self, readings: Mapping[str, Answer]) -> list[Finding]:
        """What could not be read, and what was read in a way that may surprise."""
        causes = {cause: step for step, cause in reversed(self._causes.items())}
        found = [Finding(cause, step=step) for cause, step in reversed(causes.items())]
        for step, reading in readings.items():
            if reading.surprising:
                value = shortened(reading.read_as, 100)
                found.append(
                    Finding(_("{step} was read as {value}.", step=step, value=value), step=step)
                )
        return found
