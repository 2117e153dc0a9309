"""Marks one exercise in a student's work. Of rival copies, the best counts."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.names import plain_name
from grader.exercises import unread
from grader.exercises.copies import Copies
from grader.exercises.diagnosis.feedback import diagnose, stand_ins
from grader.exercises.judging import Verdict, judge
from grader.exercises.trials import Trials
from grader.language import _
from grader.results import Finding, Mark, Part, Status, mark_from
from grader.sandbox.one_entry import was_refused
from grader.sandbox.protocol import Fault, Report, Task
from grader.sandbox.requests import Asking, Request
from grader.sandbox.session import Run
from grader.submission.work import Work


class _Try(NamedTuple):
    task: Task
    verdict: Verdict

    @property
    def holds_work(self) -> bool:
        run = self.verdict.run
        return isinstance(run, Fault) or run.report.state in ("ran", "broken")

    @property
    def merit(self) -> tuple[bool, bool, float, bool]:
        """A held copy may yet be right, so only a right one beats it."""
        is_held = bool(self.verdict.held) and not self.task.whole_file
        return self.verdict.is_right, is_held, self.verdict.score.share, self.holds_work


class ExerciseAttempt:
    """An `Attempt`, as engine/interface.py describes it."""

    def __init__(self, trials: Trials, work: Work) -> None:
        self.notices: list[str] = []
        self._trials, self._work = trials, work
        self._copies = Copies(trials.id, trials.terms, work)
        self._tries: list[_Try] = []

    def judge(self) -> Asking[Mark]:
        """Runs each copy of the work in turn, until one is right."""
        trials, copies = self._trials, self._copies
        files = [file for file in copies.files if not copies.is_untouched(file)]
        if not files:
            return self._not_started()
        if lacking := trials.terms.lacking():
            return replace(self._alike("error"), file=files[0]).holding(lacking)
        waiting = [replace(trials.task(file), elsewhere=copies.elsewhere(file)) for file in files]
        while waiting:
            task = waiting.pop(0)
            run = yield Request(task)
            if isinstance(run, Run) and not task.one_entry and was_refused(run.report):
                waiting.insert(0, replace(task, one_entry=True))
                continue
            verdict = judge(trials, run, self._work.sources)
            self._tries.append(_Try(task, verdict))
            if verdict.is_right:
                break
            if isinstance(run, Run) and run.report.may_need_more and not task.whole_file:
                waiting.append(replace(task, whole_file=True))
        verdict = self._best().verdict
        mark = mark_from(trials.id, "exercise", verdict.score.parts, [], share=verdict.score.share)
        return mark.holding(verdict.held) if verdict.held else mark

    def diagnose(self, judged: Mapping[str, Mark]) -> Asking[Mark]:
        if not self._tries:
            return judged[self._trials.id]
        best = self._best()
        mark = diagnose(best.verdict)
        # A student who checks their own work is shown everything, and needs no stand-in.
        if isinstance(best.verdict.run, Run) and not mark.done and not self._work.own:
            mark = mark.adding((yield from self._stand_ins(best.task)))
        return self._placed(mark, best)

    def cause_to_hold(self, mark: Mark, stems: set[str]) -> str:
        return unread.cause_to_hold(mark, self._trials.terms.names, self._work, stems)

    @property
    def marked(self) -> tuple[Task, Verdict] | None:
        """After `judge`: the run that counts, if any code was run."""
        return self._best() if self._tries else None

    def _best(self) -> _Try:
        return max(self._tries, key=lambda each: each.merit)

    def _stand_ins(self, failed: Task) -> Asking[list[Finding]]:
        """What a student may be shown comes from a run on the statement's example alone."""
        run = yield Request(self._trials.on_example(failed), public=True)
        return stand_ins(self._trials, run, self._work.sources) if isinstance(run, Run) else []

    def _placed(self, mark: Mark, best: _Try) -> Mark:
        """The mark with where the work is, and which copies were passed over."""
        file, copies = best.task.file, self._copies
        ran = {each.task.file for each in self._tries if each.holds_work}
        others = (other for other in copies.files if other != file)
        rivals = [other for other in others if other in ran or copies.is_written(other)]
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
