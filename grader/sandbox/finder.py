"""Which of a submission's files an import means. Students run their code from any folder."""

import posixpath
import re
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder

from grader.sandbox.protocol import Program


def folders_above(file: str) -> Iterator[str]:
    """The file's folder, then each one out to the top, which is ""."""
    while file:
        file = posixpath.dirname(file)
        yield file


class Finder:
    def __init__(self, program: Program) -> None:
        self._program = program

    def text(self, file: str) -> str:
        return "\n".join(cell.text for cell in self._program.sources[file])

    def module(self, name: str, near: list[str]) -> str | None:
        """The file for a top-level import in the `near` files. A folder's name ends with /."""
        if name == "numpy" or name in sys.stdlib_module_names:
            return None
        folders = [folder for file in near for folder in folders_above(file)]
        found = [each for folder in folders if (each := self.inside(folder, name))]
        if files := [each for each in found if not each.endswith("/")]:
            return files[0]
        if PathFinder.find_spec(name):
            return None
        # Code can put any folder on `sys.path`, and then it usually spells out the folder's name.
        words = set(re.findall(r"[\w-]+", " ".join(map(self.text, near))))
        others = {folder for file in self._program.sources for folder in folders_above(file)}
        ranked = sorted(others, key=lambda each: (posixpath.basename(each) not in words, each))
        found += [each for folder in ranked if (each := self.inside(folder, name))]
        return min(found, key=lambda each: each.endswith("/"), default=None)

    def inside(self, folder: str, name: str) -> str | None:
        path = posixpath.join(folder, name)
        for file in (f"{path}/__init__.py", f"{path}.py"):
            if file in self._program.sources:
                return file
        if renamed := self._program.aliases.get(f"{path}.py".casefold()):
            return renamed
        if any(file.startswith(f"{path}/") for file in self._program.sources):
            return f"{path}/"
        return None

    def script(self, path: str, importer: str) -> str | None:
        """The file that `%run path` means. The path may be that of the student's own computer."""
        name = posixpath.basename(path.replace("\\", "/"))
        names = (name, f"{name}.py", f"{name}.ipynb")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
        found = [file for file in self._program.sources if posixpath.basename(file) in names]
        if found:
            return min(found, key=lambda file: not file.startswith(beside))
        return self.module(name.removesuffix(".py"), [importer])

    def words_for(self, file: str) -> set[str]:
        """Every word in the other files that may import this one."""
        path = file.removesuffix("/__init__.py")
        stem = re.findall(r"\w+", posixpath.basename(path).casefold())[:1]
        texts = (self.text(other) for other in self._program.sources if other != file)
        importing = (text for text in texts if all(word in text.casefold() for word in stem))
        return set(re.findall(r"\w+", " ".join(importing)))
