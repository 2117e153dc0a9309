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
    from grader.quizzes.page import sheet_heading  # late, as checking code needs no quiz

    sheets = (path for path in folder.glob("*") if path.name.lower() == "answers.ini")
    path = next(sheets, folder / "answers.ini")
    before = read_text(path) if path.exists() else ""
    sheet = Sheet(before, problem_set.quizzes)
    owner = _owner(problem_set, sheet, student, path)

    # Everything is built before anything is written, so that a course fault leaves no half folder.
    added, starters, sections = [], {}, []
    on_sheet = set(sheet.quizzes())
    for problem in map(problem_set.problem, ids):
        file = problem.starter_file
        if problem.id in on_sheet or (file and (folder / file).exists()):
            continue
        added.append(problem.id)
        if file:
            starters[file] = problem.page(owner).start
        else:
            sections.append(problem.page(owner).start)
    folder.mkdir(parents=True, exist_ok=True)
    problem_set.copy_into(folder)
    for file, starter in starters.items():
        with (folder / file).open("x", encoding="utf-8") as opened:
            opened.write(starter)
    if sections or not sheet.student:
        heading = "" if sheet.student else sheet_heading(owner) + course_line(problem_set.origin)
        blocks = [before.rstrip("\n"), heading, *sections]
        write_whole(path.resolve(), ("\n\n\n".join(filter(None, blocks)) + "\n").encode())
    note_course(folder, problem_set.origin)
    history = History(folder)
    known = [each.id for each in history.standings() if each.id in problem_set.kinds]
    listed = map(problem_set.summary, problem_set.in_order({*known, *ids}))
    history.enrol(problem_set.origin, ((each.id, each.kind, each.lesson) for each in listed))
    return added


def start_again(problem_set: ProblemSet, folder: Path, id: str) -> Path | None:
    """Puts the starter back. Returns where the student's file now is, if they had one."""
    path, starter = folder / f"{id}.py", problem_set.problem(id).page("").start
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    copy = path.rename(next(c for c in copies if not c.exists())) if path.exists() else None
    path.write_text(starter, "utf-8")
    if history := History.of(folder):
        history.start_again(id)
    return copy


def _owner(problem_set: ProblemSet, sheet: Sheet, student: str | None, path: Path) -> str:
    if student and Sheet(f"id = {student}").student != student.strip():
        raise GraderError(_("An id is one line of up to 100 characters, without # or ;."))
    if sheet.student:
        owner = sheet.student
    elif not student:
        owner = problem_set.default_student()
    else:  # sections that are already there, with no id, were written for the default one
        owner = DEFAULT_STUDENT if sheet.quizzes() else student
    if student and normal_id(student) != normal_id(owner):
        named = {"file": path, "owner": owner, "student": student}
        raise GraderError(
            _("{file} is for the id {owner}. Use another folder for {student}.", **named)
        )
    return owner
