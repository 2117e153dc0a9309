"""Runs and marks the functions in one student's work."""

from msgspec.structs import replace

from grader.course.findings import Finding
from grader.course.names import plain_name
from grader.course.trials import Trials
from grader.language import _
from grader.marking.exercise import mark_alike, mark_exercise
from grader.marking.results import Mark
from grader.marking.source import is_untouched
from grader.practice.work import Work
from grader.runner.launch import Launcher
from grader.runner.protocol import Fault, Report
from grader.runner.session import Run, run_tasks


def mark_code(exercises: dict[str, Trials], work: Work, launcher: Launcher) -> dict[str, Mark]:
    marks, tasks, runs = {}, [], dict[str, Run | Fault]()
    for id, trials in exercises.items():
        match work.files_for(id):
            case [] if cause := work.contents.refused.get(plain_name(id)):
                marks[id] = mark_alike(trials, "unreadable", [Finding(cause)])
            case []:
                absent = Finding(_("No file defines {name}.", name=id))
                marks[id] = mark_alike(trials, "unanswered", [absent])
            case [file] if is_untouched(id, file, work.sources):  # so no inputs are drawn
                runs[id] = Run(Report("untouched", file), [])
            case files:
                tasks.append(trials.task(files))
    outcomes = run_tasks(launcher, work.program, tasks)
    runs |= zip((task.function for task in tasks), outcomes, strict=True)
    for id, run in runs.items():
        file = run.report.file if isinstance(run, Run) else work.files_for(id)[0]
        mark = mark_exercise(exercises[id], run, work.sources)
        if isinstance(run, Run) and run.report.state == "ran" and work.has_rivals(id, file):
            mark = mark.noting([_("Note: the one in {file} was marked.", file=file)])
        marks[id] = replace(mark, file=file, line=work.line_of(id, file))
    return marks
