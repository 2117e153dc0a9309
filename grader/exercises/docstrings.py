"""A reference's docstrings, as a statement."""

import ast

from grader.course.references import Reference
from grader.course.yamlfile import Node
from grader.exercises.rewriting import functions_in, is_public


def from_docstrings(root: Node, reference: Reference, defines: tuple[str, ...]) -> Node:
    """The statement of an exercise that has no 'prompt'."""
    named = {name: reference.definition(name) for name in defines}
    for name, function in functions_in(reference.module).items():
        if name.partition(".")[0] in defines and is_public(function):
            named[name] = function
    texts = {
        name: ast.get_docstring(named[name])
        for name in sorted(named, key=lambda n: named[n].lineno)
    }
    opening = texts.pop(defines[0]) if len(defines) == 1 else ast.get_docstring(reference.module)
    parts = [f"`{name}`: {text}" for name, text in texts.items() if text]
    text = "\n\n".join(filter(None, [opening, *parts]))
    if not text:
        fix = "Add 'prompt:', or give the reference a docstring."
        raise root.error("Students would have no statement.", fix)
    return Node(root.path, 1, text)
