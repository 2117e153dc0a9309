"""The code in a Jupyter or Colab notebook. Stored outputs are never looked at."""

import re

import msgspec

from grader.language import _
from grader.runner.protocol import Cell, Sources
from grader.textfiles import UnreadableFile

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+[ \t]*(%%(\w+)(.*))")
_HOLD_PYTHON = ("time", "timeit", "capture", "prun", "python", "python3")


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""  # format 3


class _Worksheet(msgspec.Struct):
    cells: list[_Cell] = []


class _Notebook(_Worksheet):
    worksheets: list[_Worksheet] = []  # format 3


def notebook_sources(name: str, text: str) -> Sources:
    """The notebook's cells under its own name, and each file that it writes with %%writefile."""
    try:
        notebook = msgspec.json.decode(text, type=_Notebook)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise UnreadableFile(
            _("{file} is damaged: it is not a notebook's JSON.", file=name)
        ) from error
    found: dict[str, list[Cell]] = {name: []}
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    for number, cell in enumerate(cells, start=1):
        if cell.cell_type != "code":
            continue
        code, file = _joined(cell.source or cell.input), name
        if magic := _CELL_MAGIC.match(code):
            target = magic[3].split()[-1].strip("\"'") if magic[3].split() else ""
            if magic[2] in ("writefile", "file") and target.endswith(".py"):
                file = name[: name.rfind("/") + 1] + target.rpartition("/")[2]
                found[file] = found.get(file, []) if "-a" in magic[3].split()[0] else []
            elif magic[2] not in _HOLD_PYTHON:
                continue
            code = code[: magic.start(1)] + code[magic.end(1) :]
        found[file].append(Cell(code, number))
    return {file: tuple(cells) for file, cells in found.items()}


def _joined(source: str | list[str]) -> str:
    if isinstance(source, list):
        ends_kept = any(line.endswith("\n") for line in source)
        source = ("" if ends_kept else "\n").join(source)
    return source.replace("\r\n", "\n")
