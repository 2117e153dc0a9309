"""One problem as one student sees it: its statement, hints and worked solution."""

from pathlib import Path

from grader.course.assignment import named
from grader.engine.problem_set import ProblemSet
from grader.errors import GraderError
from grader.language import _
from grader.render.terminal import numbered
from grader.submission.sheet import DEFAULT_STUDENT


class ProblemView:
    def __init__(
        self, problem_set: ProblemSet, word: str, folder: Path, student: str | None
    ) -> None:
        self.id, *others = named(word, problem_set.topics)
        if others:
            raise GraderError(_("Name one problem: {names}.", names=", ".join([self.id, *others])))
        if student or problem_set.kinds[self.id] == "exercise":
            self.page = problem_set.page(self.id, student or DEFAULT_STUDENT)
        else:
            sheet = problem_set.own_work(folder, about=[self.id]).sheet
            if not (sheet.student or problem_set.has_keys):
                raise GraderError(_("Give your student id: add --student ID."))
            self.page = problem_set.own_page(self.id, sheet)
        self._has_keys = problem_set.has_keys
        self.heading = f"{self.id}   {self.page.title}"

    def hints(self, count: int) -> str:
        hints = self.page.hints
        lines = numbered(hints[:count])
        if count < len(hints):
            lines += [
                "",
                _("For the next hint: grader hint {id} {count}", id=self.id, count=count + 1),
            ]
        elif self._has_keys:
            lines += ["", _("For the worked solution: grader explain {id}", id=self.id)]
        return "\n".join(lines).strip() or _("This handout has no hints.")

    def solution(self) -> str:
        if (solution := self.page.solution) is None:
            raise GraderError(_("A handout has no worked solutions."))
        return solution

    def save_figure(self, path: Path) -> None:
        if (plot := self.page.plot) is None:
            raise GraderError(_("This problem has no figure."))
        from grader.render.pictures import require_picture_name, save_plot

        require_picture_name(path)
        save_plot(plot, path)
