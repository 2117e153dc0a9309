"""Where a student's problems come from: a course, or a released handout that holds no keys."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Protocol

from grader import limits
from grader.course.assignment import Topics, select
from grader.course.names import plain_name
from grader.exercises.trials import Trials
from grader.render.listing import Summary
from grader.render.plot import Plot
from grader.results import Mark
from grader.submission.contents import read_contents
from grader.submission.filenames import plain_stem
from grader.submission.files import File, loaded, on_disk
from grader.submission.packing import without_earlier_zips
from grader.submission.sheet import DEFAULT_STUDENT, SectionAnswers, Sheet
from grader.submission.unpacking import opened_out
from grader.submission.work import Work
from grader.textfiles import UnreadableFile


class Reading(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def statement(self) -> str: ...


class Page(Reading, Protocol):
    """One problem, with one student's numbers, in the current language."""

    @property
    def start(self) -> str:
        """An exercise's starter, or a quiz's section of the answer sheet."""

    @property
    def hints(self) -> list[str]: ...
    @property
    def solution(self) -> str | None: ...
    @property
    def plot(self) -> Plot | None: ...


class ProblemSet(ABC):
    kinds: dict[str, str]  # each id that can be selected, and whether it is a quiz or an exercise
    topics: Topics
    key_folders: list[Path]
    has_keys: bool
    handout: Path | None = None
    origin: Path | None = None  # an instructor's course, which a student's folder remembers

    def points(self, words: Iterable[str]) -> dict[str, float]:
        """What the words select, in teaching order."""
        points = select(words, self.topics).points
        return {id: points[id] for id in self.in_order(points)}

    def of_kind(self, kind: str) -> list[str]:
        return [id for id in self.kinds if self.kinds[id] == kind]

    def own_work(self, folder: Path, about: Collection[str] = ()) -> Work:
        """If it is wanted only `about` some problems, others' files are read only where needed."""
        found = list(on_disk(folder, own=True, ignored=self.key_folders))
        files = list(opened_out(without_earlier_zips(found)))
        quizzes, exercises = self.of_kind("quiz"), self.of_kind("exercise")
        if about:
            others = {plain_name(id) for id in exercises if id not in about}
            wanted = [id for id in exercises if id in about]
            some = (file for file in files if not _is_only_about(file, others, wanted))
            work = Work(read_contents(some, quizzes), quizzes, own=True)
            if not (wanted and work.may_use(others)):
                return work
        return Work(read_contents(files, quizzes), quizzes, own=True)

    def attempted(self, work: Work) -> list[str]:
        """The problems that the work holds a file or a section for."""
        return [*work.exercises(self.of_kind("exercise")), *work.sheet.quizzes()]

    def own_page(self, id: str, sheet: Sheet) -> Page:
        """With the numbers that this sheet was written for."""
        return self.page(id, sheet.student or DEFAULT_STUDENT, sheet.fingerprint(id))

    def lesson(self, topic: str) -> Reading | None:
        return None

    @abstractmethod
    def in_order(self, ids: Iterable[str]) -> list[str]: ...

    @abstractmethod
    def summary(self, id: str) -> Summary: ...

    @abstractmethod
    def page(self, id: str, student: str, fingerprint: str = "") -> Page: ...

    @abstractmethod
    def trials(self, id: str) -> Trials: ...

    @abstractmethod
    def steps(self, id: str) -> list[str]:
        """The names of a quiz's asked steps."""

    @abstractmethod
    def mark_answers(self, id: str, student: str, filled: SectionAnswers) -> Mark | None:
        """None if the sheet's fingerprint is not of this student's numbers."""


def _is_only_about(file: File, others: set[str], wanted: list[str]) -> bool:
    """Whether it is another exercise's file that does not mention a wanted function."""
    is_script = file.name.endswith(".py") and file.size <= limits.TEXT_FILE_BYTES
    if not is_script or plain_stem(file.name) not in others:
        return False
    try:
        data = loaded(file).replace(b"\0", b"")  # so that UTF-16 is searched too
    except UnreadableFile:
        return False
    return not any(function.encode() in data for function in wanted)
