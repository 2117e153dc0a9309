"""One student's files, however they were named and arranged."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from grader import limits
from grader.course.catalogue import plain_name
from grader.language import _
from grader.practice.notebooks import notebook_sources
from grader.practice.sheet import Sheet
from grader.runner.protocol import Cell, Sources
from grader.textfiles import UnreadableFile, printable, read_text

_DEBRIS = ("__MACOSX", "__pycache__", "node_modules", "site-packages", "venv")
_NAME = re.compile(
    r"(?:copy of )?(?P<stem>.+?)"
    r"(?P<copy>\s*[(（]\d+[)）]|-\d+| \d+|(?: -)? (?:copy|副本)(?: ?\(?\d+\)?)?)?"
    r"(?:\.(?P<kind>py|ipynb|ini))+(?:\.txt)?",
    re.IGNORECASE,
)
_DEFINITION = re.compile(
    r"^[ \t>]*(?:def\s+(\w+)|(\w+)[ \t]*=(?!=)[ \t]*(lambda)?|from .* import (.+))", re.MULTILINE
)


class Work:
    def __init__(
        self,
        path: Path,
        quizzes: Collection[str],
        *,
        own: bool = False,
        ignored: Collection[Path] = (),
    ) -> None:
        """`path` is a folder or one file. Links are followed only in one's `own` work."""
        self._own, self._ignored = own, ignored
        self.sources: Sources = {}
        self.notices: list[str] = []
        self.refused: dict[str, str] = {}  # why a file could not be read, by its plain stem
        self.sheet = Sheet(ids=quizzes)
        self.sheet_name = ""
        self._characters = self._bytes = 0
        self._stems: dict[str, str] = {}
        files = {path.name: path} if path.is_file() else dict(self._walk(path))
        names = {name: match for name in files if (match := _parts(name))}
        # The exact name first, then the newest copy.
        for name in sorted(names, key=lambda name: (name.count("/"), _age(names[name]), name)):
            stem, kind = plain_name(names[name]["stem"]), names[name]["kind"].lower()
            try:
                if files[name].is_symlink() and not own:
                    raise UnreadableFile(
                        _("{file} is a link, and links are not followed.", file=name)
                    )
                self._bytes += min(files[name].lstat().st_size, limits.NOTEBOOK_BYTES)
                if self._bytes > limits.SUBMISSION_BYTES:
                    raise UnreadableFile(_("{file} was not read: there is too much.", file=name))
                if kind == "ini":
                    self._read_sheet(name, files[name], stem, quizzes)
                else:
                    self._read_code(name, files[name], kind, files)
            except UnreadableFile as error:
                self.refused.setdefault(stem, printable(str(error)))
                self.notices.append(printable(str(error)))
        self._stems = {
            name: plain_name(match["stem"]) for name in self.sources if (match := _parts(name))
        }

    def files_for(self, function: str) -> tuple[str, ...]:
        """The files that may hold the function: those named after it, then any that define it."""
        named = [name for name, stem in self._stems.items() if stem == plain_name(function)]
        others = [
            name for name in self.sources if name not in named and function in self._defined[name]
        ]
        others.sort(key=lambda name: not self._defined[name][function])
        return (*named, *others)[:8]

    def has_rivals(self, function: str, file: str) -> bool:
        """Whether the student could have expected another file's version to be marked."""
        files = self.files_for(function)
        named = [name for name in files if self._stems.get(name) == plain_name(function)]
        return (named or [name for name in files if self._defined[name][function]] or [file]) != [
            file
        ]

    def exercises(self, ids: Collection[str]) -> list[str]:
        """Those of `ids` that this work attempts. A helper in another one's file is no attempt."""
        stems = set(map(plain_name, ids))
        shared = [
            self._defined[name] for name in self.sources if self._stems.get(name) not in stems
        ]
        named = {*self._stems.values(), *self.refused}
        return [
            id for id in ids if plain_name(id) in named or any(names.get(id) for names in shared)
        ]

    @cached_property
    def aliases(self) -> dict[str, str]:
        """For each module name that a student may import, the file that was saved in its place."""
        return {
            posixpath.join(posixpath.dirname(name), f"{match['stem']}.py").casefold(): name
            for name in reversed(self.sources)
            if (match := _parts(name))
        }

    @cached_property
    def _defined(self) -> dict[str, dict[str, bool]]:
        """The names that each file binds, and whether it plainly makes them functions."""
        found: dict[str, dict[str, bool]] = {name: {} for name in self.sources}
        for name, cells in self.sources.items():
            for match in (match for cell in cells for match in _DEFINITION.finditer(cell.text)):
                if match[2] and match[0][0].isspace() and not match[3]:
                    continue  # a local variable
                for bound in re.findall(r"\w+", match[1] or match[2] or match[4]):
                    found[name][bound] = bool(match[1] or match[3]) or found[name].get(bound, False)
        return found

    def _read_sheet(self, name: str, path: Path, stem: str, quizzes: Collection[str]) -> None:
        sheet = Sheet(read_text(path), quizzes)
        if "answer" not in stem and not sheet.quizzes():
            return  # some other program's settings
        if sheet.has_answers and self.sheet.has_answers:
            self.notices.append(
                printable(
                    _(
                        "{marked} was marked, and {other} was not.",
                        marked=self.sheet_name,
                        other=name,
                    )
                )
            )
        elif sheet.has_answers or not self.sheet_name:
            self.sheet, self.sheet_name = sheet, name

    def _read_code(self, name: str, path: Path, kind: str, files: Collection[str]) -> None:
        if kind == "py":
            found: Sources = {name: (Cell(read_text(path)),)}
        else:
            found = notebook_sources(name, read_text(path, limits.NOTEBOOK_BYTES))
        size = sum(len(cell.text) for cells in found.values() for cell in cells)
        if (
            size > limits.TEXT_FILE_BYTES
            or self._characters + size > limits.SUBMISSION_CODE_CHARACTERS
        ):
            raise UnreadableFile(_("{file} was not read: there is too much.", file=name))
        self._characters += size
        for file, cells in found.items():
            is_shadowed = file != name and file in files
            self.sources[f"{name}/{posixpath.basename(file)}" if is_shadowed else file] = cells

    def _walk(self, root: Path) -> Iterator[tuple[str, Path]]:
        """Breadth first, so that what is cut off by the limits is the deepest."""
        folders, seen = [(root, "")], 0
        for folder, prefix in folders:
            try:
                with os.scandir(folder) as entries:
                    for entry in entries:
                        if (seen := seen + 1) > limits.SUBMISSION_ENTRIES:
                            self.notices.append(
                                _(
                                    "Only the first {count} files were looked at.",
                                    count=limits.SUBMISSION_ENTRIES,
                                )
                            )
                            return
                        path = Path(entry.path)
                        name = prefix + printable(entry.name)
                        if entry.name.startswith(".") or entry.name in _DEBRIS:
                            continue
                        if not entry.is_dir(follow_symlinks=False):
                            if entry.is_file(follow_symlinks=self._own) or (
                                entry.is_symlink() and not self._own
                            ):
                                yield name, path
                        elif prefix.count("/") < limits.SUBMISSION_DEPTH and not self._is_ignored(
                            path
                        ):
                            folders.append((path, f"{name}/"))
            except OSError as error:
                self.notices.append(
                    printable(
                        _(
                            "{file} cannot be opened: {cause}.",
                            file=folder.name,
                            cause=error.strerror,
                        )
                    )
                )

    def _is_ignored(self, folder: Path) -> bool:
        return (
            any(
                folder.name == path.name and path.exists() and folder.samefile(path)
                for path in self._ignored
            )
            or (folder / "pyvenv.cfg").exists()
        )


def _parts(name: str) -> re.Match[str] | None:
    return _NAME.fullmatch(
        re.sub(r"(?i)^(answers[^.]*)\.txt$", r"\1.ini", posixpath.basename(name))
    )


def _age(name: re.Match[str]) -> tuple[bool, int]:
    number = re.search(r"\d+", name["copy"] or "")
    return bool(name["copy"]), -int(number[0][:9]) if number else 0
