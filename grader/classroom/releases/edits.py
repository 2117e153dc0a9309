"""Edits after a release: a fix to a key is taken in, and a change to what was shown is refused."""

import hashlib
from collections.abc import Collection, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from grader import language
from grader.classroom.releases import shown
from grader.classroom.releases.shown import Display
from grader.course.catalogue import Course
from grader.course.problem import Problem
from grader.engine.record import Record
from grader.errors import CourseError, GraderError
from grader.exercises.page import signature
from grader.exercises.spec import Exercise
from grader.handout.reading import Handout, StoredProblem
from grader.quizzes.frozen import FrozenVariant
from grader.quizzes.page import QuizPage
from grader.quizzes.spec import Quiz
from grader.quizzes.variants import Variant
from grader.render.records import read_record
from grader.submission.filenames import HANDOUT_NAME
from grader.textfiles import read_text

REWORDED_NAME = "reworded.txt"
_WAY_OUT = (
    "Students were shown the released version, so put it back; keys may change. "
    "To set the new version, release it into another folder."
)
_EXCERPT = 50


class _Rewording(NamedTuple):
    what: str
    before: str
    after: str

    def __str__(self) -> str:
        pairs = enumerate(zip_longest(self.before, self.after))
        first = next((place for place, (old, new) in pairs if old != new), 0)
        start = max(first - _EXCERPT // 2, 0)
        before, after = (_excerpt(text, start) for text in (self.before, self.after))
        return f"Since the release, {self.what} has changed from {before} to {after}."


def with_edits(record: Record, course: Course, ids: list[str], folder: Path | None) -> Record:
    """The record, with these problems as the course now has them.

    `folder` is the release's. With none, no mark is at stake, and only the form has to be the same.
    """
    course, variants = course.on(record.built_in), dict(record.variants)
    known = course.ids()
    for id in ids:
        if id not in known or (id in record.own and not course.is_own(id)):
            raise GraderError(
                f"The release took '{id}' from another course. Pass the same --course."
            )
    edited = [id for id in ids if course.sources(id).own != record.own_files.get(id)]
    faults = []
    for id in edited:
        try:
            if pool := _checked(record, course, id, folder):
                variants[id] = list(map(FrozenVariant.of, pool))
        except CourseError as error:
            faults.append(str(error))
    if faults:
        raise CourseError("\n".join(faults))
    own = [id for id in record.assignment.points if id in record.own or course.is_own(id)]
    return replace(record.with_sources(course, edited), own=own, variants=variants)


def _checked(record: Record, course: Course, id: str, folder: Path | None) -> list[Variant]:
    """Raises unless the edit may stand. Returns a quiz's variants, with their new keys."""
    now, pool = course.problem(id), record.variants.get(id, [])
    if isinstance(now, Quiz) != bool(pool):
        raise now.error(f"'{id}' was released as another kind of problem.", _WAY_OUT)
    if id in record.own_files:
        before = Course.of_files(record.own_files[id], record.built_in).problem(id)
        variants, rewordings = _against_sources(before, now, pool)
    else:
        variants, rewordings = _against_handout(_handed_out(folder, id), now, pool)
    if folder and rewordings:
        _check_accepted(now, rewordings, folder / REWORDED_NAME)
    if folder and course.is_own(id):
        from grader.authoring.verify import verify_edit  # late, as most runs have no edit

        if errors := verify_edit(course, id, variants).errors:
            raise CourseError("\n".join([*errors, f"As edited, '{id}' fails `verify`."]))
    return variants


def _against_sources(
    before: Problem, now: Problem, pool: list[FrozenVariant]
) -> tuple[list[Variant], list[_Rewording]]:
    if isinstance(before, Exercise) and isinstance(now, Exercise):
        return [], list(_compared(now, *map(shown.exercise_display, (before, now))))
    assert isinstance(before, Quiz)
    assert isinstance(now, Quiz)
    _check_names(now, "asked step", [s.name for s in before.asked], [s.name for s in now.asked])
    used = shown.used_givens(before) | shown.used_givens(now)
    _check_names(now, "given value", used & before.given.keys(), used & now.given.keys())
    for old, new in ((step, now.steps[step.name]) for step in before.asked):
        if type(old) is not type(new):
            cause = f"Since the release, the kind of '{new.name}' has changed."
            raise new.definition.node.error(cause, _WAY_OUT)
    variants = _revised(before, now, pool)
    rewordings: list[_Rewording] = []
    for slot, variant in enumerate(variants):
        released = shown.quiz_display(pool[slot].variant(before, slot))
        rewordings += _compared(now, released, shown.quiz_display(variant))
    return variants, rewordings


def _revised(before: Quiz, now: Quiz, pool: list[FrozenVariant]) -> list[Variant]:
    """A key may lie in a given value, so edits to those apply too, unless they redraw the page."""
    redrawn: set[str] = set()
    reworked: set[str] = set()
    for name, formula in now.given.items():
        old = before.given.get(name, formula)
        if old.source != formula.source or formula.variables & redrawn:
            redrawn.add(name)
        is_fixed = not shown.is_drawn(old) and not shown.is_drawn(formula)
        if is_fixed and (old.source != formula.source or formula.variables & reworked):
            reworked.add(name)
    kept = [each.variant(now, slot, reworked) for slot, each in enumerate(pool)]
    if redrawn == reworked:
        return kept
    try:
        fresh = [each.variant(now, slot, redrawn) for slot, each in enumerate(pool)]
        is_alike = list(map(shown.quiz_display, fresh)) == list(map(shown.quiz_display, kept))
    except CourseError:  # new ranges, which were never checked for fairness
        return kept
    return fresh if is_alike else kept


def _check_names(now: Problem, what: str, old: Collection[str], new: Collection[str]) -> None:
    changes = [f"the {what} '{name}' is gone" for name in sorted(old) if name not in new]
    changes += [f"the {what} '{name}' is new" for name in sorted(new) if name not in old]
    if changes:
        raise now.error(f"Since the release, {' and '.join(changes)}.", _WAY_OUT)


def _compared(now: Problem, old: Display, new: Display) -> Iterator[_Rewording]:
    """Each change of wording. Any other change is an error."""
    for what in old.form | new.form:
        if old.form.get(what) != new.form.get(what):
            change = _Rewording(what, old.form.get(what, ""), new.form.get(what, ""))
            raise now.error(str(change), _WAY_OUT)
    for place in old.wording | new.wording:
        change = _Rewording(place.name, old.wording.get(place, ""), new.wording.get(place, ""))
        if change.before == change.after:
            continue
        for other, text in old.wording.items():
            if place.among and other.among == place.among and text == change.after:
                cause = f"Since the release, {place.name} has taken the text of {other.name}."
                raise now.error(cause, _WAY_OUT)
        if place != shown.EXAMPLE and not shown.keeps_numbers(change.before, change.after):
            raise now.error(f"{change} Its numbers differ.", _WAY_OUT)
        yield change


def _handed_out(folder: Path | None, id: str) -> StoredProblem | None:
    if folder and (path := folder / "handout" / HANDOUT_NAME).is_file():
        return read_record(path, Handout).problems.get(id)
    return None


def _against_handout(
    stored: StoredProblem | None, now: Problem, pool: list[FrozenVariant]
) -> tuple[list[Variant], list[_Rewording]]:
    """For a record of format 1 whose autograder, and so whose sources, are lost."""
    code = language.current.get()
    pages = [versions[code] for versions in stored.pages] if stored else []
    if isinstance(now, Exercise):
        for page in pages:
            released = Display({"the signature": page.statement.partition("\n")[0].strip()}, {})
            list(_compared(now, released, Display({"the signature": signature(now)}, {})))
        return [], []
    assert isinstance(now, Quiz)
    if pages:
        _check_names(now, "asked step", pages[0].blanks, [step.name for step in now.asked])
    variants = [each.variant(now, slot) for slot, each in enumerate(pool)]
    given = FrozenVariant.of(variants[0]).given.keys()
    _check_names(
        now, "given value", pool[0].given, given & {*pool[0].given, *shown.used_givens(now)}
    )
    place = shown.Place("the statement", code)
    rewordings: list[_Rewording] = []
    for page, variant in zip(pages, variants, strict=False):
        texts = (" ".join(each.statement.split()) for each in (page, QuizPage(variant)))
        rewordings += _compared(now, *(Display({}, {place: text}) for text in texts))
    return variants, rewordings


def _check_accepted(now: Problem, rewordings: list[_Rewording], path: Path) -> None:
    """The line names this very wording, so that it accepts no later edit."""
    digest = hashlib.sha256(repr([each.after for each in rewordings]).encode()).hexdigest()[:6]
    line = f"{now.id} {digest}"
    if not path.is_file() or line not in " ".join(read_text(path).split()):
        first = {each.what: each for each in reversed(rewordings)}
        raise now.error(
            " ".join(map(str, reversed(first.values()))),
            f"Put it back or, if it still asks the same, add this line to {path}: {line}",
        )


def _excerpt(text: str, start: int) -> str:
    if not text:
        return "nothing"
    opening = "…" if start else ""
    ending = "…" if len(text) > start + _EXCERPT else ""
    return f'"{opening}{text[start : start + _EXCERPT]}{ending}"'
