"""Marks one function in a student's work. Of rival copies, the best counts."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from grader.course.names import plain_name
from grader.exercises import unread
from grader.exercises.marking import mark_alike, mark_exercise, stand_ins
from grader.exercises.trials import Trials
from grader.language import _
from grader.results import Finding, Mark
from grader.sandbox.protocol import Fault, Report, Task
from grader.sandbox.requests import Asking, Request
from grader.sandbox.session import Run
from grader.submission.source import is_written
from grader.submission.work import Work


class _Try(NamedTuple):
    task: Task
    run: Run | Fault
    mark: Mark

    @property
    def holds_work(self) -> bool:
        return isinstance(self.run, Fault) or self.run.report.state in ("ran", "broken")


class ExerciseAttempt:
    """An `Attempt`, as engine/interface.py describes it."""

    def __init__(self, trials: Trials, work: Work) -> None:
        self.notices: list[str] = []
        self._trials, self._work = trials, work
        self._tries: list[_Try] = []

    def judge(self) -> Asking[Mark]:
        """Runs each copy of the function in turn, until one is right."""
        waiting = [self._trials.task(file) for file in self._work.files_to_run(self._trials.id)]
        while waiting:
            task = waiting.pop(0)
            run = yield Request(task)
            mark = mark_exercise(self._trials, run, self._work.sources)
            self._tries.append(_Try(task, run, mark))
            if mark.done:
                break
            if isinstance(run, Run) and run.report.may_need_more and not task.whole_file:
                waiting.append(replace(task, whole_file=True))
        if not self._tries:
            return _not_started(self._trials, self._work)
        return _best(self._tries).mark

    def diagnose(self, judged: Mapping[str, Mark]) -> Asking[Mark]:
        mark = judged[self._trials.id]
        if not self._tries:
            return mark
        best = _best(self._tries)
        # A student who checks their own work is shown everything, and needs no stand-in.
        if isinstance(best.run, Run) and not mark.done and not self._work.own:
            mark = mark.adding((yield from self._stand_ins(best.task)))
        return _placed(best._replace(mark=mark), self._tries, self._work)

    def cause_to_hold(self, mark: Mark, stems: set[str]) -> str:
        return unread.cause_to_hold(mark, self._work, stems)

    def _stand_ins(self, failed: Task) -> Asking[list[Finding]]:
        """What a student may be shown comes from a run on the statement's example alone."""
        task = replace(self._trials.example_task(failed.file), whole_file=failed.whole_file)
        run = yield Request(task, public=True)
        return stand_ins(self._trials, run, self._work.sources) if isinstance(run, Run) else []


def _best(tries: list[_Try]) -> _Try:
    """A held copy may yet be right, so only a right one beats it."""

    def merit(each: _Try) -> tuple[bool, bool, float, bool]:
        is_held = not each.mark.marked and not each.task.whole_file
        return each.mark.done, is_held, each.mark.score, each.holds_work

    return max(tries, key=merit)


def _placed(best: _Try, tries: list[_Try], work: Work) -> Mark:
    """The mark with where the work is, and which copies were passed over."""
    id, file, mark = best.task.function, best.task.file, best.mark
    ran = {each.task.file for each in tries if each.holds_work}
    others = (other for other in work.files_for(id) if other != file)
    rivals = [other for other in others if other in ran or is_written(id, other, work.sources)]
    if rivals:
        say = _(
            "Note: the one in {file} was marked. It did at least as well as that in {others}.",
            file=file,
            others=", ".join(rivals),
        )
        mark = mark.noting([say])
    elif best.holds_work and work.files_named(id) and file not in work.files_named(id):
        mark = mark.noting([_("Note: the one in {file} was marked.", file=file)])
    return replace(mark, file=file, line=work.line_of(id, file), rivals=rivals)


def _not_started(trials: Trials, work: Work) -> Mark:
    for file in work.files_for(trials.id)[:1]:
        mark = mark_exercise(trials, Run(Report("untouched", file), []), work.sources)
        return replace(mark, file=file, line=work.line_of(trials.id, file))
    if cause := work.contents.refused.get(plain_name(trials.id)):
        return mark_alike(trials, "unreadable", [Finding(cause)])
    absent = Finding(_("No file defines {name}.", name=trials.id))
    return mark_alike(trials, "unanswered", [absent])
