"""Where in the student's code a probe lies, and which part of its statement an error is about."""

import ast
import re

from msgspec.structs import replace

from grader.exercises.diagnosis.syntax import last_name
from grader.exercises.locating.code import Block, Spot, spot_of
from grader.exercises.locating.parts import head_of
from grader.exercises.locating.turns import Turn
from grader.exercises.locating.watching import Probe
from grader.sandbox.operands import node_at
from grader.sandbox.protocol import Place, Raised


def spot_at(probe: Probe) -> Spot:
    assert isinstance(probe.owner, Block)
    return spot_of(probe.owner, probe.node)


def is_at(probe: Probe, place: Place) -> bool:
    block, span = spot_at(probe)
    return block.place(span.start) <= place <= block.place(span.end)


def name_that_is_lacking(turn: Turn, error: Raised) -> Spot | None:
    """The name that the error quotes last, as in "'list' object has no attribute 'T'"."""
    quoted = re.findall(r"'(\w+)'", error.message.partition(". Did you mean")[0])[-1:]
    nodes = (node for part in head_of(turn.probe.statement) for node in ast.walk(part))
    node = next((each for each in nodes if [last_name(each)] == quoted), None)
    return spot_at(turn.probe._replace(node=node)) if node else None


def part_that_raised(turn: Turn, error: Raised) -> Spot | None:
    """The expression that raised, which in a long statement may be lines from its start."""
    if not error.span:
        return None
    above = spot_at(turn.probe).block.place(0).line - 1
    span = replace(error.span, line=error.span.line - above, end_line=error.span.end_line - above)
    node = node_at(span, [turn.probe.statement])
    return spot_at(turn.probe._replace(node=node)) if isinstance(node, ast.expr) else None
