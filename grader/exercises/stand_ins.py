"""What a student may be shown in place of private findings: their result on the example.

A child that has seen a hidden input could hide it in anything that it writes, so none of its words
are shown.
"""

from msgspec.structs import replace

from grader.exercises.diagnosis import crashes
from grader.exercises.diagnosis.evidence import evidence
from grader.exercises.judging import Verdict
from grader.exercises.scenarios import Outcomes
from grader.exercises.tries import Try
from grader.language import _
from grader.results import Finding
from grader.sandbox.protocol import Report
from grader.sandbox.requests import Asking, Request
from grader.sandbox.session import Run


def stand_ins(failed: Try) -> Asking[list[Finding]]:
    """The example needs a second child, unless the grader can write the same words itself.

    For a wrong result, which is the usual need, that waits until someone will read the feedback.
    """
    verdict = failed.verdict
    if not isinstance(verdict.run, Run) or verdict.breach:
        return []
    if _told_of(verdict.run, verdict) == (foreseen := _told_of(_foreseen(verdict), verdict)):
        return foreseen
    if any(trial.case is verdict.trials.example for trial in verdict.failed):
        say = _("Try your code on the statement's example, where it goes wrong.")
        return [Finding(say, stand_in=True, provisional=True)]
    return (yield from on_the_example(failed))


def on_the_example(failed: Try) -> Asking[list[Finding]]:
    """From a child that is given no other input."""
    verdict = failed.verdict
    run = yield Request(verdict.trials.on_example(failed.task), public=True, loan=failed.loan)
    return _told_of(run, verdict) if isinstance(run, Run) and not run.report.breach else []


def _foreseen(verdict: Verdict) -> Run:
    """The run on the example, as the reference would make it with the mistakes that were named."""
    trials = verdict.trials
    results = [
        trials.made_by(tuple(verdict.mistakes), trial)
        if trial in verdict.failed and verdict.mistakes
        else trial.expected
        for trial in trials.all
        if trial.case is trials.example
    ]
    return Run(Report("ran"), results)


def _told_of(run: Run, verdict: Verdict) -> list[Finding]:
    trials, sources = verdict.trials, verdict.sources
    if run.report.state != "ran":
        findings = [crashes.absence_finding(run.report, trials.terms, sources)]
    else:
        example = [trial for trial in trials.all if trial.case is trials.example]
        outcomes: Outcomes = dict(zip(example, run.results, strict=False))
        printed = dict(zip(example, run.report.printed, strict=False))
        failed = trials.failing(outcomes)[:1]
        texts = [evidence(t, outcomes[t], sources, printed.get(t, "")) for t in failed]
        findings = [Finding(_("On the statement's example:") + f"\n{text}") for text in texts]
        findings += crashes.file_trouble(run, sources, passed=False)
    return [replace(finding, id=None, stand_in=True) for finding in findings]
