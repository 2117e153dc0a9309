"""The one place where users' files become text, and where ours are written."""

import os
import re
from pathlib import Path

from charset_normalizer import from_bytes

from grader import limits
from grader.errors import GraderError
from grader.language import _

_LIKELY_ENCODINGS = ["utf_8", "utf_16", "gb2312", "gb18030", "cp1252"]


class UnreadableFile(GraderError):
    """A file could not be turned into text."""


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    try:
        check_size(path.name, path.stat().st_size, limit)
        return decoded(path.name, path.read_bytes())
    except OSError as error:
        raise cannot_open(path.name, error.strerror) from error


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        say = _("{file} is over the limit of {size} MB.", file=name, size=limit >> 20)
        raise UnreadableFile(say)


def cannot_open(name: str, cause: object) -> UnreadableFile:
    return UnreadableFile(_("{file} cannot be opened: {cause}.", file=name, cause=cause))


def decoded(name: str, data: bytes) -> str:
    """The bytes as text, with plain line ends."""
    # The library ranks readings as prose, and would take a UTF-8 minus sign for three Western
    # letters. Bytes seldom fit the two strict encodings by chance, so those go first.
    reading = min(
        from_bytes(data, cp_isolation=_LIKELY_ENCODINGS, threshold=2, preemptive_behaviour=False),
        key=lambda match: [name not in match.could_be_from_charset for name in ("utf_8", "gb2312")],
        default=None,
    )
    if reading is None or "\0" in str(reading):
        raise UnreadableFile(_("{file} is not plain text. Save it as UTF-8.", file=name))
    return re.sub("\r+\n?", "\n", str(reading))


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace the file in one step, so that a kill or a full disk leaves the old one whole."""
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        draft.touch(mode)
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
