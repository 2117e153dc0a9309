"""Parts of an exercise's file that have no effect, or mark what students were left to design."""

from collections.abc import Iterator

import numpy as np

from grader.errors import CourseError
from grader.exercises.cases import Recipe
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.scenarios import Trial
from grader.values import leaves


def loose_ends(trials: DrawnTrials) -> Iterator[CourseError]:
    yield from _idle_properties(trials)
    yield from _marked_caches(trials)


def _member_names(trials: DrawnTrials, trial: Trial) -> tuple[str, ...]:
    return trials.terms.result_names.get(trial.scenario.function, ())


def _idle_properties(trials: DrawnTrials) -> Iterator[CourseError]:
    used = {each for t in trials.all if t.case is not trials.example for each in t.properties}
    for each in trials.exercise.properties:
        if each not in used:
            fix = "One case must have every name that it uses, and one must be a marked step."
            yield each.holds.node.error(f"The property '{each.name}' applies to no case.", fix)


def _marked_caches(trials: DrawnTrials) -> Iterator[CourseError]:
    for listed in trials.by_subject.values():
        graded = [trial for trial in listed if trial.case is not trials.example]
        if graded and all(_holds_cache(trials, trial) for trial in graded):
            case, step = graded[0].case, graded[0].step
            assert isinstance(case, Recipe)
            yield case.steps.get(step, case.node).error(
                "This marks a cache, so right code with another layout would fail.",
                "Make the call in a step that starts with _, mark the output, and pass the "
                "cache on to the backward function.",
            )


def _holds_cache(trials: DrawnTrials, trial: Trial) -> bool:
    """Whether it is an output, and then a bundle or a `cache` that keeps an argument as it was."""
    if trial.properties or not isinstance(trial.expected, tuple) or len(trial.expected) < 2:
        return False
    last = trial.expected[-1]
    is_named = "cache" in "".join(_member_names(trials, trial)[-1:]).lower()
    if isinstance(last, tuple | dict) and is_named:
        return True
    arrays = [each for each in trial.scenario.arguments.values() if isinstance(each, np.ndarray)]
    keeps_argument = any(
        np.array_equal(leaf, array) for leaf in leaves(last) for array in arrays if array.size > 1
    )
    return keeps_argument and (is_named or isinstance(last, tuple | dict))
