"""Marks a function by its results, and says what went wrong."""

import zlib
from collections.abc import Sequence

from msgspec.structs import replace

from grader import limits
from grader.exercises.diagnosis import crashes, patterns
from grader.exercises.diagnosis.authored import Results, authored_mistakes, blew_up
from grader.exercises.diagnosis.evidence import call_text, labelled, side_by_side, value_text
from grader.exercises.diagnosis.slips import MIMICS, slip_in, unused_arguments
from grader.exercises.obstacles import cause_to_hold
from grader.exercises.trials import Mistake, Trial, Trials
from grader.language import _
from grader.plaintext import shortened
from grader.results import Finding, Mark, Part, Status, mark_from
from grader.sandbox.protocol import Fault, Raised, Report, Sources
from grader.sandbox.session import Run
from grader.submission.source import Definition, definition_of, vouched
from grader.values import Foreign, arranged_like, leaves

_SYMPTOMS = {
    *("shape", "not-finite", "factor", "offset", "result-count", "one-result", "vectors-only"),
    *("negative-side", "positive-side", "repeated", "first-wrong", "last-wrong", "first-right"),
}


def names_a_cause(id: str) -> bool:
    """Whether a diagnosis says which mistake was made, and not only how the result is wrong."""
    return id not in _SYMPTOMS and not id.startswith("property/")


def mark_alike(trials: Trials, status: Status, findings: Sequence[Finding]) -> Mark:
    """A mark in which every case has the same status."""
    parts = [Part(case.name, status) for case in trials.cases]
    return mark_from(trials.id, "exercise", parts, findings)


def mark_exercise(trials: Trials, run: Run | Fault, sources: Sources) -> Mark:
    """Whatever the child wrote is in private findings, since it may hold a hidden input."""
    if isinstance(run, Fault):
        status: Status = "timeout" if run.kind in ("busy", "asleep") else "error"
        finding = crashes.fault_finding(run, trials.seconds)
        if run.is_machines:
            return mark_alike(trials, status, []).holding(finding.say)
        return mark_alike(trials, status, [finding])
    if run.report.state == "ran":
        mark = _mark_results(trials, run, sources)
    else:
        absence = crashes.absence_finding(run.report, trials.id, sources)
        if run.report.state == "untouched":
            return mark_alike(trials, "unanswered", [absence])
        mark = mark_alike(trials, "error", _private([absence]))
    if not mark.done and (cause := cause_to_hold(run, sources)):
        return mark.holding(cause)
    return mark


def stand_ins(trials: Trials, run: Run, sources: Sources) -> list[Finding]:
    """What may be shown in place of private findings, from a child that saw only the example."""
    if run.report.state != "ran":
        findings = [crashes.absence_finding(run.report, trials.id, sources)]
    else:
        results = dict(zip(trials.all, run.results, strict=False))
        failed = [trial for trial, result in results.items() if not trials.passes(trial, result)]
        findings = [Finding(_evidence(trials, trial, results, sources)) for trial in failed]
        findings += crashes.file_trouble(run, sources, passed=False)
    return [replace(finding, id=None, stand_in=True) for finding in findings]


def _private(findings: list[Finding]) -> list[Finding]:
    return [replace(finding, private=True) for finding in findings]


def _mark_results(trials: Trials, run: Run, sources: Sources) -> Mark:
    report = run.report
    results = dict(zip(trials.all, run.results, strict=True))
    failed = trials.failing(results)
    notes = [
        Finding(_("Note: your code changes its argument `{name}`. That costs no marks.", name=name))
        for place, name in enumerate(trials.parameters)
        if place in report.changed_arguments
    ]
    if all(trial.case is trials.example for trial in failed):
        # Draws from another source can have every property, but cannot be repeated from a seed.
        if idle := [
            name for n, name in enumerate(trials.parameters) if n in report.idle_generators
        ]:
            say = _("You never draw from `{name}`. Use it for every random number.", name=idle[0])
            return mark_alike(trials, "wrong", [Finding(say, "generator-ignored")])
        notes += _private(crashes.file_trouble(run, sources, passed=True))
        if trials.untested:
            names = ", ".join(trials.untested)
            say = _("The rest holds, but this is not tested here: {names}.", names=names)
            return mark_alike(trials, "answered", [Finding(say), *notes])
        return mark_alike(trials, "correct", notes)

    free = patterns.needs_no_work(trials, results)
    parts = []
    for case in trials.cases:
        outcomes = [results[trial] for trial in failed if trial.case is case]
        crashed = outcomes and all(isinstance(outcome, Raised) for outcome in outcomes)
        status: Status = "error" if crashed else "wrong" if outcomes or free else "correct"
        parts.append(Part(case.name, status))
    smallest = min(failed, key=lambda t: (t.extreme, t.edge, t.size, t.case is not trials.example))
    findings = _no_usable_result(trials.first(results[smallest]), report, sources) or _diagnose(
        trials, results, failed, smallest, free, report, sources
    )
    explained = any(map(names_a_cause, filter(None, (each.id for each in findings))))
    unexplained = None if explained else _signature(trials, results, failed)
    findings.append(Finding(_evidence(trials, smallest, results, sources), private=True))
    if smallest.case is not trials.example and isinstance(crash := results[smallest], Raised):
        without_message = Raised(vouched(crash.kind, sources), "", crash.place)
        findings.append(
            Finding("\n".join(crashes.crash_lines(without_message, sources)), stand_in=True)
        )
    if printed := " ".join(report.printed[: limits.PRINTED_CHARACTERS].split()):
        findings.append(Finding(_("It printed: {text}", text=shortened(printed, 80)), private=True))
    findings += _private(crashes.file_trouble(run, sources, passed=False)) + notes
    return mark_from(trials.id, "exercise", parts, findings, unexplained)


def _no_usable_result(result: object, report: Report, sources: Sources) -> list[Finding]:
    if result is None and report.printed:
        say = _("Your function prints but returns nothing. Use `return`.")
        return [Finding(say, "prints-instead-of-returning")]
    if result is None:
        say = _("Your function can return None. Every path needs a `return` with a value.")
        return [Finding(say, "returns-nothing")]
    foreign = next((leaf for leaf in leaves(result) if isinstance(leaf, Foreign)), None)
    if foreign and foreign.too_large:
        most = limits.RESULT_NUMBERS
        say = _("Your result is far too large: the limit is {count} numbers.", count=most)
        return [Finding(say, "too-large")]
    if foreign:
        name = vouched(foreign.type_name, sources)
        say = _("Your function returns an object of type {type}, not plain numbers.", type=name)
        return [Finding(say, "not-plain-data")]
    return []


def _diagnose(
    trials: Trials,
    results: Results,
    failed: list[Trial],
    smallest: Trial,
    free: Finding | None,
    report: Report,
    sources: Sources,
) -> list[Finding]:
    """The best that can be said: authored mistakes, else a general cause, else a symptom."""
    result = results[smallest]
    mistakes = authored_mistakes(trials, results, failed)
    if free and len(mistakes) > 1:  # many sets of mistakes cancel to a constant or to the input
        mistakes = []
    found = _said(mistakes) or _with_results_swapped(trials, results, failed)
    definition = definition_of(trials.id, report.file, sources)
    slip = slip_in(definition) if definition else None
    if slip and (not found or slip.id in MIMICS):
        found.insert(0, slip)
    if free:
        found.append(free)
    if not found and any(results[trial] is None for trial in failed):
        found = _no_usable_result(None, report, sources)
    if not found and isinstance(result, Raised):
        signature = f"{trials.id}({', '.join(trials.parameters)})"
        found += filter(None, [crashes.crash_finding(result, signature, sources)])
    if not found and (
        general := patterns.general_cause(trials, results, failed)
        or _ignored(trials, definition, failed, results)
        or patterns.general_place(trials, results, failed)
    ):
        found = [general]
    if (
        not found
        and not isinstance(result, Raised)
        and (broken := trials.broken_property(smallest, result))
    ):
        found = [Finding(broken.say.plain(), f"property/{broken.name}")]
    matched = () if trials.properties else tuple(mistakes)
    # A wrong formula often overflows as well, and guarding it would mend nothing.
    wrong_formula = not found and not (smallest.extreme or blew_up(result))
    explained = matched and any(blew_up(trials.made_by(matched, trial)) for trial in failed)
    if not (wrong_formula or explained):
        found += filter(None, [patterns.not_finite(results, failed)])
    return found


def _said(mistakes: list[Mistake]) -> list[Finding]:
    found = [Finding(each.say.plain(), each.id) for each in mistakes if each.say]
    # "Half the right size" is untrue while another mistake is there to multiply it.
    several = _("Each remark below describes one fault as if it were the only one.")
    return [Finding(several), *found] if len(found) > 1 else found


def _with_results_swapped(trials: Trials, results: Results, failed: list[Trial]) -> list[Finding]:
    """A known mistake in code that also returns its pair the wrong way round."""
    if trials.properties or not all(isinstance(r, tuple) and len(r) == 2 for r in results.values()):
        return []
    turned: Results = {trial: r[::-1] for trial, r in results.items() if isinstance(r, tuple)}
    failed_turned = trials.failing(turned)
    if any(trial not in failed for trial in failed_turned):  # right as it stands, so not swapped
        return []
    found = _said(authored_mistakes(trials, turned, failed_turned))
    return [*found, patterns.results_swapped()] if found else []


def _ignored(
    trials: Trials, definition: Definition | None, failed: list[Trial], results: Results
) -> Finding | None:
    if not definition or all(
        trial.extreme or isinstance(results[trial], Raised) for trial in failed
    ):
        return None
    unused = unused_arguments(definition.tree)
    for place, name in enumerate(trials.parameters):
        if place in unused and name in trials.read_parameters:
            return Finding(_("Your function never uses `{name}`.", name=name), "parameter-ignored")
    return None


def _signature(trials: Trials, results: Results, failed: list[Trial]) -> str:
    """The same for code that fails in the same way."""
    result = results[failed[0]]
    if isinstance(result, Raised):
        return shortened(result.kind)
    if broken := trials.broken_property(failed[0], result):
        return broken.name
    shown = [value_text(results[trial], figures=3) for trial in failed if not trial.extreme]
    return f"the same results, {zlib.crc32(repr(shown).encode()):08x}"


def _evidence(trials: Trials, trial: Trial, results: Results, sources: Sources) -> str:
    result = trials.first(results[trial])
    if isinstance(result, Raised):
        rows = list(zip((_("raised"), _("at")), crashes.crash_lines(result, sources), strict=False))
    elif trials.properties:
        rows = [(_("yours"), value_text(result))]
    else:
        texts = side_by_side(arranged_like(result, trial.expected), trial.expected)
        rows = list(zip((_("yours"), _("expected")), texts, strict=True))
    return "\n".join([call_text(trials.id, trial), *labelled(rows)])
