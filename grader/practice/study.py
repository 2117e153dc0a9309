"""One problem as one student sees it: its statement, hints and worked solution."""

from pathlib import Path

from grader.course.catalogue import Course
from grader.course.exercise import Exercise
from grader.course.quiz import Quiz
from grader.errors import GraderError
from grader.language import _
from grader.output import solutions, statements
from grader.output.wrapping import unwrapped
from grader.practice.folder import own_work, signature, variant_for


class Study:
    def __init__(
        self, course: Course, word: str, folder: Path, student: str | None, textbook: bool
    ) -> None:
        ids = list(course.select([word]))
        if len(ids) != 1:
            raise GraderError(_("Name one problem: {names}.", names=", ".join(ids)))
        self._problem = course.problem(ids[0])
        self.heading = f"{self._problem.id}   {self._problem.title.plain()}"
        self._variant = None
        if isinstance(self._problem, Quiz):
            self._variant = variant_for(
                self._problem, own_work(course, folder).sheet, student, textbook
            )

    def statement(self) -> str:
        if self._variant:
            return statements.quiz_statement(self._variant)
        assert isinstance(self._problem, Exercise)
        return f"    {signature(self._problem)}\n\n{statements.exercise_statement(self._problem)}"

    def hints(self, count: int) -> str:
        hints, id = self._problem.hints, self._problem.id
        values = self._variant.values if self._variant else {}
        lines = [
            f"{place}. {unwrapped(hint.plain(values))}"
            for place, hint in enumerate(hints[:count], start=1)
        ]
        if count < len(hints):
            return "\n".join(
                [
                    *lines,
                    "",
                    _("For the next hint: grader hint {id} {count}", id=id, count=count + 1),
                ]
            )
        return "\n".join(
            [*lines, "", _("For the worked solution: grader explain {id}", id=id)]
        ).lstrip()

    def solution(self) -> str:
        if self._variant:
            question = statements.quiz_introduction(self._variant)
            return f"{question}\n\n{solutions.quiz_solution(self._variant)}"
        assert isinstance(self._problem, Exercise)
        return solutions.exercise_solution(self._problem)

    def save_figure(self, path: Path) -> None:
        if not (self._variant and self._variant.quiz.figure):
            raise GraderError(_("This problem has no figure."))
        if path.suffix.lower() not in (".png", ".svg", ".pdf"):
            raise GraderError(_("Give a file name that ends in .png, .svg or .pdf."))
        from grader.output.pictures import save_plot

        save_plot(self._variant.quiz.figure.plot(self._variant.values), path)
