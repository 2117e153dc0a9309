"""Partial credit: each marked step, and each member of a tuple or mapping, earns its own share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from grader.exercises.credit import give_credit
from grader.exercises.pieces import Piece, pieces_of
from grader.exercises.reckoning import Reckoning, explained
from grader.exercises.scenarios import Case, Mistake, Outcomes, Trial
from grader.exercises.trials import Trials
from grader.language import _
from grader.results import Finding, Part, Status
from grader.sandbox.protocol import Raised


@dataclass
class Score:
    share: float
    parts: list[Part]
    working: list[Finding] = field(default_factory=list)  # how the share arose


def partial_score(
    trials: Trials, outcomes: Outcomes, failed: list[Trial], mistakes: Callable[[], list[Mistake]]
) -> Score:
    """For work that fails some trial. Its mistakes are looked for only if they may matter."""
    pieces = pieces_of(trials, outcomes, failed)
    if trials.terms.partial.near or trials.has_credits:
        give_credit(pieces, trials, outcomes, mistakes())
    reckoning = _reckon(pieces, trials.terms.partial.most)
    parts = [_part(case, pieces, outcomes) for case in trials.cases]
    return Score(reckoning.share, parts, explained(reckoning, pieces, trials))


def score_without_generator(trials: Trials) -> Score:
    """For results that have every property, but were not drawn from the generator given."""
    share = trials.terms.partial.near
    if not share:
        return Score(0, [Part(case.name, "wrong") for case in trials.cases])
    say = _("Score {share:.0%}. The results are right but for where they are drawn.", share=share)
    return Score(share, [Part(case.name, "partial") for case in trials.cases], [Finding(say)])


def _reckon(pieces: list[Piece], most: float) -> Reckoning:
    earned = sum(piece.weight for piece in pieces if piece.right)
    capped = min(earned, most)
    lost = [piece for piece in pieces if piece.weight and not piece.right]
    credit = sum(piece.weight * piece.credit for piece in lost) / (
        sum(piece.weight for piece in lost) or 1
    )
    share = capped + (1 - capped) * credit
    # Otherwise a real error would earn more beside a forgiven one than it does alone.
    is_held_down = share > most and any(piece.wrong and not piece.credit for piece in lost)
    if is_held_down:
        share = most
    return Reckoning(earned, most if is_held_down or earned > most else None, round(share, 9))


def _part(case: Case, pieces: list[Piece], outcomes: Outcomes) -> Part:
    own = [piece for piece in pieces if piece.case is case]
    wrong = [outcomes[trial] for piece in own for trial in piece.wrong]
    status: Status = "wrong"
    if all(piece.right for piece in own):
        status = "correct"
    elif any(piece.right or piece.credit for piece in own):
        status = "partial"
    elif wrong and all(isinstance(outcome, Raised) for outcome in wrong):
        status = "error"
    return Part(case.name, status)
