"""A problem as a handout stores it: every page, and no key."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from grader import language
from grader.course.catalogue import Course
from grader.course.drawn_trials import DrawnTrials
from grader.course.exercise import Exercise, is_drawn
from grader.course.frozen import Frozen
from grader.course.quiz import Quiz
from grader.course.storage import stored
from grader.course.variants import POOL, Variant, draw_variant, pool_seed
from grader.practice.book import Page
from grader.practice.course_book import ExercisePage, QuizPage
from grader.practice.handout import StoredPage, StoredProblem
from grader.practice.public_trials import PublicCase, PublicExercise, Translations
from grader.runner.protocol import Raised

T = TypeVar("T")
_PUBLIC_DRAWS = 2
_PUBLIC_SECRET = "public"


def handed_out(
    course: Course, hints: bool, job: tuple[str, float, list[Frozen] | None]
) -> tuple[StoredProblem, list[Frozen]]:
    """From an id, its points and any numbers already released. A quiz's numbers come back too."""
    id, points, pool = job
    problem = course.problem(id)
    if isinstance(problem, Exercise):
        pages = [_pages(ExercisePage(problem), hints, None)]
        return StoredProblem(problem.kind, problem.topic, points, pages, _public(problem)), []
    assert isinstance(problem, Quiz)
    if pool:
        variants = [each.variant(problem, slot) for slot, each in enumerate(pool)]
    else:
        variants = [draw_variant(problem, pool_seed(slot)) for slot in range(POOL)]
        pool = list(map(Frozen.of, variants))
    pages = [_pages(QuizPage(variant), hints, variant) for variant in variants]
    return StoredProblem(problem.kind, problem.topic, points, pages), pool


def _in_each_language(make: Callable[[], T]) -> dict[str, T]:
    versions = {}
    for code in language.LANGUAGES:
        with language.using(code):
            versions[code] = make()
    return versions


def _pages(page: Page, hints: bool, variant: Variant | None) -> dict[str, StoredPage]:
    def made() -> StoredPage:
        plot, steps = page.plot, variant.quiz.asked if variant else []
        return StoredPage(
            page.title,
            page.statement,
            page.start,
            page.hints if hints else [],
            stored(list(plot)) if plot else None,
            {step.name: step.blank(variant.shown[step.name]) for step in steps if variant},
            variant.fingerprint if variant else "",
        )

    return _in_each_language(made)


def _public(exercise: Exercise) -> PublicExercise:
    cases = [
        replace(
            each, draws=min(each.draws, _PUBLIC_DRAWS), edges=tuple(filter(is_drawn, each.edges))
        )
        for each in exercise.cases
        if not each.hidden
    ]
    if not (cases or exercise.example):
        raise exercise.error(
            "Every case is hidden, so the statement would give one away.", "Add an 'example'."
        )
    shown = replace(exercise, cases=tuple(cases))
    if exercise.example and not cases:
        shown = replace(exercise, cases=(exercise.example,), example=None)
    trials = DrawnTrials(shown, _PUBLIC_SECRET)
    properties = [
        (
            each.name,
            "True" if each.holds.calls_references else each.holds.source,
            Translations(_in_each_language(each.say.plain)),
        )
        for each in exercise.properties
    ]
    mistakes = () if properties else shown.mistakes
    try:
        calls = {t: (stored(t.arguments), stored(t.expected), t.edge) for t in trials.all}
    except TypeError as error:
        raise exercise.error(f"A case cannot go into a handout: {error}.") from error
    return PublicExercise(
        trials.parameters,
        trials.read_parameters,
        trials.seconds,
        trials.times,
        [
            PublicCase(
                case.name,
                case.tolerance,
                case.extreme,
                case is trials.example,
                [calls[t] for t in trials.all if t.case is case],
            )
            for case in dict.fromkeys(trial.case for trial in trials.all)
        ],
        properties,
        [
            (each.id, Translations(_in_each_language(each.say.plain)))
            for each in mistakes
            if each.say
        ],
        [
            (
                [mistakes.index(form) for form in forms],
                [stored(_without_code(trials.made_by(forms, t))) for t in trials.all],
            )
            for size in (1, 2)
            for forms in trials.combinations(size)
            if mistakes
        ],
    )


def _without_code(result: T) -> T | Raised:
    """Some exceptions quote the names in the code that raised them."""
    quotes_code = isinstance(result, Raised) and "'" in result.message
    return Raised(result.kind, "") if isinstance(result, Raised) and quotes_code else result
