"""Asking a child to run versions of the student's code, and says which results each gets right."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from grader.exercises.members import WHOLE, Member, members_of, values_of
from grader.exercises.scenarios import Outcomes, Scenario, Trial
from grader.exercises.trials import Trials
from grader.exercises.tries import Try
from grader.sandbox.protocol import Fault, Raised
from grader.sandbox.requests import Asking, Request
from grader.sandbox.scenarios import Outcome
from grader.sandbox.variants import TOO_LATE
from grader.values import Value, equal

_SECONDS = 4.0
Result: TypeAlias = tuple[tuple[str, str], Member]  # a trial's subject, and one member of it


class Ran(NamedTuple):
    outcomes: Outcomes
    traces: list[Value]  # for each scenario

    @property
    def was_skipped(self) -> bool:
        """Whether the child had used up its time before it came to this version."""
        return all(isinstance(each, Raised) and each == TOO_LATE for each in self.outcomes.values())


def run_versions(
    tried: Try, trials: Trials, scenarios: list[Scenario], versions: list[str]
) -> Asking[list[Ran]]:
    """The first version has every definition. Nothing, if the child came to grief."""
    times = [n for each in scenarios for n in (*[each.times] * len(each.marked), 1)]
    task = replace(
        tried.task,
        scripts=trials.task_of(scenarios).scripts,
        times=tuple(times * len(versions)),
        variants=tuple(versions),
        seconds=_SECONDS,
    )
    run = yield Request(task, loan=tried.loan)
    if isinstance(run, Fault) or run.report.state != "ran":
        return []
    results, found = iter(run.results), []
    for _version in versions:
        outcomes: dict[Trial, Outcome] = {}
        traces: list[Value] = []
        for scenario in scenarios:
            outcomes.update(zip(trials.by_scenario[scenario], results, strict=False))
            traces.append(None if isinstance(trace := next(results), Raised) else trace)
        found.append(Ran(outcomes, traces))
    return found


def wrong_results(
    trials: Trials, outcomes: Outcomes, among: Iterable[Trial]
) -> dict[Result, Trial]:
    """Each result that is wrong in some of these trials, with the first of them."""
    wrong: dict[Result, Trial] = {}
    members_by_subject: dict[tuple[str, str], list[Member]] = {}
    for trial in among:
        if trial.subject not in members_by_subject:
            members_by_subject[trial.subject] = members_of(trials.by_subject[trial.subject])
        members = members_by_subject[trial.subject]
        is_open = any((trial.subject, member) not in wrong for member in members)
        if is_open and not trials.passes(trial, outcomes):
            for member in [m for m in members if not _is_right(trial, outcomes, m)] or members:
                wrong.setdefault((trial.subject, member), trial)
    return wrong


def _is_right(trial: Trial, outcomes: Outcomes, member: Member) -> bool:
    if member is WHOLE:
        return False
    theirs, ours = (
        values_of([trial], each, member) for each in (outcomes, {trial: trial.expected})
    )
    return bool(theirs) and equal(theirs[trial], ours[trial], trial.case.tolerance)
