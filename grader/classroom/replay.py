"""Shows again how one student's problem was marked."""

from pathlib import Path

import msgspec

from grader import language
from grader.classroom import runs
from grader.classroom.grading import Grading
from grader.classroom.releases.edits import with_edits
from grader.classroom.releases.released import read_release
from grader.course.assignment import Topics, named
from grader.course.catalogue import Course
from grader.course.names import normal_id
from grader.engine.record import RECORD_NAME, Record
from grader.errors import GraderError, suggestion
from grader.plaintext import printable
from grader.render.records import read_record
from grader.sandbox.launch import PROTECTIONS
from grader.submission.contents import Contents
from grader.submission.work import Work


def replay(out: Path, student: str, word: str, course: Path | None, unconfined: bool) -> str:
    folder, run = runs.latest(out)
    ids = {normal_id(row.person.id): row.person.id for row in run.rows}
    if normal_id(student) not in ids:
        raise GraderError(f"No student is called '{student}'. {suggestion(student, ids.values())}")
    student = ids[normal_id(student)]
    id = named(word, Topics([dict.fromkeys(run.assignment.points, "")]))[0]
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
    work = Work(contents, grading.problem_set.quizzes)
    with grading.launcher() as launcher:
        result = grading.mark(work, student, launcher)
    (mark,) = result.problems

    blocks = grading.problem_set.problem(id).replay(work, result.student, mark)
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
