"""One student's work: where in it each function and each answer is."""

import posixpath
import re
from collections.abc import Collection
from functools import cached_property

from grader.course.names import plain_name
from grader.marking.source import is_written
from grader.practice.contents import Contents, name_parts, plain_stem
from grader.practice.sheet import Sheet
from grader.runner.protocol import Cell, Program

_DEFINITION = re.compile(
    r"^[ \t>]*(?:def\s+(\w+)|(\w+)[ \t]*=(?!=)[ \t]*(lambda)?|from .* import (.+))", re.MULTILINE
)


class Work:
    def __init__(self, contents: Contents, quizzes: Collection[str]) -> None:
        self.contents, self.sources = contents, contents.sources
        self.sheet = Sheet(contents.sheet, quizzes)
        self._stems = {name: plain_stem(name) for name in self.sources}
        self._by_stem: dict[str, list[str]] = {}
        for name, stem in self._stems.items():
            self._by_stem.setdefault(stem, []).append(name)

    def files_named(self, function: str) -> list[str]:
        return self._by_stem.get(plain_name(function), [])

    def files_for(self, function: str) -> tuple[str, ...]:
        """The files that may hold the function: those named after it, then any that define it."""
        named = self.files_named(function)
        others = [
            name for name in self.sources if name not in named and function in self._defined[name]
        ]
        others.sort(key=lambda name: not self._defined[name][function])
        return (*named, *others)[:8]

    def line_of(self, function: str, file: str) -> int:
        """Where a Python file defines the function. A notebook has no such line."""
        first, *_others = self.sources[file] or (Cell("", 1),)
        start = 0 if first.number else max(first.text.rfind(f"def {function}("), 0)
        return first.text.count("\n", 0, start) + 1

    def has_rivals(self, function: str, file: str) -> bool:
        """Whether the student could have expected another file's version to be marked."""
        expected = self.files_named(function) or [
            name for name in self.files_for(function) if self._defined[name][function]
        ]
        return expected not in ([], [file])

    def stands_alone(self, functions: list[str], absent: set[str]) -> bool:
        """Whether files with the `absent` stems could make no difference to these functions."""
        text = " ".join(cell.text for cells in self.sources.values() for cell in cells)
        may_import = not absent.isdisjoint(map(plain_name, set(re.findall(r"\w+", text))))
        return not may_import and all(
            any(is_written(function, file, self.sources) for file in self.files_named(function))
            for function in functions
        )

    def exercises(self, ids: Collection[str]) -> list[str]:
        """Those of `ids` that this work attempts. A helper in another one's file is no attempt."""
        stems = set(map(plain_name, ids))
        shared = [
            self._defined[name] for name in self.sources if self._stems.get(name) not in stems
        ]
        named = {*self._stems.values(), *self.contents.refused}
        return [
            id for id in ids if plain_name(id) in named or any(names.get(id) for names in shared)
        ]

    @cached_property
    def program(self) -> Program:
        return Program(self.sources, self._aliases(), self.contents.data)

    def _aliases(self) -> dict[str, str]:
        """For each module name that a student may import, the file that was saved in its place."""
        return {
            posixpath.join(posixpath.dirname(name), f"{match['stem']}.py").casefold(): name
            for name in reversed(self.sources)
            if (match := name_parts(name))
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
