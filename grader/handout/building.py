"""A problem as a handout stores it: every page, and no key."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from grader import language
from grader.course.catalogue import Course
from grader.course.storage import stored
from grader.engine.book import Page
from grader.exercises.drawn_trials import DrawnTrials
from grader.exercises.page import ExercisePage
from grader.exercises.spec import Exercise, Form, is_drawn
from grader.exercises.trials import Case, Said, Trial
from grader.handout.book import StoredPage, StoredProblem
from grader.handout.exercises import PublicCase, PublicExercise, Translations
from grader.quizzes.frozen import Frozen
from grader.quizzes.page import QuizPage
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import POOL, Variant, released_variant
from grader.sandbox.protocol import Raised

T = TypeVar("T")
_PUBLIC_DRAWS = 2
_SMALL_EDGE = 50  # numbers in its arguments
_PUBLIC_SECRET = "public"
_LEAST_SECONDS = 0.5  # less would time a first call's set-up, and not the work


def handed_out(
    course: Course, hints: bool, secret: str, job: tuple[str, float, list[Frozen] | None]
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
        variants = [released_variant(problem, slot, secret) for slot in range(POOL)]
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
    trials = DrawnTrials(_with_public_cases(exercise), _PUBLIC_SECRET)
    # A mistake in a random function is known by a test, which would give the key away.
    mistakes = () if exercise.properties else trials.exercise.mistakes
    combinations = [*trials.combinations(1), *trials.combinations(2)] if mistakes else []
    return PublicExercise(
        trials.parameters,
        trials.read_parameters,
        _seconds(exercise, trials.exercise),
        trials.times,
        cases=[_public_case(trials, case) for case in dict.fromkeys(t.case for t in trials.all)],
        properties=[
            (
                each.name,
                "True" if each.holds.calls_references else each.holds.source,
                _said(each.say),
            )
            for each in exercise.properties
        ],
        mistakes=[(each.id, _said(each.say)) for each in mistakes if each.say],
        outcomes=[
            (list(map(mistakes.index, forms)), [_outcome(trials, forms, t) for t in trials.all])
            for forms in combinations
        ],
    )


def _seconds(graded: Exercise, public: Exercise) -> float:
    """Each call gets the time that it will have in grading, which makes more of them."""
    share = _calls(public) / _calls(graded)
    return min(graded.seconds, max(graded.seconds * share, _LEAST_SECONDS))


def _calls(exercise: Exercise) -> int:
    return sum(
        (case.draws + len(case.edges)) * (case.repeats or exercise.times)
        for case in filter(None, [exercise.example, *exercise.cases])
    )


def _with_public_cases(exercise: Exercise) -> Exercise:
    """A fixed input is the same when it is graded, so only drawn edges are shown."""
    cases = [
        replace(case, draws=min(case.draws, _PUBLIC_DRAWS), edges=(*filter(is_drawn, case.edges),))
        for case in exercise.cases
        if not case.hidden
    ]
    if cases:
        return replace(exercise, cases=tuple(cases))
    if exercise.example:
        return replace(exercise, cases=(exercise.example,), example=None)
    cause = "Every case is hidden, so the statement would give one away."
    raise exercise.error(cause, "Add an 'example'.")


def _public_case(trials: DrawnTrials, case: Case) -> PublicCase:
    own = [trial for trial in trials.all if trial.case is case]
    try:
        calls = [(stored(trial.arguments), stored(trial.expected), trial.edge) for trial in own]
    except TypeError as error:
        raise trials.exercise.error(f"A case cannot go into a handout: {error}.") from error
    is_example = case is trials.example
    return PublicCase(case.name, case.tolerance, case.extreme, case.repeats, is_example, calls)


def _said(text: Said) -> Translations:
    return Translations(_in_each_language(text.plain))


def _outcome(trials: DrawnTrials, forms: tuple[Form, ...], trial: Trial) -> object:
    """Most results on edges would make a handout large, and diagnosis can do without them."""
    if trial.edge and (len(forms) > 1 or trial.size > _SMALL_EDGE):
        return None
    result = trials.made_by(forms, trial)
    if isinstance(result, Raised) and "'" in result.message:  # it quotes a name in our code
        return stored(Raised(result.kind, ""))
    return stored(result)
