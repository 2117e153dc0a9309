"""An exercise's public calls as a handout stores them: results only, and no code that made them."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from grader import language
from grader.course.expressions import Expression, Scope
from grader.course.storage import restored
from grader.course.yamlfile import Node
from grader.exercises.trials import RESULT_NAMES, Case, Mistake, Property, Result, Trial, Trials
from grader.values import Tolerance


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
