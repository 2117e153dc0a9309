"""Divides an exercise's marks among its cases, their marked steps, and the members of each."""

from dataclasses import dataclass
from typing import NamedTuple

from grader.exercises.members import WHOLE, Member, Values, members_of, needs_no_work, values_of
from grader.exercises.scenarios import Case, Outcomes, Trial
from grader.exercises.terms import Terms
from grader.exercises.trials import Trials
from grader.values import equal


class ResultKey(NamedTuple):
    """The same for pieces of one result, whatever the case."""

    subject: tuple[str, str]
    member: Member


@dataclass
class Piece:
    """One result in one case. It is right only if it is right on every draw."""

    trials: list[Trial]
    member: Member
    weight: float
    wrong: list[Trial]  # the draws on which it is not right
    void: bool = False  # it took no work, so it earns nothing even where it happens to be right
    credit: float = 0  # the share of its weight that it keeps although it is wrong

    @property
    def right(self) -> bool:
        return not (self.wrong or self.void)

    @property
    def case(self) -> Case:
        return self.trials[0].case

    @property
    def result(self) -> ResultKey:
        return ResultKey(self.trials[0].subject, self.member)

    @property
    def place(self) -> tuple[str, str]:
        """Its case and its result, by names that a handout can store."""
        step = self.trials[0].step
        return self.case.name, step if self.member is WHOLE else f"{step}[{self.member!r}]"


def pieces_of(trials: Trials, outcomes: Outcomes, failed: list[Trial]) -> list[Piece]:
    """Their weights add up to 1, unless all are 0."""
    pieces = _divided(trials, outcomes, failed)
    _void_what_took_no_work(pieces, trials, outcomes)
    return pieces


def places_right(trials: Trials, outcomes: Outcomes) -> set[tuple[str, str]]:
    pieces = _divided(trials, outcomes, trials.failing(outcomes))
    return {piece.place for piece in pieces if not piece.wrong}


def _divided(trials: Trials, outcomes: Outcomes, failed: list[Trial]) -> list[Piece]:
    weights, is_failed = trials.terms.weights, set(failed)
    pieces = []
    for case in trials.cases:
        steps = trials.by_case[case]
        step_shares = _shares([weights.get(step, 1) for step in steps])
        for draws, step_share in zip(steps.values(), step_shares, strict=True):
            wrong = [trial for trial in draws if trial in is_failed]
            for piece in _by_member(trials.terms, draws, wrong, outcomes):
                piece.weight *= weights.get(case.name, 1) * step_share
                pieces.append(piece)
    for piece, share in zip(pieces, _shares([each.weight for each in pieces]), strict=True):
        piece.weight = share
    return pieces


def member_name(terms: Terms, trial: Trial, member: Member) -> str:
    """What `weights` calls a member."""
    if member is WHOLE:
        return ""
    names = terms.result_names.get(trial.scenario.function, ())
    is_named = isinstance(trial.expected, tuple) and len(names) == len(trial.expected)
    return names[member] if is_named else str(member)


def names_with_weight(trials: Trials) -> set[str]:
    """All that `weights` can name."""
    names = set()
    for case in trials.cases:
        for step, draws in trials.by_case[case].items():
            names |= {case.name, step}
            names |= {member_name(trials.terms, draws[0], each) for each in members_of(draws)}
    return names - {""}


def expected_values(trials: list[Trial], member: Member) -> Values:
    return values_of(trials, {trial: trial.expected for trial in trials}, member)


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights) or 1
    return [weight / total for weight in weights]


def _by_member(
    terms: Terms, draws: list[Trial], failed: list[Trial], outcomes: Outcomes
) -> list[Piece]:
    members = [WHOLE] if terms.whole_cases else members_of(draws)
    wrong = {member: _wrong_in(member, failed, outcomes) for member in members}
    if failed and not any(wrong.values()):  # a mapping with keys to spare
        wrong[WHOLE] = failed
    shares = _shares([terms.weights.get(member_name(terms, draws[0], each), 1) for each in wrong])
    return [
        Piece(draws, member, share, wrong[member])
        for member, share in zip(wrong, shares, strict=True)
    ]


def _wrong_in(member: Member, failed: list[Trial], outcomes: Outcomes) -> list[Trial]:
    if member is WHOLE:
        return failed
    theirs, ours = values_of(failed, outcomes, member), expected_values(failed, member)
    return [t for t in failed if not (t in theirs and equal(theirs[t], ours[t], t.case.tolerance))]


def _void_what_took_no_work(pieces: list[Piece], trials: Trials, outcomes: Outcomes) -> None:
    """A constant, the input or the starter's own result earns nothing by itself."""
    results = {piece.result for piece in pieces}
    wholes = {ResultKey(result.subject, WHOLE) for result in results}
    idle = set()  # the student's is a constant or an input, and the right one is not
    trivial = set()  # the right one is a constant or an input
    for result in results | wholes:
        draws = trials.by_subject[result.subject]
        ours = expected_values(draws, result.member)
        if needs_no_work(values_of(draws, outcomes, result.member), len(draws), unless=ours):
            idle.add(result)
        if needs_no_work(ours, len(draws)):
            trivial.add(result)
    trivial |= {result for result in results if ResultKey(result.subject, WHOLE) in trivial}
    for piece in pieces:
        piece.void = piece.result in idle or ResultKey(piece.result.subject, WHOLE) in idle

    def is_free(piece: Piece) -> bool:
        if piece.place in trials.given_away:
            return True
        return piece.result in trivial and not results <= trivial

    right = [piece for piece in pieces if piece.right]
    if all(map(is_free, right)):
        for piece in right:
            piece.void = True
