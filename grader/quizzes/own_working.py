"""What each step comes to when it is worked from a student's own earlier answers."""

from collections.abc import Iterable, Mapping
from typing import Any

from grader.quizzes.base import Answer, Step
from grader.quizzes.spec import Alternative
from grader.quizzes.variants import Variant
from grader.quizzes.working import Working


class OwnWorking:
    def __init__(self, variant: Variant, answers: Mapping[str, list[Answer]]) -> None:
        """`answers` has every reading of each step that was answered."""
        self.variant, self.answers = variant, answers
        self._working = Working(variant.quiz, variant.given, self._taken_forward)
        self._carried: dict[str, list[Any]] = {}

    def values(self, mistakes: Iterable[Alternative] = ()) -> dict[str, list[Any]]:
        """Each step's possible values, for a student who makes these mistakes."""
        changes = {name: formula for each in mistakes for name, formula in each.changes.items()}
        return self._working.reachable(changes)

    def reading_among(self, name: str, values: list[Any]) -> Answer | None:
        """The plainest reading of the step's answer that agrees with one of these values."""
        judge = self.variant.quiz.steps[name].judge
        return next(
            (each for each in self.answers[name] if judge.accepts(each.value, values)), None
        )

    def _taken_forward(self, step: Step, value: Any) -> list[Any]:
        """What this student may have gone on with, from a step that comes to `value`."""
        judge = step.judge
        unwritten = [] if value is None else judge.roundings(value)
        if not step.asked:
            return unwritten
        if step.name not in self.answers:
            return unwritten + judge.roundings(self.variant.values[step.name])
        written = self._as_carried(step)
        # People often keep more digits in the calculator than they write down.
        if unwritten and self.reading_among(step.name, [value]):
            return written + unwritten
        return written

    def _as_carried(self, step: Step) -> list[Any]:
        if step.name not in self._carried:  # remembered, since carrying a formula is slow
            question = self.variant.questions[step.name]
            values = (step.judge.carry(each.value, question) for each in self.answers[step.name])
            self._carried[step.name] = [value for value in values if value is not None]
        return self._carried[step.name]
