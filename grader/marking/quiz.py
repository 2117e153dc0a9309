"""Marks typed answers: against the key, then against the student's own earlier answers."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from grader.course.kinds.step import Answer, Finding, Step
from grader.course.quiz import Route
from grader.course.variants import Variant
from grader.course.working import Working
from grader.language import _
from grader.marking.results import Mark, Part, mark_from
from grader.textfiles import printable, shortened
from grader.typed.grammar import Unreadable

_SIGNS = {"correct": "✓", "carried": "✓", "wrong": "✗", "unreadable": "?", "unanswered": "·"}
_MOST_FINDINGS = 5


def mark_quiz(variant: Variant, typed: Mapping[str, Sequence[str] | Unreadable]) -> Mark:
    """`typed` holds each step's text, then any other texts to try if that cannot be read."""
    return _Sheet(variant, typed).mark()


class _Sheet:
    def __init__(self, variant: Variant, typed: Mapping[str, Sequence[str] | Unreadable]) -> None:
        self.variant, self.quiz = variant, variant.quiz
        self.texts: dict[str, str] = {}
        self.answers: dict[str, list[Answer]] = {}
        self.unreadable: dict[str, str] = {}
        self._carried: dict[str, list[Any]] = {}
        self._working = Working(self.quiz, variant.given, self._onward)
        for step in self.quiz.asked:
            self._read(step, typed.get(step.name, ()))

    def _read(self, step: Step, texts: Sequence[str] | Unreadable) -> None:
        if isinstance(texts, Unreadable):
            self.unreadable[step.name] = str(texts)
            return
        for text in filter(str.strip, texts):
            try:
                self.answers[step.name] = step.read(text, self.variant.shown[step.name])
            except Unreadable as cause:
                quoted = shortened(" ".join(text.split()), 40)
                say = _(
                    "{step} = {text} cannot be read. {cause}",
                    step=step.name,
                    text=quoted,
                    cause=cause,
                )
                self.texts.setdefault(step.name, text)
                self.unreadable.setdefault(step.name, say)
            else:
                self.texts[step.name] = text
                self.unreadable.pop(step.name, None)
                return

    def mark(self) -> Mark:
        right = self._matching(self.variant.accepted)
        own = self._worked(()) if len(right) < len(self.answers) else {}
        follows = self._matching(own) if own else {}
        errors = [name for name in self.answers if name not in right and name not in follows]
        targets = {name: self.variant.accepted[name] + own[name] for name in errors}
        named, explained = self._diagnose(errors, set(follows))
        readings = (
            {name: found[0] for name, found in self.answers.items()} | explained | follows | right
        )

        statuses: dict[str, Any] = {}
        spoilt: dict[str, list[str]] = {}  # for each step, the wrong answers that it is worked from
        for step in self.quiz.asked:
            name = step.name
            spoilt[name] = [
                s for s in self.quiz.sources(name) if s in errors or (spoilt[s] and s not in right)
            ]
            if name not in self.answers:
                statuses[name] = "unreadable" if name in self.unreadable else "unanswered"
            elif name in errors:
                statuses[name] = "wrong"
            else:
                statuses[name] = "carried" if spoilt[name] and name not in right else "correct"

        findings = [
            Finding(route.say.plain(self.variant.values), route.id) for route in named if route.say
        ]
        if "carried" in statuses.values() and not self._shows_work(
            statuses, errors[0], explained, targets
        ):
            statuses = {
                name: "wrong" if status == "carried" else status
                for name, status in statuses.items()
            }
            findings = []
        for name in errors:
            step, answer = self.quiz.steps[name], readings[name].value
            if name not in explained:
                findings += step.findings(answer, targets[name], self.variant.shown[name])
            findings.append(Finding(step.pointer(answer, targets[name])))

        parts = [
            Part(
                name,
                status,
                printable(shortened(self.texts[name], 200)) if name in self.texts else None,
                readings[name].read_as if name in readings else None,
            )
            for name, status in statuses.items()
        ]
        feedback = [
            _row(statuses, spoilt),
            *[finding.say for finding in findings if finding.say][:_MOST_FINDINGS],
            *map(printable, dict.fromkeys(self.unreadable.values())),
            *(
                _("{step} was read as {value}.", step=name, value=shortened(reading.read_as, 100))
                for name, reading in readings.items()
                if reading.surprising
            ),
        ]
        return mark_from(
            self.quiz.id, "quiz", parts, [each.id for each in findings if each.id], feedback
        )

    def _shows_work(
        self,
        statuses: dict[str, Any],
        first: str,
        explained: dict[str, Answer],
        targets: dict[str, list[Any]],
    ) -> bool:
        """Without this, made-up first numbers would buy every later mark."""
        worked = (step for step in self.quiz.asked if not step.guessable)
        return (
            any(statuses[step.name] == "correct" for step in worked)
            or first in explained
            or any(
                self.quiz.steps[first].is_near_miss(a.value, targets[first])
                for a in self.answers[first]
            )
        )

    def _matching(self, values: dict[str, list[Any]]) -> dict[str, Answer]:
        """The steps whose answer has a reading that agrees with these values, and that reading."""
        return {
            name: answer
            for name, answers in self.answers.items()
            for answer in reversed(answers)
            if name in values and self.quiz.steps[name].accepts(answer.value, values[name])
        }

    def _onward(self, step: Step, value: Any) -> list[Any]:
        """What this student may have taken forward from a step that comes to `value`."""
        shown, answers = self.variant.shown[step.name], self.answers.get(step.name)
        unwritten = [] if value is None else step.roundings(value)
        if answers is None:
            return unwritten + (step.roundings(shown.key) if step.asked else [])
        if step.name not in self._carried:
            typed = (step.carry(answer.value, shown) for answer in answers)
            self._carried[step.name] = [each for each in typed if each is not None]
        # People often keep more digits in the calculator than they write down.
        kept = unwritten and any(step.accepts(answer.value, [value]) for answer in answers)
        return self._carried[step.name] + (unwritten if kept else [])

    def _worked(self, mistakes: tuple[Route, ...]) -> dict[str, list[Any]]:
        """What each step comes to from the student's own earlier answers."""
        changes = {name: formula for route in mistakes for name, formula in route.changes.items()}
        return self._working.reachable(changes)

    def _diagnose(
        self, errors: list[str], follows: set[str]
    ) -> tuple[list[Route], dict[str, Answer]]:
        """The fewest mistakes that reproduce the errors without contradicting another step."""
        named: list[Route] = []
        explained: dict[str, Answer] = {}
        for count in (1, 2):
            if len(explained) == len(errors):
                break
            fitting: dict[tuple[Route, ...], dict[str, Answer]] = {}
            for routes in filter(_may_combine, combinations(self.variant.mistakes, count)):
                worked = self._worked(routes)
                reproduced = self._matching({name: worked[name] for name in errors})
                if reproduced and follows <= self._matching(worked).keys():
                    fitting[routes] = reproduced
            for routes in sorted(
                fitting, key=lambda each: (-len(fitting[each]), len(_changed(each)))
            ):
                if fitting[routes].keys() <= explained.keys():
                    continue
                explained = fitting[routes] | explained
                # A rival that fits as well leaves the cause unknown, unless it only assumes more.
                rivals = [
                    other
                    for other in fitting
                    if fitting[other].keys() == fitting[routes].keys()
                    and not set(_changed(routes)) < set(_changed(other))
                ]
                named += [r for r in routes if r not in named and all(r in each for each in rivals)]
        return named, explained


def _changed(routes: tuple[Route, ...]) -> list[str]:
    return [name for route in routes for name in route.changes]


def _may_combine(routes: tuple[Route, ...]) -> bool:
    """Mistakes in different asked steps are found one by one; only hidden steps need pairs."""
    changed = _changed(routes)
    has_hidden = any(name[0] == "_" for name in changed)
    return len(routes) == 1 or (has_hidden and len(set(changed)) == len(changed))


def _row(statuses: dict[str, Any], spoilt: dict[str, list[str]]) -> str:
    if set(statuses.values()) in ({"correct"}, {"unanswered"}):
        return ""
    return "   ".join(
        f"{name} {_SIGNS[status]}"
        + (
            " " + _("(follows from your {steps})", steps=", ".join(spoilt[name]))
            if status == "carried"
            else ""
        )
        for name, status in statuses.items()
    )
