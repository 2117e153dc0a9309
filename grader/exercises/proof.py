"""Proves an exercise sound, by marking right and wrong code as a student's would be marked."""

from collections.abc import Callable
from typing import Any

from grader.course.draws import PRACTICE_SECRET
from grader.course.proof import Report
from grader.course.yamlfile import Node
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.marking import mark_exercise
from grader.exercises.mutants import mutants
from grader.exercises.page import exercise_solution, starter
from grader.exercises.spec import Exercise, Form, is_drawn
from grader.exercises.trials import Result
from grader.results import Mark
from grader.sandbox import protocol
from grader.sandbox.launch import Launcher
from grader.sandbox.session import Run, run_tasks

_MUTANT_SEEDS = 3


def verify_exercise(
    exercise: Exercise, seeds: int, mutate: bool, launcher: Launcher, report: Report
) -> None:
    drawn = []
    for seed in range(seeds):
        trials = DrawnTrials(exercise, str(seed) if seed else PRACTICE_SECRET)
        _check_right_forms(trials, report)
        # Marks must be right on every draw. Diagnoses cost several times more to check.
        _check_mistakes(trials, report, diagnosed=seed % 2 == 0)
        if seed < _MUTANT_SEEDS:
            drawn.append(trials)
    _check_cases(drawn[0], report)
    _check_in_child(drawn[0], launcher, report)
    if mutate:
        _check_mutants(drawn, report)
    exercise_solution(exercise)


def _marked(trials: DrawnTrials, function: Callable[..., Any]) -> Mark:
    return _mark_of(trials, [trials.run(function, trial) for trial in trials.all])


def _mark_of(trials: DrawnTrials, results: list[Result]) -> Mark:
    return mark_exercise(trials, Run(protocol.Report("ran"), results), {})


def _fails(trials: DrawnTrials, function: Callable[..., Any]) -> bool:
    marked = (trial for trial in trials.all if trial.case is not trials.example)
    return not all(trials.passes(trial, trials.run(function, trial)) for trial in marked)


def _check_right_forms(trials: DrawnTrials, report: Report) -> None:
    exercise = trials.exercise
    if _marked(trials, exercise.reference.function).status != "correct":
        fix = "If it is random, judge it by 'properties'."
        report.error(exercise.error("The reference does not earn full marks.", fix))
    for form in exercise.also_right:
        mark = _marked(trials, exercise.combined((form,)))
        if mark.status != "correct":
            failed = next(part.name for part in mark.parts if part.status != "correct")
            report.error(form.node.error(f"The right form '{form.id}' fails the case '{failed}'."))


def _check_mistakes(trials: DrawnTrials, report: Report, diagnosed: bool) -> None:
    for form in trials.exercise.mistakes:
        if not _fails(trials, trials.exercise.combined((form,))):
            fix = "Add a case that exposes it. If it is right after all, remove it."
            report.error(form.node.error(f"The mistake '{form.id}' passes every case.", fix))
        elif diagnosed:
            _check_diagnosis(trials, form, report)


def _check_diagnosis(trials: DrawnTrials, form: Form, report: Report) -> None:
    results = [trials.made_by((form,), trial) for trial in trials.all]
    authored = trials.exercise.mistake_ids()
    named = [id for id in _mark_of(trials, results).mistakes if id in authored]
    if named != [form.id]:
        instead = f"is diagnosed as {', '.join(named)}" if named else "is not diagnosed"
        fix = "It must differ from each other mistake, and give more than NaN or None."
        report.error(form.node.error(f"The mistake '{form.id}' {instead}.", fix))
    elif all(
        isinstance(each, protocol.Raised) and each.kind.endswith(("NameError", "LocalError"))
        for each in results
    ):
        cause = f"The mistake '{form.id}' uses a name before the reference sets it."
        report.error(form.node.error(cause))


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
            fix = "Add cases whose results differ from it."
            report.error(exercise.error(f"Returning {what} earns marks.", fix))
    if not any(is_drawn(case.call) for case in exercise.cases):
        fix = "Draw them, as in normal(3)."
        report.warn(
            exercise.error("Every case has fixed inputs, so a table of answers passes.", fix)
        )


def _check_in_child(trials: DrawnTrials, launcher: Launcher, report: Report) -> None:
    """The starter goes through the real runner, since that is what students begin with."""
    exercise = trials.exercise
    file = f"{exercise.id}.py"
    sources: protocol.Sources = {file: (protocol.Cell(starter(exercise)),)}
    (run,) = run_tasks(launcher, protocol.Program(sources), [trials.task(file)])
    if mark_exercise(trials, run, sources).status != "unanswered":
        report.error(exercise.error("The starter is not marked as unanswered."))


def _check_mutants(drawn: list[DrawnTrials], report: Report) -> None:
    exercise = drawn[0].exercise
    survivors = set()
    for mutant in mutants(exercise.reference):
        report.mutants += 1
        if all(_fails(trials, mutant.function) for trials in drawn):
            report.caught += 1
            continue
        survivors.add(mutant.label)
        if mutant.label in exercise.equivalent:
            report.equivalent += 1
        else:
            fix = "Add a case that exposes it or, if it is right too, list it under 'equivalent'."
            line = Node(exercise.reference.path, mutant.line, "")
            report.warn(line.error(f"The cases miss the mutant `{mutant.label}`.", fix))
    for label in exercise.equivalent.keys() - survivors:
        fix = "Remove it from 'equivalent'."
        report.warn(exercise.equivalent[label].error(f"No mutant `{label}` survives.", fix))
