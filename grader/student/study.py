"""One problem as one student sees it: its statement, hints and worked solution."""

from pathlib import Path

from grader.course.assignment import named
from grader.engine.book import DEFAULT_STUDENT, Book
from grader.errors import GraderError
from grader.language import _
from grader.render.terminal import numbered


class Study:
    def __init__(self, book: Book, word: str, folder: Path, student: str | None) -> None:
        self.id, *others = named(word, book.topics)
        if others:
            raise GraderError(_("Name one problem: {names}.", names=", ".join([self.id, *others])))
        if student or book.kinds[self.id] == "exercise":
            self.page = book.page(self.id, student or DEFAULT_STUDENT)
        else:
            sheet = book.own_work(folder, about=[self.id]).sheet
            if not (sheet.student or book.has_keys):
                raise GraderError(_("Give your student id: add --student ID."))
            self.page = book.own_page(self.id, sheet)
        self._has_keys = book.has_keys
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
