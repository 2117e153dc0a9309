"""A last stage, for when someone will read it: finding the lines at fault. It moves no score."""

from collections.abc import Iterable

from grader.engine.problem_set import ProblemSet
from grader.engine.rounds import run_together
from grader.results import Location, Mark
from grader.sandbox.requests import Runner
from grader.submission.work import Work


def locate_faults(
    problem_set: ProblemSet, marks: Iterable[Mark], work: Work, runner: Runner
) -> dict[str, Location]:
    """For those of the marks where a line can be found. It takes many times as long as marking."""
    askers = {
        mark.id: problem_set.exercise(mark.id).locate(work, mark.file)
        for mark in marks
        if mark.kind == "exercise" and mark.file and mark.marked
        if mark.status in ("partial", "wrong", "error")
    }
    found = run_together(askers, runner, work)
    return {id: location for id, location in found.items() if location}
