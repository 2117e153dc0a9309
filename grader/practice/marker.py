"""Marks one student's work on a set of problems. Every interface comes through here."""

from msgspec.structs import replace

from grader.course.findings import Finding
from grader.course.names import plain_name
from grader.language import _
from grader.marking.exercise import mark_alike, mark_exercise
from grader.marking.results import Mark, Part, Result, Status, mark_from
from grader.marking.source import is_untouched
from grader.practice.book import DEFAULT_STUDENT, Book
from grader.practice.work import Work
from grader.runner.launch import Launcher
from grader.runner.protocol import Fault, Report
from grader.runner.session import Run, run_tasks

_MOST_LISTED = 20


class Marker:
    def __init__(self, book: Book, points: dict[str, float]) -> None:
        self.book, self.points = book, points
        self.trials = {id: book.trials(id) for id in points if book.kinds[id] == "exercise"}
        self.quizzes = [id for id in points if id not in self.trials]

    def mark(self, work: Work, launcher: Launcher, student: str = DEFAULT_STUDENT) -> Result:
        """The id on the sheet selects the numbers; `student` stands in where it has none."""
        student = work.sheet.student or student
        marks = self._exercises(work, launcher)
        for id in self.quizzes:
            place = {"file": work.contents.sheet_name or None, "line": work.sheet.line_of(id)}
            marks[id] = replace(self._quiz(id, work, student), **place)
        problems = [
            marks[id].worth(points if self.book.has_keys or id in self.trials else 0)
            for id, points in self.points.items()
        ]
        return Result(
            student=student,
            score=round(sum(mark.score for mark in problems), 6),
            max_score=sum(mark.max_score for mark in problems),
            problems=problems,
            notices=[*work.contents.notices[:_MOST_LISTED], *work.sheet.notices()],
        )

    def _exercises(self, work: Work, launcher: Launcher) -> dict[str, Mark]:
        marks, tasks, runs = {}, [], dict[str, Run | Fault]()
        for id, trials in self.trials.items():
            match work.files_for(id):
                case [] if cause := work.contents.refused.get(plain_name(id)):
                    marks[id] = mark_alike(trials, "unreadable", [Finding(cause)])
                case []:
                    absent = Finding(_("No file defines {name}.", name=id))
                    marks[id] = mark_alike(trials, "unanswered", [absent])
                case [file] if is_untouched(id, file, work.sources):  # so no inputs are drawn
                    runs[id] = Run(Report("untouched", file), [])
                case files:
                    tasks.append(trials.task(files))
        outcomes = run_tasks(launcher, work.sources, work.aliases, tasks)
        runs |= zip((task.function for task in tasks), outcomes, strict=True)
        for id, run in runs.items():
            file = run.report.file if isinstance(run, Run) else work.files_for(id)[0]
            mark = mark_exercise(self.trials[id], run, work.sources)
            if isinstance(run, Run) and run.report.state == "ran" and work.has_rivals(id, file):
                mark = mark.noting([_("Note: the one in {file} was marked.", file=file)])
            marks[id] = replace(mark, file=file, line=work.line_of(id, file))
        return marks

    def _quiz(self, id: str, work: Work, student: str) -> Mark:
        steps = self.book.steps(id)

        def alike(status: Status, say: str = "") -> Mark:
            return mark_from(id, "quiz", [Part(step, status) for step in steps], [Finding(say)])

        if not work.contents.sheet_name and (cause := work.contents.refused.get("answers")):
            return alike("unreadable", cause)
        filled = work.sheet.typed(id, steps)
        if not any(filled.texts.values()):
            return alike("unanswered").noting(filled.notes)
        if mark := self.book.mark_answers(id, student, filled):
            return mark.noting(filled.notes)
        say = _(
            "Not marked: the numbers on this sheet are not the ones for the id {student}. "
            "Either the id or the problem has changed since the sheet was written.",
            student=student,
        )
        advice = _("Put the id back, or delete this section and run `grader init` again.")
        parts = [Part(step, "unreadable") for step in steps]
        findings = [Finding(say), Finding(advice, private=True)]  # of no use once it is handed in
        return replace(mark_from(id, "quiz", parts, findings), marked=False)
