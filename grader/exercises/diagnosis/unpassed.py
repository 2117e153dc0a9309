"""An argument that a student's code does not hand on to its helper, which has a default for it."""

import ast
from collections.abc import Iterator

from grader.exercises.diagnosis.crash_site import last_name
from grader.exercises.diagnosis.own_code import OwnCode, place_of
from grader.exercises.diagnosis.variations import Variations
from grader.exercises.scenarios import Trial
from grader.language import _
from grader.results import Finding


def not_passed_on(code: OwnCode, variations: Variations | None, shown: Trial) -> Finding | None:
    """Sure where the default reproduces the results, or the argument is read nowhere at all."""
    given = shown.scenario.arguments
    for node, definition in code.nodes():
        if not isinstance(node, ast.Call) or not (helper := _called(node, code)):
            continue
        for parameter, default in _left_to_default(node, helper):
            for name, value in given.items():
                if not isinstance(value, int | float) or value == default:
                    continue
                is_unread = name == parameter and _is_never_read(name, code)
                if is_unread or (variations and variations.fit_with(name, default)):
                    say = _(
                        "{place}: You do not pass `{name}` on to `{helper}`, "
                        "which falls back on its default.",
                        place=place_of(node, definition),
                        name=name,
                        helper=last_name(node.func),
                    )
                    return Finding(say, "argument-not-passed")
    return None


def _called(call: ast.Call, code: OwnCode) -> ast.FunctionDef | None:
    """A function of the student's own, or a method that is called on `self`."""
    is_own = (
        isinstance(call.func, ast.Name) or last_name(getattr(call.func, "value", call)) == "self"
    )
    return code.functions.get(last_name(call.func)) if is_own else None


def _left_to_default(call: ast.Call, helper: ast.FunctionDef) -> Iterator[tuple[str, float]]:
    passed = {each.arg for each in call.keywords}
    if None in passed or any(isinstance(each, ast.Starred) for each in call.args):
        return
    arguments = helper.args
    positional = [*arguments.posonlyargs, *arguments.args]
    taken = len(call.args) + isinstance(call.func, ast.Attribute)  # a method also takes `self`
    pairs = [
        *zip(positional[taken:][::-1], arguments.defaults[::-1], strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    for parameter, default in pairs:
        value = default.value if isinstance(default, ast.Constant) else None
        if parameter.arg not in passed and isinstance(value, int | float):
            yield parameter.arg, value


def _is_never_read(name: str, code: OwnCode) -> bool:
    """Whether a function that was asked for takes it, and does nothing with it."""
    nodes = (node for each in code.asked for node in ast.walk(each.tree))
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        inside = list(ast.walk(function))
        takes = any(isinstance(each, ast.arg) and each.arg == name for each in inside)
        if takes and not any(isinstance(each, ast.Name) and each.id == name for each in inside):
            return True
    return False
