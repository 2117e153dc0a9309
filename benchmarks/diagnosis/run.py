"""Marks a batch of labelled solutions, and counts those that are mismarked or left undiagnosed.

    python benchmarks/diagnosis/run.py BATCH.yaml [--show]

--show prints each wrong solution's label beside its diagnosis, to judge whether that is true.
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from grader.course.catalogue import Course
from grader.engine.course_problems import CourseProblems
from grader.engine.stages import Engine
from grader.results import Mark
from grader.sandbox.launch import Launcher, open_launcher
from grader.sandbox.protocol import Cell
from grader.submission.contents import Contents
from grader.submission.work import Work


def marked(problem_set: CourseProblems, launcher: Launcher, id: str, code: str) -> Mark:
    work = Work(Contents(sources={f"{id}.py": (Cell(code),)}), (), own=True)
    return Engine(problem_set, {id: 1}).mark(work, launcher).problems[0]


def diagnosis(mark: Mark) -> str:
    """The feedback up to the end of its last diagnosis, and so without the failing call."""
    last = max((place for place, each in enumerate(mark.findings) if each.id), default=-1)
    return " ".join(each.text for each in mark.findings[: last + 1])


def main(batch: Path, show: bool) -> None:
    problem_set, counts = CourseProblems(Course(), secret="benchmark"), Counter[str]()
    with open_launcher() as launcher:
        for id, solutions in yaml.safe_load(batch.read_text("utf-8")).items():
            for place, code in enumerate(solutions["right"]):
                mark = marked(problem_set, launcher, id, code)
                counts["right"] += 1
                if mark.status != "correct":
                    counts["right, but failed"] += 1
                    print(f"FAILED {id} {place}: {mark.feedback}")
            for place, solution in enumerate(solutions["wrong"]):
                mark = marked(problem_set, launcher, id, solution["code"])
                has_cause = any(finding.names_a_cause for finding in mark.findings)
                named = "cause named" if has_cause else "symptom named"
                outcome = named if mark.mistakes else "not named"
                outcome = "but passed" if mark.status == "correct" else outcome
                counts.update(["wrong", f"wrong, {outcome}"])
                if show or outcome == "but passed":
                    said = " ".join(diagnosis(mark).split())
                    print(f"[{outcome}] {id} {place}: {solution['mistake']} => {said}")
    for label, count in sorted(counts.items()):
        print(f"{count:5}  {label}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--show" in sys.argv)
