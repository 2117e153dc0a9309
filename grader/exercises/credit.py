"""What a wrong result keeps: the `credit` of the mistakes that explain it, or `partial.near`."""

import math

from grader.exercises.diagnosis.authored import alike
from grader.exercises.members import WHOLE, Member, values_of
from grader.exercises.nearness import nearly_right
from grader.exercises.pieces import Piece, ResultKey
from grader.exercises.scenarios import Mistake, Outcomes, Trial
from grader.exercises.trials import Trials
from grader.sandbox.protocol import Raised
from grader.sandbox.scenarios import Outcome


def give_credit(
    pieces: list[Piece], trials: Trials, outcomes: Outcomes, mistakes: list[Mistake]
) -> None:
    near: dict[ResultKey, set[Trial]] = {}
    for piece in pieces:
        if piece.void or not piece.wrong:
            continue
        if any(each.credit for each in mistakes):
            piece.credit = _for_mistakes(piece, trials, outcomes, mistakes)
        if trials.terms.partial.near:
            if piece.result not in near:
                near[piece.result] = nearly_right(trials, outcomes, piece.result, bool(mistakes))
            if near[piece.result].issuperset(piece.wrong):
                piece.credit = max(piece.credit, trials.terms.partial.near)


def _for_mistakes(
    piece: Piece, trials: Trials, outcomes: Outcomes, mistakes: list[Mistake]
) -> float:
    """The product of the credits of those that touch this piece, if they account for all of it."""
    touching = [each for each in mistakes if _touches(each, piece, trials)] or mistakes
    if piece.trials[0].properties:
        allowed = {each for m in mistakes for each in _broken_by(m, piece, trials)}
        is_explained = all(
            not isinstance(outcomes[trial], Raised) and trials.broken(trial, outcomes) <= allowed
            for trial in piece.wrong
        )
    else:
        is_explained = all(
            _agree(outcomes[trial], trials.made_by(tuple(mistakes), trial), trial, piece.member)
            for trial in piece.wrong
        )
    # The starter's own mistake is no work of the student's.
    if not is_explained or any(each.id == trials.terms.starter_mistake for each in touching):
        return 0
    return math.prod(each.credit for each in touching)


def _touches(mistake: Mistake, piece: Piece, trials: Trials) -> bool:
    if piece.trials[0].properties:
        made = _made_by(mistake, trials)
        return any(trials.broken(trial, made) for trial in piece.trials)
    return not all(
        _agree(trial.expected, trials.made_by((mistake,), trial), trial, piece.member)
        for trial in piece.wrong
    )


def _agree(outcome: Outcome, made: Outcome, trial: Trial, member: Member) -> bool:
    if made is None:  # a handout leaves out bulky results
        return True
    if alike(outcome, made, trial):
        return True
    if member is WHOLE:
        return False
    theirs = values_of([trial], {trial: outcome}, member)
    ours = values_of([trial], {trial: made}, member)
    return bool(theirs and ours) and alike(theirs[trial], ours[trial], trial)


def _broken_by(mistake: Mistake, piece: Piece, trials: Trials) -> set[str]:
    """On any draw, since a random result may keep a property by luck."""
    made = _made_by(mistake, trials)
    draws = trials.by_subject[piece.result.subject]
    return {each for trial in draws for each in trials.broken(trial, made)}


def _made_by(mistake: Mistake, trials: Trials) -> Outcomes:
    return {trial: trials.made_by((mistake,), trial) for trial in trials.all}
