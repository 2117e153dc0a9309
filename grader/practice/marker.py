"""Marks one student's work on a set of problems. Every interface comes through here."""

from msgspec.structs import replace

from grader.course.findings import Finding
from grader.language import _
from grader.marking.results import Mark, Part, Result, Status, mark_from
from grader.practice.book import DEFAULT_STUDENT, Book
from grader.practice.code_marker import mark_code
from grader.practice.work import Work
from grader.runner.launch import Launcher

_MOST_LISTED = 20


class Marker:
    def __init__(self, book: Book, points: dict[str, float]) -> None:
        self.book, self.points = book, points
        self.trials = {id: book.trials(id) for id in points if book.kinds[id] == "exercise"}
        self.quizzes = [id for id in points if id not in self.trials]

    def mark(self, work: Work, launcher: Launcher, student: str = DEFAULT_STUDENT) -> Result:
        """The id on the sheet selects the numbers; `student` stands in where it has none."""
        student = work.sheet.student or student
        marks = mark_code(self.trials, work, launcher)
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
        findings = [Finding(advice, private=True)]  # of no use once it is handed in
        return mark_from(id, "quiz", parts, findings).holding(say)
