"""Plain words for code that raised, hung, died or was never there."""

import ast
import re
from collections.abc import Sequence

from grader import limits
from grader.errors import closest
from grader.exercises.trials import Trial
from grader.language import N_, _
from grader.plaintext import shortened
from grader.results import Finding
from grader.sandbox.protocol import Fault, Place, Raised, Report, Sources
from grader.sandbox.session import Run
from grader.submission.source import vouched

_REMOVED_FROM_NUMPY = {
    "float": "float",
    "int": "int",
    "object": "object",
    "str": "str",
    "complex": "complex",
    "float_": "np.float64",
    "complex_": "np.complex128",
    "asfarray": "np.asarray(x, float)",
    **dict.fromkeys(("Inf", "Infinity", "infty", "PINF"), "np.inf"),
    "NINF": "-np.inf",
    "NaN": "np.nan",
    "NAN": "np.nan",
    "mat": "np.asarray",
    "math": "math",
    "product": "np.prod",
    "cumproduct": "np.cumprod",
    "round_": "np.round",
    "in1d": "np.isin",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "row_stack": "np.vstack",
    "trapz": "np.trapezoid",
}
# For each kind of exception or fault: its id, what happened, and what to try.
_BY_KIND = {
    "AxisError": ("no-such-axis", N_("Your code asks for an axis that this input lacks."), ""),
    "OverflowError": (
        "overflow-raised",
        N_("`math.exp` and `**` on plain floats stop at an overflow."),
        N_("NumPy goes on with ∞."),
    ),
    "RecursionError": ("recursion", N_("Your function calls itself without end."), ""),
    "SystemExit": ("exit", N_("Your function ends the program."), N_("Return the result instead.")),
    "EOFError": (
        "asks-for-input",
        N_("Your function asks for input."),
        N_("Use its arguments instead."),
    ),
    "NotImplementedError": (
        "unfinished",
        N_("Part of your code is still the starter."),
        N_("Remove the starter's `raise NotImplementedError`."),
    ),
}
_BY_FAULT = {
    "busy": (
        "endless-loop",
        N_("Still running after {seconds:g} s."),
        N_("Look for a loop that never ends."),
    ),
    "asleep": ("sleep", N_("Your code was still sleeping or waiting after {seconds:g} s."), ""),
    "memory": ("memory", N_("Your code ran out of memory: the limit is {size} MB."), ""),
    "signal": ("crash", N_("Your code crashed Python itself ({signal})."), ""),
    "exit": ("exit", N_("Your code ended the program, with exit status {status}."), ""),
    "killed": (None, N_("The grading machine ended your code each time, from outside."), ""),
    "starved": (None, N_("The grading machine was too busy or slow to run your code in time."), ""),
    "failed": (None, N_("The grader itself failed while it ran your code."), ""),
    "garbled": (
        "interference",
        N_("Your code interfered with the grader, so its results could not be read."),
        "",
    ),
}
_FLOAT_AS_SIZE = (
    r"'(numpy\.)?float\d*' object cannot be interpreted as an integer"
    r"|expected a sequence of integers or a single integer, got '\d+\.\d+'"
)
_LIKELY_CAUSES = ("SyntaxError", "ImportError", "ModuleNotFoundError")
_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "nn": "from torch import nn",
    "F": "import torch.nn.functional as F",
    **{name: f"import {name}" for name in ("numpy", "math", "torch")},
}


def where(place: Place) -> str:
    file = shortened(place.file)
    if place.cell:
        return _("{file}, cell {cell}, line {line}", file=file, cell=place.cell, line=place.line)
    return _("{file}, line {line}", file=file, line=place.line)


def crash_lines(error: Raised, sources: Sources) -> list[str]:
    """The exception and the student's own line."""
    # PyTorch puts the cause on the line after a heading that ends with a colon.
    message = re.sub(r":\s*\n\s*", ": ", error.message.strip(), count=1)
    message = shortened(message.partition("\n")[0], 160)
    lines = [f"{shortened(error.kind)}: {message}".removesuffix(": ")]
    if error.place:
        cells = [
            cell for cell in sources.get(error.place.file, ()) if cell.number == error.place.cell
        ]
        rows = cells[0].text.split("\n") if cells else []
        if 0 < error.place.line <= len(rows):
            lines.append(
                f"{where(error.place)}:  {shortened(rows[error.place.line - 1].strip(), 100)}"
            )
    return lines


def crash_finding(error: Raised, trial: Trial, sources: Sources) -> Finding | None:
    if finding := _lacked_by_a_step(error, trial) or _missing_name(error, sources):
        return finding
    if error.kind == "TypeError" and error.place is None and "argument" in error.message:
        steps = dict(trial.scenario.steps)
        source, refuser = steps.get(error.step, steps[trial.step]), error.message.partition("(")[0]
        if re.search(rf"\b(np|torch|math)\.{re.escape(refuser)}\(", source):
            return None  # the step's own library call refused what the student's code returned
        call = shortened(_refused_call(source, error), 100)
        say = _("Your code does not take the arguments of {call}.", call=call)
        return Finding(say, "signature", advice=_("Keep the parameters of the starter."))
    if error.kind == "IndexError" and error.message.startswith("arrays used as indices"):
        say = _("An array of floats cannot be an index.")
        return Finding(say, "float-index", advice=_("Compare it first, or convert it."))
    if re.match(_FLOAT_AS_SIZE, error.message):
        say = _("A size or a count must be an integer, and yours is a float.")
        return Finding(say, "float-index", advice=_("`/` always gives a float. Use `//`."))
    if re.match("The truth value of an array|only (length-1|size-1|0-dim)", error.message):
        say = _("Your code treats an array as one number.")
        return Finding(say, "scalar-only", advice=_("In a matrix, `x[i]` is a whole row."))
    if error.kind == "MemoryError":
        return fault_finding(Fault("memory"), 0)
    if error.kind not in _BY_KIND:
        return None
    id, say, advice = _BY_KIND[error.kind]
    return Finding(_(say), id, advice=advice and _(advice))


def _refused_call(step: str, error: Raised) -> str:
    """Python's message starts with what was called, as in `Linear.__init__() takes`."""
    called = error.message.partition("(")[0].removesuffix(".__init__").rpartition(".")[2]
    for node in ast.walk(ast.parse(step)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == called:
            return ast.unparse(node)
    return step.strip().split("\n")[-1]


def _missing_name(error: Raised, sources: Sources) -> Finding | None:
    name = re.search(
        r"`np\.(\w+)` was removed|'numpy' has no attribute '(\w+)'|name '(\w+)' from 'numpy'",
        error.message,
    )
    if name and ((old := name[name.lastindex or 0]) in _REMOVED_FROM_NUMPY or name[1]):
        new = _REMOVED_FROM_NUMPY.get(old)
        say = _("NumPy 2 has no `np.{old}`.", old=vouched(old, sources))
        advice = _("Write `{new}` instead.", new=new) if new else ""
        return Finding(say, "removed-in-numpy-2", advice=advice)
    quoted = re.findall(r"'(\w+)'", error.message)
    if not quoted:
        return None
    named = {"name": vouched(quoted[-1], sources)}
    if error.kind == "NameError" and error.place and quoted[-1] in _USUAL_IMPORTS:
        advice = _("Add `{line}` at the top of your file.", line=_USUAL_IMPORTS[quoted[-1]])
        return Finding(_("`{name}` is not imported.", **named), "missing-import", advice=advice)
    if error.kind == "UnboundLocalError":
        say, advice = (
            _("`{name}` is read before it is set.", **named),
            _("Can a loop or branch be skipped?"),
        )
        return Finding(say, "unset-variable", advice=advice)
    return None


def _lacked_by_a_step(error: Raised, trial: Trial) -> Finding | None:
    """A step asks for something that the student's code does not have."""
    source = dict(trial.scenario.steps).get(error.step, "")
    quoted = re.findall(r"'(\w+)'", error.message)
    if error.place or not quoted or quoted[-1] not in re.findall(r"\w+", source):
        return None
    if error.kind == "NameError":
        return Finding(_("No file defines {name}.", name=quoted[-1]), "missing-function")
    if error.kind == "AttributeError" and "NoneType" not in quoted:
        say = _("Your object has no `{name}` at this point.", name=quoted[-1])
        return Finding(say, "missing-attribute", advice=_("Use the name that the statement gives."))
    return None


def fault_finding(fault: Fault, seconds: float) -> Finding:
    id, say, advice = _BY_FAULT[fault.kind]
    facts = {"signal": fault.detail, "status": fault.detail, "size": limits.MEMORY_BYTES >> 20}
    return Finding(_(say, seconds=seconds, **facts), id, advice=advice and _(advice))


def absence_finding(report: Report, names: Sequence[str], sources: Sources) -> Finding:
    """Why there was nothing to run."""
    named = {"name": ", ".join(names), "file": shortened(report.file)}
    if report.state == "untouched":
        say = _("Not started: write the body of {name} in {file}.", **named)
        return Finding(say, "untouched-starter")
    if report.state == "broken":
        (error, *_others) = report.file_errors
        if error.kind != "SyntaxError":
            lines = [_("Your {name} could not be defined.", **named)]
            return Finding("\n".join(lines + crash_lines(error, sources)), "missing-function")
        lines = [_("Python cannot read your {name}.", **named)]
        return Finding("\n".join(lines + crash_lines(error, sources)), "syntax-error")
    lines = [_("{file} defines no function called {name}.", **named)]
    for error in [error for error in report.file_errors if error.kind == "SyntaxError"][:1]:
        lines += crash_lines(error, sources)
    likely = closest(names[0], report.functions[:200])
    advice = _("Should {name} be renamed?", name=shortened(likely)) if likely else ""
    return Finding("\n".join(lines), "missing-function", advice=advice)


def file_trouble(run: Run, sources: Sources, passed: bool) -> list[Finding]:
    """What failed outside the function. It costs nothing itself, but may explain what did."""
    errors = [each for each in run.report.file_errors if not passed or each.kind == "SyntaxError"]
    errors.sort(key=lambda error: error.kind not in _LIKELY_CAUSES)
    troubles = ["  ".join(reversed(crash_lines(error, sources))) for error in errors[:1]]
    places = sorted(place for place in run.skipped if place.file == run.report.file)[:1]
    return [
        *(Finding(_("Note: this was skipped. {trouble}", trouble=each)) for each in troubles),
        *(
            Finding(_("Note: {place} hung or ended the program, and was skipped.", place=where(at)))
            for at in places
        ),
    ]
