"""Finds the fewest authored mistakes that reproduce a student's wrong answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from grader.quizzes.base import Answer
from grader.quizzes.own_working import OwnWorking
from grader.quizzes.spec import Alternative


@dataclass
class Diagnosis:
    # The wrong steps that some mistake reproduces, each with the reading that it reproduces.
    explained: dict[str, Answer] = field(default_factory=dict)
    # The mistakes that the student surely made, each with the first step that shows it.
    named: dict[Alternative, str] = field(default_factory=dict)
    # For each step that a named mistake explains, the first step that shows that mistake.
    first_shown_in: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Explanation:
    mistakes: tuple[Alternative, ...]
    reproduces: dict[str, Answer]  # wrong steps, in the quiz's order

    @property
    def redefined(self) -> set[str]:
        return {name for mistake in self.mistakes for name in mistake.changes}

    def is_rivalled_by(self, other: "_Explanation") -> bool:
        """The other explains the same steps, and is not just this one with more assumed."""
        same_steps = other.reproduces.keys() == self.reproduces.keys()
        return same_steps and not self.redefined < other.redefined


def diagnose(working: OwnWorking, wrong: list[str], following: list[str]) -> Diagnosis:
    """`following` are the steps that follow from earlier answers, which no mistake may upset."""
    found = Diagnosis()
    for count in (1, 2):
        if len(found.explained) == len(wrong):
            break
        explanations = list(_explanations(working, count, wrong, following))
        # The best explains the most steps, and then redefines the fewest.
        explanations.sort(key=lambda each: (-len(each.reproduces), len(each.redefined)))
        for explanation in explanations:
            if explanation.reproduces.keys() <= found.explained.keys():
                continue
            # On each merge, what a better explanation has settled stands.
            found.explained = explanation.reproduces | found.explained
            first_step = next(iter(explanation.reproduces))
            sure = _sure_mistakes(explanation, explanations)
            found.named = dict.fromkeys(sure, first_step) | found.named
            if sure:
                steps = dict.fromkeys(explanation.reproduces, found.named[sure[0]])
                found.first_shown_in = steps | found.first_shown_in
    return found


def _explanations(
    working: OwnWorking, count: int, wrong: list[str], following: list[str]
) -> Iterator[_Explanation]:
    for mistakes in combinations(working.variant.mistakes, count):
        if count > 1 and not _must_be_tried_together(mistakes):
            continue
        values = working.values(mistakes)
        reproduces = {}
        for name in wrong:
            if reading := working.reading_among(name, values[name]):
                reproduces[name] = reading
        if reproduces and all(working.reading_among(name, values[name]) for name in following):
            yield _Explanation(mistakes, reproduces)


def _must_be_tried_together(mistakes: tuple[Alternative, ...]) -> bool:
    """Mistakes in different asked steps are found one by one; only hidden steps need pairs."""
    redefined = [name for mistake in mistakes for name in mistake.changes]
    clash = len(set(redefined)) < len(redefined)
    return not clash and any(name.startswith("_") for name in redefined)


def _sure_mistakes(explanation: _Explanation, others: list[_Explanation]) -> list[Alternative]:
    """A false diagnosis is worse than none, so only those that every rival has too."""
    rivals = [other for other in others if explanation.is_rivalled_by(other)]
    return [
        mistake
        for mistake in explanation.mistakes
        if all(mistake in rival.mistakes for rival in rivals)
    ]
