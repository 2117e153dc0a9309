"""Shows again how one student's problem was marked."""

from pathlib import Path

import msgspec

from grader import language
from grader.classroom import runs
from grader.classroom.grading import Grading
from grader.classroom.releases.edits import with_edits
from grader.classroom.releases.released import read_release
from grader.course.assignment import named
from grader.course.catalogue import Course
from grader.course.names import normal_id
from grader.engine.record import RECORD_NAME, Record
from grader.errors import GraderError, suggestion
from grader.plaintext import printable
from grader.quizzes.page import quiz_statement
from grader.quizzes.variants import Variant
from grader.render.records import read_record
from grader.results import Mark
from grader.sandbox.launch import PROTECTIONS
from grader.submission.contents import Contents
from grader.submission.work import Work

_RULES = {
    "key": "it is within the precision asked of the key",
    "other-working": "rounding on the way, or another right form, gives it",
    "own-earlier-answer": "it follows from the student's own earlier answer",
    "no-work-shown": "it follows from an earlier answer, but the sheet shows no real work",
    "no-match": "neither the key nor the student's earlier answers give it",
}
_MOST_LINES = 80


def replay(out: Path, student: str, word: str, course: Path | None, unconfined: bool) -> str:
    folder, run = runs.latest(out)
    ids = {normal_id(row.person.id): row.person.id for row in run.rows}
    if normal_id(student) not in ids:
        raise GraderError(f"No student is called '{student}'. {suggestion(student, ids.values())}")
    student = ids[normal_id(student)]
    id = named(word, [dict.fromkeys(run.assignment.points, "")])[0]
    recorded = next(mark for mark in runs.result_in(folder, student).problems if mark.id == id)
    problems = Course(course or (Path(run.course) if run.course else None))
    record = _record(folder, out, problems, id)
    assignment = msgspec.structs.replace(run.assignment, points={id: run.assignment.points[id]})
    grading = Grading(
        problems,
        assignment,
        record,
        runs.secret(out),
        [out],
        () if unconfined else PROTECTIONS,
        language.current.get(),
    )
    contents = read_record(folder / "work" / f"{runs.file_name(student)}.json", Contents)
    work = Work(contents, grading.problem_set.of_kind("quiz"))
    with grading.launcher() as launcher:
        result = grading.mark(work, student, launcher)
    (mark,) = result.problems

    if mark.kind == "quiz":
        variant = grading.problem_set.variant(id, result.student, work.sheet.fingerprint(id))
        heading = f"The numbers for the id {result.student}:"
        blocks = [heading, *_steps(variant, mark)] if variant else []
    else:
        cases = "\n".join(f"{part.name}: {part.status}" for part in mark.parts)
        blocks = [_code(work, id, mark.file), cases]
    verdicts = [f"Now: {mark.status}, {mark.score:g} of {mark.max_score:g}."]
    verdicts.append(f"Recorded in run {folder.name}: {recorded.score:g}.")
    if recorded.override:
        verdicts.append(f"You set that score: {recorded.override}")
    return printable("\n\n".join(filter(None, [*blocks, mark.feedback, " ".join(verdicts)])))


def _record(run: Path, out: Path, course: Course, id: str) -> Record | None:
    """The run's copy of its release, with any fix that the problem has had since."""
    if not (run / RECORD_NAME).exists():
        return None
    # A run does not say where its release is, and one of format 1 needs what is kept there.
    above = out.resolve().parent
    record = read_release(run / RECORD_NAME, [above, *above.glob("*/"), *Path().glob("*/")])
    return with_edits(record, course, [id] if id in record.assignment.points else [], None)


def _steps(variant: Variant, mark: Mark) -> list[str]:
    key, blocks = variant.sheet(), [quiz_statement(variant)]
    for part in mark.parts:
        verdict = f"{part.status}: {_RULES[part.rule]}" if part.rule else part.status
        rows = {
            "typed": part.typed,
            "read as": part.read_as,
            "key": key[part.name],
            "verdict": verdict,
        }
        blocks.append(
            "\n".join([part.name, *(f"  {label:8} {text}" for label, text in rows.items() if text)])
        )
    return blocks


def _code(work: Work, id: str, file: str | None) -> str:
    """The file that was marked, from where the function starts."""
    if file:
        text = "\n".join(cell.text for cell in work.sources[file])
        lines = text[max(text.rfind(f"def {id}("), 0) :].rstrip().split("\n")[:_MOST_LINES]
        return "\n".join([f"{file}:", *(f"    {line[:200]}" for line in lines)])
    return ""
