"""Proves an exercise sound, by marking right and wrong code as a student's would be marked."""

from collections.abc import Callable
from typing import Any

from grader.authoring.mutants import mutants
from grader.authoring.report import Report
from grader.course.drawn_trials import DrawnTrials
from grader.course.exercise import Exercise, is_drawn
from grader.course.trials import Result
from grader.course.yamlfile import Node
from grader.marking.exercise import mark_exercise
from grader.marking.results import Mark
from grader.output.solutions import exercise_solution
from grader.output.starters import starter
from grader.practice.course_book import PRACTICE_SECRET
from grader.runner import protocol
from grader.runner.launch import Launcher
from grader.runner.session import Run, run_tasks


def verify_exercise(exercise: Exercise, seeds: int, children: Launcher, report: Report) -> None:
    drawn = [
        DrawnTrials(exercise, secret) for secret in [PRACTICE_SECRET, *map(str, range(1, seeds))]
    ]
    for trials in drawn:
        _check_forms(trials, report)
    _check_cases(drawn[0], report)
    _check_in_child(drawn[0], children, report)
    _check_mutants(drawn[:3], report)
    exercise_solution(exercise)


def _marked(trials: DrawnTrials, function: Callable[..., Any]) -> Mark:
    return _mark_of(trials, [trials.run(function, trial) for trial in trials.all])


def _mark_of(trials: DrawnTrials, results: list[Result]) -> Mark:
    return mark_exercise(trials, Run(protocol.Report("ran"), results), {})


def _check_forms(trials: DrawnTrials, report: Report) -> None:
    exercise = trials.exercise
    if _marked(trials, exercise.reference.function).status != "correct":
        fix = "If it is random, judge it by 'properties'."
        report.error(exercise.error("The reference does not earn full marks.", fix))
    for form in exercise.also_right:
        mark = _marked(trials, exercise.combined((form,)))
        if mark.status != "correct":
            failed = next(part.name for part in mark.parts if part.status != "correct")
            report.error(form.node.error(f"The right form '{form.id}' fails the case '{failed}'."))
    for form in exercise.mistakes:
        results = [trials.made_by((form,), trial) for trial in trials.all]
        mark = _mark_of(trials, results)
        named = [id for id in mark.mistakes if id in exercise.mistake_ids()]
        if mark.status == "correct":
            report.error(
                form.node.error(
                    f"The mistake '{form.id}' passes every case.", "Add a case that exposes it."
                )
            )
        elif named != [form.id]:
            instead = f"is diagnosed as {', '.join(named)}" if named else "is not diagnosed"
            fix = "It must differ from each other mistake, and give more than NaN or None."
            report.error(form.node.error(f"The mistake '{form.id}' {instead}.", fix))
        elif all(
            isinstance(each, protocol.Raised) and each.kind.endswith(("NameError", "LocalError"))
            for each in results
        ):
            report.error(
                form.node.error(
                    f"The mistake '{form.id}' uses a name before the reference sets it."
                )
            )


def _check_cases(trials: DrawnTrials, report: Report) -> None:
    exercise = trials.exercise
    example = trials.first(trials.all[0].expected)
    lazy: dict[str, Callable[..., Any]] = {"a constant": lambda *_: example, "0": lambda *_: 0}
    for place, name in enumerate(exercise.reference.parameters):
        lazy[f"'{name}'"] = lambda *arguments, place=place: arguments[place]
    for what, function in lazy.items():
        if (
            any(trials.passes(t, trials.run(function, t)) for t in trials.all[::3])
            and _marked(trials, function).score
        ):
            report.error(
                exercise.error(
                    f"Returning {what} earns marks.", "Add cases whose results differ from it."
                )
            )
    if not any(is_drawn(case.call) for case in exercise.cases):
        fix = "Draw them, as in normal(3)."
        report.warn(
            exercise.error("Every case has fixed inputs, so a table of answers passes.", fix)
        )


def _check_in_child(trials: DrawnTrials, children: Launcher, report: Report) -> None:
    """The starter goes through the real runner, since that is what students begin with."""
    exercise = trials.exercise
    file = f"{exercise.id}.py"
    sources: protocol.Sources = {file: (protocol.Cell(starter(exercise)),)}
    task = trials.task((file,))
    if (
        mark_exercise(trials, run_tasks(children, sources, {}, [task])[0], sources).status
        != "unanswered"
    ):
        report.error(exercise.error("The starter is not marked as unanswered."))


def _check_mutants(drawn: list[DrawnTrials], report: Report) -> None:
    exercise = drawn[0].exercise
    survivors = set()
    for mutant in mutants(exercise.reference):
        report.mutants += 1
        if all(
            any(
                not trials.passes(t, trials.run(mutant.function, t))
                for t in trials.all
                if t.case is not exercise.example
            )
            for trials in drawn
        ):
            report.caught += 1
            continue
        survivors.add(mutant.label)
        if mutant.label in exercise.equivalent:
            report.equivalent += 1
        else:
            fix = "Add a case that exposes it or, if it is right too, list it under 'equivalent'."
            report.warn(
                Node(exercise.reference.path, mutant.line, "").error(
                    f"The cases miss the mutant `{mutant.label}`.", fix
                )
            )
    for label in exercise.equivalent.keys() - survivors:
        report.warn(
            exercise.equivalent[label].error(
                f"No mutant `{label}` survives.", "Remove it from 'equivalent'."
            )
        )
