"""What an edit to an exercise has changed, of what students were shown."""

import ast
import re
from collections.abc import Iterator

from grader.course.expressions import source_of
from grader.course.shown import EXAMPLE, WAY_OUT, Display, Rewording, compared, wording_of
from grader.exercises.page import signature
from grader.exercises.spec import Exercise


def rewordings(released: Exercise, now: Exercise) -> list[Rewording]:
    """A rule may be lifted, which costs no one a mark, but none may be added."""
    before, after = (", ".join(sorted(each.stated.forbid)) for each in (released, now))
    rules = [Rewording("what is forbidden", before, after)] if before != after else []
    if set(now.stated.forbid) - set(released.stated.forbid):
        raise now.error(str(rules[0]), WAY_OUT)
    changes = compared(now, _display(released), _display(now))
    _check_steps(released, now)
    return changes + rules


def _check_steps(released: Exercise, now: Exercise) -> None:
    """A step may change, but not to need an attribute, key or class that nobody was asked for."""
    told = [released.terms.starter, signature(released), released.prompt.source()]
    told += [source_of(node) for recipe in released.recipes for node in recipe.steps.values()]
    known = set(re.findall(r"\w+", " ".join(told)))
    own = {*now.stated.uses, *_names_made_by(now.reference.module)}
    for recipe in now.cases:
        for name, node in recipe.steps.items():
            needed = _names_read_by(ast.parse(source_of(node))) & own
            for word in sorted(needed - known):
                cause = f"Since the release, the step '{name}' has come to need '{word}'."
                raise node.error(cause, WAY_OUT)


def _names_made_by(code: ast.Module) -> Iterator[str]:
    """The attributes and keys that it sets."""
    for node in ast.walk(code):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name
            case ast.Subscript(_, ast.Constant(str(key)), ast.Store()):
                yield key
            case ast.Dict(keys):
                yield from (str(key.value) for key in keys if isinstance(key, ast.Constant))


def _names_read_by(step: ast.Module) -> set[str]:
    names = set()
    for node in ast.walk(step):
        match node:
            case ast.Attribute(_, name) | ast.Call(ast.Name(name)):
                names.add(name)
            case ast.Subscript(_, ast.Constant(str(key))):
                names.add(key)
    return names


def check_signature(statement: str, now: Exercise) -> None:
    """Against a handout's statement, whose first line is the signature."""
    released = Display({"the signature": statement.partition("\n")[0].strip()}, {})
    compared(now, released, Display({"the signature": signature(now)}, {}))


def _display(exercise: Exercise) -> Display:
    """Without a drawn example or any result, which follow the cases and the reference."""
    texts = {("the title", ""): exercise.title, ("the prompt", ""): exercise.prompt}
    wording = wording_of(texts, {})
    if exercise.example:
        inputs, steps = exercise.example.usual, exercise.example.steps
        lines = [inputs.call.source] if inputs.call else []
        lines += [f"{name} = {formula.source}" for name, formula in inputs.given.items()]
        lines += [f"{name} = {source_of(node)}" for name, node in steps.items()]
        wording[EXAMPLE] = "\n".join(lines)
    form = {"the signature": signature(exercise), "the starter": exercise.terms.starter}
    return Display(form, wording)
