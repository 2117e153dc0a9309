"""Marks one student's work on a set of problems. Every interface comes through here."""

import msgspec

from grader.course.catalogue import Course, plain_name
from grader.course.exercise import Exercise
from grader.course.kinds.step import Finding
from grader.course.quiz import Quiz
from grader.course.trials import Trials
from grader.course.variants import draw_variant, textbook_variant, variant_shown
from grader.language import _
from grader.marking.exercise import mark_absent, mark_exercise
from grader.marking.quiz import mark_quiz
from grader.marking.results import Mark, Part, Result, mark_from
from grader.practice.work import Work
from grader.runner.launch import Launcher
from grader.runner.protocol import Task
from grader.runner.session import Run, run_tasks

DEFAULT_STUDENT = "guest"
PRACTICE_SECRET = "practice"


class Marker:
    def __init__(
        self,
        course: Course,
        points: dict[str, float],
        secret: str = PRACTICE_SECRET,
        textbook: bool = False,
    ) -> None:
        self.problems = course.problems(points)
        self._points, self._textbook = points, textbook
        self.trials = {
            each.id: Trials(each, secret) for each in self.problems if isinstance(each, Exercise)
        }

    def mark(self, work: Work, launcher: Launcher, student: str = DEFAULT_STUDENT) -> Result:
        """The id on the sheet selects the numbers; `student` stands in where it has none."""
        student = work.sheet.student or student
        marks = self._exercises(work, launcher)
        marks |= {
            each.id: self._quiz(each, work, student)
            for each in self.problems
            if isinstance(each, Quiz)
        }
        ordered = [marks[each.id].worth(self._points[each.id]) for each in self.problems]
        return Result(
            student=student,
            score=round(sum(mark.score for mark in ordered), 6),
            max_score=sum(mark.max_score for mark in ordered),
            problems=ordered,
            notices=[*work.notices[:20], *work.sheet.notices()],
        )

    def _exercises(self, work: Work, launcher: Launcher) -> dict[str, Mark]:
        marks, tasks = {}, []
        for id, trials in self.trials.items():
            if files := work.files_for(id):
                calls = tuple(trial.pickled for trial in trials.all)
                tasks.append(Task(id, files, calls, trials.exercise.seconds, trials.twice))
            elif cause := work.refused.get(plain_name(id)):
                marks[id] = mark_absent(trials, "unreadable", [Finding(cause)])
            else:
                marks[id] = mark_absent(
                    trials, "unanswered", [Finding(_("No file defines {name}.", name=id))]
                )
        for task, run in zip(
            tasks, run_tasks(launcher, work.sources, work.aliases, tasks), strict=True
        ):
            remarks = []
            if (
                isinstance(run, Run)
                and run.report.state == "ran"
                and work.has_rivals(task.function, run.report.file)
            ):
                remarks.append(_("Note: the one in {file} was marked.", file=run.report.file))
            marks[task.function] = mark_exercise(
                self.trials[task.function], run, work.sources, remarks
            )
        return marks

    def _quiz(self, quiz: Quiz, work: Work, student: str) -> Mark:
        steps = [step.name for step in quiz.asked]
        if not work.sheet_name and (cause := work.refused.get("answers")):
            return mark_from(
                quiz.id, "quiz", [Part(step, "unreadable") for step in steps], [], [cause]
            )
        typed = work.sheet.typed(quiz.id, steps)
        if not any(typed.texts.values()):
            return mark_from(
                quiz.id, "quiz", [Part(step, "unanswered") for step in steps], [], typed.notes
            )
        if self._textbook:
            variant = textbook_variant(quiz)
        elif not typed.fingerprint:
            variant = draw_variant(quiz, student)
        elif shown := variant_shown(quiz, student, typed.fingerprint):
            variant = shown
        else:
            say = _(
                "Not marked: the numbers on this sheet are not the ones for the id {student}. "
                "Either the id or the problem has changed since the sheet was written. "
                "Put the id back, or delete this section and run `grader init` again.",
                student=student,
            )
            mark = mark_from(
                quiz.id, "quiz", [Part(step, "unreadable") for step in steps], [], [say]
            )
            return msgspec.structs.replace(mark, marked=False)
        mark = mark_quiz(variant, typed.texts)
        return msgspec.structs.replace(
            mark, feedback="\n".join([mark.feedback, *typed.notes]).strip()
        )


def quiz_ids(course: Course) -> list[str]:
    return [id for id in course.ids() if course.entry(id).kind == "quiz"]


def attempted(course: Course, work: Work) -> dict[str, float]:
    """The problems that the work holds a file or a section for."""
    exercises = [id for id in course.ids() if course.entry(id).kind == "exercise"]
    return dict.fromkeys([*work.exercises(exercises), *work.sheet.quizzes()], 1.0)
