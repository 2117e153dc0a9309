"""The code in a Jupyter or Colab notebook. Stored outputs are never looked at."""

import posixpath
import re
from contextlib import suppress
from typing import NamedTuple

import msgspec

from grader.language import _
from grader.sandbox.protocol import Cell, Sources
from grader.textfiles import UnreadableFile, decoded

_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+[ \t]*(%%(\w+)(.*))")
_HOLD_PYTHON = ("time", "timeit", "capture", "prun", "python", "python3")
_HALF_CHARACTER = re.compile(r"(?<!\\)\\u[dD][89a-fA-F][0-9a-fA-F]{2}")
_STRING_OR_NAN = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|NaN|-?Infinity')


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""  # format 3


class _Worksheet(msgspec.Struct):
    cells: list[_Cell] = []


class _Notebook(_Worksheet):
    worksheets: list[_Worksheet] = []  # format 3


class Notebook(NamedTuple):
    sources: Sources  # its cells under its own name, and the Python files that it writes
    written: dict[str, str]  # the other files that it writes with %%writefile
    prose: str  # its cells that are not code


def read_notebook(name: str, data: bytes) -> Notebook:
    notebook = _parsed(name, data)
    found: dict[str, list[Cell]] = {name: []}
    prose = []
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    for number, cell in enumerate(cells, start=1):
        code, file = _joined(cell.source or cell.input), name
        if cell.cell_type != "code":
            prose.append(code)
            continue
        if magic := _CELL_MAGIC.match(code):
            if magic[2] in ("writefile", "file") and (words := magic[3].split()):
                file = _beside(name, words[-1].strip("\"'"))
                appends = "-a" in words or "--append" in words
                found[file] = found.get(file, []) if appends else []
            elif magic[2] not in _HOLD_PYTHON:
                continue
            code = code[: magic.start(1)] + code[magic.end(1) :]
        found[file].append(Cell(code, number))
    sources = {
        file: tuple(cells) for file, cells in found.items() if file == name or file.endswith(".py")
    }
    written = {
        file: "".join(cell.text.removeprefix("\n").removesuffix("\n") + "\n" for cell in cells)
        for file, cells in found.items()
        if file not in sources
    }
    return Notebook(sources, written, "\n".join(prose))


def _parsed(name: str, data: bytes) -> _Notebook:
    with suppress(msgspec.MsgspecError, RecursionError, UnicodeError):
        return msgspec.json.decode(data, type=_Notebook)  # which skips the outputs unread
    # Python writes NaN and Infinity into outputs, though JSON has no such words.
    text = _STRING_OR_NAN.sub(lambda match: match[1] or "null", decoded(name, data))
    text = _HALF_CHARACTER.sub("?", text)  # a cut-off output may end inside an emoji
    try:
        return msgspec.json.decode(text, type=_Notebook)
    except (msgspec.MsgspecError, RecursionError) as error:
        say = _("{file} is damaged: it is not a notebook's JSON.", file=name)
        raise UnreadableFile(say) from error


def _beside(notebook: str, target: str) -> str:
    """Where a written file lands in the work. One that would leave it lands by the notebook."""
    folder = posixpath.dirname(notebook)
    target = target.replace("\\", "/").removeprefix("/content/")  # Colab's working folder
    path = posixpath.normpath(posixpath.join(folder, target))
    if path.startswith(("/", "..")) or target.startswith("~") or ":" in target:
        return posixpath.join(folder, posixpath.basename(target))
    return path


def _joined(source: str | list[str]) -> str:
    if isinstance(source, list):
        ends_kept = any(line.endswith("\n") for line in source)
        source = ("" if ends_kept else "\n").join(source)
    return source.replace("\r\n", "\n")
