"""A released handout as a problem set. It can mark code on public cases, and read typed answers."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from grader import language
from grader.course.storage import restored
from grader.engine.problem_set import ProblemSet
from grader.handout.exercises import PublicExercise, PublicTrials
from grader.quizzes.marking import mark_readability
from grader.quizzes.typed.blanks import Blank
from grader.quizzes.variants import pool_slot
from grader.render.listing import Summary
from grader.render.plot import Plot
from grader.render.records import read_part, read_record
from grader.results import Mark
from grader.submission.sheet import SectionAnswers


class StoredPage(msgspec.Struct, frozen=True, omit_defaults=True):
    title: str
    statement: str
    start: str
    hints: list[str] = []
    figure: Any = None
    blanks: dict[str, Blank] = {}
    fingerprint: str = ""

    @property
    def solution(self) -> None:
        return None

    @property
    def plot(self) -> Plot | None:
        return Plot(*restored(self.figure)) if self.figure else None


class StoredProblem(msgspec.Struct, frozen=True):
    kind: str
    topic: str
    points: float
    pages: list[dict[str, StoredPage]]  # for each variant, by language
    exercise: PublicExercise | None = None


class Handout(msgspec.Struct, frozen=True, kw_only=True):
    format: int = 1
    problems: dict[str, StoredProblem]


class _Unread(msgspec.Struct):
    """A `StoredProblem` with its bulk left as JSON until it is needed."""

    kind: str
    topic: str
    points: float
    pages: list[msgspec.Raw]
    exercise: msgspec.Raw


class _Index(msgspec.Struct):
    problems: dict[str, _Unread]


class HandoutProblems(ProblemSet):
    has_keys = False

    def __init__(self, path: Path) -> None:
        self.handout = self._path = path
        self._problems = read_record(path, _Index).problems
        self.kinds = {id: problem.kind for id, problem in self._problems.items()}
        self.topics = [{id: problem.topic for id, problem in self._problems.items()}]
        self.key_folders = []

    def points(self, words: Iterable[str]) -> dict[str, float]:
        return {id: self._problems[id].points for id in super().points(words)}

    def in_order(self, ids: Iterable[str]) -> list[str]:
        wanted = set(ids)
        return [id for id in self._problems if id in wanted]

    def summary(self, id: str) -> Summary:
        problem = self._problems[id]
        return Summary(id, problem.kind, problem.topic, self.page(id, "").title, [])

    def page(self, id: str, student: str, fingerprint: str = "") -> StoredPage:
        variants = self._problems[id].pages
        versions = variants[pool_slot(id, student) if self.kinds[id] == "quiz" else 0]
        return read_part(self._path, versions, dict[str, StoredPage])[language.current.get()]

    def trials(self, id: str) -> PublicTrials:
        exercise = self._problems[id].exercise
        return PublicTrials(id, read_part(self._path, exercise, PublicExercise))

    def steps(self, id: str) -> list[str]:
        return list(self.page(id, "").blanks)

    def mark_answers(self, id: str, student: str, filled: SectionAnswers) -> Mark | None:
        page = self.page(id, student)
        fits = filled.fingerprint in ("", page.fingerprint)
        return mark_readability(id, page.blanks, filled.texts) if fits else None
