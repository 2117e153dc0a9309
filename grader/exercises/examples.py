"""The reference at work on an exercise's examples, as lines for a student to read."""

import sys
from dataclasses import replace
from types import FrameType
from typing import Any

from grader.exercises.diagnosis.evidence import value_text
from grader.exercises.drawn_trials import DrawnTrials, example_trials
from grader.exercises.pasted import pasted_lines
from grader.exercises.scenarios import RESULT, Scenario
from grader.exercises.spec import Exercise
from grader.values import snapshot, written


def example_lines(exercise: Exercise) -> list[str]:
    trials, lines = example_trials(exercise), []
    for scenario in trials.by_scenario:
        results = _results(trials, scenario)
        lines += ["", *pasted_lines(exercise, scenario)]
        lines += [_arrow(step, written(value, figures=4, most=12)) for step, value in results]
    return lines[1:]


def worked_lines(exercise: Exercise) -> list[str]:
    """With the values that each function's names end with, the first time that it runs."""
    trials, lines = example_trials(exercise), []
    for scenario in trials.by_scenario:
        tracer, before = _Tracer(exercise), sys.getprofile()
        sys.setprofile(tracer)
        try:
            results = _results(trials, scenario)
        finally:
            sys.setprofile(before)
        lines += ["", *pasted_lines(exercise, scenario)]
        for function, values in tracer.found.items():
            if scenario.function == function:
                lines += values
            elif values and not scenario.function:
                lines += [f"{function}:", *(f"    {line}" for line in values)]
        lines += [_arrow(step, value_text(value)) for step, value in results]
    return lines[1:]


def _results(trials: DrawnTrials, scenario: Scenario) -> list[tuple[str, Any]]:
    """As they were returned, so that a list shows as one. Predictions on real data are keys."""
    namespace = trials.exercise.reference.namespace
    values = trials.run(namespace, replace(scenario, times=1), snapshot)
    pairs = zip(trials.by_scenario[scenario], values, strict=True)
    return [(t.step, value) for t, value in pairs if not trials.withholds(t)]


def _arrow(step: str, text: str) -> str:
    """A comment, so that the whole example can be pasted."""
    return f"# → {text}" if step == RESULT else f"# {step} → {text}"


class _Tracer:
    def __init__(self, exercise: Exercise) -> None:
        self._path, self._defines = str(exercise.reference.path), exercise.stated.defines
        self.found: dict[str, list[str]] = {}

    def __call__(self, frame: FrameType, event: str, _argument: object) -> None:
        code, name = frame.f_code, frame.f_code.co_qualname
        is_asked = name.partition(".")[0] in self._defines and "<" not in name
        if event == "return" and code.co_filename == self._path and is_asked:
            skipped = {*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount], "_"}
            if name not in self.found and not _is_recursive_call(frame):
                self.found[name] = [
                    f"{each} = {value_text(snapshot(value))}"
                    for each, value in frame.f_locals.items()
                    if each not in skipped and _is_worth_showing(value)
                ]


def _is_recursive_call(frame: FrameType) -> bool:
    caller = frame.f_back
    while caller and caller.f_code is not frame.f_code:
        caller = caller.f_back
    return caller is not None


def _is_worth_showing(value: Any) -> bool:
    """An object with no text of its own would show only as its address."""
    return not callable(value) and " at 0x" not in value_text(value)
