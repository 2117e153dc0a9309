"""Marks typed answers: against the key, then against the student's own earlier answers."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from grader.language import _
from grader.quizzes.kinds.step import Step
from grader.quizzes.spec import Route
from grader.quizzes.transcript import Transcript, Typed
from grader.quizzes.typed.blanks import Answer, Blank
from grader.quizzes.variants import Variant
from grader.quizzes.working import Working
from grader.results import SIGNS, Finding, Mark, Part, PartStatus, mark_from

_MOST_FINDINGS = 5
Verdict = tuple[PartStatus, str | None]  # a status, and the rule that gave it
_NO_WORK: Verdict = "wrong", "no-work-shown"


def mark_quiz(variant: Variant, typed: Typed) -> Mark:
    return _Sheet(variant, typed).mark()


def mark_readability(id: str, blanks: Mapping[str, Blank], typed: Typed) -> Mark:
    """All that can be said without a key."""
    transcript = Transcript({name: blank.read for name, blank in blanks.items()}, typed)
    readings = {name: answers[0] for name, answers in transcript.answers.items()}
    parts = [
        transcript.part(
            name, "answered" if name in readings else transcript.absence(name), readings.get(name)
        )
        for name in blanks
    ]
    waiting = [part.name for part in parts if part.status == "unanswered"]
    still = _("Still blank: {steps}.", steps=", ".join(waiting)) if waiting else ""
    return mark_from(id, "quiz", parts, [*transcript.remarks(readings), Finding(still)])


class _Sheet:
    def __init__(self, variant: Variant, typed: Typed) -> None:
        self.variant, self.quiz = variant, variant.quiz
        readers = {s.name: partial(s.read, shown=variant.shown[s.name]) for s in self.quiz.asked}
        self.transcript = Transcript(readers, typed)
        self.answers = self.transcript.answers
        self._carried: dict[str, list[Any]] = {}
        self._working = Working(self.quiz, variant.given, self._onward)

    def mark(self) -> Mark:
        right = self._matching(self.variant.accepted)
        own = self._worked(()) if len(right) < len(self.answers) else {}
        follows = self._matching(own)
        errors = [name for name in self.answers if name not in right and name not in follows]
        targets = {name: self.variant.accepted[name] + own[name] for name in errors}
        named, explained = self._diagnose(errors, set(follows))
        plainest = {name: found[0] for name, found in self.answers.items()}
        readings = plainest | explained | follows | right

        verdicts: dict[str, Verdict] = {}
        spoilt: dict[str, list[str]] = {}  # for each step, the wrong answers that it is worked from
        for name in (step.name for step in self.quiz.asked):
            sources = self.quiz.sources(name)
            spoilt[name] = [s for s in sources if s in errors or (spoilt[s] and s not in right)]
            verdicts[name] = self._verdict(name, right.get(name), name in follows, spoilt[name])
        statuses = {name: status for name, (status, _rule) in verdicts.items()}
        if "carried" in statuses.values() and not self._shows_work(
            statuses, errors[0], explained, targets
        ):
            verdicts |= {name: _NO_WORK for name, status in statuses.items() if status == "carried"}
            first = self.quiz.steps[errors[0]]
            if plainest[first.name].read_as in first.made_up(self.variant.shown[first.name]):
                named = {}  # from zeros and ones, many a mistake "follows" too

        findings = []
        for name in errors:
            step, shown = self.quiz.steps[name], self.variant.shown[name]
            answer, lead = readings[name].value, f"{name}: " * (len(errors) > 1)
            about = [shown.finding(r.say, r.id, lead) for r in named if r.say and named[r] == name]
            if name not in explained:
                about += step.findings(answer, targets[name], shown)
            about.append(Finding(step.pointer(answer, targets[name])))
            findings += [replace(finding, step=name) for finding in about]
        findings = [finding for finding in findings if finding.say][:_MOST_FINDINGS]

        unexplained = None
        if errors and not any(finding.id for finding in findings):
            first = self.quiz.steps[errors[0]]
            likeness = first.likeness(readings[first.name], self.variant.shown[first.name])
            unexplained = f"{first.name}: {likeness}"
        parts = [
            self.transcript.part(name, status, readings.get(name), rule)
            for name, (status, rule) in verdicts.items()
        ]
        findings = [
            Finding(_row(parts, spoilt), summary=True),
            *findings,
            *self.transcript.remarks(readings),
        ]
        return mark_from(self.quiz.id, "quiz", parts, findings, unexplained)

    def _verdict(
        self, name: str, right: Answer | None, follows: bool, spoilt: list[str]
    ) -> Verdict:
        if name not in self.answers:
            return self.transcript.absence(name), None
        if right and self.quiz.steps[name].accepts(right.value, [self.variant.values[name]]):
            return "correct", "key"
        if right or (follows and not spoilt):
            return "correct", "other-working"
        return ("carried", "own-earlier-answer") if follows else ("wrong", "no-match")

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
    ) -> tuple[dict[Route, str], dict[str, Answer]]:
        """The fewest mistakes that reproduce the errors without contradicting another step."""
        named: dict[Route, str] = {}  # each with the first step that it explains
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
                sure = (route for route in routes if all(route in each for each in rivals))
                named = dict.fromkeys(sure, min(fitting[routes], key=errors.index)) | named
        return named, explained


def _changed(routes: tuple[Route, ...]) -> list[str]:
    return [name for route in routes for name in route.changes]


def _may_combine(routes: tuple[Route, ...]) -> bool:
    """Mistakes in different asked steps are found one by one; only hidden steps need pairs."""
    changed = _changed(routes)
    has_hidden = any(name[0] == "_" for name in changed)
    return len(routes) == 1 or (has_hidden and len(set(changed)) == len(changed))


def _row(parts: list[Part], spoilt: dict[str, list[str]]) -> str:
    def cell(part: Part) -> str:
        follows = _("(follows from your {steps})", steps=", ".join(spoilt[part.name]))
        return f"{part.name} {SIGNS[part.status]}" + f" {follows}" * (part.status == "carried")

    uniform = {part.status for part in parts} in ({"correct"}, {"unanswered"})
    return "" if uniform else "   ".join(map(cell, parts))
