"""Marks one quiz on a student's answer sheets. Of a few rival sections, the best counts."""

from typing import NamedTuple

from msgspec.structs import replace

from grader import limits
from grader.course.names import normal_id
from grader.engine.problem_set import ProblemSet
from grader.language import _
from grader.results import Finding, Mark, Part, Status, mark_from
from grader.submission import filenames
from grader.submission.sheet import DEFAULT_STUDENT, SectionAnswers
from grader.submission.work import Work


class _Attempt(NamedTuple):
    files: list[str]
    filled: SectionAnswers

    @property
    def answers(self) -> dict[str, object]:
        return {
            step: "".join(texts[0].split()) if isinstance(texts, list) else str(texts)
            for step, texts in self.filled.texts.items()
            if texts
        }


def mark_sections(
    problem_set: ProblemSet, id: str, work: Work, student: str
) -> tuple[Mark, list[str]]:
    """The mark, and what to tell of the choice between sheets."""
    attempts, foreign = _attempts(problem_set, id, work, student)
    if attempts:
        mark, told = _best(problem_set, id, work, student, attempts)
    else:
        mark, told = _blank(problem_set, id, work), []
    for file in foreign:
        other = work.sheets[file].student
        say = _("{file} is for another id, {student}.", file=file, student=other)
        told.append(say)
        is_practice = other == DEFAULT_STUDENT and attempts
        if mark.marked and not mark.done and not is_practice:
            mark = mark.holding(say)
    return mark, told


def _attempts(
    problem_set: ProblemSet, id: str, work: Work, student: str
) -> tuple[list[_Attempt], list[str]]:
    """The student's different sections for the quiz, and the sheets that answer it for others."""
    attempts: list[_Attempt] = []
    foreign = []
    for file, sheet in work.sheets.items():
        attempt = _Attempt([file], sheet.typed(id, problem_set.steps(id)))
        if not attempt.answers:
            continue
        if work.contents.other_sheets and normal_id(sheet.student or student) != normal_id(student):
            foreign.append(file)
        elif not any(_is_same(attempt, other) for other in attempts[: limits.RIVAL_SECTIONS + 1]):
            attempts.append(attempt)
    return attempts, foreign


def _is_same(one: _Attempt, other: _Attempt) -> bool:
    return one.answers == other.answers and one.filled.fingerprint == other.filled.fingerprint


def _best(
    problem_set: ProblemSet, id: str, work: Work, student: str, attempts: list[_Attempt]
) -> tuple[Mark, list[str]]:
    joined = _joined(attempts)
    tried = [*attempts[: limits.RIVAL_SECTIONS], *joined]
    marks = [_marked(problem_set, id, work, student, attempt) for attempt in tried]
    mark, chosen = max(zip(marks, tried, strict=True), key=lambda pair: _merit(pair[0]))
    work.sheet.take_section(id, work.sheets[chosen.files[0]])
    if len(attempts) == 1:
        return mark, []
    files = [attempt.files[0] for attempt in attempts]
    told = _(
        "{id} is answered in {files}. The answers in {marked} were marked.",
        id=id,
        files=", ".join(files[: limits.RIVAL_SECTIONS + 1]),
        marked=", ".join(chosen.files),
    )
    is_doubtful = len(attempts) > limits.RIVAL_SECTIONS or _tries_options(marks)
    if problem_set.has_keys and mark.marked and is_doubtful and not joined:
        say = _(
            "{files} give different answers to {id}, and it is not clear which are meant.",
            files=", ".join(files[: limits.RIVAL_SECTIONS + 1]),
            id=id,
        )
        return mark.holding(say), [say]
    if mark.marked and not mark.done and (cause := next(filter(None, (m.held for m in marks)), "")):
        mark = mark.holding(cause)
    return mark, [told]


def _merit(mark: Mark) -> tuple[int, int, bool]:
    return mark.earned, sum(part.read_as is not None for part in mark.parts), mark.marked


def _joined(attempts: list[_Attempt]) -> list[_Attempt]:
    """The sections as one, if no two of them disagree."""
    answers: dict[str, object] = {}
    fingerprints = {attempt.filled.fingerprint for attempt in attempts} - {""}
    if len(attempts) < 2 or len(fingerprints) > 1:
        return []
    for attempt in attempts:
        if any(answers.setdefault(step, text) != text for step, text in attempt.answers.items()):
            return []
    texts = {step: each.filled.texts[step] for each in attempts for step in each.answers}
    filled = SectionAnswers(texts, "".join(fingerprints), [])
    return [_Attempt([each.files[0] for each in attempts], filled)]


def _tries_options(marks: list[Mark]) -> bool:
    """Whether the sheets look like guesses: three options for one step, or only options varied."""
    if len({mark.earned for mark in marks}) == 1:
        return False
    steps = zip(*(mark.parts for mark in marks), strict=True)
    readings = [{part.read_as for part in parts if part.read_as} for parts in steps]
    disputed = [each for each in readings if len(each) > 1]
    options = [each for each in disputed if all(map(_is_option, each))]
    return bool(options) and (options == disputed or any(len(each) > 2 for each in options))


def _is_option(reading: str) -> bool:
    return not any(letter.isdigit() or letter in "+*/^" for letter in reading)


def _blank(problem_set: ProblemSet, id: str, work: Work) -> Mark:
    if not work.contents.sheet_name and (cause := work.contents.refused.get("answers")):
        return _alike(problem_set, id, "unreadable", Finding(cause))
    notes = work.sheet.typed(id, problem_set.steps(id)).notes
    mark = _alike(problem_set, id, "unanswered", Finding("")).noting(notes)
    return replace(mark, file=work.contents.sheet_name or None, line=work.sheet.line_of(id))


def _marked(problem_set: ProblemSet, id: str, work: Work, student: str, attempt: _Attempt) -> Mark:
    file, filled = attempt.files[0], attempt.filled
    sheet = work.sheets[file]
    if mark := problem_set.mark_answers(id, student, filled):
        mark = mark.noting(filled.notes)
        is_garbled = any(part.status == "unreadable" for part in mark.parts)
        if id in sheet.misspelt and not sheet.section(id).answer_count:
            cause = str(next(iter(filled.texts.values())))
            mark = replace(mark, findings=[]).holding(cause)
        elif is_garbled and filenames.suffix_of(file) in filenames.TYPESET:
            say = _("An answer in {file} may have lost its layout in that format.", file=file)
            mark = mark.holding(say)
    else:
        say = _(
            "Not marked: the numbers on this sheet are not the ones for the id {student}. "
            "Either the id or the problem has changed since the sheet was written.",
            student=student,
        )
        advice = _("Put the id back, or delete this section and run `grader init` again.")
        # The advice is of no use once the sheet is handed in.
        mark = _alike(problem_set, id, "unreadable", Finding(advice, private=True)).holding(say)
    return replace(mark, file=file, line=sheet.line_of(id))


def _alike(problem_set: ProblemSet, id: str, status: Status, finding: Finding) -> Mark:
    return mark_from(id, "quiz", [Part(step, status) for step in problem_set.steps(id)], [finding])
