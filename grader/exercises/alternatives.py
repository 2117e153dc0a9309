"""Other ways to write an exercise's code: its mistakes, and its other right forms."""

import ast
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any

from grader.course.expressions import Expression, Scope, free_names, parse_python, source_of
from grader.course.problem import listed, split_form
from grader.course.references import Reference
from grader.course.text import optional_text
from grader.course.yamlfile import Node
from grader.exercises.rewriting import SWITCH, Changes, Targets, rewritten
from grader.exercises.scenarios import Mistake
from grader.sandbox.statements import Definition


@dataclass(frozen=True, eq=False)
class Alternative(Mistake):
    """A mistake if it has something to `say`."""

    node: Node
    changes: Changes
    code: ast.Module | None
    recognise: Expression | None


class Alternatives:
    """Those of one exercise, and the code that has any of them."""

    def __init__(
        self,
        reference: Reference,
        defines: Collection[str],
        nodes: dict[str, dict[str, Node]],
        judging: Scope,
    ) -> None:
        self._reference, self._defines, self._judging = reference, defines, judging
        self._targets = Targets(reference, defines)
        self.mistakes, self.also_right = (
            tuple(
                alternative
                for id, node in nodes[key].items()
                for alternative in self._read(id, node, is_mistake=key == "mistakes")
            )
            for key in ("mistakes", "also_right")
        )
        self._places = {each: n for n, each in enumerate(self.mistakes + self.also_right)}
        self._whole: dict[ast.Module, dict[str, Any]] = {}

    def namespace(self, alternatives: tuple[Alternative, ...]) -> dict[str, Any]:
        """The reference's names, with all these changes at once."""
        if code := alternatives[0].code:
            if code not in self._whole:
                self._whole[code] = with_code(self._reference, code)
            return self._whole[code]
        definitions, scope = self._switchable
        switched = {SWITCH: {self._places[each] for each in alternatives}}
        return self._reference.run(definitions, scope | switched)

    @cached_property
    def _switchable(self) -> tuple[CodeType, dict[str, Any]]:
        """Compiled once for every combination."""
        changes = [each.changes for each in self._places]
        module = _definitions(rewritten(self._reference, changes, switched=True))
        scope = self._reference.needed_by(module) | self._reference.namespace
        return self._reference.compiled(module), scope

    def _read(self, id: str, node: Node, is_mistake: bool) -> list[Alternative]:
        """The alternative, and each other way of making the same mistake under its `or`."""
        own, redefined = split_form(node, is_mistake, "code", "recognise", "or", "credit")
        scope = Scope(self._judging.functions, constants=self._judging.constants)
        say = optional_text(own.get("say"), scope)
        recognise = Expression(own["recognise"], self._judging) if "recognise" in own else None
        credit = read_share(own["credit"]) if "credit" in own else 0
        ways = [(node, own, redefined)]
        ways += [(way, *split_form(way, False, "code", "credit")) for way in listed(own, "or")]
        found = []
        for where, keys, steps in ways:
            if "code" in keys and steps:
                raise where.error("'code' replaces whole definitions, so no step can stand by it.")
            code = self._code(keys["code"], scope) if "code" in keys else None
            changes = {}
            for key, value in steps.items():
                target = self._targets.find(key, value)
                changes[target] = _formula(value, scope.plus(self._targets.names(target.function)))
            share = read_share(keys["credit"]) if "credit" in keys else credit
            found.append(Alternative(id, say, share, where, changes, code, recognise))
        return found

    def _code(self, node: Node, scope: Scope) -> ast.Module:
        code = parse_python(node, node.text())
        if not any(getattr(statement, "name", "") in self._defines for statement in code.body):
            raise node.error(f"This code does not define {' or '.join(self._defines)}.")
        scope.plus(self._targets.module_names).check(free_names(code), node)
        return code


def with_code(reference: Reference, code: ast.Module) -> dict[str, Any]:
    """The reference's names, with what this code defines in place of its own."""
    scope = reference.needed_by(code) | reference.namespace
    replaced = {getattr(statement, "name", "") for statement in code.body}
    # The rest are defined again, so that they call the new ones.
    rest = [each for each in reference.definitions.values() if each.name not in replaced]
    return reference.run(reference.compiled(ast.Module([*rest, *code.body], [])), scope)


def read_share(node: Node) -> float:
    if (share := node.number()) > 1:
        raise node.error(f"'{node.value}' is not a share from 0 to 1.", "For half, write 0.5.")
    return share


def _definitions(module: ast.Module) -> ast.Module:
    return ast.Module([each for each in module.body if isinstance(each, Definition)], [])


def _formula(node: Node, scope: Scope) -> ast.expr:
    match parse_python(node, source_of(node)).body:
        case [ast.Expr(expression)]:
            scope.check(free_names(expression), node)
            return expression
    raise node.error("One expression is wanted here.", "For a whole function, use 'code:'.")
