"""An exercise's public calls as a handout stores them: results only, and no code that made them."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from grader import language
from grader.course.expressions import Expression, Scope
from grader.course.storage import restored, stored
from grader.course.yamlfile import Node
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.spec import Exercise, Form, is_drawn
from grader.exercises.trials import (
    RESULT_NAMES,
    Case,
    Mistake,
    Property,
    Result,
    Said,
    Trial,
    Trials,
)
from grader.sandbox.protocol import Raised
from grader.values import Tolerance

_PUBLIC_DRAWS = 2
_SMALL_EDGE = 50  # numbers in its arguments
_PUBLIC_SECRET = "public"
_LEAST_SECONDS = 0.5  # less would time a first call's set-up, and not the work


class Translations(NamedTuple):
    by_language: dict[str, str]

    def plain(self) -> str:
        return self.by_language[language.current.get()]


class PublicCase(msgspec.Struct, frozen=True):
    name: str
    tolerance: Tolerance
    extreme: bool
    repeats: int
    is_example: bool
    calls: list[tuple[Any, Any, bool]]  # stored arguments, the result, and whether it is an edge


class PublicExercise(msgspec.Struct, frozen=True):
    parameters: list[str]
    read_parameters: list[str]
    seconds: float
    times: int
    cases: list[PublicCase]
    properties: list[tuple[str, str, Translations]]  # a name, its test, and what to say
    mistakes: list[tuple[str, Translations]]
    outcomes: list[tuple[list[int], list[Any]]]  # mistakes by their place, and each call's result


class PublicTrials(Trials):
    reference = None

    def __init__(self, id: str, stored: PublicExercise) -> None:
        self.id, self.seconds, self.times = id, stored.seconds, stored.times
        self.parameters, self.read_parameters = stored.parameters, stored.read_parameters
        cases = [(Case(c.name, c.tolerance, c.extreme, c.repeats), c) for c in stored.cases]
        self.example = next((case for case, each in cases if each.is_example), None)
        self.cases = tuple(case for case, each in cases if not each.is_example)
        self.all = [
            Trial(case, restored(arguments), restored(result), edge)
            for case, each in cases
            for arguments, result, edge in each.calls
        ]
        scope = Scope({}).plus([*self.parameters, *RESULT_NAMES])
        self.properties = tuple(
            Property(name, Expression(Node(Path(id), 1, test), scope), say)
            for name, test, say in stored.properties
        )
        self.untested = tuple(name for name, test, _say in stored.properties if test == "True")
        mistakes = [Mistake(*each) for each in stored.mistakes]
        self._outcomes = {
            tuple(mistakes[place] for place in places): results
            for places, results in stored.outcomes
        }

    def combinations(self, count: int) -> list[tuple[Mistake, ...]]:
        return [mistakes for mistakes in self._outcomes if len(mistakes) == count]

    def made_by(self, mistakes: tuple[Mistake, ...], trial: Trial) -> Result:
        if mistakes not in self._outcomes:
            return None
        result: Result = restored(self._outcomes[mistakes][self.all.index(trial)])
        return result


def public_exercise(exercise: Exercise) -> PublicExercise:
    trials = DrawnTrials(_with_public_cases(exercise), _PUBLIC_SECRET)
    # A mistake in a random function is known by a test, which would give the key away.
    mistakes = () if exercise.properties else trials.exercise.mistakes
    combinations = [*trials.combinations(1), *trials.combinations(2)] if mistakes else []
    return PublicExercise(
        trials.parameters,
        trials.read_parameters,
        _seconds(exercise, trials.exercise),
        trials.times,
        cases=[_public_case(trials, case) for case in dict.fromkeys(t.case for t in trials.all)],
        properties=[
            (
                each.name,
                "True" if each.holds.calls_references else each.holds.source,
                _said(each.say),
            )
            for each in exercise.properties
        ],
        mistakes=[(each.id, _said(each.say)) for each in mistakes if each.say],
        outcomes=[
            (list(map(mistakes.index, forms)), [_outcome(trials, forms, t) for t in trials.all])
            for forms in combinations
        ],
    )


def _seconds(graded: Exercise, public: Exercise) -> float:
    """Each call gets the time that it will have in grading, which makes more of them."""
    share = _calls(public) / _calls(graded)
    return min(graded.seconds, max(graded.seconds * share, _LEAST_SECONDS))


def _calls(exercise: Exercise) -> int:
    return sum(
        (case.draws + len(case.edges)) * (case.repeats or exercise.times)
        for case in filter(None, [exercise.example, *exercise.cases])
    )


def _with_public_cases(exercise: Exercise) -> Exercise:
    """A fixed input is the same when it is graded, so only drawn edges are shown."""
    cases = [
        replace(case, draws=min(case.draws, _PUBLIC_DRAWS), edges=(*filter(is_drawn, case.edges),))
        for case in exercise.cases
        if not case.hidden
    ]
    if cases:
        return replace(exercise, cases=tuple(cases))
    if exercise.example:
        return replace(exercise, cases=(exercise.example,), example=None)
    cause = "Every case is hidden, so the statement would give one away."
    raise exercise.error(cause, "Add an 'example'.")


def _public_case(trials: DrawnTrials, case: Case) -> PublicCase:
    own = [trial for trial in trials.all if trial.case is case]
    try:
        calls = [(stored(trial.arguments), stored(trial.expected), trial.edge) for trial in own]
    except TypeError as error:
        raise trials.exercise.error(f"A case cannot go into a handout: {error}.") from error
    is_example = case is trials.example
    return PublicCase(case.name, case.tolerance, case.extreme, case.repeats, is_example, calls)


def _said(text: Said) -> Translations:
    return Translations(language.in_each(text.plain))


def _outcome(trials: DrawnTrials, forms: tuple[Form, ...], trial: Trial) -> object:
    """Most results on edges would make a handout large, and diagnosis can do without them."""
    if trial.edge and (len(forms) > 1 or trial.size > _SMALL_EDGE):
        return None
    result = trials.made_by(forms, trial)
    if isinstance(result, Raised) and "'" in result.message:  # it quotes a name in our code
        return stored(Raised(result.kind, ""))
    return stored(result)
