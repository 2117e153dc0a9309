"""Tries edits on one small input, and the survivors on every input and on fresh draws."""

from typing import TypeAlias

import numpy as np

from grader.exercises.locating.code import Block, Spot
from grader.exercises.locating.edits import Edit, Editor
from grader.exercises.locating.running import Result, run_versions, wrong_results
from grader.exercises.scenarios import Outcomes, Scenario, Trial
from grader.exercises.trials import Trials
from grader.sandbox.protocol import Raised, Task
from grader.sandbox.requests import Asking
from grader.values import arranged_like, close_entries, entries, leaves

_MOST_EDITS = 1500
_MOST_NUMBERS = 600_000  # in the results of one run, which must fit in a frame
_NUMBERS_FOR_AN_ARRAY = 100  # what each costs, however small it is
_MOST_SURVIVORS = 24
_MOST_FIRST_STEPS = 2
Mend: TypeAlias = tuple[Edit, ...]


class Search:
    def __init__(
        self, task: Task, trials: Trials, blocks: list[Block], wrong: dict[Result, Trial]
    ) -> None:
        """`wrong` has the results to mend. The first one's trial is the input to try edits on."""
        self._task, self._trials, self._blocks, self._wrong = task, trials, blocks, wrong
        self._probe = next(iter(wrong.values())).scenario
        self._most_edits = min(_MOST_EDITS, _runs_allowed(trials, [self._probe]))
        self.leaves_faults = False  # whether results are still wrong after the mends that it gave
        self._original = "\n".join(block.text.decode() for block in blocks)

    def mends(self, suspects: list[Spot]) -> Asking[list[Mend]]:
        """The edits, or else pairs of them, that make some wrong result right and spoil none."""
        editors = [Editor(block, each) for block in self._blocks for each in block.functions()]
        replacements = [edit for editor in editors for edit in editor.replacements()]
        replacements.sort(key=lambda edit: not any(each.holds(edit.spot) for each in suspects))
        additions = [edit for editor in editors for edit in editor.additions(suspects)]
        tried: list[Mend] = [(edit,) for edit in [*replacements, *additions][: self._most_edits]]
        survivors, nearer = yield from self._try(tried)
        if found := (yield from self._confirmed(survivors)):
            return found
        firsts = [mend[0] for mend in nearer if mend[0].kind != "lack"][:_MOST_FIRST_STEPS]
        pairs: list[Mend] = [(a, b) for b in replacements for a in firsts if _are_apart(a, b)]
        survivors, _nearer = (
            (yield from self._try(pairs[: self._most_edits])) if pairs else ([], [])
        )
        return (yield from self._confirmed(survivors))

    def _try(self, mends: list[Mend]) -> Asking[tuple[list[Mend], list[Mend]]]:
        """Those that work on the one input, and those that leave fewer numbers wrong there."""
        listed = self._trials.by_scenario[self._probe]
        ran = yield from self._run(self._trials, [self._probe], mends)
        if not ran:
            return [], []
        errors = [_errors(outcomes, listed) for outcomes in ran]
        before = wrong_results(self._trials, ran[0], listed).keys()
        nearer = sorted(
            (n for n in range(len(mends)) if errors[n + 1] < errors[0]), key=lambda n: errors[n + 1]
        )
        hopeful = range(len(mends)) if any(trial.properties for trial in listed) else nearer
        survivors = [
            mends[n]
            for n in hopeful
            if wrong_results(self._trials, ran[n + 1], listed).keys() < before
        ]
        survivors.sort(key=lambda mend: mend[0].kind == "lack")
        return survivors[:_MOST_SURVIVORS], [mends[n] for n in nearer]

    def _confirmed(self, mends: list[Mend]) -> Asking[list[Mend]]:
        """The best of them. Code may also overflow or miss an edge, which is another fault."""
        is_unusual = self._probe.extreme or self._probe.edge
        for trials in dict.fromkeys([self._trials, self._trials.fresh]) if mends else ():
            scenarios = [s for s in trials.by_scenario if is_unusual or not (s.extreme or s.edge)]
            mends = mends[: _runs_allowed(trials, scenarios)]
            before, *after = (yield from self._run(trials, scenarios, mends)) or [{}]
            wrong = wrong_results(trials, before, before).keys()
            left = {
                m: wrong_results(trials, o, o).keys() for m, o in zip(mends, after, strict=False)
            }
            mends = [mend for mend in left if left[mend] < wrong or not (left[mend] or wrong)]
            if not mends:
                break
            fewest = min(len(left[mend]) for mend in mends)
            mends = [mend for mend in mends if len(left[mend]) == fewest]
            self.leaves_faults = fewest > 0
        # One that does all that another does, and more, would point at a line that can stay.
        return [mend for mend in mends if not any(_changes(o) < _changes(mend) for o in mends)]

    def _run(
        self, trials: Trials, scenarios: list[Scenario], mends: list[Mend]
    ) -> Asking[list[Outcomes]]:
        """The outcomes of the code as it is, and then with each mend."""
        versions = [self._original, *map(edited, mends)]
        return [
            each.outcomes
            for each in (yield from run_versions(self._task, trials, scenarios, versions))
        ]


def edited(mend: Mend) -> str:
    """The blocks that it changes."""
    blocks = dict.fromkeys(edit.spot.block for edit in mend)
    return "\n".join(
        block.spliced(c for edit in mend if edit.spot.block is block for c in edit.changes)
        for block in blocks
    )


def _changes(mend: Mend) -> set[object]:
    return {(edit.spot.block, change) for edit in mend for change in edit.changes}


def _runs_allowed(trials: Trials, scenarios: list[Scenario]) -> int:
    """Large results, and the many repeats of a random function, leave time for few edits."""
    expected = [trial.expected for each in scenarios for trial in trials.by_scenario[each]]
    cost = entries(expected).size + _NUMBERS_FOR_AN_ARRAY * len(leaves(expected))
    return max(_MOST_NUMBERS // cost, 1)


def _are_apart(first: Edit, second: Edit) -> bool:
    return first.spot.block is not second.spot.block or all(
        a.end <= b.start or b.end <= a.start
        for a, _new in first.changes
        for b, _new in second.changes
    )


def _errors(outcomes: Outcomes, trials: list[Trial]) -> float:
    """How many numbers are wrong. A wrong shape is worse than any, and raising is worst."""
    count = 0
    for trial in trials:
        outcome, right = trial.first(outcomes[trial]), trial.first(trial.expected)
        wanted = entries(right)
        if isinstance(outcome, Raised) or isinstance(right, Raised):
            count += wanted.size + 2
            continue
        got = leaves(arranged_like(outcome, right))
        shapes = [list(map(np.shape, each)) for each in (got, leaves(right))]
        if shapes[0] != shapes[1] or (numbers := entries(got)).size != wanted.size:
            count += wanted.size + 1
        else:
            count += int((~close_entries(numbers, wanted, trial.case.tolerance)).sum())
            count += _words(got) != _words(leaves(right))
    return count


def _words(values: list[object]) -> list[str]:
    return [each for each in values if isinstance(each, str)]
