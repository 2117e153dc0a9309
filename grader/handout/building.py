"""A problem as a handout stores it: every page, and no key."""

from grader import language
from grader.course.catalogue import Course
from grader.course.storage import stored
from grader.engine.problem_set import Page
from grader.exercises.page import ExercisePage
from grader.exercises.spec import Exercise
from grader.handout.exercises import public_exercise
from grader.handout.reading import StoredPage, StoredProblem
from grader.quizzes.frozen import FrozenVariant
from grader.quizzes.page import QuizPage
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import POOL, Variant, released_variant


def handed_out(
    course: Course, hints: bool, secret: str, job: tuple[str, float, list[FrozenVariant] | None]
) -> tuple[StoredProblem, list[FrozenVariant]]:
    """From an id, its points and any numbers already released. A quiz's numbers come back too."""
    id, points, pool = job
    problem = course.problem(id)
    if isinstance(problem, Exercise):
        pages = [_pages(ExercisePage(problem), hints, None)]
        return StoredProblem(
            problem.kind, problem.topic, points, pages, public_exercise(problem)
        ), []
    assert isinstance(problem, Quiz)
    if pool:
        variants = [each.variant(problem, slot) for slot, each in enumerate(pool)]
    else:
        variants = [released_variant(problem, slot, secret) for slot in range(POOL)]
        pool = list(map(FrozenVariant.of, variants))
    pages = [_pages(QuizPage(variant), hints, variant) for variant in variants]
    return StoredProblem(problem.kind, problem.topic, points, pages), pool


def _pages(page: Page, hints: bool, variant: Variant | None) -> dict[str, StoredPage]:
    def made() -> StoredPage:
        plot = page.plot
        return StoredPage(
            page.title,
            page.statement,
            page.start,
            page.hints if hints else [],
            stored(list(plot)) if plot else None,
            variant.blanks if variant else {},
            variant.fingerprint if variant else "",
        )

    return language.in_each(made)
