"""Marks one exercise in a student's work. Of rival copies, the best counts."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace

from grader.course.names import plain_name
from grader.exercises import unread
from grader.exercises.copies import Copies
from grader.exercises.diagnosis.feedback import diagnose
from grader.exercises.judging import judge
from grader.exercises.stand_ins import stand_ins
from grader.exercises.trials import Trials
from grader.exercises.tries import Try, try_each
from grader.language import _
from grader.results import Finding, Mark, Part, Status, mark_from
from grader.sandbox.protocol import Report
from grader.sandbox.requests import Asking
from grader.sandbox.session import Run
from grader.submission.work import Work

if TYPE_CHECKING:
    from grader.exercises.carrying import Earlier


class ExerciseAttempt:
    """An `Attempt`, as engine/interface.py describes it."""

    def __init__(self, trials: Trials, work: Work) -> None:
        self.notices: list[str] = []
        self._trials, self._work = trials, work
        self._copies = Copies(trials.id, trials.terms, work)
        self._tries: list[Try] = []
        self._carried: Try | None = None  # a second try that counts
        self._note = ""  # on earlier exercises

    def judge(self) -> Asking[Mark]:
        """Runs each copy of the work in turn, until one is right."""
        trials, arrangements = self._trials, self._copies.arrangements()
        if not arrangements:
            return self._not_started()
        if lacking := trials.terms.lacking():
            return replace(self._alike("error"), file=next(iter(arrangements))).holding(lacking)
        tasks = [replace(trials.task(file), elsewhere=each) for file, each in arrangements.items()]
        others = self._copies.with_rivals(tasks[0].elsewhere)
        tasks += [replace(tasks[0], elsewhere=each) for each in others]
        self._tries = yield from try_each(trials, tasks, self._work.sources)
        return self._judged()

    def builds_on(self) -> set[str]:
        """The names that the work may use, if a fault in one of them could have cost it marks."""
        terms, written = self._trials.terms, [each for each in self._tries if each.holds_work]
        if terms.whole_cases or not written or self._best().verdict.is_right:
            return set()
        files = {
            file for each in written for file in (each.task.file, *each.task.elsewhere.values())
        }
        return self._work.names_reached(terms.names, files) - set(terms.defines)

    def carry(self, earlier: Earlier) -> Asking[Mark]:
        """Judges again, so that the faults of these earlier exercises are not charged twice."""
        from grader.exercises.carrying import second_try

        self._carried, self._note = yield from second_try(self._tries, earlier)
        return self._judged()

    def untestable_without(self, names: list[str]) -> Mark:
        say = _(
            "This is tested with {names}, from an exercise that this handout does not have. To "
            "check it, put your own in this folder. Grading will use a right one if you have none.",
            names=_(", ").join(names),
        )
        self._tries = []
        return replace(self._alike("error"), file=self._copies.files[0]).holding(say)

    def diagnose(self, judged: Mapping[str, Mark]) -> Asking[Mark]:
        if not self._tries:
            return judged[self._trials.id]
        best = self._best()
        mark = diagnose(best.verdict)
        # A student who checks their own work is shown everything, and needs no stand-in.
        if not (mark.done or self._work.own):
            mark = mark.adding((yield from stand_ins(best)))
        if self._note:
            mark = mark.adding([Finding(self._note, carried=self._carried is not None)])
        return self._placed(mark.holding(best.doubt) if best.doubt else mark, best)

    def cause_to_hold(self, mark: Mark, stems: set[str]) -> str:
        return unread.cause_to_hold(mark, self._trials.terms.names, self._work, stems)

    @property
    def counted(self) -> Try | None:
        """After `judge` or `carry`: the try that gives the mark, if any code was run."""
        return self._best() if self._tries else None

    def _best(self) -> Try:
        return self._carried or max(self._tries, key=lambda each: each.merit)

    def _judged(self) -> Mark:
        best = self._best()
        score, cause = best.verdict.score, best.verdict.held or best.doubt
        mark = mark_from(self._trials.id, "exercise", score.parts, [], share=score.share)
        return mark.holding(cause) if cause else mark

    def _placed(self, mark: Mark, best: Try) -> Mark:
        """The mark with where the work is, and which copies were passed over."""
        file, copies = best.task.file, self._copies
        ran = {each.task.file for each in self._tries if each.holds_work}
        marked = {file, *best.task.elsewhere.values()}
        others = (other for other in copies.files if other not in marked)
        rivals = [other for other in others if other in ran or copies.is_written(other)]
        rivals = [other for other in rivals if not copies.is_kept_from_notebook(file, other)]
        named = [each for each in self._work.files_named(mark.id) if each in copies.files]
        if rivals:
            say = _(
                "Note: the one in {file} was marked. It did at least as well as that in {others}.",
                file=file,
                others=", ".join(rivals),
            )
            mark = mark.noting([say])
        elif best.holds_work and named and file not in named:
            mark = mark.noting([_("Note: the one in {file} was marked.", file=file)])
        return replace(mark, file=file, line=copies.line_in(file), rivals=rivals)

    def _not_started(self) -> Mark:
        trials = self._trials
        for file in self._copies.files[:1]:
            mark = diagnose(judge(trials, Run(Report("untouched", file), []), self._work.sources))
            return replace(mark, file=file, line=self._copies.line_in(file))
        if cause := self._work.contents.refused.get(plain_name(trials.id)):
            return self._alike("unreadable", cause)
        names = _(", ").join(trials.terms.defines)
        return self._alike("unanswered", _("No file defines {name}.", name=names))

    def _alike(self, status: Status, say: str = "") -> Mark:
        parts = [Part(case.name, status) for case in self._trials.cases]
        return mark_from(self._trials.id, "exercise", parts, [Finding(say)])
