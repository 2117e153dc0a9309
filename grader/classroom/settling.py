"""Writes a run's results from its computed marks and the decisions, with no student code run."""

import shutil
from collections import defaultdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from grader import language
from grader.classroom import gradebook, runs
from grader.classroom.computed import Arrival, Candidate, Computed, Flag
from grader.classroom.decisions import recalling
from grader.classroom.decisions.model import EVERYONE
from grader.classroom.decisions.notes import notes_on
from grader.classroom.decisions.standing import Standing
from grader.classroom.decisions.totals import settle
from grader.classroom.holds import Holds
from grader.classroom.lateness import time_notes
from grader.classroom.wording import some_of
from grader.language import _
from grader.render.records import as_json
from grader.results import Result
from grader.sandbox.pools import spread, workers_for_quick

_REWRITTEN = ("results", runs.RUN_NAME, runs.GRADES_NAME, runs.CHANGES_NAME)


class FlagNotes:
    def __init__(self, flags: list[Flag]) -> None:
        self._flagged: defaultdict[str, list[str]] = defaultdict(list)
        self._suspected: defaultdict[str, list[str]] = defaultdict(list)
        for flag in flags:
            if flag.shared:
                for student in flag.students:
                    self._suspected[student].append(flag.text)
            else:
                self._flagged[flag.students[0]].append(flag.text)

    def added(
        self, computed: Computed, candidate: Candidate, result: Result
    ) -> tuple[Result, runs.Row]:
        """Copying is in the row alone, since a student may be sent their result."""
        first = min([computed.person.id, *computed.person.partners])  # who stands for their group
        result = replace(result, flags=[*result.flags, *self._flagged[first]])
        row = runs.Row.of(computed.person, candidate.has_work, result)
        notes = row.notes + self._suspected[first]
        return result, replace(row, notes=notes, routine=candidate.routine)


def is_behind(run: runs.GradingRun, standing: Standing) -> bool:
    return run.decisions != recalling.digest(standing.acts)


def apply_decisions(
    out: Path, standing: Standing
) -> tuple[runs.GradingRun, gradebook.Table | None]:
    """Adds a run that is the latest one with these decisions. The caller holds the lock."""
    source, earlier = runs.latest(out)
    seen = runs.last_seen(out)
    before = runs.run_in(seen) if seen else None
    with runs.new_run(out) as folder:
        shutil.copytree(
            source,
            folder,
            ignore=lambda within, _names: _REWRITTEN if Path(within) == source else (),
            dirs_exist_ok=True,
        )
        students = [row.person.id for row in earlier.rows]
        return write_results(folder, earlier, students, standing, before)


def write_results(
    folder: Path,
    run: runs.GradingRun,
    students: list[str],
    standing: Standing,
    before: runs.GradingRun | None,
) -> tuple[runs.GradingRun, gradebook.Table | None]:
    """Returns the whole run, and how it differs from `before`."""
    rows, holds, judged, arrivals = [], Holds(), dict[str, str](), []
    write = partial(_write_result, folder, run, standing, FlagNotes(run.flags))
    for written in spread(write, students, workers_for_quick(len(students))):
        rows.append(written.row)
        if written.held:
            holds.add(written.held)
        judged |= written.judged
        arrivals.append(written.arrival)
    with language.using(run.language):
        notes = [*time_notes(arrivals, run.assignment), *_class_notes(standing)]
    run = replace(
        run,
        graded=datetime.now(UTC),
        rows=rows,
        notes=[*holds.notes(), *run.intake_notes, *notes],
        decisions=recalling.digest(standing.acts),
        judged=judged,
    )
    (folder / runs.RUN_NAME).write_bytes(msgspec.json.encode(run))
    (folder / runs.GRADES_NAME).write_bytes(gradebook.as_csv(gradebook.grades(run)))
    if before is None:
        return run, None
    changes = gradebook.changes(before, run)
    heading = ["student", "problem", "before", "after"]
    (folder / runs.CHANGES_NAME).write_bytes(gradebook.as_csv([heading, *changes]))
    return run, changes


class _Written(NamedTuple):
    """What the run as a whole needs of one student's result."""

    row: runs.Row
    held: Result | None  # the result, if any of it is held
    judged: dict[str, str]
    arrival: Arrival


def _write_result(
    folder: Path, run: runs.GradingRun, standing: Standing, flag_notes: FlagNotes, student: str
) -> _Written:
    computed = runs.computed_in(folder, student)
    with language.using(run.language):
        result, place, _states, _doubts = settle(computed, run.assignment, standing)
    candidate = computed.candidates[place]
    result, row = flag_notes.added(computed, candidate, result)
    runs.path_of("results", folder, student).write_bytes(as_json(result))
    if len(computed.candidates) > 1:
        best = runs.attempt_path(folder, student, place)
        shutil.copyfile(best, runs.path_of("work", folder, student))
    arrival = replace(candidate.arrival, time=result.tally.handed_in if result.tally else None)
    judged = _work_judged(standing, computed, place)
    return _Written(row, None if result.marked else result, judged, arrival)


def _work_judged(standing: Standing, computed: Computed, place: int) -> dict[str, str]:
    """For each of the student's scores in decisions.yaml. A new one is for the work as it is."""
    return {
        act.id: decision.work or computed.candidates[place].digest(subject.problem)
        for subject in standing.subjects("mark", computed.person.id)
        for act, decision in standing.history(subject)
        if act.is_from_yaml
    }


def _class_notes(standing: Standing) -> list[str]:
    notes = [_("For everyone: {note}", note=note) for note in notes_on(standing, EVERYONE)]
    if standing.strangers:
        who = some_of(sorted(standing.strangers))
        notes.append(
            _("The desk has decisions for {who}, who are not in this run. They are kept.", who=who)
        )
    return notes
