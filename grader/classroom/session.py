"""One run of `grade`: from a download and the instructor's decisions to a folder of results."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from grader import language
from grader.classroom import flags, gradebook, layouts, runs
from grader.classroom.collecting import collect, collect_one
from grader.classroom.decisions import DECISIONS_NAME, TEMPLATE, Decided, read_decisions
from grader.classroom.grading import Graded, Grading
from grader.classroom.roster import read_roster
from grader.course.assignment import Assignment, select
from grader.course.catalogue import Course
from grader.course.frozen import RECORD_NAME, Record
from grader.errors import GraderError
from grader.output.records import as_json, read_record
from grader.runner.launch import PROTECTIONS


def chosen(course: Course, words: Sequence[str]) -> tuple[Assignment, Record | None]:
    """As `select`, but a word may also be a release's folder or its record."""
    paths = {
        word: Path(word) if word.endswith(RECORD_NAME) else Path(word, RECORD_NAME)
        for word in words
    }
    releases = [word for word, path in paths.items() if path.is_file()]
    if len(releases) > 1:
        raise GraderError("Grade one release at a time.")
    record = read_record(paths[releases[0]], Record) if releases else None
    for id in record.assignment.points if record else ():
        if record and (id not in course.ids() or (id in record.own) != course.is_own(id)):
            raise GraderError(
                f"The release took '{id}' from another course. Pass the same --course."
            )
    others = [word for word in words if word not in releases]
    assignment = select(others, course.topics(), record.assignment if record else None)
    order = course.problems(assignment.points)
    return replace(
        assignment, points={each.id: assignment.points[each.id] for each in order}
    ), record


class Session:
    def __init__(
        self,
        course: Path | None,
        words: Sequence[str],
        path: Path,
        out: Path,
        *,
        single: bool = False,
        roster: Path | None = None,
        pattern: str | None = None,
        unconfined: bool = False,
    ) -> None:
        """Whatever is wrong with the inputs is found here, before any result is written."""
        problems = Course(course)
        assignment, record = chosen(problems, words)
        self._out, self._roster = out, read_roster(roster) if roster else None
        if single:
            submissions, self.notes = [collect_one(path)], list[str]()
        else:
            chain, skipped = layouts.to_try(pattern, problems.ids()), [out, *filter(None, [roster])]
            submissions, self.notes = collect(path, chain, self._roster, assignment.zone, skipped)
        if not any(submission.uploads for submission in submissions):
            advice = "For one student's work, pass --single; for other file names, --pattern."
            raise GraderError(
                " ".join([f"{path} holds no student's work.", *self.notes[:5], advice])
            )
        if assignment.late and not any(each.time or each.late is not None for each in submissions):
            self.notes.append(
                "The download has no times, so only a 'submitted' decision makes work late."
            )
        ids = [submission.person.id for submission in submissions]
        decisions = read_decisions(out / DECISIONS_NAME, assignment, ids)
        self.jobs = [(each, decisions.get(each.person.id, Decided())) for each in submissions]
        self.grading = Grading(
            problems,
            assignment,
            record,
            runs.secret(out, record.secret if record else None),
            [path, out],
            () if unconfined else PROTECTIONS,
            language.current.get(),
        )
        # This finds any fault in the course, and does once what each worker would do.
        for id in self.grading.marker.quizzes:
            self.grading.book.variant(id, "", "")
        for trials in self.grading.marker.trials.values():
            trials.task(())

    def finish(
        self, graded: Iterable[Graded], advance: Callable[[], None]
    ) -> tuple[runs.Run, gradebook.Table | None]:
        """Stores the results. Returns the run and, for a regrade, what has changed."""
        before = runs.latest(self._out)[1] if runs.finished(self._out) else None
        with runs.new_run(self._out) as folder:
            run = runs.Run(
                graded=datetime.now(UTC),
                course=str(origin) if (origin := self.grading.course.origin) else None,
                language=self.grading.language,
                assignment=self.grading.assignment,
                rows=self._store(folder, graded, advance),
                notes=self.notes,
                roster=self._roster.table if self._roster else [],
            )
            (folder / runs.RUN_NAME).write_bytes(msgspec.json.encode(run))
            (folder / "grades.csv").write_bytes(gradebook.as_csv(gradebook.grades(run)))
            if self.grading.record:
                (folder / RECORD_NAME).write_bytes(msgspec.json.encode(self.grading.record))
            changes = gradebook.changes(before, run) if before else None
            if changes is not None:
                heading = ["student", "problem", "before", "after"]
                (folder / "changes.csv").write_bytes(gradebook.as_csv([heading, *changes]))
        if not (self._out / DECISIONS_NAME).exists():
            (self._out / DECISIONS_NAME).write_text(TEMPLATE, encoding="utf-8")
        return run, changes

    def _store(
        self, folder: Path, graded: Iterable[Graded], advance: Callable[[], None]
    ) -> list[runs.Row]:
        rows, traces = {}, {}
        for (submission, _decided), (result, work, trace, has_work) in zip(
            self.jobs, graded, strict=True
        ):
            name = f"{runs.file_name(result.student)}.json"
            (folder / "results" / name).write_bytes(as_json(result))
            (folder / "work" / name).write_bytes(work)
            rows[result.student] = runs.Row.of(submission.person, has_work, result)
            traces[result.student] = trace
            advance()
        for student, flag in flags.shared_flags(traces):
            rows[student].notes.append(flag)
            result = runs.result_in(folder, student)
            flagged = as_json(replace(result, flags=[*result.flags, flag]))
            (folder / "results" / f"{runs.file_name(student)}.json").write_bytes(flagged)
        return list(rows.values())
