"""A course as a book: with keys, worked solutions and numbers for any id."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from grader.course.catalogue import Course, Lesson
from grader.course.drawn_trials import DrawnTrials
from grader.course.exercise import Exercise
from grader.course.figure import Plot
from grader.language import _
from grader.marking.results import Mark, Part, mark_from
from grader.output import solutions, starters, statements
from grader.output.listing import Summary
from grader.output.wrapping import unwrapped
from grader.practice.book import Book, Page
from grader.practice.sheet import Filled

if TYPE_CHECKING:
    from grader.course.frozen import Record
    from grader.course.quiz import Quiz
    from grader.course.variants import Variant

PRACTICE_SECRET = "practice"


@dataclass(frozen=True)
class LessonPage:
    lesson: Lesson

    @property
    def title(self) -> str:
        return self.lesson.title.plain()

    @property
    def statement(self) -> str:
        return unwrapped(self.lesson.text.plain())


@dataclass(frozen=True)
class ExercisePage:
    exercise: Exercise
    plot = None

    @property
    def title(self) -> str:
        return self.exercise.title.plain()

    @property
    def statement(self) -> str:
        signature = starters.signature(self.exercise)
        return f"    {signature}\n\n{statements.exercise_statement(self.exercise)}"

    @property
    def start(self) -> str:
        return starters.starter(self.exercise)

    @property
    def hints(self) -> list[str]:
        return [unwrapped(hint.plain()) for hint in self.exercise.hints]

    @property
    def solution(self) -> str:
        return solutions.exercise_solution(self.exercise)


@dataclass(frozen=True)
class QuizPage:
    variant: Variant

    @property
    def title(self) -> str:
        return self.variant.quiz.title.plain()

    @property
    def statement(self) -> str:
        return statements.quiz_statement(self.variant)

    @property
    def start(self) -> str:
        return starters.sheet_section(self.variant)

    @property
    def hints(self) -> list[str]:
        return [unwrapped(hint.plain(self.variant.values)) for hint in self.variant.quiz.hints]

    @property
    def solution(self) -> str:
        question = statements.quiz_introduction(self.variant)
        return f"{question}\n\n{solutions.quiz_solution(self.variant)}"

    @property
    def plot(self) -> Plot | None:
        figure = self.variant.quiz.figure
        return figure.plot(self.variant.values) if figure else None


class CourseBook(Book):
    has_keys = True

    def __init__(
        self,
        course: Course,
        secret: str = PRACTICE_SECRET,
        textbook: bool = False,
        record: Record | None = None,
    ) -> None:
        course = course.on(record.built_in) if record else course
        self.course, self._secret, self._textbook = course, secret, textbook
        self.origin = course.origin
        self._frozen = record.variants if record else {}
        self.kinds = {id: course.entry(id).kind for id in course.ids()}
        self.topics, self.key_folders = course.topics(), course.folders()
        self._trials: dict[str, DrawnTrials] = {}
        self._released = cache(self._thaw)
        self.variant = lru_cache(maxsize=256)(self._variant)

    def in_order(self, ids: Iterable[str]) -> list[str]:
        return [problem.id for problem in self.course.problems(ids)]

    def lesson(self, topic: str) -> LessonPage | None:
        lesson = self.course.lesson(topic)
        return LessonPage(lesson) if lesson else None

    def summary(self, id: str) -> Summary:
        problem = self.course.problem(id)
        return Summary(
            id, problem.kind, problem.topic, problem.title.plain(), problem.mistake_ids()
        )

    def page(self, id: str, student: str, fingerprint: str = "") -> Page:
        if isinstance(problem := self.course.problem(id), Exercise):
            return ExercisePage(problem)
        variant = self.variant(id, student, fingerprint) or self.variant(id, student, "")
        assert variant
        return QuizPage(variant)

    def trials(self, id: str) -> DrawnTrials:
        if id not in self._trials:
            exercise = self.course.problem(id)
            assert isinstance(exercise, Exercise)
            self._trials[id] = DrawnTrials(exercise, self._secret)
        return self._trials[id]

    def quiz(self, id: str) -> Quiz:
        return cast("Quiz", self.course.problem(id))

    def steps(self, id: str) -> list[str]:
        return [step.name for step in self.quiz(id).asked]

    def mark_answers(self, id: str, student: str, filled: Filled) -> Mark | None:
        from grader.course.variants import RELEASED  # late, as checking code needs none of these
        from grader.marking.quiz import mark_quiz

        is_open = id not in self._frozen and not self._textbook
        if is_open and filled.fingerprint.startswith(RELEASED):
            cause = _(
                "Not marked: this sheet is from a handout, and only its release has the numbers. "
                "The instructor must pass the release's folder to `grader grade`."
            )
            parts = [Part(step, "unreadable") for step in self.steps(id)]
            return mark_from(id, "quiz", parts, []).holding(cause)
        variant = self.variant(id, student, filled.fingerprint)
        return mark_quiz(variant, filled.texts) if variant else None

    def _variant(self, id: str, student: str, fingerprint: str) -> Variant | None:
        """The numbers that this student was shown, or None if the fingerprint is of others."""
        from grader.course.variants import draw_variant, pool_slot, textbook_variant, variant_shown

        if self._textbook:
            return textbook_variant(self.quiz(id))
        if id in self._frozen:
            slot = pool_slot(id, student)
            fits = fingerprint in ("", self._frozen[id][slot].fingerprint)
            return self._released(id, slot) if fits else None
        if fingerprint:
            return variant_shown(self.quiz(id), student, fingerprint)
        return draw_variant(self.quiz(id), student)

    def _thaw(self, id: str, slot: int) -> Variant:
        return self._frozen[id][slot].variant(self.quiz(id), slot)
