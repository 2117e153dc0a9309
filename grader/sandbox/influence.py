"""Which statements could make a function act otherwise, though it does not plainly need them.

Work that fails is run again with these too. A demonstration or a training loop is not among them,
unless it touches an object that the function reads.
"""

import ast
import re
from functools import lru_cache

from grader.sandbox.dependencies import Selection, imported_by, select
from grader.sandbox.statements import Broken, Definition
from grader.sandbox.touching import Statement, root_of

_MAY_SET_ANY_NAME = {"exec", "globals", "locals", "vars", "setattr", "builtins", "__builtins__"}
# Calls that change how a library behaves, as a seed or a plot does not.
_SETTING = re.compile(r"(?!.*print).*(\.set|\.enable|\.use_|warnings\.|path\.|config\.|\.chdir)")
_ONLY_DRAW = ("plt", "sns")


def widened(statements: list[Statement], selection: Selection) -> list[Statement]:
    """It goes round again, since what is added may give an object a second name."""
    while True:
        also = [*selection.needed, *_suspects(statements, selection)]
        wider = select(statements, selection.names, len(statements), also)
        if wider.needed == selection.needed:
            return wider.needed
        selection = wider


def _suspects(statements: list[Statement], selection: Selection) -> list[Statement]:
    needed, imported = set(selection.needed), imported_by(statements)
    objects = {name for each in needed if _makes_an_object(each.node) for name in each.top.binds}
    own = selection.names - imported
    definitions: dict[str, list[Statement]] = {}
    for statement in statements:
        for name in statement.top.defines:
            definitions.setdefault(name, []).append(statement)

    suspects = []
    for statement in statements:
        if statement in needed or isinstance(statement.node, Definition | Broken):
            continue
        reached = _with_what_it_calls(statement, definitions)
        if any(each.reads & _MAY_SET_ANY_NAME for each in reached):
            return statements
        if (
            any(each.alters & own for each in reached)
            or any(each.reads & objects for each in reached - needed)
            or (statement.top.commands & imported and _changes_a_setting(statement.node))
        ):
            suspects.append(statement)
    return suspects


def _with_what_it_calls(
    start: Statement, definitions: dict[str, list[Statement]]
) -> set[Statement]:
    reached, waiting = {start}, [start]
    for statement in waiting:
        called = {each for name in statement.reads for each in definitions.get(name, ())}
        waiting += called - reached
        reached |= called
    return reached


def _makes_an_object(node: ast.stmt | Broken) -> bool:
    """One that other code could change in place."""
    if isinstance(node, ast.ClassDef):
        return any(isinstance(each, ast.Assign) and _makes_an_object(each) for each in node.body)
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return not isinstance(node.value, ast.Constant | ast.Lambda)
    return not isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | Broken)


@lru_cache(maxsize=1024)  # each exercise asks about the same statements
def _changes_a_setting(statement: ast.stmt) -> bool:
    values = (node.value for node in ast.walk(statement) if isinstance(node, ast.Expr))
    calls = (value for value in values if isinstance(value, ast.Call))
    names = (ast.unparse(call.func) for call in calls if root_of(call.func) not in _ONLY_DRAW)
    return any(map(_SETTING.match, names))
