"""The files that someone handed in, whether they lie in a folder or in an archive."""

import os
import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from grader import limits
from grader.language import _
from grader.plaintext import printable
from grader.submission.filenames import is_debris
from grader.textfiles import UnreadableFile, cannot_open

_MADE_BY_VENV = re.compile(r"(?:bin|Scripts|[iI]nclude|share|etc|lib64|CACHEDIR\.TAG)(?:/|$)")


class File(NamedTuple):
    name: str  # within the submission, with / between folders
    size: int = 0
    load: Callable[[], bytes] = bytes
    refusal: str = ""  # why it will not be read, if it will not
    path: str = ""  # where it lies, if that is on disk
    packed_in: str = ""  # the zip that it came out of, if `submit` wrote that


def link(name: str) -> File:
    return File(name, refusal=_("{file} is a link, and links are not followed.", file=name))


def too_many(count: int) -> File:
    """Stands for all the files that were not reached, so it has no name of its own."""
    return File("…", refusal=_("Only the first {count} files were looked at.", count=count))


def too_much(name: str) -> UnreadableFile:
    return UnreadableFile(_("{file} was not read: there is too much.", file=name))


def loaded(file: File) -> bytes:
    if file.refusal:
        raise UnreadableFile(file.refusal)
    try:
        return file.load()
    except OSError as error:
        raise cannot_open(file.name, error.strerror) from error


def on_disk(
    path: Path, name: str = "", own: bool = False, ignored: Collection[Path] = ()
) -> Iterator[File]:
    """A file, or a folder's files breadth first. Links are followed only in one's `own` work."""
    top = (path, name if path.is_dir() else name or printable(path.name))
    waiting: list[tuple[Path | os.DirEntry[str], str]] = [top]
    for seen, (each, name) in enumerate(waiting):
        if seen > limits.SUBMISSION_LISTED:
            yield too_many(limits.SUBMISSION_LISTED)
            return
        try:
            if seen and each.is_symlink() and not (own and each.is_file()):
                yield link(name)
            elif each.is_file():
                yield File(name, each.stat().st_size, partial(_read, each), path=os.fspath(each))
            elif each.is_dir() and not (seen and _is_among(Path(each), ignored)):
                for entry in sorted(os.scandir(each), key=attrgetter("name")):
                    inner = f"{name}/{printable(entry.name)}".lstrip("/")
                    if not is_debris(f"{inner}/" if entry.is_dir(follow_symlinks=False) else inner):
                        waiting.append((entry, inner))
        except OSError as error:
            yield File(name, refusal=str(cannot_open(name, error.strerror)))


def without_environments(files: Iterable[File]) -> list[File]:
    """Drops what `venv` made. A student's own files may lie in the same folder."""
    files = list(files)
    marks = (file.name for file in files if posixpath.basename(file.name) == "pyvenv.cfg")
    for root in [name.removesuffix("pyvenv.cfg") for name in marks][:20]:
        files = [
            file
            for file in files
            if not (file.name.startswith(root) and _MADE_BY_VENV.match(file.name, len(root)))
        ]
    return files


def _read(path: os.PathLike[str]) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return file.read()


def _is_among(folder: Path, paths: Collection[Path]) -> bool:
    return any(
        folder.name == path.name and path.exists() and folder.samefile(path) for path in paths
    )
