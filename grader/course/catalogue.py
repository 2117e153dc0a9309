"""A course folder: finds its problems, and loads each when it is first asked for."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grader.course.expressions import Scope
from grader.course.problem import Problem
from grader.course.references import References
from grader.course.text import Text
from grader.course.yamlfile import Node, load_yaml
from grader.errors import GraderError

FOLDERS = ("exercises", "quizzes", "solutions", "lessons")
_YAML = (".yaml", ".yml")
PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the course inside the package; a checkout has it alongside.
BUILT_IN = PACKAGE / "builtin" if (PACKAGE / "builtin").is_dir() else PACKAGE.parent


class Entry(NamedTuple):
    path: Path
    kind: str
    topic: str


class Lesson(NamedTuple):
    title: Text
    order: float
    text: Text


class Course:
    def __init__(self, root: Path | None = None) -> None:
        self.root = root or BUILT_IN
        if not any((self.root / folder).is_dir() for folder in FOLDERS):
            raise GraderError(
                f"{self.root} is not a course: it has no exercises, quizzes or solutions folder."
            )
        self._built_in = None if self.root.resolve() == BUILT_IN else _built_in()
        problems = [*self._find("exercises", _YAML), *self._find("quizzes", _YAML)]
        self.entries = _by_id(problems)
        solutions = _by_id(self._find("solutions", (".py",)))
        self.references: References = References(
            {name: entry.path for name, entry in solutions.items()},
            self._built_in.references if self._built_in else None,
        )
        self._lessons = _by_id(self._find("lessons", _YAML))
        self._loaded: dict[str, Problem] = {}

    def ids(self) -> list[str]:
        """Every id that can be selected. A course may use built-in problems by name."""
        return list({**self.entries, **(self._built_in.entries if self._built_in else {})})

    def is_own(self, id: str) -> bool:
        """Whether the problem is an instructor's, and not built in."""
        return self._built_in is not None and id in self.entries

    def folders(self) -> list[Path]:
        """Where keys are kept."""
        return [root / folder for root in (self.root, BUILT_IN) for folder in FOLDERS]

    def entry(self, id: str) -> Entry:
        return (
            self.entries[id]
            if id in self.entries or not self._built_in
            else self._built_in.entry(id)
        )

    def problem(self, id: str) -> Problem:
        if id not in self.entries and self._built_in:
            return self._built_in.problem(id)
        if id not in self._loaded:
            entry = self.entries[id]
            self._loaded[id] = _loader(entry.kind)(entry.path, entry.topic, self.references)
        return self._loaded[id]

    def lesson(self, topic: str) -> Lesson | None:
        if topic not in self._lessons:
            return self._built_in.lesson(topic) if self._built_in else None
        fields = load_yaml(self._lessons[topic].path).fields(["title", "order", "text"], ())
        title, text = (Text(fields[key], Scope(self.references)) for key in ("title", "text"))
        return Lesson(title, fields["order"].number(), text)

    def topics(self) -> list[dict[str, str]]:
        """Each id's topic: the course's own problems, then the built-in ones."""
        courses = filter(None, (self, self._built_in))
        return [{id: entry.topic for id, entry in course.entries.items()} for course in courses]

    def problems(self, ids: Iterable[str]) -> list[Problem]:
        """The problems in teaching order."""
        problems = list(map(self.problem, ids))
        topics = {problem.topic for problem in problems}
        lessons = {topic: self.lesson(topic) for topic in topics} if len(topics) > 1 else {}
        places = {topic: lesson.order for topic, lesson in lessons.items() if lesson}
        return sorted(
            problems, key=lambda p: (places.get(p.topic, float("inf")), p.topic, p.order, p.id)
        )

    def _find(self, folder: str, suffixes: tuple[str, ...]) -> Iterator[Entry]:
        top = self.root / folder
        for parent, folders, files in os.walk(top):
            folders[:] = sorted(name for name in folders if name[0] not in "._")
            topic = (*Path(parent).relative_to(top).parts, "general")[0]
            for name in sorted(files):
                if name.lower().endswith(suffixes) and name[0] not in "._~":
                    yield Entry(
                        Path(parent, name), "quiz" if folder == "quizzes" else "exercise", topic
                    )


def plain_name(name: str) -> str:
    """A name without what people vary in typing it: case, spaces, hyphens and underscores."""
    return "".join(filter(str.isalnum, name.casefold()))


def _by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    seen: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        id = entry.path.stem
        for first in (
            found.setdefault(id, entry),
            seen.setdefault((entry.kind, plain_name(id)), entry),
        ):
            if first is not entry:
                raise Node(entry.path, 1, "").error(
                    f"Duplicate id '{id}': {first.path} has it too.", "Rename one of the files."
                )
    return found


def _loader(kind: str) -> Callable[[Path, str, References], Problem]:
    if kind == "quiz":
        from grader.course.quiz import load_quiz

        return load_quiz
    from grader.course.exercise import load_exercise

    return load_exercise


@cache
def _built_in() -> Course:
    return Course()
