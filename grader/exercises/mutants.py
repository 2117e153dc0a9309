"""Small automatic changes to a reference. One that the cases miss shows that they are weak."""

import ast
import copy
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from grader.course.references import Reference
from grader.exercises.alternatives import with_code
from grader.exercises.rewriting import functions_in
from grader.sandbox.statements import Definition

_OPERATORS: dict[type[ast.AST], list[type[Any]]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_METHODS = {
    "sum": "mean",
    "mean": "sum",
    "max": "min",
    "min": "max",
    "var": "std",
    "std": "var",
    "maximum": "minimum",
    "minimum": "maximum",
    "argmax": "argmin",
    "argmin": "argmax",
    "ceil": "floor",
    "floor": "ceil",
    "log": "log2",
    "exp": "exp2",
    "sqrt": "abs",
    "all": "any",
    "any": "all",
    "amax": "amin",
    "amin": "amax",
    "softmax": "log_softmax",
    "log_softmax": "softmax",
    "rsqrt": "sqrt",
    "clamp_min": "clamp_max",
    "clamp_max": "clamp_min",
    "tril": "triu",
    "triu": "tril",
    "add_": "sub_",
    "sub_": "add_",
    "mul_": "div_",
    "div_": "mul_",
}
_AXES = ("axis", "dim")


class Mutant(NamedTuple):
    line: int
    label: str  # "old -> new"
    namespace: dict[str, Any]


def mutants(reference: Reference, defines: Collection[str]) -> Iterator[Mutant]:
    for name in defines:
        yield from _mutants_of(reference.definition(name), reference)


def _mutants_of(original: Definition, reference: Reference) -> Iterator[Mutant]:
    parents = {child: node for node in ast.walk(original) for child in ast.iter_child_nodes(node)}
    lines = (line for function in _functions_of(original) for line in function.body)
    for node in (node for line in lines for node in ast.walk(line)):
        if not isinstance(node, ast.expr | ast.AugAssign):
            continue
        if _is_free_size(node, parents):
            continue
        for changed in _changes(node):
            # Seeding deepcopy's memo puts the changed node in the old one's place.
            definition = copy.deepcopy(original, {id(node): copy.deepcopy(changed)})
            shown = parents[node] if isinstance(node, ast.Constant) else node
            shown = (
                parents[shown]
                if isinstance(shown, ast.UnaryOp | ast.Tuple | ast.Slice) and shown is not node
                else shown
            )
            after = copy.deepcopy(shown, {id(node): changed})
            label = " -> ".join(ast.unparse(each).partition("\n")[0] for each in (shown, after))
            yield Mutant(node.lineno, label, with_code(reference, ast.Module([definition], [])))


def _is_free_size(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> bool:
    """The 1 of `reshape(n, -1)`. NumPy takes any negative size to mean the same."""
    sign = parents[node]
    if not (isinstance(node, ast.Constant) and isinstance(sign, ast.UnaryOp)):
        return False
    call = parents[sign]
    call = parents[call] if isinstance(call, ast.Tuple) else call
    return isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "reshape"


def _functions_of(definition: Definition) -> list[ast.FunctionDef]:
    return list(functions_in(ast.Module([definition], [])).values())


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    def but(**fields: Any) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.AugAssign(op=op):
            yield from (but(op=other()) for other in _OPERATORS.get(type(op), ()))
        case ast.Compare(ops=[op]):
            yield from (but(ops=[other()]) for other in _OPERATORS.get(type(op), ()))
        case ast.UnaryOp(op=ast.USub() | ast.Not(), operand=operand) if not isinstance(
            operand, ast.Constant
        ):
            yield operand
        case ast.Constant(value=bool(value)):
            yield but(value=not value)
        case ast.Constant(value=int(value) | float(value)):
            yield but(value=value + 1)
            if value == 1:
                yield but(value=value - 1)
        case ast.Attribute(attr="T" | "mT", value=operand):
            yield operand
        case ast.Call(func=ast.Attribute(value=owner, attr="t" | "zero_grad" | "zero_"), args=[]):
            yield owner
        case ast.Call(func=ast.Attribute(value=owner, attr=name), keywords=keywords):
            if name in _METHODS:
                yield but(func=ast.Attribute(owner, _METHODS[name], ast.Load()))
            if any(keyword.arg in _AXES for keyword in keywords):
                yield but(keywords=[keyword for keyword in keywords if keyword.arg not in _AXES])
