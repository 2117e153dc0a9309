"""A coding exercise, as its YAML file and its reference function describe it."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from grader import limits
from grader.course import draws
from grader.course.expressions import Expression, Scope, free_names, parse_python, source_of
from grader.course.problem import COMMON_KEYS, Problem, common_fields, listed, named, split_form
from grader.course.references import Changes, Reference, References
from grader.course.text import Text, optional_text
from grader.course.yamlfile import Node, load_yaml
from grader.exercises.trials import RESULT_NAMES, Case, Mistake, Property
from grader.values import Tolerance

_DRAWS_PER_CASE = 5
_REPEATS = 9


@dataclass(frozen=True, eq=False)
class Recipe(Case):
    """A case, with how its inputs are drawn."""

    call: Expression
    draws: int
    hidden: bool
    edges: tuple[Expression, ...]  # each drawn once more


@dataclass(frozen=True, eq=False)
class Form(Mistake):
    """Another way to write the function: a mistake if it has something to `say`."""

    node: Node
    changes: Changes
    code: ast.Module | None
    recognise: Expression | None


@dataclass(frozen=True, eq=False)
class Exercise(Problem):
    kind = "exercise"
    reference: Reference
    example: Recipe | None
    cases: tuple[Recipe, ...]
    properties: tuple[Property, ...]
    written_forms: dict[str, dict[str, Node]]
    judging: Scope
    equivalent: dict[str, Node]
    seconds: float
    _whole: dict[ast.Module, Callable[..., Any]] = field(default_factory=dict)

    @cached_property
    def mistakes(self) -> tuple[Form, ...]:
        mistakes = self._read_forms("mistakes")
        for mistake in mistakes:
            if bool(self.properties) != bool(mistake.recognise):
                raise mistake.node.error(
                    "A mistake has 'recognise' if, and only if, its exercise has 'properties'.",
                    "It is a test of `result` that only this mistake passes.",
                )
        return mistakes

    @cached_property
    def also_right(self) -> tuple[Form, ...]:
        return self._read_forms("also_right")

    def check(self) -> None:
        self._forms  # noqa: B018

    def _read_forms(self, key: str) -> tuple[Form, ...]:
        return tuple(
            form
            for name, node in self.written_forms[key].items()
            for form in _forms(name, node, key == "mistakes", self.reference, self.judging)
        )

    @property
    def times(self) -> int:
        """How often the function is called on each input, unless a case says otherwise."""
        if not self.properties:
            return 1
        if any(case.repeats for case in self.cases):  # only those cases need many
            return 2
        tests = [each.holds for each in self.properties] + [m.recognise for m in self.mistakes]
        used = {name for test in tests if test for name in test.variables}
        return _REPEATS if "repeats" in used else 1 + ("again" in used)

    def combined(self, forms: tuple[Form, ...]) -> Callable[..., Any]:
        """The function with all these forms' changes at once."""
        if code := forms[0].code:
            if code not in self._whole:
                self._whole[code] = self.reference.run(code, {})[self.id]
            return self._whole[code]
        return partial(self._switchable, _on={self._forms.index(form) for form in forms})

    @cached_property
    def _forms(self) -> tuple[Form, ...]:
        return self.mistakes + self.also_right

    @cached_property
    def _switchable(self) -> Callable[..., Any]:
        return self.reference.switchable([form.changes for form in self._forms])

    def mistake_ids(self) -> list[str]:
        return list(self.written_forms["mistakes"])

    def texts(self) -> list[Text]:
        said = (each.say for group in (self.mistakes, self.properties) for each in group)
        return [*super().texts(), *(text for text in said if isinstance(text, Text))]


def load(path: Path, topic: str, references: References) -> Exercise:
    root = load_yaml(path)
    optional = ("prompt", "example", "properties", "tolerance", "seconds", "equivalent")
    fields = root.fields(["cases"], [*COMMON_KEYS, *optional])
    if not path.stem.isidentifier():
        raise root.error(
            f"'{path.stem}' cannot be a function's name.", "Rename the file, with _ for -."
        )
    if path.stem not in references:
        wanted = Path("solutions", topic, f"{path.stem}.py")
        raise root.error("This exercise has no reference function.", f"Add {wanted}.")
    reference = references.reference(path.stem)
    scope = Scope(references)
    calling = scope.plus([*draws.HELPERS, reference.name])
    judging = scope.plus([*reference.parameters, *RESULT_NAMES])
    tolerance = _tolerance(fields.get("tolerance"), Tolerance())
    docstring = ast.get_docstring(reference.definition)
    if "prompt" not in fields and not docstring:
        raise root.error(
            "Students would have no statement.", "Add 'prompt:', or give the reference a docstring."
        )

    def case(name: str, node: Node) -> Recipe:
        recipe = _case(name, node, calling, tolerance, reference.name)
        if recipe.repeats and "properties" not in fields:
            raise node.error("Only an exercise with 'properties' has 'repeats'.")
        return recipe

    properties = [_property(*pair, judging) for pair in named(fields, "properties").items()]
    example = fields.get("example")
    return Exercise(
        **common_fields(path, topic, fields, scope),
        prompt=Text(fields.get("prompt") or Node(path, 1, docstring or ""), scope),
        reference=reference,
        example=replace(case("example", example), draws=1) if example else None,
        cases=tuple(case(*pair) for pair in named(fields, "cases").items()),
        properties=tuple(properties),
        written_forms={key: named(fields, key) for key in ("mistakes", "also_right")},
        judging=judging,
        equivalent=named(fields, "equivalent"),
        seconds=fields["seconds"].number(0.1) if "seconds" in fields else limits.EXERCISE_SECONDS,
    )


def _tolerance(node: Node | None, default: Tolerance) -> Tolerance:
    fields = node.fields((), Tolerance._fields) if node else {}
    return default._replace(**{name: value.number() for name, value in fields.items()})


def _case(name: str, node: Node, scope: Scope, tolerance: Tolerance, function: str) -> Recipe:
    fields = {"call": node}
    if isinstance(node.value, dict):
        fields = node.fields(
            ["call"], ["edges", "tolerance", "draws", "repeats", "extreme", "hidden"]
        )
    call, *edges = (
        _call(each, scope, function) for each in [fields["call"], *listed(fields, "edges")]
    )
    count = _DRAWS_PER_CASE if is_drawn(call) else 1
    return Recipe(
        name,
        _tolerance(fields.get("tolerance"), tolerance),
        extreme="extreme" in fields and fields["extreme"].flag(),
        repeats=int(fields["repeats"].number(2)) if "repeats" in fields else 0,
        call=call,
        draws=int(fields["draws"].number(1)) if "draws" in fields else count,
        # A fixed input is the same when it is graded, so a handout would give its result away.
        hidden=fields["hidden"].flag() if "hidden" in fields else not is_drawn(call),
        edges=tuple(edges),
    )


def _call(node: Node, scope: Scope, function: str) -> Expression:
    call = Expression(node, scope)
    if not (isinstance(call.tree, ast.Call) and ast.unparse(call.tree.func) == function):
        fix = f"Write {function}(normal(3)), say."
        raise node.error(f"A case ends with a call of {function}.", fix)
    return call


def is_drawn(call: Expression) -> bool:
    return not call.variables.isdisjoint(draws.HELPERS)


def _property(name: str, node: Node, scope: Scope) -> Property:
    fields = node.fields(["holds", "say"], ())
    return Property(
        name, Expression(fields["holds"], scope), Text(fields["say"], Scope(scope.functions))
    )


def _forms(
    id: str, node: Node, is_mistake: bool, reference: Reference, judging: Scope
) -> list[Form]:
    """The form, and each other way of making the same mistake that is listed under `or`."""
    own, redefined = split_form(node, is_mistake, "code", "recognise", "or")
    say = optional_text(own.get("say"), Scope(judging.functions))
    recognise = Expression(own["recognise"], judging) if "recognise" in own else None
    ways = [(node, own, redefined)]
    ways += [(way, *split_form(way, False, "code")) for way in listed(own, "or")]
    scope = Scope(judging.functions)
    forms = []
    for where, keys, steps in ways:
        if "code" in keys and steps:
            raise where.error("'code' replaces the whole function, so no step can stand beside it.")
        code = _whole_function(keys["code"], reference.name, scope) if "code" in keys else None
        changes = {
            reference.target(name, value): _formula(value, scope.plus(reference.names))
            for name, value in steps.items()
        }
        forms.append(Form(id, say, where, changes, code, recognise))
    return forms


def _formula(node: Node, scope: Scope) -> ast.expr:
    match parse_python(node, source_of(node)).body:
        case [ast.Expr(expression)]:
            scope.check(free_names(expression), node)
            return expression
    raise node.error("One expression is wanted here.", "For a whole function, use 'code:'.")


def _whole_function(node: Node, name: str, scope: Scope) -> ast.Module:
    code = parse_python(node, node.text())
    if not any(getattr(statement, "name", "") == name for statement in code.body):
        raise node.error(f"This code does not define {name}.")
    scope.plus(["Array", "Integers"]).check(free_names(code), node)
    return code
