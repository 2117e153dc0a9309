"""Marks a function by its results, and says what went wrong."""

from collections.abc import Sequence

from grader import limits
from grader.course.kinds.step import Finding
from grader.course.trials import Trial, Trials
from grader.language import _
from grader.marking import crashes, patterns
from grader.marking.diagnosis import Results, authored_mistakes, blew_up
from grader.marking.evidence import call_text, labelled, side_by_side, value_text
from grader.marking.results import Mark, Part, Status, mark_from
from grader.runner.protocol import Fault, Raised, Report, Sources
from grader.runner.session import Run
from grader.textfiles import printable, shortened
from grader.values import Foreign, arranged_like, leaves


def mark_absent(trials: Trials, status: Status, findings: Sequence[Finding]) -> Mark:
    """No results at all, so every case has the same status."""
    return _mark(trials, [Part(case.name, status) for case in trials.exercise.cases], findings)


def mark_exercise(
    trials: Trials, run: Run | Fault, sources: Sources, remarks: Sequence[str] = ()
) -> Mark:
    exercise = trials.exercise
    notes = [Finding(remark) for remark in remarks]
    if isinstance(run, Fault):
        status: Status = "timeout" if run.kind in ("busy", "asleep") else "error"
        return mark_absent(trials, status, [crashes.fault_finding(run, exercise.seconds), *notes])
    report = run.report
    if report.state != "ran":
        errors = [
            error
            for error in report.file_errors
            if report.state == "broken" or error.kind == "SyntaxError"
        ]
        lines = crashes.absence_lines(report, exercise.id) + (
            crashes.crash_lines(errors[0], sources) if errors else []
        )
        id = {
            "untouched": "untouched-starter",
            "broken": "syntax-error",
            "missing": "missing-function",
        }[report.state]
        findings = [Finding("\n".join(lines), id), *notes]
        return mark_absent(
            trials, "unanswered" if report.state == "untouched" else "error", findings
        )

    results = dict(zip(trials.all, run.results, strict=True))
    failed = [trial for trial, result in results.items() if not trials.passes(trial, result)]
    for place in report.changed_arguments[:3]:
        if name := _parameter(trials, place):
            notes.append(
                Finding(
                    _(
                        "Note: your code changes its argument `{name}`. That costs no marks.",
                        name=name,
                    )
                )
            )
    if all(trial.case is exercise.example for trial in failed):
        syntax = [error for error in report.file_errors if error.kind == "SyntaxError"]
        return mark_absent(trials, "correct", notes + _file_trouble(syntax, run, sources))

    free = patterns.needs_no_work(trials, results)
    parts = []
    for case in exercise.cases:
        outcomes = [results[trial] for trial in failed if trial.case is case]
        crashed = outcomes and all(isinstance(outcome, Raised) for outcome in outcomes)
        parts.append(
            Part(case.name, "error" if crashed else "wrong" if outcomes or free else "correct")
        )
    smallest = min(
        failed, key=lambda trial: (trial.extreme, trial.size, trial.case is not exercise.example)
    )
    findings = _diagnose(trials, results, failed, smallest, report, free)
    findings += map(Finding, _evidence(trials, smallest, results, report, sources))
    return _mark(trials, parts, findings + _file_trouble(report.file_errors, run, sources) + notes)


def _mark(trials: Trials, parts: list[Part], findings: Sequence[Finding]) -> Mark:
    ids = [finding.id for finding in findings if finding.id]
    return mark_from(
        trials.exercise.id, "exercise", parts, ids, [printable(each.say) for each in findings]
    )


def _diagnose(
    trials: Trials,
    results: Results,
    failed: list[Trial],
    smallest: Trial,
    report: Report,
    free: Finding | None,
) -> list[Finding]:
    exercise, result = trials.exercise, trials.first(results[smallest])
    if result is None:
        if report.printed:
            return [
                Finding(
                    _("Your function prints but returns nothing. Use `return`."),
                    "prints-instead-of-returning",
                )
            ]
        return [
            Finding(
                _("Your function returns nothing here. Every path needs a `return`."),
                "returns-nothing",
            )
        ]
    for leaf in leaves(result):
        if isinstance(leaf, Foreign) and leaf.too_large:
            return [
                Finding(
                    _(
                        "Your result is far too large: the limit is {count} numbers.",
                        count=limits.RESULT_NUMBERS,
                    ),
                    "too-large",
                )
            ]
        if isinstance(leaf, Foreign):
            return [
                Finding(
                    _(
                        "Your function returns an object of type {type}, not plain numbers.",
                        type=shortened(leaf.type_name),
                    ),
                    "not-plain-data",
                )
            ]

    forms = authored_mistakes(trials, results, failed)
    found = list({Finding(form.say.plain(), form.id): 0 for form in forms if form.say})
    general = [free]
    if not (found or free):
        general.append(
            patterns.general_mistake(trials, results, failed)
            or _ignored(trials, report, failed, results)
        )
    if isinstance(result, Raised) and not found:
        general.append(
            crashes.crash_finding(
                result, f"{exercise.id}({', '.join(exercise.reference.parameters)})"
            )
        )
    if exercise.properties and not isinstance(result, Raised) and not found:
        broken = trials.broken_property(smallest, results[smallest])
        general.append(Finding(broken.say.plain()) if broken else None)
    if not (
        forms
        and any(blew_up(trials.made_by(tuple(forms), t)) for t in failed if not exercise.properties)
    ):
        general.append(patterns.not_finite(results, failed))
    return found + [finding for finding in general if finding]


def _ignored(
    trials: Trials, report: Report, failed: list[Trial], results: Results
) -> Finding | None:
    if all(trial.extreme or isinstance(results[trial], Raised) for trial in failed):
        return None
    for place in report.unused_arguments[:20]:
        name = _parameter(trials, place)
        # A random function may draw from a source of its own.
        if name and name != "rng" and name in trials.exercise.reference.read_names:
            return Finding(_("Your function never uses `{name}`.", name=name), "parameter-ignored")
    return None


def _parameter(trials: Trials, place: int) -> str | None:
    return dict(enumerate(trials.exercise.reference.parameters)).get(place)


def _evidence(
    trials: Trials, trial: Trial, results: Results, report: Report, sources: Sources
) -> list[str]:
    result = trials.first(results[trial])
    if isinstance(result, Raised):
        rows = list(zip((_("raised"), _("at")), crashes.crash_lines(result, sources), strict=False))
    elif trials.exercise.properties:
        rows = [(_("yours"), value_text(result))]
    else:
        texts = side_by_side(arranged_like(result, trial.expected), trial.expected)
        rows = list(zip((_("yours"), _("expected")), texts, strict=True))
    if printed := " ".join(report.printed[: limits.PRINTED_CHARACTERS].split()):
        rows.append((_("printed"), shortened(printed, 100)))
    return [call_text(trials.exercise.id, trial), *labelled(rows)]


def _file_trouble(errors: list[Raised], run: Run, sources: Sources) -> list[Finding]:
    """What failed outside the function. It costs nothing itself, but may explain what did."""
    errors = sorted(
        errors,
        key=lambda error: error.kind not in ("SyntaxError", "ImportError", "ModuleNotFoundError"),
    )
    lines = [
        _(
            "Note: this was skipped. {trouble}",
            trouble="  ".join(reversed(crashes.crash_lines(error, sources))),
        )
        for error in errors[:1]
    ]
    lines += [
        _("Note: {place} hung or ended the program, and was skipped.", place=crashes.where(place))
        for place in sorted(run.skipped, key=lambda place: (place.cell, place.line))[:1]
        if place.file == run.report.file
    ]
    return list(map(Finding, lines))
