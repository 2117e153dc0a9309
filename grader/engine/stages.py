"""Marks one student's work on a set of problems. Every interface comes through here."""

from msgspec.structs import replace

from grader.course.names import plain_name
from grader.engine.holds import cause_to_hold
from grader.engine.problem_set import ProblemSet
from grader.engine.quiz_marker import mark_sections
from grader.exercises.attempt import mark_code
from grader.results import Result
from grader.sandbox.launch import Launcher
from grader.submission.sheet import DEFAULT_STUDENT
from grader.submission.work import Work

_MOST_LISTED = 20


class Engine:
    def __init__(self, problem_set: ProblemSet, points: dict[str, float]) -> None:
        self.problem_set, self.points = problem_set, points
        self.trials = {
            id: problem_set.trials(id) for id in points if problem_set.kinds[id] == "exercise"
        }
        self.quizzes = [id for id in points if id not in self.trials]

    def mark(self, work: Work, launcher: Launcher, student: str = DEFAULT_STUDENT) -> Result:
        """The id on the sheet selects the numbers; `student` stands in where it has none."""
        student = work.sheet.student or student
        marks = mark_code(self.trials, work, launcher)
        notices = work.contents.notices[:_MOST_LISTED]
        for id in self.quizzes:
            marks[id], told = mark_sections(self.problem_set, id, work, student)
            notices += told
        stems = set(map(plain_name, self.problem_set.kinds))
        for id, mark in marks.items():
            if mark.marked and (cause := cause_to_hold(mark, work, stems)):
                findings = [finding for finding in mark.findings if finding.say != cause]
                marks[id] = replace(mark, findings=findings).holding(cause)
                notices.append(cause)
        problems = [
            marks[id].worth(points if self.problem_set.has_keys or id in self.trials else 0)
            for id, points in self.points.items()
        ]
        for sheet in work.sheets.values():
            notices += sheet.notices()
        return Result(
            student=student,
            score=round(sum(mark.score for mark in problems), 6),
            max_score=sum(mark.max_score for mark in problems),
            problems=problems,
            notices=list(dict.fromkeys(notices)),
        )
