"""Replaces the archives among someone's files by what they hold, in memory and within limits."""

import io
import posixpath
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import IO, Any

from grader import limits
from grader.language import _
from grader.submission.filenames import SUBMIT_COMMENT, is_debris, kind_of, suffix_of
from grader.submission.files import File, link, loaded, too_many, too_much
from grader.textfiles import UnreadableFile, cannot_open, check_size

# The archive modules are imported late, since most of `check`'s folders hold no archive.
_STREAMS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
_UNBOUNDED_IN_7Z = ("deflate", "zstandard", "brotli", "lz4")


def opened_out(files: Iterable[File]) -> Iterator[File]:
    """The files, with each archive among them replaced by what it holds."""
    waiting, opener = [(file, 0) for file in files], _Opener()
    for seen, (file, depth) in enumerate(waiting):
        if seen >= limits.SUBMISSION_LISTED:
            yield too_many(limits.SUBMISSION_LISTED)
            return
        if file.refusal or kind_of(file.name) != "archive":
            yield file
            continue
        try:
            if depth >= limits.ARCHIVE_NESTING:
                raise UnreadableFile(_("{file} is inside too many other zips.", file=file.name))
            room = max(limits.SUBMISSION_LISTED - len(waiting), 0) + 1
            for inner in islice(opener.inside(file), room):
                waiting.append((inner, depth + 1))
        except UnreadableFile as error:
            yield File(file.name, refusal=str(error))
        except Exception as error:  # each library has errors of its own for a damaged archive
            yield File(file.name, refusal=str(cannot_open(file.name, error)))


class _Opener:
    """Opens one submission's archives, which share its limits."""

    def __init__(self) -> None:
        self._expanded = 0
        # Data has room of its own, so that a data set cannot crowd out the code after it.
        self._room = {"work": limits.SUBMISSION_BYTES, "data": 4 * limits.SUBMISSION_DATA_BYTES}

    def inside(self, file: File) -> Iterator[File]:
        """The first bytes say what it is, since people rename one kind of archive to another."""
        if not file.path:
            check_size(file.name, file.size, limits.SUBMISSION_BYTES)
            if not self._fits(file.name, file.size):
                raise too_much(file.name)
        data = b"" if file.path else loaded(file)
        with open(file.path, "rb") if file.path else io.BytesIO(data) as stream:  # noqa: PTH123
            start = stream.read(512)
            stream.seek(0)
            module = next((name for sign, name in _STREAMS.items() if start.startswith(sign)), "")
            if module:
                yield from self._compressed(file.name, module, stream)
            elif start.startswith(b"7z\xbc\xaf"):
                yield from self._seven_zip(file.name, stream)
            elif _is_tar(start) or suffix_of(file.name) == "tar":
                yield from self._tar(file.name, stream)
            else:
                yield from _zip(file.name, file.path or io.BytesIO(data))

    def expand(self, name: str, size: int) -> None:
        self._expanded += size
        if self._expanded > limits.ARCHIVE_EXPANDED_BYTES:
            raise too_much(name)

    def _fits(self, name: str, size: int) -> bool:
        use = "data" if kind_of(name) in ("data", "picture", "unknown") else "work"
        if size > self._room[use]:
            return False
        self._room[use] -= size
        return True

    def _compressed(self, name: str, module: str, packed: IO[bytes]) -> Iterator[File]:
        from importlib import import_module

        with import_module(module).open(packed) as stream:
            is_tar = _is_tar(stream.read(512))
            stream.seek(0)
            if is_tar:
                yield from self._tar(name, stream)
                return
            data = stream.read(limits.DOCUMENT_BYTES + 1)
        self.expand(name, len(data))
        check_size(name, len(data), limits.DOCUMENT_BYTES)
        inner = f"{name}/{posixpath.basename(name).rpartition('.')[0]}"
        yield _in_memory(inner, len(data), data if self._fits(inner, len(data)) else None)

    def _tar(self, name: str, stream: IO[bytes]) -> Iterator[File]:
        import tarfile

        from grader.submission import zips

        metered: Any = _Metered(name, stream, partial(self.expand, name))
        with tarfile.open(fileobj=metered, mode="r:", errors="replace") as archive:
            for info in islice(archive, limits.SUBMISSION_LISTED):
                inner = f"{name}/{zips.tidy(info.name)}"
                if info.isdir() or is_debris(inner):
                    continue
                if refused := zips.unsafe(inner):
                    yield refused
                elif not info.isfile():
                    yield link(inner)
                else:
                    content = archive.extractfile(info) if self._fits(inner, info.size) else None
                    pieces = iter(partial(content.read, limits.MIB), b"") if content else None
                    yield _in_memory(inner, info.size, b"".join(pieces) if pieces else None)
            if archive.next():
                yield too_many(limits.SUBMISSION_LISTED)

    def _seven_zip(self, name: str, stream: IO[bytes]) -> Iterator[File]:
        import py7zr
        from py7zr.compressor import get_methods_names
        from py7zr.io import BytesIOFactory

        from grader.submission import zips

        with py7zr.SevenZipFile(stream) as archive:  # type: ignore[arg-type, unused-ignore]
            streams = archive.header.main_streams
            coders = [folder.coders for folder in streams.unpackinfo.folders] if streams else []
            methods = " ".join(get_methods_names(coders)).lower()
            if archive.needs_password() or any(each in methods for each in _UNBOUNDED_IN_7Z):
                yield zips.locked(name)
                return
            listed = [info for info in archive.list() if not info.is_directory]
            self.expand(name, sum(info.uncompressed for info in listed))
            wanted, targets = [], set()
            for info in listed:
                inner = f"{name}/{zips.tidy(info.filename)}"
                if is_debris(inner):
                    continue
                if refused := link(inner) if info.is_symlink else zips.unsafe(inner):
                    yield refused
                    continue
                wanted.append((inner, info))
                if self._fits(inner, info.uncompressed):
                    targets.add(info.filename)
            memory = BytesIOFactory(limits.SUBMISSION_BYTES)
            archive.extract(targets=targets, factory=memory)
        for inner, info in wanted:
            data = None
            with suppress(KeyError):
                product = memory.products.pop(info.filename)
                product.seek(0)
                data = product.read()
            yield _in_memory(inner, info.uncompressed, data)


class _Metered:
    """Counts what `tarfile` reads or skips, since it trusts the sizes in an archive's headers."""

    def __init__(self, name: str, stream: IO[bytes], count: Callable[[int], None]) -> None:
        self._name, self._stream, self._count, self.tell = name, stream, count, stream.tell

    def read(self, size: int) -> bytes:
        if not 0 <= size <= 2 * limits.MIB:
            raise too_much(self._name)
        self._count(size)
        return self._stream.read(size)

    def seek(self, place: int) -> int:
        self._count(place - self.tell() if place >= self.tell() else place)
        return self._stream.seek(place)

    def seekable(self) -> bool:
        return True


def _zip(name: str, source: str | IO[bytes]) -> Iterator[File]:
    import zipfile

    from grader.submission import zips

    archive = zipfile.ZipFile(source)  # left open, since members are read only when wanted
    packed_in = name if archive.comment == SUBMIT_COMMENT else ""
    for inner, place in zips.members(archive):
        yield zips.member(archive, place, f"{name}/{inner}")._replace(packed_in=packed_in)


def _is_tar(start: bytes) -> bool:
    return start[257:262] == b"ustar"


def _in_memory(name: str, size: int, data: bytes | None) -> File:
    if data is None:
        return File(name, size, refusal=str(too_much(name)))
    return File(name, size, partial(bytes, data))
