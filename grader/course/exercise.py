"""A coding exercise, as its YAML file and its reference function describe it."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grader import limits
from grader.course import draws
from grader.course.expressions import Expression, Scope, free_names, parse_python, source_of
from grader.course.problem import COMMON_KEYS, Problem, common_fields, named, split_form
from grader.course.references import Changes, Reference, References
from grader.course.text import Text, optional_text
from grader.course.yamlfile import Node, load_yaml
from grader.values import Tolerance

_DRAWS_PER_CASE = 5


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    call: Expression
    tolerance: Tolerance
    draws: int = _DRAWS_PER_CASE
    extreme: bool = False


@dataclass(frozen=True)
class Property:
    name: str
    holds: Expression
    say: Text


@dataclass(frozen=True, eq=False)
class Form:
    """Another way to write the function: a mistake if it has something to `say`."""

    id: str
    node: Node
    changes: Changes
    code: ast.Module | None
    say: Text | None
    recognise: Expression | None


@dataclass(frozen=True, eq=False)
class Exercise(Problem):
    kind = "exercise"
    reference: Reference
    example: Case | None
    cases: tuple[Case, ...]
    properties: tuple[Property, ...]
    mistakes: tuple[Form, ...]
    also_right: tuple[Form, ...]
    equivalent: dict[str, Node]
    seconds: float
    _combined: dict[tuple[Form, ...], Callable[..., Any]] = field(default_factory=dict)

    @property
    def called_twice(self) -> bool:
        tests = [each.holds for each in self.properties] + [
            each.recognise for each in self.mistakes
        ]
        return any(test and "again" in test.variables for test in tests)

    def combined(self, forms: tuple[Form, ...]) -> Callable[..., Any]:
        """The function with all these forms' changes at once."""
        if forms not in self._combined:
            code = forms[0].code
            changes = {target: value for form in forms for target, value in form.changes.items()}
            reference = self.reference
            self._combined[forms] = (
                reference.run(code, {})[self.id] if code else reference.changed(changes)
            )
        return self._combined[forms]

    def mistake_ids(self) -> list[str]:
        return [mistake.id for mistake in self.mistakes]

    def texts(self) -> list[Text]:
        said = [each.say for each in self.mistakes if each.say]
        return [*super().texts(), *said, *(each.say for each in self.properties)]


def load_exercise(path: Path, topic: str, references: References) -> Exercise:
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
    judging = scope.plus([*reference.parameters, "result", "again"])
    tolerance = _tolerance(fields.get("tolerance"), Tolerance())
    docstring = ast.get_docstring(reference.definition)
    if "prompt" not in fields and not docstring:
        raise root.error(
            "Students would have no statement.", "Add 'prompt:', or give the reference a docstring."
        )

    def forms(key: str) -> tuple[Form, ...]:
        return tuple(
            _form(name, node, key == "mistakes", reference, judging, "properties" in fields)
            for name, node in named(fields, key).items()
        )

    return Exercise(
        **common_fields(path, topic, fields, scope),
        prompt=Text(fields.get("prompt") or Node(path, 1, docstring or ""), scope),
        reference=reference,
        example=replace(_case("example", fields["example"], calling, tolerance, path.stem), draws=1)
        if "example" in fields
        else None,
        cases=tuple(
            _case(name, node, calling, tolerance, path.stem)
            for name, node in named(fields, "cases").items()
        ),
        properties=tuple(
            _property(name, node, judging) for name, node in named(fields, "properties").items()
        ),
        mistakes=forms("mistakes"),
        also_right=forms("also_right"),
        equivalent=named(fields, "equivalent"),
        seconds=fields["seconds"].number(0.1) if "seconds" in fields else limits.EXERCISE_SECONDS,
    )


def _tolerance(node: Node | None, default: Tolerance) -> Tolerance:
    fields = node.fields((), Tolerance._fields) if node else {}
    return default._replace(**{name: value.number() for name, value in fields.items()})


def _case(name: str, node: Node, scope: Scope, tolerance: Tolerance, function: str) -> Case:
    fields = {"call": node}
    if isinstance(node.value, dict):
        fields = node.fields(["call"], ["tolerance", "draws", "extreme"])
    call = Expression(fields["call"], scope)
    if not (isinstance(call.tree, ast.Call) and ast.unparse(call.tree.func) == function):
        raise node.error(
            f"A case ends with a call of {function}.", f"Write {function}(normal(3)), say."
        )
    is_random = bool(call.variables & set(draws.HELPERS))
    return Case(
        name,
        call,
        _tolerance(fields.get("tolerance"), tolerance),
        int(fields["draws"].number(1))
        if "draws" in fields
        else _DRAWS_PER_CASE
        if is_random
        else 1,
        "extreme" in fields and fields["extreme"].flag(),
    )


def _property(name: str, node: Node, scope: Scope) -> Property:
    fields = node.fields(["holds", "say"], ())
    return Property(
        name, Expression(fields["holds"], scope), Text(fields["say"], Scope(scope.functions))
    )


def _form(
    name: str,
    node: Node,
    is_mistake: bool,
    reference: Reference,
    judging: Scope,
    by_properties: bool,
) -> Form:
    own, redefined = split_form(node, is_mistake, "code", "recognise")
    if is_mistake and by_properties != ("recognise" in own):
        raise node.error(
            "A mistake has 'recognise' if, and only if, its exercise has 'properties'.",
            "It is a test of `result` that only this mistake passes.",
        )
    scope = Scope(judging.functions).plus(reference.names())
    changes, code = {}, None
    for key, value in redefined.items():
        target = reference.target(key, value)
        match parse_python(value, source_of(value)).body:
            case [ast.Expr(expression)]:
                scope.resolve(free_names(expression), value)
                changes[target] = expression
            case _:
                raise value.error(
                    "One expression is wanted here.", "For a whole function, use 'code:'."
                )
    if "code" in own:
        code = parse_python(own["code"], own["code"].text())
        if changes or not any(getattr(line, "name", "") == reference.name for line in code.body):
            raise own["code"].error(f"'code' stands alone, and defines {reference.name}.")
        Scope(judging.functions).plus(["Array", "Integers"]).resolve(free_names(code), own["code"])
    recognise = Expression(own["recognise"], judging) if "recognise" in own else None
    return Form(
        name,
        node,
        changes,
        code,
        optional_text(own.get("say"), Scope(judging.functions)),
        recognise,
    )
