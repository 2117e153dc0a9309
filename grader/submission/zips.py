"""Reads zip files in memory. Nothing is unpacked, so no name in one can reach the disk."""

import bz2
import copy
import lzma
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from grader import limits
from grader.language import _
from grader.plaintext import printable
from grader.submission.filenames import is_debris
from grader.submission.files import File, link
from grader.textfiles import UnreadableFile, cannot_open, decoded

DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, ValueError, NotImplementedError),
)
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
# Python bounds what these two expand to, and not what bzip2 or LZMA do.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_KNOWN = (*_BOUNDED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)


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
    listed = ((tidy(name), place) for place, name in enumerate(names))
    return [(name, place) for name, place in listed if name[-1:] not in "/" and not is_debris(name)]


def tidy(name: str) -> str:
    return printable(unicodedata.normalize("NFC", name).replace("\\", "/")).removeprefix("./")


def unsafe(name: str) -> File | None:
    if ".." in name.split("/") or re.search(r"^/|//|(?:^|/)[A-Za-z]:/", name):
        return File(name, refusal=_("{file} was refused: its path is not safe.", file=name))
    return None


def locked(name: str) -> File:
    say = _("{file} has a password or an unusual compression. Make a plain zip.", file=name)
    return File(name, refusal=say)


def member(archive: zipfile.ZipFile, place: int, name: str) -> File:
    info = archive.infolist()[place]
    if refused := unsafe(name):
        return refused
    if stat.S_ISLNK(info.external_attr >> 16):
        return link(name)
    if info.flag_bits & _ENCRYPTED_FLAG or info.compress_type not in _KNOWN:
        return locked(name)
    return File(name, info.file_size, partial(_read, archive, info, name))


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo, name: str) -> bytes:
    try:
        if info.compress_type not in _BOUNDED:
            return _expanded(archive, info)
        with archive.open(info) as file:
            return file.read(info.file_size)  # a header that understates the size bounds it too
    except DAMAGE as error:
        raise cannot_open(name, error) from error


def _expanded(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """A bzip2 or LZMA member, expanded no further than the size that it states."""
    as_stored = copy.copy(info)
    as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, info.compress_size
    del as_stored.CRC  # which is that of the expanded bytes
    with archive.open(as_stored) as file:
        packed = file.read(min(info.compress_size, limits.SUBMISSION_BYTES))
    if info.compress_type == zipfile.ZIP_BZIP2:
        data = bz2.BZ2Decompressor().decompress(packed, info.file_size)
    else:
        # A zip has 4 bytes before LZMA's 5 of settings; an .lzma file has the size after them.
        alone = packed[4:9] + b"\xff" * 8 + packed[9:]
        decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE, limits.SUBMISSION_BYTES)
        data = decompressor.decompress(alone, info.file_size)
    if zlib.crc32(data) != info.CRC:
        raise zipfile.BadZipFile("Bad CRC-32")
    return data
