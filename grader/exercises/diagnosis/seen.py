"""Keeps a remark with the trial that bears it out, so that a student reads of one call."""

from collections.abc import Iterable
from typing import NamedTuple

from grader.exercises.scenarios import Trial
from grader.exercises.trials import Trials
from grader.results import Finding


class Seen(NamedTuple):
    finding: Finding
    trial: Trial


def plainest_first(trials: Trials, some: Iterable[Trial]) -> list[Trial]:
    """The statement's example, then small ordinary scenarios. Steps keep their order."""

    def oddness(trial: Trial) -> tuple[bool, bool, bool, int]:
        scenario = trial.scenario
        return scenario.extreme, scenario.edge, trial.case is not trials.example, scenario.size

    return sorted(some, key=oddness)
