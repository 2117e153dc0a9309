"""Reads zip files in memory. Nothing is unpacked, so no name in one can reach the disk."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from grader import limits
from grader.errors import GraderError
from grader.language import _
from grader.plaintext import printable
from grader.practice.files import File, is_debris, link, too_many
from grader.textfiles import UnreadableFile, cannot_open, check_size, decoded

_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
# Python bounds what these two expand to, and not what bzip2 or LZMA do.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def download(path: Path) -> zipfile.ZipFile:
    """The instructor's own zip. Each process opens it, since forks would share a file position."""
    try:
        return _opened(path, os.getpid())
    except _DAMAGE as error:
        raise GraderError(f"{path} is neither a folder nor a whole zip file: {error}.") from error


@lru_cache(maxsize=1)
def _opened(path: Path, _process: int) -> zipfile.ZipFile:
    return zipfile.ZipFile(path)


def members(archive: zipfile.ZipFile, known_names: Collection[str] = ()) -> list[tuple[str, int]]:
    """Each file's name and its place in the archive, without debris."""
    infos = archive.infolist()
    names = [info.filename for info in infos]
    # A zip that does not flag its names as UTF-8 holds them in its maker's own encoding.
    legacy = {
        place: info.orig_filename.encode("cp437").replace(b"\n", b" ").replace(b"\r", b" ")
        for place, info in enumerate(infos)
        if not info.flag_bits & _UTF8_FLAG
        and not info.orig_filename.isascii()
        and info.filename == info.orig_filename.replace(os.sep, "/")
    }
    with suppress(UnreadableFile):
        joined = b"\n".join(legacy.values())
        # A few short GBK names can be valid UTF-8 too, and only the roster can tell.
        readings = (decoded("", joined), joined.decode("gb18030", "replace"))
        best = max(readings, key=lambda text: sum(name in text for name in known_names))
        for place, name in zip(legacy, best.split("\n"), strict=False):
            names[place] = name
    tidy = (printable(unicodedata.normalize("NFC", name).replace("\\", "/")) for name in names)
    listed = ((name.removeprefix("./"), place) for place, name in enumerate(tidy))
    return [(name, place) for name, place in listed if name[-1:] not in "/" and not is_debris(name)]


def member(archive: zipfile.ZipFile, place: int, name: str) -> File:
    info = archive.infolist()[place]
    if ".." in name.split("/") or re.search(r"^/|//|(?:^|/)[A-Za-z]:/", name):
        return File(name, refusal=_("{file} was refused: its path is not safe.", file=name))
    if stat.S_ISLNK(info.external_attr >> 16):
        return link(name)
    if info.flag_bits & _ENCRYPTED_FLAG or info.compress_type not in _BOUNDED:
        say = _("{file} has a password or an unusual compression. Make a plain zip.", file=name)
        return File(name, refusal=say)
    return File(name, info.file_size, partial(_read, archive, info, name))


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> bytes:
    try:
        with archive.open(info) as file:
            return file.read(info.file_size)  # a header that understates the size bounds it too
    except _DAMAGE as error:
        raise cannot_open(name, error) from error


def opened_out(files: Iterable[File]) -> Iterator[File]:
    """The files, with each zip among them replaced by what it holds."""
    waiting, size = [(file, 0) for file in files], 0
    for seen, (file, depth) in enumerate(waiting):
        if seen >= limits.SUBMISSION_ENTRIES:
            yield too_many(file.name)
            return
        if file.refusal or not file.name.lower().endswith(".zip"):
            yield file
            continue
        try:
            check_size(file.name, size := size + file.size, limits.SUBMISSION_BYTES)
            if depth >= limits.ARCHIVE_NESTING:
                raise UnreadableFile(_("{file} is inside too many other zips.", file=file.name))
            archive = zipfile.ZipFile(io.BytesIO(file.load()))
            inside = members(archive)[: limits.SUBMISSION_ENTRIES]
            waiting += [
                (member(archive, at, f"{file.name}/{name}"), depth + 1) for name, at in inside
            ]
        except UnreadableFile as error:
            yield File(file.name, refusal=str(error))
        except _DAMAGE as error:
            yield File(file.name, refusal=str(cannot_open(file.name, error)))
