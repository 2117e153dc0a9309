"""Lets an array of one entry stand for a number, as it does before NumPy 2.4.

`float(cost)` and `out[i] = total` then work on many a student's machine, and a mark must not
depend on which NumPy grades it. Only code that has failed in this way is rewritten.
"""

import ast
import copy
from typing import Any

import numpy as np

from grader.sandbox.protocol import Raised, Report

ONE_ENTRY = "__one_entry__"
_REFUSALS = ("only 0-dimensional arrays", "setting an array element with a sequence")
_TAKES_A_SEQUENCE = ("math.fsum", "math.prod", "math.dist", "math.sumprod")


def was_refused(report: Report) -> bool:
    errors = (each for each in report.results if isinstance(each, Raised))
    return any(error.message.startswith(_REFUSALS) for error in errors)


def one_entry(value: Any, *containers: Any) -> Any:
    """Without its axes, unless it is going into something that could hold it whole."""
    if not isinstance(value, np.ndarray) or value.size != 1:
        return value
    if all(isinstance(each, np.ndarray) and each.dtype != object for each in containers):
        return value.reshape(())
    return value


def with_one_entry(tree: ast.Module) -> ast.Module:
    """A copy in which each value that must be a number goes through `one_entry`."""
    tree = copy.deepcopy(tree)
    for node in list(ast.walk(tree)):
        match node:
            case ast.Call(func=function) if _takes_numbers(ast.unparse(function)):
                node.args = [
                    each if isinstance(each, ast.Starred) else _through(each) for each in node.args
                ]
            case (
                ast.Assign(targets=[ast.Subscript(value=container)])
                | ast.AugAssign(target=ast.Subscript(value=container))
            ) if not any(isinstance(each, ast.Call) for each in ast.walk(container)):
                node.value = _through(node.value, container)
    return tree


def _takes_numbers(function: str) -> bool:
    # A name that the watch for forbidden code has wrapped ends in a bracket.
    name = function.removesuffix(")").rpartition("(")[2]
    return name in ("int", "float") or (name.startswith("math.") and name not in _TAKES_A_SEQUENCE)


def _through(value: ast.expr, *containers: ast.expr) -> ast.expr:
    function = ast.copy_location(ast.Name(ONE_ENTRY, ast.Load()), value)
    return ast.copy_location(ast.Call(function, [value, *containers], []), value)
