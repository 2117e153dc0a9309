"""A course folder: finds its problems, and loads each when it is first asked for."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TypeAlias

from grader.course.expressions import Scope
from grader.course.names import plain_name
from grader.course.problem import Problem
from grader.course.references import References
from grader.course.text import Text
from grader.course.yamlfile import Node, load_yaml
from grader.errors import GraderError
from grader.textfiles import read_text

FOLDERS = ("exercises", "quizzes", "solutions", "lessons")
LABS_FOLDER = "labs"  # apart, since marking never needs it
_KIND_FOLDERS = {"exercise": "exercises", "quiz": "quizzes"}
_YAML = (".yaml", ".yml")
PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the course inside the package; a checkout has it alongside.
BUILT_IN = PACKAGE / "builtin" if (PACKAGE / "builtin").is_dir() else PACKAGE.parent
Files: TypeAlias = dict[str, str]  # texts, by their paths within a course


class Entry(NamedTuple):
    id: str
    file: str  # not a Path, since making thousands of those would slow every command
    kind: str
    topic: str

    @property
    def path(self) -> Path:
        return Path(self.file)


class Lesson(NamedTuple):
    title: Text
    order: float
    text: Text


class Sources(NamedTuple):
    """A problem's file, and those of the references that it may call, however indirectly."""

    own: Files
    built_in: Files


class Course:
    def __init__(self, root: Path | None = None, frozen: "Files | Course | None" = None) -> None:
        """`frozen` is a release's copy of the built-in course, and goes before today's."""
        self.root = root or BUILT_IN
        if not any((self.root / folder).is_dir() for folder in (*FOLDERS, LABS_FOLDER)):
            raise GraderError(
                f"{self.root} is not a course: it has no exercises, quizzes or solutions folder."
            )
        self.origin = None if self.root.resolve() == BUILT_IN else self.root.resolve()
        self._frozen = frozen
        self._texts: Files = {}  # of a course that is not on disk
        self._built_in = _built_in() if self.origin else None
        if isinstance(frozen, Course):
            self._built_in = frozen
        elif frozen:
            self._built_in = _thawed(tuple(frozen.items()))
        problems, functions = [], []
        if self.origin or not frozen:
            problems = [*self._find("exercises", _YAML), *self._find("quizzes", _YAML)]
            functions = list(self._find("solutions", (".py",)))
        self.entries = _by_id(problems)
        solutions = _by_id(functions)
        self.references: References = References(
            {name: entry.file for name, entry in solutions.items()},
            self._built_in.references if self._built_in else None,
        )
        self._lessons = _by_id(self._find("lessons", _YAML))
        self._loaded: dict[str, Problem] = {}

    def __reduce__(self) -> tuple[type["Course"], tuple[object, ...]]:
        """Another process loads the problems for itself."""
        return Course, (self.origin, self._frozen)

    @classmethod
    def of_files(cls, files: Files, frozen: Files | None = None) -> "Course":
        """All is loaded at once, so that no copy of a key is on disk while student code runs."""
        with tempfile.TemporaryDirectory(prefix="released-") as folder:
            Path(folder, "quizzes").mkdir()
            for name, text in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, encoding="utf-8")
            course = cls(Path(folder), frozen)
            course.origin, course._texts = None, files
            for name in course.references.paths:
                with suppress(GraderError):  # it may be here only because a text has its name
                    course.references.reference(name)
            for id in course.entries:
                course.problem(id)
        return course

    def on(self, frozen: Files) -> "Course":
        """This course, on a release's copy of the built-in one."""
        return Course(self.origin, frozen) if frozen else self

    def ids(self) -> list[str]:
        """Every id that can be selected. A course may use built-in problems by name."""
        return list(dict.fromkeys(id for layer in self._layers() for id in layer.entries))

    def is_own(self, id: str) -> bool:
        """Whether the problem is an instructor's, and not built in."""
        return self.origin is not None and id in self.entries

    def sources(self, id: str) -> Sources:
        """Any word that is a reference's name counts as a call, so that none is missed."""
        found = Sources({}, {})
        waiting = [(next(c for c in self._layers() if id in c.entries), self.entry(id).path)]
        while waiting:
            layer, path = waiting.pop()
            files = found.own if layer.origin else found.built_in
            if (name := path.relative_to(layer.root).as_posix()) in files:
                continue
            files[name] = layer._texts[name] if name in layer._texts else read_text(path)
            words = {path.stem, *re.findall(r"\w+", files[name])}
            for holder in layer._layers():
                paths = holder.references.paths
                waiting += [(holder, Path(paths[word])) for word in sorted(words & paths.keys())]
                words -= paths.keys()
        return found

    def folders(self) -> list[Path]:
        """Where keys are kept."""
        names = (*FOLDERS, LABS_FOLDER)
        return [root / name for root in (self.root, BUILT_IN) for name in names]

    def entry(self, id: str) -> Entry:
        if id not in self.entries and self._built_in:
            return self._built_in.entry(id)
        return self.entries[id]

    def problem(self, id: str) -> Problem:
        if id not in self.entries and self._built_in:
            return self._built_in.problem(id)
        if id not in self._loaded:
            entry = self.entries[id]
            problem = _loader(entry.kind)(entry.path, entry.topic, self.references)
            # The built-in course is proven sound, so its mistakes can wait until they are needed.
            if self.origin:
                problem.check()
            self._loaded[id] = problem
        return self._loaded[id]

    def lesson(self, topic: str) -> Lesson | None:
        if topic not in self._lessons:
            return self._built_in.lesson(topic) if self._built_in else None
        fields = load_yaml(self._lessons[topic].path).fields(["title", "order", "text"], ())
        title, text = (Text(fields[key], Scope(self.references)) for key in ("title", "text"))
        return Lesson(title, fields["order"].number(), text)

    def topics(self) -> list[dict[str, str]]:
        """Each id's topic: the course's own problems, then the built-in ones."""
        own: dict[str, str] = {}
        built_in: dict[str, str] = {}
        for layer in reversed(self._layers()):
            topics = own if layer.origin else built_in
            topics.update((id, entry.topic) for id, entry in layer.entries.items())
        return [own, built_in] if self.origin else [built_in]

    def problems(self, ids: Iterable[str]) -> list[Problem]:
        """The problems in teaching order."""
        problems = list(map(self.problem, ids))
        topics = {problem.topic for problem in problems}
        lessons = {topic: self.lesson(topic) for topic in topics} if len(topics) > 1 else {}
        places = {topic: lesson.order for topic, lesson in lessons.items() if lesson}
        return sorted(
            problems, key=lambda p: (places.get(p.topic, float("inf")), p.topic, p.order, p.id)
        )

    def _layers(self) -> list["Course"]:
        """This course, then each that it falls back on."""
        return [self, *(self._built_in._layers() if self._built_in else ())]

    def _find(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[Entry]:
        top, kind = str(self.root / folder), "quiz" if folder == "quizzes" else "exercise"
        for parent, folders, files in os.walk(top):
            folders[:] = sorted(name for name in folders if name[0] not in "._")
            topic = parent[len(top) + 1 :].partition(os.sep)[0] or "general"
            for name in sorted(files):
                if name.lower().endswith(suffixes) and name[0] not in "._~":
                    yield Entry(name.rpartition(".")[0], f"{parent}{os.sep}{name}", kind, topic)


def _by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    seen: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        alike = seen.setdefault((entry.kind, plain_name(entry.id)), entry)
        for first in (found.setdefault(entry.id, entry), alike):
            if first is not entry:
                cause = f"Duplicate id '{entry.id}': {first.file} has it too."
                raise Node(entry.path, 1, "").error(cause, "Rename one of the files.")
    return found


def _loader(kind: str) -> Callable[[Path, str, References], Problem]:
    """A folder of problems is loaded by the package of the same name, on first use."""
    package = import_module(f"grader.{_KIND_FOLDERS[kind]}.spec")
    load: Callable[[Path, str, References], Problem] = package.load
    return load


@lru_cache(maxsize=4)
def _thawed(files: tuple[tuple[str, str], ...]) -> Course:
    return Course.of_files(dict(files))


@cache
def _built_in() -> Course:
    return Course()
