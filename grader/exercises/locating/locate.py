"""Weighs the values and the edits, and points at a line only where they leave little doubt."""

import ast

from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.judging import Verdict, judge
from grader.exercises.locating.code import Block, Spot, blocks_of, statements_in
from grader.exercises.locating.following import Follower, Suspects, turns_in
from grader.exercises.locating.pointing import at_edit, at_place, at_suspects
from grader.exercises.locating.running import Result, run_versions, wrong_results
from grader.exercises.locating.search import Mend, Search
from grader.exercises.locating.watching import Instrument
from grader.exercises.scenarios import Trial
from grader.exercises.trials import Trials
from grader.results import Location
from grader.sandbox.protocol import Fault, Raised, Sources, Task
from grader.sandbox.requests import Asking, Request
from grader.values import entries

_MOST_LINES = 2
_TELLING_SIZE = 6  # on fewer numbers, many wrong edits work by chance


def locate(trials: Trials, task: Task, sources: Sources) -> Asking[Location | None]:
    verdict = judge(trials, (yield Request(task)), sources)
    if verdict.held or isinstance(verdict.run, Fault):
        return None
    if verdict.breach:  # nothing else in the code matters until that is gone
        return at_place(verdict.breach.place, task.file)
    if verdict.run.report.state == "broken":
        return at_place(verdict.run.report.file_errors[0].place, task.file)
    blocks = blocks_of(task.names, task.file, sources)
    if not verdict.failed:
        return None
    found = (yield from _searched(verdict, task, blocks)) if blocks else None
    return found or _at_crash(verdict, task.file)


def _at_crash(verdict: Verdict, file: str) -> Location | None:
    """Where every failure is a crash at one line, which the feedback shows."""
    outcomes = (verdict.outcomes[trial] for trial in verdict.failed)
    places = {each.place if isinstance(each, Raised) else None for each in outcomes}
    return at_place(places.pop(), file) if len(places) == 1 else None


def _searched(verdict: Verdict, task: Task, blocks: list[Block]) -> Asking[Location | None]:
    wrong = _to_mend(verdict)
    suspects = yield from _suspects(verdict, task, blocks, wrong)
    if suspects and verdict.mistakes:  # "right up to there" could contradict what they say
        suspects = suspects._replace(right=())
    everywhere = [
        Spot(b, b.span(s)) for b in blocks for f in b.functions() for s in statements_in(f)
    ]
    within = suspects.statements if suspects else everywhere
    search = Search(task, verdict.trials, blocks, wrong)
    mends = yield from search.mends(within)
    location = _agreed(mends, suspects, is_alone=len(everywhere) == 1)
    crashed = any(isinstance(verdict.outcomes[trial], Raised) for trial in wrong.values())
    is_any_value = any(edit.kind in ("name", "number") for mend in mends for edit in mend)
    if location and crashed and search.leaves_faults and is_any_value:
        # Many a value stops a crash, and so puts right the results that do not depend on it.
        return location._replace(hint="", change="")
    return location


def _to_mend(verdict: Verdict) -> dict[Result, Trial]:
    """Where ordinary inputs fail, the unusual ones add nothing."""

    def order(trial: Trial) -> tuple[bool, bool, bool, int]:
        scenario = trial.scenario
        is_plain = trial.case is verdict.trials.example or scenario.size < _TELLING_SIZE
        size = scenario.size + entries(trial.expected).size
        return scenario.extreme, scenario.edge, is_plain, size

    return wrong_results(verdict.trials, verdict.outcomes, sorted(verdict.failed, key=order))


def _suspects(
    verdict: Verdict, task: Task, blocks: list[Block], wrong: dict[Result, Trial]
) -> Asking[Suspects | None]:
    """A handout has no reference, and so no values to follow."""
    trials, instrument = verdict.trials, Instrument()
    if not isinstance(trials, DrawnTrials):
        return None
    scenario = next(iter(wrong.values())).scenario
    watched = "\n".join(ast.unparse(instrument.rewrite(each.parsed(), each)) for each in blocks)
    found = []
    for outcomes, (trace,) in (yield from run_versions(task, trials, [scenario], [watched])):
        turns = turns_in(trace, instrument.probes)
        for (_subject, member), trial in wrong_results(trials, outcomes, outcomes).items():
            found.append(
                Follower(trials, trial, member, outcomes, turns).suspects(verdict.mistakes)
            )
    # One wrong result often feeds the others, and then its suspects are the fewest.
    return min(filter(None, found), key=lambda each: len(each.statements), default=None)


def _agreed(mends: list[Mend], suspects: Suspects | None, is_alone: bool) -> Location | None:
    statements = suspects.statements if suspects else []
    inside = [m for m in mends if any(s.holds(edit.spot) for s in statements for edit in m)]
    replacing = [mend for mend in inside or mends if mend[0].kind != "lack"]
    chosen = replacing or inside or mends
    is_clear = 0 < len(statements) <= _MOST_LINES
    if chosen and (inside or not is_clear):
        places = {edit.spot.place for mend in chosen for edit in mend}
        if len(places) <= _MOST_LINES:
            return at_edit(
                chosen, suspects.right if suspects and inside and len(statements) == 1 else ()
            )
    return at_suspects(suspects, is_alone) if suspects and is_clear else None
