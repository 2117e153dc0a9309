"""Proves an exercise's `forbid`: each name exists, and right code keeps the rules."""

import ast
import builtins
import pkgutil
import sys
from importlib.util import find_spec

from grader.course.problem import listed
from grader.course.proof import Report
from grader.course.yamlfile import Node
from grader.errors import closest, suggestion
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.forbidding import read_rule
from grader.exercises.spec import Exercise
from grader.exercises.starters import code_with
from grader.sandbox.absent import WELL_KNOWN
from grader.sandbox.forbidden import ANY, AUTODIFF, LOOPS, OWN, library_of
from grader.sandbox.watched_code import WATCH, watched
from grader.sandbox.watching import Use, Watch


def check_rules(trials: DrawnTrials, report: Report) -> None:
    exercise = trials.exercise
    if not trials.terms.forbid:
        return
    for node in listed(exercise.fields, "forbid"):
        rule = read_rule(node, exercise.stated.defines, exercise.references)
        if rule not in (LOOPS, AUTODIFF) and not rule.startswith((ANY, OWN)):
            _check_name(rule, node, exercise, report)
    reference, fix = exercise.reference, "Write it another way, or take that out of 'forbid'."
    if use := _first_use(trials, reference.module):
        _filename, line = use.lines[0]
        where = Node(reference.path, line, "")
        report.error(where.error(f"The reference uses {_named(use)}, which is forbidden.", fix))
        return
    for form in exercise.also_right:
        if use := _first_use(trials, ast.parse(code_with(reference, form))):
            cause = f"The right form '{form.id}' uses {_named(use)}, which is forbidden."
            report.error(form.node.error(cause, fix))


def _named(use: Use) -> str:
    return "a loop" if use.rule == LOOPS else f"'{use.rule.removeprefix(OWN)}'"


def _check_name(name: str, node: Node, exercise: Exercise, report: Report) -> None:
    library = library_of(name)
    if library in vars(builtins):
        name = f"builtins.{name}"
    elif not find_spec(library):
        known = [
            *WELL_KNOWN,
            "numpy",
            LOOPS,
            AUTODIFF,
            *exercise.references,
            *sys.stdlib_module_names,
        ]
        if library not in WELL_KNOWN:
            otherwise = "If it is a library, install it, so that its names can be checked."
            fault = node.error(
                f"Nothing here is called '{library}'.", suggestion(library, known, otherwise)
            )
            (report.error if closest(library, known) else report.warn)(fault)
        return
    parts = name.split(".")
    found = pkgutil.resolve_name(parts[0])
    for count, part in enumerate(parts[1:], start=1):
        try:
            found = pkgutil.resolve_name(".".join(parts[: count + 1]))
        except AttributeError:
            owner = ".".join(parts[:count]).removeprefix("builtins.")
            report.error(node.error(f"{owner} has no '{part}'.", suggestion(part, dir(found))))
            return


def _first_use(trials: DrawnTrials, code: ast.Module) -> Use | None:
    """Runs a version of the reference under the watch that students' code runs under."""
    reference, watch = trials.exercise.reference, Watch()
    scope = reference.needed_by(code) | reference.namespace | {WATCH: watch}
    references = trials.exercise.references
    for rule in trials.terms.forbid:  # the scope would hold a nameless wrapper of each
        if rule.startswith(OWN):
            scope[rule.removeprefix(OWN)] = references[rule.removeprefix(OWN)]
    rewritten = ast.Module(list(map(watched, code.body)), [])
    namespace = reference.run(reference.compiled(rewritten), scope)
    watch.start(trials.terms.forbid, trials.terms.defines, trials.terms.uses)
    for name in trials.terms.defines:
        if broken := watch.rule_against(namespace[name]):
            return Use(broken, [("", reference.definition(name).lineno)])
    trials.run_all(namespace)
    return watch.first
