"""Grades a class on every core, and writes its results."""

import multiprocessing
import multiprocessing.util
import os
import secrets
import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from grader import language
from grader.classroom.collecting import Submission
from grader.classroom.gradebook import Row, gradebook
from grader.course.catalogue import Course
from grader.course.quiz import Quiz
from grader.course.variants import draw_variant, normal_id
from grader.errors import GraderError
from grader.output.records import as_json
from grader.practice.marker import Marker, quiz_ids
from grader.practice.work import Work
from grader.runner.launch import Launcher, can_fork, launcher
from grader.textfiles import write_whole


@dataclass
class Grading:
    """All that marking a submission needs. A worker that cannot inherit it builds it again."""

    course_root: Path
    points: dict[str, float]
    submissions: Path
    out: Path
    unconfined: bool
    language: str

    @cached_property
    def course(self) -> Course:
        return Course(self.course_root)

    @cached_property
    def marker(self) -> Marker:
        self.course.problems(self.points)  # a faulty course stops us before anything is written
        return Marker(self.course, self.points, _secret(self.out))

    @cached_property
    def quizzes(self) -> list[str]:
        return quiz_ids(self.course)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def launcher(self) -> Launcher:
        return launcher([*self.course.folders(), self.submissions, self.out])

    def grade(self, submission: Submission, children: Launcher) -> tuple[Row, str]:
        """Writes the student's result. Returns their row, and the id on their sheet."""
        work = Work(submission.path, self.quizzes, ignored=[*self.course.folders(), self.out])
        runs_code = any(map(work.files_for, self.marker.trials))
        in_force = children.in_force() if runs_code else None
        if in_force and not self.unconfined and not all(in_force.values()):
            missing = ", ".join(name for name, holds in in_force.items() if not holds)
            raise GraderError(
                f"Student code cannot be confined on this machine (not in force: {missing}), so it "
                "could read the keys and your files. Grade on Linux 5.13 or later with libseccomp, "
                "in a container or in CI. To run it here anyway, pass --unconfined."
            )
        result = self.marker.mark(work, children, submission.student)
        notices = list(result.notices)
        if work.sheet.has_answers and normal_id(work.sheet.student) != normal_id(
            submission.student
        ):
            whose = f"the id {work.sheet.student}" if work.sheet.student else "no id"
            notices.append(
                f"The answer sheet has {whose}, and was marked on the numbers for {result.student}."
            )
        if not (work.sources or work.sheet_name):
            notices.append("No Python file, notebook or answer sheet was found.")
        result = msgspec.structs.replace(
            result, student=submission.student, notices=notices, confinement=in_force
        )
        write_whole(self.out / "results" / f"{submission.student}.json", as_json(result))
        return Row.of(result), work.sheet.student if work.sheet.has_answers else ""


def grade_class(
    grading: Grading,
    submissions: list[Submission],
    roster: dict[str, str] | None,
    jobs: int | None,
    advance: Callable[[], None],
) -> list[Row]:
    for problem in grading.marker.problems:
        if isinstance(problem, Quiz):
            draw_variant(problem, "")  # loads what workers would each load, and finds faults early
    (grading.out / "results").mkdir(exist_ok=True)
    rows, sheets = [], defaultdict(list)
    for row, sheet_id in _graded(grading, submissions, jobs):
        rows.append(row)
        sheets[normal_id(sheet_id)].append(row)
        advance()
    for sheet_id, sharing in sheets.items():
        for row in sharing if sheet_id and len(sharing) > 1 else ():
            row.notes.append(f"{len(sharing)} answer sheets have the id {sheet_id}.")
    names = None if roster is None else _with_roster(rows, roster, len(grading.points))
    points = {problem.id: grading.points[problem.id] for problem in grading.marker.problems}
    write_whole(grading.out / "grades.csv", gradebook(rows, points, names))
    return rows


def _with_roster(rows: list[Row], roster: dict[str, str], problems: int) -> dict[str, str]:
    """Adds a row for each student who handed in nothing. Returns every row's name."""
    names = {normal_id(id): name for id, name in roster.items()}
    present = {normal_id(row.student) for row in rows}
    for row in rows:
        if normal_id(row.student) not in names:
            row.notes.append("Not on the roster.")
    rows += [
        Row(id, [0] * problems, ["Handed in nothing."])
        for id in roster
        if normal_id(id) not in present
    ]
    rows.sort(key=lambda row: row.student)
    return {row.student: names.get(normal_id(row.student), "") for row in rows}


def _secret(out: Path) -> str:
    """Test inputs follow from this: nobody can memorise them, and a regrade repeats them."""
    path = out / "secret"
    if not path.exists():
        out.mkdir(parents=True, exist_ok=True)
        write_whole(path, f"{secrets.token_hex(16)}\n".encode(), mode=0o600)
    return path.read_text().strip()


def _graded(
    grading: Grading, submissions: list[Submission], jobs: int | None
) -> Iterator[tuple[Row, str]]:
    cores = (
        len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 60)
    )
    workers = min(jobs or cores, len(submissions))
    if workers == 1:
        with grading.launcher() as children:
            yield from (grading.grade(submission, children) for submission in submissions)
        return
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    with ExitStack() as stack:
        pool = ProcessPoolExecutor(workers, context, _start_worker, (grading,))
        stack.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(
            _grade_in_worker, submissions, chunksize=min(4, len(submissions) // workers // 8 + 1)
        )


_worker: tuple[Grading, Launcher]


def _start_worker(grading: Grading) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process hears Ctrl-C and stops us
    language.current.set(grading.language)
    _worker = grading, grading.launcher()
    multiprocessing.util.Finalize(None, _worker[1].close, exitpriority=0)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would otherwise wait for ever on a main process that was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _grade_in_worker(submission: Submission) -> tuple[Row, str]:
    grading, children = _worker
    return grading.grade(submission, children)
