"""A student's folder: which problem set it belongs to, setting it up, and packing it to hand in."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from grader.course.catalogue import Course
from grader.course.names import normal_id
from grader.engine.course_problems import CourseProblems
from grader.engine.problem_set import ProblemSet
from grader.errors import GraderError
from grader.language import _
from grader.quizzes.page import sheet_heading
from grader.results import Mark
from grader.student.history import History, HistoryError
from grader.student.origin import course_line, course_of, is_course_folder, note_course
from grader.submission.filenames import HANDOUT_NAME
from grader.submission.sheet import DEFAULT_STUDENT, Sheet
from grader.textfiles import read_text, write_whole


def open_problem_set(course: Path | None, *folders: Path, textbook: bool = False) -> ProblemSet:
    """The course that was asked for; else a folder's handout or own course; else the built-in."""
    for folder in [course] if course else folders:
        if (folder / HANDOUT_NAME).is_file():
            if textbook:
                raise GraderError(_("A handout has only your own numbers."))
            from grader.handout.reading import HandoutProblems

            return HandoutProblems(folder / HANDOUT_NAME)
        if not course and is_course_folder(folder):
            course = course_of(folder)
            break
    return CourseProblems(Course(course), textbook=textbook)


def remember(folder: Path, marks: list[Mark]) -> None:
    if history := History.of(folder):
        with _going_on_without_history():
            history.record(marks)


@contextmanager
def _going_on_without_history() -> Iterator[None]:
    try:
        yield
    except HistoryError as error:
        print(error, file=sys.stderr)


def set_up(problem_set: ProblemSet, folder: Path, ids: list[str], student: str | None) -> list[str]:
    """Only ever adds. Returns the ids of the problems that were added."""
    sheets = (path for path in folder.glob("*") if path.name.lower() == "answers.ini")
    path = next(sheets, folder / "answers.ini")
    before = read_text(path) if path.exists() else ""
    sheet = Sheet(before, problem_set.of_kind("quiz"))
    owner = _owner(sheet, student, path, needs_id=not problem_set.has_keys)

    # Everything is built before anything is written, so that a course fault leaves no half folder.
    present = set(sheet.quizzes())
    present |= {id for id in problem_set.of_kind("exercise") if (folder / f"{id}.py").exists()}
    starts = {id: problem_set.page(id, owner).start for id in ids if id not in present}
    folder.mkdir(parents=True, exist_ok=True)
    if problem_set.handout:
        _adopt(problem_set.handout, folder / HANDOUT_NAME)
    sections = [start for id, start in starts.items() if problem_set.kinds[id] == "quiz"]
    for id in starts.keys() & problem_set.of_kind("exercise"):
        with (folder / f"{id}.py").open("x", encoding="utf-8") as file:
            file.write(starts[id])
    if sections or not sheet.student:
        heading = "" if sheet.student else sheet_heading(owner) + course_line(problem_set.origin)
        blocks = [before.rstrip("\n"), heading, *sections]
        write_whole(path.resolve(), ("\n\n\n".join(filter(None, blocks)) + "\n").encode())
    note_course(folder, problem_set.origin)
    history = History(folder)
    known = [each.id for each in history.standings() if each.id in problem_set.kinds]
    listed = map(problem_set.summary, problem_set.in_order({*known, *ids}))
    history.enrol(problem_set.origin, ((each.id, each.kind, each.topic) for each in listed))
    return list(starts)


def start_again(problem_set: ProblemSet, folder: Path, id: str) -> Path | None:
    """Puts the starter back. Returns where the student's file now is, if they had one."""
    path, starter = folder / f"{id}.py", problem_set.page(id, "").start
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    copy = path.rename(next(c for c in copies if not c.exists())) if path.exists() else None
    path.write_text(starter, "utf-8")
    if history := History.of(folder):
        history.start_again(id)
    return copy


def _owner(sheet: Sheet, student: str | None, path: Path, needs_id: bool) -> str:
    if student and Sheet(f"id = {student}").student != student.strip():
        raise GraderError(_("An id is one line of up to 100 characters, without # or ;."))
    if needs_id and not (student or sheet.student):
        raise GraderError(_("Give your student id: add --student ID."))
    owner = sheet.student or (DEFAULT_STUDENT if sheet.quizzes() else student or DEFAULT_STUDENT)
    if student and normal_id(student) != normal_id(owner):
        named = {"file": path, "owner": owner, "student": student}
        raise GraderError(
            _("{file} is for the id {owner}. Use another folder for {student}.", **named)
        )
    return owner


def _adopt(handout: Path, copy: Path) -> None:
    """With its own copy of the handout, the folder needs no --course."""
    if not (copy.exists() and copy.samefile(handout)):
        write_whole(copy, handout.read_bytes())
