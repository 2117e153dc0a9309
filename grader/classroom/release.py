"""Builds a handout for a whole class, and the instructor's record of it."""

import ast
import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from grader import language
from grader.classroom.gradescope import autograder_zip
from grader.course.assignment import Assignment, LatePolicy
from grader.course.catalogue import Course
from grader.course.drawn_trials import DrawnTrials
from grader.course.exercise import Exercise
from grader.course.frozen import RECORD_NAME, Frozen, Record
from grader.course.problem import Problem
from grader.course.quiz import Quiz
from grader.course.storage import stored
from grader.course.variants import POOL, Variant, draw_variant, pool_seed
from grader.language import _
from grader.output.records import read_record
from grader.output.wrapping import wrapped
from grader.practice.book import HANDOUT_NAME, Page
from grader.practice.course_book import ExercisePage, QuizPage
from grader.practice.handout import Handout, StoredPage, StoredProblem
from grader.practice.public_trials import PublicCase, PublicExercise, Translations
from grader.runner.protocol import Raised
from grader.textfiles import write_whole

T = TypeVar("T")
_PUBLIC_DRAWS = 2
_PUBLIC_SECRET = "public"


def release(
    course: Course, assignment: Assignment, out: Path, hints: bool, advance: Callable[[], None]
) -> list[str]:
    """Returns what the instructor should know. Releasing again keeps the numbers already shown."""
    earlier = read_record(out / RECORD_NAME, Record) if (out / RECORD_NAME).exists() else None
    frozen, secret = (earlier.variants, earlier.secret) if earlier else ({}, secrets.token_hex(16))
    problems, notes = {}, []
    for problem in course.problems(assignment.points):
        points = assignment.points[problem.id]
        if isinstance(problem, Quiz):
            variants = _pool(problem, frozen)
            pages = [_pages(QuizPage(variant), hints, variant) for variant in variants]
            problems[problem.id] = StoredProblem(problem.kind, problem.topic, points, pages)
        elif isinstance(problem, Exercise):
            pages = [_pages(ExercisePage(problem), hints, None)]
            problems[problem.id] = StoredProblem(
                problem.kind, problem.topic, points, pages, _public(problem)
            )
            notes += [
                f"{problem.id}: the handout does not test '{each.name}', which calls a reference."
                for each in problem.properties
                if each.holds.calls_references
            ]
        advance()
    own = [id for id in assignment.points if course.is_own(id)]
    out.mkdir(parents=True, exist_ok=True)
    record = Record(
        assignment=assignment,
        own=own,
        secret=secret,
        language=language.current.get(),
        variants=frozen,
    )
    write_whole(out / RECORD_NAME, msgspec.json.encode(record), mode=0o600)
    write_whole(
        out / "gradescope.zip", autograder_zip(course.root if own else None, record), mode=0o600
    )
    notes += _write(out / "handout", Handout(problems=problems), assignment)
    if public := _in_built_in_course(course.problems(assignment.points)):
        notes.append(
            f"Students can look up these answers in the built-in course: {', '.join(public)}."
        )
    return notes


def _pool(quiz: Quiz, frozen: dict[str, list[Frozen]]) -> list[Variant]:
    if quiz.id in frozen:
        return [each.variant(quiz, slot) for slot, each in enumerate(frozen[quiz.id])]
    variants = [draw_variant(quiz, pool_seed(slot)) for slot in range(POOL)]
    frozen[quiz.id] = list(map(Frozen.of, variants))
    return variants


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
        replace(each, draws=min(each.draws, _PUBLIC_DRAWS))
        for each in exercise.cases
        if not each.hidden
    ]
    if not (cases or exercise.example):
        raise exercise.error(
            "Every case is hidden, so the statement would give one away.", "Add an 'example'."
        )
    shown = (
        replace(exercise, cases=tuple(cases))
        if cases
        else replace(exercise, cases=tuple(filter(None, [exercise.example])), example=None)
    )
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
        calls = {trial: (stored(trial.arguments), stored(trial.expected)) for trial in trials.all}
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


def _write(folder: Path, handout: Handout, assignment: Assignment) -> list[str]:
    notes = []
    if (
        folder.exists()
    ):  # it may hold someone's solutions, which must be neither lost nor handed out
        earlier = next(
            path
            for n in count(1)
            if not (path := folder.with_name(f"earlier-handout-{n}")).exists()
        )
        notes.append(
            f"The handout that was there is now {folder.rename(earlier)}. The numbers are the same."
        )
    folder.mkdir()
    (folder / HANDOUT_NAME).write_bytes(msgspec.json.encode(handout))
    for id, problem in handout.problems.items():
        if problem.exercise:
            (folder / f"{id}.py").write_text(
                problem.pages[0][language.current.get()].start, "utf-8"
            )
    steps = _(
        "In this folder:\n\n"
        "    grader init . --student YOUR_ID\n"
        "    grader check\n"
        "    grader submit\n\n"
        "The first writes answers.ini with your own numbers. The second marks your code on public "
        "cases, and says whether your answers can be read. The third packs the file to upload."
    )
    due = _("Due {time}.", time=assignment.due.strftime("%F %R (UTC%z)")) if assignment.due else ""
    text = "\n\n".join(filter(None, [assignment.title, due, _late_policy(assignment.late), steps]))
    (folder / "README.txt").write_text(wrapped(text, 80) + "\n", "utf-8")
    return notes


def _late_policy(late: LatePolicy | None) -> str:
    if late is None:
        return ""
    lines = [_("Each day late, or part of one, costs {percent:g}%.", percent=100 * late.per_day)]
    if late.max_days is not None:
        lines.append(_("Work over {days:g} days late earns nothing.", days=late.max_days))
    return " ".join(lines)


def _in_built_in_course(problems: list[Problem]) -> list[str]:
    """Those that are built in, or are a built-in one under another name."""
    built_in = Course()
    copies = [each for each in problems if each.id not in built_in.entries]
    known = set(map(_essence, built_in.problems(built_in.entries))) if copies else set()
    return [
        each.id
        for each in problems
        if each.id in built_in.entries or each.id in built_in.references or _essence(each) in known
    ]


def _essence(problem: Problem) -> tuple[str, ...]:
    if isinstance(problem, Quiz):
        return tuple(step.definition.source for step in problem.steps.values())
    assert isinstance(problem, Exercise)
    body = problem.reference.definition.body
    return tuple(ast.unparse(line) for line in body if not isinstance(line, ast.Expr))
