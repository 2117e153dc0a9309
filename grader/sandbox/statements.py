"""Splits student code into top-level statements, so that a broken one costs only itself."""

import ast
import re
import textwrap
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

_NOTEBOOK_COMMAND = re.compile(
    r"^([ \t]*)(?:(?:[\w, ]+=\s*)?(?:!(?!=)|%+[A-Za-z]).*|\?+[\w.]+|[\w.]+\?+"
    r"|(?:pip3?|conda|cd|ls|mkdir) [-\w./~].*)$"
)
RUN_FILE = "__run_file__"  # what `%run` becomes a call of
_EXPORTED_MAGIC = re.compile(r"""get_ipython\(\)\.run_line_magic\('(\w+)', '(.*)'\)""")
_RUN = re.compile(r"""^([ \t]*)%run\s+(?:-\w+\s+)*(?:["']([^"']+)["']|([^\s"']+)).*""")
_PYLAB = re.compile(r"^([ \t]*)%pylab\b.*")
_TIMED = re.compile(r"^([ \t]*(?:\w+\s*=\s*)?)%time\s+")
_PROMPT = re.compile(r"^(?:>>>|\.\.\.)(?: |$)", re.MULTILINE)
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_DEFINES = re.compile(r"^(?:(?:def|class)\s+(\w+)|(\w+)\s*=)", re.MULTILINE)
_PASTED_SPACES = str.maketrans("\u00a0\u202f\u3000", "   ", "\u200b\ufeff")
_MOST_REPAIRS = 100


Definition: TypeAlias = ast.FunctionDef | ast.ClassDef


class Broken(NamedTuple):
    """A statement that is not Python."""

    error: SyntaxError
    line: int
    defines: str | None


def split(text: str) -> list[ast.stmt | Broken]:
    """`import a, b` is two statements, since either library may be missing or not needed."""
    found: list[ast.stmt | Broken] = []
    for statement in _split(_EXPORTED_MAGIC.sub(r"%\1 \2", text)):
        if isinstance(statement, ast.Import):
            found += [ast.copy_location(ast.Import([name]), statement) for name in statement.names]
        else:
            found.append(statement)
    return found


def _split(text: str) -> list[ast.stmt | Broken]:
    whole = _parse(text)
    if isinstance(whole, list):
        return list(whole)
    lines = _PROMPT.sub("", textwrap.dedent(text.translate(_PASTED_SPACES))).split("\n")
    starts = [0] + [
        row
        for row in range(1, len(lines))
        if _STATEMENT_START.match(lines[row]) and not lines[row - 1].startswith("@")
    ]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    found: list[ast.stmt | Broken] = []
    index = 0
    while index < len(blocks):
        parsed, used = _parse_from(blocks[index : index + _MOST_REPAIRS])
        if isinstance(parsed, list):
            found += [ast.increment_lineno(statement, starts[index]) for statement in parsed]
        else:
            name = _DEFINES.search("\n".join(blocks[index]))
            line = starts[index] + (parsed.lineno or 1)
            found.append(Broken(parsed, line, (name[1] or name[2]) if name else None))
        index += used
    return found


def _parse_from(blocks: list[list[str]]) -> tuple[list[ast.stmt] | SyntaxError, int]:
    """The first block, with as many more as an open bracket or string in it needs."""
    lines = list(blocks[0])
    first = parsed = _parse_without_commands(lines)
    for used, block in enumerate(blocks[1:], start=2):
        if isinstance(parsed, list) or not re.search("never closed|triple-quoted|EOF", parsed.msg):
            break
        lines += block
        parsed = _parse_without_commands(lines)
        if isinstance(parsed, list):
            return parsed, used
    return first, 1


def _parse_without_commands(lines: list[str]) -> list[ast.stmt] | SyntaxError:
    """Only a line that Python refuses is taken for a notebook command."""
    lines = list(lines)
    for _ in range(_MOST_REPAIRS):
        parsed = _parse("\n".join(lines))
        if isinstance(parsed, list) or not 0 < (parsed.lineno or 0) <= len(lines):
            break
        row = (parsed.lineno or 1) - 1
        repaired = _as_python(lines[row])
        if repaired == lines[row]:
            break
        lines[row] = repaired
    return parsed


def _as_python(line: str) -> str:
    """Notebook commands that define names keep that effect, and the rest do nothing."""
    line = _RUN.sub(lambda run: f"{run[1]}{RUN_FILE}({run[2] or run[3]!r}, globals())", line)
    line = _PYLAB.sub(r"\1from pylab import *; from numpy import *; import numpy", line)
    return _NOTEBOOK_COMMAND.sub(r"\1pass", _TIMED.sub(r"\1", line))


def _parse(text: str) -> list[ast.stmt] | SyntaxError:
    try:
        return ast.parse(text).body
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("too deeply nested to read")


def definition(statements: Iterable[ast.stmt | Broken], name: str) -> Definition | Broken | None:
    """Its last `def` or `class` that holds any work, or else a broken attempt or a stub."""
    found: Definition | Broken | None = None
    for statement in statements:
        if isinstance(statement, Broken):
            if statement.defines == name and (found is None or is_stub(found)):
                found = statement
        elif isinstance(statement, Definition) and statement.name == name:
            found = statement if found is None or not is_stub(statement) else found
        elif is_stub(found) and name in _bound(statement):
            found = None  # the work is in a lambda or another file, below the starter
    return found


def _bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.ImportFrom):
        return [alias.asname or alias.name for alias in statement.names]
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return [target.id for target in targets if isinstance(target, ast.Name)]


def is_stub(function: object) -> bool:
    """Whether the body holds no work: only a docstring, `pass`, `...` or the starter's `raise`."""
    if isinstance(function, ast.ClassDef):
        methods = [each for each in function.body if isinstance(each, ast.FunctionDef)]
        return bool(methods) and all(map(is_stub, methods))
    return isinstance(function, ast.FunctionDef) and all(
        isinstance(line, ast.Pass)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        or (isinstance(line, ast.Raise) and "NotImplemented" in ast.unparse(line))
        for line in function.body
    )
