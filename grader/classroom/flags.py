"""What a person should judge. Nothing here changes a mark."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from grader.classroom.collecting import Submission
from grader.course.kinds.number import Number
from grader.course.names import normal_id
from grader.course.variants import Variant
from grader.marking.results import Mark, Result
from grader.practice.course_book import CourseBook
from grader.practice.work import Work

_TELLING_DIGITS = 4  # shorter answers fit other students' numbers by chance
_Answers = tuple[str, tuple[str, ...]]  # a quiz, and its numeric answers rounded as asked


class Trace(NamedTuple):
    """What is needed of one sheet to compare it with the others."""

    sheet_id: str
    files: str  # the same for the members of a group
    right: list[_Answers]
    suspect: list[_Answers]


def own_flags(submission: Submission, work: Work, result: Result) -> list[str]:
    flags = list(submission.flags)
    contents, sheet = work.contents, work.sheet
    if not submission.uploads:
        return [*flags, "Handed in nothing."]
    if not (contents.sources or contents.sheet_name):
        others = f" It has only {', '.join(contents.ignored[:3])}." * bool(contents.ignored)
        flags.append(f"No Python file, notebook or answer sheet was found.{others}")
    if unread := [
        name
        for name in contents.ignored
        if name.lower().endswith((".rar", ".7z", ".gz", ".tar", ".tgz"))
    ]:
        flags.append(f"{unread[0]} is not a zip, and was not opened.")
    if sheet.answer_count and not sheet.student:
        flags.append(
            f"The answer sheet has no id, and was marked on the numbers for {result.student}."
        )
    elif (
        sheet.answer_count
        and submission.aliases
        and normal_id(sheet.student) not in submission.aliases
    ):
        flags.append(
            f"The answer sheet has another id, {sheet.student}, and was marked on its numbers."
        )
    for mark in result.problems:
        unreadable = [part.name for part in mark.parts if part.status == "unreadable"]
        if not mark.marked:
            flags.append(f"{mark.id} is held. {mark.held}")
        elif unreadable:
            flags.append(
                f"{mark.id} is unreadable"
                + f": {', '.join(unreadable)}" * (mark.kind == "quiz")
                + "."
            )
    return flags


def trace(book: CourseBook, submission: Submission, work: Work, result: Result) -> Trace:
    found = Trace(
        work.sheet.student if work.sheet.answer_count else "", repr(submission.uploads[:1]), [], []
    )
    for mark in result.problems:
        if mark.kind != "quiz" or not any(part.read_as for part in mark.parts):
            continue
        variant = book.variant(mark.id, result.student, work.sheet.fingerprint(mark.id))
        assert variant
        typed = _typed(variant, mark)
        key = variant.sheet()
        found.right.append((mark.id, tuple(key[step.name] for step in _numeric(variant))))
        if mark.status == "correct":
            found.right.append(typed)
        elif not set(mark.mistakes) & set(variant.quiz.mistake_ids()) - _options(mark):
            digits = sum(len(text.lstrip("-0.")) for text in typed[1])
            found.suspect.extend([typed] * (digits >= _TELLING_DIGITS and typed != found.right[-1]))
    return found


def _options(mark: Mark) -> set[str]:
    return {id for id in mark.mistakes if "/" in id}


def _numeric(variant: Variant) -> list[Number]:
    return [step for step in variant.quiz.asked if isinstance(step, Number)]


def _typed(variant: Variant, mark: Mark) -> _Answers:
    read = {part.name: part.read_as for part in mark.parts}
    return mark.id, tuple(
        step.write(np.array(json.loads(text), dtype=float), variant.shown[step.name])
        if (text := read[step.name])
        else ""
        for step in _numeric(variant)
    )


def shared_flags(traces: dict[str, Trace]) -> Iterable[tuple[str, str]]:
    """Each student with something that only shows across the class."""
    sheets: defaultdict[str, dict[str, str]] = defaultdict(dict)
    owners: dict[_Answers, str] = {}
    for student, each in traces.items():
        sheets[normal_id(each.sheet_id)].setdefault(each.files, student)
        owners |= {answers: student for answers in each.right if answers not in owners}
    for student, each in traces.items():
        sharing = sheets[normal_id(each.sheet_id)]
        if each.sheet_id and len(sharing) > 1:
            other = next(name for files, name in sharing.items() if files != each.files)
            yield (
                student,
                f"The id {each.sheet_id} is on {len(sharing)} answer sheets, such as {other}'s.",
            )
        for answers in each.suspect:
            if owners.get(answers, student) != student:
                yield student, f"The answers to {answers[0]} fit the numbers of {owners[answers]}."
