"""The best that can be said of wrong results: authored mistakes, a general cause or a symptom."""

from grader import limits
from grader.exercises.diagnosis import crashes, patterns
from grader.exercises.diagnosis.authored import authored_mistakes, blew_up
from grader.exercises.diagnosis.slips import MIMICS, slip_in, unused_arguments
from grader.exercises.judging import Verdict
from grader.exercises.members import WHOLE, needs_no_work, values_of
from grader.exercises.trials import RESULT, Mistake, Outcomes, Trial, Trials
from grader.language import _
from grader.results import Finding
from grader.sandbox.protocol import Raised, Report, Sources
from grader.sandbox.scenarios import Outcome
from grader.submission.source import definition_of, vouched
from grader.values import Foreign, leaves


def causes_of(verdict: Verdict, report: Report, shown: Trial) -> list[Finding]:
    """General causes are sought in one result: that of the trial which is `shown`."""
    trials, sources = verdict.trials, verdict.sources
    outcome, alike = verdict.outcomes[shown], trials.by_subject[shown.subject]
    if unusable := _unusable(shown, shown.first(outcome), report, sources):
        return [unusable]
    outcomes = {trial: verdict.outcomes[trial] for trial in alike}
    failed = [trial for trial in verdict.failed if trial in outcomes]
    right = values_of(alike, {trial: trial.expected for trial in alike}, WHOLE)
    idle = needs_no_work(values_of(alike, outcomes, WHOLE), len(alike), unless=right)
    # Many sets of mistakes cancel to a constant or to the input.
    mistakes = [] if idle and len(verdict.mistakes) > 1 else verdict.mistakes
    found = _said(mistakes) or _with_results_swapped(trials, outcomes, failed)
    slip = _slip(trials, report.file, sources)
    if slip and (not found or slip.id in MIMICS):
        found.insert(0, slip)
    if idle and not (found and shown.step != RESULT) and not blew_up(outcome):
        found.append(idle)
    if not found and (general := _general(verdict, report, shown, outcomes, failed)):
        found = [general]
    # A wrong formula often overflows as well, and guarding it would mend nothing.
    wrong_formula = not found and not (shown.scenario.extreme or blew_up(outcome))
    reproduced = () if shown.properties else tuple(mistakes)
    explained = reproduced and any(blew_up(trials.made_by(reproduced, t)) for t in failed)
    if not (wrong_formula or explained) and (overflow := patterns.not_finite(outcomes, failed)):
        found.append(overflow)
    return found


def _general(
    verdict: Verdict, report: Report, shown: Trial, outcomes: Outcomes, failed: list[Trial]
) -> Finding | None:
    trials, sources, outcome = verdict.trials, verdict.sources, outcomes[shown]
    if any(outcomes[trial] is None for trial in failed):
        return _unusable(shown, None, report, sources)
    if isinstance(outcome, Raised) and (crash := crashes.crash_finding(outcome, shown, sources)):
        return crash
    found = (
        patterns.general_cause(trials, outcomes, failed)
        or _ignored_parameter(verdict, report.file, shown, failed)
        or patterns.general_place(outcomes, failed)
    )
    if found or isinstance(outcome, Raised):
        return found
    broken = trials.broken_property(shown, verdict.outcomes)
    return Finding(broken.say.plain(), f"property/{broken.name}", symptom=True) if broken else None


def _unusable(trial: Trial, result: Outcome, report: Report, sources: Sources) -> Finding | None:
    if result is None and trial.step != RESULT:
        advice = _("Return it, or store it where the statement says.")
        return Finding(_("`{step}` is None.", step=trial.step), "returns-nothing", advice=advice)
    if result is None and report.printed:
        say = _("Your function prints but returns nothing.")
        return Finding(say, "prints-instead-of-returning", advice=_("Use `return`."))
    if result is None:
        advice = _("Every path needs a `return` with a value.")
        return Finding(_("Your function can return None."), "returns-nothing", advice=advice)
    foreign = next((leaf for leaf in leaves(result) if isinstance(leaf, Foreign)), None)
    if foreign and foreign.too_large:
        most = limits.RESULT_NUMBERS
        say = _("Your result is far too large: the limit is {count} numbers.", count=most)
        return Finding(say, "too-large")
    if foreign:
        name = vouched(foreign.type_name, sources)
        say = _("Your function returns an object of type {type}, not plain numbers.", type=name)
        return Finding(say, "not-plain-data")
    return None


def _slip(trials: Trials, file: str, sources: Sources) -> Finding | None:
    definitions = (definition_of(name, file, sources) for name in trials.terms.defines)
    return next(filter(None, map(slip_in, filter(None, definitions))), None)


def _said(mistakes: list[Mistake]) -> list[Finding]:
    found = [Finding(each.say.plain(), each.id) for each in mistakes if each.say]
    # "Half the right size" is untrue while another mistake is there to multiply it.
    several = _("Each remark below describes one fault as if it were the only one.")
    return [Finding(several), *found] if len(found) > 1 else found


def _with_results_swapped(trials: Trials, outcomes: Outcomes, failed: list[Trial]) -> list[Finding]:
    """A known mistake in code that also returns its pair the wrong way round."""
    turned = {t: r[::-1] for t, r in outcomes.items() if isinstance(r, tuple) and len(r) == 2}
    if len(turned) < len(outcomes) or any(trial.properties for trial in outcomes):
        return []
    failed_turned = trials.failing(turned)
    if any(trial not in failed for trial in failed_turned):  # right as it stands, so not swapped
        return []
    found = _said(authored_mistakes(trials, turned, failed_turned))
    return [*found, patterns.results_swapped()] if found else []


def _ignored_parameter(
    verdict: Verdict, file: str, shown: Trial, failed: list[Trial]
) -> Finding | None:
    definition = definition_of(shown.scenario.function or "?", file, verdict.sources)
    if not definition or all(
        trial.scenario.extreme or isinstance(verdict.outcomes[trial], Raised) for trial in failed
    ):
        return None
    unused = unused_arguments(definition.tree)
    for place, name in enumerate(shown.scenario.sent):
        if place in unused and name in verdict.trials.terms.read_parameters:
            return Finding(_("Your function never uses `{name}`.", name=name), "parameter-ignored")
    return None
