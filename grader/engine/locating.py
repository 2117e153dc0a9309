"""A last stage, for when someone will read the feedback. It moves no score.

It finds the lines at fault, and what wrong code gives on the statement's example.
"""

import ast
import sys
import time
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from grader.engine.carrying import Carrier
from grader.engine.problem_set import ProblemSet
from grader.engine.rounds import run_together
from grader.errors import GraderError
from grader.exercises.stand_ins import on_the_example
from grader.exercises.tries import Try
from grader.language import _
from grader.results import Finding, Location, Mark, Result
from grader.sandbox.requests import Asking, Runner
from grader.submission.source import statements_in
from grader.submission.work import Work

UNATTENDED_SECONDS = 10  # a backstop, far above what an ordinary result takes


def may_have_a_line(mark: Mark) -> bool:
    is_wrong = mark.marked and not mark.held and mark.status in ("partial", "wrong", "error")
    return mark.kind == "exercise" and bool(mark.file) and is_wrong


def locate_faults(
    problem_set: ProblemSet, marks: Iterable[Mark], work: Work, runner: Runner
) -> dict[str, Location]:
    """For those of the marks that it can add to. It takes many times as long as marking."""
    askers = {
        mark.id: _examine(problem_set, work, mark, runner)
        for mark in filter(may_have_a_line, marks)
    }
    found = run_together(askers, runner, work)
    return {id: location for id, location in found.items() if location}


def located(
    problem_set: ProblemSet,
    result: Result,
    work: Work,
    runner: Runner,
    seconds: float = UNATTENDED_SECONDS,
) -> Result:
    """The result, with the lines that there is time to find."""
    deadline = time.monotonic() + seconds
    for mark in filter(may_have_a_line, result.problems):
        result = with_lines(result, locate_faults(problem_set, [mark], work, runner))
        if time.monotonic() >= deadline:
            break
    return result


def with_lines(result: Result, found: Mapping[str, Location]) -> Result:
    marks = [mark.located(found[mark.id]) if mark.id in found else mark for mark in result.problems]
    return replace(result, problems=marks)


def exercises_used(problem_set: ProblemSet, work: Work, id: str, file: str) -> list[str]:
    """The other exercises that this one takes from outside its file, where no search reaches."""
    names, asked = problem_set.exercise(id).trials.terms.names, problem_set.asked()
    outside = (name for name in {*names, *names_in(work, file)} if not work.defines(name, file))
    return sorted({asked[name] for name in outside if name in asked} - {id})


def names_in(work: Work, file: str) -> set[str]:
    """Those that its code reads or imports, or takes from another of the student's files."""
    statements = (each for cell in work.sources[file] for each in statements_in(cell.text))
    nodes = [node for each in statements for node in ast.walk(each)]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    imports = [node for node in nodes if isinstance(node, ast.alias)]
    modules = {each.asname or each.name for each in imports if work.files_named(each.name)}
    members = (node for node in nodes if isinstance(node, ast.Attribute))
    names |= {each.attr for each in members if getattr(each.value, "id", "") in modules}
    return names | {each.name for each in imports}


def _examine(
    problem_set: ProblemSet, work: Work, mark: Mark, runner: Runner
) -> Asking[Location | None]:
    if (tried := (yield from _tried_again(problem_set, work, mark, runner))) is None:
        return None
    location = yield from _locate(problem_set, work, mark, tried)
    if any(finding.provisional for finding in mark.findings):
        shown = yield from on_the_example(tried)
        return (location or Location([], Finding(""), "", ""))._replace(on_example=tuple(shown))
    return location


def _tried_again(
    problem_set: ProblemSet, work: Work, mark: Mark, runner: Runner
) -> Asking[Try | None]:
    """The try that gave the mark, if it can be had again."""
    attempt = problem_set.exercise(mark.id).prepare(work, "")
    judged = {mark.id: (yield from attempt.judge())}
    if mark.is_carried:  # as it stands, its values would lead to the earlier exercise's fault
        graded = problem_set.assigned or problem_set.exercises
        again = Carrier(problem_set, runner, work, graded, {mark.id: attempt}, judged).marks()
        if again[mark.id].parts != mark.parts or not (attempt.counted and attempt.counted.loan):
            return None
    return attempt.counted if attempt.counted and attempt.counted.task.file == mark.file else None


def _locate(problem_set: ProblemSet, work: Work, mark: Mark, tried: Try) -> Asking[Location | None]:
    from grader.exercises.locating.locate import locate  # late, as right work needs none of it

    used = [] if mark.is_carried else exercises_used(problem_set, work, mark.id, tried.task.file)
    try:
        for other in used:
            earlier = yield from problem_set.exercise(other).prepare(work, "").judge()
            if not earlier.done and earlier.status != "unanswered":
                return None  # a line that only calls it would be blamed
        return (yield from locate(tried, [each for each in mark.causes() if each.names_a_cause]))
    except GraderError:
        raise
    except Exception as error:  # the marks are settled, and no student's code may hold them up
        say = _("The search for the line at fault failed in {id}.", id=mark.id)
        print(say, type(error).__name__, file=sys.stderr)
        return None
