"""Which expression on a student's line raised, and the shapes of the values that went into it."""

import ast
import re
from collections.abc import Container, Iterable, Iterator
from itertools import islice
from types import TracebackType
from typing import Any

from msgspec.structs import replace

from grader.sandbox.protocol import Operand, Raised, Span

_MOST_OPERANDS = 4
_MOST_NODES = 100  # in one operand, since this is done on the student's time
_ABOUT_VALUES = (ValueError, TypeError, IndexError, AttributeError, RuntimeError)
_OF_A_CALL = re.compile("not callable|positional argument|keyword argument")
# An operand is worked out again only if that is quick and changes nothing.
_HARMLESS_NODES = (
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Constant, ast.Tuple, ast.keyword),
    *(ast.BinOp, ast.UnaryOp, ast.Compare, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context),
)
_HARMLESS_CALLS = {
    *("abs", "exp", "log", "sqrt", "square", "tanh", "sign", "maximum", "minimum", "where", "clip"),
    *("sum", "mean", "std", "var", "max", "min", "argmax", "norm", "dot", "matmul", "outer", "mm"),
    *("reshape", "view", "transpose", "t", "ravel", "flatten", "squeeze", "unsqueeze", "array"),
    *("asarray", "expand_dims", "zeros", "ones", "zeros_like", "ones_like", "eye", "arange"),
}


def innermost(error: BaseException, files: Container[str]) -> TracebackType | None:
    """The last entry of the traceback that is in one of these files."""
    entry, found = error.__traceback__, None
    while entry:
        if entry.tb_frame.f_code.co_filename in files:
            found = entry
        entry = entry.tb_next
    return found


def with_operands(
    raised: Raised, error: BaseException, entry: TracebackType, code: Iterable[ast.AST]
) -> Raised:
    """`entry` is the innermost that the student wrote, and `code` the statements of its file."""
    positions = entry.tb_frame.f_code.co_positions()
    line, end_line, column, end_column = next(islice(positions, entry.tb_lasti // 2, None))
    if line is None or end_line is None or column is None or end_column is None:
        return raised
    span = Span(line, column, end_line, end_column)
    node = node_at(span, code)
    is_about_values = isinstance(error, _ABOUT_VALUES) and not isinstance(error, RecursionError)
    if node is None or not is_about_values or _OF_A_CALL.search(raised.message):
        return replace(raised, span=span)
    scope = {**entry.tb_frame.f_globals, **entry.tb_frame.f_locals}
    parts = (part for part in _inputs_of(node) if len(list(ast.walk(part))) <= _MOST_NODES)
    found = (operand for part in parts for operand in _operands(part, scope))
    return replace(raised, span=span, operands=tuple(dict.fromkeys(islice(found, _MOST_OPERANDS))))


def node_at(span: Span, code: Iterable[ast.AST]) -> ast.AST | None:
    """For a value that could not be stored or unpacked, this is the whole assignment."""
    near = [node for node in _on_line(span.line, code) if isinstance(node, ast.expr | ast.stmt)]
    ending = [node for node in near if (node.end_lineno, node.end_col_offset) == span.end]
    exact = [node for node in ending if (node.lineno, node.col_offset) == span.start]
    # Python starts the span of a method call on the line of the method's name.
    calls = [node for node in ending if isinstance(node, ast.Call)]
    found = (exact or calls or [None])[-1]
    assignments = (each for each in near if isinstance(each, ast.Assign) and found in each.targets)
    return next(assignments, found)


def _on_line(line: int, code: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Outer nodes come first. Those wholly on other lines are not entered."""
    waiting = list(code)
    for node in waiting:
        if getattr(node, "lineno", line) <= line <= getattr(node, "end_lineno", line):
            waiting += ast.iter_child_nodes(node)
            yield node


def _inputs_of(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.Assert(test):
            return _inputs_of(test) if isinstance(test, ast.Compare) else [test]
        case ast.For(iter=source):
            return [source]
        case ast.ListComp(element, loops) | ast.GeneratorExp(element, loops):
            return [*(test for loop in loops for test in loop.ifs), element]
        case ast.Call(function, arguments, named):
            owner = [function.value] if isinstance(function, ast.Attribute) else []
            return [*owner, *arguments, *(each.value for each in named)]
    return [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]


def _operands(node: ast.expr, scope: dict[str, Any]) -> Iterator[Operand]:
    """The value itself if it has a shape, or else those that it is made from."""
    if all(map(_is_harmless, ast.walk(node))):
        try:
            text = ast.unparse(node)
            operand = _described(text[:60], eval(text, scope))
        except Exception:
            operand = None
        if operand:
            yield operand
            return
    if not isinstance(node, ast.Lambda):
        for part in _inputs_of(node):
            yield from _operands(part, scope)


def _is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        is_known = isinstance(node.func, ast.Attribute) and node.func.attr in _HARMLESS_CALLS
        is_len = isinstance(node.func, ast.Name) and node.func.id == "len"
        return is_len or (is_known and all(each.arg != "out" for each in node.keywords))
    return isinstance(node, _HARMLESS_NODES)


def _described(text: str, value: Any) -> Operand | None:
    if isinstance(value, list):
        return Operand(text, (len(value),), is_list=True)
    shape = getattr(value, "shape", None)
    return Operand(text, tuple(map(int, shape))) if isinstance(shape, tuple) else None
