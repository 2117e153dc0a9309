"""Judges one run of a student's code: what is right, and what it earns."""

from dataclasses import dataclass, field
from functools import cached_property

from grader.exercises.diagnosis.authored import authored_mistakes
from grader.exercises.diagnosis.crashes import fault_finding
from grader.exercises.obstacles import cause_to_hold
from grader.exercises.scenarios import Mistake, Outcomes, Trial
from grader.exercises.scoring import Score, partial_score, score_without_generator
from grader.exercises.trials import Trials
from grader.results import Part, Status
from grader.sandbox.protocol import Breach, Fault, Sources
from grader.sandbox.session import Run


@dataclass
class Verdict:
    trials: Trials
    run: Run | Fault
    sources: Sources
    outcomes: Outcomes = field(default_factory=dict)
    failed: list[Trial] = field(default_factory=list)

    @cached_property
    def mistakes(self) -> list[Mistake]:
        """The authored ones that explain the results."""
        return authored_mistakes(self.trials, self.outcomes, self.failed)

    @property
    def breach(self) -> Breach | None:
        return self.run.report.breach if isinstance(self.run, Run) else None

    @property
    def ran(self) -> bool:
        """Whether there are results to mark."""
        return isinstance(self.run, Run) and self.run.report.state == "ran" and not self.breach

    @cached_property
    def passes(self) -> bool:
        """Whether every marked value is right. The example earns nothing, and costs nothing."""
        return self.ran and all(trial.case is self.trials.example for trial in self.failed)

    @property
    def idle_generator(self) -> str | None:
        """Draws from another source can have every property, but cannot be repeated from a seed."""
        if not (self.passes and isinstance(self.run, Run)):
            return None
        changed = self.run.report.changed
        return next((name for name in self.trials.generators if name not in changed), None)

    @property
    def is_right(self) -> bool:
        return self.passes and not self.idle_generator

    @cached_property
    def held(self) -> str | None:
        if isinstance(self.run, Fault):
            return fault_finding(self.run, 0).say if self.run.is_machines else None
        return None if self.is_right or self.breach else cause_to_hold(self.run, self.sources)

    @cached_property
    def score(self) -> Score:
        if isinstance(self.run, Fault):
            return self._alike("timeout" if self.run.kind in ("busy", "asleep") else "error", 0)
        if self.breach:
            return self._alike("wrong", 0)
        if not self.ran:
            return self._alike("unanswered" if self.run.report.state == "untouched" else "error", 0)
        if self.idle_generator:
            return score_without_generator(self.trials)
        if self.passes:
            return self._alike("answered", 0) if self.trials.untested else self._alike("correct", 1)
        return partial_score(self.trials, self.outcomes, self.failed, lambda: self.mistakes)

    def printed_in(self, trial: Trial) -> str:
        """What its scenario had printed when its step ended."""
        texts = self.run.report.printed if isinstance(self.run, Run) else []
        return dict(zip(self.outcomes, texts, strict=False)).get(trial, "")

    def _alike(self, status: Status, share: float) -> Score:
        return Score(share, [Part(case.name, status) for case in self.trials.cases])


def judge(trials: Trials, run: Run | Fault, sources: Sources) -> Verdict:
    if isinstance(run, Fault) or run.report.state != "ran" or run.report.breach:
        return Verdict(trials, run, sources)
    outcomes = dict(zip(trials.all, run.results, strict=True))
    return Verdict(trials, run, sources, outcomes, trials.failing(outcomes))
