"""Grades a small generated download through the command line."""

import csv

from generated_class import filled, zipped
from support import grader, write

from grader.course.catalogue import Course
from grader.engine.course_problems import CourseProblems

WRONG = "def relu(x): return x + 1"
RELU_ALONE = "problems: {relu: 10}\n"
WITH_QUIZ = "problems: {relu: 6, bce-value: 4}\n"
LATE = "due: 2027-03-01 23:59\nzone: Asia/Shanghai\nlate: {per_day: 10%, max_days: 3}\n"


def sheet(id):
    """Right answers for the numbers that this id selects."""
    problem_set = CourseProblems(Course())
    section = filled(
        problem_set.problem("bce-value").page(id).start,
        problem_set.drill("bce-value").variant(id).sheet(),
    )
    return f"[student]\nid = {id}\n\n{section}"


class Graded:
    def __init__(self, home, files, *options, roster=None, homework=RELU_ALONE, on_disk=False):
        self.home, self.options = home, ("download" if on_disk else "download.zip", "hw.yaml")
        write(home, {"hw.yaml": homework, "download.zip": zipped(files)})
        if on_disk:
            write(home / "download", files)
        if roster:
            write(home, {"roster.csv": roster})
            options += ("--roster", "roster.csv")
        self.options += (*options, "--out", "out", "--unconfined", "--jobs", "1")
        self.again()

    def run(self, decisions):
        if decisions:
            write(self.home, {"out/decisions.yaml": decisions})
        return grader("grade", *self.options, cwd=self.home)

    def again(self, decisions=""):
        done = self.run(decisions)
        assert done.returncode == 0, done.stderr
        with (self.home / "out/grades.csv").open(encoding="utf-8-sig", newline="") as file:
            self.rows = {row["student"]: row for row in csv.DictReader(file)}
        self.scores = {id: row["score"] for id, row in self.rows.items()}
        self.notes = {id: row["notes"] for id, row in self.rows.items()}
        self.said = done.stdout
        return self
