"""The files that someone handed in, whether they lie in a folder or in an archive."""

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from grader import limits
from grader.language import _
from grader.plaintext import printable
from grader.textfiles import cannot_open

_DEBRIS = (
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
    "desktop.ini",
)


class File(NamedTuple):
    name: str  # within the submission, with / between folders
    size: int = 0
    load: Callable[[], bytes] = bytes
    refusal: str = ""  # why it will not be read, if it will not


def is_debris(name: str) -> bool:
    """What systems and tools leave beside a student's work."""
    return any(part in _DEBRIS or (part[:1] == "." and part.strip(".")) for part in name.split("/"))


def link(name: str) -> File:
    return File(name, refusal=_("{file} is a link, and links are not followed.", file=name))


def too_many(name: str) -> File:
    count = limits.SUBMISSION_ENTRIES
    return File(name, refusal=_("Only the first {count} files were looked at.", count=count))


def on_disk(
    path: Path, name: str = "", own: bool = False, ignored: Collection[Path] = ()
) -> Iterator[File]:
    """A file, or a folder's files breadth first. Links are followed only in one's `own` work."""
    top = (path, name if path.is_dir() else name or printable(path.name))
    waiting: list[tuple[Path | os.DirEntry[str], str]] = [top]
    for seen, (each, name) in enumerate(waiting):
        if seen > limits.SUBMISSION_ENTRIES:
            yield too_many(name)
            return
        try:
            if seen and each.is_symlink() and not (own and each.is_file()):
                yield from [link(name)] * (not own)
            elif each.is_file():
                yield File(name, each.stat().st_size, partial(_read, each))
            elif each.is_dir() and not (seen and _is_ignored(Path(each), name, ignored)):
                waiting += [
                    (entry, f"{name}/{printable(entry.name)}".lstrip("/"))
                    for entry in sorted(os.scandir(each), key=attrgetter("name"))
                    if not is_debris(entry.name)
                ]
        except OSError as error:
            yield File(name, refusal=str(cannot_open(name, error.strerror)))


def _read(path: os.PathLike[str]) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read()


def _is_ignored(folder: Path, name: str, ignored: Collection[Path]) -> bool:
    return (
        name.count("/") >= limits.SUBMISSION_DEPTH
        or (folder / "pyvenv.cfg").exists()
        or any(
            folder.name == path.name and path.exists() and folder.samefile(path) for path in ignored
        )
    )
