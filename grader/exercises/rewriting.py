"""A reference as a chain of named steps, and the versions of it that redefine some of them."""

import ast
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from grader.course.expressions import names_in
from grader.course.references import Reference
from grader.course.yamlfile import Node
from grader.errors import suggestion
from grader.sandbox.statements import Definition

SWITCH = "_on"  # a global that holds the places of the alternatives to apply
_PLACES = ast.Name | ast.Attribute | ast.Subscript


class Target(NamedTuple):
    function: str  # `name`, or `Class.name` for a method
    name: str
    nth: int  # which of the lines that set it, or 0 for the value that it starts with


Changes: TypeAlias = Mapping[Target, ast.expr]


def functions_in(module: ast.Module) -> dict[str, ast.FunctionDef]:
    """Its functions, and its classes' methods as `Class.method`."""
    found = {}
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
            found |= {f"{node.name}.{method.name}": method for method in methods}
    return found


def parameters_of(function: ast.FunctionDef) -> list[ast.arg]:
    arguments = function.args
    return [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]


def is_public(method: ast.FunctionDef) -> bool:
    """Whether students are asked for it. A name such as `_pad` is the author's own helper."""
    return not method.name.startswith("_") or method.name.endswith("__")


class Targets:
    """What a mistake may redefine in the functions and classes that an exercise `defines`."""

    def __init__(self, reference: Reference, defines: Collection[str]) -> None:
        self._reference = reference
        self._functions = functions_in(reference.module)
        self._own = [name for name in self._functions if name.partition(".")[0] in defines]
        self._setters = {name: _setters(each) for name, each in self._functions.items()}
        others = [node for node in reference.module.body if not isinstance(node, Definition)]
        imported = names_in(ast.Module(others, []))[1]
        self.module_names = {*imported, *reference.definitions, "Array", "Integers"}
        self._names = {name: names_in(each) for name, each in self._functions.items()}

    def names(self, function: str) -> set[str]:
        """Those that a redefined step of the function can read."""
        read, bound = self._names[function]
        return {*read, *bound, *self.module_names}

    def find(self, key: str, node: Node) -> Target:
        """From `name`, `function.name` or `method.self.attribute`, with `@n` for the nth line."""
        path, _at, nth = key.partition("@")
        path = _as_unparsed(path)
        function, name = self._split(path, node)
        count, parameters = len(self._setters[function].get(name, ())), self._parameters(function)
        if not self._has(function, name):
            known = list(dict.fromkeys([*self._setters[function], *parameters]))
            fix = suggestion(name, [*known, "say"], f"It has: {', '.join(known)}.")
            raise node.error(f"The reference {function} has no step '{name}'.", fix)
        if not nth and count > 1:
            fix = f"Say which, as in '{path}@{count}'."
            raise node.error(f"The reference sets '{name}' {count} times.", fix)
        comes_in = name in parameters or not count or not name.isidentifier()
        if nth and nth not in map(str, range(0 if comes_in else 1, count + 1)):
            raise node.error(f"The reference sets '{name}' only {count} times.")
        return Target(function, name, int(nth or count))

    def _split(self, path: str, node: Node) -> tuple[str, str]:
        named = [
            (function, path.removeprefix(f"{prefix}."))
            for function in self._functions
            for prefix in {function, function.rpartition(".")[2]}
            if path.startswith(f"{prefix}.")
        ]
        places = named or [(function, path) for function in self._own]
        setting = [each for each in places if each[1] in self._setters[each[0]]]
        places = setting or [each for each in places if self._has(*each)] or places
        if len(places) == 1:
            return places[0]
        known = [f"{function}.{name}" for function, name in places]
        if any(self._has(*each) for each in places):
            raise node.error(f"'{path}' is in several places.", f"Say which: {', '.join(known)}.")
        known = [f"{function}.{name}" for function in self._own for name in self._setters[function]]
        fix = suggestion(path, known, f"It has: {', '.join(known)}.")
        raise node.error(f"The reference has no step '{path}'.", fix)

    def _parameters(self, function: str) -> list[str]:
        return [each.arg for each in parameters_of(self._functions[function])]

    def _has(self, function: str, name: str) -> bool:
        if name in self._setters[function] or name in self._parameters(function):
            return True
        if name.startswith("self."):
            nodes = ast.walk(self._functions[function])
            return any(isinstance(n, ast.Attribute) and ast.unparse(n) == name for n in nodes)
        return name in self._names[function][0]


def rewritten(reference: Reference, alternatives: Sequence[Changes], switched: bool) -> ast.Module:
    """The reference with all these changes or, if `switched`, with those that SWITCH lists."""
    module = reference.copy()
    functions = functions_in(module)
    setters = {name: _setters(function) for name, function in functions.items()}
    rewrites: dict[ast.AST, list[ast.stmt]] = {}
    openings: dict[ast.FunctionDef | ast.For, list[ast.stmt]] = {}

    def either(place: int, change: ast.stmt, otherwise: list[ast.stmt]) -> list[ast.stmt]:
        is_on = ast.parse(f"{place} in {SWITCH}", mode="eval").body
        return [ast.If(is_on, [change], otherwise)] if switched else [change]

    for place, changes in enumerate(alternatives):
        for target, value in changes.items():
            function = functions[target.function]
            setter = setters[target.function][target.name][target.nth - 1] if target.nth else None
            change = _statement(target.name, value, setter)
            if setter is None:
                openings.setdefault(function, []).extend(either(place, change, []))
                if switched or target.name in names_in(value)[0]:
                    _keep_global(function, target.name)
            elif isinstance(setter, ast.For):
                openings.setdefault(setter, [])[:0] = either(place, change, [])
            elif isinstance(setter, ast.Assign) and isinstance(setter.targets[0], ast.Tuple):
                rewrites.setdefault(setter, [setter]).extend(either(place, change, []))
            else:
                rewrites[setter] = either(place, change, rewrites.get(setter, [setter]))

    class Rewriter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            return rewrites.get(node) or self.generic_visit(node)

    Rewriter().visit(module)
    for block, lines in openings.items():
        start = int(isinstance(block, ast.FunctionDef) and ast.get_docstring(block) is not None)
        block.body[start:start] = lines
    return ast.fix_missing_locations(module)


def _statement(name: str, value: ast.expr, setter: ast.stmt | None) -> ast.stmt:
    if name == "return":
        return ast.Return(value)
    if isinstance(setter, ast.Expr):
        return ast.Expr(value)
    assignment = ast.parse(f"{name} = None").body[0]
    assert isinstance(assignment, ast.Assign)
    return ast.Assign(assignment.targets, value)


def _keep_global(function: ast.FunctionDef, name: str) -> None:
    """Assigning makes a global's name local, so it needs its old value to start with."""
    if name.isidentifier() and name not in [each.arg for each in parameters_of(function)]:
        function.args.kwonlyargs.append(ast.arg(name))
        function.args.kw_defaults.append(ast.Name(name, ast.Load()))


def _as_unparsed(path: str) -> str:
    """Steps are known by `ast.unparse`, which has its own quotes and spaces."""
    try:
        return ast.unparse(ast.parse(path, mode="eval"))
    except SyntaxError:  # as `return` is
        return path


def _setters(function: ast.FunctionDef) -> dict[str, list[ast.stmt]]:
    """For each name, the statements that set it, top to bottom."""
    found: dict[str, list[ast.stmt]] = {}
    statements = [node for node in ast.walk(function) if isinstance(node, ast.stmt)]
    for statement in sorted(statements, key=lambda node: (node.lineno, node.col_offset)):
        for name in _names_set(statement):
            found.setdefault(name, []).append(statement)
    return found


def _names_set(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.Return():
            return ["return"]
        case ast.Expr(ast.Call(ast.Attribute() as method)):  # such as `model.eval()`
            return [ast.unparse(method)]
        case (
            ast.Assign(targets=[target, *_])
            | ast.AnnAssign(target=target)
            | ast.AugAssign(target=target)
            | ast.For(target=target)
        ):
            stored = (n for n in ast.walk(target) if isinstance(getattr(n, "ctx", None), ast.Store))
            return [ast.unparse(n) for n in stored if isinstance(n, _PLACES)]
    return []
