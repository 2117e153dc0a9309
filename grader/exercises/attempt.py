"""Runs and marks the functions in one student's work. Of rival copies, the best counts."""

from typing import NamedTuple

from msgspec.structs import replace

from grader.course.names import plain_name
from grader.exercises.marking import mark_alike, mark_exercise, stand_ins
from grader.exercises.trials import Trials
from grader.language import _
from grader.results import Finding, Mark
from grader.sandbox.launch import Launcher
from grader.sandbox.protocol import Fault, Report, Task
from grader.sandbox.session import Run, run_tasks
from grader.submission.source import is_untouched, is_written
from grader.submission.work import Work


class _Try(NamedTuple):
    task: Task
    run: Run | Fault
    mark: Mark

    @property
    def holds_work(self) -> bool:
        return isinstance(self.run, Fault) or self.run.report.state in ("ran", "broken")


def mark_code(exercises: dict[str, Trials], work: Work, launcher: Launcher) -> dict[str, Mark]:
    waiting = {
        id: [trials.task(f) for f in work.files_for(id) if not is_untouched(id, f, work.sources)]
        for id, trials in exercises.items()
    }
    tries: dict[str, list[_Try]] = {id: [] for id in exercises}
    # Each round runs the next copy of every function that is not yet right.
    while tasks := [queue.pop(0) for queue in waiting.values() if queue]:
        for task, run in zip(tasks, run_tasks(launcher, work.program, tasks), strict=True):
            mark = mark_exercise(exercises[task.function], run, work.sources)
            tries[task.function].append(_Try(task, run, mark))
            if mark.done:
                waiting[task.function].clear()
            elif isinstance(run, Run) and run.report.may_need_more and not task.whole_file:
                waiting[task.function].append(replace(task, whole_file=True))

    best = {id: _best(tried) for id, tried in tries.items() if tried}
    if not launcher.own_code:
        best |= _with_stand_ins(best, exercises, work, launcher)
    return {
        id: _placed(best[id], tries[id], work) if id in best else _not_started(trials, work)
        for id, trials in exercises.items()
    }


def _best(tries: list[_Try]) -> _Try:
    """A held copy may yet be right, so only a right one beats it."""

    def merit(each: _Try) -> tuple[bool, bool, float, bool]:
        is_held = not each.mark.marked and not each.task.whole_file
        return each.mark.done, is_held, each.mark.score, each.holds_work

    return max(tries, key=merit)


def _with_stand_ins(
    best: dict[str, _Try], exercises: dict[str, Trials], work: Work, launcher: Launcher
) -> dict[str, _Try]:
    """What a student may be shown comes from a new child, which has seen no hidden input."""
    failing = [each for each in best.values() if isinstance(each.run, Run) and not each.mark.done]
    tasks = [
        replace(
            exercises[each.task.function].example_task(each.task.file),
            whole_file=each.task.whole_file,
        )
        for each in failing
    ]
    changed = {}
    for each, run in zip(failing, run_tasks(launcher, work.program, tasks), strict=True):
        if isinstance(run, Run):
            findings = stand_ins(exercises[each.task.function], run, work.sources)
            changed[each.task.function] = each._replace(mark=each.mark.adding(findings))
    return changed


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
