"""Reads the code and the answer sheet out of a student's files, however they were named."""

import posixpath
import re
from collections.abc import Collection, Iterable
from functools import lru_cache

import msgspec

from grader import limits
from grader.course.names import plain_name
from grader.language import _
from grader.plaintext import printable
from grader.practice.files import File
from grader.practice.notebooks import notebook_sources
from grader.practice.sheet import Sheet
from grader.runner.protocol import Cell, Sources
from grader.textfiles import UnreadableFile, cannot_open, check_size, decoded

_NAME = re.compile(
    r"(?:copy of )?(?P<stem>.+?)"
    r"(?P<copy>\s*[(（]\d+[)）]|-\d+| \d+|(?: -)? (?:copy|副本)(?: ?\(?\d+\)?)?)?"
    r"(?:\.(?P<kind>py|ipynb|ini))+(?:\.txt)?",
    re.IGNORECASE,
)


class Contents(msgspec.Struct):
    sources: Sources = {}
    sheet: str = ""
    sheet_name: str = ""
    characters: int = 0
    read: list[str] = []
    ignored: list[str] = []
    refused: dict[str, str] = {}  # why a file could not be read, by its plain stem
    notices: list[str] = []
    data: dict[str, bytes] = {}  # files that the code may open


def read_contents(files: Iterable[File], quizzes: Collection[str]) -> Contents:
    contents, by_name, size = Contents(), {file.name: file for file in files}, 0
    # The exact name first, then the newest copy.
    for name in sorted(by_name, key=lambda name: (name.count("/"), _age(name), name)):
        file, parts = by_name[name], name_parts(name)
        try:
            if file.refusal:
                raise UnreadableFile(file.refusal)
            if parts is None:
                contents.ignored.append(name)
                continue
            kind = parts["kind"].lower()
            check_size(
                name,
                file.size,
                limits.NOTEBOOK_BYTES if kind == "ipynb" else limits.TEXT_FILE_BYTES,
            )
            if (size := size + file.size) > limits.SUBMISSION_BYTES:
                raise _too_much(name)
            if kind == "ini":
                _add_sheet(contents, name, _text(file), quizzes)
            else:
                _add_code(contents, name, _text(file), kind, by_name)
        except UnreadableFile as error:
            contents.notices.append(printable(str(error)))
            if parts:
                contents.refused.setdefault(plain_stem(name), contents.notices[-1])
    return contents


@lru_cache(maxsize=1024)
def name_parts(name: str) -> re.Match[str] | None:
    name = re.sub(r"(?i)^(answers[^.]*)\.txt$", r"\1.ini", posixpath.basename(name)[-255:])
    return _NAME.fullmatch(name)


def plain_stem(name: str) -> str:
    """What a file is named after, or nothing if it is neither code nor answers."""
    return plain_name(parts["stem"]) if (parts := name_parts(name)) else ""


def _age(name: str) -> tuple[bool, int]:
    copy = (name_parts(name) or {"copy": ""})["copy"] or ""
    number = re.search(r"\d+", copy)
    return bool(copy), -int(number[0][:9]) if number else 0


def _text(file: File) -> str:
    try:
        return decoded(file.name, file.load())
    except OSError as error:
        raise cannot_open(file.name, error.strerror) from error


def _too_much(name: str) -> UnreadableFile:
    return UnreadableFile(_("{file} was not read: there is too much.", file=name))


def _add_sheet(contents: Contents, name: str, text: str, quizzes: Collection[str]) -> None:
    if "answer" not in name.lower() and not Sheet(text, quizzes).quizzes():
        contents.ignored.append(name)  # some other program's settings
        return
    contents.read.append(name)
    if contents.sheet_name:  # the sheet with more answers is the later one
        new, old = (Sheet(each, quizzes).answer_count for each in (text, contents.sheet))
        marked, other = (name, contents.sheet_name) if new > old else (contents.sheet_name, name)
        if new and old:
            say = _("{marked} was marked, and {other} was not.", marked=marked, other=other)
            contents.notices.append(say)
        if new <= old:
            return
    contents.sheet, contents.sheet_name = text, name


def _add_code(contents: Contents, name: str, text: str, kind: str, files: Collection[str]) -> None:
    found: Sources = {name: (Cell(text),)} if kind == "py" else notebook_sources(name, text)
    size = sum(len(cell.text) for cells in found.values() for cell in cells)
    contents.characters += size
    if size > limits.TEXT_FILE_BYTES or contents.characters > limits.SUBMISSION_CODE_CHARACTERS:
        contents.characters -= size
        raise _too_much(name)
    contents.read.append(name)
    for file, cells in found.items():
        is_shadowed = file != name and file in files  # %%writefile yields to a real file
        contents.sources[f"{name}/{posixpath.basename(file)}" if is_shadowed else file] = cells
