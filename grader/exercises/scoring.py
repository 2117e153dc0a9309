"""Partial credit: each marked step, and each member of a tuple or mapping, earns its own share."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from grader.exercises.diagnosis.authored import alike
from grader.exercises.members import WHOLE, Member, Values, members_of, needs_no_work, values_of
from grader.exercises.nearness import differs_in_form, is_slightly_off
from grader.exercises.trials import Case, Mistake, Outcomes, Trial, Trials
from grader.language import _
from grader.results import Finding, Part, Status
from grader.sandbox.protocol import Raised
from grader.values import equal

_Result = tuple[tuple[str, str], Member]  # a trial's subject, and one member of it


@dataclass
class _Piece:
    """One result in one case. It is right only if it is right on every draw."""

    trials: list[Trial]
    member: Member
    weight: float
    right: bool = True
    free: bool = False  # doing nothing would get it right
    credit: float = 0

    @property
    def result(self) -> _Result:
        return self.trials[0].subject, self.member


@dataclass
class Score:
    share: float
    parts: list[Part]
    working: list[Finding] = field(default_factory=list)  # how the share arose


class Scorer:
    """For work that fails some trial."""

    def __init__(self, trials: Trials, outcomes: Outcomes, failed: list[Trial]) -> None:
        self._trials, self._outcomes, self._failed = trials, outcomes, set(failed)
        self._terms = trials.terms
        self._cases = {case: self._pieces_of(case) for case in trials.cases}
        self._pieces = [piece for pieces in self._cases.values() for piece in pieces]
        self._void_what_took_no_work()

    def score(self, mistakes: Callable[[], list[Mistake]]) -> Score:
        """The mistakes that explain the results are looked for only if they may earn something."""
        if self._terms.partial.near or self._trials.has_credits:
            self._give_credit(mistakes())
        total = sum(piece.weight for piece in self._pieces) or 1
        earned = sum(piece.weight for piece in self._pieces if piece.right) / total
        wrong = [piece for piece in self._pieces if not piece.right]
        kept = sum(p.weight * p.credit for p in wrong) / (sum(p.weight for p in wrong) or 1)
        capped = min(earned, self._terms.partial.most)
        share = capped + (1 - capped) * kept
        parts = [self._part(case, pieces) for case, pieces in self._cases.items()]
        return Score(share, parts, self._working(earned, capped, kept, share))

    def _pieces_of(self, case: Case) -> list[_Piece]:
        weights, steps = self._terms.weights, self._trials.by_case[case]
        total = sum(weights.get(step, 1) for step in steps) or 1
        pieces = []
        for step, trials in steps.items():
            share = weights.get(case.name, 1) * weights.get(step, 1) / total
            members = [WHOLE] if self._terms.whole_cases else members_of(trials)
            wrong = [trial for trial in trials if trial in self._failed]
            right = {member: self._is_right(wrong, member) for member in members}
            if wrong and all(right.values()):  # a mapping with keys to spare
                right[WHOLE] = False
            own = {m: weights.get(self._own_name(trials[0], m), 1) for m in right}
            pieces += [
                _Piece(trials, member, share * own[member] / (sum(own.values()) or 1), is_right)
                for member, is_right in right.items()
            ]
        return pieces

    def _is_right(self, wrong: list[Trial], member: Member) -> bool:
        if member is WHOLE:
            return not wrong
        theirs, ours = self._values(wrong, member)
        return all(t in theirs and equal(theirs[t], ours[t], t.case.tolerance) for t in wrong)

    def _values(self, trials: list[Trial], member: Member) -> tuple[Values, Values]:
        """The student's, and the reference's."""
        expected = {trial: trial.expected for trial in trials}
        return values_of(trials, self._outcomes, member), values_of(trials, expected, member)

    def _void_what_took_no_work(self) -> None:
        """A constant, the input or the starter's own result earns nothing by itself."""
        results = {piece.result for piece in self._pieces}
        idle, free = set[_Result](), set[_Result]()
        for subject, member in results | {(subject, WHOLE) for subject, _member in results}:
            trials = self._trials.by_subject[subject]
            theirs, ours = self._values(trials, member)
            if needs_no_work(ours, len(trials)):
                free.add((subject, member))
            if needs_no_work(theirs, len(trials), unless=ours):
                idle.add((subject, member))
        for piece in self._pieces:
            trial = piece.trials[0]
            piece.right &= not {piece.result, (trial.subject, WHOLE)} & idle
            piece.free = piece.result in free and not results <= free
            piece.free |= (trial.case.name, trial.step) in self._trials.given_away
        self._idle = idle
        if not any(piece.right and not piece.free for piece in self._pieces):
            for piece in self._pieces:
                piece.right = False

    def _give_credit(self, mistakes: list[Mistake]) -> None:
        credit, near = math.prod(each.credit for each in mistakes), self._terms.partial.near
        for piece in self._pieces:
            if piece.right or {piece.result, (piece.result[0], WHOLE)} & self._idle:
                continue
            wrong = [trial for trial in piece.trials if trial in self._failed]
            is_explained = bool(mistakes) and self._explains(mistakes, wrong, piece.member)
            if is_explained and self._terms.starter_mistake not in (each.id for each in mistakes):
                piece.credit = credit
            if not near or piece.trials[0].properties or not wrong:
                continue
            everywhere = self._trials.by_subject[piece.result[0]]
            if differs_in_form(*self._values(wrong, piece.member)) or (
                not mistakes and is_slightly_off(*self._values(everywhere, piece.member))
            ):
                piece.credit = max(piece.credit, near)

    def _explains(self, mistakes: list[Mistake], wrong: list[Trial], member: Member) -> bool:
        for trial in wrong:
            made = None if trial.properties else self._trials.made_by(tuple(mistakes), trial)
            if made is None or alike(self._outcomes[trial], made, trial):
                continue
            theirs, ours = (
                values_of([trial], each, member) for each in (self._outcomes, {trial: made})
            )
            if not (theirs and ours and alike(theirs[trial], ours[trial], trial)):
                return False
        return True

    def _part(self, case: Case, pieces: list[_Piece]) -> Part:
        trials = {trial for piece in pieces for trial in piece.trials}
        outcomes = [self._outcomes[trial] for trial in trials & self._failed]
        status: Status = "wrong"
        if all(piece.right for piece in pieces):
            status = "correct"
        elif any(piece.right for piece in pieces):
            status = "partial"
        elif outcomes and all(isinstance(outcome, Raised) for outcome in outcomes):
            status = "error"
        return Part(case.name, status)

    def _own_name(self, trial: Trial, member: Member) -> str:
        """What `weights` calls a member."""
        if member is WHOLE:
            return ""
        names = self._terms.result_names.get(trial.scenario.function, ())
        is_named = isinstance(trial.expected, tuple) and len(names) == len(trial.expected)
        return names[member] if is_named else str(member)

    def _label(self, piece: _Piece) -> str:
        trial, member = piece.trials[0], piece.member
        is_call = trial.step == "result" and trial.scenario.function
        whole = trial.scenario.function if is_call else trial.step
        if member is WHOLE:
            return whole
        name = self._own_name(trial, member)
        return name if is_call and not name.isdigit() else f"{whole}[{member!r}]"

    def _working(self, earned: float, capped: float, kept: float, share: float) -> list[Finding]:
        by_label: dict[str, list[_Piece]] = {}
        for piece in self._pieces:
            by_label.setdefault(self._label(piece), []).append(piece)
        if (len(by_label) == 1 and not self._terms.weights and share == earned) or not share:
            return []
        total = sum(piece.weight for piece in self._pieces)
        weighs_cases = any(case.name in self._terms.weights for case in self._cases)
        if len(by_label) == 1 and weighs_cases:
            by_label = {case.name: pieces for case, pieces in self._cases.items()}
        shares = [
            _(
                "{name} {earned:.0%} of {most:.0%}",
                name=label,
                earned=sum(piece.weight for piece in pieces if piece.right) / total,
                most=sum(piece.weight for piece in pieces) / total,
            )
            for label, pieces in by_label.items()
        ]
        if len(shares) == 1:
            shares = [_("the cases that pass earn {earned:.0%}", earned=earned)]
        lines = [_("Score {share:.0%}: {shares}.", share=share, shares=_(", ").join(shares))]
        if capped < earned:
            lines.append(_("Work that is not right earns at most {most:.0%}.", most=capped))
        if kept:
            say = _("As it is nearly right, it keeps {kept:.0%} of what it lost.", kept=kept)
            lines.append(say)
        return [Finding(" ".join(lines))]
