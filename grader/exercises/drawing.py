"""Draws one scenario of a case: its values, in the types that the reference asks for."""

import ast
import inspect
import json
import os
import pickle
import re
from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from grader import limits
from grader.course.draws import Draws
from grader.course.expressions import Expression, as_array, source_of
from grader.exercises.cases import LOAD, Inputs, Recipe, names_needed
from grader.exercises.rewriting import parameters_of
from grader.exercises.scenarios import RESULT, Scenario
from grader.exercises.spec import Exercise
from grader.sandbox.arguments import pickled
from grader.textfiles import read_text
from grader.values import is_tensor

_READABLE_DRAWS = 3  # these have two decimals, and the rest six
_ARRAYS = {"Array": np.float64, "Integers": np.int64}


def draw_scenario(exercise: Exercise, recipe: Recipe, index: int, secret: str) -> Scenario:
    """A list that nothing says the type of is left as a list."""
    inputs = recipe.inputs[index]
    edge = inputs is not recipe.usual
    places = 2 if edge or index < _READABLE_DRAWS else 6
    draws = Draws(secret, exercise.id, recipe.name, index, places=places)
    helpers = draws.helpers(frozenset(inputs.helpers))
    helpers[LOAD] = partial(_load, exercise.path.parent)
    if inputs.call:
        function = inputs.function
        sent, source = _call(exercise, function, inputs.call, helpers)
        steps = ((RESULT, source),)
        scenario = Scenario(recipe, steps, sent, {}, function, edge, exercise.times(recipe))
    else:
        given, needed = _given(inputs, helpers), names_needed(recipe)
        sent = {name: value for name, value in given.items() if name in needed}
        held_out = {name: as_array(value) for name, value in given.items() if name not in needed}
        written = tuple((name, source_of(node)) for name, node in recipe.steps.items())
        scenario = Scenario(recipe, written, sent, held_out, edge=edge)
    try:
        pickled(sent)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        node = inputs.call.node if inputs.call else recipe.node
        fix = "Pass a function as function('lambda x: ...'), and make an object in a step."
        raise node.error("An argument cannot be sent to student code.", fix) from error
    return scenario


def open_lists(exercise: Exercise, scenario: Scenario) -> list[str]:
    """The values that are lists of numbers, and could be meant as arrays."""
    stated = _annotations(exercise, scenario.function) if scenario.function else {}
    return [
        name
        for name, value in scenario.sent.items()
        if name not in stated and isinstance(value, list) and _holds_arrays(as_array(value))
    ]


def as_arrays(scenario: Scenario, names: frozenset[str]) -> dict[str, Any]:
    """Its values, with these lists as arrays. A call's are floats, as its starter says."""
    sent = dict(scenario.sent)
    for name in names & sent.keys():
        if isinstance(sent[name], list):
            array = as_array(sent[name])
            is_float = scenario.function and isinstance(array, np.ndarray)
            sent[name] = array * 1.0 if is_float else array
    return sent


def _holds_arrays(value: Any) -> bool:
    return isinstance(value, np.ndarray) or any(isinstance(part, np.ndarray) for part in value)


def _given(inputs: Inputs, helpers: dict[str, Any]) -> dict[str, Any]:
    """As in a quiz, a later formula sees a list of numbers as an array."""
    given: dict[str, Any] = {}
    seen = dict(helpers)
    for name, formula in inputs.given.items():
        value = formula(seen)
        given[name] = value.item() if isinstance(value, np.generic) else value
        seen[name] = as_array(value)
    return given


def _call(
    exercise: Exercise, function: str, call: Expression, helpers: dict[str, Any]
) -> tuple[dict[str, Any], str]:
    """The arguments by name, and a step that makes the call with them."""
    signature = _signature(exercise.reference.namespace[function])
    bound = call({**helpers, function: signature.bind})
    bound.apply_defaults()
    stated = _annotations(exercise, function)
    sent, parts = {}, []
    for name, value in bound.arguments.items():
        own = f"{name}_" if name == function else name  # or it would hide the function
        sent[own] = _as_promised(value, stated.get(name, ""))
        form = _WAYS_TO_PASS.get(signature.parameters[name].kind, "{own}")
        parts.append(form.format(name=name, own=own))
    return sent, f"{function}({', '.join(parts)})"


_WAYS_TO_PASS: dict[object, str] = {
    inspect.Parameter.KEYWORD_ONLY: "{name}={own}",
    inspect.Parameter.VAR_POSITIONAL: "*{own}",
    inspect.Parameter.VAR_KEYWORD: "**{own}",
}
_signature: Callable[[Any], inspect.Signature] = lru_cache(maxsize=8)(inspect.signature)


@lru_cache(maxsize=8)
def _annotations(exercise: Exercise, function: str) -> dict[str, str]:
    definition = exercise.reference.definition(function)
    listed = parameters_of(definition) if isinstance(definition, ast.FunctionDef) else []
    return {each.arg: ast.unparse(each.annotation) for each in listed if each.annotation}


def _as_promised(value: Any, annotation: str) -> Any:
    """An argument in the type that the signature names, however the case spelt it."""
    if annotation in _ARRAYS:
        return np.array(value, dtype=_ARRAYS[annotation])
    if annotation.startswith("list[") and annotation[5:-1] in (*_ARRAYS, "int", "float"):
        return [_as_promised(part, annotation[5:-1]) for part in value]
    if annotation.startswith("dict[str, ") and annotation[10:-1] in _ARRAYS:
        return {key: _as_promised(part, annotation[10:-1]) for key, part in value.items()}
    if annotation in ("np.ndarray", "NDArray") and isinstance(value, list):
        array = as_array(value)
        return array * 1.0 if isinstance(array, np.ndarray) else array
    if annotation in ("Tensor", "torch.Tensor") and not is_tensor(value):
        tensor = import_module("torch").tensor(np.array(value))
        is_drawn_whole = isinstance(value, np.ndarray) and value.dtype.kind in "ib"
        return tensor if is_drawn_whole else tensor.float()
    value = value.item() if isinstance(value, np.generic) else value
    return float(value) if annotation == "float" else value


def _load(folder: Path, name: str) -> Any:
    """A data file beside the exercise's own. Each draw gets its own copy."""
    path = folder / name
    # Only the exercises' folder goes to Gradescope and to a cluster, and is kept from student code.
    top = next(each for each in (folder, *folder.parents) if each.name == "exercises")
    if not Path(os.path.normpath(path.absolute())).is_relative_to(os.path.normpath(top.absolute())):
        raise ValueError("a data file must be within the course's exercises folder")
    if path.suffix == ".json":
        return json.loads(path.read_bytes())
    found = _arrays_in(path)
    return (
        {key: each.copy() for key, each in found.items()} if type(found) is dict else found.copy()
    )


@lru_cache(maxsize=8)
def _arrays_in(path: Path) -> Any:
    if path.suffix in (".npy", ".npz"):
        found = np.load(path)
        return found if isinstance(found, np.ndarray) else dict(found)
    lines = read_text(path, limits.NOTEBOOK_BYTES).strip().split("\n")
    has_heading = bool(re.search(r"[^\d\s,.eE+-]", lines[0]))
    return np.loadtxt(lines[has_heading:], delimiter="," if "," in lines[-1] else None)
