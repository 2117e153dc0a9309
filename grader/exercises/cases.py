"""An exercise's cases as its file describes them: one call, or given values and then steps."""

import ast
import keyword
from collections.abc import Collection
from dataclasses import dataclass

from grader.course import draws
from grader.course.expressions import (
    Expression,
    Scope,
    names_in,
    parse_python,
    source_of,
)
from grader.course.problem import listed, named
from grader.course.yamlfile import Node
from grader.errors import suggestion
from grader.exercises.scenarios import Case
from grader.sandbox.scenarios import is_marked
from grader.values import Tolerance

LOAD = "load"  # the helper that reads a data file
_DRAWS_PER_CASE = 5
_SETTINGS = ("edges", "tolerance", "draws", "extreme", "hidden")


@dataclass(frozen=True, eq=False)
class Inputs:
    """What a scenario is drawn from: a call, or given values."""

    call: Expression | None
    given: dict[str, Expression]

    @property
    def function(self) -> str:
        """What it calls, if it is one call."""
        return ast.unparse(self.call.tree.func) if self.call else ""  # type: ignore[attr-defined]

    @property
    def helpers(self) -> set[str]:
        formulas = [self.call] if self.call else self.given.values()
        used = {name for formula in formulas for name in formula.variables}
        return used.intersection([*draws.HELPERS, LOAD]) - self.given.keys()

    @property
    def is_drawn(self) -> bool:
        return bool(self.helpers - {LOAD})

    @property
    def is_fixed(self) -> bool:
        """Whether some of it is the same in practice as in grading."""
        return not self.is_drawn or LOAD in self.helpers


@dataclass(frozen=True, eq=False)
class Recipe(Case):
    """A case, with how its scenarios are drawn."""

    node: Node
    draws: int
    hidden: bool
    repeats: int  # how often each scenario is run, or 0 for the exercise's usual number
    usual: Inputs
    edges: tuple[Inputs, ...]  # each drawn once
    steps: dict[str, Node]  # none in a case that is one call

    @property
    def inputs(self) -> list[Inputs]:
        """For each of its scenarios."""
        return [*[self.usual] * self.draws, *self.edges]


def read_tolerance(node: Node | None, default: Tolerance) -> Tolerance:
    fields = node.fields((), Tolerance._fields) if node else {}
    return default._replace(**{name: value.number() for name, value in fields.items()})


def read_case(
    name: str, node: Node, scope: Scope, tolerance: Tolerance, defines: Collection[str]
) -> Recipe:
    scope = scope.plus([*draws.HELPERS, LOAD])
    keys = {key.lower() for key in node.value} if isinstance(node.value, dict) else set()
    if keys & {"given", "steps"}:
        fields = node.fields(["steps"], ["given", *_SETTINGS])
        given = named(fields, "given")
        usual = _given(given, scope)
        edges = [_given(given | _edge(edge, given), scope) for edge in listed(fields, "edges")]
        _check_steps(fields["steps"])
    else:
        fields = node.fields(["call"], [*_SETTINGS, "repeats"]) if keys else {"call": node}
        calls = [fields["call"], *listed(fields, "edges")]
        usual, *edges = (_call(each, scope.plus(defines), defines) for each in calls)
    count = _DRAWS_PER_CASE if usual.is_drawn else 1
    return Recipe(
        name,
        read_tolerance(fields.get("tolerance"), tolerance),
        extreme="extreme" in fields and fields["extreme"].flag(),
        node=node,
        draws=int(fields["draws"].number(1)) if "draws" in fields else count,
        # A fixed input is the same when it is graded, so a handout would give its result away.
        hidden=fields["hidden"].flag() if "hidden" in fields else usual.is_fixed,
        repeats=int(fields["repeats"].number(2)) if "repeats" in fields else 0,
        usual=usual,
        edges=tuple(edges),
        steps=named(fields, "steps"),
    )


def names_needed(recipe: Recipe) -> dict[str, Node]:
    """Each name that a step reads and no step has set, with the first step to read it."""
    needed: dict[str, Node] = {}
    known: set[str] = set()
    for name, node in recipe.steps.items():
        read, bound = names_in(parse_python(node, source_of(node)))
        # A given value is needed even if the step also sets it, as in `W -= lr * dW`.
        given = (read | bound) & recipe.usual.given.keys()
        for each in sorted((read - known - bound) | given):
            needed.setdefault(each, node)
        known |= {name, *bound}
    return needed


def _call(node: Node, scope: Scope, defines: Collection[str]) -> Inputs:
    call = Expression(node, scope)
    if not (isinstance(call.tree, ast.Call) and ast.unparse(call.tree.func) in defines):
        first = next(iter(defines))
        fix = f"Write {first}(normal(3)), say, or give the case 'given' and 'steps'."
        raise node.error(f"A case ends with a call of {' or '.join(defines)}.", fix)
    return Inputs(call, {})


def _given(nodes: dict[str, Node], scope: Scope) -> Inputs:
    given = {}
    scope = Scope(scope.functions, scope.variables, frozenset(nodes), scope.constants)
    for name, node in nodes.items():
        _check_name(name, node)
        given[name] = Expression(node, scope)
        scope = scope.plus([name])
    return Inputs(None, given)


def _edge(node: Node, given: Collection[str]) -> dict[str, Node]:
    """An edge draws some of the given values in another way."""
    for name, value in node.mapping().items():
        if name not in given:
            raise value.error(f"'{name}' is not under 'given'.", suggestion(name, given))
    return node.mapping()


def _check_steps(node: Node) -> None:
    for name, step in node.mapping().items():
        _check_name(name, step)
        body = parse_python(step, source_of(step)).body
        if not body or (is_marked(name) and not isinstance(body[-1], ast.Expr)):
            fix = f"End it with the value to mark or, if it has none, call it _{name}."
            raise step.error(f"The step '{name}' has no value.", fix)
    if not any(map(is_marked, node.mapping())):
        raise node.error("No step is marked.", "Only names without a leading _ are.")


def _check_name(name: str, node: Node) -> None:
    if not name.isidentifier() or keyword.iskeyword(name):
        quote = "Inside { }, quote a value that holds a comma."
        raise node.error(
            f"'{name}' cannot be a name.",
            quote if node.value == "" else "Use letters, digits and _.",
        )
