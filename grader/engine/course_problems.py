"""A course as a problem set: with keys, worked solutions and numbers for any id."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, cast

from grader.course.catalogue import Course, Lesson
from grader.course.draws import PRACTICE_SECRET
from grader.engine.problem_set import Page, ProblemSet
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.page import ExercisePage
from grader.exercises.spec import Exercise
from grader.language import _
from grader.render.listing import Summary
from grader.render.wrapping import unwrapped
from grader.results import Mark, Part, mark_from
from grader.submission.sheet import SectionAnswers

if TYPE_CHECKING:
    from grader.engine.record import Record
    from grader.quizzes.spec import Quiz
    from grader.quizzes.variants import Variant


@dataclass(frozen=True)
class LessonPage:
    lesson: Lesson

    @property
    def title(self) -> str:
        return self.lesson.title.plain()

    @property
    def statement(self) -> str:
        return unwrapped(self.lesson.text.plain())


class CourseProblems(ProblemSet):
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
        from grader.quizzes.page import QuizPage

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

    def mark_answers(self, id: str, student: str, filled: SectionAnswers) -> Mark | None:
        from grader.quizzes.marking import mark_quiz
        from grader.quizzes.variants import RELEASED  # late, as checking code needs none of these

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
        from grader.quizzes.variants import draw_variant, pool_slot, textbook_variant, variant_shown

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
